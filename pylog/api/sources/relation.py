"""What every reader makes, and how it reports a fault."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from importlib import import_module

from pylog.api.toolkit_errors import ToolkitError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COMPRESSED = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
MAX_UNPACKED = 500_000_000  # characters, since a small file can unpack to any size


class SourceError(ToolkitError, ValueError):
    """Data that cannot be read as it stands. The message says where, and what would settle it."""

    name = "source_error"

    @property
    def text(self) -> str:
        return self.faults[0].text  # type: ignore[no-any-return]


class SourceWarning(UserWarning):
    """A file was read, but perhaps not as its author meant."""


class Relation:
    """Values by column. `lines` has the line of each row, if they come from a file."""

    def __init__(
        self,
        names: Sequence[str],
        columns: list[Sequence[Any]],
        lines: Sequence[int] | None = None,
        notes: Iterable[SourceError] = (),
    ) -> None:
        self.names, self.columns, self.lines = names, columns, lines
        self.notes = list(notes)  # to be given as warnings

    def fault(self, column: int, row: int, text: str) -> SourceError:
        text = f"column {self.names[column]}: {text}"
        if self.lines is None:
            return SourceError(f"row {row + 1}, {text}")
        return SourceError(text, line=self.lines[row])


def by_column(rows: Iterable[Sequence[Any]], width: int) -> list[Sequence[Any]]:
    cells = [cell for row in rows for cell in row]
    return [cells[position::width] for position in range(width)]


def split_name(path: str) -> tuple[str, str]:
    """A file's name without its folder or endings, and the ending that tells its format."""
    stem, suffix = os.path.splitext(os.path.basename(path))
    if suffix.lower() in COMPRESSED:
        stem, suffix = os.path.splitext(stem)
    return stem, suffix.lower()


def read_text(path: str, encoding: str | None) -> str:
    """A file's text, whose lines end in `\\n` however they were saved."""
    packing = COMPRESSED.get(os.path.splitext(path)[1].lower())
    opener: Any = import_module(packing).open if packing else open
    try:
        with opener(path, "rt", encoding=encoding or "utf-8") as file:
            return _whole(file, packing).removeprefix("\ufeff")
    except LookupError:
        raise SourceError(f"there is no encoding called {encoding!r}") from None
    except UnicodeDecodeError as fault:
        raise SourceError(
            f"byte {fault.object[fault.start]:#x} is not valid {fault.encoding}; "
            "give the file's encoding, such as `encoding='cp1252'` or `encoding='utf-16'`",
            line=None if packing else fault.object.count(b"\n", 0, fault.start) + 1,
        ) from None


def _whole(file: Any, packing: str | None) -> str:
    try:
        text: str = file.read(MAX_UNPACKED + 1 if packing else -1)
    except UnicodeError:
        raise
    except Exception as fault:  # each kind of compression has errors of its own
        if packing is None:
            raise
        raise SourceError(f"cannot be unpacked with {packing}: {fault}") from None
    if packing and len(text) > MAX_UNPACKED:
        raise SourceError(f"unpacks to over {MAX_UNPACKED:,} characters; unpack it yourself")
    return text


def position_of(name: str, names: Sequence[str]) -> int:
    if name not in names:
        raise SourceError(f"there is no column {name!r} (there are {', '.join(names)})")
    return names.index(name)
