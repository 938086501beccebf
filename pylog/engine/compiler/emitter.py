"""Walks a clause body and writes Python for it. This part is the same in both compiled tiers."""

from __future__ import annotations

from collections import Counter

from pylog.engine.body import Barrier, Call, Cut, If, Node, Or, SoftCut, needs
from pylog.engine.compiler import calls
from pylog.engine.compiler.inliners import INLINERS
from pylog.engine.compiler.scope import Alternative, Locals, Scope
from pylog.engine.compiler.source import Block, Jump
from pylog.engine.database import Definition
from pylog.engine.declarations import CONTROL, DETERMINISTIC, HOST, MACRO, PURE, Builtin
from pylog.engine.modules import Procedure
from pylog.terms import Term, functor, term_variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.namespace import Unit
    from pylog.engine.compiler.program import Program
    from pylog.engine.compiler.selection import Candidates

# `compile` refuses 21 nested loops and 100 levels of indentation.
MAX_LOOPS, MAX_DEPTH = 12, 60
MAX_COPIES = 6  # of the goals after a construct whose branches cannot be joined

_FAILURES = (functor("fail", 0), functor("false", 0))


class Join:
    """A node where the branches of an if-then-else meet again, by falling out of their blocks."""

    def __init__(self, node: Node, scope: Scope) -> None:
        self.node = node
        self.open, self.loops = scope.open, scope.loops
        self.arrivals: list[Scope] = []

    def accepts(self, scope: Scope) -> bool:
        return scope.loops == self.loops and scope.open[: len(self.open)] == self.open


