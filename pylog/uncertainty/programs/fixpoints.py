"""The least model of a ground program, in any distributive lattice of truth values.

Atoms that depend on each other are solved together, and none supports itself. If no rule needs two
of them, they are linear equations, and are eliminated one by one. Otherwise they start false and
rise until none changes.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from typing import Generic, Protocol, TypeVar

from pylog.engine.datalog.components import components
from pylog.uncertainty.bridge import text_of
from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.programs.ground import GroundProgram

Value = TypeVar("Value")
Users = dict[int, dict[int, None]]  # for each atom of a component, those whose rules need it
_CONSTANT = 0  # in an equation, in place of an atom


class Algebra(Protocol[Value]):
    """Truth values. All but `negation` are monotone, and `any([])` is the least value."""

    def outcome(self, choice: int, index: int) -> Value: ...
    def all(self, values: list[Value]) -> Value: ...
    def any(self, values: list[Value]) -> Value: ...
    def negation(self, value: Value) -> Value: ...
    def hedged(self, value: Value, power: float) -> Value: ...


def least_model(
    program: GroundProgram, roots: list[int], algebra: Algebra[Value], poll: Callable[[], None]
) -> dict[int, Value]:
    """The values of the roots, and of some atoms that they depend on."""
    parts = components(roots, program.needs)
    wanted = set(roots)  # by what lies outside an atom's own component
    for part in parts:
        wanted |= {needed for atom in part for needed in program.needs(atom)}.difference(part)
    model = _Model(program, algebra, poll)
    for part in parts:
        model.solve(part, wanted)
    return model.values


class _Model(Generic[Value]):
    def __init__(
        self, program: GroundProgram, algebra: Algebra[Value], poll: Callable[[], None]
    ) -> None:
        self.program, self.algebra, self.poll = program, algebra, poll
        self.values: dict[int, Value] = {}

    def solve(self, component: list[int], wanted: set[int]) -> None:
        program, users = self.program, self._users(component)
        if not users[component[0]]:
            self.poll()
            self.values[component[0]] = self._value(component[0])
        elif program.hedges.keys().isdisjoint(component) and all(
            len(users.keys() & body) < 2 for atom in component for body in program.bodies[atom]
        ):
            self._eliminate(users, wanted)
        else:
            self._iterate(users)

    def _users(self, component: list[int]) -> Users:
        users: Users = {atom: {} for atom in reversed(component)}
        for atom in component:
            for literal in [each for body in self.program.bodies[atom] for each in body]:
                if literal in users:
                    users[literal][atom] = None
                elif -literal in users:
                    goal = text_of(self.program.names[-literal])
                    raise ModelError("negative_cycle", f"{goal} depends on its own negation")
        return users

    def _conjunction(self, literals: Iterable[int]) -> Value:
        values, negation = self.values, self.algebra.negation
        return self.algebra.all([values[n] if n > 0 else negation(values[-n]) for n in literals])

    def _value(self, atom: int) -> Value:
        program, algebra = self.program, self.algebra
        if atom in program.outcomes:
            return algebra.outcome(*program.outcomes[atom])
        value = algebra.any([self._conjunction(body) for body in program.bodies[atom]])
        return algebra.hedged(value, program.hedges[atom]) if atom in program.hedges else value

    def _iterate(self, users: Users) -> None:
        self.values.update(dict.fromkeys(users, self.algebra.any([])))
        queue, queued = deque(users), set(users)
        while queue:
            self.poll()
            queued.remove(atom := queue.popleft())
            if (value := self._value(atom)) != self.values[atom]:
                self.values[atom] = value
                queue += [user for user in users[atom] if user not in queued]
                queued.update(users[atom])

    def _eliminate(self, users: Users, wanted: set[int]) -> None:
        """Wanted atoms go last, so that no other needs a value. Else the cheapest goes first."""
        equations = {atom: self._equation(atom, users) for atom in users}
        for atom in users:
            users[atom].pop(atom, None)

        def cost(atom: int) -> tuple[bool, int, int]:
            return atom in wanted, len(users[atom]) * len(equations[atom]), atom

        queue, gone = sorted(map(cost, users)), []
        while users:
            atom = (entry := heappop(queue))[2]
            if atom in users and entry == cost(atom):
                gone.append(atom)
                for changed in self._substitute(atom, equations, users):
                    heappush(queue, cost(changed))
        for atom in filter(wanted.__contains__, reversed(gone)):
            self.values[atom] = self.algebra.any([
                self.algebra.all([factor, self.values[other]]) if other else factor
                for other, factor in equations[atom].items()
            ])  # fmt: skip

    def _equation(self, atom: int, unknowns: Users) -> dict[int, Value]:
        """For each other unknown, the condition under which it makes this atom hold."""
        terms: dict[int, list[Value]] = {}
        for body in self.program.bodies[atom]:
            if atom not in body:
                [other] = unknowns.keys() & body or [_CONSTANT]
                terms.setdefault(other, []).append(self._conjunction(n for n in body if n != other))
        return {other: self.algebra.any(factors) for other, factors in terms.items()}

    def _substitute(
        self, atom: int, equations: dict[int, dict[int, Value]], users: Users
    ) -> list[int]:
        """Put an atom's equation into the others, and return the atoms that this affects."""
        algebra, needed = self.algebra, [other for other in equations[atom] if other]
        for user in users[atom]:
            self.poll()
            equation = equations[user]
            link = equation.pop(atom)
            for other, factor in equations[atom].items():
                if other != user:
                    known = [equation[other]] if other in equation else []
                    equation[other] = algebra.any([*known, algebra.all([link, factor])])
                    users.get(other, {})[user] = None
        for other in needed:
            del users[other][atom]
        return [*users.pop(atom), *needed]
