"""Opening files and pipes. The caller decides whether the engine may."""

from __future__ import annotations

import os

from pylog.engine.streams.base import ENCODINGS, Stream, newline_mode, os_error
from pylog.engine.streams.input import InputStream
from pylog.engine.streams.output import OutputStream
from pylog.terms import atom

_MODES = {"read": "r", "write": "w", "append": "a", "update": "w"}


def _without_truncating(path: str, flags: int) -> int:
    return os.open(path, flags & ~os.O_TRUNC, 0o666)


def open_file(
    path: str,
    mode: str = "read",
    encoding: str = "utf8",
    bom: bool | None = None,
    newline: str = "detect",
) -> Stream:
    """Open a file, as binary if the encoding is `octet`. `Streams.add` makes the stream known.

    Reading text skips a byte order mark unless `bom` is false, and turns CRLF into a newline.
    """
    reading = mode == "read"
    codec = ENCODINGS[encoding]
    if codec == "utf-8" and (reading if bom is None else bom):
        codec = "utf-8-sig"
    try:
        file = open(  # noqa: SIM115 (the stream closes it)
            path,
            _MODES[mode],
            encoding=codec,
            newline=newline_mode(newline, reading, encoding),
            opener=_without_truncating if mode == "update" else None,
        )
    except OSError as fault:
        raise os_error(fault, "open", "source_sink", atom(path)) from None
    stream = (InputStream if reading else OutputStream)(file, atom(path))
    stream.mode, stream.encoding, stream.binary = mode, encoding, encoding == "octet"
    return stream


def open_pipe(command: str, mode: str, encoding: str) -> Stream:
    """Read the output of a shell command, or write to its input. Closing waits for it to end."""
    stream = (InputStream if mode == "read" else OutputStream)(
        os.popen(command, "r" if mode == "read" else "w")
    )
    stream.set_encoding(encoding)
    return stream
