"""Call patterns: a procedure is compiled anew for each set of arguments that are outputs.

An output is a fresh variable at the call. It is never made: the procedure gives back its value.
"""

from __future__ import annotations

from pylog.engine.body import Call
from pylog.engine.compiler import calls
from pylog.engine.compiler.scope import Scope
from pylog.engine.counting import FUEL
from pylog.engine.guess import WrongGuess
from pylog.terms import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.namespace import Unit
    from pylog.engine.compiler.procedures import Compiled


class Pattern:
    unit: Unit  # its entry

    def __init__(self, compiled: Compiled, outputs: tuple[int, ...]) -> None:
        self.compiled, self.outputs = compiled, outputs
        self.inputs = [i for i in range(compiled.procedure.functor.arity) if i not in outputs]

    def arguments(self, goal: Call, scope: Scope) -> list[str]:
        return calls.arguments(scope, goal, self.compiled.procedure, self.inputs)

    def results(self, goal: Call, scope: Scope) -> list[Term]:
        return [scope.expand(goal.args[i]) for i in self.outputs]


class Guess(Pattern):
    """A pattern in the direct tier.

    With `first_only`, the caller cuts at once, so clauses that are left untried do not matter.
    """

    def __init__(self, compiled: Compiled, outputs: tuple[int, ...], first_only: bool) -> None:
        super().__init__(compiled, outputs)
        self.first_only = first_only
        self.wrong = False
        self.callers: set[Unit] = set()  # general code that tries it
        self.plain_values = True  # this tier passes values around, so bound variables are rare
        self.references = 0  # bound variables that its loop has met all the same

    def call(self, goal: Call, scope: Scope) -> str:
        return f"{self.unit.name}({', '.join(self.arguments(goal, scope))})"

    def receive(self, goal: Call, scope: Scope, result: str) -> None:
        scope.may_have_changed_terms()
        scope.require(f"{result} is not None")
        calls.receive(scope, self.results(goal, scope), result)

    def review(self) -> None:
        """After about `FUEL` turns of its loop: expect bound variables, if they keep coming."""
        self.references = max(0, self.references - FUEL // 3)
        if self.plain_values and self.references > 2 * FUEL and not self.wrong:
            self.plain_values = False
            self.unit.discard()

    def abandon(self) -> None:
        self.wrong = True
        self.unit.publish(_wrong_guess)
        while self.callers:
            self.callers.pop().discard()


def _wrong_guess(*args: Term) -> Term:
    raise WrongGuess
