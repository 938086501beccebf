"""The predicates of library(dif)."""

from __future__ import annotations

from pylog.constraints import dif
from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.engine.wakeups import HOOKS
from pylog.terms import Term, Var, make_list

HOOKS[dif.MODULE] = dif.unified


@builtin("dif(+term, +term)", PURE, module=dif.MODULE)
def differ(m: Machine, left: Term, right: Term) -> bool:
    """The terms are different, now and after any later binding."""
    return dif.post(m, left, right)


@builtin("attribute_goals(+var, -term, +term)", PURE, module=dif.MODULE)
def attribute_goals(m: Machine, variable: Var, rest: Term) -> Term:
    """The `dif/2` goals that wait on a variable."""
    return make_list(dif.residual_goals(variable), rest)
