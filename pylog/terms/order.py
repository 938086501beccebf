"""The standard order of terms: variables, numbers, strings, atoms, compounds."""

from __future__ import annotations

from fractions import Fraction
from functools import cmp_to_key
from math import copysign

from pylog.terms.checkpoint import checkpoint
from pylog.terms.types import COMMA, CONS, PAIR, SLASH, Nil, String, Term, Var, serial_of
from pylog.terms.unrolled import unrolled
from pylog.terms.walk import SMALL_TERM

_VARIABLE, _NAN, _NUMBER, _STRING, _BLOB, _NIL, _ATOM, _COMPOUND = range(8)
_SYMBOLS_IN_KEY = (None,) * 24


def leaf_key(term: Term) -> tuple[Term, ...]:
    """A Python sort key for a dereferenced term, ignoring the arguments of a compound."""
    kind = type(term)
    if kind is str:
        return _ATOM, term
    if kind is list:
        name = term[0].name
        if type(name) is str:
            return _COMPOUND, len(term), _ATOM, name
        return _COMPOUND, len(term), *leaf_key(name)
    if kind is int or kind is Fraction:
        return _NUMBER, term, 2.0  # after a float of the same value
    if kind is float:
        return (_NUMBER, term, copysign(1.0, term)) if term == term else (_NAN,)
    if kind is Var:
        return _VARIABLE, serial_of(term)
    if kind is String:
        return _STRING, term.text
    return (_NIL,) if kind is Nil else (_BLOB, str(term))


_COMMON_PAIRS = {each: leaf_key([each, None, None]) for each in (CONS, PAIR, COMMA, SLASH)}


def order_key(term: Term) -> list[Term]:
    """A Python sort key: the keys of a term's first symbols, end to end.

    Equal prefixes keep two keys aligned, and `compare` settles the ties that remain.
    """
    key: list[Term] = []
    part, pending = term, []
    for _ in _SYMBOLS_IN_KEY:
        kind = type(part)
        while kind is Var and part.ref is not None:
            kind = type(part := part.ref)
        if kind is int:
            key += _NUMBER, part, 2.0
        elif kind is str:
            key += _ATOM, part
        elif kind is not list:
            key += leaf_key(part)
        elif part[0] in _COMMON_PAIRS:
            principal, part, second = part
            key += _COMMON_PAIRS[principal]
            pending.append(second)
            continue
        else:
            key += leaf_key(part)
            pending += part[len(_SYMBOLS_IN_KEY) : 0 : -1]
        if not pending:
            return key
        part = pending.pop()
    return [*key, _by_comparison(term)]


def compare(a: Term, b: Term) -> int:
    """-1, 0 or 1, as `a` comes before, is identical to, or comes after `b`."""
    if type(a) is list and type(b) is list and a[0] is b[0]:
        try:
            outcome: int = _compare_arguments[len(a)](a, b, SMALL_TERM)
            return 0 if outcome > 0 else -1 if outcome else 1
        except (RecursionError, IndexError):
            pass
    return _compare_any(a, b)


_by_comparison = cmp_to_key(compare)


def _compare_any(a: Term, b: Term) -> int:
    pending: Term = None
    budget = SMALL_TERM
    visited: set[tuple[int, int]] | None = None
    while True:
        while type(a) is Var and a.ref is not None:
            a = a.ref
        while type(b) is Var and b.ref is not None:
            b = b.ref
        if a is not b:
            kind = type(a)
            if kind is type(b) and (kind is int or kind is str):
                if a != b:
                    return -1 if a < b else 1
            elif kind is list and type(b) is list and a[0] is b[0]:
                position = len(a) - 1
                if budget:
                    budget -= 1
                else:
                    if visited is None:
                        visited = set()
                        checkpoint()  # one sort may compare many large terms
                    if (pair := (id(a), id(b))) in visited:
                        position = 0
                    visited.add(pair)
                if position:
                    while position > 1:
                        pending = (a[position], b[position], pending)
                        position -= 1
                    a = a[1]
                    b = b[1]
                    continue
            elif kind is float and type(b) is float and (a < b or a > b):
                return -1 if a < b else 1
            elif (left := leaf_key(a)) != (right := leaf_key(b)):
                return -1 if left < right else 1
        if pending is None:
            return 0
        a, b, pending = pending


# Each walk returns -1 for less, 0 for greater, or how many more compounds may be visited.
_compare_arguments = unrolled(
    """
def walk(a, b, steps):
    while steps := steps - 1:
        _, {xs} = a
        _, {ys} = b
        {steps}
        return steps
    raise RecursionError
""",
    """
        if {tail} and {x} is not {y} and type({x}) is list is type({y}):
            if {x}[0] is CONS is {y}[0]: a = {x}; b = {y}; continue
        while {x} is not {y}:
            kind = type({x})
            if kind is type({y}) and (kind is int or kind is str):
                if {x} != {y}: return -1 if {x} < {y} else 0
            elif kind is list is type({y}) and {x}[0] is {y}[0]:
                if (steps := walks[len({x})]({x}, {y}, steps)) < 1: return steps
            elif kind is Var and {x}.ref is not None: {x} = {x}.ref; continue
            elif type({y}) is Var and {y}.ref is not None: {y} = {y}.ref; continue
            elif order := compare_any({x}, {y}): return -1 if order < 0 else 0
            break
""",
    compare_any=_compare_any,
)
