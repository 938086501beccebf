"""Edinburgh Prolog's formatted output."""

from __future__ import annotations

import re

from pylog.builtins.character_io import repeated
from pylog.builtins.writing import plain_text, print_text, quoted_text
from pylog.engine.checks import must_be_code, must_be_integer
from pylog.engine.declarations import STATE, builtin
from pylog.engine.streams import Streams
from pylog.terms import String, Term
from pylog.terms.text import text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pylog.engine.machine import Machine

_CODE = r"\\([nlrt%\\]|[0-9]{1,3})|%([0-9]{1,9})([lrcLRC])|%([wdpqsnrf])"
_ESCAPES = {"n": "\n", "l": "\n", "r": "\r", "t": "\t", "%": "%", "\\": "\\"}


def _aligned(m: Machine, text: str, width: int, side: str) -> str:
    room = width - len(text)
    before = {"l": 0, "r": room, "c": (room + 1) // 2}[side]
    return repeated(m, " ", before) + text + repeated(m, " ", room - before)


def _expand(m: Machine, code: re.Match[str], arguments: list[Term]) -> str:
    escape, width, side, letter = code.groups()
    if escape:
        return _ESCAPES.get(escape) or chr(int(escape))
    if letter == "f":
        return ""
    if len(arguments) < (2 if letter == "r" else 1):
        return code[0]
    term = arguments.pop()
    match letter:
        case "w":
            return plain_text(m, term)
        case "d" | "q":
            return quoted_text(m, term)
        case "p":
            return print_text(m, term)
        case "s":
            return text_of(term)
        case "n":
            return chr(must_be_code(term))
        case "r":
            return repeated(m, plain_text(m, term), must_be_integer(arguments.pop()))
    return _aligned(m, plain_text(m, term), int(width), side.lower())


@builtin("swritef(-term, +text, +list)", STATE, module="writef")
@builtin("swritef(-term, +text)", STATE, module="writef")
def swritef(m: Machine, text: str, arguments: Sequence[Term] = ()) -> String:
    """Like `writef/2`, but give the text as a string."""
    remaining = list(reversed(arguments))
    return String(re.sub(_CODE, lambda code: _expand(m, code, remaining), text))


@builtin("writef(+text, +list)", STATE, module="writef")
@builtin("writef(+text)", STATE, module="writef")
def writef(m: Machine, text: str, arguments: Sequence[Term] = ()) -> bool:
    """Write text in which `%w`, `%q`, `%p` and `%s` stand for arguments, `%10l`, `%10r` and `%10c`
    for aligned ones, and `\\n` for a newline."""
    m.world.part(Streams).output.write(swritef(m, text, arguments).text)
    return True
