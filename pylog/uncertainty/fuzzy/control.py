"""Mamdani inference.

Each rule clips its conclusion's set at the degree of its condition. An output is the union of its
clipped sets, and becomes one number by a method of defuzzification.
"""

from __future__ import annotations

import os
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import accumulate, pairwise
from math import fsum, sqrt
from typing import NamedTuple

from pylog.api import Limits
from pylog.api.inputs import expect
from pylog.uncertainty.allowance import Allowance, within
from pylog.uncertainty.errors import ModelError, number, unknown
from pylog.uncertainty.fuzzy.sets import FuzzySet, check_range, grid
from pylog.uncertainty.results import Frozen, Numbers

Curve = list[tuple[float, float]]  # points, with straight lines between them


class Variable:
    """A number in a range, with named sets. `variable[name]` says that it is in one."""

    def __init__(self, name: str, low: float, high: float, sets: Mapping[str, FuzzySet]) -> None:
        self.name, self.low, self.high, self.sets = name, low, high, dict(sets)
        self._degrees: dict[FuzzySet, list[float]] = {}
        check_range(low, high)

    @cached_property
    def points(self) -> list[float]:
        return grid(self.low, self.high, [x for each in self.sets.values() for x in each.corners])

    def degrees_of(self, fuzzy: FuzzySet) -> list[float]:
        """A set's degree at each of the points."""
        if fuzzy not in self._degrees:
            self._degrees[fuzzy] = list(map(fuzzy, self.points))
        return self._degrees[fuzzy]

    def __getitem__(self, label: str | FuzzySet) -> Statement:
        if isinstance(label, str) and label not in self.sets:
            raise unknown("set", label, self.sets, self.name)
        return Statement(self, self.sets[label] if isinstance(label, str) else label)

    def value_in(self, inputs: Mapping[str, float]) -> float:
        if self.name not in inputs:
            raise ModelError("missing_input", f"the input {self.name} has no value")
        if not self.low <= (value := number(inputs[self.name], self.name)) <= self.high:
            text = f"{self.name} is from {self.low:g} to {self.high:g}, unlike {value:g}"
            raise ModelError("unknown_state", text)
        return value


class Statement(FuzzySet):
    """The fuzzy set of the inputs in which a variable is in a set. It lists that variable."""

    def __init__(self, variable: Variable, fuzzy: FuzzySet) -> None:
        super().__init__(lambda inputs: fuzzy(variable.value_in(inputs)), [variable])
        self.variable, self.set = variable, fuzzy


class Rule(NamedTuple):
    condition: FuzzySet  # statements, joined by `&`, `|`, `~` and hedges
    conclusion: Statement
    weight: float = 1.0


class Inference(Numbers):
    """The value of each output. `curves` has their sets, and `strengths` each rule's degree."""

    controller: Controller
    inputs: Mapping[str, float]
    strengths: tuple[float, ...]
    curves: Mapping[str, Curve]

    def __init__(self, outputs: Mapping[str, float], **workings: object) -> None:
        super().__init__(outputs)
        vars(self).update(workings)

    def draw(self, path: str | os.PathLike[str]) -> None:
        """Plot every variable's sets and value, as SVG."""
        from pylog.uncertainty.fuzzy.plot import draw

        draw(self, path)


