"""Printing messages."""

from __future__ import annotations

from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.engine.messages import Place, report
from pylog.engine.streams import Streams
from pylog.terms import String, Term, deref, functor, is_compound, list_items, make_list, new_var
from pylog.terms.text import text_of

_KIND = functor("kind", 1)
_SOURCE_LOCATION = functor("source_location", 2)


@builtin("print_message(+nonvar, +term)", STATE)
def print_message(m: Machine, kind: Term, message: Term) -> bool:
    """Print a message of a kind such as `error`, `warning`, `informational` or `silent`.

    `prolog:message//1` may word it, and `user:message_hook/3` may take it over.
    """
    name = kind[0].name if type(kind) is list else text_of(kind)
    report(m, name, message, _place_in_source(m) if name in ("error", "warning") else None)
    return True


def _place_in_source(m: Machine) -> Place | None:
    file, line = new_var(), new_var()
    return (deref(file), deref(line)) if m.once([_SOURCE_LOCATION, file, line]) else None


@builtin("print_message_lines(+term, +nonvar, +term)", STATE)
def print_message_lines(m: Machine, stream: Term, prefix: Term, lines: Term) -> bool:
    """Print message lines, each after a prefix, or after that of `kind(Kind)`."""
    from pylog.engine.messages.delivery import prefix_of
    from pylog.engine.messages.lines import prefixed, render

    output = m.world.part(Streams).writer(stream)
    if is_compound(prefix, _KIND):
        margin = prefix_of(text_of(prefix[1]))
    else:
        margin = render(m, make_list([prefix]))
    elements = list_items(lines)
    text = prefixed(
        margin, render(m, make_list(elements[:-1]) if elements[-1:] == ["nl"] else lines)
    )
    if elements[:1] == ["at_same_line"]:
        text = text.removeprefix(margin)
    elif output.position.column:
        text = "\n" + text
    output.write(text[:-1] if elements[-1:] == ["flush"] else text)
    return True


@builtin("message_to_string(+term, -term)", STATE)
def message_to_string(m: Machine, message: Term) -> String:
    """The words of a message term."""
    from pylog.engine.messages.delivery import compose

    return String(compose(m, "silent", message)[0].text)


@builtin("translate_message(+term, -term, +term)", STATE, module="prolog")
@builtin("translate_message(+term, -term, +term)", STATE, module="$messages")
def translate_message(m: Machine, message: Term, rest: Term) -> Term:
    """The lines of a message term, as a grammar rule for use in `prolog:message//1`."""
    from pylog.engine.messages.delivery import compose

    return make_list(list_items(compose(m, "silent", message)[1]), rest)
