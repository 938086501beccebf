"""Calls of a built-in in a mode that has a function of its own, declared with `@shortcut`."""

from __future__ import annotations

from pylog.engine.body import Call
from pylog.engine.compiler.calls import fresh_positions, receive
from pylog.engine.compiler.scope import Scope
from pylog.engine.declarations import BUILTINS, NONDETERMINISTIC, SHORTCUTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.emitter import Emitter


def call_shortcut(emitter: Emitter, scope: Scope, goal: Call) -> bool:
    """An inliner, which declines if there is no shortcut for this mode."""
    if goal.functor not in SHORTCUTS:
        return False
    fresh = fresh_positions(scope, goal.args)
    function = SHORTCUTS[goal.functor].get(fresh)
    if function is None:
        return False
    inputs = [scope.value(arg) for position, arg in enumerate(goal.args) if position not in fresh]
    scope.may_have_bound()
    result = scope.assign(f"{scope.constant(function)}({', '.join(['m', *inputs])})")
    if BUILTINS["system"][goal.functor].kind is NONDETERMINISTIC:
        emitter.call_by_link(goal, scope.nested(f"if {result} is NotImplemented:"))
    scope.require(f"{result} is not None" if fresh else result)
    receive(scope, [scope.expand(goal.args[position]) for position in fresh], result)
    return True
