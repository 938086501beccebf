"""The error that a library predicate raises for an argument of a shape that it does not handle."""

from __future__ import annotations

from pylog.engine.checks import must_be_compound
from pylog.engine.declarations import PURE, builtin
from pylog.engine.modules import strip_module
from pylog.terms import COLON, Term, compound, indicator, new_var
from pylog.terms.errors import Thrown, error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


def no_matching_rule(module: str, goal: Term) -> Thrown:
    context = compound("context", [COLON, module, indicator(goal[0])], new_var())
    return error(compound("existence_error", "matching_rule", [COLON, module, goal]), context)


@builtin("$no_matching_rule(:term)", PURE)
def raise_no_matching_rule(m: Machine, goal: Term) -> bool:
    """Raise the error for a compound goal that none of its predicate's rules match."""
    module, plain = strip_module(goal)
    raise no_matching_rule(module, must_be_compound(plain))
