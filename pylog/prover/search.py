"""Shares the time among the ways to settle a problem.

A search is a generator that pauses often and returns its `Result`. Datalog is decided outright.
Otherwise several saturations take turns with the propositional solver, which is given either all
the instances of the clauses or the search for a finite model.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from time import monotonic, thread_time
from typing import TypeVar

from pylog.prover import grounding, horn
from pylog.prover.clauses import Clause, TooLarge
from pylog.prover.clausify import clausify
from pylog.prover.formulas import Problem
from pylog.prover.models import find_model
from pylog.prover.ordering import by_elimination, by_rarity
from pylog.prover.proofs import Proof
from pylog.prover.results import Result, Status
from pylog.prover.saturation import Refuted, Saturation, Strategy

Outcome = TypeVar("Outcome")
Search = Generator[None, None, Result]
Poll = Callable[[], None]

STRATEGIES = (
    Strategy(eager=True, variable_weight=2),
    Strategy(eager=False, layers=by_elimination),
    Strategy(eager=False),
    Strategy(eager=False, layers=by_rarity, goal_first=True),
)
HEAD_START = 0.02  # seconds for the first strategy, so that an easy problem always has one proof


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
    searches: Sequence[Generator[None, None, Outcome]], head_start: float = 0.0
) -> Iterator[tuple[int, Outcome] | None]:
    """Gives each search an equal time. Yields None at a pause, and each outcome with its place."""
    spent = {place: head_start * bool(place) for place in range(len(searches))}
    while spent:
        place = min(spent, key=spent.__getitem__)
        start = thread_time()
        try:
            next(searches[place])
        except StopIteration as end:
            del spent[place]
            yield place, end.value
        else:
            spent[place] += thread_time() - start
            yield None


def search(problem: Problem, poll: Poll) -> Search:
    try:
        clauses = clausify(problem, poll)
    except (RecursionError, TooLarge):
        return Result(Status.GAVE_UP)
    empty = next((clause for clause in clauses if not clause.literals), None)
    if empty or all(map(horn.is_datalog, clauses)):
        return _decided(problem, empty or horn.refutation(clauses, poll))
    has_goal = any(clause.from_goal for clause in clauses)
    strategies = [each for each in STRATEGIES if has_goal or not each.goal_first]
    searches = [_saturate(problem, clauses, strategy, poll) for strategy in strategies]
    last = _ground if grounding.is_feasible(clauses) else _look_for_model
    for ended in in_turns([*searches, last(problem, clauses)], HEAD_START):
        if ended and ended[1].status is not Status.GAVE_UP:
            return ended[1]
        poll()
        yield
    return Result(Status.GAVE_UP)


def _saturate(problem: Problem, clauses: list[Clause], strategy: Strategy, poll: Poll) -> Search:
    try:
        complete = yield from Saturation(clauses, strategy, poll).run()
    except Refuted as refuted:
        return _decided(problem, refuted.empty)
    except RecursionError:
        complete = False
    return Result(_satisfied(problem) if complete else Status.GAVE_UP)


def _ground(problem: Problem, clauses: list[Clause]) -> Search:
    return _decided(problem, (yield from grounding.refutation(clauses)))


def _look_for_model(problem: Problem, clauses: list[Clause]) -> Search:
    try:
        model = yield from find_model(clauses)
    except RecursionError:
        model = None
    return Result(_satisfied(problem) if model else Status.GAVE_UP, model=model)


def _satisfied(problem: Problem) -> Status:
    return Status.COUNTER_SATISFIABLE if problem.conjectures else Status.SATISFIABLE


def _decided(problem: Problem, empty: Clause | None) -> Result:
    if empty is None:
        return Result(_satisfied(problem))
    proof = Proof(empty, problem)
    if not problem.conjectures:
        return Result(Status.UNSATISFIABLE, proof)
    return Result(Status.THEOREM if proof.uses_conjecture else Status.CONTRADICTORY_AXIOMS, proof)
