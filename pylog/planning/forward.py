"""Forward searches that prove their plans best."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pylog.planning.lmcut import LandmarkCut
from pylog.planning.model import Cost
from pylog.planning.relaxation import Relaxation
from pylog.planning.strips import Operator, Strips
from pylog.search import a_star, breadth_first
from pylog.search.paths import Move


def shortest(task: Strips, tick: Callable[[], None]) -> list[Operator] | None:
    """Breadth-first progression, to a plan with the fewest steps."""

    def successors(state: int) -> Iterator[Move]:
        tick()
        return task.successors(state)

    path = breadth_first(task.initial, successors, task.is_goal)
    return path and [task.operators[number] for number in path.steps]


def cheapest(task: Strips, tick: Callable[[], None]) -> list[Operator] | None:
    """A* with LM-cut, or with h-max where that does not apply."""
    relaxed = Relaxation(task)
    costs = relaxed.rules_by_cost()
    cuts = LandmarkCut(relaxed) if task.is_plain and len(task.goals) == 1 else None

    def estimate(state: int) -> Cost:
        tick()
        return cuts(state) if cuts else relaxed.h_max(state, costs)

    bound = cuts.bound if cuts else None
    path = a_star(task.initial, task.successors, task.is_goal, estimate, bound)
    return path and [task.operators[number] for number in path.steps]
