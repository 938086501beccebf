"""Ground terms as hashable values, for joins and for sets of beliefs.

Two values are equal exactly when `==/2` holds of their terms. A fact's `Key` is its predicate
and then the values of its arguments.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from pylog.engine.clauses import Origin
from pylog.engine.database import functor_of
from pylog.engine.datalog import values as constants
from pylog.engine.datalog.relations import Row, Value
from pylog.knowledge.errors import fault
from pylog.syntax import format_term
from pylog.terms import (
    COLON,
    Functor,
    Term,
    Var,
    copy_term,
    deref,
    functor,
    is_compound,
    term_variables,
)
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


def are_plain(terms: Iterable[Term]) -> bool:
    """Whether each term is its own value."""
    return _PLAIN.issuperset(map(type, terms))


def encoded_all(terms: Sequence[Term]) -> Row:
    return tuple(terms if _PLAIN.issuperset(map(type, terms)) else map(encoded, terms))


def decoded_all(values: Sequence[Value]) -> Row:
    return tuple(values if _PLAIN.issuperset(map(type, values)) else map(decoded, values))


def arguments_of(fact: Term) -> list[Term]:
    return fact[1:] if type(fact) is list else []


def without_value(fact: Term) -> Term:
    """What a question about a fact's last argument is about."""
    return term_with(functor(fact[0].name, len(fact) - 2), map(deref, fact[1:-1]))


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


def text_of(term: Term, names: Mapping[Var, str] | None = None) -> str:
    """A term as messages show it. A variable without a name is `_`."""
    names = {each: (names or {}).get(each, "_") for each in term_variables(term)}
    return format_term(term, quoted=True, variable_names=names, spacing="next_argument")
