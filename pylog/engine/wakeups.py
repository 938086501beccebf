"""Waking the goals that wait on attributed variables.

Unification knows nothing of attributes: it trails every variable that it binds, so the new
entries are all that has to be looked at. A marker on the trail says how far that has been done,
and backtracking takes it back like anything else. Code only looks once its engine has loaded a
library that makes attributed variables, so other programs pay nothing.
"""

from __future__ import annotations

from pylog.engine.body import conjunction
from pylog.engine.trail import SCANNED
from pylog.terms import COLON, Term, Var, compound, deref
from pylog.terms.attributes import NativeAttribute, attributes_of, put_attribute
from pylog.terms.errors import error
from pylog.terms.unify import contains_itself

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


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
    value = deref(variable)
    attributes = attributes_of(variable)
    if type(value) is Var and not attributes_of(value):
        # It was bound to a plain variable, which should have been bound to it.
        for module, attribute in attributes:
            put_attribute(value, module, attribute, m.trail)
        return True
    for module, attribute in attributes:
        if not isinstance(attribute, NativeAttribute):
            goals.append([COLON, module, compound("attr_unify_hook", attribute, value)])
        elif not attribute.unified(m, deref(value), goals):
            return False
    return True


def _passes_occurs_check(m: Machine, entries: list[Term]) -> bool:
    for entry in entries:
        if type(entry) is Var and type(entry.ref) is list and contains_itself(entry):
            if m.world.flags["occurs_check"] == "error":
                term, entry.ref = entry.ref, None
                raise error(compound("occurs_check", entry, term))
            return False
    return True
