"""What input and output streams share: settings, a position, and their errors.

Every stream carries Python text. A binary stream is Latin-1 text with no newline translation,
so that a byte is the code of a character.
"""

from __future__ import annotations

import errno

from pylog.terms import Blob, Term, compound
from pylog.terms.errors import Thrown, error_with_message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BYTE_ENCODINGS = ("octet", "iso_latin_1")


def column_after(column: int, text: str) -> int:
    """The column reached by writing `text` from `column`. Tab stops are 8 apart."""
    line_start = max(text.rfind("\n"), text.rfind("\r")) + 1
    if line_start:
        column, text = 0, text[line_start:]
    if "\t" not in text and "\b" not in text:
        return column + len(text)
    for char in text:
        column = (column | 7) + 1 if char == "\t" else max(column + (-1 if char == "\b" else 1), 0)
    return column


class Position:
    """A place in a stream. Text waits in `uncounted` until someone asks, which is rare."""

    __slots__ = ("bytes", "characters", "column", "line", "uncounted")

    def __init__(self) -> None:
        self.characters = self.column = self.bytes = 0
        self.line = 1
        self.uncounted: list[str] = []

    def settle(self, encoding: str) -> None:
        text = "".join(self.uncounted)
        self.uncounted.clear()
        self.characters += len(text)
        self.bytes += len(text if encoding in BYTE_ENCODINGS else text.encode(errors="replace"))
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
    if fault.errno in (errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.EINVAL):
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
