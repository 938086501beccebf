"""Writing terms."""

from __future__ import annotations

from collections.abc import Callable

from pylog.builtins.character_io import on_output
from pylog.builtins.cost import text_poller
from pylog.builtins.options import choice, option_values
from pylog.engine.checks import must_be_atom, must_be_bool, must_be_integer, wrong_type
from pylog.engine.declarations import STATE, builtin
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.streams import OutputStream, Streams
from pylog.syntax import format_canonical, format_term
from pylog.syntax.operators import MAX_PRIORITY
from pylog.syntax.quick_writer import quick_text
from pylog.syntax.writer import Writer
from pylog.terms import (
    COLON,
    EQUALS,
    Term,
    Var,
    compound,
    deref,
    functor,
    is_compound,
    list_items,
    term_variables,
)
from pylog.terms.attributes import attribute_chain, attributes_of
from pylog.terms.errors import domain_error
from pylog.terms.numerals import integer_text
from pylog.terms.text import maybe_atomic_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine
    from pylog.syntax.operators import Definitions

PORTRAY = functor("portray", 1)
_PORTRAY_HOOK = functor("attr_portray_hook", 2)
# The boolean options that the writer takes under the same names.
_SWITCHES = (
    "character_escapes", "character_escapes_unicode", "dotlists", "fullstop", "ignore_ops", "nl",
    "no_lists", "numbervars", "quoted",
)  # fmt: skip


def text_with(m: Machine, term: Term, module: str = "user", **settings: Term) -> str:
    """A term as text, under a module's operators and these settings of the writer."""
    return format_term(
        term, m.world.database.module(module).operators, poll=text_poller(m), **settings
    )


def _operators(m: Machine) -> Definitions:
    return m.world.database.module("user").operators.definitions()


def plain_text(m: Machine, term: Term) -> str:
    """A dereferenced term as `write/1` shows it."""
    if type(term) is str:
        return term
    if type(term) is int:
        return integer_text(term)
    text = quick_text(term, _operators(m), False) if type(term) is list else maybe_atomic_text(term)
    return text_with(m, term, numbervars=True) if text is None else text


def quoted_text(m: Machine, term: Term) -> str:
    text = quick_text(term, _operators(m), True)
    return text_with(m, term, quoted=True, numbervars=True) if text is None else text


def print_text(m: Machine, term: Term) -> str:
    return term_text(m, term, m.world.flags["print_write_options"])


def term_text(m: Machine, term: Term, options: Term) -> str:
    """A term as `write_term/2` shows it. The options may be module-qualified."""
    settings = writer_settings(m, options)
    given = write_options(options).get("attributes", m.world.flags["write_attributes"])
    if (style := must_be_atom(given)) not in ("ignore", "dots", "write", "portray"):
        raise domain_error("write_option", strip_module(options)[1])
    if style != "ignore":
        names = settings.get("variable_names", {})
        settings["variable_names"] = names | {
            var: f"{text_with(m, var, **settings)}{{{_attributes_text(m, var, style, settings)}}}"
            for var in filter(attributes_of, term_variables(term))
        }
    return text_with(m, term, **settings)


def _attributes_text(m: Machine, var: Var, style: str, settings: dict[str, Term]) -> str:
    if style == "dots":
        return "..."
    if style == "write":
        inner: dict[str, Term] = settings | {"fullstop": False, "nl": False}
        return text_with(m, attribute_chain(var), **inner)
    return ", ".join(_portrayed(m, var, *attribute) for attribute in attributes_of(var))


def _portrayed(m: Machine, var: Var, module: str, value: Term) -> str:
    text = None
    if m.world.database.lookup(module, _PORTRAY_HOOK) is not None:
        text = _portrayer(m, lambda term: [COLON, module, [_PORTRAY_HOOK, term, var]])(value)
    return f"{module} = ..." if text is None else text


def write_options(options: Term) -> dict[str, Term]:
    return option_values(strip_module(options)[1], (*_SWITCHES, "portray", "partial"))


