"""Walks a clause body and writes Python for it. This part is the same in both compiled tiers."""

from __future__ import annotations

from collections import Counter

from pylog.engine.body import NOT, Barrier, Call, Cut, If, Node, Or, SoftCut, normalise
from pylog.engine.compiler import branches, calls, catching, tables
from pylog.engine.compiler.inliners import INLINERS
from pylog.engine.compiler.inlining import InlinedGenerator, Step, inlined_clause
from pylog.engine.compiler.known_goals import is_pure, plain_goal
from pylog.engine.compiler.scope import Alternative, Locals, Scope
from pylog.engine.compiler.shortcuts import call_shortcut
from pylog.engine.compiler.source import Block
from pylog.engine.database import Definition
from pylog.engine.declarations import CONTROL, DETERMINISTIC, HOST, MACRO, Builtin
from pylog.engine.linker import PRIVATE
from pylog.engine.modules import Procedure
from pylog.terms import EQUALS, Term, functor
from pylog.terms.walk import is_small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.namespace import Unit
    from pylog.engine.compiler.patterns import Guess
    from pylog.engine.compiler.program import Program
    from pylog.engine.compiler.selection import Candidates

# `compile` refuses 21 nested loops and 100 levels of indentation.
MAX_LOOPS, MAX_DEPTH = 12, 60
MAX_COPIES = 6  # of the goals after a construct whose branches cannot be joined
MAX_INLINED, MAX_INLINED_LOOPS = 16, 9

# Where to go on writing; None if the rest is written already, or cannot be reached.
Next = tuple[Node | None, Scope] | None

_FAILURES = (functor("fail", 0), functor("false", 0))
_NOT_UNIFIABLE = functor("\\=", 2)
_MEMBERCHK = functor("memberchk", 2)
_CATCH, _THROW = functor("catch", 3), functor("throw", 1)


