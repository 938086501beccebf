"""The part of `library(lists)` that is quicker in Python."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from itertools import filterfalse

from pylog.builtins.cost import afford_terms
from pylog.builtins.determinism import no_matching_rule
from pylog.engine.arithmetic import EVALUABLES
from pylog.engine.declarations import PURE, builtin
from pylog.terms import (
    CONS,
    NIL,
    NUMBER_TYPES,
    Term,
    Var,
    compound,
    functor,
    make_list,
    new_var,
    split_list,
)
from pylog.terms.lists import skip_list
from pylog.terms.sorting import native_keys, sort_terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_CELL_BYTES = 120  # a list cell and its integer
_POLL_INTERVAL = 100_000
_INTEGER_FOLDS: dict[str, Callable[[list[int]], int]] = {"+": sum, "max": max, "min": min}


@builtin("numlist(+integer, +integer, -term)", PURE, module="lists")
def numlist(m: Machine, low: int, high: int) -> Term:
    """The list of the integers from the first to the second. Fails if there are none."""
    afford_terms(m, (high - low) * _CELL_BYTES)
    return make_list(range(low, high + 1)) if low <= high else None


@builtin("proper_length(+term, -term)", PURE, module="lists")
def proper_length(m: Machine, items: Term) -> int | None:
    """The length of a proper list. Fails for anything else."""
    length, tail = skip_list(items)
    return length if tail is NIL else None


@builtin("could_be_list(+term)", PURE, module="lists")
def could_be_list(m: Machine, items: Term) -> bool:
    """The term is a list or a partial list."""
    tail = skip_list(items)[1]
    return tail is NIL or type(tail) is Var


@builtin("fold_numbers(+atom, +term, -term)", PURE, module="lists")
def fold_numbers(m: Machine, function: str, items: Term) -> Term:
    """Combine a list of one or more numbers with `+`, `max` or `min`. Fails for anything else."""
    numbers, tail = split_list(items)
    kinds = set(map(type, numbers))
    if tail is not NIL or not numbers or not kinds <= NUMBER_TYPES:
        return None
    if kinds == {int}:
        return _INTEGER_FOLDS[function](numbers)
    return reduce(partial(EVALUABLES[functor(function, 2)].function, m), numbers)


@builtin("flatten(+term, -term)", PURE, module="lists")
def flatten(m: Machine, nested: Term) -> Term:
    """The elements of a list and of the lists in it, at any depth."""
    leaves, pending = [], [nested]
    while pending:
        for _ in range(_POLL_INTERVAL):  # a cyclic list goes on until a limit stops it
            term = pending.pop()
            while type(term) is Var and term.ref is not None:
                term = term.ref
            if type(term) is list and term[0] is CONS:
                pending += (term[2], term[1])
                continue
            if term is not NIL:
                leaves.append(term)
            if not pending:
                break
        else:
            m.poll()
    return make_list(leaves)


@builtin("list_to_set(+list, -term)", PURE, module="lists")
def list_to_set(m: Machine, items: list[Term]) -> Term:
    """The list without the elements that are identical to an earlier one."""
    if _are_plain(items):
        return make_list(dict.fromkeys(items))
    firsts = sort_terms(list(range(len(items))), items, unique=True)
    return make_list([items[position] for position in sorted(firsts)])


@builtin("sift(+term, +term, +term, +term, -term)", PURE, module="lists")
def sift(m: Machine, items: Term, others: Term, side: str, tail: Term) -> Term:
    """The items that are `in` or `out` of the others, before a tail, in linear time.

    Fails unless both are lists of atoms and integers.
    """
    elements, end = split_list(items)
    if end is not NIL or not _are_plain(elements):
        return None
    members, end = split_list(others)
    if end is not NIL or not _are_plain(members):
        return None
    keep = filter if side == "in" else filterfalse
    return make_list(list(keep(set(members).__contains__, elements)), tail)


def _are_plain(items: list[Term]) -> bool:
    """Whether Python's equality is Prolog's for these terms."""
    return set(map(type, items)) <= {int, str}


@builtin("is_set(+term)", PURE, module="lists")
def is_set(m: Machine, term: Term) -> bool:
    """The term is a proper list, and no two of its elements are identical."""
    items, tail = split_list(term)
    return tail is NIL and len(sort_terms(items, unique=True)) == len(items)


def _extreme_member(name: str, choose: Callable[..., int], term: Term) -> Term:
    items, tail = split_list(term)
    if not items:
        if tail is NIL:
            return None
        raise no_matching_rule("lists", compound(name, new_var(), term))
    best = items[choose(range(len(items)), key=native_keys(items).__getitem__)]
    if tail is not NIL:
        raise no_matching_rule("lists", compound(f"{name}_", tail, best, new_var()))
    return best


@builtin("max_member(-term, +term)", PURE, module="lists")
def max_member(m: Machine, items: Term) -> Term:
    """The last element of a list in the standard order. Fails for the empty list."""
    return _extreme_member("max_member", max, items)


@builtin("min_member(-term, +term)", PURE, module="lists")
def min_member(m: Machine, items: Term) -> Term:
    """The first element of a list in the standard order. Fails for the empty list."""
    return _extreme_member("min_member", min, items)
