"""Checking a plan, one step at a time, without the grounder."""

from __future__ import annotations

from collections.abc import Sequence

from pylog.planning.model import (
    Action,
    Atom,
    Binding,
    Condition,
    Cost,
    Junction,
    Literal,
    Query,
    conjuncts,
    free_parameters,
    ground,
    match,
)
from pylog.planning.results import Verdict
from pylog.planning.semantics import Semantics, State


def check(world: Semantics, steps: Sequence[Atom]) -> Verdict:
    # A step can have several results, if its name does not show all its action's variables.
    states: dict[State, Cost] = {world.initial: 0}
    for number, step in enumerate(steps, 1):
        world.poll()
        results: dict[State, Cost] = {}
        for state, spent in states.items():
            for _, after, cost in applications(world, step, state):
                results[after] = min(spent + cost, results.get(after, spent + cost))
        if not results:
            condition, why = _refusal(world, step, next(iter(states)))
            reason = f"step {number}, {world.task.notation.atom(step)}: {why}"
            return Verdict(False, step=number, condition=condition, reason=reason)
        states = results
    goal = world.task.goal
    if costs := [cost for state, cost in states.items() if world.holds(goal, state, {})]:
        return Verdict(True, min(costs))
    condition = _culprit(world, goal, next(iter(states)), {})
    return Verdict(False, condition=condition, reason=f"the goal {condition} is false at the end")


def applications(world: Semantics, step: Atom, state: State) -> list[tuple[Atom, State, Cost]]:
    """The name, result and cost of each action that fits a step. An argument may be None."""
    results = []
    for action in world.task.actions:
        given = match(action.head, step)
        if given is not None and world.is_typed(given):
            for binding in world.matches(action.parameters, action.precondition, state, given):
                if (cost := world.task.cost(action, binding)) is not None:
                    after = world.apply(action, state, binding)
                    results.append((ground(action.head, binding), after, cost))
    return results


def _refusal(world: Semantics, step: Atom, state: State) -> tuple[str | None, str]:
    """The condition that stops a step, if one does, and the reason in words."""
    named = [action for action in world.task.actions if action.head[0] == step[0]]
    for action in named:
        if (binding := match(action.head, step)) is None:
            continue
        for parameter, value in binding.items():
            if value not in world.task.values(()):
                return None, f"there is no object {value}"
            if not world.is_typed({parameter: value}):
                return None, f"{value} is not of type {' or '.join(parameter.types)}"
        if condition := _false_precondition(world, action, state, binding):
            return condition, f"the precondition {condition} is false"
        return None, "its cost has no value in the problem"
    if not named:
        return None, f"there is no action {step[0]}"
    return None, f"the arguments do not fit {world.task.notation.atom(named[0].head)}"


def _false_precondition(
    world: Semantics, action: Action, state: State, binding: Binding
) -> str | None:
    parts = conjuncts(action.precondition)
    best = binding
    for count, part in enumerate(parts, 1):
        so_far = Junction(True, parts[:count])
        found = world.matches(free_parameters(so_far), so_far, state, binding)
        if not found:
            return _culprit(world, part, state, best)
        best = found[0]
    return None


def _culprit(world: Semantics, condition: Condition, state: State, binding: Binding) -> str:
    """The smallest part of a false condition that is to blame."""
    if not isinstance(condition, Literal | Query) and condition.conjunctive:
        for part, inner in world.parts(condition, binding):
            if not world.holds(part, state, inner):
                return _culprit(world, part, state, inner)
    return world.task.notation.condition(condition, binding)
