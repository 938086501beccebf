"""Magic sets: rewrites rules so that they derive only what some call asks for.

Each predicate gets a `Version` for each mode that it is called in: a relation of answers, and
one of the bound arguments that are in demand. Every rule of the version is guarded by that
demand, and the goals before a call put the call's arguments in demand in their turn.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from pylog.engine.datalog.analysis import can_reorder
from pylog.engine.datalog.planner import plan
from pylog.engine.datalog.relations import Columns, Relation, Source, Value
from pylog.engine.datalog.rules import Atom, Literal, Rule, Variable, is_known, variables
from pylog.engine.datalog.translation import Predicate
from pylog.engine.datalog.values import Unsuitable

Mode = Columns  # the arguments that are bound


def picked(args: Sequence[Value], columns: Iterable[int]) -> tuple[Value, ...]:
    return tuple([args[column] for column in columns])


def free_columns(predicate: Predicate, mode: Mode) -> Columns:
    return tuple(column for column in range(predicate.arity) if column not in mode)


def calling_order(rule: Rule, given: Iterable[Variable]) -> list[Literal]:
    """The order that passes bindings on best, if Prolog's need not be kept."""
    return plan(rule.body, given, size=lambda source: 0) if can_reorder(rule) else rule.body


class Version:
    def __init__(self, predicate: Predicate, mode: Mode) -> None:
        self.predicate, self.mode = predicate, mode
        self.answers = Relation(predicate.arity, column=_best_column(predicate, mode))
        self.demand = Relation(len(mode))


def _best_column(predicate: Predicate, mode: Mode) -> int | None:
    """The free argument that most rules take from a call, and use for nothing else."""

    def handed_on(column: int) -> int:
        return sum(
            type(arg := rule.head.args[column]) is Variable
            and rule.occurrences(arg) == 2
            and any(a.source in predicate.component and arg in a.args for a in rule.atoms())
            for rule in predicate.rules
        )

    return max(reversed(free_columns(predicate, mode)), key=handed_on, default=None)


class Rewriting:
    """`rules` derive the `root` version's answers.

    Demand that flowed through a negation could make the program unstratified. So a negated
    predicate is evaluated apart, by the source that `subquery` gives.
    """

    def __init__(
        self, predicate: Predicate, mode: Mode, subquery: Callable[[Predicate, Mode], Source]
    ) -> None:
        self.subquery = subquery
        self.rules: list[Rule] = []
        self.root = Version(predicate, mode)
        self.versions = {(predicate, mode): self.root}
        self.waiting = [self.root]
        for version in self.waiting:
            for rule in version.predicate.rules:
                self.rewrite(rule, version)

    def rewrite(self, rule: Rule, version: Version) -> None:
        guard = Atom(version.demand, picked(rule.head.args, version.mode))
        bound = set(variables(guard.args))
        if not rule.is_safe(bound):
            raise Unsuitable
        body: list[Literal] = [guard]
        for literal in calling_order(rule, bound):
            if isinstance(literal, Atom) and isinstance(literal.source, Predicate):
                mode = tuple(c for c, arg in enumerate(literal.args) if is_known(arg, bound))
                literal = self.call(literal, literal.source, mode, version, body)
            body.append(literal)
            bound.update(variables(literal.args))
        self.rules.append(Rule(Atom(version.answers, rule.head.args), body, guarded=True))

    def call(
        self, atom: Atom, callee: Predicate, mode: Mode, caller: Version, before: list[Literal]
    ) -> Atom:
        if atom.negated:
            return Atom(self.subquery(callee, mode), atom.args, True, callee.may_raise)
        if not caller.mode and callee in caller.predicate.component:
            if callee is caller.predicate:
                return Atom(caller.answers, atom.args)
            if callee.relational and len(variables(atom.args)) == len(atom.args):
                mode = ()  # one version of a recursion that is wanted in full is cheaper than many
        version = self.versions.get((callee, mode))
        if version is None:
            version = self.versions[callee, mode] = Version(callee, mode)
            self.waiting.append(version)
        wanted = Atom(version.demand, picked(atom.args, mode))
        if version is not caller or wanted.args != before[0].args:
            self.rules.append(Rule(wanted, before, guarded=True))
        return Atom(version.answers, atom.args)
