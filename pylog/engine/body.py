"""The normal form of a clause body, which all three tiers read.

A body is a graph of nodes. Each has a `next`, which is None where the clause succeeds, and the
branches of a control construct all lead to the construct's own `next`. A cut names a `Level`:
the height of the choicepoint stack where its clause, condition or `call/1` began.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from pylog.engine.declarations import Builtin
from pylog.terms import (
    COLON,
    COMMA,
    IF_THEN,
    SEMICOLON,
    SOFT_IF_THEN,
    Functor,
    Term,
    Var,
    functor,
    term_variables,
)
from pylog.terms.checkpoint import checkpoint
from pylog.terms.errors import type_error

CALL = functor("call", 1)
NOT = functor("\\+", 1)
BAR = functor("|", 2)
FAIL = [COLON, "system", "fail"]  # a failure that a construct implies, and nobody wrote
CONNECTIVES = frozenset((COMMA, SEMICOLON, IF_THEN, SOFT_IF_THEN, NOT, BAR))


class Level:
    __slots__ = ()


class Condition(Level):
    """The level to which `->` cuts."""

    __slots__ = ()


class SoftCondition(Level):
    """The level of the choicepoint that `*->` removes."""

    __slots__ = ()


CLAUSE_LEVEL = Level()


class Node:
    __slots__ = ("_needs", "next")

    def __init__(self, next: Node | None) -> None:
        self.next = next
        self._needs: dict[Term, None] | None = None

    def successors(self) -> tuple[Node | None, ...]:
        return (self.next,)

    def uses(self) -> list[Term]:
        return []


class Call(Node):
    __slots__ = ("_expansion", "args", "functor", "module")

    def __init__(self, goal: Term, module: str, next: Node | None) -> None:
        super().__init__(next)
        self.module = module
        self.functor: Functor = goal[0] if type(goal) is list else functor(goal, 0)
        self.args: tuple[Term, ...] = tuple(goal[1:]) if type(goal) is list else ()
        self._expansion: Node | None = None

    def uses(self) -> list[Term]:
        return term_variables([None, *self.args])

    def expansion(self, macro: Builtin) -> Node:
        """The nodes that stand for this call if it turns out to name a macro."""
        if self._expansion is None:
            self._expansion = normalise(macro.function(*self.args), self.module, self.next)
        return self._expansion


class Leveled(Node):
    __slots__ = ("level",)

    def __init__(self, level: Level, next: Node | None) -> None:
        super().__init__(next)
        self.level = level


class Barrier(Leveled):
    """Sets a level."""

    __slots__ = ()


class Cut(Leveled):
    """Removes the choicepoints above a level."""

    __slots__ = ()

    def uses(self) -> list[Term]:
        return [self.level]


class SoftCut(Leveled):
    """Removes the one choicepoint at a level."""

    __slots__ = ()

    def uses(self) -> list[Term]:
        return [self.level]


class Or(Node):
    """Runs `first`, and on backtracking `second`."""

    __slots__ = ("first", "second")
    first: Node | None
    second: Node | None

    def successors(self) -> tuple[Node | None, ...]:
        return self.first, self.second


class If(Or):
    """An `Or` that sets a level, and whose `first` passes through the cut `commit`."""

    __slots__ = ("commit", "source")
    commit: Cut
    source: tuple[str, Term, Term]  # its module, `Condition -> Then` and `Else`, for observers


def reachable(start: Node | None) -> Iterator[Node]:
    pending, seen = [start], set()
    while pending:
        node = pending.pop()
        if node is not None and node not in seen:
            seen.add(node)
            yield node
            pending += reversed(node.successors())


def needs(node: Node | None) -> dict[Term, None]:
    """The variables and levels that are used from this node on, as an ordered set."""
    if node is None:
        return {}
    if node._needs is None:
        node._needs = {name: None for later in reachable(node) for name in later.uses()}
    return node._needs


def conjunction(goals: Sequence[Term]) -> Term:
    body = goals[-1] if goals else "true"
    for goal in reversed(goals[:-1]):
        body = [COMMA, goal, body]
    return body


def leaves(body: Term) -> Iterator[Term]:
    """The goals of a stored body, below all connectives and module qualifiers."""
    pending = [body]
    while pending:
        goal = pending.pop()
        if type(goal) is list and goal[0] in CONNECTIVES:
            checkpoint()  # a shared body is unfolded
            pending += goal[:0:-1]
        elif type(goal) is list and goal[0] is COLON and type(goal[1]) is str:
            pending.append(goal[2])
        else:
            yield goal


def is_static_goal(body: Term) -> bool:
    """Whether every goal in it is known now, so that no later binding can change its meaning."""
    return all(type(goal) is list or type(goal) is str for goal in leaves(body))


def checked_body(body: Term) -> Term:
    """Wrap a private body's variable goals in `call/1`, and refuse goals that are not callable."""
    if is_static_goal(body):
        return body
    if any(type(goal) not in (list, str, Var) for goal in leaves(body)):
        raise type_error("callable", body)
    root = [None, body]
    pending = [root]
    for cell in pending:
        for position, goal in enumerate(cell):
            if type(goal) is Var:
                cell[position] = [CALL, goal]
            elif type(goal) is list and goal[0] in CONNECTIVES:
                pending.append(goal)
    return root[1]


