"""Input streams. Unread text is `text[offset:]`, and `fill` adds to it."""

from __future__ import annotations

import sys
from collections.abc import Callable

from pylog.engine.streams.base import Position, Stream
from pylog.terms.errors import permission_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CHUNK = 1 << 16


class InputStream(Stream):
    """A stream to read from. Its methods give "" at the end."""

    def __init__(self, file: Any, file_name: str | None = None, text: str = "") -> None:
        super().__init__(file, file_name)
        self.text = text
        self.offset = 0
        self._ends_read = 0
        self._counted = 0  # how much of `text` the position includes

    @property
    def position(self) -> Position:
        self._count()
        return super().position

    @property
    def repositionable(self) -> bool:
        return self.file is None or super().repositionable

    def _count(self) -> None:
        if self._counted != self.offset:
            self._position.uncounted.append(self.text[self._counted : self.offset])
            self._position.settle(self.encoding)
            self._counted = self.offset

    def _more(self) -> str:
        # A pipe or a terminal is read by lines, so as never to wait for more than is needed.
        # Otherwise the buffer at least doubles, which keeps a long search linear.
        if not self.file.seekable():
            return self.file.readline()  # type: ignore[no-any-return]
        return self.file.read(max(CHUNK, len(self.text) - self.offset))  # type: ignore[no-any-return]

    def _fetch(self) -> str:
        try:
            return "" if self.host_file() is None else self._more()
        except (OSError, ValueError) as fault:
            raise self.io_error(fault) from None

    def fill(self, suffices: Callable[[str], object] = bool) -> bool:
        """Fetch more text, until a piece of it suffices, and say whether there was any.

        That drops what has been read, and so moves `offset`.
        """
        pieces = [self._fetch()]
        while pieces[-1] and not suffices(pieces[-1]):
            pieces.append(self._fetch())
        more = "".join(pieces)
        if more:
            self._count()
            self.text = self.text[self.offset :] + more
            self.offset = self._counted = 0
        return bool(more)

    def advance(self, end: int) -> str:
        """Consume and return the text up to an index of `text`."""
        start, self.offset = self.offset, end
        return self.text[start:end]

    def pass_end(self) -> None:
        """Note that the end of the stream has been read, as if it were a character."""
        if self._ends_read and self.eof_action == "error":
            raise permission_error("input", "past_end_of_stream", self)
        if self.eof_action != "reset":
            self._ends_read += 1

    @property
    def end_of_stream(self) -> str:
        """`not` until the end has been read, then `at`, and `past` once it is read again."""
        return ("not", "at", "past")[min(self._ends_read, 2)]

    def at_end(self) -> bool:
        return self.offset == len(self.text) and not self.fill()

    def peek(self, count: int = 1) -> str:
        while len(self.text) - self.offset < count and self.fill():
            pass
        return self.text[self.offset : self.offset + count]

    def read_char(self) -> str:
        if self.offset == len(self.text) and not self.fill():
            self.pass_end()
            return ""
        self.offset += 1
        return self.text[self.offset - 1]

    def read(self, count: int = sys.maxsize) -> str:
        """Up to `count` characters, or all that is left."""
        pieces = []
        while count:
            if self.at_end():
                self.pass_end()
                break
            pieces.append(self.advance(min(self.offset + count, len(self.text))))
            count -= len(pieces[-1])
        return "".join(pieces)

    def read_through(self, separators: str) -> str:
        """The text up to and including the first of these characters, or else to the end."""
        pieces = []
        while not self.at_end():
            end = self._find(separators)
            pieces.append(self.advance(end + 1 if end >= 0 else len(self.text)))
            if end >= 0:
                break
        else:
            self.pass_end()
        return "".join(pieces)

    def _find(self, separators: str) -> int:
        text = self.text
        if len(separators) == 1:
            return text.find(separators, self.offset)
        return next((i for i in range(self.offset, len(text)) if text[i] in separators), -1)

    def size(self) -> int:
        return len(self.text) if self.file is None else super().size()

    def seek(self, byte: int) -> None:
        super().seek(byte)
        if self.file is None:
            self.offset = self._counted = min(byte, len(self.text))
        else:
            self.text, self.offset, self._counted = "", 0, 0
        self._ends_read = 0

    def _reconfigure(self, **settings: str | None) -> None:
        position = self.position
        if self.file is not None and self.repositionable:  # what was read ahead is decoded anew
            characters = position.characters
            self.seek(position.bytes)
            position.characters = characters
        super()._reconfigure(**settings)

    def seek_character(self, index: int) -> None:
        """Move to a character offset, which holds whatever the codec did to the bytes."""
        offset = self.offset + index - self.position.characters
        if 0 <= offset <= len(self.text):
            self.offset = self._counted = offset
        elif self.binary:
            self.seek(index)
        else:
            self.seek(0)
            self.read(index)
        self.position.characters = index
        self._ends_read = 0


class StandardInput(InputStream):
    """The host's standard input, which shares its position with the standard outputs."""

    eof_action = "reset"
    buffering = "line"
    repositionable = False

    def __init__(self, file: Any, position: Position, before_read: Callable[[], None]) -> None:
        super().__init__(file)
        self._position = position
        self._before_read = before_read

    def host_file(self) -> Any:
        return sys.stdin if self.file is None else self.file

    def _more(self) -> str:
        self._before_read()
        return self.host_file().readline()  # type: ignore[no-any-return]

    def advance(self, end: int) -> str:
        text = super().advance(end)
        self._count()
        return text

    def read_char(self) -> str:
        return self.read(1)

    def read_key(self) -> str:
        """One key from a terminal, with no echo and no wait for Enter."""
        import termios
        import tty

        descriptor = self.host_file().fileno()
        saved = termios.tcgetattr(descriptor)
        try:
            tty.setcbreak(descriptor, termios.TCSANOW)
            return self.host_file().read(1)  # type: ignore[no-any-return]
        finally:
            termios.tcsetattr(descriptor, termios.TCSANOW, saved)

    def _reconfigure(self, **settings: str | None) -> None:
        """The host's file keeps its settings."""

    def close(self) -> None:
        """The host owns the file, so it stays open."""


def text_input(text: str, file_name: str | None = None) -> InputStream:
    """A stream that reads from text in memory."""
    stream = InputStream(None, file_name, text)
    if text.isascii():
        stream.encoding = "iso_latin_1"
    return stream
