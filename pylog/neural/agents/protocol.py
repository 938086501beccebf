"""What an agent is, and the variables that agents share.

A numeric agent expects a correction to a prediction, and corrections add up, as gradients do.
A symbolic agent expects any of some candidates, and the variable keeps those that suit all.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pylog.neural.data import is_finite


def frozen(value: Any) -> Any:
    """Sequences are held as tuples, so that they can be keys."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    return tuple(map(frozen, value)) if isinstance(value, list | tuple) else value


@dataclass
class Shared:
    """A variable, during one example. If it `is_given`, no agent writes its prediction."""

    name: str
    prediction: Any = None
    is_given: bool = False
    correction: Any = None
    candidates: list[Any] | None = None

    def expect_change(self, change: Any) -> None:
        self.correction = change if self.correction is None else self.correction + change

    def expect_any(self, values: Iterable[Any]) -> None:
        """If the readers cannot all be satisfied, every proposal stays."""
        new, old = dict.fromkeys(values), self.candidates or []
        self.candidates = [value for value in old if value in new] or [*old, *new] or None

    @property
    def expectation(self) -> Any:
        """For a numeric agent: the number that it should have given, or None."""
        numbers = [value for value in self.candidates or () if is_finite(value)]
        if not numbers and self.correction is None:
            return None
        nearest = min(numbers, key=lambda n: abs(n - self.prediction), default=self.prediction)
        return nearest + (self.correction or 0)

    def acceptable(self, values: Iterable[Any]) -> list[Any]:
        """For a symbolic agent: the candidates, or its values that lie towards the correction."""
        if self.candidates or self.correction is None or not is_finite(self.prediction):
            return self.candidates or []
        better = [v for v in values if is_finite(v) and (v - self.prediction) * self.correction > 0]
        return better or [self.prediction]


class Agent:
    """Reads the variables named `inputs`, and writes the one named `output`."""

    def __init__(self, inputs: str | Sequence[str], output: str) -> None:
        self.inputs = [inputs] if isinstance(inputs, str) else list(inputs)
        self.output = output

    def predict(self, inputs: list[Shared], output: Shared) -> None:
        """Write the output's prediction from those of the inputs."""
        raise NotImplementedError

    def expect(self, inputs: list[Shared], output: Shared) -> None:
        """From what was expected of the output, write what the inputs should have been."""

    def adjust(self, inputs: list[Shared], output: Shared) -> None:
        """Change the hypothesis towards what was expected of the output."""


def predictions(variables: list[Shared]) -> tuple[Any, ...]:
    return tuple(variable.prediction for variable in variables)


def expect_rows(inputs: list[Shared], rows: Sequence[Sequence[Any]]) -> None:
    """Expect of each input its column of the rows."""
    for position, variable in enumerate(inputs):
        if not variable.is_given:
            variable.expect_any(row[position] for row in rows)
