"""Reading whole lines, streams and files."""

from __future__ import annotations

from pylog.builtins.character_io import read_text
from pylog.engine.declarations import STATE, builtin
from pylog.engine.streams import Streams
from pylog.terms import NIL, String, Term
from pylog.terms.text import codes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

LIST_CELL_BYTES = 80


def _line(m: Machine, stream: Term) -> str:
    return m.world.part(Streams).reader(stream).read_through("\n")


@builtin("read_line_to_string(+term, -term)", STATE, module="read_util")
def read_line_to_string(m: Machine, stream: Term) -> Term:
    """Read the next line as a string without its line ending, or `end_of_file`."""
    line = _line(m, stream)
    return String(line.strip("\r\n")) if line else "end_of_file"


@builtin("read_line_to_codes(+term, -term)", STATE, module="read_util")
def read_line_to_codes(m: Machine, stream: Term) -> Term:
    """Read the next line as codes without its line ending, or `end_of_file`."""
    line = _line(m, stream)
    if line.endswith("\n"):
        return codes_of(line[:-1].removesuffix("\r"))
    return codes_of(line) if line else "end_of_file"


@builtin("read_line_to_codes(+term, -term, ?term)", STATE, module="read_util")
def read_line_to_difference_list(m: Machine, stream: Term, tail: Term) -> tuple[Term, Term]:
    """Read the next line and its newline as a difference list, whose tail is `[]` at the end."""
    line = _line(m, stream)
    end = tail if line.endswith("\n") else NIL
    return codes_of(line, end), end


@builtin("read_stream_to_codes(+term, -term, +term)", STATE, module="read_util")
@builtin("read_stream_to_codes(+term, -term)", STATE, module="read_util")
def read_stream_to_codes(m: Machine, stream: Term, tail: Term = NIL) -> Term:
    """Read the rest of a stream as a list of codes, or as a difference list."""
    text = read_text(m, m.world.part(Streams).reader(stream))
    m.reserve(len(text) * LIST_CELL_BYTES)
    return codes_of(text, tail)
