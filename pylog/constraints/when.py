"""The commonest waits of `when/2`, for `nonvar/1` and `ground/1`. prolog/when.pl has the rest."""

from __future__ import annotations

from pylog.constraints.freeze import opaque
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.engine.wakeups import HOOKS
from pylog.terms import (
    COLON,
    CONS,
    Term,
    Var,
    deref,
    functor,
    is_compound,
    make_list,
    term_variables,
)
from pylog.terms.attributes import extend_attribute

MODULE = "when"
_WAITING, _BOTH, _GOAL = functor("waiting", 2), functor("both", 2), functor("goal", 1)
_NONVAR, _GROUND = functor("nonvar", 1), functor("ground", 2)
_HOOK = functor("attr_unify_hook", 2)


@builtin("suspend(+var, +term)", PURE, module=MODULE)
def suspend(m: Machine, variable: Var, waiting: Term) -> bool:
    """Add to what waits for a variable."""
    extend_attribute(variable, MODULE, waiting, _BOTH, m.trail)
    return True


@builtin("until_ground(+term, +term, +term)", PURE, module=MODULE)
def until_ground(m: Machine, term: Term, parts: Term, after: Term) -> bool:
    """Wait for the first variable in a list of a term's parts. Fails if they are all ground.

    Only what has been bound since the last look is walked, so a long list takes linear time.
    """
    while type(parts) is list and parts[0] is CONS:
        _, part, parts = parts
        part = deref(part)
        variables = [part] if type(part) is Var else type(part) is list and term_variables(part)
        if variables:
            test = [_GROUND, term, make_list(variables, parts)]
            return suspend(m, variables[0], [_WAITING, test, after])
    return False


def _unified(m: Machine, waiting: Term, value: Term, goals: list[Term]) -> bool:
    if type(value) is not Var and is_compound(waiting, _WAITING):
        _, test, after = waiting
        if is_compound(test, _GROUND) and until_ground(m, test[1], test[2], after):
            return True
        if type(test) is list and test[0] in (_NONVAR, _GROUND) and is_compound(after, _GOAL):
            goals.append(opaque(after[1]))
            return True
    goals.append([COLON, MODULE, [_HOOK, waiting, value]])
    return True


HOOKS[MODULE] = _unified
