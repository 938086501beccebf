"""Copying terms with fresh variables."""

from __future__ import annotations

from pylog.terms.types import Term, Var
from pylog.terms.walk import SMALL_TERM


def copy_term(term: Term, renaming: dict[Term, Term] | None = None) -> Term:
    """A copy that shares no compound and no variable with the original.

    `renaming` gives the replacement of each variable, and receives those that it lacks.
    """
    while type(term) is Var and term.ref is not None:
        term = term.ref
    if type(term) is not list and type(term) is not Var:
        return term
    if renaming is None:
        renaming = {}
    if type(term) is Var:
        value = renaming.get(term)
        if value is None:
            value = renaming[term] = Var()
            value.ref = None
        return value
    return _copy_compound(term, renaming, None) or _copy_compound(term, renaming, {})


def _copy_compound(term: Term, renaming: dict[Term, Term], copies: dict[int, Term] | None) -> Term:
    """With `copies`, keep sharing and cycles. Without, give up (None) on a large term."""
    root = term[:]
    if copies is not None:
        copies[id(term)] = root
    queue = [root]
    for cell in queue:
        position = -1
        for arg in cell:
            position += 1
            if type(arg) is Var:
                while type(arg) is Var and arg.ref is not None:
                    arg = arg.ref
                if type(arg) is Var:
                    value = renaming.get(arg)
                    if value is None:
                        value = renaming[arg] = Var()
                        value.ref = None
                    cell[position] = value
                    continue
                cell[position] = arg
            if type(arg) is not list:
                continue
            if copies is None:
                if len(queue) > SMALL_TERM:
                    return None
                cell[position] = arg = arg[:]
                queue.append(arg)
            elif id(arg) in copies:
                cell[position] = copies[id(arg)]
            else:
                cell[position] = copies[id(arg)] = duplicate = arg[:]
                queue.append(duplicate)
    return root
