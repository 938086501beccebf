"""Finite descriptions of cyclic terms, for writing."""

from __future__ import annotations

from itertools import repeat

from pylog.terms import (
    EQUALS,
    NIL,
    Term,
    compound,
    deref,
    is_cyclic,
    make_list,
    new_var,
    split_list,
)
from pylog.terms.walk import is_small

_SMALL_ELEMENT = 16


def has_cycles(term: Term) -> bool:
    """As `is_cyclic`, but quick for the usual large term: a long list of small elements."""
    items, tail = split_list(term)
    compounds = (item for item in items if type(item) is list)
    if tail is NIL and all(map(is_small, compounds, repeat(_SMALL_ELEMENT))):
        return False
    return is_cyclic(term)


def factor_cycles(term: Term, numbered: bool) -> Term:
    """`@(Template, Substitutions)`: unifying each `Var = Value` makes the template the term.

    With `numbered`, the variables are `'$VAR'(-1)` and so on, which are written `S_1`.
    """
    cells, looping = _compounds(term)
    names = {
        key: compound("$VAR", -number) if numbered else new_var()
        for number, key in enumerate((key for key in cells if key in looping), 1)
    }
    copies = {key: cell[:1] for key, cell in cells.items()}

    def replacement(arg: Term) -> Term:
        arg = deref(arg)
        return names.get(id(arg)) or copies.get(id(arg), arg)

    for key, cell in cells.items():
        copies[key] += map(replacement, cell[1:])
    substitutions = [[EQUALS, name, copies[key]] for key, name in names.items()]
    return compound("@", replacement(term), make_list(substitutions))


def _compounds(term: Term) -> tuple[dict[int, Term], set[int]]:
    """A term's compounds by identity, depth first, and those that are met inside themselves."""
    cells: dict[int, Term] = {}
    on_path: set[int] = set()
    looping: set[int] = set()
    pending = [term]
    while pending:
        term = deref(pending.pop())
        if type(term) is tuple:  # every argument of this compound is done
            on_path.remove(term[0])
        elif id(term) in on_path:
            looping.add(id(term))
        elif type(term) is list and id(term) not in cells:
            cells[id(term)] = term
            on_path.add(id(term))
            pending.append((id(term),))
            pending += term[:0:-1]
    return cells, looping
