"""The general tier: functions that take a continuation, and can run anything.

An entry takes a goal's arguments and then `k`. Whatever runs later (the goals after a call, the
other clauses, the rest of a loop) is a function that takes its own frame.
"""

from __future__ import annotations

from pylog.engine.body import CONNECTIVES, Call, Level, Node, SoftCut, is_static_goal, needs
from pylog.engine.compiler import calls
from pylog.engine.compiler.emitter import Emitter
from pylog.engine.compiler.scope import Alternative, Scope
from pylog.engine.compiler.selection import Candidates, Selector
from pylog.engine.compiler.source import Block
from pylog.engine.compiler.tail_calls import reassign
from pylog.engine.declarations import Builtin
from pylog.engine.linker import PRIVATE
from pylog.engine.modules import Procedure
from pylog.terms import COLON, Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.direct import Guess
    from pylog.engine.compiler.namespace import Unit
    from pylog.engine.compiler.program import Compiled

_ADDING_ARGUMENTS = ("call", "apply", "/")


class GeneralEmitter(Emitter):
    guessing = False
    failure = "False"
    inline_clauses = 4
    compiled: Compiled
    is_entry = False

    # The kinds of function

    def entry(self, compiled: Compiled, args: Term) -> tuple[list[str], Block]:
        self.is_entry = True
        self.clauses(compiled, compiled.all, args)
        arguments = "".join(f"{name}, " for name in self.arguments())
        top = Block()
        inside = top.nest("while True:", self.restart) if self.restart.uses else top
        inside.add(f"if next(steps, True): return (pause, {self.unit.name}, ({arguments}))")
        inside.items.append(self.body)
        return self.arguments(), top

    def clauses(
        self, compiled: Compiled, candidates: Candidates, args: Term, switching: bool = True
    ) -> tuple[list[str], Block]:
        self.compiled = compiled
        sample = dict(enumerate(args[:-1]))
        Selector(self, sample, self.is_entry and compiled.loops).emit(candidates, switching)
        return self.arguments(), self.body

    def retry(
        self, compiled: Compiled, candidates: Candidates, frame: Term
    ) -> tuple[list[str], Block]:
        self.compiled = compiled
        self.body.add(f"_, _, {', '.join(self.arguments())} = frame")
        self.clauses(compiled, candidates, frame[2:], switching=False)
        return ["frame"], self.body

    def resumption(
        self, node: Node | None, saved: tuple[Term, ...], after_failure: bool
    ) -> tuple[list[str], Block]:
        self.emit(node, self._unpack(["_"] * (1 + after_failure), saved))
        return ["frame"], self.body

    def rest_of_loop(self, loop: calls.Loop, saved: tuple[Term, ...]) -> tuple[list[str], Block]:
        loop.emit(self, self._unpack(["_", "_", "solutions"], saved))
        return ["frame"], self.body

    def _unpack(self, first: list[str], saved: tuple[Term, ...]) -> Scope:
        scope = Scope(self.locals, self.body)
        scope.watched = -1  # a built-in or a fact may have just bound something
        scope.values = {name: self.locals.of(name) for name in saved}
        scope.emit(f"{', '.join([*first, *scope.values.values(), 'k'])} = frame")
        return scope

    # Parts of a procedure

    def arguments(self) -> list[str]:
        return [*[f"a{i}" for i in range(self.compiled.procedure.functor.arity)], "k"]

    def part(self, candidates: Candidates) -> Unit:
        return self.compiled.general_part(candidates)

    def hand_over(self, call: str, scope: Scope) -> None:
        scope.emit(f"return {call}")

    # Turning what is open into choicepoints

    def prepare_clauses(self, alternative: Alternative, candidates: Candidates) -> None:
        def frame(mark: str, _: Term) -> str:
            return _frame(self.compiled.retry(candidates), mark, *self.arguments())

        alternative.frame = frame

    def prepare_branch(self, alternative: Alternative) -> None:
        def frame(mark: str, saved: dict[Term, str]) -> str:
            unit = self.program.resumption(alternative.node, tuple(saved), after_failure=True)
            return _frame(unit, mark, *saved.values(), "k")

        alternative.frame = frame

    def prepare_loop(self, alternative: Alternative, loop: calls.Loop) -> None:
        def frame(mark: str, saved: dict[Term, str]) -> str:
            unit = self.program.rest_of_loop(loop, tuple(saved))
            return _frame(unit, mark, alternative.solutions, *saved.values(), "k")

        alternative.frame = frame

    def _push_choicepoints(self, scope: Scope, node: Node | None) -> None:
        """Before a return: push the open alternatives, and fix the levels that cuts will need."""
        wanted = [needs(node), *[needs(each.node) for each in scope.alternatives()]]
        levels: dict[Term, str] = {}
        for entry in scope.open:
            if isinstance(entry, Level):
                if any(entry in names for names in wanted):
                    levels[entry] = scope.assign("len(choices)")
            elif entry.frame is not None:
                mark = entry.mark.name
                frame = entry.frame(mark, _saved(entry.node, entry.scope, levels))
                viable = entry.viable()
                test = "" if viable == "True" else f"if {viable}: "
                scope.emit(f"{test}choices.append({frame})")
        scope.values.update(levels)
        scope.open = ()

    def _continuation(self, node: Node | None, scope: Scope) -> str:
        self._push_choicepoints(scope, node)
        if node is None:
            return "k"
        saved = _saved(node, scope, {})
        return _frame(self.program.resumption(node, tuple(saved)), *saved.values(), "k")

    # Calls

    def succeed(self, scope: Scope) -> None:
        self.leave(None, scope)

    def leave(self, node: Node | None, scope: Scope) -> None:
        scope.emit(f"return {self._continuation(node, scope)}")

    def call_woken(self, node: Node | None, scope: Scope) -> None:
        scope.emit(f"return m.call(woken, {self._continuation(node, scope)})")

    def soft_cut(self, node: SoftCut, scope: Scope) -> None:
        self._push_choicepoints(scope, node)
        scope.emit(f"m.soft_cut({scope.values[node.level]})")
        self.leave(node.next, scope)

    def call_by_link(self, goal: Call, scope: Scope) -> None:
        scope.culprit = None
        link = scope.constant(self.program.linker.link(goal.module, goal.functor))
        args = [*map(scope.build, goal.args), self._continuation(goal.next, scope)]
        scope.emit(f"return {link}.entry({', '.join(args)})")

    def call_control(self, goal: Call, builtin: Builtin, scope: Scope) -> None:
        def lift(term: Term) -> Term:
            is_body = type(term) is list and term[0] in CONNECTIVES and is_static_goal(term)
            if is_body and builtin.functor.name not in _ADDING_ARGUMENTS:
                return [COLON, PRIVATE, self.program.closures.lifted(term, goal.module)]
            return term

        inputs = calls.control_inputs(goal, builtin, scope, lift)
        inputs.append(self._continuation(goal.next, scope))
        scope.emit(f"return {scope.constant(builtin.function)}(m, {', '.join(inputs)})")

    def guess_for(self, goal: Call, procedure: Procedure, scope: Scope) -> Guess | None:
        return self.program.guess(procedure, goal, scope, False, self.unit)

    def on_wrong_guess(self, guess: Guess, goal: Call, mark: str, scope: Scope) -> None:
        retreating = scope.nested("except (WrongGuess, RecursionError) as wrong:")
        retreating.emit(f"retreat({scope.constant(guess)}, wrong, {mark})")
        self.leave(goal, retreating)

    def call_procedure(self, goal: Call, procedure: Procedure, scope: Scope) -> bool:
        guess = self.guess_for(goal, procedure, scope)
        if guess is not None:
            mark, result = scope.mark().name, self.locals.fresh()
            scope.emit(f"try: {result} = {guess.call(goal, scope)}")
            self.on_wrong_guess(guess, goal, mark, scope)
            guess.receive(goal, scope, result)
            return True
        args = calls.arguments(scope, goal, procedure, range(len(goal.args)))
        args.append(self._continuation(goal.next, scope))
        if self.is_entry and procedure is self.compiled.procedure:
            reassign(scope, self.arguments(), args)
            scope.block.jump(self.restart)
        else:
            scope.emit(f"return {self.program.entry_name(procedure)}({', '.join(args)})")
        return False


def _frame(unit: Unit, *values: str) -> str:
    return f"({', '.join([unit.name, *values])})"


def _saved(node: Node | None, scope: Scope, levels: dict[Term, str]) -> dict[Term, str]:
    """The values that exist now and that the code from a node on will need."""
    return {
        name: levels[name] if name in levels else scope.name_of(name)
        for name in needs(node)
        if name in levels or name in scope.values
    }
