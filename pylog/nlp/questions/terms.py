"""Small operations on the terms that forms and goals are made of."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import reduce
from itertools import count
from typing import Any

from pylog.api import Term, Variable

ANY = Variable("_")
NUMBERS = {int, float, Fraction}
_serial = count()


def fresh() -> Variable:
    return Variable(f"V{next(_serial)}")


def occurrences(term: Any) -> Iterator[Variable]:
    """The named variables of a term or a list, with repeats."""
    if isinstance(term, Variable):
        if term.name != "_":
            yield term
    elif isinstance(term, (Term, list, tuple)):
        for part in term.args if isinstance(term, Term) else term:
            yield from occurrences(part)


def variables(term: Any) -> set[Variable]:
    return set(occurrences(term))


def is_wildcard(term: Any) -> bool:
    return isinstance(term, Variable) and term.name == "_"


def substituted(term: Any, values: Mapping[Variable, Any]) -> Any:
    if isinstance(term, Variable):
        return values.get(term, term)
    if isinstance(term, Term):
        return Term(term.name, tuple(substituted(part, values) for part in term.args))
    if isinstance(term, list):
        return [substituted(part, values) for part in term]
    return term


def joined(operator: str, parts: Iterable[Any], empty: str = "true") -> Any:
    """The parts under a right-associative operator."""
    backwards = list(parts)[::-1] or [empty]
    return reduce(lambda rest, part: Term(operator, part, rest), backwards)


def operands(operator: str, term: Any) -> list[Any]:
    """The inverse of `joined`, however the term is nested."""
    if isinstance(term, Term) and term.name == operator and len(term.args) == 2:
        return [leaf for part in term.args for leaf in operands(operator, part)]
    return [] if term == "true" else [term]


def is_number(value: Any) -> bool:
    return type(value) in NUMBERS
