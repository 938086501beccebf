"""Which goals must wait for others (Koehler and Hoffmann's reasonable orderings).

A goal is premature while another is unmet, if every way to achieve that other would undo it.
Stacking A on B before B is on C is the classic case.
"""

from __future__ import annotations

from pylog.planning.bits import members
from pylog.planning.pairs import Pairs
from pylog.planning.relaxation import Relaxation


def later_goals(relaxed: Relaxation, pairs: Pairs, goal: int) -> list[int]:
    """For each fact of the goal, the others that are premature while it is unmet."""
    later = [0] * len(relaxed.task.facts)
    for fact in members(goal):
        spared = 0
        for rule in members(relaxed.achievers[fact]):
            beside = pairs.beside(relaxed.needs[rule])
            if not relaxed.needs[rule] & ~beside:
                spared |= beside | relaxed.add[rule]
        later[fact] = goal & ~spared if spared else 0
    facts = list(members(goal))
    for middle in facts:  # Warshall's closure
        for fact in facts:
            if later[fact] >> middle & 1:
                later[fact] |= later[middle]
    return later
