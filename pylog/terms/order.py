"""The standard order of terms: variables, numbers, strings, atoms, compounds."""

from __future__ import annotations

from fractions import Fraction
from math import copysign

from pylog.terms.checkpoint import checkpoint
from pylog.terms.types import Nil, String, Term, Var, serial_of
from pylog.terms.unrolled import unrolled
from pylog.terms.walk import SMALL_TERM

_VARIABLE, _NAN, _NUMBER, _STRING, _BLOB, _NIL, _ATOM, _COMPOUND = range(8)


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


def compare(a: Term, b: Term) -> int:
    """-1, 0 or 1, as `a` comes before, is identical to, or comes after `b`."""
    if type(a) is list and type(b) is list and a[0] is b[0]:
        try:
            outcome: int = _compare_arguments[len(a)](a, b, _QUICK_STEPS)
            return 0 if outcome > 0 else -1 if outcome else 1
        except (RecursionError, IndexError):
            pass
    return _compare_any(a, b)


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
            elif (left := leaf_key(a)) != (right := leaf_key(b)):
                return -1 if left < right else 1
        if pending is None:
            return 0
        a, b, pending = pending


# Each walk returns -1 for less, 0 for greater, or how many more compounds may be visited.
_QUICK_STEPS = 250
_compare_arguments = unrolled(
    """
def walk(a, b, steps):
    if steps == 1: return (1, 0, -1)[compare_any(a, b)]
    steps -= 1
    _, {xs} = a
    _, {ys} = b
    {steps}
    return steps
""",
    """
    if {x} is not {y}:
        while type({x}) is Var and {x}.ref is not None: {x} = {x}.ref
        while type({y}) is Var and {y}.ref is not None: {y} = {y}.ref
        kind = type({x})
        if kind is type({y}) and (kind is int or kind is str):
            if {x} != {y}: return -1 if {x} < {y} else 0
        elif kind is list and type({y}) is list and {x}[0] is {y}[0]:
            if {x} is not {y} and (steps := walks[len({x})]({x}, {y}, steps)) < 1: return steps
        elif order := compare_any({x}, {y}): return -1 if order < 0 else 0
""",
    compare_any=_compare_any,
)
