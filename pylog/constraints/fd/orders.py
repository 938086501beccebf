"""Constraints that compare: `lex_chain/1` and `zcompare/3`."""

from __future__ import annotations

from itertools import pairwise

from pylog.constraints.fd.bounds import INF, SUP
from pylog.constraints.fd.solver import Inconsistent, Propagator, Solver, constraint
from pylog.constraints.fd.variable import Variable, list_term, variable_of, variables_of
from pylog.terms import Term, compound, make_list


class Lexicographic(Propagator):
    """One list is at most another. Only the first pair that may differ can be pruned."""

    __slots__ = ("first", "second")

    def __init__(self, first: list[Variable], second: list[Variable]) -> None:
        self.variables = first + second
        self.first, self.second = first, second

    def run(self, s: Solver) -> None:
        pairs = zip(self.first, self.second, strict=True)
        for x, y in pairs:
            if x is y or x.lo == x.hi == y.lo == y.hi:
                continue
            # If the rest cannot be in order, this pair must differ.
            gap = next((a.lo > b.hi for a, b in pairs if a.lo != b.hi or a is b), False)
            x.narrow(s, INF, y.hi - gap)
            y.narrow(s, x.lo + gap, SUP)
            if x.hi >= y.lo:
                return
            break
        self.retire(s)

    def goal(self) -> Term:
        return compound("lex_chain", make_list([list_term(self.first), list_term(self.second)]))


@constraint("lex_chain(+list)")
def lex_chain(s: Solver, lists: list[Term]) -> None:
    """The lists, all of one length, are in lexicographic order; neighbours may be equal."""
    for first, second in pairwise([variables_of(s, each) for each in lists]):
        if len(first) != len(second):
            raise Inconsistent
        Lexicographic(first, second).post(s)


class Order(Propagator):
    """Binds a Prolog variable to `<`, `=` or `>` once the bounds say which."""

    __slots__ = ("order",)

    def __init__(self, order: Term, x: Variable, y: Variable) -> None:
        self.variables = x, y
        self.order = order

    def run(self, s: Solver) -> None:
        x, y = self.variables
        same = x is y or x.lo == x.hi == y.lo == y.hi
        if same or x.hi < y.lo or x.lo > y.hi:
            self.retire(s)
            if not s.m.unify(self.order, "=" if same else "<" if x.hi < y.lo else ">"):
                raise Inconsistent

    def goal(self) -> Term:
        return compound("zcompare", self.order, *[x.term for x in self.variables])


@constraint("post_order(+term, +term, +term)")
def post_order(s: Solver, order: Term, x: Term, y: Term) -> None:
    """The half of `zcompare/3` that works from the integers to their order."""
    Order(order, variable_of(s, x), variable_of(s, y)).post(s)
