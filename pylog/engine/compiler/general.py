"""The general tier: functions that take a continuation, and can run anything.

An entry takes a goal's inputs and then `k`, and leaves its outputs in the list `results` for
`k` to pick up. Whatever runs later (the goals after a call, the other clauses, the rest of a
loop) is a function that takes its own frame.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pylog.engine.body import CONNECTIVES, Call, Level, Node, SoftCut, is_static_goal, needs
from pylog.engine.compiler import calls
from pylog.engine.compiler.emitter import Emitter
from pylog.engine.compiler.patterns import Guess, Pattern
from pylog.engine.compiler.scope import Alternative, Scope
from pylog.engine.compiler.selection import Candidates, Selector
from pylog.engine.compiler.source import Block
from pylog.engine.compiler.tabled import call_tabled
from pylog.engine.compiler.tail_calls import reassign
from pylog.engine.declarations import Builtin
from pylog.engine.linker import PRIVATE
from pylog.engine.modules import Procedure
from pylog.terms import COLON, Term, term_variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.namespace import Unit

MAX_OUTPUTS = 16

_ADDING_ARGUMENTS = ("apply", "/")


class Resumption:
    """A point in a body at which a frame goes on, and what that frame holds."""

    def __init__(
        self, node: Node | None, saved: tuple[Term, ...], outputs: Sequence[Term] = ()
    ) -> None:
        self.node, self.saved, self.outputs = node, saved, outputs
        self.received: tuple[Term, ...] = ()  # the variables whose values are in `results`
        self.is_choicepoint = False
        self.loop: calls.Loop | None = None  # whose remaining solutions the frame holds

    @property
    def key(self) -> Term:
        outputs = tuple(map(id, self.outputs))
        return self.node, self.saved, outputs, self.received, self.is_choicepoint, self.loop


class GeneralEmitter(Emitter):
    guessing = False
    failure = "False"
    inline_clauses = 4
    pattern: Pattern
    is_entry = False

    # The kinds of function

    def entry(self, pattern: Pattern, args: Term) -> tuple[list[str], Block]:
        self.is_entry = True
        self.clauses(pattern, pattern.compiled.all, args)
        arguments = "".join(f"{name}, " for name in self.arguments())
        top = Block()
        inside = top.nest("while True:", self.restart) if self.restart.uses else top
        inside.add(f"if next(steps, True): return (pause, {self.unit.name}, ({arguments}))")
        inside.items.append(self.body)
        return self.arguments(), top

    def clauses(
        self, pattern: Pattern, candidates: Candidates, args: Term, switching: bool = True
    ) -> tuple[list[str], Block]:
        self.pattern = pattern
        sample = dict(zip(pattern.inputs, args, strict=False))
        Selector(self, sample, self.is_entry and pattern.compiled.loops).emit(candidates, switching)
        return self.arguments(), self.body

    def retry(
        self, pattern: Pattern, candidates: Candidates, frame: Term
    ) -> tuple[list[str], Block]:
        self.pattern = pattern
        self.body.add(f"_, _, {', '.join(self.arguments())} = frame")
        self.clauses(pattern, candidates, frame[2:], switching=False)
        return ["frame"], self.body

    def resumption(self, point: Resumption) -> tuple[list[str], Block]:
        self.outputs = list(point.outputs)
        scope = Scope(self.locals, self.body)
        scope.watched = -1  # a built-in or a fact may have just bound something
        scope.values = {name: self.locals.of(name) for name in point.saved}
        first = ["_", *["_"] * point.is_choicepoint, *["solutions"] * bool(point.loop)]
        scope.emit(f"{', '.join([*first, *scope.values.values(), 'k'])} = frame")
        for number, variable in enumerate(point.received):
            if variable in self._needed(point.node):
                scope.values[variable] = scope.assign(f"results[{number}]")
        if point.loop:
            point.loop.emit(self, scope)
        else:
            self.emit(point.node, scope)
        return ["frame"], self.body

    # Parts of a procedure

    def arguments(self) -> list[str]:
        return [*[f"a{position}" for position in self.pattern.inputs], "k"]

    def part(self, candidates: Candidates) -> Unit:
        return self.pattern.compiled.general_part(self.pattern, candidates)

    def hand_over(self, call: str, scope: Scope) -> None:
        scope.emit(f"return {call}")

    # Frames

    def _needed(self, node: Node | None) -> dict[Term, None]:
        return needs(node) | dict.fromkeys(term_variables([None, *self.outputs]))

    def _point(self, node: Node | None, values: Collection[Term]) -> Resumption:
        saved = tuple([name for name in self._needed(node) if name in values])
        return Resumption(node, saved, self.outputs)

    def _choicepoint(self, alternative: Alternative, levels: dict[Term, str]) -> str:
        first = [alternative.mark.name]
        if isinstance(alternative.rest, Candidates):
            retry = self.pattern.compiled.retry(self.pattern, alternative.rest)
            return _frame(retry, *first, *self.arguments())
        scope = alternative.scope
        point = self._point(alternative.node, scope.values | levels)
        point.is_choicepoint = True
        if alternative.rest is not None:
            point.loop, solutions = alternative.rest
            first.append(solutions)
        saved = [levels.get(name) or scope.name_of(name) for name in point.saved]
        return _frame(self.program.resumption(point, self.unit.owner), *first, *saved, "k")

    def _push_choicepoints(self, scope: Scope, node: Node | None) -> None:
        """Before a return: push the open alternatives, and fix the levels that cuts will need."""
        wanted = [needs(node), *[needs(each.node) for each in scope.alternatives()]]
        levels: dict[Term, str] = {}
        for entry in scope.open:
            if not isinstance(entry, Level):
                viable = entry.viable()
                test = "" if viable == "True" else f"if {viable}: "
                scope.emit(f"{test}choices.append({self._choicepoint(entry, levels)})")
            elif any(entry in names for names in wanted):
                levels[entry] = scope.assign("len(choices)")
        scope.values.update(levels)
        scope.open = ()

    def _continuation(self, node: Node | None, scope: Scope, received: Sequence[Term] = ()) -> str:
        self._push_choicepoints(scope, node)
        if node is None and _same_terms(self.outputs, received):
            return "k"
        point = self._point(node, scope.values)
        point.received = tuple(received)
        return _frame(
            self.program.resumption(point, self.unit.owner), *map(scope.name_of, point.saved), "k"
        )

    def loop_continuation(self, loop: calls.Loop, scope: Scope) -> tuple[str, str]:
        """The parts of a loop's frame that stand before and after its mark and its solutions."""
        self._push_choicepoints(scope, loop.goal)
        point = self._point(loop.goal, scope.values)
        point.is_choicepoint, point.loop = True, loop
        saved = "".join(f"{scope.name_of(name)}, " for name in point.saved)
        return self.program.resumption(point).name, f"({saved}k,)"

    # Calls

    def succeed(self, scope: Scope) -> None:
        for number, output in enumerate(self.outputs):
            scope.emit(f"results[{number}] = {scope.build(output)}")
        self._push_choicepoints(scope, None)
        scope.emit("return k")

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
        link = self.program.linker.route(goal.module, goal.functor)
        entry = "call_builtin" if type(link.definition) is Builtin else "entry"
        args = [*map(scope.build, goal.args), self._continuation(goal.next, scope)]
        scope.emit(f"return {scope.constant(link)}.{entry}({', '.join(args)})")

    def call_control(self, goal: Call, builtin: Builtin, scope: Scope) -> None:
        def lift(term: Term) -> Term:
            is_body = type(term) is list and term[0] in CONNECTIVES and is_static_goal(term)
            if is_body and builtin.functor.name not in _ADDING_ARGUMENTS:
                return [COLON, PRIVATE, self.program.closures.lifted(term, goal.module)]
            return term

        if builtin.functor.name == "call" and builtin.module == "system":
            closure, *extra = map(scope.build, goal.args)
            args = [scope.constant(goal.module), closure, f"({''.join(f'{e}, ' for e in extra)})"]
            args.append(self._continuation(goal.next, scope))
            scope.emit(f"return call_goal({', '.join(args)})")
            return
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
        if "tabled" in procedure.properties and not procedure.meta:
            call_tabled(self, goal, procedure, scope)
            return False
        guess = self.guess_for(goal, procedure, scope)
        if guess is not None:
            mark, result = scope.mark().name, self.locals.fresh()
            scope.emit(f"try: {result} = {guess.call(goal, scope)}")
            self.on_wrong_guess(guess, goal, mark, scope)
            guess.receive(goal, scope, result)
            return True
        pattern = self._pattern_for(goal, procedure, scope)
        if pattern is None:
            name = self.program.entry_name(procedure)
            args = calls.arguments(scope, goal, procedure, range(len(goal.args)))
            results, outputs = [], tuple[int, ...]()
        else:
            name, args = pattern.unit.name, pattern.arguments(goal, scope)
            results, outputs = pattern.results(goal, scope), pattern.outputs
        args.append(self._continuation(goal.next, scope, results))
        own = self.pattern if self.is_entry else None
        if own and procedure is own.compiled.procedure and outputs == own.outputs:
            reassign(scope, self.arguments(), args)
            scope.block.jump(self.restart)
        else:
            scope.emit(f"return {name}({', '.join(args)})")
        return False

    def _pattern_for(self, goal: Call, procedure: Procedure, scope: Scope) -> Pattern | None:
        """A last call that recurses must not need a frame to collect its outputs.

        That would lose last-call optimisation, and make each solution cost the whole depth.
        """
        pattern = self.program.pattern(procedure, goal, scope)
        if pattern is None or goal.next is not None:
            return pattern
        if _same_terms(self.outputs, pattern.results(goal, scope)):
            return pattern
        return pattern if self.outputs and not pattern.compiled.is_tail_recursive else None


def _frame(unit: Unit, *values: str) -> str:
    return f"({', '.join([unit.name, *values])})"


def _same_terms(some: Sequence[Term], others: Sequence[Term]) -> bool:
    return list(map(id, some)) == list(map(id, others))
