"""Keeping conditional effects from doing harm.

An effect of a chosen operator is a threat if it deletes a goal of the level, or something that
another chosen operator relies on. The operator must then rely on one of the effect's needs being
false, or on a second effect that adds the fact back. With no threat left, the operators reach the
goals in any order.
"""

from __future__ import annotations

from collections.abc import Iterator

from pylog.planning.bits import members, union
from pylog.planning.graphplan.graph import PlanningGraph
from pylog.planning.strips import Operator, Strips

Reliance = dict[Operator, int]  # the facts that each operator counts on


def safeguards(graph: PlanningGraph, chosen: list[int], goals: int, level: int) -> Iterator[int]:
    """For each way to meet every threat, the facts that must hold before the level."""
    start: Reliance = {}
    for node in chosen:
        if operator := graph.owners[node]:
            start[operator] = start.get(operator, 0) | graph.nodes[node].needs
    carried = union(graph.nodes[node].needs for node in chosen if not graph.owners[node])
    pending = [start]
    while pending:
        graph.poll()
        reliance = pending.pop()
        wanted = carried | union(reliance.values())
        if not graph.levels[level - 1].allows(wanted):
            continue
        if threat := _first_threat(graph.task, reliance, goals):
            operator, remedies = threat
            pending += [reliance | {operator: reliance[operator] | each} for each in remedies]
        else:
            yield wanted


def _first_threat(
    task: Strips, reliance: Reliance, goals: int
) -> tuple[Operator, list[int]] | None:
    for operator, known in reliance.items():
        protected = goals | union(facts for o, facts in reliance.items() if o is not operator)
        outcomes = [operator, *operator.conditional]
        restored = union(each.add for each in outcomes if not each.needs & ~known) & ~task.negatives
        for each in outcomes:
            harm = each.delete & protected & ~restored
            if harm and not task.opposites(each.needs) & known:
                blockers = members(task.opposites(each.needs & ~known))
                lost = 1 << harm.bit_length() - 1 & ~task.negatives
                rescuers = [other.needs for other in outcomes if other.add & lost]
                return operator, rescuers + [1 << fact for fact in blockers]
    return None
