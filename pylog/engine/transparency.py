"""Transparent predicates, whose goals take their meta-arguments from the caller's module.

Each calling module gets a copy of the procedure, in which those goals are called through `@/2`.
So no call has to carry a module.
"""

from __future__ import annotations

from pylog.engine.body import CONNECTIVES
from pylog.engine.clauses import Rule
from pylog.engine.declarations import BUILTINS
from pylog.engine.modules import Procedure
from pylog.terms import COLON, Term, compound, functor


def is_transparent(procedure: Procedure) -> bool:
    properties = procedure.properties
    return "transparent" in properties and not (procedure.dynamic or "tabled" in properties)


def copy_for(procedure: Procedure, context: str) -> Procedure:
    copy = Procedure(procedure.module, procedure.functor)
    copy.meta, copy.properties = procedure.meta, procedure.properties
    for clause in procedure.store.clauses():
        if type(clause) is Rule:
            clause = Rule(
                clause.args, _body_for(clause.body, context), clause.module, clause.origin
            )
        copy.store.add(clause)
    return copy


def _body_for(body: Term, context: str) -> Term:
    root: list[Term] = [None, body]
    cells = [root]
    for cell in cells:
        for position, goal in enumerate(cell[1:], 1):
            if type(goal) is list and goal[0] in CONNECTIVES:
                cell[position] = goal[:]
                cells.append(cell[position])
            elif _may_need_context(goal):
                cell[position] = compound("@", goal, context)
    return root[1]


def _may_need_context(goal: Term) -> bool:
    predicate = goal[0] if type(goal) is list else functor(goal, 0)
    builtin = BUILTINS["system"].get(predicate)
    if builtin is None:
        return predicate is not COLON
    return any(mode == ":" for mode, _ in builtin.parameters)
