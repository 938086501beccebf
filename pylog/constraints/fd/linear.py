"""Linear constraints: a sum of multiples of variables, plus a constant, compared with zero."""

from __future__ import annotations

from math import gcd

from pylog.constraints.fd import domains
from pylog.constraints.fd.bounds import INF, SUP, Bound, ceiling_quotient
from pylog.constraints.fd.domains import Domain
from pylog.constraints.fd.solver import ON_DOMAIN, ON_FIX, Inconsistent, Propagator, Solver
from pylog.constraints.fd.variable import BIT_SPAN, Variable, constant
from pylog.terms import Term, compound

Terms = list[tuple[int, Variable]]


class Condition(Propagator):
    """A constraint that can be reified."""

    __slots__ = ()

    def truth(self) -> bool | None:
        """Whether it holds, if the domains already say."""
        raise NotImplementedError

    def negation(self) -> Condition:
        raise NotImplementedError


class Member(Condition):
    """A variable is in a domain."""

    __slots__ = ("allowed", "x")
    event = ON_DOMAIN

    def __init__(self, x: Variable, allowed: Domain) -> None:
        self.variables = (x,)
        self.x, self.allowed = x, allowed

    def post(self, s: Solver) -> None:
        self.x.restrict(s, self.allowed)

    def truth(self) -> bool | None:
        x, allowed = self.x, self.allowed
        if len(allowed) == 1:
            lo, hi = allowed[0]
            if lo <= x.lo and x.hi <= hi:
                return True
            if lo == hi:
                return None if lo in x else False
            if lo is INF or hi is SUP:
                return None if lo <= x.hi and x.lo <= hi else False
        domain = x.domain()
        common = domains.intersection(domain, allowed)
        return True if common == domain else None if common else False

    def negation(self) -> Condition:
        return Member(self.x, domains.complement(self.allowed))

    def goal(self) -> Term:
        x = self.x.term
        match self.allowed:
            case [(lo, hi)] if lo == hi:
                return compound("#=", x, lo)
            case [(int(lo), float())]:
                return compound("#>=", x, lo)
            case [(float(), int(hi))]:
                return compound("#>=", hi, x)
            case [(float(), below), (above, float())] if below + 2 == above:
                return compound("#\\=", x, below + 1)
        return compound("in", x, domains.domain_term(self.allowed))


def known(holds: bool) -> Condition:
    return Member(constant(0), domains.INTEGERS if holds else ())


class Linear(Condition):
    __slots__ = ("offset", "terms")
    relation: str

    def __init__(self, terms: Terms, offset: int) -> None:
        self.variables = [x for _, x in terms]
        self.terms, self.offset = terms, offset

    def extent(self) -> tuple[Bound, Bound]:
        """The least and the greatest value of the sum."""
        low = high = self.offset
        for a, x in self.terms:
            if a > 0:
                low += a * x.lo
                high += a * x.hi
            else:
                low += a * x.hi
                high += a * x.lo
        return low, high

    def sides(self) -> tuple[Term, Term]:
        """Two sums without a minus sign, whose difference this is."""
        return _positive_part(self.terms, self.offset), _positive_part(*_negated(self))

    def goal(self) -> Term:
        return compound(self.relation, *self.sides())


def _negated(sum: Linear) -> tuple[Terms, int]:
    return [(-a, x) for a, x in sum.terms], -sum.offset


def _positive_part(terms: Terms, offset: int) -> Term:
    parts = [x.term if a == 1 else compound("*", a, x.term) for a, x in terms if a > 0]
    total, *rest = [*parts, offset] if offset > 0 else parts or [0]
    for part in rest:
        total = compound("+", total, part)
    return total


