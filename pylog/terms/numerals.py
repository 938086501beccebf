"""Numbers as text. Integers of any size convert, whatever Python's digit limit is."""

from __future__ import annotations

from fractions import Fraction
from math import inf

from pylog.terms.checkpoint import checkpoint

# Python converts this many digits under the lowest limit that a host can set.
_SAFE_DIGITS = 600
_SAFE_BOUND = 10**_SAFE_DIGITS


def integer_text(value: int) -> str:
    """The decimal digits of an integer, with its sign."""
    if abs(value) < _SAFE_BOUND:
        return f"{value}"
    return _long_integer_text(value)


def _long_integer_text(value: int) -> str:
    # Python's division is quadratic; `decimal` multiplies in nearly linear time.
    from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
    from functools import cache

    exact = Context(prec=MAX_PREC, Emax=MAX_EMAX)

    @cache
    def power_of_two(bits: int) -> Decimal:
        return exact.power(2, bits)

    def convert(part: int, bits: int) -> Decimal:
        if bits <= 1024:
            return Decimal(part)
        checkpoint()
        half = bits // 2
        high, low = convert(part >> half, bits - half), convert(part & (1 << half) - 1, half)
        return exact.fma(high, power_of_two(half), low)

    return "-" * (value < 0) + str(convert(abs(value), value.bit_length()))


def parse_integer(digits: str, base: int = 10) -> int:
    """The value of a run of digits, with an optional sign."""
    if len(digits) <= _SAFE_DIGITS:
        return int(digits, base)
    if digits[0] == "-":
        return -parse_integer(digits[1:], base)
    half = len(digits) // 2
    high, low = parse_integer(digits[:-half], base), parse_integer(digits[-half:], base)
    checkpoint()
    scale: int = base**half
    return high * scale + low


def float_text(value: float) -> str:
    """The shortest text that reads back as this float: `0.1`, `1.0e+22`, `1.0Inf`, `1.5NaN`."""
    text = repr(value)
    if 1e-4 <= abs(value) < 1e15 or value == 0:
        return text
    if value != value:
        return "1.5NaN"
    if abs(value) == inf:
        return "1.0Inf" if value > 0 else "-1.0Inf"
    if "e" not in text:
        if not text.endswith(".0"):
            return text
        digits, _, exponent = f"{value:.15e}".partition("e")  # Python waits until 1e16
        text = f"{digits.rstrip('0').rstrip('.')}e{exponent}"
    text = text.replace("e-0", "e-")
    return text if "." in text else text.replace("e", ".0e")


def number_text(number: int | float | Fraction) -> str:
    """A number as `write/1` shows it."""
    if isinstance(number, int):
        return integer_text(number)
    if isinstance(number, float):
        return float_text(number)
    return f"{integer_text(number.numerator)}r{integer_text(number.denominator)}"
