"""Running a source's directives, and the goals that it leaves for later."""

from __future__ import annotations

from pylog.engine.clauses import Origin
from pylog.engine.loader.state import Load
from pylog.engine.machine import Machine
from pylog.engine.messages import report
from pylog.engine.modules import qualify
from pylog.terms import Term, compound, deref, functor, is_compound, undo
from pylog.terms.errors import Thrown, Uncatchable

_ERROR = functor("error", 2)


def is_recoverable(thrown: Thrown) -> bool:
    """Whether loading goes on. As in SWI-Prolog, a ball other than `error/2` ends the load."""
    return not isinstance(thrown, Uncatchable) and is_compound(deref(thrown.ball), _ERROR)


def _succeeds(m: Machine, goal: Term) -> bool:
    mark = len(m.trail)
    found = m.once(goal)
    undo(m.trail, mark)
    return found


def run_directive(load: Load, goal: Term) -> None:
    goal = qualify(load.world.source_module, goal)
    try:
        if _succeeds(load.m, goal):
            return
    except Thrown as thrown:
        if not is_recoverable(thrown):
            raise
        load.report("error", thrown)
    load.report("warning", compound("goal_failed", "directive", goal))


def run_initialization(m: Machine, goal: Term, place: Origin | None) -> None:
    where = "-" if place is None else compound(":", *place)
    try:
        if not _succeeds(m, goal):
            report(m, "warning", compound("initialization_failure", goal, where), place)
    except Uncatchable:
        raise
    except Thrown as thrown:
        report(m, "error", compound("initialization_error", goal, thrown.ball, where), place)
