"""What the searches share: the shapes of their arguments, and the path that they return."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

State = Any
Step = Any
Move = tuple[Step, State, float]
Successors = Callable[[State], Iterable[Move]]
GoalTest = Callable[[State], object]
Heuristic = Callable[[State], float]
Parents = dict[State, tuple[State, Step, float] | None]  # how each state was reached

DEAD_END = float("inf")  # the estimate of a state from which no goal can be reached


class Path(NamedTuple):
    """`steps[i]` leads from `states[i]` to `states[i + 1]`."""

    states: list[State]
    steps: list[Step]
    cost: float


def path_of(start: State, moves: list[Move]) -> Path:
    states = [start, *[state for _, state, _ in moves]]
    return Path(states, [step for step, _, _ in moves], sum(cost for _, _, cost in moves))


def path_to(state: State, parents: Parents) -> Path:
    moves = []
    while (link := parents[state]) is not None:
        parent, step, cost = link
        moves.append((step, state, cost))
        state = parent
    return path_of(state, moves[::-1])
