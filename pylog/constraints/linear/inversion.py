"""Solving an equation that is not linear by undoing its operations, from the outside in."""

from __future__ import annotations

import math
from collections.abc import Mapping

from pylog.constraints.linear.tableau import Row, constant
from pylog.terms import Term, deref

POWERS = ("^", "**", "pow", "exp")
_ANGLES = {"sin": math.asin, "cos": math.acos, "tan": math.atan}


def isolated(
    term: Term, rows: Mapping[int, Row | None], zero: Term
) -> tuple[Term, list[Term]] | None:
    """A part of an expression, and its values for which the whole is 0; None if that is unknown.

    `rows` has the row of each part, by its `id`. Rationals are never rounded, so only floats
    get roots, logarithms and angles.
    """
    values = [zero]
    while len(values) == 1 and rows[id(term)] is None:
        name, operands = term[0].name, [*map(deref, term[1:])]
        known = [constant(rows[id(each)]) for each in operands]
        if name == "*" and rows[id(operands[0])] == rows[id(operands[1])] is not None:
            name, known = "^", [None, 2]
        if known.count(None) != 1:
            return None
        found = _arithmetic(name, known, values[0])
        if found is None and type(zero) is float:
            found = _functional(name, known, values[0])
        if found is None:
            return None
        term, values = operands[known.index(None)], found
    return term, values


def _arithmetic(name: str, known: list[Term], result: Term) -> list[Term] | None:
    """The values of the operand that is None, for which an operation has this result."""
    is_first = known[0] is None
    other = known[is_first] if len(known) == 2 else 0
    if name == "+":
        return [result - other]
    if name == "-":
        return [other - result if known[-1] is None else result + other]
    if name == "*" and other:
        return [result / other]
    if name == "/" and is_first:
        return [result * other] if other else []
    if name == "/" and result:
        return [other / result] if other else []
    return None


def _functional(name: str, known: list[Term], result: float) -> list[Term] | None:
    if name in _ANGLES:
        return [_ANGLES[name](result)] if name == "tan" or abs(result) <= 1 else []
    if name not in POWERS or len(known) != 2:
        return None
    base, exponent = known
    if base is None:
        return _roots(result, exponent) if exponent else None
    if base <= 0 or base == 1:
        return None
    return [math.log(result, base)] if result > 0 else []


def _roots(power: float, exponent: float) -> list[Term] | None:
    if not power:
        return [0.0] if exponent > 0 else []
    try:
        root = abs(power) ** (1 / exponent)
    except OverflowError:
        return None
    if exponent % 2 == 1:
        return [math.copysign(root, power)]
    if power < 0:
        return []
    return [root] if exponent % 2 else [root, -root]
