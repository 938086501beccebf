"""Propagators for `z = f(x, y)`, where the function is not linear."""

from __future__ import annotations

from pylog.constraints.fd import domains
from pylog.constraints.fd.bounds import INF, SUP, Bound, ceiling_quotient
from pylog.constraints.fd.domains import Domain, Interval
from pylog.constraints.fd.linear import equal
from pylog.constraints.fd.solver import ON_DOMAIN, ON_FIX, Inconsistent, Propagator, Solver
from pylog.constraints.fd.variable import Variable
from pylog.engine.arithmetic import evaluate
from pylog.engine.arithmetic.power import integer_power, integer_root
from pylog.terms import Functor, Term, compound, functor

_POWER_BITS = 1 << 16  # a bound on a power is not worth working out beyond this size


class Function(Propagator):
    """Waits for its arguments and then evaluates. A subclass also prunes in the meantime."""

    __slots__ = ("functor",)
    event = ON_FIX
    result_first = True  # in its goal

    def __init__(self, functor: Functor, *variables: Variable) -> None:
        self.functor = functor
        self.variables = variables

    @staticmethod
    def value(s: Solver, functor: Functor, *arguments: int) -> int:
        """The result for known arguments; `Inconsistent` where there is none."""
        return evaluate(s.m, [functor, *arguments])  # type: ignore[no-any-return]

    def prune(self, s: Solver) -> None:
        pass

    def run(self, s: Solver) -> None:
        variables = self.variables
        x, y = variables[0], variables[-2]
        if x.lo == x.hi and y.lo == y.hi:
            self.retire(s)
            variables[-1].fix(s, self.value(s, self.functor, *[v.lo for v in variables[:-1]]))
        else:
            self.prune(s)

    def goal(self) -> Term:
        *arguments, result = [x.term for x in self.variables]
        sides = [result, [self.functor, *arguments]]
        return compound("#=", *(sides if self.result_first else sides[::-1]))


class Shift(Function):
    __slots__ = ()
    result_first = False


class Arithmetic(Function):
    __slots__ = ()
    event = Propagator.event
    result_first = False


def _signed_parts(x: Variable) -> list[tuple[int, Bound, Bound]]:
    """For each sign that it can have, that sign and the least and greatest magnitude."""
    parts = [(1, max(x.lo, 1), x.hi), (-1, max(-x.hi, 1), -x.lo)]
    return [part for part in parts if part[1] <= part[2]]


def _signed(sign: int, lo: Bound, hi: Bound) -> Interval:
    return (lo, hi) if sign > 0 else (-hi, -lo)


def _magnitudes(x: Variable) -> Domain:
    return domains.intersection(_with_negatives(x.domain()), ((0, SUP),))


def _with_negatives(domain: Domain) -> Domain:
    return domains.union(domain + domains.image(domain, -1))


class Times(Arithmetic):
    __slots__ = ()

    def prune(self, s: Solver) -> None:
        x, y, z = self.variables
        if x.lo == x.hi or y.lo == y.hi:
            a, other = (x.lo, y) if x.lo == x.hi else (y.lo, x)
            terms = [(a - 1, z)] if other is z else [(a, other), (-1, z)]
            self.retire(s)
            equal([term for term in terms if term[0]], 0).post(s)
            return
        corners = x.lo * y.lo, x.lo * y.hi, x.hi * y.lo, x.hi * y.hi
        z.narrow(s, min(corners), max(corners))
        if 0 not in z:
            x.remove(s, 0)
            y.remove(s, 0)
        self._divide(s, z, x, y)
        self._divide(s, z, y, x)

    @staticmethod
    def _divide(s: Solver, product: Variable, factor: Variable, other: Variable) -> None:
        if 0 in factor and 0 in product:
            return
        lo, hi = SUP, INF
        for sign, least, most in _signed_parts(factor):
            low, high = _signed(sign, product.lo, product.hi)
            low = ceiling_quotient(low, most if low > 0 else least)
            high = high // (least if high > 0 else most)
            if low <= high:
                lo, hi = min(lo, low), max(hi, high)
        other.narrow(s, lo, hi)


class Absolute(Function):
    __slots__ = ()
    event = ON_DOMAIN

    def prune(self, s: Solver) -> None:
        x, z = self.variables
        z.restrict(s, _magnitudes(x))
        x.restrict(s, _with_negatives(z.domain()))
        if z.lo == z.hi:
            self.retire(s)


