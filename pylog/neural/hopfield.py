"""Hopfield's memory. Its weights are symmetric, so each flip lowers the energy, and recall ends."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from pylog.neural import data
from pylog.neural.data import Array
from pylog.neural.errors import NeuralError
from pylog.neural.model import Model


@dataclass(eq=False)
class Hopfield(Model):
    """Patterns are rows of 1 and -1, or of 1 and 0. Its loss is the share of unstable units."""

    rule: str = "projection"  # unlike "hebb", it keeps patterns apart that resemble each other

    def fit(self, X: Any, y: None = None) -> Self:
        self._start()
        patterns = data.numbers(X)
        self.n_features_in_: int = patterns.shape[1]
        self.off_ = -1 if patterns.min() < 0 else 0
        signs = self._signs(patterns)
        inverse = signs.T / self.n_features_in_ if self.rule == "hebb" else np.linalg.pinv(signs)
        self.weights_ = inverse @ signs
        np.fill_diagonal(self.weights_, 0)
        self.loss_curve_.append(float(np.mean(signs * (signs @ self.weights_) < 0)))
        return self

    def predict(self, X: Any) -> Array:
        """The state in which each row settles, as its units are updated in a random order."""
        self.check_fitted()
        states, random = self._signs(X), np.random.default_rng(self.seed)
        for _ in range(self.epochs):
            before = states.copy()
            for unit in random.permutation(self.n_features_in_):
                states[states[:, unit] * (states @ self.weights_[unit]) < -1e-12, unit] *= -1
            if (states == before).all():
                break
        return np.where(states > 0, 1, self.off_)

    def energy(self, X: Any) -> Array:
        self.check_fitted()
        states = self._signs(X)
        return -(states @ self.weights_ * states).sum(axis=1) / 2  # type: ignore[no-any-return]

    def _signs(self, X: Any) -> Array:
        patterns = data.numbers(X, self.n_features_in_)
        for row, column in np.argwhere((patterns != 1) & (patterns != self.off_)):
            text = f"row {row + 1}, column {column + 1} of X must be 1 or {self.off_}"
            raise NeuralError("value", f"{text}, not {patterns[row, column]:g}")
        return np.where(patterns > 0, 1.0, -1.0)
