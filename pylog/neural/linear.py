"""Single layers that learn from one row at a time: the perceptron and Adaline.

Two classes share one unit, which fires for the later class. More classes get a unit each.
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
    shuffle: bool = True

    def fit(self, X: Any, y: Any) -> Self:
        random = self._start()
        inputs = self._training_inputs(X)
        targets = self._training_targets(y, len(inputs))
        self._initialise(inputs.shape[1])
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
            known = list(y if classes is None else classes)
            self._training_targets(known, len(known))
            self._initialise(self._training_inputs(X).shape[1])
        inputs = self._inputs(X)
        with np.errstate(all="ignore"):
            targets = data.one_hot(data.labels_of(y, len(inputs)), self.classes_)
            self._epoch(inputs, _by_unit(targets))
        return self

    def _initialise(self, width: int) -> None:
        units = 1 if len(self.classes_) == 2 else len(self.classes_)
        self.coef_ = np.zeros((units, width))
        self.intercept_ = np.full(units, float(self.bias))
        if self.weights is not None:
            self.coef_ += data.numbers([self.weights], width, "weights")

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

    def _initialise(self, width: int) -> None:
        super()._initialise(width)
        if self.threshold is not None:
            self.intercept_[:] = -self.threshold

    def _epoch(self, inputs: Array, targets: Array) -> bool:
        mistakes = 0
        for row, target in zip(inputs, targets, strict=True):
            error = target - (self.coef_ @ row + self.intercept_ >= -ROUNDING)
            if error.any():
                mistakes += 1
                self.coef_ += self.rate * np.outer(error, row)
                if self.threshold is None:
                    self.intercept_ += self.rate * error
        self._record(mistakes / len(inputs) if np.isfinite(self.coef_).all() else np.inf, self.rate)
        return not mistakes


@dataclass(eq=False, kw_only=True)
class Adaline(_Layer):
    """The delta rule, towards 1 and -1. It stops when no step of an epoch reaches `tolerance`."""

    rate: float = 0.01
    epochs: int = 100
    tolerance: float = 1e-4

    def _epoch(self, inputs: Array, targets: Array) -> bool:
        errors = np.empty_like(targets)
        for at, (row, target) in enumerate(zip(inputs, 2 * targets - 1, strict=True)):
            errors[at] = error = target - (self.coef_ @ row + self.intercept_)
            self.coef_ += self.rate * np.outer(error, row)
            self.intercept_ += self.rate * error
        # Unlike the errors on the way, this shows a divergence that began in the last rows.
        remaining = 2 * targets - 1 - inputs @ self.coef_.T - self.intercept_
        loss = np.mean(remaining**2) / 2
        self._record(loss if loss < 1e6 else np.inf, self.rate)
        steps = self.rate * abs(errors).max(axis=1) * abs(inputs).max(axis=1, initial=1)
        return bool(steps.max() < self.tolerance)
