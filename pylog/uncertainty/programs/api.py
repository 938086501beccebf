"""Probabilistic and graded programs, from Python."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from pylog import terms
from pylog.api import Engine, Limits, Message, PrologError, Term
from pylog.api.inputs import FilePath, checked_engine, term_from
from pylog.api.jobs import run_job
from pylog.engine.checks import must_be_callable
from pylog.engine.machine import Machine
from pylog.uncertainty.bridge import run, text_of
from pylog.uncertainty.errors import NOWHERE, observations
from pylog.uncertainty.programs.queries import (
    Graded,
    declared_evidence,
    declared_queries,
    goal_degrees,
    goal_probabilities,
    observation,
)
from pylog.uncertainty.results import Numbers

Goal = str | Term  # Prolog text, or a term
Evidence = Mapping[Any, bool | str]  # by goal
_USUAL_IN_PROBLOG = ("discontiguous", "ignored_weak_import", "singletons")  # warnings


def load_program(engine: Engine, path: FilePath, *, limits: Limits | None = None) -> list[Message]:
    """Consult a file that need not import the library, as ProbLog's do not. Returns warnings."""
    return run_job(checked_engine(engine), lambda _: _load(engine, path), limits)


def _load(engine: Engine, path: FilePath) -> list[Message]:
    engine.holds("use_module(library(uncertainty)), use_module(library(problog))")
    with engine.transaction():
        messages = engine.consult(path, errors="collect")
        if faults := [each for each in messages if each.kind == "error"]:
            raise PrologError(faults)
    return [
        each
        for each in messages
        if not (isinstance(each.term, Term) and each.term.name in _USUAL_IN_PROBLOG)
    ]


def probabilities(
    engine: Engine,
    goals: Goal | Iterable[Goal] | None = None,
    evidence: Evidence | None = None,
    *,
    limits: Limits | None = None,
) -> Numbers:
    """The probability of each instance of the goals, which by default are those of `query/1`.

    `evidence` maps ground goals to True or False, and adds to the program's own.
    """

    def work(m: Machine) -> Numbers:
        return _by_text(goal_probabilities(m, "user", _goals(m, goals), _given(m, evidence)))

    return run(engine, work, limits)


def probability(
    engine: Engine, goal: Goal, evidence: Evidence | None = None, *, limits: Limits | None = None
) -> float:
    """The probability that a goal has any solution."""

    def work(m: Machine) -> float:
        [asked] = _goals(m, [goal])
        found = goal_probabilities(m, "user", [_not(_not(asked))], _given(m, evidence))
        return found[0][1] if found else 0.0

    return run(engine, work, limits)


def _not(goal: terms.Term) -> terms.Term:
    return terms.compound("\\+", goal)


def _given(m: Machine, evidence: Evidence | None) -> list[terms.Term]:
    return declared_evidence(m, "user") + [
        observation(_read(m, goal), str(value).lower(), NOWHERE)
        for goal, value in observations(evidence)
    ]


def degrees(
    engine: Engine, goals: Goal | Iterable[Goal] | None = None, *, limits: Limits | None = None
) -> Numbers:
    """The fuzzy degree of each instance of the goals, reading `::` as a grade."""
    return run(engine, lambda m: _by_text(goal_degrees(m, "user", _goals(m, goals))), limits)


def _goals(m: Machine, goals: Goal | Iterable[Goal] | None) -> list[terms.Term]:
    if goals is None:
        return declared_queries(m, "user")
    if isinstance(goals, str) or not isinstance(goals, Iterable):
        return [_read(m, goals)]
    return [_read(m, each) for each in goals]


def _read(m: Machine, goal: object) -> terms.Term:
    return must_be_callable(term_from(m.world, goal))


def _by_text(graded: Graded) -> Numbers:
    return Numbers({text_of(instance): number for instance, number in graded})
