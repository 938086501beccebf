"""Which predicates are proved clause by clause, and which run as plain Prolog."""

from __future__ import annotations

from pylog.engine.body import CONNECTIVES
from pylog.engine.database import functor_of
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.terms import Functor, Term
from pylog.uncertainty.errors import ModelError

LIBRARY = "uncertainty"


def logical_procedure(m: Machine, module: str, name: Functor) -> Procedure | None:
    """A predicate whose meaning is that of its rules, taken one at a time."""
    found = m.world.resolve(module, name)
    if not isinstance(found, Procedure) or not found.store.rules:
        return None
    is_special = "ssu" in found.properties or found.properties.get("tabled", "true") != "true"
    if is_special or any("!" in _goals(clause.body) for clause in found.store.clauses()):
        return None
    return found


def is_library(m: Machine, module: str) -> bool:
    return m.world.database.module(module).properties.get("class") == "library"


def is_own(m: Machine, module: str, name: Functor) -> bool:
    """Whether a name means this library's predicate, which a program may have replaced."""
    found = m.world.resolve(module, name)
    return found is not None and found.module == LIBRARY


def check_defined(m: Machine, module: str, name: Functor, caller: Procedure) -> None:
    """Say which clause has an unknown goal, since grounding leaves no backtrace."""
    if m.world.resolve(module, name) is None and m.world.flags["unknown"] == "error":
        for clause in caller.store.clauses():
            goals = [each for each in _goals(clause.body) if type(each) in (str, list)]
            if clause.origin and name in map(functor_of, goals):
                text = f"{caller.functor} calls {name}, which is not defined"
                raise ModelError("unknown_predicate", text, (*clause.origin, None))


def _goals(body: Term) -> list[Term]:
    goals = [body]
    for goal in goals:
        if type(goal) is list and goal[0] in CONNECTIVES:
            goals += goal[1:]
    return goals
