"""Which pairs of facts may hold together (the h² analysis).

A pair is reachable if it holds at first, if one operator adds both, or if an operator adds one
while the other is compatible with all that it needs, and is not deleted. A pair that the fixpoint
lacks is in no reachable state. Derived facts are taken to go with anything.
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.planning.bits import members, union
from pylog.planning.strips import Strips


class Pairs:
    def __init__(self, task: Strips, poll: Callable[[], None]) -> None:
        self.task = task
        free = task.derived | task.opposites(task.derived)
        self.reached = start = task.initial | free
        self.partners = [start if start >> fact & 1 else 0 for fact in range(len(task.facts))]
        for fact in members(free):
            self.partners[fact] = task.everything
        rules = []
        for operator in task.operators:
            possible = operator.add | union(each.add for each in operator.conditional)
            for outcome in (operator, *operator.conditional):
                needs, delete = operator.needs | outcome.needs, operator.delete | outcome.delete
                rules.append((needs, outcome.add, possible, delete))
        grown = True
        while grown:
            grown = False
            for rule in rules:
                poll()
                grown |= self._fire(*rule)

    def _fire(self, needs: int, add: int, possible: int, delete: int) -> bool:
        beside = self.beside(needs)
        if needs & ~beside:
            return False
        after, grown = beside & ~delete | possible, False
        self.reached |= add
        for fact in members(add):
            if new := after & ~self.partners[fact]:
                grown = True
                self.partners[fact] |= new
                for other in members(new):
                    self.partners[other] |= 1 << fact
        return grown

    def beside(self, facts: int) -> int:
        """The facts that may hold with each of these."""
        common = self.reached
        for fact in members(facts):
            common &= self.partners[fact]
        return common

    def allow(self, facts: int) -> bool:
        return not facts & ~self.beside(facts)
