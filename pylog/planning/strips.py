"""The ground task that the planners search. States and conditions are bit sets of facts.

Every condition is positive: an atom that is needed false has a second fact, its opposite, and
exactly one of the two holds in a state. The first `paired` facts have their opposites `paired`
places higher.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from pylog.planning.bits import Selector, members, selector, transposed
from pylog.planning.model import Atom, Cost, Notation


class Outcome:
    """If the facts in `needs` hold, `delete` and `add` take effect."""

    __slots__ = ("add", "delete", "needs")

    def __init__(self, needs: int, add: int, delete: int) -> None:
        self.needs, self.add, self.delete = needs, add, delete


class Operator(Outcome):
    __slots__ = ("conditional", "cost", "name")
    name: Atom
    cost: Cost
    conditional: list[Outcome]


class Strips:
    def __init__(self, facts: list[tuple[Atom, bool]], paired: int, notation: Notation) -> None:
        self.facts, self.paired, self.notation = facts, paired, notation
        self.everything = (1 << len(facts)) - 1
        self.positives = (1 << paired) - 1  # the facts that have an opposite above them
        self.negatives = self.positives << paired
        self.operators: list[Operator] = []
        self.strata: list[list[Outcome]] = []  # axioms, which only add
        self.derived = 0
        self.initial = 0
        self.goals: list[int] = []  # any one will do

    def fact_text(self, fact: int) -> str:
        atom, positive = self.facts[fact]
        text = self.notation.atom(atom)
        return text if positive else self.notation.negation(text)

    def opposites(self, facts: int) -> int:
        return (facts & self.positives) << self.paired | (facts & self.negatives) >> self.paired

    def is_goal(self, state: int) -> bool:
        return any(state & goal == goal for goal in self.goals)

    @cached_property
    def is_plain(self) -> bool:
        """Whether it has neither axioms nor conditional effects."""
        return not (self.strata or any(operator.conditional for operator in self.operators))

    @cached_property
    def consumers(self) -> list[int]:
        """For each fact, the operators that need it."""
        return transposed([operator.needs for operator in self.operators], len(self.facts))

    @cached_property
    def _needing(self) -> Selector:
        return selector(self.consumers)

    def applicable(self, state: int) -> int:
        return ((1 << len(self.operators)) - 1) ^ self._needing(self.everything ^ state)

    def moves(self, state: int, operators: int) -> Iterator[tuple[int, int, Cost]]:
        for number in members(operators):
            operator = self.operators[number]
            yield number, self.apply(operator, state), operator.cost

    def successors(self, state: int) -> Iterator[tuple[int, int, Cost]]:
        return self.moves(state, self.applicable(state))

    def apply(self, operator: Operator, state: int) -> int:
        add, delete = operator.add, operator.delete
        if operator.conditional:
            for outcome in operator.conditional:
                if state & outcome.needs == outcome.needs:
                    add, delete = add | outcome.add, delete | outcome.delete
            add = self.prevailing(add)
        state = state & ~delete | add
        return self.closed(state) if self.strata else state

    def prevailing(self, add: int) -> int:
        """An atom that is both added and deleted ends up true."""
        return add & ~((add & self.positives) << self.paired)

    def closed(self, state: int) -> int:
        """The state with its derived facts worked out afresh."""
        state = state & ~self.derived | self.opposites(self.derived)
        for needing, adding, axioms in self._derivers:
            while new := adding(axioms ^ needing(self.everything ^ state)) & ~state:
                state = (state | new) & ~self.opposites(new)
        return state

    @cached_property
    def _derivers(self) -> list[tuple[Selector, Selector, int]]:
        return [
            (
                selector(transposed([axiom.needs for axiom in stratum], len(self.facts))),
                selector([axiom.add for axiom in stratum]),
                (1 << len(stratum)) - 1,
            )
            for stratum in self.strata
        ]
