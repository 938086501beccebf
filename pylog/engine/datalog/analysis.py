"""Which translated programs are sure to end with Prolog's answers, and what may be reordered.

A predicate is *relational* if it cannot raise and is safe with no argument bound, and so are all
that it calls. Only then may it be called with other arguments bound than Prolog would have.
"""

from __future__ import annotations

from pylog.engine.datalog.components import components
from pylog.engine.datalog.facts import Facts
from pylog.engine.datalog.rules import Atom, Equal, Literal, Rule, Test, Variable, variables
from pylog.engine.datalog.translation import Predicate
from pylog.engine.datalog.values import Unsuitable


def analyse(root: Predicate) -> None:
    """Describe each predicate that the root reaches, or raise `Unsuitable`."""
    inventive: set[Predicate] = set()  # may compute ever new numbers, if fed their own
    for component in components([root], Predicate.callees):
        members = frozenset(component)
        rules = [rule for predicate in component for rule in predicate.rules]
        callees = {callee for predicate in component for callee in predicate.callees()}
        _refuse_unstratified(members, rules)
        _refuse_untabled_recursion(members)
        if callees & inventive or any(map(_invents_values, rules)):
            if callees & members:
                raise Unsuitable
            inventive |= members
        _describe(members, rules, callees - members)


def _describe(members: frozenset[Predicate], rules: list[Rule], below: set[Predicate]) -> None:
    may_raise = any(callee.may_raise for callee in below) or any(
        literal.may_raise for rule in rules for literal in rule.body
    )
    for predicate in members:
        predicate.component, predicate.may_raise = members, may_raise
        predicate.relational = True  # for now, so that the members can vouch for each other
    relational = all(rule.is_safe() and can_reorder(rule) for rule in rules)
    for predicate in members:
        predicate.relational = relational and not may_raise


def can_reorder(rule: Rule) -> bool:
    return all(map(_can_move, rule.body))


def _can_move(literal: Literal) -> bool:
    if isinstance(literal, Atom) and isinstance(callee := literal.source, Predicate):
        # A negation is always called with the same arguments bound.
        return not callee.may_raise if literal.negated else callee.relational
    return not literal.may_raise


def _refuse_unstratified(members: frozenset[Predicate], rules: list[Rule]) -> None:
    if any(atom.negated and atom.source in members for rule in rules for atom in rule.atoms()):
        raise Unsuitable


def _refuse_untabled_recursion(members: frozenset[Predicate]) -> None:
    """Prolog may never come back from a cycle of calls that has no table on it."""
    untabled = {predicate for predicate in members if not predicate.tabled}
    for cycle in components(untabled, lambda each: untabled.intersection(each.callees())):
        if len(cycle) > 1 or cycle[0] in cycle[0].callees():
            raise Unsuitable


def _invents_values(rule: Rule) -> bool:
    """Whether `is` works on anything but values that the rule itself takes from facts."""
    finite: set[Variable] = set()
    unbounded: set[Variable] = set()
    for literal in rule.body:
        if isinstance(literal, Atom) and isinstance(literal.source, Facts) and not literal.negated:
            finite.update(variables(literal.args))
        elif isinstance(literal, Test) and literal.result is not None:
            (finite if finite.issuperset(variables(literal.inputs)) else unbounded).add(
                literal.result
            )
        elif isinstance(literal, Equal) and unbounded.intersection(variables(literal.args)):
            return True
        elif isinstance(literal, Equal) and finite.intersection(variables(literal.args)):
            finite.update(variables(literal.args))
    return False
