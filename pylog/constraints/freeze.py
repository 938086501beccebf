"""The attribute of `freeze/2`: a goal, or `'$and'(Earlier, Later)`."""

from __future__ import annotations

from pylog.engine.body import CALL
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.engine.wakeups import HOOKS
from pylog.terms import COLON, Term, Var, deref, functor, is_compound
from pylog.terms.attributes import get_attribute, put_attribute

MODULE = "freeze"
_AND = functor("$and", 2)
_THAW = functor("thaw", 1)


@builtin("suspend(+var, +term)", PURE, module=MODULE)
def suspend(m: Machine, variable: Var, goals: Term) -> bool:
    """Add goals to those that wait for a variable."""
    earlier = get_attribute(variable, MODULE)
    put_attribute(variable, MODULE, goals if earlier is None else [_AND, earlier, goals], m.trail)
    return True


def _unified(m: Machine, waiting: Term, value: Term, goals: list[Term]) -> bool:
    if type(value) is Var:
        return suspend(m, value, waiting)
    several = is_compound(deref(waiting), _AND)
    goals.append([COLON, MODULE, [_THAW, waiting]] if several else [CALL, waiting])
    return True


HOOKS[MODULE] = _unified
