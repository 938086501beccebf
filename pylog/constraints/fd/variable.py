"""A constrained variable: its domain, and the propagators that wait on it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable

from pylog.constraints.fd import domains
from pylog.constraints.fd.bounds import INF, SUP, Bound
from pylog.constraints.fd.domains import Domain
from pylog.constraints.fd.solver import MODULE, Inconsistent, Propagator, Solver
from pylog.engine.arithmetic.cost import BIG
from pylog.terms import COLON, Term, Undo, Var, compound, deref, list_items, make_list, new_var
from pylog.terms.attributes import NativeAttribute, get_attribute, put_attribute
from pylog.terms.errors import type_error

BIT_SPAN = 4096  # the widest domain that is kept as bits
_CREEP_LIMIT = 8


class Variable(NativeAttribute):
    """The values from `lo` to `hi`, less the holes; both ends are values, or infinite.

    `holes` is 0 if there are none. Otherwise, up to `BIT_SPAN`, it has bit `n` set if `lo + n`
    is missing; and for a wider domain it is the `Domain` itself. An integer in a constraint is
    a `Variable` too. This is its own trail entry, and `saved` is the stack of earlier domains.
    """

    __slots__ = ("creep", "hi", "holes", "lo", "on_bounds", "on_domain", "on_fix", "saved", "term")
    attributes = None  # so that a search for attributed variables passes it quickly

    def __init__(self, term: Term, lo: Bound, hi: Bound) -> None:
        self.term = term
        self.lo = lo
        self.hi = hi
        self.holes: Term = 0
        self.saved: Term = None
        self.creep = [(0, 0)]  # a cell: how many constraints it had, and how many steps since
        self.on_fix: dict[Propagator, None] = {}
        self.on_bounds: dict[Propagator, None] = {}
        self.on_domain: dict[Propagator, None] = {}

    def _restore(self, _: None) -> None:
        self.lo, self.hi, self.holes, self.saved = self.saved

    ref = property(fset=_restore)

    # Reading the domain

    def __contains__(self, value: int) -> bool:
        if not self.lo <= value <= self.hi:
            return False
        holes = self.holes
        if type(holes) is int:
            return not (holes and holes >> (value - self.lo) & 1)
        return bool(value <= holes[bisect_right(holes, (value, SUP)) - 1][1])

    def domain(self) -> Domain:
        holes = self.holes
        if not holes:
            return ((self.lo, self.hi),)
        return domains.from_bits(self.lo, self.bits()) if type(holes) is int else holes

    def bits(self) -> int:
        """Bit `n` says whether `lo + n` is a value. Only for a domain within `BIT_SPAN`."""
        return ((2 << (self.hi - self.lo)) - 1) ^ self.holes  # type: ignore[no-any-return]

    def size(self) -> Bound:
        holes = self.holes
        if type(holes) is int:
            return self.hi - self.lo + 1 - holes.bit_count()
        return domains.size_of(holes)

    def is_finite(self) -> bool:
        return self.lo is not INF and self.hi is not SUP

    # Shrinking it

    def fix(self, s: Solver, value: int) -> None:
        if value not in self:
            raise Inconsistent
        if self.lo != self.hi:
            self._become(s, value, value, 0)

    def narrow(self, s: Solver, lo: Bound, hi: Bound) -> None:
        if lo <= self.lo:
            if hi >= self.hi:
                return
            lo = self.lo
        elif hi > self.hi:
            hi = self.hi
        if lo > hi:
            raise Inconsistent
        holes = self.holes
        if not holes:
            self._become(s, lo, hi, 0)
        elif type(holes) is int:
            self.become_bits(s, lo, ~(holes >> (lo - self.lo)) & ((2 << (hi - lo)) - 1))
        else:
            self.restrict(s, ((lo, hi),))

    def remove(self, s: Solver, value: int) -> None:
        lo, hi = self.lo, self.hi
        if not lo <= value <= hi:
            return
        if hi - lo > BIT_SPAN:
            self.restrict(s, domains.outside(value, value))
            return
        holes, bit = self.holes, 1 << (value - lo)
        if holes & bit:
            return
        if lo < value < hi:
            self._become(s, lo, hi, holes | bit)
        else:
            self.become_bits(s, lo, ((2 << (hi - lo)) - 1) ^ holes ^ bit)

    def restrict(self, s: Solver, allowed: Domain) -> None:
        if len(allowed) == 1 and type(self.holes) is int:
            self.narrow(s, *allowed[0])
            return
        old = self.domain()
        new = domains.intersection(old, allowed)
        if not new:
            raise Inconsistent
        if new == old:
            return
        lo, hi = new[0][0], new[-1][1]
        if len(new) == 1:
            self._become(s, lo, hi, 0)
        elif hi - lo > BIT_SPAN:
            self._become(s, lo, hi, new)
        else:
            self.become_bits(s, lo, domains.to_bits(lo, new))

    def become_bits(self, s: Solver, base: int, bits: int) -> None:
        """Keep `base + n` for each bit `n`. These must be some, and not all, of the values."""
        if not bits & 1:
            if not bits:
                raise Inconsistent
            skipped = (bits & -bits).bit_length() - 1
            bits >>= skipped
            base += skipped
        width = bits.bit_length()
        self._become(s, base, base + width - 1, bits ^ ((1 << width) - 1))

    def _become(self, s: Solver, lo: Bound, hi: Bound, holes: Term) -> None:
        s.trail.append(self)
        self.saved = old = self.lo, self.hi, self.holes, self.saved
        self.lo = lo
        self.hi = hi
        self.holes = holes
        if lo == hi:
            s.queue |= self.on_fix
            term = self.term
            while type(term) is Var:  # if Prolog has bound it, `unified` is yet to check that
                if term.ref is None:
                    s.trail.append(term)
                    term.ref = lo
                    return
                term = term.ref
        elif self.on_bounds and not ((hi is SUP or lo is INF) and self._is_creeping(s)):
            s.queue |= self.on_domain if lo == old[0] and hi == old[1] else self.on_bounds

    def _is_creeping(self, s: Solver) -> bool:
        """Whether an infinite domain has shrunk too often to be worth waking anything.

        That could go on for ever, as in `X #> Y, Y #> X, X #> 0`. A new constraint on the
        variable starts the count again.
        """
        degree, steps = old = self.creep[0]
        steps = steps + 1 if s.propagating and degree == len(self.on_fix) else 1
        s.trail.append(Undo(self.creep, 0, old))
        self.creep[0] = len(self.on_fix), steps
        end = self.hi if self.lo is INF else self.lo
        return steps > (1 if type(end) is int and abs(end) > BIG else _CREEP_LIMIT)

    def equate(self, s: Solver, other: Variable) -> None:
        """Unify the two. They are merged when the machine next wakes goals."""
        self.restrict(s, other.domain())
        other.restrict(s, self.domain())
        if not s.m.unify(self.term, other.term):
            raise Inconsistent

    # What the machine calls

    def unified(self, m: Term, value: Term, goals: list[Term]) -> bool:
        if type(value) is int and self.lo == self.hi:
            return bool(value == self.lo)
        s = Solver(m)
        try:
            if type(value) is int:
                self.fix(s, value)
            elif type(value) is Var:
                self._merge(s, value, goals)
            else:
                raise type_error("integer", value)
            s.propagate()
        except Inconsistent:
            return False
        return True

    def _merge(self, s: Solver, var: Var, goals: list[Term]) -> None:
        """Keep the busier of the two, and post the other's constraints again.

        Posting simplifies a constraint that now has the same variable twice.
        """
        kept = attached_to(var)
        dropped: Variable | None = self
        if kept is self:
            return
        if kept is None or len(kept.on_fix) < len(self.on_fix):
            kept, dropped = self, kept
            put_attribute(var, MODULE, self, s.trail)
        if dropped is not None:
            for propagator in dropped.live_propagators():
                propagator.retire(s)
                goals.append([COLON, MODULE, propagator.goal()])
            kept.restrict(s, dropped.domain())

    def live_propagators(self) -> list[Propagator]:
        return [propagator for propagator in self.on_fix if propagator.ref is None]

    def residual_goals(self, variable: Var, seen: set[object]) -> list[Term]:
        """Goals that restate this variable, and all that its constraints reach, unless seen."""
        goals: list[Term] = []
        last: list[Term] = []
        pending = [self]
        while pending:
            x = pending.pop()
            if x in seen or x.lo == x.hi:
                continue
            seen.add(x)
            live, domain = x.live_propagators(), x.domain()
            if domain != domains.INTEGERS or not live:
                goals.append(compound("in", deref(x.term), domains.domain_term(domain)))
            unseen = [propagator for propagator in reversed(live) if propagator not in seen]
            seen.update(unseen)
            for propagator in unseen:
                (last if propagator.needs_domains else goals).append(propagator.goal())
            pending += reversed([y for propagator in unseen for y in propagator.variables])
        return [[COLON, MODULE, goal] for goal in goals + last]


def attached_to(var: Var) -> Variable | None:
    x = get_attribute(var, MODULE)
    return x if type(x) is Variable else None


def must_be_fd(term: Term) -> Term:
    if type(term) is not Var and type(term) is not int:
        raise type_error("integer", term)
    return term


def fd_items(term: Term) -> list[Term]:
    """The elements of a list of variables and integers."""
    return [must_be_fd(item) for item in list_items(term)]


def variable_of(s: Solver, term: Term) -> Variable:
    """The `Variable` for an integer or a Prolog variable, which becomes constrained."""
    if type(term) is not Var or term.ref is not None:
        term = must_be_fd(deref(term))
        if type(term) is int:
            return constant(term)
    x = attached_to(term)
    if x is None:
        x = Variable(term, INF, SUP)
        put_attribute(term, MODULE, x, s.trail)
    return x


def variables_of(s: Solver, terms: Term) -> list[Variable]:
    return [variable_of(s, item) for item in list_items(terms)]


def constant(value: int) -> Variable:
    return Variable(value, value, value)


def new_variable(lo: Bound = INF, hi: Bound = SUP) -> Variable:
    var = new_var()
    x = Variable(var, lo, hi)
    put_attribute(var, MODULE, x, [])  # nothing older can see it, so there is nothing to undo
    return x


def list_term(variables: Iterable[Variable]) -> Term:
    return make_list([x.term for x in variables])
