"""The direct tier: ordinary Python functions, for calls that prove deterministic and pure.

Arguments that are fresh variables at the call become return values, and None is failure. Where
the code cannot go on that way, it raises `WrongGuess`.
"""

from __future__ import annotations

from pylog.engine.body import Call, Node, SoftCut
from pylog.engine.compiler.emitter import Emitter
from pylog.engine.compiler.patterns import Guess
from pylog.engine.compiler.scope import Scope
from pylog.engine.compiler.selection import Candidates, Selector
from pylog.engine.compiler.source import Block
from pylog.engine.compiler.tail_calls import Holes, reassign, result_order
from pylog.engine.declarations import Builtin
from pylog.engine.modules import Procedure
from pylog.terms import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.namespace import Unit
    from pylog.engine.compiler.program import Program


class DirectEmitter(Emitter):
    guessing = True
    failure = "None"
    inline_clauses = 12

    def __init__(self, program: Program, unit: Unit, guess: Guess) -> None:
        super().__init__(program, unit)
        self.guess = guess
        self.locals.plain_values = guess.plain_values
        self.holes = Holes()
        self.returns: list[tuple[Block, list[str]]] = []
        self.handovers: list[tuple[Block, str]] = []
        self.may_trail = False

    def clauses(self, candidates: Candidates, args: Term) -> tuple[list[str], Block]:
        sample = dict(zip(self.guess.inputs, args, strict=True))
        is_entry = self.unit is self.guess.unit
        Selector(self, sample, is_entry and self.guess.compiled.loops).emit(candidates)
        top = Block()
        self.holes.finish(top)
        self._write_returns()
        if self.may_trail:
            top.add("sifting = None")
        if self.restart.uses:
            turn, refuelling = top.endless_loop(self.restart)
            turn.items.append(self.body)
            if self.may_trail:
                refuelling.add("sifting = tidy_in_loop(trail, sifting)")
            if self.guess.plain_values:
                refuelling.add(f"{self.locals.namespace.constant(self.guess)}.review()")
            return self.arguments(), top
        if is_entry and self.calls_others:
            top.add("if next(fuel, True): refuel()")
        top.items.append(self.body)
        return self.arguments(), top

    def _write_returns(self) -> None:
        for block, call in self.handovers:
            if not self.holes.used:
                block.add(f"return {call}")
                continue
            values = [self.locals.fresh() for _ in self.guess.outputs]
            block.add(f"result = {call}")
            block.add("if result is None: return None")
            block.add(f"{', '.join(values)} = result")
            self.returns.append((block, values))
        for block, values in self.returns:
            block.add(f"return {', '.join(self.holes.fill(block, values)) or 'True'}")

    def arguments(self) -> list[str]:
        return [f"a{position}" for position in self.guess.inputs]

    def part(self, candidates: Candidates) -> Unit:
        return self.guess.compiled.direct_part(self.guess, candidates)

    def follow_reference(self, name: str, scope: Scope) -> None:
        scope.emit(f"{name} = {name}.ref; {scope.constant(self.guess)}.references += 1")
        scope.block.jump(self.restart)

    def hand_over(self, call: str, scope: Scope) -> None:
        self.calls_others = True
        self.handovers.append((scope.block.nest(), call))

    def _anything_left(self, scope: Scope) -> str:
        """The test of whether an open alternative could succeed; empty if there is none."""
        tests = [alternative.viable() for alternative in scope.alternatives()]
        return "True" if "True" in tests else " or ".join(tests)

    def succeed(self, scope: Scope) -> None:
        left = "" if self.guess.first_only else self._anything_left(scope)
        if left == "True":
            self.leave(None, scope)
            return
        if left:
            scope.emit(f"if {left}: raise WrongGuess")
        values = [scope.build(output) for output in self.outputs]
        self.returns.append((scope.block.nest(), values))

    def leave(self, node: Node | None, scope: Scope) -> None:
        scope.emit("raise WrongGuess")

    def call_woken(self, node: Node | None, scope: Scope) -> None:
        self.leave(node, scope)

    def soft_cut(self, node: SoftCut, scope: Scope) -> None:
        self.leave(node, scope)

    def call_by_link(self, goal: Call, scope: Scope) -> None:
        if self.resolve(goal) is not None:
            self.leave(goal, scope)
            return
        link = self.program.linker.link(goal.module, goal.functor)
        scope.emit(f"raise WrongGuess({scope.constant(link)})")

    def call_control(self, goal: Call, builtin: Builtin, scope: Scope) -> None:
        self.leave(goal, scope)

    def guess_for(self, goal: Call, procedure: Procedure, scope: Scope) -> Guess | None:
        self.calls_others = True
        first_only = goal.next is None and self.guess.first_only
        return self.program.guess(procedure, goal, scope, first_only)

    def call_procedure(self, goal: Call, procedure: Procedure, scope: Scope) -> bool:
        guess = self.guess_for(goal, procedure, scope)
        if guess is None:
            self.leave(goal, scope)
            return False
        if goal.next is None and self._tail_call(goal, guess, scope):
            return False
        guess.receive(goal, scope, scope.assign(guess.call(goal, scope)))
        return True

    def _tail_call(self, goal: Call, guess: Guess, scope: Scope) -> bool:
        """Loop or hand over when nothing is left to try; return whether that is always so."""
        outputs, results = [scope.expand(o) for o in self.outputs], guess.results(goal, scope)
        order = result_order(outputs, results)
        left = self._anything_left(scope)
        if order is None or left == "True":
            return False
        if guess.unit is self.unit:
            self._loop(goal, results, order, scope.nested(f"if not ({left}):") if left else scope)
        elif not left and all(o is r for o, r in zip(outputs, results, strict=True)):
            self.hand_over(guess.call(goal, scope), scope)
        else:
            return False
        return not left

    def _loop(self, goal: Call, results: list[Term], order: list[int], scope: Scope) -> None:
        args = self.guess.arguments(goal, scope)
        self.holes.wrap(scope, [scope.expand(o) for o in self.outputs], results, order)
        reassign(scope, self.arguments(), args)
        self.may_trail |= scope.bindings > 0
        scope.block.jump(self.restart)
