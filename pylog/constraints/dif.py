"""`dif/2`: two terms must never become identical.

A constraint is the term `c(Done, Left, Right)`, reduced to the bindings that would make its sides
identical. For one binding, the sides are the variable and the value. For more, they are
`f(Variables...)` and `f(Values...)`. Each side or argument that is a variable watches it: its
attribute is a list of constraints, newest first. `Done` is bound once it has been replaced.

Attributes are plain terms, so they are copied and compared like any other.
"""

from __future__ import annotations

from collections.abc import Iterable

from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.engine.wakeups import HOOKS, unifier
from pylog.terms import (
    CONS,
    NIL,
    Term,
    Trail,
    Var,
    compound,
    deref,
    functor,
    make_list,
    new_var,
    split_list,
)
from pylog.terms.attributes import get_attribute, put_attribute
from pylog.terms.unify import same_constant

MODULE = "dif"
_CONSTRAINT = functor("c", 3)


@builtin("dif(+term, +term)", PURE, module=MODULE)
def dif(m: Machine, left: Term, right: Term) -> bool:
    """The terms are different, now and after any later binding."""
    if type(left) is not list and type(right) is not list:
        if type(left) is not Var and type(right) is not Var:
            return not same_constant(left, right)
        if left is right:
            return False
        if type(left) is not Var:
            left, right = right, left
        _watch(left, right, (left, right), m.trail)
        return True
    return _post_bindings(m, right, left)


def _post_bindings(m: Machine, left: Term, right: Term) -> bool:
    bindings = unifier(m, left, right)
    if not bindings:
        return bindings is None
    if len(bindings) == 1:
        _watch(*bindings[0], bindings[0], m.trail)
    else:
        variables, values = zip(*bindings, strict=True)
        watchers = dict.fromkeys(term for term in (*variables, *values) if type(term) is Var)
        _watch(compound("f", *variables), compound("f", *values), watchers, m.trail)
    return True


def _watch(left: Term, right: Term, watchers: Iterable[Term], trail: Trail) -> None:
    constraint = [_CONSTRAINT, new_var(), left, right]
    for term in watchers:
        if type(term) is Var:
            others = get_attribute(term, MODULE) or NIL
            put_attribute(term, MODULE, [CONS, constraint, others], trail)


def _live(attribute: Term) -> list[Term]:
    """The constraints in an attribute, which a program is free to have spoilt."""
    return [
        each
        for each in split_list(attribute or NIL)[0]
        if type(each) is list and each[0] is _CONSTRAINT and type(deref(each[1])) is Var
    ]


def _unified(m: Machine, attribute: Term, value: Term, goals: list[Term]) -> bool:
    """Check the constraints of a variable that has been bound."""
    passed_on, reduced = [], []
    for constraint in _live(attribute):
        _, _, left, right = constraint
        while type(left) is Var and left.ref is not None:
            left = left.ref
        while type(right) is Var and right.ref is not None:
            right = right.ref
        if left is right:
            return False
        if type(left) is Var or type(right) is Var:
            passed_on.append(constraint)
        elif type(left) is list and type(right) is list:
            reduced.append(constraint)
        elif type(left) is not str and same_constant(left, right):
            return False
    if passed_on and type(value) is Var:
        others = get_attribute(value, MODULE) or NIL
        put_attribute(value, MODULE, make_list(passed_on, others), m.trail)
    return not reduced or _replace(m, reduced)


def _replace(m: Machine, constraints: list[Term]) -> bool:
    """Take constraints between compounds off their variables, and post what is left of them."""
    watchers: dict[Var, None] = {}
    for _, done, left, right in constraints:
        m.unify(done, "replaced")
        for term in map(deref, deref(left)[1:] + deref(right)[1:]):
            if type(term) is Var:
                watchers[term] = None
    for variable in watchers:
        if (attribute := get_attribute(variable, MODULE)) is not None:
            put_attribute(variable, MODULE, make_list(_live(attribute)), m.trail)
    if not all(_post_bindings(m, left, right) for _, _, left, right in reversed(constraints)):
        return False
    for variable in watchers:  # only now, so that the others keep their place among attributes
        if get_attribute(variable, MODULE) is NIL:
            put_attribute(variable, MODULE, None, m.trail)
    return True


@builtin("attribute_goals(+var, -term, +term)", PURE, module=MODULE)
def attribute_goals(m: Machine, variable: Var, rest: Term) -> Term:
    """The constraints in which this is the first variable, in the order that SWI-Prolog has."""
    goals = []
    for _, _, left, right in _live(get_attribute(variable, MODULE)):
        left, right = deref(left), deref(right)
        if type(left) is list and type(right) is list:
            first = left[1:2]
        else:
            first = [left if type(left) is Var else right]
        if variable in map(deref, first):
            goals.append(compound("dif", left, right))
    return make_list(goals[-1:] + goals[:-1], rest)


HOOKS[MODULE] = _unified
