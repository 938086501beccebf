"""Asking a program for probabilities and degrees."""

from __future__ import annotations

from collections.abc import Iterable

from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.terms import PAIR, Term, compound, is_ground, make_list
from pylog.uncertainty.bridge import declarations, text_of
from pylog.uncertainty.errors import ModelError, Place, predicate
from pylog.uncertainty.programs.degrees import degrees
from pylog.uncertainty.programs.grounding import Grounding
from pylog.uncertainty.programs.probabilities import probabilities

Graded = list[tuple[Term, float]]  # instances of goals, each with its number


def goal_probabilities(
    m: Machine, module: str, goals: Iterable[Term], given: Iterable[Term]
) -> Graded:
    """Each instance of the goals, given those."""
    grounding = Grounding(m)
    instances = _instances(grounding, module, goals)
    evidence = {}
    for goal in given:
        if not is_ground(goal):
            raise ModelError("not_ground", f"the evidence {text_of(goal)} has a variable")
        [atom] = grounding.instances(module, goal)
        evidence[atom] = text_of(goal)
    found = probabilities(grounding.program, list(instances), evidence, m.poll)
    return list(zip(instances.values(), found, strict=True))


def goal_degrees(m: Machine, module: str, goals: Iterable[Term]) -> Graded:
    grounding = Grounding(m)
    instances = _instances(grounding, module, goals)
    found = degrees(grounding.program, list(instances), m.poll)
    return list(zip(instances.values(), found, strict=True))


def _instances(grounding: Grounding, module: str, goals: Iterable[Term]) -> dict[int, Term]:
    return {
        atom: each for goal in goals for atom, each in grounding.instances(module, goal).items()
    }


def declared_queries(m: Machine, module: str) -> list[Term]:
    return [goal for (goal,), _ in declarations(m, module, "query", 1)]


def declared_evidence(m: Machine, module: str) -> list[Term]:
    plain = [goal for (goal,), _ in declarations(m, module, "evidence", 1)]
    return plain + [
        observation(goal, text_of(value), place)
        for (goal, value), place in declarations(m, module, "evidence", 2)
        if value != "none"  # which ProbLog writes for what was not observed
    ]


def observation(goal: Term, value: str, place: Place) -> Term:
    """The goal that says that another is `true` or `false`."""
    if value not in ("true", "false"):
        raise ModelError("unknown_state", f"{text_of(goal)} is true or false, not {value}", place)
    return goal if value == "true" else compound("\\+", goal)


def _pairs(graded: Graded) -> Term:
    return make_list([[PAIR, instance, number] for instance, number in graded])


@predicate("instance_probabilities(+term, +list, -term)")
def instance_probabilities(m: Machine, goal: Term, given: list[Term]) -> Term:
    """`Instance-Probability` for each instance of a goal."""
    module, goal = strip_module(goal)
    return _pairs(goal_probabilities(m, module, [goal], [*declared_evidence(m, module), *given]))


@predicate("subquery_probabilities(+term, +list, -term)")
def subquery_probabilities(m: Machine, goal: Term, given: list[Term]) -> Term:
    """The same, without the program's own evidence."""
    module, goal = strip_module(goal)
    return _pairs(goal_probabilities(m, module, [goal], given))


@predicate("instance_degrees(+term, -term)")
def instance_degrees(m: Machine, goal: Term) -> Term:
    """`Instance-Degree` for each instance of a goal."""
    module, goal = strip_module(goal)
    return _pairs(goal_degrees(m, module, [goal]))


@predicate("refuse(+term)")
def refuse(m: Machine, goal: Term) -> bool:
    """Raise the error for an uncertain goal that plain Prolog has called."""
    advice = "ask prob/2 or degree/2, and keep it from predicates that have a cut"
    raise ModelError("uncertain_goal", f"{text_of(goal)} is uncertain: {advice}")
