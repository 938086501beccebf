"""Which predicates are proved clause by clause, and which run as plain Prolog."""

from __future__ import annotations

from pylog.engine.body import CONNECTIVES
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.terms import Functor, Term

LIBRARY = "uncertainty"


def logical_procedure(m: Machine, module: str, name: Functor) -> Procedure | None:
    """A predicate of the program whose meaning is that of its rules, taken one at a time."""
    found = m.world.resolve(module, name)
    if not isinstance(found, Procedure) or found.meta or not found.store.rules:
        return None
    is_library = m.world.database.module(found.module).properties.get("class") == "library"
    is_special = "ssu" in found.properties or found.properties.get("tabled", "true") != "true"
    if is_library or is_special or any(_cuts(clause.body) for clause in found.store.clauses()):
        return None
    return found


def is_own(m: Machine, module: str, name: Functor) -> bool:
    """Whether a name means this library's predicate, which a program may have replaced."""
    found = m.world.resolve(module, name)
    return found is not None and found.module == LIBRARY


def _cuts(body: Term) -> bool:
    goals = [body]
    for goal in goals:
        if type(goal) is list and goal[0] in CONNECTIVES:
            goals += goal[1:]
    return "!" in goals
