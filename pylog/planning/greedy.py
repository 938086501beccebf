"""The default planner: lazy greedy search with the FF heuristic, preferred operators and novelty.

A state is novel if it holds a fact that no earlier state with the same estimates held. Queues that
put novel states first lead the search off plateaus, where the estimates tell it nothing.

Most tasks fall to a short first attempt. The rest are worth an analysis of pairs of facts, which
may show that there is no plan, and otherwise orders the goals for a second, unbounded attempt.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pylog.planning.bits import Selector, selector, union
from pylog.planning.ff import explore, relaxed_plan
from pylog.planning.orderings import later_goals
from pylog.planning.pairs import Pairs
from pylog.planning.relaxation import Relaxation
from pylog.planning.strips import Operator, Strips
from pylog.search import Path, lazy_best_first
from pylog.search.lazy import Offer
from pylog.search.paths import Move

PATIENCE = 500  # evaluations without progress that end the first attempt


class _Stalled(Exception):
    pass


def greedy(task: Strips, tick: Callable[[], None]) -> list[Operator] | None:
    relaxed = Relaxation(task)
    try:
        path = _Attempt(relaxed, tick, lambda _: 0, PATIENCE).search()
    except _Stalled:
        pairs = Pairs(task, tick)
        if not any(map(pairs.allow, task.goals)):
            return None
        premature = selector(later_goals(relaxed, pairs, union(task.goals)))
        path = _Attempt(relaxed, tick, premature).search()
    return path and _shortened(task, [task.operators[number] for number in path.steps], tick)


class _Attempt:
    """`premature` maps the goals that are false to those that must wait for them."""

    def __init__(
        self,
        relaxed: Relaxation,
        tick: Callable[[], None],
        premature: Selector,
        patience: float = float("inf"),
    ) -> None:
        self.task, self.relaxed, self.tick, self.premature = relaxed.task, relaxed, tick, premature
        self.patience, self.stalled = patience, 0
        self.seen: dict[tuple[int, int], int] = {}
        self.least_distance = self.least_unmet = float("inf")

    def search(self) -> Path | None:
        task = self.task
        return lazy_best_first(task.initial, self.judge, task.is_goal, (True, True, False, False))

    def judge(self, state: int) -> tuple[bool, list[Offer]] | None:
        self.tick()
        task, relaxed = self.task, self.relaxed
        if (explored := explore(relaxed, state)) is None:
            return None
        layers, goal = explored
        distance, preferred = near, pressing = relaxed_plan(relaxed, layers, goal, state)
        false = goal & ~state
        premature = self.premature(false) & goal
        if premature and (ready := false & ~premature):
            near, pressing = relaxed_plan(relaxed, layers, ready, state)
        unmet = (false | premature).bit_count()
        seen = self.seen.get((unmet, near), 0)
        self.seen[unmet, near] = seen | state
        by_distance, by_novelty = (distance, unmet), (not state & ~seen, unmet, near)
        return self.is_progress(distance, unmet), [
            (by_distance, task.moves(state, preferred)),
            (by_novelty, task.moves(state, pressing)),
            (by_distance, self.all_moves(state)),
            (by_novelty, self.all_moves(state)),
        ]

    def is_progress(self, distance: int, unmet: int) -> bool:
        if distance < self.least_distance or unmet < self.least_unmet:
            self.least_distance = min(distance, self.least_distance)
            self.least_unmet = min(unmet, self.least_unmet)
            self.stalled = 0
            return True
        self.stalled += 1
        if self.stalled > self.patience:
            raise _Stalled
        return False

    def all_moves(self, state: int) -> Iterator[Move]:
        yield from self.task.successors(state)  # a generator, so that it costs nothing until used


def _shortened(task: Strips, plan: list[Operator], tick: Callable[[], None]) -> list[Operator]:
    """Drop each step that the goal can do without, along with the steps that depended on it."""
    state, done = task.initial, 0
    while done < len(plan):
        tick()
        end, rest = state, []
        for operator in plan[done + 1 :]:
            if end & operator.needs == operator.needs:
                end = task.apply(operator, end)
                rest.append(operator)
        if task.is_goal(end):
            plan[done:] = rest
        else:
            state = task.apply(plan[done], state)
            done += 1
    return plan
