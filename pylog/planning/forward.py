"""Forward searches that prove their plans best."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import count

from pylog.planning.lmcut import LandmarkCut
from pylog.planning.model import Cost
from pylog.planning.relaxation import Relaxation
from pylog.planning.strips import Operator, Strips
from pylog.search import a_star, breadth_first
from pylog.search.paths import DEAD_END, Move, Path

MANY_COSTS = 8  # different ones; an estimate takes a wave for each sum, and a round for each cost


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
    cuts = LandmarkCut(relaxed, tick) if task.is_plain and len(task.goals) == 1 else None

    def estimate(state: int) -> Cost:
        tick()
        return cuts(state) if cuts else relaxed.h_max(state, costs)

    bound = cuts.bound if cuts else None
    path = _nearby(task, tick) if len(costs) > MANY_COSTS else None
    path = path or a_star(task.initial, task.successors, task.is_goal, estimate, bound)
    return path and [task.operators[number] for number in path.steps]


def _nearby(task: Strips, tick: Callable[[], None]) -> Path | None:
    """Dijkstra's search, of as many states as there are operators. That is all of a road map."""
    visits = count()

    def blind(state: int) -> Cost:
        tick()
        return 0 if next(visits) <= len(task.operators) else DEAD_END

    return a_star(task.initial, task.successors, task.is_goal, blind)
