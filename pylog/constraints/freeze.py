"""The attribute of `freeze/2`: a goal, or `'$and'(Earlier, Later)`."""

from __future__ import annotations

from pylog.engine.body import CALL, CONNECTIVES
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.engine.wakeups import HOOKS
from pylog.terms import COLON, Term, Var, deref, functor, is_compound
from pylog.terms.attributes import extend_attribute

MODULE = "freeze"
_AND = functor("$and", 2)
_THAW = functor("thaw", 1)


@builtin("suspend(+var, +term)", PURE, module=MODULE)
def suspend(m: Machine, variable: Var, goals: Term) -> bool:
    """Add goals to those that wait for a variable."""
    extend_attribute(variable, MODULE, goals, _AND, m.trail)
    return True


def opaque(goal: Term) -> Term:
    """A goal that can stand in a conjunction as if it were in `call/1`, which most do not need."""
    if type(goal) is list and goal[0] is COLON:
        plain = goal[2]
        if type(plain) is list and plain[0] is not COLON and plain[0] not in CONNECTIVES:
            return goal
    return [CALL, goal]


def _unified(m: Machine, waiting: Term, value: Term, goals: list[Term]) -> bool:
    if type(value) is Var:
        return suspend(m, value, waiting)
    several = is_compound(deref(waiting), _AND)
    goals.append([COLON, MODULE, [_THAW, waiting]] if several else opaque(waiting))
    return True


HOOKS[MODULE] = _unified
