"""Profiling, and showing generated code."""

from __future__ import annotations

from pylog.engine.checks import must_be_atom, must_be_integer, wrong_type
from pylog.engine.database import qualified_indicator
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.observing.profiler import Profiler
from pylog.engine.streams import Streams
from pylog.terms import SLASH, Term, deref, functor, is_compound
from pylog.terms.errors import existence_error

_TOP = functor("top", 1)


@builtin("profile(:goal)", STATE, module="profiling")
def profile(m: Machine, goal: Term) -> bool:
    """Run a goal once, and then print the share of the time that each predicate took."""
    return profile_with_options(m, goal, [])


@builtin("profile(:goal, +list)", STATE, module="profiling")
def profile_with_options(m: Machine, goal: Term, options: list[Term]) -> bool:
    """As `profile/1`. The option `top(N)` says how many predicates to show."""
    top = [must_be_integer(deref(option[1])) for option in options if is_compound(option, _TOP)]
    profiler = Profiler(m.world)
    try:
        with profiler:
            return m.once(goal)
    finally:
        m.world.part(Streams).output.write(profiler.report(*top[:1]))


@builtin("compiled_listing(:term)", STATE, module="profiling")
def compiled_listing(m: Machine, specification: Term) -> bool:
    """Print the Python functions that `Name/Arity` runs as. Run it first to see every one.

    Fails for a predicate that is not compiled, such as a table of facts or a built-in.
    """
    module, specification = strip_module(specification)
    if not is_compound(specification, SLASH):
        raise wrong_type("predicate_indicator", specification)
    name, arity = map(deref, specification[1:])
    predicate = functor(must_be_atom(name), must_be_integer(arity))
    linker = m.world.linker
    found = linker.link(module, predicate).resolve()
    if found is None:
        raise existence_error("procedure", qualified_indicator(module, predicate))
    source = linker.program.python_of(found) if type(found) is Procedure else ""
    m.world.part(Streams).output.write(source)
    return bool(source)
