"""The hypothesis language: modes, literals and clauses.

A schema is a goal with slots, such as `_ = [_|_]`. A literal fills them with variables and
constants. Variables are numbered from 1 in order of appearance, beginning with the head's slots,
so a variable's number is also its column in a row of bindings.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pylog.engine.datalog.relations import Value
from pylog.ilp.values import term_of
from pylog.terms import COMMA, EQUALS, NECK, Functor, Term, compound, copy_term, functor, unify
from pylog.terms.build import fresh_variables, most_general_term
from pylog.terms.variant import variant_key
from pylog.terms.walk import term_variables

INPUT, OUTPUT, CONSTANT = "+", "-", "#"
ANY_TYPE = "_"  # agrees with every type


class Schema:
    """Made by `schema_of`, so that one `is` compares two."""

    def __init__(self, template: Term) -> None:
        self._template = template
        self._slots = term_variables(template)
        self.width = len(self._slots)
        self.functor: Functor = template[0] if type(template) is list else functor(template, 0)
        self.is_flat = self.width > 0 and template[1:] == self._slots

    def goal(self, arguments: Sequence[Term]) -> Term:
        if self.is_flat:
            return [self.functor, *arguments]
        _, goal, *slots = copy_term([None, self._template, *self._slots])
        for slot, argument in zip(slots, arguments, strict=True):
            slot.ref = argument
        return goal

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("a schema belongs to its process: send the declaration instead")


_schemas: dict[tuple[Term, ...], Schema] = {}


def schema_of(template: Term) -> Schema:
    """The schema whose slots are the variables of a goal."""
    return _schemas.setdefault(variant_key(template), Schema(template))


def flat_schema(name: str, arity: int) -> Schema:
    return schema_of(most_general_term(functor(name, arity)))


EQUAL, AT_MOST, ABOVE, AT_LEAST = (flat_schema(name, 2) for name in ("=", "=<", ">", ">="))
IS_NUMBER = flat_schema("number", 1)


class Mode(NamedTuple):
    """For each slot a role and a type. `recall` bounds the answers that saturation takes."""

    schema: Schema
    roles: tuple[str, ...]
    types: tuple[str, ...]
    recall: int | None = None

    def slots(self, role: str) -> tuple[int, ...]:
        return tuple(slot for slot, found in enumerate(self.roles) if found == role)


class Bias(NamedTuple):
    head: Mode
    body: tuple[Mode, ...]

    @property
    def is_recursive(self) -> bool:
        return any(mode.schema is self.head.schema for mode in self.body)


def types_agree(a: str, b: str) -> bool:
    return a == b or ANY_TYPE in (a, b)


class Constant(NamedTuple):
    value: Value


Argument = int | Constant


class Literal(NamedTuple):
    schema: Schema
    arguments: tuple[Argument, ...]
    negated: bool = False

    @property
    def variables(self) -> list[int]:
        return [argument for argument in self.arguments if isinstance(argument, int)]


Body = tuple[Literal, ...]


def renumbered(body: Iterable[Literal], head_width: int) -> Body:
    """Number the variables by appearance. Those that first appear under negation stay there."""
    numbers = {variable: variable for variable in range(1, head_width + 1)}
    literals = []
    for schema, arguments, negated in body:
        scope = dict(numbers) if negated else numbers
        renamed = [
            scope.setdefault(a, len(scope) + 1) if isinstance(a, int) else a for a in arguments
        ]
        literals.append(Literal(schema, tuple(renamed), negated))
    return tuple(literals)


def independent_parts(body: Body, head_width: int) -> list[Body]:
    """The groups of literals that share only the head's variables, each in its old order."""
    groups: list[tuple[set[int], list[int]]] = []
    bound = set(range(1, head_width + 1))
    for place, literal in enumerate(body):
        if not literal.negated:
            bound.update(literal.variables)
        variables, places = {v for v in literal.variables if v > head_width} & bound, [place]
        for group in [group for group in groups if group[0] & variables]:
            groups.remove(group)
            variables, places = variables | group[0], group[1] + places
        groups.append((variables, places))
    return [renumbered([body[at] for at in sorted(places)], head_width) for _, places in groups]


def conjoined(bodies: Iterable[Body], head_width: int) -> Body:
    """One body, in which the given ones share only the head's variables."""
    literals: list[Literal] = []
    for body in bodies:
        shift = max([head_width, *[v for old in literals for v in old.variables]]) - head_width
        for schema, arguments, negated in body:
            moved = [a + shift if isinstance(a, int) and a > head_width else a for a in arguments]
            literals.append(Literal(schema, tuple(moved), negated))
    return renumbered(literals, head_width)


def clause_term(head: Schema, body: Body) -> tuple[Term, list[Term]]:
    """The clause, with its unifications carried out; and the terms in the head's slots."""
    slots = fresh_variables(head.width)
    variables, goals = dict(enumerate(slots, 1)), []
    for schema, arguments, negated in body:
        scope = dict(variables) if negated else variables
        goal = schema.goal([
            scope.setdefault(a, *fresh_variables(1)) if isinstance(a, int) else term_of(a.value)
            for a in arguments
        ])  # fmt: skip
        if negated and schema is EQUAL:
            goals.append(compound("\\=", *goal[1:]))
        elif negated:
            goals.append(compound("\\+", goal))
        elif schema.functor is EQUALS:
            unify(goal[1], goal[2], [])
        else:
            goals.append(goal)
    return rule_term(head.goal(slots), goals), slots


def rule_term(head: Term, goals: Sequence[Term]) -> Term:
    if not goals:
        return head
    body = goals[-1]
    for goal in reversed(goals[:-1]):
        body = [COMMA, goal, body]
    return [NECK, head, body]
