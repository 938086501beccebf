"""Calling lambda expressions: `Parameters>>Body`, `Free/Parameters>>Body` and `Free/Body`."""

from __future__ import annotations

from collections.abc import Sequence

from pylog.builtins.control import call
from pylog.engine.checks import wrong_type
from pylog.engine.database import add_arguments
from pylog.engine.declarations import PURE, builtin, control
from pylog.engine.machine import Frame, Machine
from pylog.terms import (
    CURLY,
    SLASH,
    Term,
    Var,
    compound,
    copy_term,
    deref,
    is_compound,
    is_ground,
    list_items,
)
from pylog.terms.errors import domain_error
from pylog.terms.walk import variable_occurrences

_MAX_ARGUMENTS = 7
_SHARING_DEPTH = 12


def renamed(term: Term, copies: dict[Term, Term], depth: int = _SHARING_DEPTH) -> Term:
    """A copy that shares ground subterms, so that `setarg/3` in a lambda reaches the original.

    `copies` maps variables, and the ids of compounds, to their replacements.
    """
    while type(term) is Var and term.ref is not None:
        term = term.ref
    if type(term) is not list:
        return copy_term(term, copies) if type(term) is Var else term
    copy = copies.get(id(term))
    if copy is not None:
        return copy
    copy = term
    if depth:
        for position in range(1, len(term)):
            old = deref(term[position])
            new = renamed(old, copies, depth - 1)
            if new is not old:
                copy = term[:] if copy is term else copy
                copy[position] = new
    elif not is_ground(term):
        copy = copy_term(term, copies)
    copies[id(term)] = copy
    return copy


def _shared_variables(free: Term) -> dict[Term, Term]:
    if free != "{}" and not is_compound(free, CURLY):
        raise wrong_type("lambda_free", free)
    return {var: var for var in variable_occurrences(free)}


def _bound_body(m: Machine, head: Term, body: Term, arguments: Sequence[Term]) -> Term:
    """A copy of the body with its parameters bound, and the arguments left over; or None."""
    copies: dict[Term, Term] = {}
    listed = head
    if is_compound(head, SLASH):
        copies, listed = _shared_variables(deref(head[1])), head[2]
    parameters = list_items(listed)
    if len(parameters) > len(arguments):
        raise domain_error("lambda_parameters", compound(">>", head, body))
    pairs = []
    for parameter, argument in zip(parameters, arguments, strict=False):
        pairs.append((renamed(parameter, copies), argument))
    body = renamed(body, copies)
    if not all(m.unify(parameter, argument) for parameter, argument in pairs):
        return None
    return body, arguments[len(parameters) :]


def call_lambda(m: Machine, head: Term, body: Term, *rest: Term) -> Frame:
    """Call a copy of `Parameters>>Body`; arguments beyond the parameters are added to the body.

    In `{X,Y}/Parameters>>Body`, the variables in braces are shared with the caller.
    """
    bound = _bound_body(m, head, body, rest[:-1])
    return False if bound is None else call(m, bound[0], *bound[1], rest[-1])


def call_sharing(m: Machine, free: Term, body: Term, *rest: Term) -> Frame:
    """Call a copy of the body of `{X,Y}/Body`, which shares only the variables in braces."""
    return call(m, renamed(body, _shared_variables(free)), *rest)


for _count in range(_MAX_ARGUMENTS + 1):
    _arguments = ", +term" * _count
    _body = ":term" if _count else ":goal"
    control(f">>(+term, {_body}{_arguments})", PURE, module="yall")(call_lambda)
    control(f"/(+term, :goal{_arguments})", PURE, module="yall")(call_sharing)


@builtin("applied(+atom, +term, +term, +list, -term)", PURE, module="yall")
def applied(m: Machine, name: str, head: Term, body: Term, arguments: list[Term]) -> Term:
    """The goal that a lambda expression calls when it is given these arguments."""
    if name == "/":
        bound = renamed(body, _shared_variables(head)), arguments
    elif (bound := _bound_body(m, head, body, arguments)) is None:
        return None
    goal, extra = bound
    return add_arguments(deref(goal), extra) if extra else goal


@builtin("copy_unshared(+term, +term, -term)", PURE, module="yall")
def copy_unshared(m: Machine, shared: Term, term: Term) -> Term:
    """What a lambda that is compiled inline does with its variables."""
    return renamed(term, {var: var for var in variable_occurrences(shared)})
