"""What generated code refers to by name, besides the running machine and its own constants."""

from __future__ import annotations

from math import isfinite

from pylog.engine.alternatives import alternatives
from pylog.engine.arithmetic import evaluate
from pylog.engine.clauses import fact_of
from pylog.engine.declarations import BUILTINS
from pylog.engine.guess import WrongGuess
from pylog.engine.machine import Machine
from pylog.engine.modules import qualify
from pylog.engine.store import key_of
from pylog.engine.trail import SCANNED, TRAIL_SLACK, tidy
from pylog.engine.wakeups import woken_goal
from pylog.terms import (
    CONS,
    NIL,
    NUMBER_TYPES,
    Term,
    Trail,
    Var,
    compare,
    copy_term,
    functor,
    make_list,
    new_var,
    unifiable,
    unify,
)
from pylog.terms.errors import Thrown
from pylog.terms.unify import join_variables, same_constant

MAX_SETTLED = 64
MAX_QUICK_ARITY = 64

_FUNCTOR, _UNIV = functor("functor", 3), functor("=..", 2)


def is_settled(term: Term) -> bool:
    """Whether a term is small and holds no variable, not even a bound one."""
    queue = [term]
    for part in queue:
        if type(part) is list:
            queue += part
        if type(part) is Var or len(queue) > MAX_SETTLED:
            return False
    return True


def arguments_list(compound: Term) -> Term:
    if len(compound) == 3:
        return [CONS, compound[1], [CONS, compound[2], NIL]]
    return make_list(compound[1:])


def from_parts(m: Machine, name: Term, arguments: Term) -> Term:
    """The term that `=..` builds. Anything unusual is left to the built-in itself."""
    term: list[Term] = [None]
    rest = arguments
    while type(rest) is list and rest[0] is CONS and len(term) <= MAX_QUICK_ARITY:
        _, argument, rest = rest
        term.append(argument)
    if rest is not NIL or type(name) is not str or arguments is NIL:
        return BUILTINS["system"][_UNIV].function(m, new_var(), [CONS, name, arguments])[0]
    term[0] = functor(name, len(term) - 1)
    return term


def skeleton(m: Machine, name: Term, arity: Term) -> Term:
    """The term that `functor/3` builds, likewise."""
    if type(name) is not str or type(arity) is not int or not 0 < arity <= MAX_QUICK_ARITY:
        return BUILTINS["system"][_FUNCTOR].function(m, new_var(), name, arity)[0]
    term: list[Term] = [functor(name, arity)]
    while arity:
        arity -= 1
        variable = Var()
        variable.ref = None
        term.append(variable)
    return term


def finite(number: float) -> float:
    if not isfinite(number):
        raise OverflowError
    return number


def tidy_in_loop(trail: Trail, sifting: tuple[int, int] | None) -> tuple[int, int]:
    """Sift what a direct loop has trailed since it first came here: no caller's mark is there."""
    floor, crowded = sifting or (len(trail), len(trail) + TRAIL_SLACK)
    return floor, tidy(trail, floor) if len(trail) > crowded else crowded


SUPPORT: dict[str, Term] = {
    "NUMBER_TYPES": NUMBER_TYPES,
    "SCANNED": SCANNED,
    "woken_goal": woken_goal,
    **{
        each.__name__: each
        for each in (
            float, int, len, list, next, str, type,  # quicker to find here than among the builtins
            join_variables,
            arguments_list, from_parts, skeleton,
            Thrown, fact_of,
            Var, WrongGuess, alternatives, compare, copy_term, evaluate, finite, is_settled,
            isfinite, key_of, qualify, same_constant, tidy_in_loop, unifiable, unify,
        )
    },
}  # fmt: skip
