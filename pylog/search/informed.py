"""Searches that expand the most promising state first, and never one that is a `DEAD_END`."""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from pylog.search.paths import (
    DEAD_END,
    GoalTest,
    Heuristic,
    Parents,
    Path,
    State,
    Step,
    Successors,
    path_to,
)


def best_first(
    start: State, successors: Successors, is_goal: GoalTest, heuristic: Heuristic
) -> Path | None:
    """Greedy search: the state with the lowest estimate goes first."""
    parents: Parents = {start: None}
    serials = count(1)
    frontier = [(0.0, 0, start)]
    while frontier:
        state = heappop(frontier)[2]
        if is_goal(state):
            return path_to(state, parents)
        for step, child, cost in successors(state):
            if child not in parents:
                parents[child] = state, step, cost
                if (estimate := heuristic(child)) != DEAD_END:
                    heappush(frontier, (estimate, next(serials), child))
    return None


def a_star(
    start: State,
    successors: Successors,
    is_goal: GoalTest,
    heuristic: Heuristic,
    bound: Callable[[State, Step, State], float] | None = None,
) -> Path | None:
    """A cheapest path, if the heuristic never overestimates. It need not be consistent.

    A state is estimated only when it comes to the front. Until then it waits at its parent's
    total, or at `bound(parent, step, state)`, a quick underestimate, if that says more.
    """
    parents: Parents = {start: None}
    spent: dict[State, float] = {start: 0}
    estimates: dict[State, float] = {}
    serials = count(1)
    frontier: list[tuple[float, float, int, State]] = [(0, 0, 0, start)]
    while frontier:
        total, negated, _, state = heappop(frontier)  # of equal totals, the furthest along
        if (so_far := -negated) > spent[state]:
            continue
        if state not in estimates:
            estimates[state] = heuristic(state)
        if (estimated := so_far + estimates[state]) > total:
            if estimated != DEAD_END:
                heappush(frontier, (estimated, negated, next(serials), state))
            continue
        if is_goal(state):
            return path_to(state, parents)
        for step, child, cost in successors(state):
            if (further := so_far + cost) < spent.get(child, DEAD_END):
                spent[child], parents[child] = further, (state, step, cost)
                least = bound(state, step, child) if bound else 0
                heappush(frontier, (max(total, further + least), -further, next(serials), child))
    return None
