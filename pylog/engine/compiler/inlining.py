"""Writing small procedures into their callers.

Two kinds qualify: one short clause, and a generator such as `member/2`, whose first clause gives
a solution and whose second steps on by calling itself last. A generator becomes a loop around
the rest of the caller, so a solution that fails a test costs no choicepoint.
"""

from __future__ import annotations

from pylog.engine.body import Call, Node, Or, conjunction, normalise, reachable
from pylog.engine.clauses import Clause
from pylog.engine.compiler.heads import Head
from pylog.engine.compiler.inliners import INLINERS
from pylog.engine.compiler.scope import Scope
from pylog.engine.compiler.tail_calls import reassign
from pylog.terms import EQUALS, Functor, Term, Var, copy_term, functor, new_var, term_variables
from pylog.terms.walk import is_small, variable_occurrences

MAX_GOALS = 6
MAX_SIZE = 24

_SIMPLE = INLINERS.keys() - {functor("arg", 3)}  # goals that leave nothing to try again


class Step(Call):
    """A generator's call of itself."""

    __slots__ = ("generator",)
    generator: InlinedGenerator


class OrStep(Or):
    """The choice between a generator's clauses; `head` and `args` tell if the second applies."""

    __slots__ = ("args", "head")
    head: Head
    args: list[Term]


def short_body(head: Head) -> list[Call] | None:
    """The goals of a small clause that has no control constructs."""
    clause = head.clause
    if not is_small([None, clause.body, *clause.args], MAX_SIZE):
        return None
    goals = [node for node in reachable(head.start) if type(node) is Call]
    straight = len(goals) == len(list(reachable(head.start)))
    return goals if straight and len(goals) <= MAX_GOALS else None


def is_generator(heads: tuple[Head, ...], predicate: Functor, fresh: tuple[int, ...]) -> bool:
    """Whether these clauses are a generator's, and do not exclude each other for this call."""
    if len(heads) != 2:
        return False
    give, step = map(short_body, heads)
    if give is None or not step or step[-1].functor is not predicate:
        return False
    first, second = (head.keys for head in heads)
    return all(goal.functor in _SIMPLE for goal in give + step[:-1]) and not any(
        path[0] not in fresh and second.get(path, key) != key for path, key in first.items()
    )


def _instance(clause: Clause, args: Term, next: Node | None) -> Node:
    """A renamed clause, as the unification of its head with `args` followed by its body."""
    renaming: dict[Term, Term] = {}
    unifications = []
    for pattern, arg in zip(clause.args, args, strict=True):
        if type(pattern) is Var and pattern not in renaming:
            renaming[pattern] = arg
        else:
            unifications.append([EQUALS, arg, copy_term(pattern, renaming)])
    body = [] if clause.body == "true" else [copy_term(clause.body, renaming)]
    module = getattr(clause, "module", "system")
    return normalise(conjunction([*unifications, *body]), module, next)


def inlined_clause(goal: Call, clause: Clause) -> Node:
    """A compound argument is built once, unless the clause has just one use for it."""
    args, building = list(goal.args), []
    for position, arg in enumerate(args):
        if type(arg) is list and _uses(clause, clause.args[position]) > 1:
            args[position] = new_var()
            building.append([EQUALS, args[position], arg])
    start = _instance(clause, args, goal.next)
    return normalise(conjunction(building), "system", start) if building else start


def _uses(clause: Clause, pattern: Term) -> int:
    if type(pattern) is not Var:
        return 1
    return list(variable_occurrences([None, clause.body, *clause.args])).count(pattern) - 1


class InlinedGenerator:
    """Arguments that never change stay the caller's terms; the others are loop variables."""

    def __init__(self, goal: Call, heads: tuple[Head, ...]) -> None:
        give, step = (head.clause for head in heads)
        *_, recursion = reachable(heads[1].start)
        assert type(recursion) is Call
        self.changing = {
            position: new_var()
            for position, pattern in enumerate(step.args)
            if type(pattern) is not Var or recursion.args[position] is not pattern
        }
        args = [self.changing.get(position, arg) for position, arg in enumerate(goal.args)]
        self.start = choice = OrStep(goal.next)
        choice.head, choice.args = heads[1], args
        choice.first = _instance(give, args, goal.next)
        choice.second = self._with_step(_instance(step, args, goal.next), goal.next)
        self.callers_variables = term_variables([None, *goal.args])

    def _with_step(self, node: Node, end: Node | None) -> Node:
        if node.next is not end:
            assert node.next is not None
            node.next = self._with_step(node.next, end)
            return node
        assert type(node) is Call
        step = Step([node.functor, *node.args], node.module, end)
        step.generator = self
        return step

    def _settled(self, scope: Scope) -> Term:
        """What must be the same at every turn of one Python loop."""
        state = [(v in scope.values, v in scope.delayed) for v in self.callers_variables]
        return scope.open, state

    def enter(self, goal: Call, scope: Scope) -> Scope | None:
        """Start a turn: jump to the top of the loop, or open one and return its scope."""
        values = [scope.build(goal.args[position]) for position in self.changing]
        if self in scope.generators:
            label, names, settled = scope.generators[self]
            if settled == self._settled(scope):
                reassign(scope, names, values)
                scope.block.jump(label)
                return None
        names = [scope.assign(value) for value in values]
        label = scope.locals.label("continue")
        inside = scope.copy(scope.block.endless_loop(label)[0])
        inside.loops += 2
        inside.depth += 2
        inside.may_have_bound()
        for variable in self._own_variables():
            inside.forget(variable)
        inside.values.update(zip(self.changing.values(), names, strict=True))
        inside.generators[self] = label, names, self._settled(scope)
        return inside

    def _own_variables(self) -> list[Var]:
        variables = []
        for node in (self.start.first, self.start.second):
            while node is not None and node is not self.start.next:
                variables += node.uses()
                node = node.next
        return [variable for variable in variables if variable not in self.callers_variables]
