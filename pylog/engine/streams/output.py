"""Output streams: to a file, to the host's standard files, to memory, or to nowhere."""

from __future__ import annotations

import sys

from pylog.engine.streams.base import BYTE_ENCODINGS, Position, Stream
from pylog.terms.errors import Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_UNCOUNTED = 256


class OutputStream(Stream):
    """A stream to write to. With no file, it discards the text."""

    mode = "write"

    def write(self, text: str) -> None:
        if self.file is not None:
            try:
                self.file.write(text)
            except (OSError, ValueError) as fault:
                raise self.io_error(fault) from None
            if self.buffering != "full" and (self.buffering == "false" or "\n" in text):
                self.flush()
        self._note(text)

    def _note(self, text: str) -> None:
        uncounted = self._position.uncounted
        uncounted.append(text)
        if len(uncounted) > MOST_UNCOUNTED:
            self._position.settle(self.encoding)

    def flush(self) -> None:
        file = self.host_file()
        try:
            if file is not None and not file.closed:
                file.flush()
        except OSError as fault:
            raise self.io_error(fault) from None


class TextOutput(OutputStream):
    """Collects what is written."""

    encoding = "wchar_t"

    def __init__(self, column: int = 0) -> None:
        super().__init__(None)
        self._position.column = column
        self._pieces: list[str] = []

    def write(self, text: str) -> None:
        self._pieces.append(text)
        self._position.uncounted.append(text)

    @property
    def text(self) -> str:
        return "".join(self._pieces)


class StandardOutput(OutputStream):
    """The host's standard output, buffered as the host chose."""

    buffering = "line"
    repositionable = False

    def __init__(self, file: Any, position: Position) -> None:
        super().__init__(file)
        self._position = position

    def host_file(self) -> Any:
        return sys.stdout if self.file is None else self.file

    def write(self, text: str) -> None:
        file = self.host_file()
        try:
            if self.encoding in BYTE_ENCODINGS and hasattr(file, "buffer"):
                file.flush()
                file.buffer.write(text.encode("latin-1"))
            else:
                file.write(text)
        except (OSError, ValueError) as fault:
            raise self.io_error(fault) from None
        if self.buffering == "false":
            self.flush()
        self._note(text)

    def _reconfigure(self, **settings: str | None) -> None:
        """The host's file keeps its settings."""

    def close(self) -> None:
        """The host owns the file, so it stays open."""
        self.flush()


class StandardError(StandardOutput):
    """The host's standard error. It never overtakes standard output."""

    buffering = "false"

    def __init__(self, file: Any, output: StandardOutput) -> None:
        super().__init__(file, output.position)
        self._output = output

    def host_file(self) -> Any:
        return sys.stderr if self.file is None else self.file

    def write(self, text: str) -> None:
        try:  # noqa: SIM105 (contextlib is too slow to import at start-up)
            self._output.flush()
        except Thrown:
            pass  # the message may well be about that very fault
        super().write(text)
