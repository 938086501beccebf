"""The given-clause loop.

Every inference between active clauses has been drawn, and none of them simplifies another. Each
round takes the lightest waiting clause or, for fairness, the oldest. If none is left, the active
clauses have a model.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from pylog.prover.clauses import (
    Clause,
    Literal,
    TooLarge,
    is_equation,
    tidied,
    without,
)
from pylog.prover.formulas import subterms
from pylog.prover.inferences import Calculus
from pylog.prover.ordering import Layers, Ordering
from pylog.prover.redundancy import Simplifier
from pylog.terms import Term, Var, copy_term, term_variables
from pylog.terms.variant import variant_key

GOAL_BIAS = 4
AGE_TURN = 6  # one round in so many takes the oldest clause


class Strategy(NamedTuple):
    eager: bool  # select a negative literal even if it is not maximal
    layers: Layers | None = None
    variable_weight: int = 1  # a symbol weighs 2
    goal_first: bool = False  # prefer what descends from the conjecture


class Refuted(Exception):
    def __init__(self, empty: Clause) -> None:
        self.empty = empty


class Saturation:
    def __init__(self, clauses: list[Clause], strategy: Strategy, poll: Callable[[], None]) -> None:
        self.inputs, self.strategy, self.poll = clauses, strategy, poll
        self.ordering = Ordering(clauses, strategy.layers)
        self.has_equality = any(is_equation(a) for clause in clauses for _, a in clause.literals)
        self.calculus = Calculus(self.ordering, self.has_equality, clauses)
        self.simplifier = Simplifier(self.ordering, self.has_equality)
        self.active: dict[Clause, list[dict[Any, Any]]] = {}  # and where each is indexed
        self.waiting: dict[int, tuple[Clause, tuple[Term, ...]]] = {}  # by age
        self.keys: set[tuple[Term, ...]] = set()  # of the waiting clauses
        self.lightest: list[tuple[int, int]] = []
        self.oldest: deque[int] = deque()
        self.ages = count()
        self.complete = True

    def run(self) -> Generator[None, None, bool]:
        """Pauses after each round. Raises `Refuted`, or returns whether there is surely a model."""
        for clause in self.inputs:
            self._postpone(clause)
        for round_ in count(1):
            if not self.waiting:
                break
            try:
                self._process(self._next(by_age=round_ % AGE_TURN == 0))
            except TooLarge:
                self.complete = False
            yield
        return self.complete

    def _postpone(self, clause: Clause) -> None:
        if not clause.literals:
            raise Refuted(clause)
        signs, atoms = zip(*clause.literals, strict=True)
        key = variant_key([signs, *atoms])
        if key not in self.keys:
            self.keys.add(key)
            self.waiting[age := next(self.ages)] = clause, key
            self.oldest.append(age)
            heappush(self.lightest, (self._weight(clause, key), age))

    def _weight(self, clause: Clause, key: tuple[Term, ...]) -> int:
        variables = key.count(Var)  # each takes two places in the key
        weight = 2 * (len(key) - 2 * variables) + self.strategy.variable_weight * variables
        if not self.strategy.goal_first:
            return weight
        if not clause.from_goal:
            return weight * GOAL_BIAS
        # The conjecture's own terms are large, but will not grow.
        return weight if variables else 2 * len(clause.literals) + weight // GOAL_BIAS

    def _next(self, by_age: bool) -> Clause:
        while True:
            age = self.oldest.popleft() if by_age else heappop(self.lightest)[1]
            if age in self.waiting:
                clause, key = self.waiting.pop(age)
                self.keys.remove(key)
                return clause

    def _process(self, given: Clause) -> None:
        if (simple := self.simplifier.simplified(given)) is None:
            return
        clause, pattern = simple
        if not clause.literals:
            raise Refuted(clause)
        affected = self.simplifier.affected(clause, pattern)
        eligible = self._eligible(clause.literals)
        places = self.simplifier.add(clause, pattern) + self.calculus.add(clause, eligible)
        self.active[clause] = places
        for old, new in affected.items():
            self._retire(old, new)
        found = []
        for literals, rule, parents in self.calculus.conclusions(clause, eligible):
            self.poll()
            try:
                if (tidy := tidied(literals)) is not None:
                    found.append(Clause(tidy, rule, parents))
            except TooLarge:
                self.complete = False
        for each in found:
            self.poll()
            solved = _solved(each) if self.has_equality else each
            if solved and (new := self.simplifier.by_units(solved)):
                self._postpone(new)

    def _retire(self, old: Clause, new: Clause | None) -> None:
        for place in self.active.pop(old):
            place.pop(old, None)
        if new is not None:
            self._postpone(new)

    def _eligible(self, literals: list[Literal]) -> list[int]:
        if len(literals) == 1:
            return [0]
        negative = [place for place, (positive, _) in enumerate(literals) if not positive]
        if not (negative and self.strategy.eager):
            maximal = self.ordering.maximal(literals)
            if not (negative := [place for place in negative if place in maximal]):
                return maximal
        return [max(negative, key=lambda place: _specificity(literals[place][1]))]


def _specificity(atom: Term) -> tuple[int, int]:
    """A literal with many symbols has few partners."""
    inner = subterms(atom)
    return sum(type(term) is not Var for term in inner), len(inner)


def _solved(clause: Clause) -> Clause | None:
    """The clause with each `X != t` applied as a substitution; None if that is a tautology."""
    for place, (positive, atom) in enumerate(clause.literals):
        if positive or not is_equation(atom):
            continue
        for var, value in atom[1:], atom[:0:-1]:
            if type(var) is Var and var not in (variables := term_variables(value)):
                scope = {**dict(zip(variables, variables, strict=True)), var: value}
                rest = tidied(
                    [(s, copy_term(a, scope)) for s, a in without(clause.literals, place)]
                )
                if rest is None:
                    return None
                return _solved(Clause(rest, "equality_resolution", (clause,)))
    return clause
