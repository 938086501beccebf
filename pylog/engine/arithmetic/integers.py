"""Functions on integers alone: division, divisors and bits."""

from __future__ import annotations

import math

from pylog.engine.arithmetic.cost import (
    BIG,
    MINUS_BIG,
    afford_quotient,
    afford_reduction,
    afford_schoolbook,
    afford_size,
)
from pylog.engine.arithmetic.floats import not_integers
from pylog.engine.arithmetic.table import (
    Number,
    evaluable,
    require_at_least,
    zero_divisor,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_SHORT_SHIFT = 1 << 16


def prepare_division(m: Machine, name: str, a: Number, b: Number) -> None:
    if type(a) is not int or type(b) is not int:
        raise not_integers(m, name, a, b)
    if not b:
        raise zero_divisor(name)
    if not MINUS_BIG < b < BIG:
        afford_quotient(m, a, b)


@evaluable("//", 2)
def truncated_quotient(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is not int or type(b) is not int or not 0 < b < BIG:
        prepare_division(m, "//", a, b)
    return a // b if (a < 0) is (b < 0) else -(-a // b)


@evaluable("rem", 2)
def remainder(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is not int or type(b) is not int or not 0 < b < BIG:
        prepare_division(m, "rem", a, b)
    return a % b if (a < 0) is (b < 0) else -(-a % b)


@evaluable("div", 2)
def floored_quotient(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is not int or type(b) is not int or not 0 < b < BIG:
        prepare_division(m, "div", a, b)
    return a // b


@evaluable("mod", 2)
def modulo(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is not int or type(b) is not int or not 0 < b < BIG:
        prepare_division(m, "mod", a, b)
    return a % b


@evaluable("gcd", 2)
def greatest_common_divisor(m: Machine, a: Number, b: Number) -> int:
    if type(a) is not int or type(b) is not int:
        raise not_integers(m, "gcd", a, b)
    if not MINUS_BIG < b < BIG:
        afford_reduction(m, a, b)
    return math.gcd(a, b)


@evaluable("lcm", 2)
def least_common_multiple(m: Machine, a: Number, b: Number) -> int:
    if type(a) is not int or type(b) is not int:
        raise not_integers(m, "lcm", a, b)
    afford_reduction(m, a, b)
    return math.lcm(a, b)


@evaluable("powm", 3)
def modular_power(m: Machine, base: Number, exponent: Number, modulus: Number) -> int:
    if type(base) is not int or type(exponent) is not int or type(modulus) is not int:
        raise not_integers(m, "powm", base, exponent, modulus)
    for lowest, operand in ((0, base), (0, exponent), (1, modulus)):
        require_at_least(lowest, operand, "powm", 3)
    size = modulus.bit_length()
    afford_schoolbook(m, base.bit_length() + 2 * size * exponent.bit_length(), size)
    return pow(base, exponent, modulus)


@evaluable("<<", 2)
def shift_left(m: Machine, a: Number, places: Number) -> int:
    if type(a) is not int or type(places) is not int:
        raise not_integers(m, "<<", a, places)
    if places > _SHORT_SHIFT and a:
        afford_size(m, a.bit_length() + places)
    return a << places if places >= 0 else a >> -places


@evaluable(">>", 2)
def shift_right(m: Machine, a: Number, places: Number) -> int:
    if type(a) is not int or type(places) is not int:
        raise not_integers(m, ">>", a, places)
    return a >> places if places >= 0 else shift_left(m, a, -places)


@evaluable("/\\", 2)
def bitwise_and(m: Machine, a: Number, b: Number) -> int:
    if type(a) is not int or type(b) is not int:
        raise not_integers(m, "/\\", a, b)
    return a & b


@evaluable("\\/", 2)
def bitwise_or(m: Machine, a: Number, b: Number) -> int:
    if type(a) is not int or type(b) is not int:
        raise not_integers(m, "\\/", a, b)
    return a | b


@evaluable("xor", 2)
def bitwise_xor(m: Machine, a: Number, b: Number) -> int:
    if type(a) is not int or type(b) is not int:
        raise not_integers(m, "xor", a, b)
    return a ^ b


@evaluable("\\", 1)
def complement(m: Machine, a: Number) -> int:
    if type(a) is not int:
        raise not_integers(m, "\\", a)
    return ~a


def _bit_pattern(m: Machine, name: str, lowest: int, a: Number) -> int:
    if type(a) is not int:
        raise not_integers(m, name, a)
    require_at_least(lowest, a, name, 1)
    return a


@evaluable("msb", 1)
def most_significant_bit(m: Machine, a: Number) -> int:
    return _bit_pattern(m, "msb", 1, a).bit_length() - 1


@evaluable("lsb", 1)
def least_significant_bit(m: Machine, a: Number) -> int:
    bits = _bit_pattern(m, "lsb", 1, a)
    return (bits & -bits).bit_length() - 1


@evaluable("popcount", 1)
def count_bits(m: Machine, a: Number) -> int:
    return _bit_pattern(m, "popcount", 0, a).bit_count()


@evaluable("getbit", 2)
def get_bit(m: Machine, a: Number, place: Number) -> int:
    if type(a) is not int or type(place) is not int:
        raise not_integers(m, "bit", a, place)
    require_at_least(0, a, "bit", 2)
    require_at_least(0, place, "bit", 2)
    return a >> place & 1
