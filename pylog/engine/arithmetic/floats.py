"""Conversion to floats, the flags that govern infinity and NaN, and the functions on floats."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from math import inf, isfinite, nan

from pylog.engine.arithmetic.table import Number, evaluable, function_error, zero_divisor
from pylog.terms.errors import Thrown, evaluation_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


def checked(m: Machine, result: float) -> float:
    """The result, unless it is an infinity or NaN that the flags forbid."""
    if isfinite(result):
        return result
    if result != result:
        if m.world.flags.get("float_undefined") != "nan":
            raise evaluation_error("undefined")
        return nan
    if m.world.flags.get("float_overflow") != "infinity":
        raise evaluation_error("float_overflow")
    return result


def wrong_number(m: Machine, name: str, arity: int, expected: str, culprit: Number) -> Thrown:
    """As in SWI-Prolog, a forbidden infinity or NaN is blamed for its value before its type."""
    if type(culprit) is float:
        checked(m, culprit)
    return function_error(name, arity, "type_error", expected, culprit)


def not_integers(m: Machine, name: str, *operands: Number) -> Thrown:
    culprit = next(operand for operand in operands if type(operand) is not int)
    return wrong_number(m, name, len(operands), "integer", culprit)


def divided_by_zero(m: Machine, name: str, infinity: float) -> float:
    if m.world.flags.get("float_zero_div") != "infinity":
        raise zero_divisor(name)
    return infinity


def nearest_float(number: Number) -> float:
    """The number as a float, which is an infinity if the number is out of range."""
    try:
        return float(number)
    except OverflowError:
        return inf if number > 0 else -inf


@evaluable("float", 1)
def to_float(m: Machine, number: Number) -> float:
    return checked(m, nearest_float(number))


def _log_gamma(x: float) -> float:
    if x <= 0:
        return inf
    # Python's own `lgamma` loses the last digits for small arguments.
    return math.log(math.gamma(x)) if 1e-300 < x < 171 else math.lgamma(x)


def _declare_constant(name: str, value: float) -> None:
    evaluable(name, 0)(lambda m: value)


def _declare_function(
    name: str, function: Callable[[float], float], at_fault: Callable[[float], float]
) -> None:
    """`at_fault` gives the IEEE result for the arguments that Python refuses."""

    @evaluable(name, 1)
    def apply(m: Machine, number: Number) -> float:
        x = number if type(number) is float and isfinite(number) else to_float(m, number)
        try:
            result = function(x)
        except (OverflowError, ValueError):
            result = at_fault(x)
        return result if isfinite(result) else checked(m, result)


_declare_constant("pi", math.pi)
_declare_constant("e", math.e)
_declare_constant("inf", inf)
_declare_constant("nan", nan)
_declare_constant("epsilon", sys.float_info.epsilon)

for _name in ("sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "tanh", "asinh", "acosh"):
    _declare_function(_name, getattr(math, _name), lambda x: nan)
for _name in ("exp", "cosh", "erf"):
    _declare_function(_name, getattr(math, _name), lambda x: inf)
for _name in ("log", "log10"):
    _declare_function(_name, getattr(math, _name), lambda x: -inf if x == 0 else nan)
_declare_function("lgamma", _log_gamma, lambda x: inf)
_declare_function("erfc", lambda x: 1 - math.erf(x), lambda x: nan)
_declare_function("sinh", math.sinh, lambda x: x * inf)
_declare_function("atanh", math.atanh, lambda x: x * inf if abs(x) == 1 else nan)


@evaluable("atan", 2)
@evaluable("atan2", 2)
def arc_tangent(m: Machine, y: Number, x: Number) -> float:
    return checked(m, math.atan2(to_float(m, y), to_float(m, x)))


@evaluable("nexttoward", 2)
def next_toward(m: Machine, start: Number, target: Number) -> float:
    return checked(m, math.nextafter(to_float(m, start), to_float(m, target)))
