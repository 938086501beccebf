"""The debugger: tracing and spy points."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.engine.checks import must_be_atom, wrong_type
from pylog.engine.database import qualified_indicator
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.engine.messages import report
from pylog.terms import Functor, Term, Var, compound, deref, make_list
from pylog.terms.errors import domain_error, existence_error, instantiation_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.observing.tracer import Tracer

_PORT_GROUPS = {
    "all": ("call", "exit", "redo", "fail", "exception"),
    "full": ("call", "exit", "redo", "fail", "exception"),
    "tight": ("call", "redo", "fail", "exception"),
    "half": ("call", "redo"),
    "loose": ("call",),
    "none": (),
    "unify": (),  # a port of SWI-Prolog's that is never shown here
}


def _tracer(m: Machine) -> Tracer:
    from pylog.engine.observing.tracer import Tracer

    return m.world.part(Tracer)


def _say(m: Machine, template: str, *args: Term) -> None:
    report(m, "informational", compound("format", template, make_list(list(args))))


@builtin("trace", STATE)
def trace(m: Machine) -> bool:
    """Start the tracer, which shows each call, exit, redo and failure from now on."""
    _tracer(m).switch(tracing=True)
    return True


@builtin("notrace", STATE)
def notrace(m: Machine) -> bool:
    """Stop the tracer. Spy points can start it again."""
    tracer = _tracer(m)
    tracer.switch(tracing=False, debugging=tracer.debugging)
    return True


@builtin("tracing", STATE)
def tracing(m: Machine) -> bool:
    """Succeed if the tracer is on."""
    return _tracer(m).tracing


@builtin("debug", STATE)
def debug(m: Machine) -> bool:
    """Enter debug mode, in which spy points start the tracer."""
    tracer = _tracer(m)
    tracer.switch(tracer.tracing)
    return True


@builtin("nodebug", STATE)
def nodebug(m: Machine) -> bool:
    """Leave debug mode: stop the tracer, and ignore spy points."""
    _tracer(m).switch(tracing=False, debugging=False)
    return True


@builtin("debugging", STATE)
def debugging(m: Machine) -> bool:
    """Print whether debug mode is on, and the spy points."""
    tracer = _tracer(m)
    _say(m, "Debug mode is ~w", "on" if tracer.debugging else "off")
    for point in tracer.spied:
        _say(m, "Spy point on ~q", qualified_indicator(*point))
    return True


@builtin("spy(:term)", STATE)
def spy(m: Machine, predicates: Term) -> bool:
    """Enter debug mode, and trace from any call of these predicates: `Name` or `Name/Arity`."""
    tracer = _tracer(m)
    for point in list(_spy_points(m, predicates)):
        tracer.spied[point] = None
        _say(m, "Spy point on ~q", qualified_indicator(*point))
    return debug(m)


@builtin("nospy(:term)", STATE)
def nospy(m: Machine, predicates: Term) -> bool:
    """Remove the spy points on these predicates."""
    return _remove_spy_points(m, list(_spy_points(m, predicates)))


@builtin("nospyall", STATE)
def nospyall(m: Machine) -> bool:
    """Remove every spy point."""
    return _remove_spy_points(m, list(_tracer(m).spied))


def _remove_spy_points(m: Machine, points: list[tuple[str, Functor]]) -> bool:
    tracer = _tracer(m)
    for point in points:
        if point in tracer.spied:
            del tracer.spied[point]
            _say(m, "Spy point removed from ~q", qualified_indicator(*point))
    tracer.switch(tracer.tracing, tracer.debugging)
    return True


def _spy_points(m: Machine, predicates: Term) -> Iterator[tuple[str, Functor]]:
    from pylog.engine.loader.indicators import members, parse_indicator
    from pylog.engine.messages.suggestions import callable_predicates

    for module, item in members(predicates):
        if type(item) is str:
            name, arity = item, None
            known = dict.fromkeys(callable_predicates(m.world, module))
            named = [each for each in known if each.name == name]
        else:
            module, predicate = parse_indicator(item, module)
            name, arity, named = predicate.name, predicate.arity, [predicate]
        found = [definition for each in named if (definition := m.world.resolve(module, each))]
        if module == "user":  # from where a person may mean a predicate that is not exported
            others = m.world.database.in_program_modules(name)
            found += [each for each in others if arity in (None, each.functor.arity)]
        if not found:
            raise existence_error("procedure", item)
        yield from dict.fromkeys((definition.module, definition.functor) for definition in found)


@builtin("leash(+term)", STATE)
def leash(m: Machine, ports: Term) -> bool:
    """Choose the ports at which the tracer waits for a key, such as `-all` or `[+call, -exit]`."""
    return _change_ports(_tracer(m).leashed, ports)


@builtin("visible(+term)", STATE)
def visible(m: Machine, ports: Term) -> bool:
    """Choose the ports that the tracer shows, in the same way as `leash/1`."""
    return _change_ports(_tracer(m).visible, ports)


def _change_ports(chosen: set[str], changes: Term) -> bool:
    """`+Port` adds, `-Port` removes, and `?(Port)` tests."""
    from pylog.engine.loader.indicators import members

    for _, change in members(changes):
        if type(change) is Var:
            raise instantiation_error()
        if type(change) is not list or len(change) != 2 or change[0].name not in ("+", "-", "?"):
            raise wrong_type("+|-|?(Flag)", change)
        name = must_be_atom(deref(change[1]))
        if name not in _PORT_GROUPS and name not in _PORT_GROUPS["all"]:
            raise domain_error("port_name", name)
        ports = _PORT_GROUPS.get(name, (name,))
        if change[0].name == "+":
            chosen.update(ports)
        elif change[0].name == "-":
            chosen.difference_update(ports)
        elif chosen.isdisjoint(ports):
            return False
    return True
