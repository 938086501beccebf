"""`catch/3` around a goal that can be called directly is a Python `try`."""

from __future__ import annotations

from pylog.engine.body import CALL, Call, is_static_goal, normalise
from pylog.engine.compiler.scope import Scope
from pylog.engine.linker import PRIVATE
from pylog.engine.modules import Procedure
from pylog.terms import EQUALS, IF_THEN, SEMICOLON, compound, new_var

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.emitter import Emitter


def call_directly(emitter: Emitter, catch: Call, scope: Scope) -> bool:
    """Write the call and its recovery, and return True; or else write nothing."""
    protected, catcher, recovery = catch.args
    if not is_static_goal(protected):
        return False
    goal = Call(emitter.program.closures.lifted(protected, catch.module), PRIVATE, catch.next)
    procedure = emitter.resolve(goal)
    assert type(procedure) is Procedure
    guess = emitter.guess_for(goal, procedure, scope)
    if guess is None:
        return False
    scope.culprit = None
    mark, result = scope.mark().name, scope.locals.fresh()
    scope.emit(f"try: {result} = {guess.call(goal, scope)}")
    scope.emit(f"except Thrown as thrown: {result} = caught(thrown, {mark})")
    emitter.on_wrong_guess(guess, catch, mark, scope)

    recovering = scope.nested(f"if type({result}) is Thrown:")
    recovering.join = None  # it must not fall through into the code for success
    ball = new_var()
    recovering.values[ball] = recovering.assign(f"{result}.ball")
    matching = [IF_THEN, [EQUALS, ball, catcher], [CALL, recovery]]
    handler = [SEMICOLON, matching, compound("throw", ball)]
    emitter.emit(normalise(handler, catch.module, catch.next), recovering)
    guess.receive(goal, scope, result)
    return True
