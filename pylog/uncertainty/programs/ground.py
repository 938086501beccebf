"""A ground program: the part of a program that some goals depend on, without variables.

Atoms are numbered from 1, and a negative literal is a negative number. An atom is either an
outcome of one choice, or holds if one of its bodies does. Choices are independent.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator

from pylog.terms import Term
from pylog.uncertainty.errors import NOWHERE, ModelError, Place

Body = tuple[int, ...]
SLACK = 1e-6  # by which rounding may take a sum of probabilities past 1


class GroundProgram:
    def __init__(self) -> None:
        self.bodies: list[dict[Body, None]] = [{}]  # of each atom, in the order found
        self.choices: list[list[float]] = []  # the probabilities of each one's outcomes
        self.outcomes: dict[int, tuple[int, int]] = {}  # an atom's choice, and its place in that
        self.hedges: dict[int, float] = {}  # the power to which an atom's degree is raised
        self.certain: set[int] = set()  # atoms that are known to hold in every world
        self.names: dict[int, Term] = {}  # the goal of each negated atom, for messages
        self._atoms: dict[Hashable, int] = {}
        self._choice_numbers: dict[Hashable, int] = {}

    def atom(self, key: Hashable) -> int:
        number = self._atoms.setdefault(key, len(self.bodies))
        if number == len(self.bodies):
            self.bodies.append({})
        return number

    def add_rule(self, head: int, literals: Iterable[int]) -> None:
        if head not in self.certain:
            body = tuple([each for each in literals if each not in self.certain])
            if not body:
                self.certain.add(head)
                self.bodies[head].clear()
            self.bodies[head][body] = None

    def choice(self, key: Hashable, probabilities: list[float]) -> int:
        number = self._choice_numbers.setdefault(key, len(self.choices))
        if number == len(self.choices):
            self.choices.append(probabilities)
        elif self.choices[number] != probabilities:
            raise ModelError("malformed", "one choice is made with two lists of probabilities")
        return number

    def outcome(self, choice: int, index: int) -> int:
        self.outcomes[atom := self.atom((choice, index))] = choice, index
        return atom

    def needs(self, atom: int) -> Iterator[int]:
        return (abs(literal) for body in self.bodies[atom] for literal in body)


def check_probabilities(probabilities: list[float], place: Place = NOWHERE) -> None:
    for each in probabilities:
        if not 0 <= each <= 1 + SLACK:
            raise ModelError("probability", f"a probability is from 0 to 1, unlike {each:g}", place)
    if (total := sum(probabilities)) > 1 + SLACK:
        raise ModelError("sum", f"the alternatives sum to {total:.7g}, which is above 1", place)
