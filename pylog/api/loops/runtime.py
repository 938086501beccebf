"""What the generated loops call."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial, reduce
from itertools import islice
from math import isfinite
from operator import add

from pylog.api.conversion import to_prolog
from pylog.api.limits import BRIEFLY
from pylog.api.lookups import hurried
from pylog.engine.alternatives import Lookahead
from pylog.engine.arithmetic import EVALUABLES
from pylog.engine.buckets import Bucket
from pylog.engine.clauses import Clause
from pylog.engine.compiler.expressions import WORD
from pylog.engine.machine import Machine
from pylog.engine.store import ClauseStore
from pylog.terms import Term, Var, functor, make_list, unify
from pylog.terms.errors import Thrown

MAX_COMPOUNDS = 500  # in one fact or input, so that no single step is long
MAX_SOLUTIONS = 1000  # of one call of a built-in
MAX_MISSES = 50
COMPOUNDS_PER_ROW = 8  # how many can be walked for the fuel of one row


class Unfit(Exception):
    """The loops have met something that only the machine can deal with."""


class Run:
    """The state of one goal's loops.

    `fuel` is how many more rows they may read. They are `stale` once a definition that they
    unfolded has changed, or once they have too often been of no use.
    """

    __slots__ = ("fuel", "misses", "stale")

    def __init__(self) -> None:
        self.fuel = self.misses = 0
        self.stale = False

    def retire(self) -> None:
        self.stale = True

    def miss(self) -> None:
        self.misses += 1
        if self.misses > MAX_MISSES:
            self.stale = True

    def candidates(self, store: ClauseStore, probe: tuple[Term, ...]) -> Iterable[Clause]:
        found = store.select(probe)
        self.fuel -= len(store) if type(found) is Lookahead else found.__length_hint__()
        if self.fuel < 0:
            raise Unfit
        return hurried(found)

    def solutions(self, found: Iterable[Term]) -> list[Term]:
        solutions = list(islice(found, MAX_SOLUTIONS + 1))
        self.fuel -= len(solutions)
        if self.fuel < 0 or len(solutions) > MAX_SOLUTIONS:
            raise Unfit
        return solutions

    def afford(self, *terms: Term) -> None:
        """Pay for a walk over terms, which a recursion may have made large."""
        self._pay_for(terms)
        if self.fuel < 0:
            raise Unfit

    def same(self, a: Term, b: Term) -> bool:
        if type(a) is list and self.fuel <= BRIEFLY:
            self._pay_for((a,))
        return unify(a, b, [])

    def _pay_for(self, terms: tuple[Term, ...]) -> None:
        queue: list[Term] = [terms]
        for cell in queue:
            queue += [part for part in cell if type(part) is list]
            if len(queue) > self.fuel * COMPOUNDS_PER_ROW:
                break
        self.fuel -= len(queue) // COMPOUNDS_PER_ROW


def ground_parts(parts: tuple[Term, ...]) -> tuple[Term, ...]:
    """The same terms, if they are small and have no variable, bound or not."""
    queue: list[Term] = [parts]
    for cell in queue:
        for part in cell:
            if type(part) is list:
                queue.append(part)
            elif type(part) is Var:
                raise Unfit
        if len(queue) > MAX_COMPOUNDS:
            raise Unfit
    return parts


def given(value: object) -> Term:
    term = to_prolog(value, {})
    return term if type(term) is float else ground_parts((term,))[0]


def number(term: Term) -> Term:
    """An operand that is a number already, and so small that no operation on it takes long."""
    if type(term) is float or (
        type(term) in (int, Fraction) and abs(term.numerator) < WORD > term.denominator
    ):
        return term
    raise Unfit


def folded(combine: Callable[..., Term], m: Machine, numbers: list[Term]) -> Term:
    return reduce(partial(combine, m), numbers) if numbers else None


def total(m: Machine, numbers: list[Term]) -> Term:
    """The sum, from left to right: Python's own `sum` may round floats differently."""
    try:
        found = reduce(add, numbers, 0)
    except OverflowError:
        raise Unfit from None
    if type(found) is int or (type(found) is float and isfinite(found)):
        return found
    return folded(EVALUABLES[functor("+", 2)].function, m, [0, *numbers])


NAMES = {
    "Bucket": Bucket, "Clause": Clause, "UNFIT": (Unfit, Thrown, RecursionError), "Unfit": Unfit,
    "folded": folded, "given": given, "ground_parts": ground_parts, "make_list": make_list,
    "depth": 0, "number": number, "total": total,
}  # fmt: skip
