"""Asking a program for probabilities and degrees."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from functools import cmp_to_key

from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.terms import PAIR, Term, compare, compound, is_ground, make_list
from pylog.uncertainty.bridge import declarations, text_of
from pylog.uncertainty.errors import ModelError, Place, predicate
from pylog.uncertainty.programs.degrees import degrees
from pylog.uncertainty.programs.grounding import Grounding
from pylog.uncertainty.programs.probabilities import probabilities

Graded = list[tuple[Term, float]]  # instances of goals, each with its number
_STANDARD_ORDER = cmp_to_key(compare)


def goal_probabilities(
    m: Machine, module: str, goals: Iterable[Term], given: Iterable[Term]
) -> Graded:
    """Each instance of the goals, given these goals and the program's own evidence."""
    with closing(Grounding(m)) as program:
        instances = _instances(program, module, goals)
        evidence = {}
        for goal in [*_declared_evidence(m, module), *given]:
            if not is_ground(goal):
                raise ModelError("not_ground", f"the evidence {text_of(goal)} has a variable")
            [atom] = program.instances(module, goal)
            evidence[atom] = text_of(goal)
    found = probabilities(program, list(instances), evidence, m.poll)
    return list(zip(instances.values(), found, strict=True))


def goal_degrees(m: Machine, module: str, goals: Iterable[Term]) -> Graded:
    with closing(Grounding(m)) as program:
        instances = _instances(program, module, goals)
    return list(zip(instances.values(), degrees(program, list(instances), m.poll), strict=True))


def _instances(program: Grounding, module: str, goals: Iterable[Term]) -> dict[int, Term]:
    found: dict[int, Term] = {}
    for goal in goals:
        instances = program.instances(module, goal).items()
        found.update(sorted(instances, key=lambda pair: _STANDARD_ORDER(pair[1])))
    return found


def declared_queries(m: Machine, module: str) -> list[Term]:
    return [goal for (goal,), _ in declarations(m, module, "query", 1)]


def _declared_evidence(m: Machine, module: str) -> list[Term]:
    plain = [goal for (goal,), _ in declarations(m, module, "evidence", 1)]
    valued = declarations(m, module, "evidence", 2)
    return plain + [observation(goal, text_of(value), place) for (goal, value), place in valued]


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
    return _pairs(goal_probabilities(m, module, [goal], given))


@predicate("instance_degrees(+term, -term)")
def instance_degrees(m: Machine, goal: Term) -> Term:
    """`Instance-Degree` for each instance of a goal."""
    module, goal = strip_module(goal)
    return _pairs(goal_degrees(m, module, [goal]))
