"""What every reader makes, and how it reports a fault."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any


class SourceError(ValueError):
    """Data that cannot be read as it stands. The message says where, and what would settle it."""

    def __init__(self, text: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(text, file, line)
        self.text, self.file, self.line = text, file, line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.text}" if place else self.text


class SourceWarning(UserWarning):
    """A file was read, but perhaps not as its author meant."""


@dataclass
class Relation:
    """Values by column. `lines` has the line of each row, if they come from a file."""

    names: Sequence[str]
    columns: list[Sequence[Any]]
    lines: Sequence[int] | None = None
    notes: list[SourceError] = field(default_factory=list)  # to be given as warnings

    def fault(self, column: int, row: int, text: str) -> SourceError:
        text = f"column {self.names[column]}: {text}"
        if self.lines is None:
            return SourceError(f"row {row + 1}, {text}")
        return SourceError(text, line=self.lines[row])


def by_column(rows: Iterable[Sequence[Any]], width: int) -> list[Sequence[Any]]:
    cells = [cell for row in rows for cell in row]
    return [cells[position::width] for position in range(width)]


def read_text(path: str | os.PathLike[str], encoding: str | None) -> str:
    """A file's text, whose lines end in `\\n` however they were saved."""
    try:
        with open(path, encoding=encoding or "utf-8") as file:
            return file.read().removeprefix("\ufeff")
    except LookupError:
        raise SourceError(f"there is no encoding called {encoding!r}") from None
    except UnicodeDecodeError as fault:
        raise SourceError(
            f"byte {fault.object[fault.start]:#x} is not valid {fault.encoding}; "
            "give the file's encoding, such as `encoding='cp1252'` or `encoding='utf-16'`",
            line=fault.object.count(b"\n", 0, fault.start) + 1,
        ) from None


def position_of(name: str, names: Sequence[str]) -> int:
    if name not in names:
        raise SourceError(f"there is no column {name!r} (there are {', '.join(names)})")
    return names.index(name)
