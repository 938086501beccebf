"""A ground program: the part of a program that some goals depend on, without variables.

Atoms are numbered from 1, and a negative literal is a negative number. An atom is either an
outcome of one choice, or holds if one of its bodies does. Choices are independent.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Protocol, TypeVar

from pylog.engine.datalog.components import components
from pylog.uncertainty.errors import NOWHERE, ModelError, Place

Body = tuple[int, ...]
Value = TypeVar("Value")
SLACK = 1e-6  # by which rounding may take a sum of probabilities past 1


class GroundProgram:
    def __init__(self) -> None:
        self.bodies: list[dict[Body, None]] = [{}]  # of each atom, in the order found
        self.choices: list[list[float]] = []  # the probabilities of each one's outcomes
        self.outcomes: dict[int, tuple[int, int]] = {}  # an atom's choice, and its place in that
        self.hedges: dict[int, float] = {}  # the power to which an atom's degree is raised
        self.certain: set[int] = set()  # atoms that are known to hold in every world
        self._atoms: dict[Hashable, int] = {}
        self._choice_numbers: dict[Hashable, int] = {}

    def atom(self, key: Hashable) -> int:
        number = self._atoms.setdefault(key, len(self.bodies))
        if number == len(self.bodies):
            self.bodies.append({})
        return number

    def add_rule(self, head: int, literals: Iterable[int]) -> None:
        if head not in self.certain:
            body = self.uncertain_part(literals)
            if not body:
                self.certain.add(head)
                self.bodies[head].clear()
            self.bodies[head][body] = None

    def uncertain_part(self, literals: Iterable[int]) -> Body:
        return tuple([each for each in literals if each not in self.certain])

    def outcome(self, key: Hashable, probabilities: list[float], index: int) -> int:
        """The atom for one outcome of the choice that has this key and these probabilities."""
        choice = self._choice_numbers.setdefault(key, len(self.choices))
        if choice == len(self.choices):
            self.choices.append(probabilities)
        elif self.choices[choice] != probabilities:
            raise ModelError("malformed", "one choice is made with two lists of probabilities")
        atom = self.atom((choice, index, None))
        self.outcomes[atom] = choice, index
        return atom

    def needs(self, atom: int) -> Iterator[int]:
        return (abs(literal) for body in self.bodies[atom] for literal in body)


def check_probabilities(probabilities: list[float], place: Place = NOWHERE) -> None:
    for each in probabilities:
        if not 0 <= each <= 1 + SLACK:
            raise ModelError("probability", f"a probability is from 0 to 1, unlike {each:g}", place)
    if (total := sum(probabilities)) > 1 + SLACK:
        raise ModelError("sum", f"the alternatives sum to {total:.7g}, which is above 1", place)


class Algebra(Protocol[Value]):
    """Truth values. All but `negation` are monotone, and `any([])` is the least value."""

    def outcome(self, choice: int, index: int) -> Value: ...
    def all(self, values: list[Value]) -> Value: ...
    def any(self, values: list[Value]) -> Value: ...
    def negation(self, value: Value) -> Value: ...
    def hedged(self, value: Value, power: float) -> Value: ...


def least_model(
    program: GroundProgram, roots: Iterable[int], algebra: Algebra[Value], poll: Callable[[], None]
) -> dict[int, Value]:
    """The value of every atom that the roots depend on.

    Atoms that depend on each other start false and rise together until none changes, so no
    atom supports itself.
    """
    values: dict[int, Value] = {}

    def value_of(atom: int) -> Value:
        if atom in program.outcomes:
            return algebra.outcome(*program.outcomes[atom])
        value = algebra.any([
            algebra.all([values[n] if n > 0 else algebra.negation(values[-n]) for n in body])
            for body in program.bodies[atom]
        ])  # fmt: skip
        return algebra.hedged(value, program.hedges[atom]) if atom in program.hedges else value

    for component in components(roots, program.needs):
        users = _users_within(program, component)
        values.update(dict.fromkeys(component, algebra.any([])))
        queue, queued = deque(reversed(component)), set(component)
        while queue:
            poll()
            queued.remove(atom := queue.popleft())
            if (value := value_of(atom)) != values[atom]:
                values[atom] = value
                queue += [user for user in users[atom] if user not in queued]
                queued.update(users[atom])
    return values


def _users_within(program: GroundProgram, component: list[int]) -> dict[int, dict[int, None]]:
    users: dict[int, dict[int, None]] = {atom: {} for atom in component}
    for atom in component:
        for body in program.bodies[atom]:
            for literal in body:
                if literal in users:
                    users[literal][atom] = None
                elif -literal in users:
                    raise ModelError("negative_cycle", "a goal depends on its own negation")
    return users
