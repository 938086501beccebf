"""Which goals it is too early for (after Koehler and Hoffmann's reasonable orderings).

A goal is premature while another is unmet, if every way to achieve that other would undo it.
Stacking A on B before B is on C is the classic case. A goal that holds is also premature if it
excludes a fact that is still wanted.
"""

from __future__ import annotations

from pylog.planning.bits import members, selector, union
from pylog.planning.pairs import Pairs
from pylog.planning.relaxation import Relaxation


class GoalOrder:
    def __init__(self, relaxed: Relaxation, pairs: Pairs) -> None:
        goals = union(relaxed.task.goals)
        self.excluded_by = selector([goals & ~partners for partners in pairs.partners])
        self.later_than = selector(_later_goals(relaxed, pairs, goals))

    def premature(self, goal: int, state: int, wanted: int) -> int:
        doomed = self.excluded_by(wanted & ~state) & state
        return goal & (doomed | self.later_than(goal & (doomed | ~state)))


def _later_goals(relaxed: Relaxation, pairs: Pairs, goals: int) -> list[int]:
    """For each goal, the others that are premature while it is unmet."""
    later = [0] * len(relaxed.task.facts)
    facts = list(members(goals))
    for fact in facts:
        spared = 0
        for rule in members(relaxed.achievers[fact]):
            beside = pairs.beside(relaxed.needs[rule])
            if not relaxed.needs[rule] & ~beside:
                spared |= beside | relaxed.add[rule]
        later[fact] = goals & ~spared if spared else 0
    for middle in facts:  # Warshall's closure
        if later[middle]:
            for fact in facts:
                if later[fact] >> middle & 1:
                    later[fact] |= later[middle]
    return later
