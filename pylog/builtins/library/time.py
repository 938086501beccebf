"""`library(time)`: an alarm that lasts as long as a goal."""

from __future__ import annotations

from pylog.engine.declarations import STATE, control
from pylog.engine.limits import TimeAlarm
from pylog.engine.machine import Cleanup, Frame, Machine
from pylog.terms import Term, copy_term

LONGEST_WAIT = 1 << 62  # seconds; a larger integer might not fit a float


@control("$once_with_alarm(+number, +term, :goal)", STATE, module="time")
def once_with_alarm(m: Machine, seconds: float, ball: Term, goal: Term, k: Frame) -> Frame:
    alarm = TimeAlarm(min(seconds, LONGEST_WAIT), copy_term(ball))
    alarms, level = m.budget.time_alarms, len(m.choices)
    alarms.append(alarm)
    m.cleanups.append(Cleanup(level, lambda _: alarms.remove(alarm)))
    m.choices.append((_finish, len(m.trail), m, level, False))
    return m.call(goal, (_finish, None, m, level, k))


def _finish(frame: Frame) -> Frame:
    """Where both success and failure go. The cut runs the cleanup, which removes the alarm."""
    _, _, m, level, k = frame
    m.cut(level)
    return k
