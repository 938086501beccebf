"""Sets of integers as sorted tuples of intervals that do not touch, and their Prolog syntax."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pylog.constraints.fd.bounds import INF, SUP, Bound, bound_term
from pylog.terms import Term, deref, functor, is_compound, is_cyclic, is_ground
from pylog.terms.errors import domain_error, instantiation_error

Interval = tuple[Bound, Bound]
Domain = tuple[Interval, ...]

INTEGERS: Domain = ((INF, SUP),)

_RANGE = functor("..", 2)
_UNION = functor("\\/", 2)
_COMPLEMENT = functor("\\", 1)


def union(intervals: Iterable[Interval]) -> Domain:
    """The domain covered by intervals that may be empty, overlap, or come in any order."""
    merged: list[Interval] = []
    for lo, hi in sorted(intervals):
        if lo > hi:
            continue
        if not merged or lo > merged[-1][1] + 1:
            merged.append((lo, hi))
        elif hi > merged[-1][1]:
            merged[-1] = merged[-1][0], hi
    return tuple(merged)


def intersection(a: Domain, b: Domain) -> Domain:
    common = []
    i = j = 0
    while i < len(a) and j < len(b):
        (a_lo, hi), (lo, b_hi) = a[i], b[j]
        if a_lo > lo:
            lo = a_lo
        if hi < b_hi:
            i += 1
        else:
            hi = b_hi
            j += 1
        if lo <= hi:
            common.append((lo, hi))
    return tuple(common)


def complement(domain: Domain) -> Domain:
    starts = [INF, *[hi + 1 for _, hi in domain]]
    ends = [*[lo - 1 for lo, _ in domain], SUP]
    return tuple((a, b) for a, b in zip(starts, ends, strict=True) if a is not SUP and b is not INF)


def outside(lo: Bound, hi: Bound) -> Domain:
    return complement(((lo, hi),))


def image(domain: Domain, factor: int, offset: int = 0) -> Domain:
    """Each interval multiplied and then moved. It stays an interval, whatever the factor."""
    if factor > 0:
        return tuple([(lo * factor + offset, hi * factor + offset) for lo, hi in domain])
    return tuple([(hi * factor + offset, lo * factor + offset) for lo, hi in reversed(domain)])


def from_values(values: Iterable[int]) -> Domain:
    return union([(value, value) for value in values])


def values_of(domain: Domain, descending: bool = False) -> Iterator[int]:
    for lo, hi in reversed(domain) if descending else domain:
        yield from range(hi, lo - 1, -1) if descending else range(lo, hi + 1)


def size_of(domain: Domain) -> Bound:
    return sum([hi - lo + 1 for lo, hi in domain])


def from_bits(base: int, bits: int) -> Domain:
    """The domain that holds `base + n` for each bit `n` that is set."""
    intervals = []
    while bits:
        first = bits & -bits
        carried = bits + first  # the lowest run of ones becomes the one bit above it
        above = carried & -carried
        intervals.append((base + first.bit_length() - 1, base + above.bit_length() - 2))
        bits &= carried
    return tuple(intervals)


def to_bits(base: int, domain: Domain) -> int:
    return sum([(2 << (hi - base)) - (1 << (lo - base)) for lo, hi in domain])


def domain_term(domain: Domain) -> Term:
    if len(domain) <= 1:
        return [_RANGE, *map(bound_term, domain[0] if domain else (1, 0))]
    term, *rest = [lo if lo == hi else domain_term(((lo, hi),)) for lo, hi in domain]
    for part in rest:
        term = [_UNION, term, part]
    return term


def parse_domain(term: Term) -> Domain:
    """Read `N`, `Low..High`, `Domain \\/ Domain` and `\\ Domain`."""
    if is_compound(term, _RANGE) and (interval := _interval(term)):
        return (interval,) if interval[0] <= interval[1] else ()
    if not is_ground(term):
        raise instantiation_error()
    if is_cyclic(term):
        raise domain_error("clpfd_domain", term)
    unions: list[list[Interval]] = [[]]  # one for each complement that is being read
    pending = [term]
    while pending:
        part = deref(pending.pop())
        if part is None:
            inner = complement(union(unions.pop()))
            unions[-1] += inner
        elif type(part) is int:
            unions[-1].append((part, part))
        elif is_compound(part, _UNION):
            pending += part[1:]
        elif is_compound(part, _COMPLEMENT):
            unions.append([])
            pending += None, part[1]
        elif is_compound(part, _RANGE) and (interval := _interval(part)):
            unions[-1].append(interval)
        else:
            raise domain_error("clpfd_domain", term)
    return union(unions[0])


def _interval(term: Term) -> Interval | None:
    lo, hi = deref(term[1]), deref(term[2])
    if (type(lo) is int or lo == "inf") and (type(hi) is int or hi == "sup"):
        return INF if lo == "inf" else lo, SUP if hi == "sup" else hi
    return None
