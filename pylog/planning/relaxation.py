"""The task without its deletes, explored a whole layer at a time.

A rule is an operator, one of its conditional effects, or an axiom; the operators come first, with
their own numbers. The rules that fire are those that need no missing fact. Both that and what
they add are unions over bit sets, so a layer takes a few steps of Python, whatever its size.
"""

from __future__ import annotations

from pylog.planning.bits import bit_set, selector, transposed
from pylog.planning.model import Cost
from pylog.planning.strips import Strips
from pylog.search.paths import DEAD_END

AXIOM = -1  # in place of a rule's operator


class Relaxation:
    def __init__(self, task: Strips) -> None:
        self.task = task
        rules = [(o.needs, o.add, number) for number, o in enumerate(task.operators)]
        for number, o in enumerate(task.operators):
            rules += [(o.needs | e.needs, e.add, number) for e in o.conditional if e.add]
        rules += [(axiom.needs, axiom.add, AXIOM) for stratum in task.strata for axiom in stratum]
        self.needs = [needs for needs, _, _ in rules]
        self.add = [add for _, add, _ in rules]
        self.owners = [owner for _, _, owner in rules]
        self.free = task.opposites(task.derived)  # no rule adds these, so they are granted
        self.rules = (1 << len(rules)) - 1
        size = len(task.facts)
        self.consumers = task.consumers if task.is_plain else transposed(self.needs, size)
        self.achievers = transposed(self.add, size)
        self.needing = selector(self.consumers)
        self.adding = selector(self.add)

    def rules_by_cost(self) -> dict[Cost, int]:
        numbers: dict[Cost, list[int]] = {}
        for number, owner in enumerate(self.owners):
            cost = 0 if owner == AXIOM else self.task.operators[owner].cost
            numbers.setdefault(cost, []).append(number)
        return {cost: bit_set(rules) for cost, rules in numbers.items()}

    def waves(self, state: int, costs: dict[Cost, int], whole: bool = False) -> Waves:
        """Dijkstra's algorithm on sets. It stops at the goal, unless the `whole` is wanted."""
        needing, adding, is_goal = self.needing, self.adding, self.task.is_goal
        missing, waiting = self.task.everything, self.rules
        due: dict[Cost, int] = {0: state | self.free}
        waves: Waves = []
        while due:
            new = due.pop(value := min(due)) & missing
            if waves and not new:
                continue
            missing ^= new
            waves.append((value, new))
            if not whole and is_goal(~missing):
                break
            blocked = needing(missing)
            if fired := waiting ^ blocked:
                waiting = blocked
                for cost, rules in costs.items():
                    if rules := rules & fired:
                        due[value + cost] = due.get(value + cost, 0) | adding(rules)
        return waves

    def h_max(self, state: int, costs: dict[Cost, int]) -> Cost:
        """The cost of the goal if a set of facts costs as much as its dearest member."""
        waves = self.waves(state, costs)
        return waves[-1][0] if self.task.is_goal(reached(waves)) else DEAD_END


Waves = list[tuple[Cost, int]]  # sets of facts in the order reached, each with its h-max


def reached(waves: Waves) -> int:
    return sum([facts for _, facts in waves])  # they are disjoint