def normalise(body: Term, module: str, next: Node | None = None) -> Node:
    return _Normaliser().run(body, module, next)


class _Normaliser:
    """Builds nodes from the last goal back. Branches wait in a queue, so nothing recurses."""

    def __init__(self) -> None:
        self.waiting: list[Callable[[], None]] = []

    def run(self, body: Term, module: str, next: Node | None) -> Node:
        start = self.sequence(body, module, CLAUSE_LEVEL, next)
        for fill in self.waiting:
            fill()
        return start

    def sequence(self, body: Term, module: str, level: Level, next: Node | None) -> Node:
        pending = [(body, module)]
        while pending:
            goal, module = pending.pop()
            if type(goal) is list and goal[0] is COMMA:
                pending += (goal[1], module), (goal[2], module)
            elif type(goal) is list and goal[0] is COLON and type(goal[1]) is str:
                pending.append((goal[2], goal[1]))
            else:
                next = self.goal(goal, module, level, next)
        assert next is not None
        return next

    def branch(self, body: Term, module: str, level: Level, next: Node | None) -> Node | None:
        return next if body == "true" else self.sequence(body, module, level, next)

    def opaque(self, body: Term, module: str, next: Node | None) -> Node:
        """A body whose cuts are local to it."""
        level = Level()
        start = self.sequence(body, module, level, next)
        return Barrier(level, start) if "!" in leaves(body) else start

    def goal(self, goal: Term, module: str, level: Level, next: Node | None) -> Node:
        if type(goal) is not list:
            if type(goal) is not str:
                return Call([CALL, goal], module, next)
            return Cut(level, next) if goal == "!" else Call(goal, module, next)
        principal = goal[0]
        if principal is CALL and is_static_goal(goal[1]):
            barrier = Barrier(Level(), None)
            self.waiting.append(lambda: self.fill_barrier(barrier, goal[1], module, next))
            return barrier
        if principal is COLON:  # its module is not known yet
            return Call([CALL, goal], module, next)
        if principal not in CONNECTIVES:
            return Call(goal, module, next)
        first: Term
        second: Term
        if principal is NOT:
            first, second = [IF_THEN, goal[1], FAIL], "true"
        elif principal is IF_THEN or principal is SOFT_IF_THEN:
            first, second = goal, FAIL
        else:
            _, first, second = goal
        return self.choice(first, second, module, level, next)

    def fill_barrier(self, barrier: Barrier, body: Term, module: str, next: Node | None) -> None:
        barrier.next = self.sequence(body, module, barrier.level, next)

    def choice(
        self, first: Term, second: Term, module: str, level: Level, next: Node | None
    ) -> Node:
        arrow = first[0] if type(first) is list else None
        node = If(next) if arrow is IF_THEN else Or(next)
        own_level = Condition() if arrow is IF_THEN else SoftCondition()

        def fill() -> None:
            node.second = self.branch(second, module, level, next)
            if arrow is not IF_THEN and arrow is not SOFT_IF_THEN:
                node.first = self.branch(first, module, level, next)
                return
            then = self.branch(first[2], module, level, next)
            if isinstance(node, If):
                node.commit, node.source = Cut(own_level, then), (module, first, second)
                node.first = self.opaque(first[1], module, node.commit)
            else:
                node.first = self.opaque(first[1], module, SoftCut(own_level, then))

        self.waiting.append(fill)
        return Barrier(own_level, node) if arrow is SOFT_IF_THEN else node
