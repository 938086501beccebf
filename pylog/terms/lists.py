"""Between Prolog lists and Python lists."""

from __future__ import annotations

from collections.abc import Iterable, Reversible

from pylog.terms.errors import instantiation_error, type_error
from pylog.terms.types import CONS, NIL, Term, Var, deref

_SURELY_LONG = 1 << 21  # a longer list may be cyclic
_SHORT = 64
_FIRST_STRETCH: Iterable[int] = tuple(range(_SHORT))


def make_list(items: Reversible[Term], tail: Term = NIL) -> Term:
    for item in reversed(items):
        tail = [CONS, item, tail]
    return tail


def split_list(term: Term) -> tuple[list[Term], Term]:
    """The dereferenced elements of a list, and its tail.

    The tail is `NIL` for a proper list, a variable for a partial one, and a list cell if the
    list is cyclic.
    """
    items: list[Term] = []
    landmark = None
    stretch = _FIRST_STRETCH
    while True:
        for _ in stretch:
            if type(term) is not list:
                while type(term) is Var and term.ref is not None:
                    term = term.ref
                if type(term) is not list:
                    return items, term
            if term[0] is not CONS or term is landmark:
                return items, term
            cell = term
            _, item, term = cell
            while type(item) is Var and item.ref is not None:
                item = item.ref
            items.append(item)
        landmark, stretch = cell, range(len(items))  # Brent's cycle detection


def drop_cells(term: Term, count: int) -> tuple[int, Term]:
    """How many list cells, up to `count`, a term starts with; and what follows, dereferenced."""
    passed, stop = 0, count if count < _SHORT else _SHORT
    while True:
        while passed < stop:
            if type(term) is list and term[0] is CONS:
                term = term[2]
                passed += 1
            elif type(term) is Var and term.ref is not None:
                term = term.ref
            else:
                return passed, term
        if passed >= count:
            return count, deref(term)
        leaped, term = _leap(term, count - passed)
        passed += leaped
        stop = min(count, passed + (_SHORT if leaped else passed))


def _leap(term: Term, count: int) -> tuple[int, Term]:
    """Pass list cells eight at a time, for as long as no variable links them."""
    passed = 0
    try:
        for passed in range(0, count - 7, 8):
            a, _, rest = term
            b, _, rest = rest
            c, _, rest = rest
            d, _, rest = rest
            e, _, rest = rest
            f, _, rest = rest
            g, _, rest = rest
            h, _, rest = rest
            if not (a is b is c is d is e is f is g is h is CONS):
                return passed, term
            term = rest
    except (TypeError, ValueError):
        return passed, term
    return count - count % 8, term


def skip_list(term: Term) -> tuple[int, Term]:
    """Like `split_list`, but it only counts the elements."""
    rest = term
    for length in _FIRST_STRETCH:  # most lists are short
        if type(rest) is not list:
            while type(rest) is Var and rest.ref is not None:
                rest = rest.ref
            if type(rest) is not list:
                return length, rest
        if rest[0] is not CONS:
            return length, rest
        rest = rest[2]
    length, rest = drop_cells(rest, _SURELY_LONG)
    if length < _SURELY_LONG:
        return _SHORT + length, rest
    items, tail = split_list(term)
    return len(items), tail


def list_items(term: Term) -> list[Term]:
    """The dereferenced elements of a proper list; anything else is an error."""
    items, tail = split_list(term)
    if tail is NIL:
        return items
    raise instantiation_error() if type(tail) is Var else type_error("list", term)
