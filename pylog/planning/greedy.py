"""The default planner: lazy greedy search with the FF heuristic, preferred operators and novelty.

A state is novel if it holds a fact that no earlier state with the same estimates held. Queues that
put novel states first lead the search off plateaus, where the estimates tell it nothing.

Most tasks fall to a short first attempt. The rest are worth an analysis of pairs of facts, which
may show that there is no plan, and otherwise orders the goals. Some tasks reward trust in the
preferred operators and others punish it, so later attempts alternate, with growing patience.
With hundreds of goals, a relaxed plan for each state is dear, so counting goals is tried first.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count

from pylog.planning.bits import members
from pylog.planning.ff import explore, relaxed_plan
from pylog.planning.orderings import GoalOrder
from pylog.planning.pairs import Pairs
from pylog.planning.relaxation import Relaxation
from pylog.planning.strips import Operator, Strips
from pylog.search import Path, lazy_best_first
from pylog.search.lazy import Offer
from pylog.search.paths import Move

PATIENCE = 500  # evaluations without progress that end the first attempt
GROWTH = 3  # of that patience, from one round of attempts to the next
MANY_GOALS = 200
COUNTING_PATIENCE = 20 * PATIENCE  # its evaluations are that much cheaper
BOOST = 1000  # extra turns for preferred operators, after progress


class _Stalled(Exception):
    pass


def greedy(task: Strips, tick: Callable[[], None]) -> list[Operator] | None:
    for attempt in _attempts(Relaxation(task), tick):
        with suppress(_Stalled):
            path = attempt.search()
            return path and _shortened(task, [task.operators[n] for n in path.steps], tick)
    return None


def _attempts(relaxed: Relaxation, tick: Callable[[], None]) -> Iterator[_Attempt]:
    goals = relaxed.task.goals
    if len(goals) == 1 and (goals[0] & ~relaxed.task.initial).bit_count() >= MANY_GOALS:
        yield _GoalCounting(relaxed, tick, None, COUNTING_PATIENCE, 0)
    yield _Attempt(relaxed, tick, None, PATIENCE, BOOST)
    pairs = Pairs(relaxed.task, tick)
    if any(map(pairs.allow, goals)):
        order = GoalOrder(relaxed, pairs)
        for power in count(1):
            for boost in (0, BOOST):
                yield _Attempt(relaxed, tick, order, PATIENCE * GROWTH**power, boost)


class _Attempt:
    def __init__(
        self,
        relaxed: Relaxation,
        tick: Callable[[], None],
        order: GoalOrder | None,
        patience: int,
        boost: int,
    ) -> None:
        self.task, self.relaxed, self.tick, self.order = relaxed.task, relaxed, tick, order
        self.patience, self.boost, self.stalled = patience, boost, 0
        self.victims = cache(lambda number: relaxed.needing(self.task.operators[number].delete))
        self.seen: dict[tuple[int, int], int] = {}
        self.least_distance = self.least_unmet = float("inf")

    def search(self) -> Path | None:
        boosts = self.boost, self.boost, 0, 0
        return lazy_best_first(self.task.initial, self.judge, self.task.is_goal, boosts)

    def judge(self, state: int) -> tuple[bool, list[Offer]] | None:
        self.tick()
        relaxed = self.relaxed
        if (explored := explore(relaxed, state)) is None:
            return None
        layers, goal = explored
        distance, preferred, wanted = relaxed_plan(relaxed, layers, goal, state)
        near, pressing = distance, preferred  # for the goals that it is not too early for
        false = goal & ~state
        premature = self.order.premature(goal, state, wanted) if self.order else 0
        if premature and (ready := false & ~premature):
            near, pressing, _ = relaxed_plan(relaxed, layers, ready, state)
        unmet = (false | premature).bit_count()
        seen = self.seen.get((unmet, near), 0)
        self.seen[unmet, near] = seen | state
        by_distance, by_novelty = (distance, unmet), (not state & ~seen, unmet, near)
        return self.is_progress(distance, unmet), [
            (by_distance, self.gentlest_first(state, preferred)),
            (by_novelty, self.gentlest_first(state, pressing)),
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

    def gentlest_first(self, state: int, operators: int) -> Iterator[Move]:
        """An operator that would disable the others goes after them."""
        task = self.task
        for number in sorted(
            members(operators), key=lambda each: (self.victims(each) & operators).bit_count()
        ):
            yield from task.moves(state, 1 << number)

    def all_moves(self, state: int) -> Iterator[Move]:
        yield from self.task.successors(state)  # a generator, so that it costs nothing until used


class _GoalCounting(_Attempt):
    def search(self) -> Path | None:
        return lazy_best_first(self.task.initial, self.judge, self.task.is_goal, [0])

    def judge(self, state: int) -> tuple[bool, list[Offer]]:
        self.tick()
        unmet = (self.task.goals[0] & ~state).bit_count()
        seen = self.seen.get((unmet, 0), 0)
        self.seen[unmet, 0] = seen | state
        rank = not state & ~seen, unmet
        return self.is_progress(0, unmet), [(rank, self.all_moves(state))]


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
