"""Saying why a task has no plan."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from pylog.planning.bits import members
from pylog.planning.instantiation import Instances
from pylog.planning.model import EQUALS, Binding, Condition, Literal, Quantified, Task, conjuncts
from pylog.planning.pairs import Pairs
from pylog.planning.strips import Strips


def listed(texts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(texts[:-1]), *texts[-1:]]))


def _cannot_be_reached(texts: list[str]) -> str:
    return f"the goal{'s' * (len(texts) > 1)} {listed(texts)} cannot be reached"


def unreachable_goals(instances: Instances) -> str:
    """For a goal that is false even if nothing is ever deleted."""
    task = instances.task
    false = [
        task.notation.condition(part, binding)
        for whole in conjuncts(task.goal)
        for part, binding in _instances(task, whole)
        if not instances.cases(part, binding)
    ]
    if false:
        return _cannot_be_reached(false)
    return f"the goal {task.notation.condition(task.goal, {})} contradicts itself"


def _instances(task: Task, goal: Condition) -> list[tuple[Condition, Binding]]:
    if isinstance(goal, Quantified) and goal.conjunctive:
        return [(goal.body, binding) for binding in task.extensions({}, goal.parameters)]
    return [(goal, {})]


def doubts(instances: Instances) -> Iterator[str]:
    """What may have been left out of the problem, and so keeps an action from applying."""
    task = instances.task
    if instances.unpriced:
        yield f"the cost of {task.notation.atom(instances.unpriced)} has no value"
    sources = {EQUALS, *task.derived_predicates(), *[atom[0] for atom in task.initial]}
    sources.update(atom[0] for each in task.actions for e in each.effects for atom in e.add)
    for action in task.actions:
        for part in conjuncts(action.precondition):
            if isinstance(part, Literal) and part.positive and part.atom[0] not in sources:
                needer, needed = map(task.notation.atom, (action.head, part.atom))
                yield f"{needer} needs {needed}, which is never true"


def impossible_goals(pairs: Pairs) -> str | None:
    """The goals, alone or in pairs, that no reachable state holds; None if a plan may exist."""
    task = pairs.task
    if any(map(pairs.allow, task.goals)):
        return None
    reasons = []
    for goal in task.goals:
        if lost := goal & ~pairs.reached:
            reasons.append(_cannot_be_reached(sorted(map(task.fact_text, members(lost)))))
            continue
        reasons += sorted(
            f"the goals {listed(sorted(map(task.fact_text, pair)))} exclude each other"
            for pair in combinations(members(goal), 2)
            if not pairs.partners[pair[0]] >> pair[1] & 1
        )
    return "; ".join(dict.fromkeys(reasons))


def exhausted(task: Strips, goals: int) -> str:
    """For goals that a complete search did not reach, though each pair of them may hold."""
    texts = sorted(map(task.fact_text, members(goals)))
    if len(texts) == 1:
        return _cannot_be_reached(texts)
    return f"the goals {listed(texts)} cannot all hold together"
