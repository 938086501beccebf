"""Opening files. The caller decides whether the engine may."""

from __future__ import annotations

import os

from pylog.engine.streams.base import Stream, os_error
from pylog.engine.streams.input import InputStream
from pylog.engine.streams.output import OutputStream
from pylog.terms import atom

# Prolog's names for Python's codecs.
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
_MODES = {"read": "r", "write": "w", "append": "a", "update": "w"}


def _without_truncating(path: str, flags: int) -> int:
    return os.open(path, flags & ~os.O_TRUNC, 0o666)


def open_file(
    path: str, mode: str = "read", encoding: str = "utf8", bom: bool | None = None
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
            newline=None if reading and encoding != "octet" else "",
            opener=_without_truncating if mode == "update" else None,
        )
    except OSError as fault:
        raise os_error(fault, "open", "source_sink", atom(path)) from None
    stream = (InputStream if reading else OutputStream)(file, atom(path))
    stream.mode, stream.encoding, stream.binary = mode, encoding, encoding == "octet"
    return stream
