"""Sorting in the standard order, on keys that Python compares without calling back.

Every function takes a list of dereferenced terms.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cmp_to_key
from itertools import compress, islice
from operator import itemgetter, ne

from pylog.terms.order import compare, leaf_key
from pylog.terms.types import Term, Var, deref, serial_of

# A key spells out this many symbols of a term; `compare` settles the ties that remain.
_SYMBOLS_IN_KEY = 24
# Compounds of one shape are split into at most this many columns.
_COLUMNS = 12
_FEW = 4

_by_comparison = cmp_to_key(compare)
_first = itemgetter(0)


def sort_terms(
    terms: list[Term],
    keys: list[Term] | None = None,
    *,
    unique: bool = False,
    descending: bool = False,
) -> list[Term]:
    """A stable sort, on the terms themselves or on a key term for each.

    With `unique`, only the first of those with identical keys stays.
    """
    if len(terms) < 2:
        return terms
    if keys is None:
        keys = terms
    if keys is terms and _are_own_keys(terms):
        return sorted(set(terms) if unique else terms, reverse=descending)
    if len(terms) <= _FEW:
        return _sort_few(terms, keys, unique, -1 if descending else 1)
    native = native_keys(keys)
    order = sorted(range(len(terms)), key=native.__getitem__, reverse=descending)
    pick = itemgetter(*order)
    if not unique:
        return list(pick(terms))
    ranked = pick(native)
    return list(compress(pick(terms), (True, *map(ne, ranked, islice(ranked, 1, None)))))


def _are_own_keys(terms: list[Term]) -> bool:
    kind = type(terms[0])
    if kind is not int and kind is not str:
        return False
    for term in terms:  # noqa: SIM110 (a generator would double the cost of a short sort)
        if type(term) is not kind:
            return False
    return True


def _sort_few(terms: list[Term], keys: list[Term], unique: bool, sign: int) -> list[Term]:
    """An insertion sort, which is done before native keys could be made."""
    ranked, ranked_keys = terms[:1], keys[:1]
    for position in range(1, len(terms)):
        key, place = keys[position], len(ranked)
        while place and (order := compare(ranked_keys[place - 1], key)) == sign:
            place -= 1
        if order or not unique:
            ranked.insert(place, terms[position])
            ranked_keys.insert(place, key)
    return ranked


def native_keys(terms: Sequence[Term]) -> Sequence[Term]:
    """Python values that compare with each other as these terms do."""
    columns = _columns(terms, _COLUMNS)
    return columns[0] if len(columns) == 1 else list(zip(*columns, strict=True))


def _columns(terms: Sequence[Term], room: int) -> list[Sequence[Term]]:
    """Keys by column. Integers or atoms alone are their own keys."""
    kinds = set(map(type, terms))
    if Var in kinds:
        terms = list(map(deref, terms))
        kinds = set(map(type, terms))
    if len(kinds) == 1:
        kind = kinds.pop()
        if kind is int or kind is str:
            return [terms]
        if kind is Var:
            return [list(map(serial_of, terms))]
        if kind is list and 1 < len(terms[0]) <= room and len(set(map(_first, terms))) == 1:
            _, *arguments = zip(*terms, strict=True)
            room = (room - 1) // len(arguments)
            return [column for argument in arguments for column in _columns(argument, room)]
    return [list(map(_spelled_out, terms))]


def _spelled_out(term: Term) -> tuple[Term, ...]:
    """The keys of a term's first symbols, end to end. Equal prefixes keep two keys aligned."""
    if type(term) is not list:
        return leaf_key(term)
    key: list[Term] = []
    pending: list[Term] = [term]
    for _ in range(_SYMBOLS_IN_KEY):
        part = pending.pop()
        while type(part) is Var and part.ref is not None:
            part = part.ref
        key += leaf_key(part)
        if type(part) is list:
            pending += part[_SYMBOLS_IN_KEY:0:-1]
        if not pending:
            return tuple(key)
    return (*key, _by_comparison(term))