class Controller:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        for rule in self.rules:
            expect(rule, Rule, "a Rule")
            expect(rule.condition, FuzzySet, "a condition such as heat['high']")
            expect(rule.conclusion, Statement, "a conclusion such as fan['fast']")
            if not 0 <= rule.weight <= 1:
                raise ModelError("degree", f"a rule's weight is from 0 to 1, not {rule.weight:g}")
        mentioned = [each for rule in self.rules for each in rule.condition.elements]
        self.inputs = {each.name: each for each in mentioned if isinstance(each, Variable)}
        self.outputs = {r.conclusion.variable.name: r.conclusion.variable for r in self.rules}

    def __repr__(self) -> str:
        return f"<Controller from {', '.join(self.inputs)} to {', '.join(self.outputs)}>"

    def infer(
        self,
        inputs: Mapping[str, float],
        method: str = "centroid",
        *,
        limits: Limits | Allowance | None = None,
    ) -> Inference:
        """The outputs for these inputs. The method is one of `METHODS`."""
        if method not in METHODS:
            raise unknown("method", method, METHODS, "defuzzification")
        for name in inputs:
            if name not in self.inputs:
                raise unknown("input", name, self.inputs, "the controller")
        return within(limits, lambda each: self._infer(Frozen(inputs), method, each))

    def _infer(self, inputs: Mapping[str, float], method: str, allowance: Allowance) -> Inference:
        strengths = tuple([rule.weight * rule.condition(inputs) for rule in self.rules])
        outputs, curves = {}, {}
        for name, variable in self.outputs.items():
            curve = curves[name] = self._curve(variable, strengths, allowance)
            if not any(degree for _, degree in curve):
                raise ModelError("no_rule", f"no rule gives {name} a value for these inputs")
            outputs[name] = METHODS[method](curve)
        return Inference(
            outputs, controller=self, inputs=inputs, strengths=strengths, curves=Frozen(curves)
        )

    def _curve(self, variable: Variable, strengths: Iterable[float], allowance: Allowance) -> Curve:
        levels: dict[FuzzySet, float] = {}
        for (_, conclusion, _), strength in zip(self.rules, strengths, strict=True):
            if strength and conclusion.variable.name == variable.name:
                levels[conclusion.set] = max(strength, levels.get(conclusion.set, 0))
        heights, corners = [0.0] * len(variable.points), []
        for fuzzy, level in levels.items():
            allowance.poll()
            degrees = variable.degrees_of(fuzzy)
            clipped = [each if each < level else level for each in degrees]
            heights = [a if a > b else b for a, b in zip(heights, clipped, strict=True)]
            corners += fuzzy.crossings(level, variable.points, degrees)  # which clipping makes
        curve = dict(zip(variable.points, heights, strict=True))
        for x in corners:
            allowance.poll()
            curve[x] = max(min(level, fuzzy(x)) for fuzzy, level in levels.items())
        return sorted(curve.items())


def _areas(curve: Curve) -> list[float]:
    return [(x1 - x0) * (y0 + y1) / 2 for (x0, y0), (x1, y1) in pairwise(curve)]


def _centroid(curve: Curve) -> float:
    moments = [
        (x1 - x0) * (x0 * (2 * y0 + y1) + x1 * (y0 + 2 * y1)) / 6
        for (x0, y0), (x1, y1) in pairwise(curve)
    ]
    area = fsum(_areas(curve))
    return fsum(moments) / area if area else _mean_of_maximum(curve)


def _bisector(curve: Curve) -> float:
    totals = list(accumulate(_areas(curve), initial=0.0))
    if not (half := totals[-1] / 2):
        return _mean_of_maximum(curve)
    strip = bisect_left(totals, half) - 1
    (x0, y0), (x1, y1), rest = curve[strip], curve[strip + 1], half - totals[strip]
    height = sqrt(max(0.0, y0 * y0 + 2 * rest * (y1 - y0) / (x1 - x0)))
    return x0 + 2 * rest / (y0 + height)


def _summit(curve: Curve) -> Curve:
    """1 where the curve is highest, and 0 elsewhere."""
    top = max(degree for _, degree in curve)
    return [(x, float(degree >= top * (1 - 1e-9))) for x, degree in curve]


def _peaks(curve: Curve) -> list[float]:
    return [x for x, is_top in _summit(curve) if is_top]


def _mean_of_maximum(curve: Curve) -> float:
    level = [(x0, x1) for (x0, y0), (x1, y1) in pairwise(_summit(curve)) if y0 and y1]
    if length := fsum(x1 - x0 for x0, x1 in level):
        return fsum((x1 - x0) * (x0 + x1) / 2 for x0, x1 in level) / length
    return fsum(peaks := _peaks(curve)) / len(peaks)


METHODS: dict[str, Callable[[Curve], float]] = {
    "centroid": _centroid,
    "bisector": _bisector,
    "mean_of_maximum": _mean_of_maximum,
    "smallest_of_maximum": lambda curve: _peaks(curve)[0],
    "largest_of_maximum": lambda curve: _peaks(curve)[-1],
}
