"""Planning backward from the goal, as STRIPS did.

A node is a set of facts still to be made true. It regresses through an operator that adds one of
them and deletes none: what the operator adds leaves the set, and what it needs joins. The search
ends at a set that holds initially. Sets with an impossible pair are dropped, and A* is guided by
h-max from the initial state, so the plan is a cheapest one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pylog.planning.bits import members, selector, transposed, union
from pylog.planning.model import Cost
from pylog.planning.pairs import Pairs
from pylog.planning.relaxation import Relaxation
from pylog.planning.strips import Operator, Strips
from pylog.search import a_star
from pylog.search.paths import Move

_START = -1  # the node before the choice of a goal


def regression(task: Strips, tick: Callable[[], None]) -> list[Operator] | None:
    pairs, relaxed = Pairs(task, tick), Relaxation(task)
    dearest_first = relaxed.waves(task.initial, relaxed.rules_by_cost(), whole=True)[::-1]
    adds = [o.add | union(each.add for each in o.conditional) for o in task.operators]
    adding = selector(transposed(adds, len(task.facts)))

    def predecessors(goals: int) -> Iterator[Move]:
        if goals == _START:
            yield from ((None, goal, 0) for goal in task.goals if pairs.allow(goal))
            return
        tick()
        for number in members(adding(goals)):
            operator = task.operators[number]
            for before in _regressed(task, operator, goals, pairs):
                yield operator, before, operator.cost

    def estimate(goals: int) -> Cost:
        return 0 if goals == _START else next((v for v, facts in dearest_first if facts & goals), 0)

    path = a_star(_START, predecessors, lambda goals: not goals & ~task.initial, estimate)
    return path and path.steps[:0:-1]


def _regressed(task: Strips, operator: Operator, goals: int, pairs: Pairs) -> Iterator[int]:
    """Each effect that bears on the goals either fires, or has one of its needs false."""
    ways = [(operator.needs, operator.add, operator.delete)]
    for each in operator.conditional:
        if (each.add | each.delete) & goals:
            blockers = [1 << fact for fact in members(task.opposites(each.needs))]
            choices = [(each.needs, each.add, each.delete), *[(bit, 0, 0) for bit in blockers]]
            ways = [
                (needs | more, add | also, delete | too)
                for needs, add, delete in ways
                for more, also, too in choices
                if pairs.allow(needs | more)
            ]
    for needs, add, delete in ways:
        left = goals & ~task.prevailing(add)
        if left != goals and not left & delete and pairs.allow(left | needs):
            yield left | needs
