"""Orders in which a decision diagram may test the choices.

A diagram is narrow if, wherever its order is cut, few atoms have rules on both sides. So the
rules are swept from the goals, taking next the one that leaves the fewest atoms half done.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from pylog.engine.datalog.components import components
from pylog.uncertainty.programs.ground import GroundProgram

OLDEST, NEWEST = 1, -1  # which of equally good rules to take


def candidate_orders(program: GroundProgram, roots: list[int]) -> Iterator[list[int]]:
    """Orders of the choices that the roots depend on. None is the best for every program."""
    rules = _rules(program, roots)
    broad = _choices(_sweep(rules, OLDEST))
    yield broad
    yield _causes_first(program, roots)
    yield broad[::-1]
    yield _choices(_sweep(rules, NEWEST))


def _causes_first(program: GroundProgram, roots: list[int]) -> list[int]:
    """As a proof meets them, which suits rules that spell out a table of probabilities."""
    atoms = [atom for component in components(roots, program.needs) for atom in component]
    outcomes = [program.outcomes[atom] for atom in atoms if atom in program.outcomes]
    return list(dict.fromkeys(choice for choice, _ in outcomes))


def _rules(program: GroundProgram, roots: list[int]) -> list[list[int]]:
    """What each rule mentions, from the goals down. An outcome stands as `~choice`."""

    def vertex(atom: int) -> int:
        return ~program.outcomes[atom][0] if atom in program.outcomes else atom

    return [
        list(dict.fromkeys([atom, *[vertex(abs(literal)) for literal in body]]))
        for component in reversed(components(roots, program.needs))
        for atom in component
        for body in program.bodies[atom]
    ]


def _choices(vertices: dict[int, None]) -> list[int]:
    return [~vertex for vertex in vertices if vertex < 0]


def _sweep(rules: list[list[int]], preference: int) -> dict[int, None]:
    """The vertices, in the order in which the sweep meets them."""
    waiting: dict[int, dict[int, None]] = defaultdict(dict)  # the rules left at each vertex
    for number, rule in enumerate(rules):
        for vertex in rule:
            waiting[vertex][number] = None
    met: dict[int, None] = {}
    taken: set[int] = set()
    clock = count()

    def growth(number: int) -> int:
        return sum((each not in met) - (len(waiting[each]) == 1) for each in rules[number])

    for start in range(len(rules)):
        frontier = [(0, 0, start)]
        while frontier:
            if (number := heappop(frontier)[2]) in taken:
                continue
            taken.add(number)
            for vertex in rules[number]:
                del waiting[vertex][number]
            changed = [each for each in rules[number] if each not in met or len(waiting[each]) == 1]
            met.update(dict.fromkeys(rules[number]))
            for other in [other for vertex in changed for other in waiting[vertex]]:
                heappush(frontier, (growth(other), preference * next(clock), other))
    return met
