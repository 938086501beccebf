"""Lambda expressions, `Free/Parameters>>Body`, as the compiler sees them.

A lambda is copied before each call, apart from its `Free` variables. Copying a variable that is
still fresh is mere renaming, and copying a ground term changes nothing.
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.engine.body import CONNECTIVES, Call, conjunction
from pylog.engine.modules import strip_module
from pylog.terms import (
    COLON,
    CURLY,
    EQUALS,
    NIL,
    SLASH,
    Term,
    Var,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    is_ground,
    make_list,
    new_var,
    split_list,
    term_variables,
)

IsFresh = Callable[[Term], bool]

LAMBDA = functor(">>", 2)
MAX_PARTS = 100


def lambda_parts(head: Term) -> tuple[list[Var], list[Term]] | None:
    """The shared variables and the parameters of `Free/Parameters`, if it is well formed."""
    free = "{}"
    if is_compound(head, SLASH):
        free, head = deref(head[1]), head[2]
    parameters, tail = split_list(head)
    if tail is not NIL or (free != "{}" and not is_compound(free, CURLY)):
        return None
    return term_variables(free), parameters


def lambda_call(goal: Call, is_fresh: IsFresh) -> Term:
    head, body, *arguments = goal.args
    parts = lambda_parts(head)
    if parts is None or len(parts[1]) > len(arguments):
        return None
    shared, parameters = parts
    renaming: dict[Term, Term] = {variable: variable for variable in shared}
    _, body, *parameters = copy_term([None, body, *parameters], renaming)
    goals = [[EQUALS, *pair] for pair in zip(parameters, arguments, strict=False)]
    if copied := [v for v in renaming if v not in shared and not is_fresh(v)]:
        terms = [compound("v", *each) for each in (shared, copied, map(renaming.get, copied))]
        goals.insert(0, [COLON, "yall", compound("copy_unshared", *terms)])
    return conjunction([*goals, compound("call", body, *arguments[len(parameters) :])])


def copied_variables(closure: Term, is_fresh: IsFresh) -> list[Var]:
    closure = strip_module(closure)[1]
    parts = lambda_parts(closure[1]) if is_compound(closure, LAMBDA) else None
    if parts is None:
        return []
    return [v for v in term_variables(closure) if v not in parts[0] and not is_fresh(v)]


def sharing(closure: Term, is_fresh: IsFresh) -> Term:
    """A lambda that shares the variables that it would have copied."""
    if is_compound(closure, COLON):
        return [COLON, closure[1], sharing(closure[2], is_fresh)]
    copied = copied_variables(closure, is_fresh)
    if not copied:
        return closure
    head = closure[1]
    free, parameters = head[1:] if is_compound(head, SLASH) else ("{}", head)
    return [LAMBDA, [SLASH, [CURLY, compound("v", free, *copied)], parameters], closure[2]]


class _TooLarge(Exception):
    pass


def abstracted_lambda(closure: Term, data: dict[Var, Term]) -> Term:
    """A run-time lambda with a shared variable for each piece of data; None if it is unusual."""
    parts = lambda_parts(deref(closure[1]))
    if parts is None:
        return None
    shared, parameters = parts
    slots = {variable: new_var() for variable in shared}
    own = {slot: variable for variable, slot in slots.items()}
    budget = iter(range(MAX_PARTS))

    def abstract(term: Term, is_code: bool) -> Term:
        term = deref(term)
        if next(budget, None) is None:
            raise _TooLarge
        if type(term) is Var:
            return slots.setdefault(term, new_var())
        if term is not NIL and not (is_code and type(term) in (str, list)) and is_ground(term):
            own[slot := new_var()] = term
            return slot
        if type(term) is not list:
            return term
        holds_goals = is_code and (term[0] in CONNECTIVES or term[0] is COLON)
        return [term[0], *[abstract(arg, holds_goals) for arg in term[1:]]]

    try:
        listed = make_list([abstract(parameter, False) for parameter in parameters])
        body = abstract(closure[2], True)
    except _TooLarge:
        return None
    data.update(own)
    return [LAMBDA, [SLASH, [CURLY, compound("v", *own)], listed], body]
