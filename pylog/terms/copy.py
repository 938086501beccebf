"""Copying terms with fresh variables."""

from __future__ import annotations

from pylog.terms.types import Term, Var
from pylog.terms.unrolled import unrolled
from pylog.terms.walk import STEPS


def copy_term(term: Term, renaming: dict[Term, Term] | None = None) -> Term:
    """A copy that shares no compound and no variable with the original.

    `renaming` gives the replacement of each variable, and receives those that it lacks.
    """
    if renaming is None:
        renaming = {}
    while type(term) is Var:
        if term.ref is None:
            value = renaming.get(term)
            if value is None:
                value = renaming[term] = Var()
                value.ref = None
            return value
        term = term.ref
    if type(term) is not list:
        return term
    try:
        return _copy_arguments[len(term)](term, renaming, iter(STEPS))
    except (StopIteration, RecursionError, IndexError):
        return _copy_large(term, renaming)


def copy_if_small(term: Term, renaming: dict[Term, Term]) -> Term:
    """A copy of a compound; None if it is large, and so may be cyclic."""
    try:
        return _copy_arguments[len(term)](term, renaming, iter(STEPS))
    except (StopIteration, RecursionError, IndexError):
        return None


_copy_arguments = unrolled(
    """
def walk(term, renaming, steps):
    next(steps)
    principal, {xs} = term
    {steps}
    return [principal, {xs}]
""",
    """
    kind = type({x})
    while kind is Var:
        if {x}.ref is None:
            if {x} in renaming: {x} = renaming[{x}]
            else: renaming[{x}] = {x} = Var(); {x}.ref = None
            break
        kind = type({x} := {x}.ref)
    if kind is list: {x} = walks[len({x})]({x}, renaming, steps)
""",
)


def _copy_large(term: Term, renaming: dict[Term, Term]) -> Term:
    """Copy a compound without recursion, keeping its sharing and its cycles."""
    root = term[:]
    copies = {id(term): root}
    queue = [root]
    for cell in queue:
        position = -1
        for arg in cell:
            position += 1
            kind = type(arg)
            while kind is Var and arg.ref is not None:
                cell[position] = arg = arg.ref
                kind = type(arg)
            if kind is list:
                new = arg.copy()
                cell[position] = known = copies.setdefault(id(arg), new)
                if known is new:
                    queue.append(new)
            elif kind is Var:
                cell[position] = copy_term(arg, renaming)
    return root
