"""Ground terms as hashable values: constants as in the joins, and compounds by identity."""

from __future__ import annotations

from typing import Any

from pylog.engine.datalog import values as constants
from pylog.engine.datalog.relations import Value
from pylog.terms import NUMBER_TYPES, Blob, Term, Var, copy_term, deref
from pylog.terms.variant import variant_key


class Structure(Blob):
    """A ground compound. To a table of constants it is one more constant, which no row has."""

    __slots__ = ("size", "term")

    def __init__(self, term: Term, size: int) -> None:
        self.term, self.size = term, size


class Values:
    """Gives equal compounds the same `Structure`."""

    def __init__(self) -> None:
        self._structures: dict[tuple[Term, ...], Structure] = {}

    def of(self, term: Term) -> Value:
        """The value of a term, or None unless it is ground."""
        term = deref(term)
        if type(term) is not list:
            return None if type(term) is Var else constants.encoded(term)
        variables: dict[Var, int] = {}
        key = variant_key(term, variables)
        if variables:
            return None
        if key not in self._structures:
            self._structures[key] = Structure(copy_term(term), len(key))
        return self._structures[key]


def term_of(value: Value) -> Term:
    return value.term if type(value) is Structure else constants.term_of(value)


def number_of(value: Value) -> Any:
    """The number that a value stands for, or None."""
    term = term_of(value)
    return term if type(term) in NUMBER_TYPES and term == term else None


def size_of(value: Value) -> int:
    return value.size if type(value) is Structure else 1


def is_smaller(a: Value, b: Value) -> bool:
    """An order with no infinite descent: of natural numbers by value, and otherwise by size."""
    return 0 <= a < b if type(a) is type(b) is int else size_of(a) < size_of(b)
