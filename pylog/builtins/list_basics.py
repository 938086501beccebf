"""The list predicates that need no library: length, membership and sorting."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count, repeat
from operator import itemgetter

from pylog.builtins.cost import afford_terms
from pylog.engine.body import conjunction
from pylog.engine.checks import check, must_be_compound, wrong_type
from pylog.engine.declarations import PURE, builtin, nondeterministic, shortcut
from pylog.terms import (
    COLON,
    CONS,
    NIL,
    PAIR,
    SEMICOLON,
    Term,
    Var,
    compound,
    deref,
    is_compound,
    list_items,
    make_list,
    new_var,
    split_list,
    undo,
    unify,
)
from pylog.terms.attributes import attributes_of, call_next
from pylog.terms.build import ELEMENT_BYTES, fresh_list, fresh_variables
from pylog.terms.errors import domain_error, error, type_error
from pylog.terms.lists import drop_cells, skip_list
from pylog.terms.sorting import are_own_keys, sort_terms
from pylog.terms.walk import SMALL_TERM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

# (unique, descending)
_SORT_ORDERS = {
    "@<": (True, False), "@=<": (False, False), "@>": (True, True), "@>=": (False, True),
    "<": (True, False), "=<": (False, False), ">": (True, True), ">=": (False, True),
}  # fmt: skip
_UNCHECKED_CELLS = range(1 << 17)  # passed before looking for a cycle
_NEAR = 64
_key = itemgetter(1)
MAX_DROP = 1 << 24  # so that a cyclic list cannot hold off the limits for long


@builtin("$skip_list(-term, +term, -term)", PURE)
def skip_list_cells(m: Machine, term: Term) -> tuple[int, Term]:
    """The number of list cells at the start of a term, and what follows them."""
    return skip_list(term)


@builtin("$drop(+integer, +term, -term, -term)", PURE)
def drop(m: Machine, count: int, term: Term) -> tuple[int, Term]:
    """Pass up to so many list cells; give how many are still to go, and what follows."""
    passed, rest = drop_cells(term, min(count, MAX_DROP))
    return count - passed, rest


@builtin("$element(+integer, +term, -term)", PURE)
def element(m: Machine, skip: int, items: Term) -> Term:
    """The element after a few others. Fails if the list does not go that far, or if it is far."""
    if not 0 <= skip < _NEAR:
        return None
    while True:
        if type(items) is list and items[0] is CONS:
            if not skip:
                return items[1]
            items = items[2]
            skip -= 1
        elif type(items) is Var:
            items = items.ref
        else:
            return None


@nondeterministic("length(?term, ?count)", PURE, iso=True)
def length(m: Machine, items: Term, wanted: Term) -> Iterable[tuple[Term, int]]:
    """The number of elements in a list. An open list is filled with fresh variables."""
    known, tail = skip_list(items)
    if tail is NIL:
        return ((items, known),)
    if type(tail) is not Var:
        raise type_error("list", items)
    start = split_list(items)[0] if known else []
    if type(wanted) is int:
        return (_padded(m, start, wanted),) if wanted >= known else ()
    if wanted is tail:
        return ()
    if attributes_of(tail):
        call_next(_lengthening(tail, known, wanted), m.trail)
        return ((items, wanted),)
    return (_padded(m, start, size) for size in count(known))


def _lengthening(tail: Var, known: int, wanted: Var) -> Term:
    """A goal that adds one cell at a time, so that a constraint on the tail can end the search."""
    item, rest, more = fresh_variables(3)
    ends = [compound("=", tail, NIL), compound("=", wanted, known)]
    goes_on = [
        compound("=", tail, [CONS, item, rest]),
        compound("length", rest, more),
        compound("plus", known + 1, more, wanted),
    ]
    return [COLON, "system", [SEMICOLON, conjunction(ends), conjunction(goes_on)]]


@shortcut("length(+, -)")
def _length_of(m: Machine, items: Term) -> Term:
    known, tail = skip_list(items)
    return known if tail is NIL else NotImplemented


@shortcut("length(-, +)")
def _list_of_length(m: Machine, size: Term) -> Term:
    if type(size) is not int or size < 0:
        return NotImplemented
    if size > SMALL_TERM:
        afford_terms(m, size * ELEMENT_BYTES)
    return fresh_list(size)


def _padded(m: Machine, start: list[Term], size: int) -> tuple[Term, int]:
    return make_list(start, _list_of_length(m, size - len(start))), size


@builtin("memberchk(+term, +term)", PURE)
def memberchk(m: Machine, wanted: Term, items: Term) -> bool:
    """Unify a term with the first element of a list that it matches."""
    kind = type(wanted)
    simple = kind if kind is str or kind is int else None  # Python's equality will do for these
    # Most compounds differ from the wanted one in their functor or their first argument.
    principal, lead, lead_kind = None, None, None
    if kind is list and len(wanted) > 1:
        principal, lead = wanted[0], deref(wanted[1])
        lead_kind = type(lead) if type(lead) is int or type(lead) is str else None
    cells: Term = _UNCHECKED_CELLS
    while True:
        for _ in cells:
            if type(items) is not list or items[0] is not CONS:
                if items is NIL:
                    return False
                if type(items) is not Var or items.ref is None:
                    return _memberchk_at_end(m, wanted, items)
                items = items.ref
                continue
            _, item, items = items
            found = type(item)
            while found is Var and item.ref is not None:
                found = type(item := item.ref)
            if found is simple:
                if item == wanted:
                    return True
                continue
            if principal and found is list:
                if item[0] is not principal or (type(item[1]) is lead_kind and item[1] != lead):
                    continue
            elif found is not kind and found is not Var and kind is not Var:
                continue
            trail = m.trail
            mark = len(trail)
            if unify(wanted, item, trail) and m.wake():
                return True
            if len(trail) > mark:
                undo(trail, mark)
        if is_compound(skip_list(items)[1], CONS):
            return _memberchk_in_cycle(m, wanted, items)
        cells = repeat(None)


def _memberchk_at_end(m: Machine, wanted: Term, tail: Term) -> bool:
    if type(tail) is not Var:
        raise type_error("list", tail)
    return m.unify(tail, [CONS, wanted, new_var()])


def _memberchk_in_cycle(m: Machine, wanted: Term, items: Term) -> bool:
    if not memberchk(m, wanted, make_list(split_list(items)[0])):
        raise type_error("list", items)
    return True


@builtin("sort(+term, -term)", PURE, iso=True)
def sort(m: Machine, items: Term) -> Term:
    """The elements of a list in the standard order, without duplicates."""
    return make_list(sort_terms(_distinct_items(items), unique=True))


def _distinct_items(term: Term) -> list[Term]:
    """A cyclic list will do when duplicates do not count."""
    items, tail = split_list(term)
    return items if tail is NIL or is_compound(tail, CONS) else list_items(term)


@builtin("msort(+list, -term)", PURE)
def msort(m: Machine, items: list[Term]) -> Term:
    """The elements of a list in the standard order, duplicates included."""
    return make_list(sort_terms(items))


@builtin("keysort(+list, -term)", PURE, iso=True)
def keysort(m: Machine, pairs: list[Term]) -> Term:
    """`Key-Value` pairs in the standard order of their keys. Equal keys keep their order."""
    for pair in pairs:
        if type(pair) is not list or pair[0] is not PAIR:
            raise wrong_type("pair", pair)
    keys = [*map(_key, pairs)]
    if keys and are_own_keys(keys):
        pairs.sort(key=_key)
        return make_list(pairs)
    return make_list(sort_terms(pairs, keys))


@check("sort_key")
def must_be_sort_key(key: Term) -> list[Term]:
    """The path of argument positions that leads to the key."""
    if type(key) is int and not key:
        return []
    path = list_items(key) if is_compound(key, CONS) else [key]
    for step in path:
        if type(step) is int and step < 1:
            raise domain_error("not_less_than_one", step)
        if type(step) is not int and type(step) is not str and step is not NIL:
            raise wrong_type("sort_key", step)
    return path


@builtin("sort(+sort_key, +atom, +term, -term)", PURE)
def sort_on_key(m: Machine, path: list[Term], order: str, term: Term) -> Term:
    """Sort on an argument of each element, or on the whole if the key is 0.

    The orders `@<` and `@>` drop elements with a repeated key; `@=<` and `@>=` keep them.
    """
    if order not in _SORT_ORDERS:
        raise domain_error("order", order)
    unique, descending = _SORT_ORDERS[order]
    keys = items = _distinct_items(term) if unique else list_items(term)
    for position in path:
        keys = [_argument(key, position) for key in keys]
    return make_list(sort_terms(items, keys, unique=unique, descending=descending))


def _argument(term: Term, position: Term) -> Term:
    if type(position) is not int:
        raise wrong_type("dict", term)
    if type(term) is not list or position >= len(term):
        raise error(compound("existence_error", "argument", position, must_be_compound(term)))
    key = term[position]
    return deref(key) if type(key) is Var else key
