"""Greedy search with deferred evaluation, over several queues that take turns.

A move waits under its parent's rank, and its state is made and judged only when it comes to the
front. So an expansion costs one evaluation, however many successors there are. Queues of
preferred moves get extra turns whenever a state is nearer the goal than any before it.
The search is complete if some queue is offered every move.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Any

from pylog.search.paths import GoalTest, Move, Parents, Path, State, path_to

Offer = tuple[Any, Iterator[Move]]  # a rank, and the moves that wait under it
# For a state: whether it is progress, and an offer to each queue.
Judge = Callable[[State], tuple[bool, Sequence[Offer]] | None]


class _Queue:
    def __init__(self, boost: int) -> None:
        self.boost = boost
        self.turns = 0
        self.heap: list[tuple[Any, int, State, Iterator[Move]]] = []

    def take(self, parents: Parents) -> tuple[State, Move] | None:
        """The best move to a new state, and where it starts."""
        self.turns += 1
        while self.heap:
            _, _, state, moves = self.heap[0]
            for move in moves:
                if move[1] not in parents:
                    return state, move
            heappop(self.heap)
        return None


def lazy_best_first(
    start: State, judge: Judge, is_goal: GoalTest, boosts: Sequence[int]
) -> Path | None:
    """`boosts` has the extra turns of each queue. `judge` gives None for a dead end."""
    queues = [_Queue(each) for each in boosts]
    parents: Parents = {start: None}
    state = start
    while not is_goal(state):
        if verdict := judge(state):
            progress, offers = verdict
            for queue, (rank, moves) in zip(queues, offers, strict=True):
                heappush(queue.heap, (rank, len(parents), state, moves))
                if progress:
                    queue.turns -= queue.boost
        for queue in sorted(queues, key=lambda queue: queue.turns):
            if queue.heap and (taken := queue.take(parents)):
                break
        else:
            return None
        parent, (step, state, cost) = taken
        parents[state] = parent, step, cost
    return path_to(state, parents)
