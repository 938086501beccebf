"""Looking at the clauses that a failed goal never entered. No binding outlasts a look."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice

from pylog.engine.body import Call
from pylog.engine.clauses import Clause, Rule
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.engine.observing.wording import abbreviated, goal_text
from pylog.terms import EQUALS, Term, Trail, Var, copy_term, new_var, undo, unify

MAX_NEAR = 3
ALIKE = 0.7  # the likeness of a slip in spelling
MAX_COMPARED = 100  # facts, for each argument that may differ


def matches(clause: Clause, args: tuple[Term, ...]) -> bool:
    trail: Trail = []
    try:
        return clause.match(args, trail) is not None
    finally:
        undo(trail, 0)


def failed_unification(clause: Clause, args: tuple[Term, ...]) -> Term:
    """The leading `Argument = Term` for which an index passed the clause over, or None."""
    trail: Trail = []
    values = clause.match(args, trail)
    node = clause.start if type(clause) is Rule else None
    try:
        while type(node) is Call and node.functor is EQUALS:
            goal = copy_term([EQUALS, *node.args], values)
            shown = abbreviated(goal)
            if not unify(goal[1], goal[2], trail):
                return shown
            node = node.next
        return None
    finally:
        undo(trail, 0)


def near_facts(
    m: Machine, procedure: Procedure, args: tuple[Term, ...]
) -> list[tuple[Clause, str]]:
    """The facts that come closest to a goal, each with the way in which it differs."""
    ranked = sorted(_candidates(m, procedure, args), key=lambda candidate: -candidate[0])
    notes: dict[Clause, str] = {}
    for _, fact, note in ranked:
        notes.setdefault(fact, note)
    return list(notes.items())[:MAX_NEAR]


def _candidates(
    m: Machine, procedure: Procedure, args: tuple[Term, ...]
) -> Iterator[tuple[float, Clause, str]]:
    if len(args) == 2 and Var not in map(type, args):
        for fact in _facts(procedure, args[::-1]):
            yield 2, fact, "near fact: the arguments are the other way round"
    # With one argument given, every fact differs in just that one.
    least = ALIKE if sum(type(arg) is not Var for arg in args) == 1 else 0
    for position, arg in enumerate(args):
        if type(arg) is not Var:
            m.poll()
            wanted = goal_text(m.world, arg)
            for fact in _facts(procedure, (*args[:position], new_var(), *args[position + 1 :])):
                found = goal_text(m.world, fact.args[position])
                if found != wanted and found.strip("'\"") == wanted.strip("'\""):
                    yield 3, fact, f"near fact: argument {position + 1} is of another type"
                likeness = SequenceMatcher(None, wanted.lower(), found.lower()).ratio()
                if likeness >= least:
                    yield likeness, fact, f"near fact: argument {position + 1} differs"


def _facts(procedure: Procedure, args: tuple[Term, ...]) -> list[Clause]:
    candidates = islice(procedure.store.select(args), MAX_COMPARED)
    return [clause for clause in candidates if matches(clause, args)]
