"""What generated code refers to by name, besides the running machine and its own constants."""

from __future__ import annotations

from math import isfinite, sqrt

from pylog.engine.alternatives import alternatives
from pylog.engine.arithmetic import evaluate
from pylog.engine.clauses import fact_of
from pylog.engine.guess import WrongGuess
from pylog.engine.modules import qualify
from pylog.engine.store import key_of
from pylog.engine.trail import SCANNED, TRAIL_SLACK, tidy
from pylog.engine.wakeups import woken_goal
from pylog.terms import NUMBER_TYPES, Term, Trail, Var, compare, copy_term, unifiable, unify
from pylog.terms.errors import Thrown
from pylog.terms.unify import same_constant

MAX_SETTLED = 64


def is_settled(term: Term) -> bool:
    """Whether a term is small and holds no variable, not even a bound one."""
    queue = [term]
    for part in queue:
        if type(part) is list:
            queue += part
        if type(part) is Var or len(queue) > MAX_SETTLED:
            return False
    return True


def finite(number: float) -> float:
    if not isfinite(number):
        raise OverflowError
    return number


def tidy_in_loop(trail: Trail, floor: int | None) -> tuple[int, int]:
    """Sift what a direct loop has trailed since it first came here: no caller's mark is there."""
    if floor is None:
        return len(trail), len(trail) + TRAIL_SLACK
    return floor, tidy(trail, floor)


SUPPORT: dict[str, Term] = {
    "NUMBER_TYPES": NUMBER_TYPES,
    "SCANNED": SCANNED,
    "woken_goal": woken_goal,
    **{
        each.__name__: each
        for each in (
            Thrown, fact_of,
            Var, WrongGuess, alternatives, compare, copy_term, evaluate, finite, is_settled,
            isfinite, key_of, qualify, same_constant, sqrt, tidy_in_loop, unifiable, unify,
        )
    },
}  # fmt: skip
