"""Proving from Python."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from pylog.api import Engine, Limits
from pylog.api.conversion import to_prolog
from pylog.api.limits import checked_limits
from pylog.engine.limits import NEVER, Budget
from pylog.prover.errors import ProverError
from pylog.prover.formulas import NOT, Formula, Premise, Problem
from pylog.prover.notation import formula_of
from pylog.prover.results import Answer, Result, Status, Verdict
from pylog.prover.search import OutOfTime, Poll, in_turns, search, within
from pylog.syntax import PrologSyntaxError, Syntax, read_term_from_text
from pylog.terms.errors import Thrown

DEFAULT_SECONDS = 10.0
CONSISTENCY_SHARE = 0.25  # of the time, for the premises alone

Premises = Mapping[Any, object] | Iterable[object]


class Clock:
    """The time and memory of one call. Inside Prolog, `poll` checks the query's own limits."""

    def __init__(self, limits: Limits | None, poll: Poll | None = None) -> None:
        limits = checked_limits(limits) or Limits()
        self.seconds: float = limits.seconds or DEFAULT_SECONDS
        self._budget = Budget(NEVER, memory=limits.memory)
        self._outer = poll
        self.poll = within(self.seconds, self._check_memory)

    def _check_memory(self) -> None:
        if self._outer:
            self._outer()
        try:
            self._budget.check_limits(0)
        except Thrown:
            raise MemoryError from None


def results(problems: list[Problem], poll: Poll) -> Iterator[tuple[int, Result]]:
    """Search side by side, and yield each problem's place and result as it is known."""
    unfinished = dict.fromkeys(range(len(problems)))
    try:
        for ended in in_turns([search(problem, poll) for problem in problems]):
            if ended:
                del unfinished[ended[0]]
                yield ended
    except (OutOfTime, MemoryError) as stop:
        status = Status.TIMEOUT if isinstance(stop, OutOfTime) else Status.MEMORY_OUT
        yield from [(place, Result(status)) for place in unfinished]


def result_of(problem: Problem, poll: Poll) -> Result:
    return next(results([problem], poll))[1]


def consistency(premises: list[Premise], clock: Clock) -> Result:
    return result_of(Problem(premises, []), within(clock.seconds * CONSISTENCY_SHARE, clock.poll))


def verdict_on(premises: list[Premise], alone: Result, statement: Formula, poll: Poll) -> Verdict:
    """Whether a statement or its negation follows, given the result for the premises `alone`."""
    if alone.proof:
        return Verdict(Answer.CONTRADICTORY, alone.proof)
    goals = [Premise("conjecture", each, "conjecture") for each in (statement, (NOT, statement))]
    settled = True
    for place, result in results([Problem(premises, [goal]) for goal in goals], poll):
        if result.status is Status.CONTRADICTORY_AXIOMS:
            return Verdict(Answer.CONTRADICTORY, result.proof)
        if result.proof:
            return Verdict(Answer.NO if place else Answer.YES, result.proof)
        settled = settled and result.status.settled
    return Verdict(Answer.UNKNOWN if settled else Answer.TIMEOUT)


def solve(problem: Problem, *, limits: Limits | None = None) -> Result:
    """Settle a problem that `read_problem` or `parse_problem` gave."""
    if not isinstance(problem, Problem):
        raise TypeError(f"expected a Problem, as read_problem gives, not {type(problem).__name__}")
    return replace(result_of(problem, Clock(limits).poll), name=problem.name)


class Theory:
    """Named premises, to put questions to. A list's premises are named 1, 2 and so on.

    A formula is a logical form: a `Term`, or text that is read with the engine's operators.
    `limits`, by default the engine's, bound each call.
    """

    def __init__(
        self, premises: Premises = (), *, engine: Engine | None = None, limits: Limits | None = None
    ) -> None:
        self.limits = limits or (engine.limits if engine else None)
        self._syntax = engine.world.syntax("user") if engine else Syntax()
        self._premises: list[Premise] = []
        self._consistency: Result | None = None
        if isinstance(premises, str):
            raise TypeError("the premises are a mapping or a list of formulas, not one text")
        named = premises.items() if isinstance(premises, Mapping) else enumerate(premises, 1)
        for name, form in named:
            self.add(name, form)

    def __repr__(self) -> str:
        return f"<Theory of {len(self._premises)} premises>"

    def add(self, name: Hashable, form: object) -> None:
        """Add a premise. Several may have one name."""
        self._premises.append(Premise(name, self._formula(form, f"premise {name}")))
        self._consistency = None

    def problem(self, conjecture: object = None) -> Problem:
        if conjecture is None:
            return Problem(self._premises[:], [])
        goal = Premise("conjecture", self._formula(conjecture, "the conjecture"), "conjecture")
        return Problem(self._premises[:], [goal])

    def prove(self, conjecture: object = None) -> Result:
        """Whether the conjecture follows; without one, whether the premises have a model."""
        return solve(self.problem(conjecture), limits=self.limits)

    def ask(self, statement: object) -> Verdict:
        """Whether the statement follows, its negation does, or neither, or the premises clash."""
        formula, clock = self._formula(statement, "the statement"), Clock(self.limits)
        if self._consistency is None:
            self._consistency = consistency(self._premises, clock)
        return verdict_on(self._premises, self._consistency, formula, clock.poll)

    def _formula(self, form: object, what: str) -> Formula:
        if isinstance(form, bool):  # which would go in as the compound @(true)
            form = str(form).lower()
        if not isinstance(form, str):
            return formula_of(to_prolog(form, {}), what)
        try:
            read = read_term_from_text(form, self._syntax)
        except PrologSyntaxError as fault:
            raise ProverError(
                f"syntax error: {fault.message}", what, fault.line, fault.column
            ) from None
        if not form.strip() or form[read.end :].strip():
            raise ProverError(f"{what}: expected exactly one formula")
        return formula_of(read.term, what)


def prove(
    premises: Premises,
    conjecture: object = None,
    *,
    engine: Engine | None = None,
    limits: Limits | None = None,
) -> Result:
    """As `Theory(premises).prove(conjecture)`."""
    return Theory(premises, engine=engine, limits=limits).prove(conjecture)
