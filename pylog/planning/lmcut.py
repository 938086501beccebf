"""The LM-cut heuristic (Helmert and Domshlak), computed incrementally (Pommerening and Helmert).

A landmark is a set of operators, one of which every plan uses. Each round finds one, counts its
cheapest cost, and takes that much off all its members, until the goal is free. The sum never
overestimates. A successor inherits each landmark that its operator is not in, so most states need
one or two rounds, and have a good bound before any.
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.planning.model import Cost
from pylog.planning.relaxation import Relaxation, Waves, reached
from pylog.search.paths import DEAD_END

Landmark = tuple[int, Cost]


class LandmarkCut:
    """For a task with one goal, and neither axioms nor conditional effects."""

    def __init__(self, relaxed: Relaxation, tick: Callable[[], None]) -> None:
        self.relaxed, self.tick = relaxed, tick
        self.costs = relaxed.rules_by_cost()
        self.landmarks: dict[int, list[Landmark]] = {}  # of the states that have been estimated
        self.origins: dict[int, tuple[int, int]] = {}  # a parent and an operator, for the others
        self.estimates: dict[int, Cost] = {}

    def bound(self, parent: int, operator: int, state: int) -> Cost:
        if state in self.estimates:
            return self.estimates[state]
        self.origins[state] = parent, operator
        bit = 1 << operator
        return sum([cost for members, cost in self.landmarks[parent] if not members & bit])

    def __call__(self, state: int) -> Cost:
        landmarks = []
        if origin := self.origins.pop(state, None):
            bit = 1 << origin[1]
            landmarks = [each for each in self.landmarks[origin[0]] if not each[0] & bit]
        costs = _discounted(self.costs, landmarks)
        while True:
            waves = self.relaxed.waves(state, costs, whole=True)
            if self.relaxed.task.goals[0] & ~reached(waves):
                return DEAD_END
            if not (cut := self._cut(waves, costs.get(0, 0))):
                break
            self.tick()
            landmarks.append((cut, min([c for c, rules in costs.items() if rules & cut])))
            costs = _discounted(costs, landmarks[-1:])
        self.landmarks[state] = landmarks
        self.estimates[state] = estimate = sum([cost for _, cost in landmarks])
        return estimate

    def _cut(self, waves: Waves, free: int) -> int:
        """The operators that can be first into the zone from which the dearest goal is free."""
        relaxed = self.relaxed
        needs, achievers, consumers = relaxed.needs, relaxed.achievers, relaxed.consumers
        dearest_first = [facts for value, facts in reversed(waves) if value]
        outside = relaxed.rules ^ relaxed.needing(relaxed.task.everything ^ reached(waves))
        entering, wanted = 0, relaxed.task.goals[0]
        while True:
            for facts in dearest_first:
                if dearest := facts & wanted:
                    break
            else:
                return 0
            fact = dearest.bit_length() - 1
            outside &= ~consumers[fact]
            entering = (entering | achievers[fact]) & outside
            if not entering & free:
                return entering
            wanted = needs[(entering & free).bit_length() - 1]


def _discounted(costs: dict[Cost, int], landmarks: list[Landmark]) -> dict[Cost, int]:
    """The operators by what is left of their costs, once the landmarks have had their shares."""
    for members, share in landmarks:
        before, costs = costs, {}
        for cost, rules in before.items():
            if inside := rules & members:
                costs[cost - share] = costs.get(cost - share, 0) | inside
            if inside != rules:
                costs[cost] = costs.get(cost, 0) | rules ^ inside
    return costs
