"""Sorting in the standard order, on keys that Python compares without calling back.

Every function takes a list of dereferenced terms.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, compress, groupby, islice
from math import isnan
from operator import itemgetter, ne

from pylog.terms.lists import split_list
from pylog.terms.order import compare, order_key
from pylog.terms.types import NIL, Nil, String, Term, Var, deref, serial_of
from pylog.terms.unrolled import unrolled

# Compounds of one shape are split into at most this many columns, if there are enough of them.
_COLUMNS = 12
_WORTH_COLUMNS = 24
_SMALL = 16  # compounds
_FEW = 4
_SHORT_LIST = 32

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
        if are_own_keys(terms):
            terms = [*set(terms)] if unique else terms[:]
            terms.sort(reverse=descending)
            return terms
        if _are_alike(terms):
            terms = sorted(terms, reverse=descending)
            return [term for term, _ in groupby(terms)] if unique else terms
        keys = terms
    if len(terms) <= _FEW:
        return _sort_few(terms, keys, unique, -1 if descending else 1)
    native = native_keys(keys)
    order = sorted(range(len(terms)), key=native.__getitem__, reverse=descending)
    pick = itemgetter(*order)
    if not unique:
        return list(pick(terms))
    ranked = pick(native)
    return list(compress(pick(terms), (True, *map(ne, ranked, islice(ranked, 1, None)))))


def are_own_keys(terms: Sequence[Term]) -> bool:
    """Whether one or more terms are all integers or all atoms, which Python puts in order."""
    kind = type(terms[0])
    if kind is not int and kind is not str:
        return False
    for term in terms:  # noqa: SIM110 (a generator would double the cost of a short sort)
        if type(term) is not kind:
            return False
    return True


def _are_alike(terms: Sequence[Term]) -> bool:
    """Whether a few small compounds differ only in integers and atoms, so Python can order them."""
    model = terms[0]
    if type(model) is not list or len(terms) >= _WORTH_COLUMNS:
        return False
    try:
        walk = _have_one_shape[len(model)]
        for term in terms[1:]:
            if type(term) is not list or term[0] is not model[0] or not walk(model, term, _SMALL):
                return False
    except (RecursionError, IndexError):
        return False
    return True


# Each walk returns 0 for no, or else how many more compounds may be visited.
_have_one_shape = unrolled(
    """
def walk(a, b, steps):
    if not (steps := steps - 1): return 0
    _, {xs} = a
    _, {ys} = b
    {steps}
    return steps
""",
    """
    kind = type({x})
    if kind is not type({y}): return 0
    if kind is list:
        if {x}[0] is not {y}[0] or not (steps := walks[len({x})]({x}, {y}, steps)): return 0
    elif kind is not int and kind is not str and {x} is not NIL: return 0
""",
    NIL=NIL,
)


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
    if len(terms) < 2 or are_own_keys(terms):
        return terms
    if len(terms) < _WORTH_COLUMNS:
        return terms if _are_alike(terms) else [*map(order_key, terms)]
    return _keys(terms, _COLUMNS)


def _keys(terms: Sequence[Term], room: int) -> Sequence[Term]:
    columns = _columns(terms, room)
    return columns[0] if len(columns) == 1 else list(zip(*columns, strict=True))


def _row_keys(terms: Sequence[Term], room: int) -> Sequence[Term] | None:
    """If all the terms are short lists: for each, a list of the keys of its elements."""
    rows = []
    for term in terms:
        items, tail = split_list(term)
        if tail is not NIL or len(items) > _SHORT_LIST:
            return None
        rows.append(items)
    elements = [*chain.from_iterable(rows)]
    keys = _keys(elements, room)
    if keys is elements:
        return rows
    remaining = iter(keys)
    return [[*islice(remaining, len(row))] for row in rows]


def _columns(terms: Sequence[Term], room: int) -> list[Sequence[Term]]:
    """Keys by column. Integers or atoms alone are their own keys."""
    kinds = set(map(type, terms))
    if Var in kinds:
        terms = list(map(deref, terms))
        kinds = set(map(type, terms))
    if room > 1 and kinds <= {list, Nil} and (rows := _row_keys(terms, room // 4)):
        return [rows]
    if len(kinds) == 1:
        kind = kinds.pop()
        if kind is int or kind is str:
            return [terms]
        if kind is String:
            return [[term.text for term in terms]]
        if kind is float and all(terms) and not any(map(isnan, terms)):  # -0.0 is before 0.0
            return [terms]
        if kind is Var:
            return [list(map(serial_of, terms))]
        if kind is list and 1 < len(terms[0]) <= room and len(set(map(_first, terms))) == 1:
            _, *arguments = zip(*terms, strict=True)
            room = (room - 1) // len(arguments)
            return [column for argument in arguments for column in _columns(argument, room)]
    return [list(map(order_key, terms))]
