"""Reading an arithmetic expression as a linear sum.

Each part that is not linear gets a new variable, and a propagator that defines it.
"""

from __future__ import annotations

from pylog.constraints.fd.linear import Condition, Terms, at_most, equal, unequal
from pylog.constraints.fd.nonlinear import FUNCTIONS, POWER, TIMES
from pylog.constraints.fd.solver import Solver
from pylog.constraints.fd.variable import Variable, constant, new_variable, variable_of
from pylog.terms import Functor, Term, Var, deref, functor, is_cyclic
from pylog.terms.errors import domain_error
from pylog.terms.walk import SMALL_TERM

PLUS, MINUS, NEGATE = functor("+", 2), functor("-", 2), functor("-", 1)
EXACT_QUOTIENT = functor("rdiv", 2)
_MARKS = functor("#", 1), functor("?", 1)

# Each comparison as `sign * (left - right) + offset`, against zero.
RELATIONS = {
    "#=": (equal, 1, 0),
    "#\\=": (unequal, 1, 0),
    "#=<": (at_most, 1, 0),
    "#<": (at_most, 1, 1),
    "#>=": (at_most, -1, 0),
    "#>": (at_most, -1, 1),
}

_MAX_DEPTH = 30  # deeper operands wait their turn, so that Python's stack stays short

Sum = tuple[Terms, int]


class Reader:
    """Reads the expressions of one constraint, which fails where a function is undefined."""

    __slots__ = ("deep", "depth", "s", "steps")

    def __init__(self, s: Solver) -> None:
        self.s = s
        self.deep: list[tuple[Variable, Term]] = []
        self.depth = self.steps = 0

    def comparison(self, relation: str, left: Term, right: Term) -> Condition:
        make, sign, gap = RELATIONS[relation]
        terms, offset = self._sum([(-sign, right), (sign, left)])
        if self.deep:
            self._read_deep_operands()
        return make(terms, offset + gap)

    def define(self, result: Variable, application: Term) -> None:
        """Post `result = f(...)` with no variable in between."""
        self._equate(result, self._application(application, result))
        self._read_deep_operands()

    def _read_deep_operands(self) -> None:
        for x, term in self.deep:
            self._equate(x, self._sum([(1, term)]))

    def _equate(self, x: Variable, sum: Sum) -> None:
        terms, offset = sum
        own = -1
        for a, y in terms:
            if y is x:
                own += a
        others = [term for term in terms if term[1] is not x]
        if own or others or offset:
            equal([*others, (own, x)] if own else others, offset).post(self.s)

    def _sum(self, pending: list[tuple[int, Term]]) -> Sum:
        """Add up multiples of expressions, the last one first."""
        factors: dict[Variable, int] = {}
        offset = 0
        while pending:
            a, term = pending.pop()
            while type(term) is Var and term.ref is not None:
                term = term.ref
            if type(term) is int:
                offset += a * term
                continue
            if type(term) is Var:
                x = variable_of(self.s, term)
                factors[x] = factors.get(x, 0) + a
                continue
            if type(term) is not list:
                raise domain_error("clpfd_expression", term)
            self.steps += 1
            if not self.steps % SMALL_TERM:
                self._check_progress(term)
            principal = term[0]
            if principal is PLUS:
                pending += (a, term[2]), (a, term[1])
            elif principal is MINUS:
                pending += (-a, term[2]), (a, term[1])
            elif principal is NEGATE:
                pending.append((-a, term[1]))
            elif principal is TIMES and type(factor := deref(term[1])) is int:
                pending.append((a * factor, term[2]))
            elif principal is TIMES and type(factor := deref(term[2])) is int:
                pending.append((a * factor, term[1]))
            else:
                terms, known = self._application(term)
                offset += a * known
                for b, x in terms:
                    factors[x] = factors.get(x, 0) + a * b
        return [(a, x) for x, a in factors.items() if a], offset

    def _check_progress(self, term: Term) -> None:
        self.s.m.poll()
        rounds = self.steps // SMALL_TERM
        if rounds.bit_count() == 1 and is_cyclic(term):
            raise domain_error("clpfd_expression", term)

    def _operand(self, term: Term) -> Sum:
        if self.depth == _MAX_DEPTH and type(deref(term)) is list:
            self.deep.append((new_variable(), term))
            return [(1, self.deep[-1][0])], 0
        self.depth += 1
        found = self._sum([(1, term)])
        self.depth -= 1
        return found

    def _variable(self, sum: Sum) -> Variable:
        terms, offset = sum
        if not terms:
            return constant(offset)
        if len(terms) == 1 and terms[0][0] == 1 and not offset:
            return terms[0][1]
        x = new_variable()
        self._equate(x, sum)
        return x

    def _application(self, term: Term, result: Variable | None = None) -> Sum:
        principal = term[0]
        if principal in _MARKS:
            return [(1, variable_of(self.s, term[1]))], 0
        if principal not in FUNCTIONS and principal is not EXACT_QUOTIENT:
            raise domain_error("clpfd_expression", term)
        operands = [self._operand(operand) for operand in term[1:]]
        if principal is TIMES:
            return self._product(operands[0], operands[1], result)
        return self.apply(principal, [self._variable(each) for each in operands], result)

    def _product(self, left: Sum, right: Sum, result: Variable | None) -> Sum:
        if left[0] and right[0]:
            x = self._variable(left)
            if left == right:
                return self.apply(POWER, [x, constant(2)], result)
            return self.apply(TIMES, [x, self._variable(right)], result)
        (_, a), (terms, offset) = (right, left) if left[0] else (left, right)
        return [(a * b, x) for b, x in terms if a], a * offset

    def apply(self, function: Functor, operands: list[Variable], result: Variable | None) -> Sum:
        s = self.s
        if function is not EXACT_QUOTIENT and all(x.lo == x.hi for x in operands):
            return [], FUNCTIONS[function].value(s, function, *[x.lo for x in operands])
        z = result or new_variable()
        if function is EXACT_QUOTIENT:
            operands[1].remove(s, 0)
            FUNCTIONS[TIMES](TIMES, z, operands[1], operands[0]).post(s)
        else:
            FUNCTIONS[function](function, *operands, z).post(s)
        return [(1, z)], 0
