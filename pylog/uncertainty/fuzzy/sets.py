"""Fuzzy sets: functions that give each element a degree from 0 to 1.

And is the minimum, or is the maximum, not is 1 - x, and A implies B is (not A) or B.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import compress, count, pairwise, starmap
from math import exp, inf, isfinite, nextafter, tanh
from operator import ne
from typing import Any

from pylog.uncertainty.errors import ModelError, number

STEPS = 2000  # into which a range of numbers is divided, besides at its corners


class FuzzySet:
    """Call it for an element's degree. Combine sets with `&`, `|`, `~` and `implies`.

    `elements` are those that were listed, and `corners` are numbers at which the curve may bend.
    """

    def __init__(
        self,
        degree: Callable[[Any], float],
        elements: Iterable[Hashable] = (),
        corners: Iterable[float] = (),
    ) -> None:
        self._degree = degree
        self.elements = tuple(dict.fromkeys(elements))
        self.corners = frozenset(corners)

    def __call__(self, element: Any) -> float:
        return self._degree(element)

    def __and__(self, other: FuzzySet) -> FuzzySet:
        return self._joined(min, other)

    def __or__(self, other: FuzzySet) -> FuzzySet:
        return self._joined(max, other)

    def __invert__(self) -> FuzzySet:
        return FuzzySet(lambda x: 1 - self(x), self.elements, self.corners)

    def __pow__(self, power: float) -> FuzzySet:
        return FuzzySet(lambda x: self(x) ** power, self.elements, self.corners)

    def implies(self, other: FuzzySet) -> FuzzySet:
        return ~self | other

    def _joined(self, join: Callable[[float, float], float], other: FuzzySet) -> FuzzySet:
        elements, corners = self.elements + other.elements, self.corners | other.corners
        return FuzzySet(lambda x: join(self(x), other(x)), elements, corners)

    def cut(self, alpha: float) -> list[Hashable]:
        """The listed elements whose degree is at least alpha."""
        return [each for each in self.elements if self(each) >= _degree(alpha) - _ROUNDING]

    def intervals(self, alpha: float, low: float, high: float) -> list[tuple[float, float]]:
        """The stretches of a range of numbers in which the degree is at least alpha."""
        alpha, points = _degree(alpha), grid(low, high, self.corners)
        degrees = list(map(self._degree, points))
        ends = self.crossings(alpha, points, degrees)
        ends = [points[0]] * (degrees[0] >= alpha) + ends + [points[-1]] * (degrees[-1] >= alpha)
        return list(zip(ends[::2], ends[1::2], strict=True))

    def crossings(self, alpha: float, points: list[float], degrees: list[float]) -> list[float]:
        """Where the curve passes alpha, given its degrees at the points of a grid."""
        steps = pairwise([each >= alpha for each in degrees])
        return [
            _boundary(lambda x: self(x) >= alpha, points[n], points[n + 1])
            for n in compress(count(), starmap(ne, steps))
        ]


_ROUNDING = 1e-12  # by which 1 - 0.9 falls short of 0.1


def check_range(low: float, high: float) -> None:
    if not (0 < number(high, "a bound") - number(low, "a bound") < inf):
        text = f"a range goes up between two numbers, unlike {low} to {high}"
        raise ModelError("malformed", text)


def grid(low: float, high: float, corners: Iterable[float]) -> list[float]:
    """Points of a range between which a curve is nearly straight."""
    check_range(low, high)
    even = [low + (high - low) * step / STEPS for step in range(STEPS)]
    return sorted({*even, float(high), *[x for x in corners if low < x < high]})


def _boundary(inside: Callable[[float], bool], a: float, b: float) -> float:
    """The last point that is inside, between one that is and one that is not."""
    if not inside(a):
        a, b = b, a
    while (middle := (a + b) / 2) not in (a, b):
        a, b = (middle, b) if inside(middle) else (a, middle)
    return float(f"{a:.14g}")


def _degree(value: float) -> float:
    if not 0 <= (value := number(value, "a degree")) <= 1:
        raise ModelError("degree", f"a degree is from 0 to 1, unlike {value:g}")
    return value


def very(fuzzy: FuzzySet) -> FuzzySet:
    """Narrower: each degree is squared."""
    return fuzzy**2


def fairly(fuzzy: FuzzySet) -> FuzzySet:
    """Wider: each degree is replaced by its square root."""
    return fuzzy**0.5


def graded(degrees: Mapping[Any, float]) -> FuzzySet:
    """The set of these elements. Any other has degree 0."""
    checked = {element: _degree(degree) for element, degree in degrees.items()}
    return FuzzySet(lambda element: checked.get(element, 0.0), checked)


def _numeric(curve: Callable[[float], float], corners: Iterable[float]) -> FuzzySet:
    def degree(x: Any) -> float:
        if not hasattr(x, "__float__") or x != x:
            raise ModelError("malformed", f"a curve grades numbers, not {x}")
        return curve(float(x))

    return FuzzySet(degree, corners=corners)


def polyline(points: Iterable[tuple[float, float]]) -> FuzzySet:
    """Straight lines through `(x, degree)` points, and level beyond them. A step has its top."""
    pairs = [(number(x, "a corner"), _degree(degree)) for x, degree in points]
    xs, ys = [x for x, _ in pairs], [y for _, y in pairs]
    if not xs or xs != sorted(xs) or not all(map(isfinite, xs)):
        listed = ", ".join(f"{x:g}" for x in xs) or "none"
        raise ModelError("malformed", f"a shape needs finite corners in rising order, not {listed}")

    def curve(x: float) -> float:
        left, right = bisect_left(xs, x), bisect_right(xs, x)
        if left < right:
            return max(ys[left:right])
        if left in (0, len(xs)):
            return ys[0] if left == 0 else ys[-1]
        (x0, y0), (x1, y1) = pairs[left - 1 : left + 1]
        return (y0 * (x1 - x) + y1 * (x - x0)) / (x1 - x0) if y0 != y1 else y0

    steps = [a for a, b in pairwise(xs) if a == b]
    return _numeric(curve, xs + [nextafter(x, side) for x in steps for side in (-inf, inf)])


def rising(start: float, end: float) -> FuzzySet:
    return polyline([(start, 0), (end, 1)])


def falling(start: float, end: float) -> FuzzySet:
    return polyline([(start, 1), (end, 0)])


def triangle(start: float, peak: float, end: float) -> FuzzySet:
    return polyline([(start, 0), (peak, 1), (end, 0)])


def trapezoid(start: float, left: float, right: float, end: float) -> FuzzySet:
    return polyline([(start, 0), (left, 1), (right, 1), (end, 0)])


def gaussian(mean: float, deviation: float) -> FuzzySet:
    _check_positive(deviation=deviation)
    return _numeric(lambda x: exp(-(z := (x - mean) / deviation) * z / 2), [mean])


def sigmoid(centre: float, slope: float) -> FuzzySet:
    return _numeric(lambda x: (1 + tanh(slope * (x - centre) / 2)) / 2, [centre])


def bell(width: float, slope: float, centre: float) -> FuzzySet:
    """The generalised bell, which is 0.5 at `width` from its centre."""
    _check_positive(width=width, slope=slope)

    def curve(x: float) -> float:
        distance = abs(x - centre) / width
        small: float = (distance if distance <= 1 else 1 / distance) ** (2 * slope)
        return (1 if distance <= 1 else small) / (1 + small)

    return _numeric(curve, [centre])


def _check_positive(**parameters: float) -> None:
    for name, value in parameters.items():
        if not number(value, f"the {name}") > 0:
            raise ModelError("malformed", f"the {name} must be above 0, not {value:g}")
