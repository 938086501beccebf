"""Kohonen's map: each row pulls its nearest unit, and that unit's neighbours on a grid."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np

from pylog.api.inputs import FilePath
from pylog.neural import data, plots
from pylog.neural.data import Array
from pylog.neural.errors import NeuralError
from pylog.neural.model import Model

LAST_RADIUS, LAST_RATE = 0.5, 0.02  # both shrink geometrically; the rate to this share of itself


@dataclass(eq=False)
class Kohonen(Model):
    """Its loss is the mean distance from a row to its nearest unit."""

    shape: Sequence[int] = (10, 10)
    _: KW_ONLY
    rate: float = 0.5
    epochs: int = 20

    def fit(self, X: Any, y: None = None) -> Self:
        random, inputs = self._start(), data.numbers(X)
        if self.rate > 1:
            raise NeuralError("setting", f"a map's rate must be at most 1, not {self.rate}")
        self.n_features_in_: int = inputs.shape[1]
        grid = np.indices(self.shape).reshape(2, -1).T
        units = inputs[random.integers(len(inputs), size=len(grid))]
        radius = max(self.shape) / 2
        for epoch in self._epochs():
            total = 0.0
            for step, row in enumerate(random.permutation(inputs)):
                done = (epoch + step / len(inputs)) / self.epochs
                offsets = row - units
                squares = np.square(offsets).sum(axis=1)
                apart = np.square(grid - grid[squares.argmin()]).sum(axis=1, keepdims=True)
                reach = radius * (LAST_RADIUS / radius) ** done
                units += self.rate * LAST_RATE**done * np.exp(apart / (-2 * reach**2)) * offsets
                total += squares.min() ** 0.5
            self.loss_curve_.append(float(total / len(inputs)))
        self.weights_ = units.reshape(*self.shape, -1)
        return self

    def predict(self, X: Any) -> Array:
        """The number of each row's nearest unit, counting along the rows of the grid."""
        self.check_fitted()
        units = self.weights_.reshape(-1, self.n_features_in_)
        rows = data.numbers(X, self.n_features_in_)
        return np.array([np.square(units - row).sum(axis=1).argmin() for row in rows])

    def transform(self, X: Any) -> Array:
        """The row and column of each row's nearest unit."""
        return np.column_stack(np.divmod(self.predict(X), self.weights_.shape[1]))

    def plot_map(self, path: FilePath) -> None:
        """Write the grid as SVG, in the plane of the inputs or of the units' two main axes."""
        self.check_fitted()
        points = self.weights_.reshape(-1, self.n_features_in_)
        if self.n_features_in_ != 2:
            centred = np.pad(points - points.mean(axis=0), [(0, 1), (0, 1)])  # two axes at least
            points = (centred @ np.linalg.svd(centred, full_matrices=False).Vh[:2].T)[:-1]
        plots.save(plots.mesh(points.reshape(*self.weights_.shape[:2], 2)), path)
