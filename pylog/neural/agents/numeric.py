"""Agents that are one unit each, and follow the gradient of the squared error."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from pylog.neural import data
from pylog.neural.agents.protocol import Agent, Shared
from pylog.neural.data import Array
from pylog.neural.errors import NeuralError, diverged
from pylog.neural.layers import ACTIVATIONS, Activation
from pylog.neural.settings import check_settings

USUAL_RATE = 0.1


class _Unit(Agent):
    """An input is a number or a sequence of them. `weights` has the bias last."""

    activation: Activation

    def __init__(
        self,
        inputs: str | Sequence[str],
        output: str,
        *,
        rate: float | None = None,
        weights: Sequence[float] | None = None,
        seed: int | None = 0,
    ) -> None:
        super().__init__(inputs, output)
        check_settings(rate=USUAL_RATE if rate is None else rate, seed=seed)
        self._first_error = 0.0
        self.rate, self.seed = rate, seed
        self.weights: Any = None if weights is None else data.numbers([weights], name="weights")[0]

    def predict(self, inputs: list[Shared], output: Shared) -> None:
        row = self._row(inputs)
        if self.weights is None:
            # The name is mixed in, or units with one seed would stay alike for ever.
            seed = None if self.seed is None else [self.seed, *self.output.encode()]
            self.weights = np.random.default_rng(seed).uniform(-0.5, 0.5, len(row))
        if len(row) != len(self.weights):
            text = f"{self.output} takes {len(self.weights) - 1} numbers, and got {len(row) - 1}"
            raise NeuralError("shape", text)
        output.prediction = float(self.activation.apply(self.weights @ row))

    def expect(self, inputs: list[Shared], output: Shared) -> None:
        if (delta := self._delta(output)) is None:
            return
        position = 0
        for variable in inputs:
            if isinstance(variable.prediction, tuple):
                position += len(variable.prediction)
            else:
                variable.expect_change(float(delta * self.weights[position]))
                position += 1

    def adjust(self, inputs: list[Shared], output: Shared) -> None:
        if delta := self._delta(output):
            row = self._row(inputs)
            rate = self.rate or self._usual_rate(row)
            self.weights += rate * delta * row
            self._first_error = self._first_error or max(abs(delta), 1)
            is_running_away = rate * (row @ row) > 2 and abs(delta) > 1e6 * self._first_error
            if is_running_away or not abs(self.weights).max() < 1e100:
                raise diverged(f"at the agent for {self.output}", rate)

    def _usual_rate(self, row: Array) -> float:
        return USUAL_RATE

    def _delta(self, output: Shared) -> Any:
        if (expected := output.expectation) is not None:
            return (expected - output.prediction) * self.activation.slope(output.prediction)
        if output.candidates:
            text = f"{output.name} is a number, and cannot be {output.candidates[0]}"
            raise NeuralError("value", text)
        return None

    def _row(self, inputs: list[Shared]) -> Array:
        row: list[Any] = []
        for variable in inputs:
            value = variable.prediction
            row += (numbers := value if isinstance(value, tuple) else (value,))
            if not all(map(data.is_finite, numbers)):
                text = f"{self.output} needs numbers, and {variable.name} is {value}"
                raise NeuralError("value", text)
        return np.array([*row, 1], float)


class LogisticAgent(_Unit):
    """A logistic unit. A network of them is backpropagation."""

    activation = ACTIVATIONS["logistic"]


class ValueAgent(_Unit):
    """A linear unit. With `AgentNetwork.learn_episode`, it learns values by least mean squares."""

    activation = ACTIVATIONS["identity"]

    def _usual_rate(self, row: Array) -> float:
        """No more than the rate that makes this row's prediction exact."""
        return min(USUAL_RATE, 1 / float(row @ row))