def _keep_at_most_zero(s: Solver, terms: Terms, offset: int, low: Bound) -> None:
    """Trim the variables so that a sum, whose least value is `low`, can stay at or below zero."""
    if low is not INF:
        slack = -low
        for a, x in terms:
            if a > 0:
                if a * (x.hi - x.lo) > slack:
                    x.narrow(s, INF, x.lo + slack // a)
            elif a * (x.lo - x.hi) > slack:
                x.narrow(s, x.hi - slack // -a, SUP)
        return
    lows = [a * (x.lo if a > 0 else x.hi) for a, x in terms]
    if lows.count(INF) == 1:  # the one term without a floor gets a ceiling from the others
        a, x = terms[lows.index(INF)]
        lows.remove(INF)
        x.restrict(s, _solutions_at_most(a, offset + sum(lows)))


def _solutions_at_most(a: int, offset: int) -> Domain:
    return ((INF, -offset // a),) if a > 0 else ((ceiling_quotient(offset, -a), SUP),)


class AtMost(Linear):
    __slots__ = ()
    relation = "#=<"

    def run(self, s: Solver) -> None:
        low, high = self.extent()
        if low > 0:
            raise Inconsistent
        if high > 0:
            _keep_at_most_zero(s, self.terms, self.offset, low)
        else:
            self.retire(s)

    def truth(self) -> bool | None:
        low, high = self.extent()
        return True if high <= 0 else False if low > 0 else None

    def negation(self) -> Condition:
        terms, offset = _negated(self)
        return at_most(terms, offset + 1)


class Precedes(AtMost):
    """`x + offset =< y`."""

    __slots__ = ()

    def run(self, s: Solver) -> None:
        x, y = self.variables
        gap = self.offset
        if x.lo + gap > y.lo:
            y.narrow(s, x.lo + gap, SUP)
        if x.hi + gap > y.hi:
            x.narrow(s, INF, y.hi - gap)
        if x.hi + gap <= y.lo:
            self.retire(s)

    def truth(self) -> bool | None:
        x, y = self.variables
        gap = self.offset
        return True if x.hi + gap <= y.lo else False if x.lo + gap > y.hi else None

    def goal(self) -> Term:
        x, y = (each.term for each in self.variables)
        if self.offset:
            return compound("#=<", x, compound("+", y, -self.offset))
        return compound("#>=", y, x)


class Equal(Linear):
    __slots__ = ()
    relation = "#="

    def run(self, s: Solver) -> None:
        low, high = self.extent()
        if low > 0 or high < 0:
            raise Inconsistent
        if low == high:
            self.retire(s)
        elif self._is_down_to_a_pair():
            self._simplify(s)
        elif low is INF or high is SUP:
            _keep_at_most_zero(s, self.terms, self.offset, low)
            _keep_at_most_zero(s, *_negated(self), -self.extent()[1])
        else:
            rise = -low  # how far the sum may go above its least value, as `high` is below
            slack = min(rise, high)
            for a, x in self.terms:
                if a > 0:
                    if a * (x.hi - x.lo) > slack:
                        x.narrow(s, x.hi - high // a, x.lo + rise // a)
                elif a * (x.lo - x.hi) > slack:
                    x.narrow(s, x.hi - rise // -a, x.lo + high // -a)

    def _is_down_to_a_pair(self) -> bool:
        """Whether just two variables are unknown, and neither is multiplied."""
        unknown = 0
        for a, x in self.terms:
            if x.lo != x.hi:
                unknown += 1
                if unknown > 2 or a * a != 1:
                    return False
        return unknown == 2

    def _simplify(self, s: Solver) -> None:
        self.retire(s)
        equal(self.terms, self.offset).post(s)

    def truth(self) -> bool | None:
        low, high = self.extent()
        return False if low > 0 or high < 0 else True if low == high else None

    def negation(self) -> Condition:
        return unequal(self.terms, self.offset)


class Plus(Equal):
    """`x + y = z`. Once one is known, the holes of the others count too."""

    __slots__ = ()

    def run(self, s: Solver) -> None:
        x, y, z = self.variables
        if x.lo == x.hi or y.lo == y.hi or z.lo == z.hi:
            self._simplify(s)
        else:
            z.narrow(s, x.lo + y.lo, x.hi + y.hi)
            x.narrow(s, z.lo - y.hi, z.hi - y.lo)
            y.narrow(s, z.lo - x.hi, z.hi - x.lo)


class Image(Equal):
    """`a * x + offset = y`, where the holes in either become holes in the other.

    They do so only when a bound moves, as in SWI-Prolog, so that `ff` sees the same sizes.
    """

    __slots__ = ()

    def post(self, s: Solver) -> None:
        (a, x), (_, y) = self.terms
        if a == 1 and not self.offset:
            x.equate(s, y)
        else:
            super().post(s)

    def run(self, s: Solver) -> None:
        (a, x), (_, y) = self.terms
        offset = self.offset
        if x.lo == x.hi:
            self.retire(s)
            y.fix(s, a * x.lo + offset)
        elif a == 1 and not (x.holes or y.holes):
            y.narrow(s, x.lo + offset, x.hi + offset)
            x.narrow(s, y.lo - offset, y.hi - offset)
            s.at_fixpoint(self)
        elif a == 1 and x.hi - x.lo <= BIT_SPAN and y.hi - y.lo <= BIT_SPAN:
            self._share_bits(s, x, y)
            s.at_fixpoint(self)
        else:
            y.restrict(s, domains.image(x.domain(), a, offset))
            multiples = domains.image(y.domain(), 1 if a > 0 else -1, -offset if a > 0 else offset)
            a = abs(a)
            x.restrict(s, domains.union([(-(-lo // a), hi // a) for lo, hi in multiples]))

    def _share_bits(self, s: Solver, x: Variable, y: Variable) -> None:
        y.narrow(s, x.lo + self.offset, x.hi + self.offset)
        base, of_x, of_y = x.lo, x.bits(), y.bits() << (y.lo - self.offset - x.lo)
        common = of_x & of_y
        if common != of_x:
            x.become_bits(s, base, common)
        if common != of_y:
            y.become_bits(s, base + self.offset, common)

    def truth(self) -> bool | None:
        (a, x), (_, y) = self.terms
        if x.holes or y.holes:
            reached = domains.image(x.domain(), a, self.offset)
            return None if domains.intersection(reached, y.domain()) else False
        return super().truth()

    def goal(self) -> Term:
        (a, x), (_, y) = self.terms
        if a < 0 and not self.offset:
            return compound("#=", compound("*", a, x.term), y.term)
        left, right = self.sides()
        return compound("#=", right, left) if a < 0 or self.offset < 0 else super().goal()


class Multiple(Image):
    """`a * x = y`, which passes on each hole at once."""

    __slots__ = ()
    event = ON_DOMAIN


class Unequal(Linear):
    __slots__ = ()
    relation = "#\\="
    event = ON_FIX

    def run(self, s: Solver) -> None:
        total, last = self.offset, None
        for term in self.terms:
            a, x = term
            if x.lo == x.hi:
                total += a * x.lo
            elif last is None:
                last = term
            else:
                return
        self.retire(s)
        if last is None:
            if not total:
                raise Inconsistent
        elif not total % last[0]:
            last[1].remove(s, -total // last[0])

    def truth(self) -> bool | None:
        equality = self.negation().truth()
        return None if equality is None else not equality

    def negation(self) -> Condition:
        return equal(self.terms, self.offset)


class Differs(Unequal):
    """`x + offset` is not `y`."""

    __slots__ = ()

    def run(self, s: Solver) -> None:
        x, y = self.variables
        if x.lo == x.hi:
            y.remove(s, x.lo + self.offset)
        elif y.lo == y.hi:
            x.remove(s, y.lo - self.offset)
        else:
            return
        s.trail.append(self)  # `retire`, without the cost of a call
        self.ref = True

    def goal(self) -> Term:
        left, right = self.sides()
        return compound("#\\=", right, left) if self.offset > 0 else super().goal()


# Each of these picks the best propagator. No variable may be in two terms.


def _simplified(terms: Terms, offset: int) -> tuple[Terms, int, int]:
    """The unknown terms over their common factor, the sum of all else, and that factor."""
    unknown = []
    factor = 0
    for term in terms:
        a, x = term
        if x.lo == x.hi:
            offset += a * x.lo
        else:
            unknown.append(term)
            factor = gcd(factor, a)
    return [(a // factor, x) for a, x in unknown] if factor > 1 else unknown, offset, factor or 1


def _is_difference(terms: Terms) -> bool:
    return len(terms) == 2 and terms[0][0] * terms[1][0] == -1


def _plus_first(terms: Terms) -> Terms:
    return terms if terms[0][0] > 0 else terms[::-1]


def at_most(terms: Terms, offset: int) -> Condition:
    terms, offset, factor = _simplified(terms, offset)
    offset = ceiling_quotient(offset, factor)
    if not terms:
        return known(offset <= 0)
    if len(terms) == 1:
        return Member(terms[0][1], _solutions_at_most(terms[0][0], offset))
    return Precedes(_plus_first(terms), offset) if _is_difference(terms) else AtMost(terms, offset)


def equal(terms: Terms, offset: int) -> Condition:
    terms, offset, factor = _simplified(terms, offset)
    if not terms or offset % factor:
        return known(not offset)
    offset //= factor
    if len(terms) == 1:
        value = -offset * terms[0][0]
        return Member(terms[0][1], ((value, value),))
    if len(terms) == 2:
        (a, x), (b, y) = terms
        if a * b == -1 or (a * b == 1 and offset):
            return Image([(-a * b, x), (-1, y)], -offset * b)
        if not offset and 1 in (abs(a), abs(b)):
            x, y = (y, x) if abs(a) == 1 else (x, y)
            return Multiple([(-a * b, x), (-1, y)], 0)
    elif len(terms) == 3 and not offset and all(abs(a) == 1 for a, _ in terms):
        sign = sum([a for a, _ in terms])
        if abs(sign) == 1:
            return Plus(sorted([(a * sign, x) for a, x in terms], key=lambda term: -term[0]), 0)
    return Equal(terms, offset)


def unequal(terms: Terms, offset: int) -> Condition:
    terms, offset, factor = _simplified(terms, offset)
    if not terms or offset % factor:
        return known(offset != 0)
    offset //= factor
    if len(terms) == 1:
        value = -offset * terms[0][0]
        return Member(terms[0][1], ((INF, value - 1), (value + 1, SUP)))
    return Differs(_plus_first(terms), offset) if _is_difference(terms) else Unequal(terms, offset)
