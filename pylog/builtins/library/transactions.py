"""Taking back a goal's changes to dynamic predicates. What it loaded stays."""

from __future__ import annotations

from pylog.engine.database import Database
from pylog.engine.declarations import STATE, builtin
from pylog.engine.journal import Journal
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.terms import Term


@builtin("transaction(:goal)", STATE, module="transactions")
def transaction(m: Machine, goal: Term) -> bool:
    """Run a goal once. If it fails or raises, undo its changes to dynamic predicates."""
    return _run(m, goal, commits=True)


@builtin("snapshot(:goal)", STATE, module="transactions")
def snapshot(m: Machine, goal: Term) -> bool:
    """Run a goal once, and then undo its changes to dynamic predicates."""
    return _run(m, goal, commits=False)


def _run(m: Machine, goal: Term, commits: bool) -> bool:
    database, succeeded = m.world.database, False
    outer, journal = database.journal, Journal()
    database.journal = journal
    try:
        succeeded = m.once(goal)
    finally:
        database.journal = None
        if not (succeeded and commits):
            _roll_back(database, journal)
        if outer is not None:
            for touched, restore in journal.items():
                outer.setdefault(touched, restore)
        database.journal = outer
    return succeeded


def _roll_back(database: Database, journal: Journal) -> None:
    """Restore the program's own dynamic predicates, and leave all else in the journal."""
    for touched in [*journal]:
        if type(touched) is not Procedure or not touched.dynamic:
            continue
        if database.module(touched.module).properties.get("class") != "library":
            journal.pop(touched)()
            database.make_dynamic(touched)
