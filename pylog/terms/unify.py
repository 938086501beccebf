"""Unification, and the trail that undoes it.

The trail is a list of things whose `ref` is set to None on backtracking: variables, and
`Undo` records. An entry is always added before the change that it undoes, so that an
exception between the two loses nothing.
"""

from __future__ import annotations

from math import copysign, inf

from pylog.terms.checkpoint import checkpoint
from pylog.terms.types import ANY_SERIAL, Term, Var, deref
from pylog.terms.unrolled import unrolled
from pylog.terms.walk import STEPS, is_cyclic

Trail = list[Term]

_FEW_BINDINGS = 8  # with more, one search for a cycle beats one search for each variable


class Undo:
    """A trail entry that restores `container[key]`: an argument, or a global variable."""

    __slots__ = ("container", "key", "old")
    attributes = None  # so that a search for attributed variables passes it quickly

    def __init__(self, container: Term, key: Term, old: Term) -> None:
        self.container = container
        self.key = key
        self.old = old

    def renewed(self) -> Undo:
        """An entry that would restore what the same place holds now."""
        return Undo(self.container, self.key, self.container[self.key])

    def _restore(self, _: None) -> None:
        self.container[self.key] = self.old

    ref = property(fset=_restore)


def undo(trail: Trail, mark: int) -> None:
    while len(trail) > mark:
        trail.pop().ref = None


def same_constant(a: Term, b: Term) -> bool:
    """Prolog's equality, in which 1 is not 1.0, 0.0 is not -0.0, and NaN is NaN."""
    if type(a) is not type(b):
        return False
    if type(a) is float:
        return copysign(1.0, a) == copysign(1.0, b) if a == b else a != a and b != b
    return a == b  # type: ignore[no-any-return]


def join_variables(a: Var, b: Var, trail: Trail) -> None:
    """Bind one free variable to another. The first in the standard order stays, in its place."""
    if ANY_SERIAL and hasattr(a, "serial") and a.serial < getattr(b, "serial", inf):
        a, b = b, a
    trail.append(a)
    a.ref = b


def unify(a: Term, b: Term, trail: Trail) -> bool:
    """Unify two terms. On failure, the caller undoes whatever was bound."""
    while type(a) is Var:
        if a.ref is None:
            while type(b) is Var and b.ref is not None:
                b = b.ref
            if type(b) is not Var:
                trail.append(a)
                a.ref = b
            elif a is not b:
                join_variables(a, b, trail)
            return True
        a, b = b, a.ref  # the end of a chain is bound last, so that chains do not grow
    while type(b) is Var:
        if b.ref is None:
            trail.append(b)
            b.ref = a
            return True
        b = b.ref
    if a is b:
        return True
    if type(a) is not list:
        return type(a) is not str and same_constant(a, b)
    if type(b) is not list or a[0] is not b[0]:
        return False
    later: list[tuple[Term, Term]] = []
    try:
        if not _unify_arguments[len(a)](a, b, trail, _QUICK_STEPS, later):
            return False
    except (RecursionError, IndexError):
        later = [(a, b)]
    return not later or _unify_large(later, trail)


def _unify_large(pairs: list[tuple[Term, Term]], trail: Trail) -> bool:
    """Unify compounds of the same functors, a stretch at a time.

    No pair starts two stretches, which is enough to get through shared and cyclic terms.
    """
    checkpoint()  # one search may unify many large terms
    visited: set[tuple[int, int]] = set()
    stretch = _STRETCH
    for a, b in pairs:
        if (pair := (id(a), id(b))) in visited:
            stretch = 2  # longer ones would go over the shared parts many times
            continue
        visited.add(pair)
        try:
            if not _unify_arguments[len(a)](a, b, trail, stretch, pairs):
                return False
        except (RecursionError, IndexError):
            for x, y in zip(map(deref, a), map(deref, b), strict=True):
                if type(x) is list and type(y) is list and x[0] is y[0]:
                    pairs.append((x, y))
                elif x is not y and not unify(x, y, trail):
                    return False
    return True


# Each walk returns 0 for failure, or else its remaining steps. With one left, it only puts off.
_QUICK_STEPS = 250
_STRETCH = 48
_unify_arguments = unrolled(
    """
def walk(a, b, trail, steps, later):
    while steps > 1:
        steps -= 1
        _, {xs} = a
        _, {ys} = b
        {steps}
        return steps
    later.append((a, b))
    return 1
""",
    """
        if {tail} and {x} is not {y} and type({x}) is list is type({y}):
            if {x}[0] is CONS is {y}[0]: a = {x}; b = {y}; continue
        while {x} is not {y}:
            kind = type({x})
            if kind is Var:
                if {x}.ref is not None: {x}, {y} = {y}, {x}.ref; continue
                while type({y}) is Var and {y}.ref is not None: {y} = {y}.ref
                if type({y}) is not Var: trail.append({x}); {x}.ref = {y}
                elif {x} is not {y}: join_variables({x}, {y}, trail)
            elif kind is not type({y}):
                if type({y}) is not Var: return 0
                if {y}.ref is not None: {y} = {y}.ref; continue
                trail.append({y}); {y}.ref = {x}
            elif kind is list:
                if {x}[0] is not {y}[0]: return 0
                if not (steps := walks[len({x})]({x}, {y}, trail, steps, later)): return 0
            elif kind is str or ({x} != {y} if kind is int else not same_constant({x}, {y})):
                return 0
            break
""",
    join_variables=join_variables,
    same_constant=same_constant,
)


def unifiable(a: Term, b: Term, trail: Trail) -> bool:
    """Whether two terms would unify. Binds nothing."""
    mark = len(trail)
    result = unify(a, b, trail)
    while len(trail) > mark:
        trail.pop().ref = None
    return result


def may_subsume(general: Term, specific: Term) -> bool:
    """A quick test that is false if `specific` lacks some of the structure that `general` has."""
    try:
        return bool(_covers[2]([None, general], [None, specific], iter(STEPS)))
    except (StopIteration, RecursionError, IndexError):
        return True


_covers = unrolled(
    """
def walk(a, b, steps):
    next(steps)
    _, {xs} = a
    _, {ys} = b
    {steps}
    return True
""",
    """
    while type({x}) is Var: {x} = {x}.ref
    if {x} is not None:
        while type({y}) is Var: {y} = {y}.ref
        if type({x}) is not type({y}) or type({x}) is str and {x} is not {y}: return False
        if type({x}) is list and not ({x}[0] is {y}[0] and walks[len({x})]({x}, {y}, steps)):
            return False
""",
)


def unify_with_occurs_check(a: Term, b: Term, trail: Trail) -> bool:
    """Unify, but fail if a variable would come to contain itself."""
    mark = len(trail)
    if not unify(a, b, trail):
        return False
    bound = [var for var in trail[mark:] if type(var.ref) is list]
    if len(bound) > _FEW_BINDINGS and not is_cyclic(a):
        return True
    return not any(map(contains_itself, bound))


def contains_itself(var: Var) -> bool:
    """Whether a bound variable occurs in its own value, which may have other cycles."""
    pending, visited = [var.ref], set()
    while pending:
        term = pending.pop()
        while type(term) is Var and term is not var and term.ref is not None:
            term = term.ref
        if term is var:
            return True
        if type(term) is list and id(term) not in visited:
            visited.add(id(term))
            pending += term[1:]
    return False
