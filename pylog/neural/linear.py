"""Single layers that learn from one row at a time: the perceptron and Adaline.

Two classes share one unit, which fires for the later class. More classes get a unit each.
The weights always apply to the inputs as given: scaling changes only the direction of each step.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from pylog.neural import data
from pylog.neural.data import Array
from pylog.neural.model import Classifier

ROUNDING = 1e-12  # so that 0.3 - 0.1 reaches a threshold of 0.2


def _by_unit(targets: Array) -> Array:
    return targets[:, 1:] if targets.shape[1] == 2 else targets


@dataclass(eq=False, kw_only=True)
class _Layer(Classifier):
    weights: Any = None  # to start from; by default zeros
    bias: float = 0.0
    scale: bool | None = None  # by default, unless the starting point is given
    shuffle: bool = True

    def fit(self, X: Any, y: Any) -> Self:
        random = self._start()
        inputs = self._training_inputs(X)
        targets = self._training_targets(y, len(inputs))
        self._initialise(inputs)
        with np.errstate(all="ignore"):
            for _ in self._epochs():
                self._poll()
                order = random.permutation(len(inputs)) if self.shuffle else slice(None)
                if self._epoch(inputs[order], _by_unit(targets)[order]):
                    break
        return self

    def partial_fit(self, X: Any, y: Any, classes: Any = None) -> Self:
        """Learn from each row once, in order. The first call may name classes that y lacks."""
        if not getattr(self, "loss_curve_", None):
            self._start()
            inputs = self._training_inputs(X)
            known = data.labels_of(y, len(inputs)) if classes is None else list(classes)
            self._training_targets(known, len(known))
            self._initialise(inputs)
        inputs = self._inputs(X)
        with np.errstate(all="ignore"):
            targets = data.one_hot(data.labels_of(y, len(inputs)), self.classes_)
            self._epoch(inputs, _by_unit(targets))
        return self

    def _initialise(self, inputs: Array) -> None:
        width = inputs.shape[1]
        units = 1 if len(self.classes_) == 2 else len(self.classes_)
        self.coef_ = np.zeros((units, width))
        self.intercept_ = np.full(units, float(self.bias))
        if self.weights is not None:
            self.coef_ += data.numbers([self.weights], width, "weights")
        is_scaled = not self._has_start() if self.scale is None else self.scale
        self.scaling_ = data.scaling_of(inputs, is_scaled)

    def _has_start(self) -> bool:
        return self.weights is not None or self.bias != 0

    def _directions(self, inputs: Array) -> tuple[Array, Array]:
        """For each row, how the weights and the bias move in a unit step on the scaled inputs."""
        centres, spreads = self.scaling_
        slopes = data.scaled(inputs, self.scaling_) / spreads
        return slopes, 1 - slopes @ centres

    def _epoch(self, inputs: Array, targets: Array) -> bool:
        """Learn from each row, and say whether training is over."""
        raise NotImplementedError

    def _scores(self, X: Any) -> Array:
        self.check_fitted()
        net: Array = self._inputs(X) @ self.coef_.T + self.intercept_
        return net if net.shape[1] > 1 else np.hstack([net < -ROUNDING, net >= -ROUNDING])


@dataclass(eq=False, kw_only=True)
class Perceptron(_Layer):
    """Rosenblatt's rule. It stops after an epoch without error; its loss is the error rate."""

    rate: float = 0.1
    threshold: float | None = None  # if given, it is fixed, and takes the place of the bias

    def _has_start(self) -> bool:
        return self.threshold is not None or super()._has_start()

    def _initialise(self, inputs: Array) -> None:
        super()._initialise(inputs)
        if self.threshold is not None:
            self.scaling_[0] = 0  # centring would move the threshold
            self.intercept_[:] = -self.threshold

    def _epoch(self, inputs: Array, targets: Array) -> bool:
        mistakes = 0
        for row, target, slope, shift in zip(
            inputs, targets, *self._directions(inputs), strict=True
        ):
            error = target - (self.coef_ @ row + self.intercept_ >= -ROUNDING)
            if error.any():
                mistakes += 1
                self.coef_ += self.rate * np.outer(error, slope)
                if self.threshold is None:
                    self.intercept_ += self.rate * error * shift
        self._record(mistakes / len(inputs) if np.isfinite(self.coef_).all() else np.inf, self.rate)
        return not mistakes


@dataclass(eq=False, kw_only=True)
class Adaline(_Layer):
    """The delta rule, towards 1 and -1. It stops when no step of an epoch reaches `tolerance`."""

    rate: float | None = None  # by default 0.01, or less if a step would overshoot
    epochs: int = 100
    tolerance: float = 1e-4

    def _epoch(self, inputs: Array, targets: Array) -> bool:
        scaled = data.scaled(inputs, self.scaling_)
        rate = self.rate or min(0.01, 1 / (1 + np.square(scaled).sum(axis=1).max()))
        slopes, shifts = self._directions(inputs)
        errors = np.empty_like(targets)
        for at, (row, target) in enumerate(zip(inputs, 2 * targets - 1, strict=True)):
            errors[at] = error = target - (self.coef_ @ row + self.intercept_)
            self.coef_ += rate * np.outer(error, slopes[at])
            self.intercept_ += rate * error * shifts[at]
        # Unlike the errors on the way, this shows a divergence that began in the last rows.
        remaining = 2 * targets - 1 - inputs @ self.coef_.T - self.intercept_
        loss = np.mean(remaining**2) / 2
        self._record(loss if loss < 1e6 else np.inf, rate)
        steps = rate * abs(errors).max(axis=1) * abs(scaled).max(axis=1, initial=1)
        return bool(steps.max() < self.tolerance)