class Emitter:
    """Writes one function. Every path through the code that it writes ends in a jump or return."""

    guessing: bool  # whether the code may be abandoned and run again
    failure: str  # what the function returns to fail
    inline_clauses: int  # how many clauses in a row are worth having in one function

    def __init__(self, program: Program, unit: Unit) -> None:
        self.program, self.unit = program, unit
        self.locals = Locals(program.namespace, self.failure)
        self.body = Block()
        self.restart = self.locals.label("continue")
        self.calls_others = False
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

    def soft_cut(self, node: SoftCut, scope: Scope) -> None:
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

    def prepare_clauses(self, alternative: Alternative, candidates: Candidates) -> None:
        """Say how the alternative of trying these clauses becomes a choicepoint."""

    def prepare_branch(self, alternative: Alternative) -> None:
        """The same, for the second branch of a disjunction."""

    def prepare_loop(self, alternative: Alternative, loop: calls.Loop) -> None:
        """The same, for the rest of a loop over solutions."""

    # The walk

    def resolve(self, goal: Call) -> Definition | None:
        return self.program.resolve(goal, self.unit)

    def emit(self, node: Node | None, scope: Scope) -> None:
        while node is not None:
            if scope.join is not None and node is scope.join.node:
                if scope.join.accepts(scope):
                    scope.join.arrivals.append(scope)
                    return
                scope.join = None
            if node in self.commits:
                self._commit(node, scope)
                return
            self.copies[node] += 1
            if self.copies[node] > MAX_COPIES or scope.loops > MAX_LOOPS or scope.depth > MAX_DEPTH:
                self.leave(node, scope)
                return
            step = self._step(node, scope)
            if step is None:
                return
            node, scope = step
        self.succeed(scope)

    def _step(self, node: Node, scope: Scope) -> tuple[Node | None, Scope] | None:
        """Write one node; return where to go on, or None if that is all written or unreachable."""
        scope.culprit = None
        if type(node) is Call:
            return self._call(node, scope)
        if type(node) is If:
            return self._if_then_else(node, scope)
        if type(node) is Or:
            return self._disjunction(node, scope)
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
            scope.emit("if cleanups: m.clean_up('!')")
            scope.may_have_bound()

    def _call(self, goal: Call, scope: Scope) -> tuple[Node | None, Scope] | None:
        definition = self.resolve(goal)
        if type(definition) is Builtin:
            return self._call_builtin(goal, definition, scope)
        if type(definition) is not Procedure:
            self.call_by_link(goal, scope)
        elif self.program.is_table(definition):
            calls.scan_table(self, goal, definition, scope)
        elif self.call_procedure(goal, definition, scope):
            return goal.next, scope
        return None

    def _call_builtin(
        self, goal: Call, builtin: Builtin, scope: Scope
    ) -> tuple[Node | None, Scope] | None:
        if builtin.kind is MACRO:
            return goal.expansion(builtin), scope
        if builtin.functor in _FAILURES:
            scope.fail()
            return None
        scope.culprit = builtin
        inline = INLINERS.get(goal.functor) if builtin.module == "system" else None
        if inline is not None and inline(self, scope, goal) is not False:
            return goal.next, scope
        refused = builtin.effect is HOST and not self.program.linker.world.trusted
        if builtin.kind is CONTROL or refused or (self.guessing and builtin.effect is not PURE):
            self.call_by_link(goal, scope)
        elif builtin.kind is DETERMINISTIC:
            calls.call_deterministic(goal, builtin, scope)
            return goal.next, scope
        else:
            calls.call_nondeterministic(self, goal, builtin, scope)
        return None

    def _disjunction(self, node: Or, scope: Scope) -> tuple[Node | None, Scope] | None:
        alternative = Alternative(scope, "break", node.second)
        self.prepare_branch(alternative)
        self.emit(node.first, scope.trying(alternative))
        if not alternative.label.uses:
            return None
        alternative.undo(scope.block)
        return node.second, scope

    def _if_then_else(self, node: If, scope: Scope) -> tuple[Node | None, Scope] | None:
        inside = scope.copy()
        join = None
        if self._worth_joining(node.next, scope):
            assert node.next is not None
            join = inside.join = Join(node.next, scope)
        then, otherwise = self._condition(node, inside)
        if then is not None:
            self.emit(node.commit.next, then)
        if otherwise is not None:
            self.emit(node.second, otherwise)
        if join is None or not join.arrivals:
            return None
        return node.next, self._merge(scope, join.arrivals, node.next, scope.block)

    def _worth_joining(self, node: Node | None, scope: Scope) -> bool:
        """A last call is better copied into each branch, where it may become a loop."""
        if node is None or node in self.commits or (scope.join and scope.join.node is node):
            return False
        return type(node) is not Call or node.next is not None

    def _condition(self, node: If, scope: Scope) -> tuple[Scope | None, Scope | None]:
        """Write the condition; return the scopes of the two branches, if they can be reached."""
        level = node.commit.level
        scope.values.pop(level, None)
        alternative = Alternative(scope, "break", node.second)
        self.prepare_branch(alternative)
        before = scope.block.nest()
        testing = scope.trying(alternative)
        testing.open = (*scope.open, level, alternative)
        testing.join = None
        block, arrivals = testing.block, list[Scope]()
        self.commits[node.commit] = alternative, arrivals
        self.emit(node.first, testing)
        del self.commits[node.commit]

        can_fail = alternative.label.uses > len(arrivals)
        then, otherwise = None, scope
        if arrivals:
            test = _sole_test(block, alternative, arrivals)
            if test is not None:
                header = f"if {test.unless}:"
                scope.block.items[-1:] = block.items[:-3]
                then_block = scope.block.nest(header, culprit=test.culprit)
                arrivals[0].block = then_block
            else:
                proven = self.locals.fresh("proven")
                before.add(f"{proven} = False")
                for arrival in arrivals:
                    arrival.emit(f"{proven} = True")
                then_block = scope.block.nest(f"if {proven}:")
            then = self._merge(scope, arrivals, node.commit.next, then_block)
            then.depth += 1
            if can_fail:
                otherwise = scope.nested("else:")
        if not can_fail:
            return then, None
        alternative.undo(otherwise.block)
        return then, otherwise

    def _commit(self, node: Node, scope: Scope) -> None:
        alternative, arrivals = self.commits[node]
        arrivals.append(scope.copy(scope.block.nest()))
        scope.block.jump(alternative.label)

    def _merge(self, start: Scope, arrivals: list[Scope], node: Node | None, block: Block) -> Scope:
        """The scope where paths that left `start` meet; each path ends by setting its variables."""
        if len(arrivals) == 1:
            merged = arrivals[0].copy(block)
            merged.open, merged.join = start.open, start.join
            merged.loops, merged.depth = start.loops, start.depth
            return merged
        merged = start.copy(block)
        wanted = [*needs(node), *term_variables([None, *self.outputs])]
        wanted += term_variables([None, *start.delayed.values()])
        changed: dict[Term, None] = {}
        while True:  # building one variable may make another
            found = [
                variable
                for variable in wanted
                if variable not in changed
                and variable not in start.values
                and any(_gave_value(start, arrival, variable) for arrival in arrivals)
            ]
            if not found:
                break
            changed.update(dict.fromkeys(found))
            for arrival in arrivals:
                for variable in found:
                    arrival.build(variable)
        for variable in changed:
            name = merged.values[variable] = self.locals.of(variable)
            merged.delayed.pop(variable, None)
            for arrival in arrivals:
                if (value := arrival.build(variable)) != name:
                    arrival.emit(f"{name} = {value}")
        if any(arrival.bindings != start.bindings for arrival in arrivals):
            merged.may_have_bound()
        if any(not arrival.parts for arrival in arrivals):
            merged.parts = {}
        return merged


def _gave_value(start: Scope, arrival: Scope, variable: Term) -> bool:
    return variable in arrival.values or (
        variable in arrival.delayed and variable not in start.delayed
    )


def _sole_test(block: Block, alternative: Alternative, arrivals: list[Scope]) -> Jump | None:
    """The condition's one test, if it is its last step: a plain `if` then needs no flag."""
    if len(arrivals) != 1 or alternative.label.uses != 2 or len(block.items) < 3:
        return None
    test, commit, _ = block.items[-3:]
    if commit is not arrivals[0].block or not isinstance(test, Jump):
        return None
    return test if test.label is alternative.label and test.unless else None
