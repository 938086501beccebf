"""What input and output streams share: settings, a position, and their errors.

Every stream carries Python text. A binary stream is Latin-1 text with no newline translation,
so that a byte is the code of a character.
"""

from __future__ import annotations

import errno
import os
from collections.abc import Callable

from pylog.terms import Blob, Term, compound
from pylog.terms.errors import Thrown, error_with_message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Prolog's names for Python's codecs and newline modes.
ENCODINGS = {
    "utf8": "utf-8",
    "text": "utf-8",
    "ascii": "ascii",
    "iso_latin_1": "latin-1",
    "octet": "latin-1",
    "utf16be": "utf-16-be",
    "utf16le": "utf-16-le",
    "unicode_be": "utf-16-be",
    "unicode_le": "utf-16-le",
}
BYTE_ENCODINGS = ("octet", "iso_latin_1")


def newline_mode(newline: str, reading: bool, encoding: str) -> str | None:
    if newline == "posix" or encoding == "octet":
        return ""
    return None if reading else "\r\n" if newline == "dos" else ""


def _next_tab_stop(column: int) -> int:
    return (column | 7) + 1


def column_after(column: int, text: str, tab: Callable[[int], int] = _next_tab_stop) -> int:
    """The column reached by writing `text` from `column`."""
    line_start = max(text.rfind("\n"), text.rfind("\r")) + 1
    if line_start:
        column, text = 0, text[line_start:]
    if "\t" not in text and "\b" not in text:
        return column + len(text)
    for char in text:
        column = tab(column) if char == "\t" else max(column + (-1 if char == "\b" else 1), 0)
    return column


class Position:
    """A place in a stream. Text waits in `uncounted` until someone asks, which is rare."""

    __slots__ = ("bytes", "characters", "column", "last_character", "line", "uncounted")

    def __init__(self) -> None:
        self.characters = self.column = self.bytes = 0
        self.line = 1
        self.last_character = ""
        self.uncounted: list[str] = []

    def settle(self, encoding: str) -> None:
        text = "".join(self.uncounted)
        self.uncounted.clear()
        self.characters += len(text)
        self.bytes += len(text if encoding in BYTE_ENCODINGS else text.encode(errors="replace"))
        self.last_character = text[-1:] or self.last_character
        self.line += text.count("\n")
        self.column = column_after(self.column, text)

    def as_term(self) -> Term:
        return compound("$stream_position", self.characters, self.line, self.column, self.bytes)


class Stream(Blob):
    """A Prolog stream over a Python text file."""

    kind = "stream"
    mode = "read"
    binary = False
    encoding = "utf8"
    eof_action = "eof_code"
    buffering = "full"
    newline = "posix"
    closed = False
    terminal: bool | None = None  # overrides what the file says

    def __init__(self, file: Any, file_name: str | None = None) -> None:
        self.file = file
        self.file_name = file_name
        self._position = Position()

    @property
    def position(self) -> Position:
        """The place of the next character: `line` counts from 1, and `column` from 0."""
        if self._position.uncounted:
            self._position.settle(self.encoding)
        return self._position

    @property
    def repositionable(self) -> bool:
        return self.file is not None and bool(self.file.seekable())

    def host_file(self) -> Any:
        """The Python file behind the stream, or None if it is in memory."""
        return self.file

    def is_terminal(self) -> bool:
        if self.terminal is not None:
            return self.terminal
        return self.host_file() is not None and bool(self.host_file().isatty())

    def size(self) -> int:
        """The length in bytes of a repositionable stream."""
        self.file.flush()
        return os.fstat(self.file.fileno()).st_size

    def seek(self, byte: int) -> None:
        """Move to a byte offset. The line and column are the caller's to set."""
        try:
            if self.file is not None:
                self.file.seek(byte)
        except OSError as fault:
            raise self.io_error(fault) from None
        self.position.characters = self.position.bytes = byte

    def set_encoding(self, encoding: str) -> None:
        if ENCODINGS[encoding] != ENCODINGS.get(self.encoding):
            newline = {"newline": ""} if encoding == "octet" else {}
            self._reconfigure(encoding=ENCODINGS[encoding], **newline)
        self.position.settle(self.encoding)
        self.encoding = encoding

    def set_newline(self, newline: str) -> None:
        self._reconfigure(newline=newline_mode(newline, self.mode == "read", self.encoding))
        self.newline = newline

    def _reconfigure(self, **settings: str | None) -> None:
        try:
            if self.file is not None:
                self.file.reconfigure(**settings)
        except (OSError, ValueError) as fault:
            raise self.io_error(fault) from None

    def close(self) -> None:
        self.closed = True
        try:
            if self.file is not None:
                self.file.close()
        except OSError as fault:
            raise self.io_error(fault) from None

    def io_error(self, fault: Exception) -> Thrown:
        if isinstance(fault, UnicodeDecodeError):
            cause = f"{self.file_name or 'the input'} is not valid {fault.encoding} text"
        elif isinstance(fault, UnicodeEncodeError):
            cause = "Encoding cannot represent character"
        else:
            cause = getattr(fault, "strerror", None) or str(fault)
        action = "read" if self.mode == "read" else "write"
        return error_with_message(compound("io_error", action, self), cause)


def os_error(fault: OSError, action: str, kind: str, culprit: Term) -> Thrown:
    """The Prolog error for a failed operation on a file."""
    if fault.errno in (errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.EINVAL, errno.EEXIST):
        formal = compound("existence_error", kind, culprit)
    elif fault.errno in (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTEMPTY, errno.ETXTBSY):
        formal = compound("permission_error", action, kind, culprit)
    elif fault.errno in (errno.EMFILE, errno.ENFILE):
        formal = compound("resource_error", "max_files")
    elif fault.errno == errno.ENAMETOOLONG:
        formal = compound("representation_error", "max_path_length")
    else:
        formal = compound("system_error", action)
    return error_with_message(formal, fault.strerror or str(fault))
