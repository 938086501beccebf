"""Powers and roots. They stay exact wherever the result is."""

from __future__ import annotations

import math
from fractions import Fraction
from math import inf, nan

from pylog.engine.arithmetic.basic import canonical
from pylog.engine.arithmetic.cost import afford_product, afford_schoolbook, afford_size, bits_of
from pylog.engine.arithmetic.floats import checked, divided_by_zero, to_float
from pylog.engine.arithmetic.integers import least_significant_bit, shift_left
from pylog.engine.arithmetic.table import Number, evaluable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_CHEAP_BITS = 1 << 16


@evaluable("**", 2)
@evaluable("^", 2)
def power(m: Machine, base: Number, exponent: Number) -> Number:
    if type(base) is int and type(exponent) is int:
        if exponent >= 0:
            return integer_power(m, base, exponent)
        if base == 1 or base == -1:
            return base if exponent & 1 else 1
    if not exponent or (type(base) is int and base == 1):
        return 1
    if not base:
        return _power_of_zero(m, base, exponent)
    if type(base) is not float and type(exponent) is not float:
        is_whole = type(base) is int and type(exponent) is int
        if not is_whole or m.world.flags.get("prefer_rationals") == "true":
            exact = _rational_power(m, base, exponent)
            if exact is not None:
                return exact
    if type(exponent) is Fraction and base < 0 and exponent.denominator & 1:
        magnitude = _float_power(m, -base, exponent)
        return -magnitude if exponent.numerator & 1 else magnitude
    return _float_power(m, base, exponent)


def integer_power(m: Machine, base: int, exponent: int) -> int:
    if base.bit_length() * exponent < _CHEAP_BITS:
        return base**exponent  # type: ignore[no-any-return]
    if -1 <= base <= 1:
        return base if exponent & 1 else abs(base)
    # The factors of two need only a shift.
    twos = least_significant_bit(m, abs(base))
    odd = base >> twos
    afford_size(m, (base.bit_length() - 1) * exponent)
    half = int(math.log2(abs(odd)) * exponent / 2)
    afford_product(m, half, half)
    return shift_left(m, odd**exponent, twos * exponent)


def integer_root(m: Machine, degree: int, number: int) -> int:
    """The largest integer whose power does not exceed a natural number."""
    bits = number.bit_length()
    if degree >= bits:
        return min(number, 1)
    afford_schoolbook(m, bits, bits // degree)
    if degree == 2:
        return math.isqrt(number)
    # Newton's method from above, starting from the root of the leading half of the digits.
    half = bits // degree // 2
    root = (integer_root(m, degree, number >> half * degree) + 1) << half if half else 4
    while True:
        m.poll()
        better = ((degree - 1) * root + number // integer_power(m, root, degree - 1)) // degree
        if better >= root:
            return root
        root = better


def _power_of_zero(m: Machine, zero: Number, exponent: Number) -> Number:
    if exponent != exponent:
        return checked(m, nan)
    signed = zero if exponent % 2 == 1 else abs(zero)
    return signed if exponent > 0 else divided_by_zero(m, "**", math.copysign(inf, signed))


def _rational_power(m: Machine, base: Number, exponent: Number) -> Number | None:
    """The power, if it is rational."""
    degree = exponent.denominator
    if base < 0 and not degree & 1:
        return None
    parts = [abs(base.numerator), base.denominator]
    if degree > 1:
        roots = [integer_root(m, degree, part) for part in parts]
        if [integer_power(m, root, degree) for root in roots] != parts:
            return None
        parts = roots
    top, bottom = (part.bit_length() - 1 for part in parts)
    root = Fraction(parts[0] if base > 0 else -parts[0], parts[1])
    if top or bottom:
        half = bits_of(root) * abs(exponent.numerator) // 2
        afford_product(m, half, half)
    return canonical(root**exponent.numerator)


def _float_power(m: Machine, base: Number, exponent: Number) -> float:
    x, y = to_float(m, base), to_float(m, exponent)
    try:
        result = math.pow(x, y)
    except OverflowError:
        result = -inf if x < 0 and y % 2 == 1 else inf
    except ValueError:
        result = nan
    return checked(m, result)
