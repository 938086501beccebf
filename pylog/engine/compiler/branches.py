"""Disjunction and if-then-else, as Python blocks."""

from __future__ import annotations

from pylog.engine.body import Call, If, Node, Or, needs
from pylog.engine.compiler.inlining import OrStep
from pylog.engine.compiler.lookahead import View, any_may_apply, examined_paths
from pylog.engine.compiler.scope import Alternative, Scope
from pylog.engine.compiler.source import Block, Jump
from pylog.terms import Term, Var, term_variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.emitter import Emitter, Next


class Join:
    """A node where the branches of an if-then-else meet again, by falling out of their blocks."""

    def __init__(self, node: Node, scope: Scope) -> None:
        self.node = node
        self.open, self.loops = scope.open, scope.loops
        self.arrivals: list[Scope] = []

    def accepts(self, scope: Scope) -> bool:
        return scope.loops == self.loops and scope.open[: len(self.open)] == self.open


def disjunction(emitter: Emitter, node: Or, scope: Scope) -> Next:
    viable = _step_may_apply(node, scope) if type(node) is OrStep else "True"
    alternative = Alternative(scope, "break", node.second)
    alternative.viable = lambda: viable
    emitter.emit(node.first, scope.trying(alternative))
    if not alternative.label.uses:
        return None
    alternative.undo(scope.block)
    return node.second, scope


def _step_may_apply(node: OrStep, scope: Scope) -> str:
    view = {
        path: scope.value(arg)
        for path in examined_paths(node.head)
        if len(path) == 1 and type(arg := node.args[path[0]]) is Var and arg in scope.values
    }
    names: View = {path: name for path, name in view.items() if name.isidentifier()}
    return any_may_apply((node.head,), names, {}, scope)


def if_then_else(emitter: Emitter, node: If, scope: Scope) -> Next:
    inside = scope.copy()
    join = None
    if _worth_joining(emitter, node.next, scope):
        assert node.next is not None
        join = inside.join = Join(node.next, scope)
    then, otherwise = _condition(emitter, node, inside)
    if then is not None:
        emitter.emit(node.commit.next, then)
    if otherwise is not None:
        emitter.emit(node.second, otherwise)
    if join is None or not join.arrivals:
        return None
    return node.next, _merge(emitter, scope, join.arrivals, node.next, scope.block)


def _worth_joining(emitter: Emitter, node: Node | None, scope: Scope) -> bool:
    """A last call is better copied into each branch, where it may become a loop."""
    if node is None or node in emitter.commits or (scope.join and scope.join.node is node):
        return False
    return not isinstance(node, Call) or node.next is not None


def _condition(emitter: Emitter, node: If, scope: Scope) -> tuple[Scope | None, Scope | None]:
    """Write the condition; return the scopes of the two branches, if they can be reached."""
    level = node.commit.level
    scope.values.pop(level, None)
    alternative = Alternative(scope, "break", node.second)
    before = scope.block.nest()
    testing = scope.trying(alternative)
    testing.open = (*scope.open, level, alternative)
    testing.join = None
    block, arrivals = testing.block, list[Scope]()
    emitter.commits[node.commit] = alternative, arrivals
    emitter.emit(node.first, testing)
    del emitter.commits[node.commit]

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
            proven = emitter.locals.fresh("proven")
            before.add(f"{proven} = False")
            for arrival in arrivals:
                arrival.emit(f"{proven} = True")
            then_block = scope.block.nest(f"if {proven}:")
        then = _merge(emitter, scope, arrivals, node.commit.next, then_block)
        then.depth += 1
        if can_fail:
            otherwise = scope.nested("else:")
    if not can_fail:
        return then, None
    alternative.undo(otherwise.block)
    return then, otherwise


def commit(emitter: Emitter, node: Node, scope: Scope) -> None:
    alternative, arrivals = emitter.commits[node]
    arrivals.append(scope.copy(scope.block.nest()))
    scope.block.jump(alternative.label)


def _merge(
    emitter: Emitter, start: Scope, arrivals: list[Scope], node: Node | None, block: Block
) -> Scope:
    """The scope where paths that left `start` meet; each path ends by setting its variables."""
    if len(arrivals) == 1:
        merged = arrivals[0].copy(block)
        merged.open, merged.join = start.open, start.join
        merged.loops, merged.depth = start.loops, start.depth
        return merged
    merged = start.copy(block)
    wanted = [*needs(node), *term_variables([None, *emitter.outputs])]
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
        name = merged.values[variable] = emitter.locals.of(variable)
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
