"""Checking that goals succeed exactly once, and that some `=>` rule matches."""

from __future__ import annotations

from pylog.engine.database import functor_of, qualified_indicator
from pylog.engine.declarations import PURE, STATE, builtin, control
from pylog.engine.machine import Frame, Machine
from pylog.engine.messages import report
from pylog.engine.modules import strip_module
from pylog.terms import Term, compound, new_var
from pylog.terms.errors import Thrown, error


def _shown(module: str, goal: Term) -> Term:
    return goal if module == "user" else compound(":", module, goal)


def no_matching_rule(module: str, goal: Term) -> Thrown:
    context = compound("context", qualified_indicator(module, functor_of(goal)), new_var())
    return error(compound("existence_error", "matching_rule", _shown(module, goal)), context)


@builtin("$no_matching_rule(:term)", PURE, iso=True)
def raise_no_matching_rule(m: Machine, call: Term) -> bool:
    raise no_matching_rule(*strip_module(call))


@builtin("$", PURE)
def guard(m: Machine) -> bool:
    """In a clause's body: cut, and make it an error for the rest to fail or leave a choicepoint."""
    return True


@control("$(:goal)", STATE)
def deterministically(m: Machine, goal: Term, k: Frame) -> Frame:
    """Call a goal. It is an error for it to fail or to leave a choicepoint."""
    return _checked(m, goal, _shown(*strip_module(goal)), "goal", k)


@control("$det(:goal, :term, +atom)", STATE, iso=True)
def deterministic_part(m: Machine, goal: Term, head: Term, reason: str, k: Frame) -> Frame:
    module, head = strip_module(head)
    return _checked(m, goal, qualified_indicator(module, functor_of(head)), reason, k)


def _checked(m: Machine, goal: Term, culprit: Term, reason: str, k: Frame) -> Frame:
    choicepoint = (_failed, len(m.trail), m, culprit, reason)
    m.choices.append(choicepoint)
    return m.call(goal, (_exited, len(m.choices) - 1, choicepoint, k))


def _failed(frame: Frame) -> Frame:
    _complain(frame, "fail")
    return False


def _exited(frame: Frame) -> Frame:
    _, level, choicepoint, k = frame
    m = choicepoint[2]
    if m.choices[level] is choicepoint:
        if m.choices[-1] is not choicepoint:
            _complain(choicepoint, "nondet")
        m.soft_cut(level)
    return k


def _complain(choicepoint: Frame, outcome: str) -> None:
    _, _, m, culprit, reason = choicepoint
    thrown = error(compound("determinism_error", culprit, "det", outcome, reason))
    if m.world.flags["determinism_error"] == "error":
        raise thrown
    if m.world.flags["determinism_error"] == "warning":
        report(m, "warning", thrown.ball)
