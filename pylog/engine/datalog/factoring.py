"""Turns right recursion into left recursion, for a call with some arguments bound.

With magic sets, `p(X, Z) :- e(X, Y), p(Y, Z)` called as `p(a, Z)` finds the answers of every
node that `a` reaches, which is quadratic on a chain. But the inner calls only hand their answers
up. It is enough to find the calls that `a` leads to, and give it what their other rules give.
"""

from __future__ import annotations

from pylog.engine.datalog.magic import Mode, calling_order, free_columns, picked
from pylog.engine.datalog.relations import Columns
from pylog.engine.datalog.rules import Atom, Rule, Variable, variables
from pylog.engine.datalog.translation import Predicate


def factored(predicate: Predicate, mode: Mode) -> Predicate | None:
    """A predicate with the same answers in this mode; None if the recursion is of another kind."""
    free = free_columns(predicate, mode)
    if not mode or not free or len(predicate.component) > 1:
        return None
    result, leads_to = Predicate(predicate.arity), Predicate(2 * len(mode))
    first = [Variable() for _ in mode]
    leads_to.rules.append(Rule(Atom(leads_to, first * 2), []))
    for rule in predicate.rules:
        called_with = picked(rule.head.args, mode)
        calls = [atom for atom in rule.atoms() if atom.source is predicate]
        if not calls:
            args = dict(enumerate(rule.head.args)) | dict(zip(mode, first, strict=True))
            head = Atom(result, args.values())
        elif len(calls) == 1 and _hands_up(rule, calls[0], free, predicate.relational):
            head = Atom(leads_to, [*first, *picked(calls[0].args, mode)])
        else:
            return None
        rest = Rule(head, [literal for literal in rule.body if literal not in calls])
        given = [*first, *variables(called_with)]
        if not rest.is_safe(given):
            return None
        body = [Atom(leads_to, [*first, *called_with]), *calling_order(rest, given)]
        (leads_to if calls else result).rules.append(Rule(head, body))
    leads_to.component = frozenset([leads_to])
    return result if len(leads_to.rules) > 1 else None


def _hands_up(rule: Rule, call: Atom, free: Columns, can_move: bool) -> bool:
    """Whether the call can come last, and its answers are then the rule's own."""
    outputs = picked(rule.head.args, free)
    return (
        (can_move or call is rule.body[-1])
        and outputs == picked(call.args, free)
        and all(type(arg) is Variable and rule.occurrences(arg) == 2 for arg in outputs)
    )
