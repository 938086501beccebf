"""Shares the time among the ways to settle a problem.

A search is a generator that pauses often and returns its `Result`. Datalog is decided outright.
Otherwise several saturations take turns with the search for a finite model.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from time import monotonic, perf_counter
from typing import TypeVar

from pylog.prover import horn
from pylog.prover.clauses import Clause, TooLarge
from pylog.prover.clausify import clausify
from pylog.prover.formulas import Problem
from pylog.prover.models import find_model
from pylog.prover.proofs import Proof
from pylog.prover.results import Result, Status
from pylog.prover.saturation import Refuted, Saturation, Strategy

Outcome = TypeVar("Outcome")
Search = Generator[None, None, Result]
Poll = Callable[[], None]

STRATEGIES = Strategy(eager=False, layered=False), Strategy(eager=True, layered=True)
HEAD_START = 100  # rounds of the first strategy, so that an easy problem always has one proof


class OutOfTime(Exception):
    pass


def within(seconds: float, poll: Poll) -> Poll:
    """A poll that also raises `OutOfTime`, counting from now."""
    deadline = monotonic() + seconds

    def check() -> None:
        if monotonic() > deadline:
            raise OutOfTime
        poll()

    return check


def in_turns(
    searches: Sequence[Generator[None, None, Outcome]], head_start: int = 0
) -> Iterator[tuple[int, Outcome] | None]:
    """Gives each search an equal time. Yields None at a pause, and each outcome with its place."""
    spent = dict.fromkeys(range(len(searches)), 0.0)
    while spent:
        head_start -= 1
        place = min(spent) if head_start >= 0 else min(spent, key=spent.__getitem__)
        start = perf_counter()
        try:
            next(searches[place])
        except StopIteration as end:
            del spent[place]
            yield place, end.value
        else:
            spent[place] += perf_counter() - start
            yield None


def search(problem: Problem, poll: Poll) -> Search:
    try:
        clauses = clausify(problem, poll)
    except (RecursionError, TooLarge):
        return Result(Status.GAVE_UP)
    empty = next((clause for clause in clauses if not clause.literals), None)
    if empty or all(map(horn.is_datalog, clauses)):
        empty = empty or horn.refutation(clauses, poll)
        return _refuted(problem, empty) if empty else Result(_satisfied(problem))
    searches = [_saturate(problem, clauses, strategy, poll) for strategy in STRATEGIES]
    for ended in in_turns([*searches, _look_for_model(problem, clauses)], HEAD_START):
        if ended and ended[1].status is not Status.GAVE_UP:
            return ended[1]
        poll()
        yield
    return Result(Status.GAVE_UP)


def _saturate(problem: Problem, clauses: list[Clause], strategy: Strategy, poll: Poll) -> Search:
    try:
        complete = yield from Saturation(clauses, strategy, poll).run()
    except Refuted as refuted:
        return _refuted(problem, refuted.empty)
    except RecursionError:
        complete = False
    return Result(_satisfied(problem) if complete else Status.GAVE_UP)


def _look_for_model(problem: Problem, clauses: list[Clause]) -> Search:
    try:
        model = yield from find_model(clauses)
    except RecursionError:
        model = None
    return Result(_satisfied(problem) if model else Status.GAVE_UP, model=model)


def _satisfied(problem: Problem) -> Status:
    return Status.COUNTER_SATISFIABLE if problem.conjectures else Status.SATISFIABLE


def _refuted(problem: Problem, empty: Clause) -> Result:
    proof = Proof(empty)
    if not problem.conjectures:
        return Result(Status.UNSATISFIABLE, proof)
    return Result(Status.THEOREM if proof.uses_conjecture else Status.CONTRADICTORY_AXIOMS, proof)
