"""Variants: terms that are the same but for the names of their variables."""

from __future__ import annotations

from itertools import chain

from pylog.terms.errors import type_error
from pylog.terms.types import Term, Var, deref
from pylog.terms.unify import same_constant
from pylog.terms.unrolled import unrolled
from pylog.terms.walk import SMALL_TERM, STEPS


def variant_key(term: Term, variables: dict[Var, int] | None = None) -> tuple[Term, ...]:
    """A flat, hashable key that two terms share exactly when they are variants.

    It lists the symbols from the left. A variable is the class `Var` and then a number, and a
    float is bytes, so that neither equals an integer. `variables` receives the numbering.
    A cyclic term is a type error.
    """
    if variables is None:
        variables = {}
    key: list[Term] = []
    pending = [term]
    budget = SMALL_TERM
    while pending:
        part = pending.pop()
        kind = type(part)
        while kind is Var and part.ref is not None:
            part = part.ref
            kind = type(part)
        if kind is list:
            if not budget:
                return _large_key(deref(term), variables)
            budget -= 1
            key.append(part[0])
            pending += part[:0:-1]
        elif kind is Var:
            key += (Var, variables.setdefault(part, len(variables)))
        else:
            key.append(part.hex().encode() if kind is float else part)
    return tuple(key)


def _large_key(term: Term, variables: dict[Var, int]) -> tuple[Term, ...]:
    """List each distinct compound once, innermost first, so that sharing costs nothing.

    An argument that is a compound is the class `list` and then its place in the listing.
    """
    places: dict[tuple[Term, ...], int] = {}
    place_of: dict[int, int | None] = {id(term): None}  # None while a compound is being listed
    path = [(term, iter(term[1:]), [term[0]])]
    while True:
        cell, arguments, entry = path[-1]
        for part in map(deref, arguments):
            if type(part) is Var:
                entry += (Var, variables.setdefault(part, len(variables)))
            elif type(part) is not list:
                entry.append(part.hex().encode() if type(part) is float else part)
            elif id(part) not in place_of:
                place_of[id(part)] = None
                path.append((part, iter(part[1:]), [part[0]]))
                break
            elif place_of[id(part)] is None:
                raise type_error("acyclic_term", term)
            else:
                entry += (list, place_of[id(part)])
        else:
            place = place_of[id(cell)] = places.setdefault(tuple(entry), len(places))
            path.pop()
            if not path:
                return (list, *chain.from_iterable(places))
            path[-1][2].extend((list, place))


def is_variant(a: Term, b: Term) -> bool:
    if a is b:
        return True
    try:
        return bool(_arguments_vary[2]([None, a], [None, b], {}, {}, iter(STEPS)))
    except (StopIteration, RecursionError, IndexError):
        return _is_large_variant(a, b)


_arguments_vary = unrolled(
    """
def walk(a, b, rightward, leftward, steps):
    next(steps)
    _, {xs} = a
    _, {ys} = b
    {steps}
    return True
""",
    """
    while type({x}) is Var and {x}.ref is not None: {x} = {x}.ref
    while type({y}) is Var and {y}.ref is not None: {y} = {y}.ref
    if type({x}) is list:
        if type({y}) is not list or {x}[0] is not {y}[0]: return False
        if not walks[len({x})]({x}, {y}, rightward, leftward, steps): return False
    elif type({x}) is Var and type({y}) is Var:
        if rightward.setdefault({x}, {y}) is not {y}: return False
        if leftward.setdefault({y}, {x}) is not {x}: return False
    elif {x} is not {y} and not same_constant({x}, {y}): return False
""",
    same_constant=same_constant,
)


def _is_large_variant(a: Term, b: Term) -> bool:
    rightward: dict[Var, Var] = {}
    leftward: dict[Var, Var] = {}
    visited: set[tuple[int, int]] = set()
    queue = [([a], [b])]
    for left, right in queue:
        for x, y in zip(left, right, strict=True):
            while type(x) is Var and x.ref is not None:
                x = x.ref
            while type(y) is Var and y.ref is not None:
                y = y.ref
            if type(x) is not type(y):
                return False
            if type(x) is Var:
                if rightward.setdefault(x, y) is not y or leftward.setdefault(y, x) is not x:
                    return False
            elif type(x) is list:
                if x[0] is not y[0]:
                    return False
                if len(queue) > SMALL_TERM:
                    if (pair := (id(x), id(y))) in visited:
                        continue
                    visited.add(pair)
                queue.append((x, y))
            elif x is not y and not same_constant(x, y):
                return False
    return True
