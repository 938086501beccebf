"""Building terms out of fresh variables."""

from __future__ import annotations

from pylog.terms.types import CONS, NIL, Functor, Term, Var

# What one more argument or list element takes, with the variable in it.
ARGUMENT_BYTES = 56
ELEMENT_BYTES = 136


def fresh_variables(count: int) -> list[Term]:
    variables = []
    for _ in range(count):
        var = Var()
        var.ref = None
        variables.append(var)
    return variables


def fresh_list(count: int) -> Term:
    items: Term = NIL
    while count:
        count -= 1
        var = Var()
        var.ref = None
        items = [CONS, var, items]
    return items


def most_general_term(principal: Functor) -> Term:
    """The atom, or the compound with a fresh variable for each argument."""
    return [principal, *fresh_variables(principal.arity)] if principal.arity else principal.name
