"""Rules written `Head, Guard => Body`, whose heads match a call without binding it.

Each becomes an ordinary clause that tests, cuts and goes on. A last clause raises the error
for a call that no rule matches.
"""

from __future__ import annotations

from collections import Counter

from pylog.engine.body import CALL, conjunction
from pylog.engine.checks import must_be_callable
from pylog.engine.modules import strip_module
from pylog.terms import (
    COMMA,
    EQUALS,
    Functor,
    Term,
    Var,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    is_cyclic,
    new_var,
    term_variables,
)
from pylog.terms.errors import representation_error
from pylog.terms.walk import variable_occurrences

ARROW = functor("=>", 2)
_IDENTICAL = functor("==", 2)
_NONVAR = functor("nonvar", 1)


def conjuncts(body: Term) -> list[Term]:
    goals, pending = [], [body]
    while pending:
        goal = deref(pending.pop())
        if is_compound(goal, COMMA):
            pending += goal[2], goal[1]
        else:
            goals.append(goal)
    return goals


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
    return head, compound("$no_matching_rule", head)


def written_rule(head: Term, body: Term) -> Term:
    """The rule that a clause from `translate_rule` stands for."""
    uses = Counter(variable_occurrences([COMMA, head, body]))
    guards = []
    while (goal := body[1]) != "!":
        guards.append(goal)
        body = body[2]
    patterns, tests = _tested_patterns(guards, set(term_variables(head)), uses)
    values: dict[Term, Term] = {var: var for var in uses}
    for variable, pattern in reversed(patterns):  # the innermost come last
        values[variable] = copy_term(pattern, values)
    head = conjunction([copy_term(head, values), *guards[tests:]])
    return [ARROW, head, body[2]]


def _tested_patterns(
    goals: list[Term], slots: set[Var], uses: Counter[Var]
) -> tuple[list[tuple[Var, Term]], int]:
    """What the leading goals demand of head variables that have no other use, and their number."""
    patterns, done = [], 0
    while done < len(goals) and type(goal := goals[done]) is list and len(goal) > 1:
        variable, length = goal[1], 2 if goal[0] is _NONVAR else 1
        if type(variable) is not Var or variable not in slots or uses[variable] != length + 1:
            break
        test = goals[min(done + length, len(goals)) - 1]
        if not is_compound(test, EQUALS if length == 2 else _IDENTICAL) or test[1] is not variable:
            break
        patterns.append((variable, test[2]))
        slots.update(term_variables(test[2]))
        done += length
    return patterns, done
