"""From any number to an integer or a rational, and rounding a float in a chosen direction."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from math import inf, isfinite

from pylog.engine.arithmetic.basic import canonical, require_rational
from pylog.engine.arithmetic.floats import checked
from pylog.engine.arithmetic.table import Number, evaluable
from pylog.terms import Functor, functor
from pylog.terms.errors import evaluation_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


def _round_half_away(number: Number) -> int:
    whole = int(number)
    return whole + int(2 * (number - whole))


def _declare_rounding(name: str, to_integer: Callable[[Number], int]) -> None:
    @evaluable(name, 1)
    def apply(m: Machine, number: Number) -> Number:
        return number if type(number) is float and not isfinite(number) else to_integer(number)


_declare_rounding("integer", _round_half_away)
_declare_rounding("round", _round_half_away)
_declare_rounding("truncate", math.trunc)
_declare_rounding("floor", math.floor)
_declare_rounding("ceiling", math.ceil)
_declare_rounding("ceil", math.ceil)


@evaluable("float_integer_part", 1)
def integer_part(m: Machine, number: Number) -> Number:
    return checked(m, math.modf(number)[1]) if type(number) is float else int(number)


@evaluable("float_fractional_part", 1)
def fractional_part(m: Machine, number: Number) -> Number:
    return checked(m, math.modf(number)[0]) if type(number) is float else number - int(number)


@evaluable("numerator", 1)
def numerator(m: Machine, number: Number) -> Number:
    require_rational(m, number, "numerator", 1)
    return number.numerator


@evaluable("denominator", 1)
def denominator(m: Machine, number: Number) -> Number:
    require_rational(m, number, "denominator", 1)
    return number.denominator


@evaluable("rational", 1)
def exact_value(m: Machine, number: Number) -> Number:
    if type(number) is not float:
        return number
    if not isfinite(number):
        raise evaluation_error("rational_overflow" if number == number else "undefined")
    return canonical(Fraction(number))


@evaluable("rationalize", 1)
def simplest_value(m: Machine, number: Number) -> Number:
    """The first convergent of the continued fraction that converts back to the same float."""
    if type(number) is not float:
        return number
    rest, divisor = abs(exact_value(m, number)).as_integer_ratio()
    top, bottom, last_top, last_bottom = 1, 0, 0, 1
    while not bottom or top / bottom != abs(number):
        whole, rest, divisor = rest // divisor, divisor, rest % divisor
        top, last_top = whole * top + last_top, top
        bottom, last_bottom = whole * bottom + last_bottom, bottom
    return canonical(Fraction(-top if number < 0 else top, bottom))


DIRECTIONS = ("to_nearest", "to_positive", "to_negative", "to_zero")


def _excess_over(operation: Callable[..., Number]) -> Callable[..., Number]:
    return lambda result, *operands: result - operation(*operands)


# Something with the sign of the nearest float minus the true value, given exact arguments.
_EXCESS: dict[Functor, Callable[..., Number]] = {
    functor("+", 2): _excess_over(operator.add),
    functor("-", 2): _excess_over(operator.sub),
    functor("*", 2): _excess_over(operator.mul),
    functor("/", 2): _excess_over(operator.truediv),
    functor("float", 1): operator.sub,
    functor("sqrt", 1): lambda result, square: result * result - square,
    functor("pi", 0): lambda result: -1,
    functor("e", 0): lambda result: -1,
}


def redirect(direction: str, function: Functor, operands: list[Number], result: Number) -> Number:
    """Turn a result rounded to nearest into one rounded in this direction.

    Only the operations that IEEE 754 rounds correctly, and the constants, can be turned.
    """
    if type(result) is not float or function not in _EXCESS:
        return result
    if not all(isfinite(number) for number in (result, *operands) if type(number) is float):
        return result
    excess = _EXCESS[function](*map(Fraction, (result, *operands)))
    if direction == "to_zero" and result:
        direction = "to_negative" if result > 0 else "to_positive"
    if direction == "to_positive" and excess < 0:
        return math.nextafter(result, inf)
    if direction == "to_negative" and excess > 0:
        return math.nextafter(result, -inf)
    return result