class Extreme(Arithmetic):
    """The greater of two. A subclass with the other `sign` is the lesser."""

    __slots__ = ()
    result_first = True
    sign = 1

    def prune(self, s: Solver) -> None:
        x, y, z = self.variables
        sign = self.sign
        (x_lo, x_hi), (y_lo, y_hi) = _signed(sign, x.lo, x.hi), _signed(sign, y.lo, y.hi)
        z.narrow(s, *_signed(sign, max(x_lo, y_lo), max(x_hi, y_hi)))
        z_lo, z_hi = _signed(sign, z.lo, z.hi)
        x.narrow(s, *_signed(sign, INF, z_hi))
        y.narrow(s, *_signed(sign, INF, z_hi))
        if x is y or y_hi < z_lo or y_hi <= x_lo:
            self.retire(s)
            z.equate(s, x)
        elif x_hi < z_lo or x_hi <= y_lo:
            self.retire(s)
            z.equate(s, y)


class Minimum(Extreme):
    __slots__ = ()
    sign = -1


class Division(Arithmetic):
    __slots__ = ()

    @staticmethod
    def value(s: Solver, functor: Functor, *arguments: int) -> int:
        if not arguments[1]:
            raise Inconsistent
        return Function.value(s, functor, *arguments)


class FlooredQuotient(Division):
    __slots__ = ()
    event = ON_DOMAIN

    @staticmethod
    def quotient(x: Bound, positive: Bound) -> Bound:
        return x // positive

    @staticmethod
    def dividends(lo: Bound, hi: Bound, positive: Bound) -> Interval:
        """The numbers whose quotients are from `lo` to `hi`."""
        return lo * positive, (hi + 1) * positive - 1

    def prune(self, s: Solver) -> None:
        x, y, z = self.variables
        y.remove(s, 0)
        quotients, dividends = [], []
        for sign, *divisors in _signed_parts(y):
            for interval in x.domain():
                ends = [self.quotient(sign * end, d) for end in interval for d in divisors]
                quotients.append((min(ends), max(ends)))
            for lo, hi in z.domain():
                ends = [sign * end for d in divisors for end in self.dividends(lo, hi, d)]
                dividends.append((min(ends), max(ends)))
        settled = y.lo == y.hi and z.lo == z.hi and x is not y and x is not z
        z.restrict(s, domains.union(quotients))
        x.restrict(s, domains.union(dividends))
        if settled:
            self.retire(s)
        elif x.lo >= 0 and y.lo > 0 and z.lo >= 0:
            y.narrow(s, x.lo // (z.hi + 1) + 1, x.hi // z.lo if z.lo else SUP)


class TruncatedQuotient(FlooredQuotient):
    __slots__ = ()

    @staticmethod
    def quotient(x: Bound, positive: Bound) -> Bound:
        return x // positive if x >= 0 else -(-x // positive)

    @staticmethod
    def dividends(lo: Bound, hi: Bound, positive: Bound) -> Interval:
        least = lo * positive if lo > 0 else (lo - 1) * positive + 1
        return least, hi * positive if hi < 0 else (hi + 1) * positive - 1


def _keep_congruent(s: Solver, x: Variable, residue: int, modulus: int) -> None:
    lo = x.lo if x.lo is INF else x.lo + (residue - x.lo) % modulus
    x.narrow(s, lo, x.hi if x.hi is SUP else x.hi - (x.hi - residue) % modulus)


class Modulo(Division):
    __slots__ = ()

    def prune(self, s: Solver) -> None:
        x, y, z = self.variables
        y.remove(s, 0)
        z.narrow(s, min(y.lo + 1, 0), max(y.hi - 1, 0))
        if x.lo >= 0 and y.lo > 0:
            z.narrow(s, x.lo if x.hi < y.lo else 0, x.hi)
            x.narrow(s, z.lo, SUP)
        elif x.hi <= 0 and y.hi < 0:
            z.narrow(s, x.lo, x.hi if x.lo > y.hi else 0)
            x.narrow(s, INF, z.hi)
        y.narrow(s, z.lo + 1 if z.lo > 0 else INF, z.hi - 1 if z.hi < 0 else SUP)
        if y.lo == y.hi and z.lo == z.hi:
            _keep_congruent(s, x, z.lo, abs(y.lo))


class Remainder(Division):
    __slots__ = ()

    def prune(self, s: Solver) -> None:
        x, y, z = self.variables
        y.remove(s, 0)
        most = max(-y.lo, y.hi) - 1
        z.narrow(s, max(-most, min(x.lo, 0)), min(most, max(x.hi, 0)))
        x.narrow(s, z.lo if z.lo > 0 else INF, z.hi if z.hi < 0 else SUP)
        if y.lo == y.hi and z.lo == z.hi:
            _keep_congruent(s, x, z.lo, abs(y.lo))


def _power_bound(base: Bound, exponent: Bound, upper: bool) -> Bound:
    """A bound on a power whose exponent is not negative. It is exact unless that is huge."""
    if not exponent or 0 <= base <= 1:
        return base if exponent else 1
    if base < 0:  # the exponent is odd
        return -_power_bound(-base, exponent, not upper)
    if base is SUP or exponent * base.bit_length() > _POWER_BITS:
        return SUP if upper else base
    return base**exponent


def _root(s: Solver, number: Bound, degree: int, upper: bool) -> Bound:
    """The real root, rounded down for an upper bound and up for a lower one."""
    if number < 0:
        return -_root(s, -number, degree, not upper)
    if number is SUP or number <= 1:
        return number
    return integer_root(s.m, degree, number) if upper else integer_root(s.m, degree, number - 1) + 1


def _logarithm(number: Bound, base: int) -> Bound:
    """The greatest exponent that keeps the power within the number; -1 if there is none."""
    if number is SUP:
        return SUP
    exponent, power = -1, 1
    while power <= number:
        exponent, power = exponent + 1, power * base
    return exponent


class Power(Arithmetic):
    __slots__ = ()

    @staticmethod
    def value(s: Solver, functor: Functor, *arguments: int) -> int:
        base, exponent = arguments
        if exponent < 0 and abs(base) > 1:
            raise Inconsistent
        return integer_power(s.m, base, abs(exponent))

    def prune(self, s: Solver) -> None:
        x, y, z = self.variables
        if x.lo > 1 or x.hi < -1:
            y.narrow(s, 0, SUP)
        if y.hi < 0:
            x.narrow(s, -1, 1)
        if y.lo == y.hi == 0 or x.lo == x.hi == 1:
            self.retire(s)
            z.fix(s, 1)
        elif y.lo == y.hi == 1:
            self.retire(s)
            z.equate(s, x)
        elif y.lo == y.hi > 0:
            self._prune_with_exponent(s, y.lo)
        elif x.lo >= 0 and y.lo >= 0:
            least = _power_bound(x.lo, y.lo, False) if x.lo else 0
            z.narrow(s, least, _power_bound(max(x.hi, 1), y.hi, True))
            if x.lo > 1:
                least = 0 if x.hi is SUP else _logarithm(z.lo - 1, x.hi) + 1
                y.narrow(s, least, _logarithm(z.hi, x.lo))
            if y.lo > 0:
                x.narrow(s, 0, _root(s, z.hi, y.lo, True))
        elif x.is_finite():
            most = _power_bound(max(-x.lo, x.hi, 1), max(y.hi, 0), True)
            z.narrow(s, 0 if x.lo >= 0 else -most, most)

    def _prune_with_exponent(self, s: Solver, n: int) -> None:
        x, _, z = self.variables
        bases = x.domain() if n % 2 else _magnitudes(x)
        z.narrow(s, _power_bound(bases[0][0], n, False), _power_bound(bases[-1][1], n, True))
        settled = z.lo == z.hi
        roots = domains.union([(_root(s, z.lo, n, False), _root(s, z.hi, n, True))])
        x.restrict(s, roots if n % 2 else _with_negatives(roots))
        if settled:
            self.retire(s)


TIMES, POWER, ABS = functor("*", 2), functor("^", 2), functor("abs", 1)

FUNCTIONS: dict[Functor, type[Function]] = {
    TIMES: Times,
    POWER: Power,
    ABS: Absolute,
    functor("max", 2): Extreme,
    functor("min", 2): Minimum,
    functor("//", 2): TruncatedQuotient,
    functor("div", 2): FlooredQuotient,
    functor("mod", 2): Modulo,
    functor("rem", 2): Remainder,
    **{functor(name, 2): Shift for name in ("<<", ">>")},
    **{functor(name, 2): Function for name in ("/\\", "\\/", "xor")},
    **{functor(name, 1): Function for name in ("\\", "msb", "lsb", "popcount")},
}
