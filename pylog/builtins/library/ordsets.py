"""The part of `library(ordsets)` that is quicker in Python."""

from __future__ import annotations

from itertools import pairwise

from pylog.builtins.determinism import no_matching_rule
from pylog.engine.declarations import PURE, builtin
from pylog.terms import (
    CONS,
    NIL,
    Term,
    Var,
    compare,
    compound,
    is_compound,
    make_list,
    new_var,
    split_list,
)
from pylog.terms.errors import instantiation_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

# A walk stops where the answer is known, so it cannot rule out a cycle first: it polls instead.
_BETWEEN_POLLS = range(100_000)


@builtin("is_ordset(+term)", PURE, module="ordsets")
def is_ordset(m: Machine, term: Term) -> bool:
    """The term is a list in the standard order, without duplicates."""
    items, tail = split_list(term)
    return tail is NIL and all(compare(a, b) < 0 for a, b in pairwise(items))


@builtin("ord_memberchk(+term, +term)", PURE, module="ordsets")
def ord_memberchk(m: Machine, wanted: Term, items: Term) -> bool:
    """The ordered set has an element that is identical to the term."""
    native = type(wanted) if type(wanted) in (int, str) else None
    while True:
        for _ in _BETWEEN_POLLS:
            while type(items) is Var:
                items = items.ref
            if type(items) is not list or items[0] is not CONS:
                if items is None:
                    raise instantiation_error()
                return False
            _, item, items = items
            if type(item) is native:
                if item >= wanted:
                    return item == wanted  # type: ignore[no-any-return]
            elif (order := compare(item, wanted)) >= 0:
                return order == 0
        m.poll()


@builtin("ord_union(+term, +term, -term)", PURE, module="ordsets")
def ord_union(m: Machine, left: Term, right: Term) -> Term:
    """The ordered set of the elements that are in either of two."""
    merged: list[Term] = []
    while True:
        for _ in _BETWEEN_POLLS:
            while type(left) is Var and left.ref is not None:
                left = left.ref
            while type(right) is Var and right.ref is not None:
                right = right.ref
            if not (type(left) is type(right) is list and left[0] is right[0] is CONS):
                return make_list(merged, _remainder(left, right))
            a, b = left[1], right[1]
            order = a - b if type(a) is type(b) is int else compare(a, b)
            merged.append(a if order <= 0 else b)
            if order <= 0:
                left = left[2]
            if order >= 0:
                right = right[2]
        m.poll()


def _remainder(left: Term, right: Term) -> Term:
    if left is NIL:
        return right
    if right is NIL and is_compound(left, CONS):
        return left
    raise no_matching_rule("ordsets", compound("ord_union", left, right, new_var()))