def writer_settings(m: Machine, options: Term, **defaults: str) -> dict[str, Term]:
    """The keywords of `text_with` for a list of `write_term/2` options."""
    module, options = strip_module(options)
    values: dict[str, Term] = defaults | write_options(options)
    settings: dict[str, Term] = {"character_escapes_unicode": True}
    if "portray_goal" in values:
        hook = [COLON, module, values["portray_goal"]]
        settings["portray"] = _portrayer(m, lambda term: compound("call", hook, term, options))
    elif must_be_bool(values.get("portray", values.get("portrayed", "false"))):
        settings["numbervars"] = True
        portray = m.world.database.lookup("user", PORTRAY)
        if portray is not None and (type(portray) is not Procedure or len(portray.store)):
            settings["portray"] = _portrayer(m, lambda term: [COLON, "user", [PORTRAY, term]])
    for name, value in values.items():
        if name in _SWITCHES:
            settings[name] = must_be_bool(value)
        elif name in _CONVERSIONS:
            settings[name] = _CONVERSIONS[name](value)
    return settings


def holds(m: Machine, goal: Term) -> bool:
    """Run a goal for its output, and keep none of its bindings."""
    return m.once(compound("\\+", compound("\\+", compound("call", goal))))


def _portrayer(m: Machine, goal_for: Callable[[Term], Term]) -> Callable[[Term], str | None]:
    def portray(term: Term) -> str | None:
        with m.world.part(Streams).capture() as captured:
            handled = holds(m, goal_for(term))
        return captured.text if handled else None

    return portray


def must_be_priority(term: Term) -> int:
    if not 0 <= must_be_integer(term) <= MAX_PRIORITY:
        raise domain_error("operator_priority", term)
    return term  # type: ignore[no-any-return]


def _variable_names(assignments: Term) -> dict[Var, str]:
    names: dict[Var, str] = {}
    for assignment in list_items(assignments):
        if not is_compound(assignment, EQUALS):
            raise wrong_type("variable_assignment", assignment)
        name, value = must_be_atom(deref(assignment[1])), deref(assignment[2])
        if not name.isidentifier() or not (name[0] == "_" or name[0].isupper()):
            raise domain_error("variable_name", name)
        if type(value) is Var:
            names.setdefault(value, name)
    return names


_CONVERSIONS: dict[str, Callable[[Term], Term]] = {
    "back_quotes": must_be_atom,
    "max_depth": must_be_integer,
    "module": must_be_atom,
    "priority": must_be_priority,
    "spacing": lambda value: choice(value, "spacing", ("standard", "next_argument")),
    "variable_names": _variable_names,
}


@on_output("write(+term)", iso=True)
def write(m: Machine, stream: OutputStream, term: Term) -> bool:
    """Write a term for people to read, with operators and without quotes."""
    stream.write(term if type(term) is str else plain_text(m, term))
    return True


@on_output("writeln(+term)")
def writeln(m: Machine, stream: OutputStream, term: Term) -> bool:
    """Like `write/1`, followed by a newline."""
    stream.write(plain_text(m, term) + "\n")
    return True


@on_output("writeq(+term)", iso=True)
def writeq(m: Machine, stream: OutputStream, term: Term) -> bool:
    """Write a term with the quotes that it needs to be read back."""
    stream.write(quoted_text(m, term))
    return True


@on_output("print(+term)")
def print_(m: Machine, stream: OutputStream, term: Term) -> bool:
    """Like `writeq/1`, but `portray/1` is offered each subterm first."""
    stream.write(print_text(m, term))
    return True


@on_output("write_canonical(+term)", iso=True)
def write_canonical(m: Machine, stream: OutputStream, term: Term) -> bool:
    """Write a term so that it reads back whatever the operators are."""
    stream.write(format_canonical(term, text_poller(m)))
    return True


@on_output("write_term(+term, :term)", iso=True)
def write_term(m: Machine, stream: OutputStream, term: Term, options: Term) -> bool:
    """Write a term under options such as `quoted`, `ignore_ops`, `numbervars`, `max_depth`,
    `priority`, `spacing`, `variable_names`, `portray`, `attributes`, `fullstop` and `nl`."""
    text = term_text(m, term, options)
    if must_be_bool(write_options(options).get("partial", "false")):
        text = _continuing(m, stream.position.last_character, text)
    stream.write(text)
    return True


def _continuing(m: Machine, last: str, text: str) -> str:
    """The text, after a space if it would otherwise merge with the character before it."""
    writer = Writer(m.world.database.module("user").operators)
    writer.token(last)
    return " " + text if writer.token(text) else text


@builtin("write_length(+term, -term, :term)", STATE)
def write_length(m: Machine, term: Term, options: Term) -> int | None:
    """How many characters `write_term/2` would write. Fails if that exceeds `max_length(N)`."""
    length = len(term_text(m, term, options))
    limit = write_options(options).get("max_length", length)
    return length if length <= must_be_integer(limit) else None
