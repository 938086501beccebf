"""Message lines: the lists of `Format-Args`, `nl` and the like that programs and hooks trade in."""

from __future__ import annotations

from pylog.engine.machine import Machine
from pylog.engine.messages.wording import describe_ball, quoted
from pylog.engine.streams import Streams
from pylog.terms import NIL, PAIR, Term, atom, compound, deref, list_items, make_list
from pylog.terms.errors import Thrown, Uncatchable

_LAYOUT_HINTS = ("flush", "at_same_line", "eol")


def lines_of(text: str) -> Term:
    elements: list[Term] = []
    for line in text.split("\n"):
        elements += [PAIR, atom("~w"), make_list([atom(line)])], "nl"
    return make_list(elements[:-1])


def prefixed(prefix: str, text: str) -> str:
    """Each line of a text after a prefix, and ended."""
    return prefix + text.replace("\n", "\n" + prefix) + "\n"


def render(m: Machine, lines: Term) -> str:
    """The text of a list of lines."""
    with m.world.part(Streams).capture() as captured:
        for element in list_items(lines):
            call = _format_call(element)
            try:
                if call is not None:
                    m.once(compound("format", *call))
            except Thrown as thrown:
                if isinstance(thrown, Uncatchable):
                    raise
                shown = quoted(m.world, element)
                captured.write(f"[cannot format {shown}: {describe_ball(m.world, thrown.ball)}]")
        return captured.text


def _format_call(element: Term) -> tuple[Term, Term] | None:
    """The format and the arguments that write an element, if it writes anything."""
    if type(element) is not list:
        return None if element in _LAYOUT_HINTS else ("~n" if element == "nl" else element, NIL)
    match element[0].name, *map(deref, element[1:]):
        case ("-", template, args) | ("ansi", _, template, args) | ("ansi", _, template, args, _):
            return template, args
        case ("url", label) | ("url", _, label):
            return "~w", make_list([label])
        case ("begin", _, _) | ("end", _):
            return None
    return element, NIL
