"""Ground terms as hashable values, for joins and for sets of beliefs.

Two values are equal exactly when `==/2` holds of their terms. A fact's `Key` is its predicate
and then the values of its arguments.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pylog.engine.clauses import Origin
from pylog.engine.database import functor_of
from pylog.engine.datalog import values as constants
from pylog.engine.datalog.relations import Row, Value
from pylog.engine.world import World
from pylog.knowledge.errors import fault
from pylog.syntax import format_term
from pylog.terms import COLON, Functor, Term, Var, copy_term, deref, is_compound, term_variables
from pylog.terms.variant import variant_key

Key = Row
_PLAIN = frozenset((str, int))


class NotGround(Exception):
    pass


class Compound:
    __slots__ = ("key", "term")

    def __init__(self, term: Term) -> None:
        variables: dict[Var, int] = {}
        self.key = variant_key(term, variables)
        if variables:
            raise NotGround
        self.term = copy_term(term)

    def __eq__(self, other: object) -> bool:
        return type(other) is Compound and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


def encoded(term: Term) -> Value:
    if type(term := deref(term)) is Var:
        raise NotGround
    return Compound(term) if type(term) is list else constants.encoded(term)


def decoded(value: Value) -> Term:
    return copy_term(value.term) if type(value) is Compound else constants.term_of(value)


def encoded_all(terms: Sequence[Term]) -> Row:
    return tuple(terms if _PLAIN.issuperset(map(type, terms)) else map(encoded, terms))


def decoded_all(values: Sequence[Value]) -> Row:
    return tuple(values if _PLAIN.issuperset(map(type, values)) else map(decoded, values))


def arguments_of(fact: Term) -> list[Term]:
    return fact[1:] if type(fact) is list else []


def term_with(predicate: Functor, arguments: Iterable[Term]) -> Term:
    return [predicate, *arguments] if predicate.arity else predicate.name


def key_of(fact: Term, origin: Origin | None = None) -> Key:
    fact = deref(fact)
    try:
        return functor_of(fact), *encoded_all(arguments_of(fact))
    except NotGround:
        text = f"a fact cannot have variables, as {text_of(fact)} has"
        raise fault("not_ground", text, origin) from None


def fact_for(key: Key) -> Term:
    return term_with(key[0], decoded_all(key[1:]))


def origin_of(place: Term) -> Origin | None:
    """The place that `File:Line` names."""
    return (deref(place[1]), deref(place[2])) if is_compound(place := deref(place), COLON) else None


def text_of(term: Term, world: World | None = None) -> str:
    """A term as messages show it: with the operators of the library, if given its world."""
    operators = [world.database.module("knowledge").operators] if world else []
    names = dict.fromkeys(term_variables(term), "_")
    return format_term(term, *operators, quoted=True, variable_names=names, spacing="next_argument")
