"""The ends of a domain: integers, `INF` and `SUP`."""

from __future__ import annotations

from pylog.terms import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Bound: TypeAlias = Any
else:
    Bound = object


class _Infinity(float):
    """Compares as quickly as a float, but never overflows beside a big integer, nor gives NaN.

    The results are `INF` and `SUP` themselves, so `is` tests for them. Opposite infinities must
    not be added.
    """

    __slots__ = ()

    def __neg__(self) -> Bound:
        return INF if self is SUP else SUP

    def __abs__(self) -> Bound:
        return SUP

    def __add__(self, other: Bound) -> Bound:
        return self

    def __rsub__(self, other: Bound) -> Bound:
        return -self

    def __mul__(self, other: Bound) -> Bound:
        return self if other > 0 else -self if other else 0

    def __floordiv__(self, other: Bound) -> Bound:
        return self * other if type(other) is int else other.__rfloordiv__(self)

    def __rfloordiv__(self, other: Bound) -> Bound:
        return -1 if self * other < 0 else 0

    __radd__ = __sub__ = __add__
    __rmul__ = __mul__


INF: Bound = _Infinity("-inf")
SUP: Bound = _Infinity("inf")


def ceiling_quotient(dividend: Bound, divisor: Bound) -> Bound:
    return -(-dividend // divisor)


def bound_term(bound: Bound) -> Term:
    return "inf" if bound is INF else "sup" if bound is SUP else bound
