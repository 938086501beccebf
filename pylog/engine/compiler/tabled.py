"""Calling a tabled predicate: the rest of the body becomes a loop over the table's rows."""

from __future__ import annotations

from pylog.engine.body import Call
from pylog.engine.compiler.calls import Loop, fresh_positions, receive
from pylog.engine.compiler.scope import Scope
from pylog.engine.modules import Procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.general import GeneralEmitter


def call_tabled(emitter: GeneralEmitter, goal: Call, procedure: Procedure, scope: Scope) -> None:
    from pylog.engine.tabling import Tabling

    tabled = emitter.program.linker.world.part(Tabling).of(procedure)
    fresh = fresh_positions(scope, goal.args)
    args = [scope.expand(arg) if i in fresh else arg for i, arg in enumerate(goal.args)]
    passed = "".join("None, " if i in fresh else f"{scope.build(a)}, " for i, a in enumerate(args))

    def accept(inside: Scope, row: str) -> None:
        if args:
            receive(inside, args, inside.assign(f"{row}[0]") if len(args) == 1 else row)

    function, rest = emitter.loop_continuation(Loop(goal, accept), scope)
    scope.emit(f"return {scope.constant(tabled)}.solve(m, ({passed}), {function}, {rest})")
