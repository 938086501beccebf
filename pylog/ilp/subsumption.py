"""Theta-subsumption, and Plotkin's least general generalisation.

One clause subsumes another if a substitution turns its head into the other's, and each of its
goals into one of the other's. The lgg of two clauses pairs all their compatible goals, and gives
each distinct pair of differing subterms one variable. Reduction drops each goal without which
the clause is still subsumed by itself.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pylog.ilp.language import rule_term
from pylog.terms import (
    COMMA,
    NECK,
    Functor,
    Term,
    Trail,
    Var,
    copy_term,
    deref,
    functor,
    is_compound,
    new_var,
    undo,
    unify,
)
from pylog.terms.types import Blob
from pylog.terms.variant import variant_key
from pylog.terms.walk import term_variables

Poll = Callable[[], object]  # called often, since the problem is NP-complete
_NOT = functor("\\+", 1)


def head_and_goals(clause: Term) -> list[Term]:
    clause = deref(clause)
    if not is_compound(clause, NECK):
        return [clause]
    literals, pending = [deref(clause[1])], [clause[2]]
    while pending:
        if is_compound(goal := deref(pending.pop()), COMMA):
            pending += goal[:0:-1]
        elif goal != "true":
            literals.append(goal)
    return literals


def subsumes(general: Term, specific: Term, poll: Poll) -> bool:
    return _maps_into(head_and_goals(general), head_and_goals(specific), poll)


def _maps_into(general: list[Term], specific: list[Term], poll: Poll) -> bool:
    _, head, *goals = copy_term([None, *general])
    _, frozen_head, *facts = frozen = copy_term([None, *specific])
    for variable in term_variables(frozen):
        variable.ref = Blob()
    trail: Trail = []
    if not unify(head, frozen_head, trail):
        return False
    branches = [iter([goals])]
    while branches:
        poll()
        left = next(branches[-1], None)
        if left is None:
            branches.pop()
        elif not left:
            return True
        else:
            branches.append(_matches(left, facts, trail))
    return False


def _matches(goals: list[Term], facts: list[Term], trail: Trail) -> Iterator[list[Term]]:
    """Match the goal with the fewest ways to match, in each way, and give the other goals."""
    mark = len(trail)

    def ways(goal: Term) -> Iterator[None]:
        for fact in facts:
            if unify(goal, fact, trail):
                yield None
            undo(trail, mark)

    chosen = min(goals, key=lambda goal: sum(1 for _ in ways(goal)))
    for _ in ways(chosen):
        yield [goal for goal in goals if goal is not chosen]


def reduced(clause: Term, poll: Poll) -> Term:
    literals = head_and_goals(clause)
    for place in range(len(literals) - 1, 0, -1):
        shorter = literals[:place] + literals[place + 1 :]
        if _maps_into(literals, shorter, poll):
            literals = shorter
    return rule_term(literals[0], literals[1:])


def lgg(first: Term, second: Term, poll: Poll) -> Term:
    """The reduced lgg; None if the heads are of different predicates."""
    (head, *goals), (other_head, *other_goals) = head_and_goals(first), head_and_goals(second)
    if _predicate(head) != _predicate(other_head):
        return None
    variables: dict[object, Var] = {}
    numbering: dict[Var, int] = {}
    pairs = [(a, b) for a in goals for b in other_goals if _predicate(a) == _predicate(b)]
    head, *body = [_anti_unify(a, b, variables, numbering) for a, b in [(head, other_head), *pairs]]
    return reduced(rule_term(head, body), poll)


def _predicate(goal: Term) -> tuple[bool, Functor | str]:
    is_negated = is_compound(goal, _NOT)
    goal = deref(goal[1]) if is_negated else goal
    return is_negated, goal[0] if type(goal) is list else goal


def _anti_unify(a: Term, b: Term, variables: dict[object, Var], numbering: dict[Var, int]) -> Term:
    result: list[Term] = [None, None]
    pending = [(result, 1, a, b)]
    while pending:
        parent, place, x, y = pending.pop()
        x, y = deref(x), deref(y)
        if type(x) is list and is_compound(y, x[0]):
            parent[place] = copy = x.copy()
            pending += [(copy, at, x[at], y[at]) for at in range(1, len(x))]
            continue
        keys = variant_key(x, numbering), variant_key(y, numbering)
        is_common = keys[0] == keys[1] and type(x) is not Var
        parent[place] = x if is_common else variables.setdefault(keys, new_var())
    return result[1]
