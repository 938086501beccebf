"""Comparing numbers by value. A float meets another kind of number as a float."""

from __future__ import annotations

import operator
from collections.abc import Callable

from pylog.engine.arithmetic.floats import nearest_float
from pylog.engine.arithmetic.table import Number
from pylog.terms import Functor, functor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


def comparable(a: Number, b: Number) -> tuple[Number, Number]:
    if type(a) is float or type(b) is float:
        return nearest_float(a), nearest_float(b)
    return a, b


def _comparison(
    holds: Callable[[Number, Number], bool],
) -> Callable[[Machine, Number, Number], bool]:
    def compare(m: Machine, a: Number, b: Number) -> bool:
        return holds(a, b) if type(a) is type(b) else holds(*comparable(a, b))

    return compare


COMPARISONS: dict[Functor, Callable[[Machine, Number, Number], bool]] = {
    functor("<", 2): _comparison(operator.lt),
    functor(">", 2): _comparison(operator.gt),
    functor("=<", 2): _comparison(operator.le),
    functor(">=", 2): _comparison(operator.ge),
    functor("=:=", 2): _comparison(operator.eq),
    functor("=\\=", 2): _comparison(operator.ne),
}
