"""Evaluation, comparison of numbers, and relations on integers and floats."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable
from fractions import Fraction
from itertools import count

from pylog.engine.arithmetic import COMPARISONS, EVALUABLES, evaluate
from pylog.engine.arithmetic.floats import to_float
from pylog.engine.arithmetic.impure import generator
from pylog.engine.arithmetic.integers import prepare_division
from pylog.engine.arithmetic.power import integer_power, integer_root
from pylog.engine.arithmetic.table import Number
from pylog.engine.checks import (
    check,
    must_be_callable,
    must_be_count,
    must_be_integer,
    wrong_type,
)
from pylog.engine.declarations import PURE, STATE, builtin, nondeterministic, shortcut
from pylog.terms import NUMBER_TYPES, Term, Var, compound, deref, functor
from pylog.terms.build import most_general_term
from pylog.terms.errors import domain_error, evaluation_error, instantiation_error, type_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_WORD_BITS = 32
_STATE_WORDS = 625  # of Python's Mersenne Twister


@builtin("is(-term, +term)", STATE, iso=True)
def is_(m: Machine, expression: Term) -> Number:
    """The value of an arithmetic expression."""
    return evaluate(m, expression)


def _declare_comparison(name: str, relation: str) -> None:
    holds = COMPARISONS[functor(name, 2)]

    def compare_values(m: Machine, left: Term, right: Term) -> bool:
        return holds(m, evaluate(m, left), evaluate(m, right))

    compare_values.__doc__ = f"The value of the first expression is {relation} that of the second."
    builtin(f"{name}(+term, +term)", STATE, iso=True)(compare_values)


_declare_comparison("<", "less than")
_declare_comparison(">", "greater than")
_declare_comparison("=<", "at most")
_declare_comparison(">=", "at least")
_declare_comparison("=:=", "equal to")
_declare_comparison("=\\=", "different from")


@nondeterministic("current_arithmetic_function(?term)", PURE)
def current_arithmetic_function(m: Machine, head: Term) -> list[Term]:
    """The term is headed by a function that `is/2` knows."""
    if type(head) is Var:
        return [most_general_term(function) for function in EVALUABLES]
    function = head[0] if type(must_be_callable(head)) is list else functor(head, 0)
    return [head] if function in EVALUABLES else []


@builtin("succ(?term, ?term)", PURE)
def succ(m: Machine, before: Term, after: Term) -> tuple[int, int] | None:
    """The second natural number is one more than the first."""
    if type(before) is not Var:
        return before, _successor(m, before)
    return (after - 1, after) if must_be_count(after) else None


@shortcut("succ(+, -)")
def _successor(m: Machine, before: Term) -> int:
    return (before if type(before) is int and before >= 0 else must_be_count(before)) + 1


@shortcut("succ(-, +)")
def _predecessor(m: Machine, after: Term) -> int | None:
    return after - 1 if (type(after) is int and after > 0) or must_be_count(after) else None


@builtin("plus(?integer, ?integer, ?integer)", PURE)
def plus(m: Machine, a: Term, b: Term, total: Term) -> tuple[int, int, int]:
    """The third integer is the sum of the first two. Any two give the other."""
    if type(a) is Var:
        return must_be_integer(total) - must_be_integer(b), b, total
    if type(b) is Var:
        return a, must_be_integer(total) - a, total
    return a, b, a + b


@shortcut("plus(+, +, -)")
def _sum(m: Machine, a: Term, b: Term) -> int:
    if type(a) is not int or type(b) is not int:
        must_be_integer(b if type(a) is int or type(a) is Var else a)
        raise instantiation_error()
    return a + b


@nondeterministic("between(+integer, +term, ?integer)", PURE)
def between(m: Machine, low: int, high: Term, value: Term) -> Iterable[int]:
    """An integer from the first bound up to the second, which may be `inf` or `infinite`."""
    if type(high) is not int:
        if high != "inf" and high != "infinite":
            raise wrong_type("integer", high)
        if type(value) is Var:
            return count(low)
        high = value
    if type(value) is Var:
        # Python cannot take the length of a longer range.
        return range(low, high + 1) if high - low < sys.maxsize else iter(range(low, high + 1))
    return (value,) if low <= value <= high else ()


@builtin("divmod(+integer, +integer, -term, -term)", PURE)
def divmod_(m: Machine, dividend: int, divisor: int) -> tuple[int, int]:
    """The quotient and the remainder, as `div` and `mod` give them."""
    prepare_division(m, "divmod", dividend, divisor)
    return divmod(dividend, divisor)


@builtin("nth_integer_root_and_remainder(+integer, +integer, -term, -term)", PURE)
def nth_integer_root_and_remainder(m: Machine, degree: int, number: int) -> tuple[int, int]:
    """The root of an integer, rounded towards zero, and what its power leaves over."""
    if degree < 1:
        raise domain_error("not_less_than_one", degree)
    if number < 0 and not degree & 1:
        raise evaluation_error("undefined")
    root = integer_root(m, degree, abs(number)) * (-1 if number < 0 else 1)
    return root, number - integer_power(m, root, degree)


@builtin("rational(+term, -term, -term)", PURE)
def rational_parts(m: Machine, term: Term) -> tuple[int, int] | None:
    """The term is an integer or a rational, with this numerator and denominator."""
    return term.as_integer_ratio() if type(term) is int or type(term) is Fraction else None


@check("float")
def must_be_float(term: Term) -> float:
    if type(term) is not float:
        raise wrong_type("float", term)
    return term


@builtin("float_class(+float, -term)", PURE)
def float_class(m: Machine, number: float) -> str:
    """A float is `nan`, `infinite`, `zero`, `subnormal` or `normal`."""
    if not math.isfinite(number):
        return "nan" if math.isnan(number) else "infinite"
    if not number:
        return "zero"
    return "subnormal" if abs(number) < sys.float_info.min else "normal"


@builtin("float_parts(+term, -term, -term, -term)", PURE)
def float_parts(m: Machine, number: Term) -> tuple[float, int, int]:
    """The mantissa, base and exponent of a float. The base is 2."""
    if type(number) is int or type(number) is Fraction:
        number = to_float(m, number)
    mantissa, exponent = math.frexp(must_be_float(number))
    return mantissa, 2, exponent


@builtin("bounded_number(-term, -term, +term)", PURE)
def bounded_number(m: Machine, number: Term) -> tuple[Number, Number] | None:
    """The nearest numbers below and above a finite one: integers for an integer, else floats."""
    if type(number) not in NUMBER_TYPES:
        raise instantiation_error()
    if type(number) is int:
        return number - 1, number + 1
    if type(number) is float and not math.isfinite(number):
        return None
    middle = to_float(m, number)
    return math.nextafter(middle, -math.inf), math.nextafter(middle, math.inf)


@builtin("set_random(+nonvar)", STATE)
def set_random(m: Machine, option: Term) -> bool:
    """Restart the random generator from `seed(Integer)`, `seed(random)` or `state(State)`."""
    if type(option) is not list or len(option) != 2:
        raise type_error("random_option", option)
    name, value = option[0].name, deref(option[1])
    if name == "state":
        _restore_generator(m, value)
    elif name != "seed":
        raise domain_error("random_option", option)
    elif type(value) is int or value == "random":
        generator(m).seed(value if type(value) is int else None)
    else:
        raise wrong_type("seed", value)
    return True


def _restore_generator(m: Machine, state: Term) -> None:
    if type(state) is not int:
        raise wrong_type("state", state)
    words = tuple((state >> place * _WORD_BITS) % 2**_WORD_BITS for place in range(_STATE_WORDS))
    # The last word is a position among the others, which must not all be zero.
    if words[-1] >= _STATE_WORDS or not any(words[1:-1]):
        raise type_error("state", state)
    dice = generator(m)
    dice.setstate((dice.VERSION, words, None))


@builtin("random_property(-term)", STATE)
def random_property(m: Machine) -> Term:
    """`state(State)`, from which `set_random/1` repeats the random numbers that follow."""
    words = generator(m).getstate()[1]
    return compound("state", sum(word << place * _WORD_BITS for place, word in enumerate(words)))
