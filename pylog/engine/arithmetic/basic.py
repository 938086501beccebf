"""The four operations, signs and extremes, on every kind of number."""

from __future__ import annotations

import operator
from collections.abc import Callable
from fractions import Fraction
from math import copysign, inf, isfinite, isinf, nan

from pylog.engine.arithmetic.comparisons import comparable
from pylog.engine.arithmetic.cost import (
    BIG,
    MINUS_BIG,
    afford_product,
    afford_quotient,
    afford_reduction,
)
from pylog.engine.arithmetic.floats import checked, divided_by_zero, to_float, wrong_number
from pylog.engine.arithmetic.table import (
    Number,
    evaluable,
    zero_divisor,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


def canonical(ratio: Number) -> Number:
    return ratio.numerator if ratio.denominator == 1 else ratio


def _mixed(
    m: Machine, operation: Callable[[Number, Number], Number], a: Number, b: Number
) -> Number:
    if type(a) is float or type(b) is float:
        try:
            result = operation(a, b)
        except OverflowError:
            result = operation(to_float(m, a), to_float(m, b))
        return result if isfinite(result) else checked(m, result)
    afford_reduction(m, a, b)
    return canonical(operation(a, b))


@evaluable("+", 2)
def add(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is int:
        if type(b) is int:
            return a + b
    elif type(a) is float and type(b) is float and isfinite(result := a + b):
        return result
    return _mixed(m, operator.add, a, b)


@evaluable("-", 2)
def subtract(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is int:
        if type(b) is int:
            return a - b
    elif type(a) is float and type(b) is float and isfinite(result := a - b):
        return result
    return _mixed(m, operator.sub, a, b)


@evaluable("*", 2)
def multiply(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is int:
        if type(b) is int:
            if not (MINUS_BIG < a < BIG or MINUS_BIG < b < BIG):
                afford_product(m, a.bit_length(), b.bit_length())
            return a * b
    elif type(a) is float and type(b) is float and isfinite(result := a * b):
        return result
    return _mixed(m, operator.mul, a, b)


@evaluable("/", 2)
def divide(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is float:
        if type(b) is float and b and isfinite(result := a / b):
            return result
    elif type(a) is int and type(b) is int:
        if b and m.world.flags.get("iso") != "true":
            if not MINUS_BIG < b < BIG:
                afford_quotient(m, a, b)
            if not a % b:
                return a // b
            if m.world.flags.get("prefer_rationals") == "true":
                return divide_exactly(m, a, b)
        elif not a and not b and not _zero_by_zero_is_a_float(m):
            raise zero_divisor("/")
    elif type(b) is not float:
        return divide_exactly(m, a, b) if b else divided_by_zero(m, "/", inf if a > 0 else -inf)
    elif isinf(b):
        return 0
    return _divide_floats(m, _as_float(m, a), _as_float(m, b))


def _as_float(m: Machine, number: Number) -> float:
    return number if type(number) is float else to_float(m, number)


def _zero_by_zero_is_a_float(m: Machine) -> bool:
    flags = m.world.flags
    return flags.get("iso") == "true" or flags.get("float_zero_div") == "infinity"


def _divide_floats(m: Machine, a: float, b: float) -> float:
    if b:
        return checked(m, a / b)
    result = a * copysign(inf, b)
    return divided_by_zero(m, "/", result) if a and isfinite(a) else checked(m, result)


def require_rational(m: Machine, number: Number, name: str, arity: int) -> None:
    if type(number) is float:
        raise wrong_number(m, name, arity, "rational", number)


@evaluable("rdiv", 2)
def divide_exactly(m: Machine, a: Number, b: Number) -> Number:
    require_rational(m, a, "rdiv", 2)
    require_rational(m, b, "rdiv", 2)
    if not b:
        raise zero_divisor("/")
    return _mixed(m, Fraction, a, b)


@evaluable("+", 1)
@evaluable("eval", 1)
def identity(m: Machine, number: Number) -> Number:
    return number


@evaluable("-", 1)
def negate(m: Machine, number: Number) -> Number:
    return -number if number == number else nan


@evaluable("abs", 1)
def absolute(m: Machine, number: Number) -> Number:
    return abs(number)


@evaluable("sign", 1)
def sign(m: Machine, number: Number) -> Number:
    result = (number > 0) - (number < 0)
    if type(number) is not float:
        return result
    return float(result) if number == number else nan


def _is_negative(number: Number) -> bool:
    return copysign(1.0, number) < 0 if type(number) is float else bool(number < 0)


@evaluable("copysign", 2)
def with_sign(m: Machine, magnitude: Number, model: Number) -> Number:
    return -abs(magnitude) if _is_negative(model) else abs(magnitude)


@evaluable("max", 2)
def maximum(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is int and type(b) is int:
        return a if a > b else b
    return _extreme(operator.gt, a, b)


@evaluable("min", 2)
def minimum(m: Machine, a: Number, b: Number) -> Number:
    if type(a) is int and type(b) is int:
        return a if a < b else b
    return _extreme(operator.lt, a, b)


def _extreme(beats: Callable[[Number, Number], bool], a: Number, b: Number) -> Number:
    """NaN beats everything, -0.0 is below zero, and a float wins a tie."""
    x, y = comparable(a, b)
    if x != y:
        return a if beats(x, y) or a != a else b
    if _is_negative(a) != _is_negative(b):
        return a if beats(_is_negative(b), _is_negative(a)) else b
    return a if type(a) is float else b


@evaluable("maxr", 2)
def exact_maximum(m: Machine, a: Number, b: Number) -> Number:
    return _exact_extreme(operator.gt, a, b)


@evaluable("minr", 2)
def exact_minimum(m: Machine, a: Number, b: Number) -> Number:
    return _exact_extreme(operator.lt, a, b)


def _exact_extreme(beats: Callable[[Number, Number], bool], a: Number, b: Number) -> Number:
    """NaN loses to everything, and so does a float in a tie."""
    if a != b:
        return a if beats(a, b) or b != b else b
    if type(a) is not float:
        return a
    return _extreme(beats, a, b) if type(b) is float else b


@evaluable("cmpr", 2)
def compare_exactly(m: Machine, a: Number, b: Number) -> Number:
    return (a > b) - (a < b) if a == a and b == b else checked(m, nan)
