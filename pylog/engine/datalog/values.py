"""Prolog's constants as values in rows: each is itself, but for floats.

Python takes 1.0 for 1 and -0.0 for 0.0, so a float is boxed, as in the stores' indexes.
"""

from __future__ import annotations

from collections.abc import Collection

from pylog.engine.buckets import key_of
from pylog.engine.datalog.relations import Row, Value
from pylog.terms import Term
from pylog.terms.order import leaf_key

__all__ = ["Unsuitable", "decoded_in_order", "decoded_row", "encoded", "term_of"]

encoded = key_of
_OWN_KEYS = {str}, {int}


class Unsuitable(Exception):
    """Only goal-by-goal resolution is sure to give Prolog's outcome."""


def term_of(value: Value) -> Term:
    return float.fromhex(value[0]) if type(value) is tuple else value


def decoded_row(row: Row) -> Row:
    return tuple(map(term_of, row)) if tuple in map(type, row) else row


def decoded_in_order(values: Collection[Value]) -> list[Term]:
    """In the standard order, since that of a set of atoms changes from one process to the next."""
    if {*map(type, values)} in _OWN_KEYS:
        return sorted(values)
    return sorted(map(term_of, values), key=leaf_key)
