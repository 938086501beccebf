"""Why a goal succeeds, and why it fails."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from contextlib import closing

from pylog import terms
from pylog.api.answers import ANSWER, Answer
from pylog.api.explanations.failures import FailureRecorder
from pylog.api.explanations.proofs import ProofRecorder
from pylog.api.explanations.tree import Explanation
from pylog.api.goals import Goal
from pylog.api.limits import Limits
from pylog.api.queries import Queries
from pylog.engine.machine import Frame
from pylog.terms import copy_term

__all__ = ["Explanation", "explain", "first"]

Explanations = Generator[Explanation, None, None]


def explain(
    engine: Queries, text: str, bindings: Mapping[str, object], limits: Limits | None, why_not: bool
) -> Explanations:
    with engine._lock:
        goal = engine._prepare(text)
    recorder = (FailureRecorder if why_not else ProofRecorder)(engine.world)
    observed: terms.Term = _ObservedGoal(goal, recorder)
    answers = engine._solve(observed, goal.arguments(bindings), limits or engine.limits, ANSWER)
    return _explanations(answers, recorder)


def _explanations(answers: Generator[Answer, None, None], recorder: ProofRecorder) -> Explanations:
    with closing(answers):
        for answer in answers:
            recorder.proof.answer = answer
            yield recorder.proof
    if isinstance(recorder, FailureRecorder) and recorder.failure is not None:
        yield recorder.failure


def first(explanations: Explanations) -> Explanation | None:
    with closing(explanations):
        return next(explanations, None)


class _ObservedGoal:
    """Stands for a `Goal`, and for its code, in an otherwise ordinary query."""

    def __init__(self, goal: Goal, recorder: ProofRecorder) -> None:
        self.goal, self.recorder = goal, recorder
        self.code, self.results, self.shown = self, goal.results, goal.shown

    def entry(self, *args: terms.Term) -> Frame:
        (rule,) = self.goal.code.procedure.store.clauses()
        body = copy_term(rule.body, dict(zip(rule.args, args[:-1], strict=True)))
        return self.recorder.watch(body, args[-1])