class Emitter:
    """Writes one function. Every path through the code that it writes ends in a jump or return."""

    guessing: bool  # whether the code may be abandoned and run again
    failure: str  # what the function returns to fail
    inline_clauses: int  # how many clauses in a row are worth having in one function

    def __init__(self, program: Program, unit: Unit) -> None:
        self.program, self.unit = program, unit
        self.locals = Locals(program.namespace, self.failure, program.linker.watching)
        self.body = Block()
        self.restart = self.locals.label("continue")
        self.calls_others = False
        self.inlined = 0
        self.outputs: list[Term] = []  # the terms that success returns
        self.copies: Counter[Node] = Counter()
        self.commits: dict[Node, tuple[Alternative, list[Scope]]] = {}

    # What the tiers do differently

    def succeed(self, scope: Scope) -> None:
        raise NotImplementedError

    def leave(self, node: Node | None, scope: Scope) -> None:
        """Have other code go on from this node."""
        raise NotImplementedError

    def call_by_link(self, goal: Call, scope: Scope) -> None:
        """Call whatever the goal names at run time, with a continuation."""
        raise NotImplementedError

    def call_procedure(self, goal: Call, procedure: Procedure, scope: Scope) -> bool:
        """Return whether the code that follows is reached."""
        raise NotImplementedError

    def call_control(self, goal: Call, builtin: Builtin, scope: Scope) -> None:
        raise NotImplementedError

    def guess_for(self, goal: Call, procedure: Procedure, scope: Scope) -> Guess | None:
        raise NotImplementedError

    def on_wrong_guess(self, guess: Guess, goal: Call, mark: str, scope: Scope) -> None:
        """Add a handler to the `try` around a direct call, if this tier has one."""

    def call_woken(self, node: Node | None, scope: Scope) -> None:
        """Call the goal in the local `woken`, and then go on from this node."""
        raise NotImplementedError

    def soft_cut(self, node: SoftCut, scope: Scope) -> None:
        raise NotImplementedError

    def follow_reference(self, name: str, scope: Scope) -> None:
        """Start again with the value of an argument that was not expected to be a variable."""
        raise NotImplementedError

    def hand_over(self, call: str, scope: Scope) -> None:
        """Return what another part of the same procedure returns."""
        raise NotImplementedError

    def arguments(self) -> list[str]:
        """What the procedure's parts are passed."""
        raise NotImplementedError

    def part(self, candidates: Candidates) -> Unit:
        """A separate function that tries these clauses."""
        raise NotImplementedError

    # The walk

    def resolve(self, goal: Call) -> Definition | None:
        return self.program.resolve(goal, self.unit)

    def emit(self, node: Node | None, scope: Scope) -> None:
        while True:
            if self.program.linker.watching and scope.watched != scope.bindings:
                self._wake(node, scope)
            if node is None:
                self.succeed(scope)
                return
            if scope.join is not None and node is scope.join.node:
                if scope.join.accepts(scope):
                    scope.join.arrivals.append(scope)
                    return
                scope.join = None
            if node in self.commits:
                branches.commit(self, node, scope)
                return
            self.copies[node] += 1
            if self.copies[node] > MAX_COPIES or scope.loops > MAX_LOOPS or scope.depth > MAX_DEPTH:
                self.leave(node, scope)
                return
            step = self._step(node, scope)
            if step is None:
                return
            node, scope = step

    def _wake(self, node: Node | None, scope: Scope) -> None:
        scope.may_have_changed_terms()
        scope.watched, scope.culprit = scope.bindings, None
        test = "trail and trail[-1] is not SCANNED and (woken := woken_goal(m)) is not None"
        waking = scope.nested(f"if {test}:")
        waking.require("woken")
        self.call_woken(node, waking)

    def _step(self, node: Node, scope: Scope) -> Next:
        scope.culprit, scope.path = None, (node, scope.path)
        if type(node) is Call:
            return self._call(node, scope)
        if type(node) is Step:
            return self._turn(node.generator, node, scope)
        if type(node) is If:
            return branches.if_then_else(self, node, scope)
        if isinstance(node, Or):
            return branches.disjunction(self, node, scope)
        if type(node) is SoftCut:
            self.soft_cut(node, scope)
            return None
        if type(node) is Barrier:
            scope.values.pop(node.level, None)
            scope.open += (node.level,)
        elif type(node) is Cut:
            self._cut(node, scope)
        return node.next, scope

    def _cut(self, node: Cut, scope: Scope) -> None:
        if node.level in scope.open:
            scope.open = scope.open[: scope.open.index(node.level) + 1]
        else:
            scope.open = ()
            scope.emit(f"del choices[{scope.values[node.level]}:]")
            cleaning = scope.nested("if cleanups:")
            cleaning.emit("m.clean_up('!')")
            self.leave(node.next, cleaning)

    def _call(self, goal: Call, scope: Scope) -> Next:
        definition = self.resolve(goal)
        if type(definition) is Builtin:
            return self._call_builtin(goal, definition, scope)
        if type(definition) is not Procedure:
            self.call_by_link(goal, scope)
            return None
        fresh = calls.fresh_positions(scope, goal.args)
        if self.program.is_table(definition, fresh):
            tables.scan(self, goal, definition, scope)
            return None
        compiled = self.program.compiled(definition)
        if compiled is not None and not definition.dynamic:
            copy = self.program.closures.specialised(
                goal, definition, compiled.clauses, scope.is_fresh
            )
            if copy is not None:
                return copy, scope
            if self.inlined < MAX_INLINED and scope.loops < MAX_INLINED_LOOPS:
                if compiled.is_wrapper(self.unit):
                    self.inlined += 1
                    return inlined_clause(goal, compiled.clauses[0]), scope
                if compiled.is_generator(fresh):
                    self.inlined += 1
                    return self._turn(InlinedGenerator(goal, compiled.all.heads), goal, scope)
        return (goal.next, scope) if self.call_procedure(goal, definition, scope) else None

    def _turn(self, generator: InlinedGenerator, goal: Call, scope: Scope) -> Next:
        self.calls_others = True
        inside = generator.enter(goal, scope)
        return None if inside is None else (generator.start, inside)

    def _call_builtin(self, goal: Call, builtin: Builtin, scope: Scope) -> Next:
        if builtin.kind is MACRO:
            return goal.expansion(builtin), scope
        if builtin.functor in _FAILURES:
            scope.fail()
            return None
        if builtin.functor is _NOT_UNIFIABLE and (
            self.program.linker.watching or any(map(_is_pattern, goal.args))
        ):
            return normalise([NOT, [EQUALS, *goal.args]], goal.module, goal.next), scope
        if builtin.functor is _MEMBERCHK and _is_pattern(goal.args[0]):
            return Call(self.program.closures.search(*goal.args), PRIVATE, goal.next), scope
        if builtin.kind is CONTROL and (plain := plain_goal(goal, builtin, scope)) is not None:
            return plain, scope
        refused = builtin.effect is HOST and not self.program.linker.world.trusted
        scope.culprit = builtin
        inline = (
            INLINERS.get(builtin.functor, call_shortcut) if builtin.module == "system" else None
        )
        if inline is not None and inline(self, scope, goal) is not False:
            return goal.next, scope
        pure = is_pure(goal, builtin, self.program.linker.watching)
        if refused or (self.guessing and not pure):
            self.call_by_link(goal, scope)
        elif builtin.kind is CONTROL:
            return self._call_control(goal, builtin, scope)
        elif builtin.kind is DETERMINISTIC:
            if not tables.add_fact(self, goal, builtin, scope):
                calls.call_deterministic(goal, builtin, scope)
            if builtin.functor is _THROW:
                scope.fail()
                return None
            if not pure:
                self.leave_if_outdated(goal.next, scope)
            return goal.next, scope
        else:
            calls.call_nondeterministic(self, goal, builtin, scope)
        return None

    def _call_control(self, goal: Call, builtin: Builtin, scope: Scope) -> Next:
        if builtin.functor is _CATCH and catching.call_directly(self, goal, scope):
            return goal.next, scope
        if not tables.retract(self, goal, builtin, scope):
            self.call_control(goal, builtin, scope)
        return None

    def leave_if_outdated(self, node: Node | None, scope: Scope) -> None:
        """After a step that may have changed a definition that this very function relies on."""
        self.leave(node, scope.nested(f"if not {scope.constant(self.unit.validity)}:"))


def _is_pattern(term: Term) -> bool:
    return type(term) is list and is_small(term, 4)
