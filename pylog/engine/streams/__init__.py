"""Prolog streams over Python files, and each engine's table of them."""

from pylog.engine.streams.base import ENCODINGS, Position, Stream, os_error
from pylog.engine.streams.files import open_file, open_pipe
from pylog.engine.streams.input import InputStream, text_input
from pylog.engine.streams.output import OutputStream, TextOutput
from pylog.engine.streams.table import Streams

__all__ = [
    "ENCODINGS", "InputStream", "OutputStream", "Position", "Stream", "Streams", "TextOutput",
    "open_file", "open_pipe", "os_error", "text_input",
]  # fmt: skip
