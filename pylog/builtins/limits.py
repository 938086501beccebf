"""The limit on inferences that a program sets on one of its own goals."""

from __future__ import annotations

from pylog.engine.checks import check, must_be_integer
from pylog.engine.declarations import STATE, control
from pylog.engine.limits import INFERENCE_LIMIT_EXCEEDED
from pylog.engine.machine import Cleanup, Frame, Machine, catching
from pylog.terms import Term, compound, new_var
from pylog.terms.errors import domain_error

LARGEST_LIMIT = 1 << 62


@check("limit")
def must_be_limit(term: Term) -> int:
    if must_be_integer(term) < 0:
        raise domain_error("not_less_than_zero", term)
    return min(LARGEST_LIMIT, int(term))


class InferenceLimit:
    """Holds the machine's inference alarm for as long as execution is inside one goal."""

    def __init__(self, m: Machine, inferences: int) -> None:
        self.m = m
        self.inferences = inferences
        self.outer_alarm: float | None = None  # None while execution is outside

    def enter(self) -> None:
        budget, linker = self.m.budget, self.m.world.linker
        self.outer_alarm = budget.inference_alarm
        budget.inference_alarm = min(self.outer_alarm, linker.inferences() + self.inferences)
        linker.recall()

    def leave(self, reason: Term = None) -> None:
        if self.outer_alarm is not None:
            self.m.budget.inference_alarm, self.outer_alarm = self.outer_alarm, None
            self.m.world.linker.recall()


@control("call_with_inference_limit(:goal, +limit, -term)", STATE)
def call_with_inference_limit(
    m: Machine, goal: Term, inferences: int, result: Term, k: Frame
) -> Frame:
    """Call the goal, with at most this many inferences for each solution. The result is `!` for
    the last solution, `true` if more may follow, or `inference_limit_exceeded`."""
    exceeded = compound("=", result, INFERENCE_LIMIT_EXCEEDED)
    if not inferences:
        return m.call(exceeded, k)
    limit = InferenceLimit(m, inferences)
    catch = (catching, len(m.trail), new_var(), INFERENCE_LIMIT_EXCEEDED, exceeded, k)
    m.choices.append(catch)
    m.cleanups.append(Cleanup(len(m.choices), limit.leave))
    m.choices.append((_fail, len(m.trail), m))
    limit.enter()
    return m.call(goal, (_exit, m, limit, catch, result, k))


def _exit(frame: Frame) -> Frame:
    _, m, limit, catch, result, k = frame
    limit.leave()
    if m.choices[-2] is catch:
        m.cut(len(m.choices) - 2)
        return m.unify(result, "!") and k
    m.choices.append((_retry, len(m.trail), limit))
    m.unify(catch[2], "exited")
    return m.unify(result, "true") and k


def _retry(frame: Frame) -> Frame:
    frame[2].enter()
    return False


def _fail(frame: Frame) -> Frame:
    frame[2].clean_up("fail")
    return False
