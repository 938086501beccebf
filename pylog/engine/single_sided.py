"""Rules written `Head, Guard => Body`, whose heads match a call without binding it.

Each becomes an ordinary clause that tests, cuts and goes on. A last clause raises the error
for a call that no rule matches.
"""

from __future__ import annotations

from pylog.engine.body import CALL
from pylog.engine.checks import must_be_callable
from pylog.engine.modules import strip_module
from pylog.terms import (
    COMMA,
    EQUALS,
    Functor,
    Term,
    Var,
    compound,
    deref,
    functor,
    is_compound,
    is_cyclic,
    new_var,
)
from pylog.terms.errors import representation_error

ARROW = functor("=>", 2)


def conjuncts(body: Term) -> list[Term]:
    goals, pending = [], [body]
    while pending:
        goal = deref(pending.pop())
        if is_compound(goal, COMMA):
            pending += goal[2], goal[1]
        else:
            goals.append(goal)
    return goals


def conjunction(goals: list[Term]) -> Term:
    body = goals[-1] if goals else "true"
    for goal in reversed(goals[:-1]):
        body = [COMMA, goal, body]
    return body


def most_general(predicate: Functor) -> Term:
    if not predicate.arity:
        return predicate.name
    return [predicate, *[new_var() for _ in range(predicate.arity)]]


class _Matcher:
    """Collects the tests that a term is an instance of a pattern."""

    def __init__(self) -> None:
        self.tests: list[Term] = []
        self.seen: set[Var] = set()

    def open_up(self, pattern: Term) -> Term:
        """The pattern's outer layer, with variables as arguments, and tests for the rest."""
        pending: list[tuple[Var, Term]] = []
        layer = self._layer(pattern, pending)
        self._test_all(pending)
        return layer

    def match(self, variable: Var, pattern: Term) -> None:
        self._test_all([(variable, pattern)])

    def _layer(self, pattern: Term, pending: list[tuple[Var, Term]]) -> Term:
        layer = [pattern[0]]
        for arg in map(deref, pattern[1:]):
            if type(arg) is Var and arg not in self.seen:
                self.seen.add(arg)
                layer.append(arg)
            else:
                layer.append(new_var())
                pending.append((layer[-1], arg))
        return layer

    def _test_all(self, pending: list[tuple[Var, Term]]) -> None:
        for variable, pattern in pending:
            if type(pattern) is list:
                layer = self._layer(pattern, pending)
                self.tests += compound("nonvar", variable), [EQUALS, variable, layer]
            else:
                self.tests.append(compound("==", variable, pattern))


def translate_rule(rule: Term, module: str) -> tuple[str, Term, Term]:
    """The head's module, the head and the body of the clause that a rule stands for."""
    if is_cyclic(rule):
        raise representation_error("acyclic_term")
    head, guards = deref(rule[1]), []
    if is_compound(head, COMMA):
        head, guards = head[1], conjuncts(head[2])
    module, head = strip_module(head, module)
    matcher = _Matcher()
    if type(must_be_callable(head)) is list:
        arguments = {arg for arg in map(deref, head[1:]) if type(arg) is Var}
        head = matcher.open_up(head)
        # A guard that begins `Argument = Pattern` is part of the head.
        while guards and is_compound(guards[0], EQUALS):
            variable, pattern = deref(guards[0][1]), deref(guards[0][2])
            if type(variable) is not Var or variable not in arguments or type(pattern) is Var:
                break
            matcher.match(variable, pattern)
            del guards[0]
    if any(guard == "!" for guard in guards):
        guards = [[CALL, conjunction(guards)]]
    return module, head, conjunction([*matcher.tests, *guards, "!", rule[2]])


def last_resort(predicate: Functor) -> tuple[Term, Term]:
    """The head and body of the clause that follows a predicate's rules."""
    head = most_general(predicate)
    return head, compound("$after_last_rule", head)
