"""Probabilistic and graded programs, from Python."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from pylog import terms
from pylog.api import Engine, Limits, Message, PrologError, Term
from pylog.engine.machine import Machine
from pylog.syntax import read_term_from_text
from pylog.uncertainty.bridge import run, text_of
from pylog.uncertainty.errors import NOWHERE
from pylog.uncertainty.programs.queries import (
    Graded,
    declared_queries,
    goal_degrees,
    goal_probabilities,
    observation,
)

Evidence = Mapping[str, bool | str]
_USUAL_IN_PROBLOG = ("discontiguous", "ignored_weak_import", "singletons")  # warnings


def load_program(engine: Engine, path: str | os.PathLike[str]) -> list[Message]:
    """Consult a file that need not import the library, as ProbLog's do not. Returns warnings."""
    engine.holds("use_module(library(uncertainty)), op(900, fy, not)")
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
    goals: str | Iterable[str] | None = None,
    evidence: Evidence | None = None,
    *,
    limits: Limits | None = None,
) -> dict[str, float]:
    """The probability of each instance of the goals, which by default are those of `query/1`.

    `evidence` maps ground goals to True or False, and adds to the program's own.
    """

    def work(m: Machine) -> dict[str, float]:
        given = [
            observation(_read(m, goal), str(value).lower(), NOWHERE)
            for goal, value in (evidence or {}).items()
        ]
        return _by_text(goal_probabilities(m, "user", _goals(m, goals), given))

    return run(engine, work, limits)


def probability(
    engine: Engine, goal: str, evidence: Evidence | None = None, *, limits: Limits | None = None
) -> float:
    """The probability that a goal has any solution."""
    [found] = probabilities(
        engine, f"\\+ \\+ ({goal.rstrip().removesuffix('.')}\n)", evidence, limits=limits
    ).values() or [0.0]
    return found


def degrees(
    engine: Engine, goals: str | Iterable[str] | None = None, *, limits: Limits | None = None
) -> dict[str, float]:
    """The fuzzy degree of each instance of the goals, reading `::` as a grade."""
    return run(engine, lambda m: _by_text(goal_degrees(m, "user", _goals(m, goals))), limits)


def _goals(m: Machine, goals: str | Iterable[str] | None) -> list[terms.Term]:
    if goals is None:
        return declared_queries(m, "user")
    return [_read(m, text) for text in ([goals] if isinstance(goals, str) else goals)]


def _read(m: Machine, text: str) -> terms.Term:
    return read_term_from_text(text, m.world.syntax("user")).term


def _by_text(graded: Graded) -> dict[str, float]:
    return {text_of(instance): number for instance, number in graded}
