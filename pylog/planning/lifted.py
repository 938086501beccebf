"""Forward search with no grounding, for Prolog actions that invent objects without end.

An action such as "add 1 to the count" has infinitely many instances. So grounding is given up if
objects are still appearing after a fair amount of work, and actions are matched state by state.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pylog.planning.model import conjuncts
from pylog.planning.semantics import Semantics, State
from pylog.planning.validation import applications
from pylog.search import Path, a_star
from pylog.search.paths import Move


def search(world: Semantics, planner: str, tick: Callable[[], None]) -> Path | None:
    """Each step is a name and a cost. Only "greedy" is guided, by the number of false goals."""
    task = world.task
    patterns = dict.fromkeys((a.head[0], *[None] * (len(a.head) - 1)) for a in task.actions)
    counted = conjuncts(task.goal) if planner == "greedy" else []

    def successors(state: State) -> Iterator[Move]:
        tick()
        for pattern in patterns:
            for name, after, cost in applications(world, pattern, state):
                yield (name, cost), after, cost if planner == "astar" else 1

    def false_goals(state: State) -> int:
        return sum(not world.holds(goal, state, {}) for goal in counted)

    return a_star(world.initial, successors, lambda s: world.holds(task.goal, s, {}), false_goals)
