"""Waking the goals that wait on attributed variables.

Unification knows nothing of attributes: it trails every variable that it binds, so the new
entries are all that has to be looked at. A marker on the trail says how far that has been done,
and backtracking takes it back like anything else. Code only looks once its engine has loaded a
library that makes attributed variables, so other programs pay nothing.
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.engine.body import conjunction
from pylog.engine.trail import SCANNED
from pylog.terms import COLON, Term, Trail, Var, compound, deref, functor, undo, unify
from pylog.terms.attributes import (
    NativeAttribute,
    age_of,
    attributes_of,
    move_attributes,
    take_attributes,
)
from pylog.terms.errors import error
from pylog.terms.unify import contains_itself

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

# For libraries whose attributes are terms but whose `attr_unify_hook/2` is in Python, by module.
# A hook takes the machine and the attribute, and then does what `NativeAttribute.unified` does.
HOOKS: dict[str, Callable[[Machine, Term, Term, list[Term]], bool]] = {}

_UNIFY_HOOK = functor("attr_unify_hook", 2)
_LATE_HOOK = functor("$run_hook", 3)


def woken_goal(m: Machine) -> Term:
    """Handle the latest bindings; return the goal to call, None for no goal, or False to fail."""
    trail = m.trail
    goals: list[Term] = []
    while trail and trail[-1] is not SCANNED:  # a native attribute may bind more
        start = len(trail) - 1
        while start and trail[start - 1] is not SCANNED:
            start -= 1
        entries = trail[start:]
        trail.append(SCANNED)
        if m.world.flags["occurs_check"] != "false" and not _passes_occurs_check(m, entries):
            return False
        for entry in entries:
            if getattr(entry, "attributes", None) and not _wake(m, entry, goals):
                return False
    return conjunction(goals) if goals else None


def _wake(m: Machine, variable: Var, goals: list[Term]) -> bool:
    """A bound variable loses its attributes, which often refer to it and so would keep it alive."""
    value = variable.ref
    while type(value) is Var and value.ref is not None and not attributes_of(value):
        value = value.ref
    if type(value) is Var:
        attributes = _merge(variable, value, m.trail)
    else:
        attributes = take_attributes(variable, m.trail)
    for module, attribute in attributes:
        if module not in HOOKS and not isinstance(attribute, NativeAttribute):
            goals.append([COLON, module, [_UNIFY_HOOK, attribute, value]])
        elif goals:  # their output and their errors come first
            goals.append([_LATE_HOOK, module, attribute, value])
        elif not run_hook(m, module, attribute, deref(value), goals):
            return False
    return True


def _merge(bound: Var, survivor: Var, trail: Trail) -> list[tuple[str, Term]]:
    """The attributes to wake when two variables have become one.

    Unification binds either to the other. The outcome must be as if it had bound the younger to
    the older, and a plain variable is younger than any with attributes.
    """
    if attributes_of(survivor) and age_of(survivor) < age_of(bound):
        return take_attributes(bound, trail)
    younger = take_attributes(survivor, trail)
    move_attributes(bound, survivor, trail)
    return younger


def run_hook(m: Machine, module: str, attribute: Term, value: Term, goals: list[Term]) -> bool:
    """Tell a solver in Python that the variable of one of its attributes now has this value."""
    if isinstance(attribute, NativeAttribute):
        return attribute.unified(m, value, goals)
    return module in HOOKS and HOOKS[module](m, attribute, value, goals)


def unifier(m: Machine, a: Term, b: Term) -> list[tuple[Var, Term]] | None:
    """The bindings that would unify two terms, or None. It makes none, and so wakes nothing."""
    trail = m.trail
    mark = len(trail)
    unified = unify(a, b, trail)
    bound = trail[mark:]
    if unified and m.world.flags["occurs_check"] != "false":
        unified = _passes_occurs_check(m, bound)
    bindings = [(variable, variable.ref) for variable in bound] if unified else None
    undo(trail, mark)
    return bindings


def _passes_occurs_check(m: Machine, entries: list[Term]) -> bool:
    for entry in entries:
        if type(entry) is Var and type(entry.ref) is list and contains_itself(entry):
            if m.world.flags["occurs_check"] == "error":
                term, entry.ref = entry.ref, None
                raise error(compound("occurs_check", entry, term))
            return False
    return True
