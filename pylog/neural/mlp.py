"""Multilayer networks, trained by gradient descent with momentum."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

import numpy as np

from pylog.neural import data
from pylog.neural.data import Array
from pylog.neural.errors import NeuralError
from pylog.neural.layers import Layers
from pylog.neural.model import Classifier, Supervised

Samples = tuple[Array, Array]  # inputs and targets


@dataclass(eq=False)
class _Multilayer(Supervised):
    hidden: Sequence[int] = (100,)
    activation: str = "relu"
    rate: float | None = None  # by default USUAL_RATE, and less for batches below 32
    momentum: float = 0.9
    batch: int | None = 32  # rows for each update; None is all of them
    decay: float = 1e-4
    validation: float = 0.0  # the share of rows that is held out, to stop early
    tolerance: float = 1e-3
    patience: int = 10
    scale: bool = True
    shuffle: bool = True
    weights: Any = None  # matrices to start from; by default random

    USUAL_RATE = 0.05

    def fit(self, X: Any, y: Any, validation: tuple[Any, Any] | None = None) -> Self:
        """With validation rows, given or held out, the weights that did best on them are kept."""
        random = self._start()
        inputs = self._training_inputs(X)
        self.scaling_ = data.scaling_of(inputs, self.scale)
        training = data.scaled(inputs, self.scaling_), self._training_targets(y, len(inputs))
        held = None
        if validation is not None:
            if not isinstance(validation, Sequence) or len(validation) != 2:
                text = "fit's validation must be a pair (X, y); a share is a setting of the model"
                raise NeuralError("setting", text)
            inputs = data.scaled(self._inputs(validation[0]), self.scaling_)
            held = inputs, self._targets(validation[1], len(inputs))
        elif self.validation:
            training, held = _split(training, self.validation, random)
        layers = self._first_layers(training, random)
        with np.errstate(all="ignore"):
            self._descend(layers, training, held, random)
        return self

    def _first_layers(self, samples: Samples, random: np.random.Generator) -> Layers:
        sizes = [samples[0].shape[1], *self.hidden, samples[1].shape[1]]
        shapes = [(sources + 1, units) for sources, units in pairwise(sizes)]
        self._reserve(5 * sum(a * b for a, b in shapes) + 3 * len(samples[0]) * sum(sizes))
        weights = self.weights
        if weights is None:  # Glorot and Bengio's range
            weights = [random.uniform(-1, 1, shape) * (6 / sum(shape)) ** 0.5 for shape in shapes]
        layers = self._layers(weights)
        if (given := [matrix.shape for matrix in layers.weights]) != shapes:
            raise NeuralError("shape", f"the weights must have the shapes {shapes}, not {given}")
        return layers

    def _descend(
        self, layers: Layers, training: Samples, held: Samples | None, random: np.random.Generator
    ) -> None:
        self.validation_curve_: list[float] = []
        watched = self.validation_curve_ if held else self.loss_curve_
        velocities = [np.zeros_like(matrix) for matrix in layers.weights]
        batch = self.batch or len(training[0])
        # An epoch of a few rows is too short to judge by.
        patience = self.patience * max(1, 10 * batch // max(len(training[0]), batch))
        best = mark = np.inf
        marked = 0
        for epoch in self._epochs():
            self._record(self._epoch(layers, training, velocities, random), self._rate)
            if held:
                watched.append(layers.loss(layers.forward(held[0])[-1], held[1]))
            if not held or not watched[-1] >= best:
                best, self.weights_ = watched[-1], [matrix.copy() for matrix in layers.weights]
            if watched[-1] < mark - self.tolerance:
                mark, marked = watched[-1], epoch
            elif self.tolerance and epoch - marked >= patience:
                break
        if self.loss_curve_[-1] > 3 * max(self.loss_curve_[0], 1):
            self._give_up(len(self.loss_curve_), self._rate)

    @property
    def _rate(self) -> float:
        return self.rate or self.USUAL_RATE * min(self.batch or 32, 32) / 32

    def _epoch(
        self, layers: Layers, samples: Samples, velocities: list[Array], random: np.random.Generator
    ) -> float:
        count, total = len(samples[0]), 0.0
        order = random.permutation(count) if self.shuffle else slice(None)
        inputs, targets, size = samples[0][order], samples[1][order], self.batch or count
        for start in range(0, count, size):
            self._poll()
            wanted = targets[start : start + size]
            activations = layers.forward(inputs[start : start + size])
            total += layers.loss(activations[-1], wanted) * len(wanted)
            # A short last batch takes a short step, so that every row counts the same.
            rate = self._rate * len(wanted) / min(size, count)
            gradients = layers.gradients(activations, wanted)
            for matrix, velocity, slope in zip(layers.weights, velocities, gradients, strict=True):
                slope[:-1] += self.decay * matrix[:-1]
                velocity *= self.momentum
                velocity -= rate * slope
                matrix += velocity
        is_sound = all(abs(matrix).max() < 1e8 for matrix in layers.weights)
        return total / count if is_sound else np.inf

    def _outputs(self, X: Any) -> Array:
        self.check_fitted()
        return self._layers(self.weights_).forward(data.scaled(self._inputs(X), self.scaling_))[-1]

    def _layers(self, weights: Any) -> Layers:
        raise NotImplementedError

    def _training_targets(self, y: Any, rows: int) -> Array:
        raise NotImplementedError

    def _targets(self, y: Any, rows: int) -> Array:
        raise NotImplementedError


@dataclass(eq=False)
class MLPClassifier(Classifier, _Multilayer):
    """A softmax unit for each class, trained on cross-entropy."""

    def predict_proba(self, X: Any) -> Array:
        """A row of probabilities for each row, in the order of `classes_`."""
        return self._outputs(X)

    _scores = predict_proba

    def _layers(self, weights: Any) -> Layers:
        return Layers(weights, self.activation, "softmax")

    def _targets(self, y: Any, rows: int) -> Array:
        return data.one_hot(data.labels_of(y, rows), self.classes_)


@dataclass(eq=False)
class MLPRegressor(_Multilayer):
    """A unit for each number of a target, trained on squared error."""

    tolerance: float = 1e-5
    output: str = "identity"

    ROLE = "regressor"
    USUAL_RATE = 0.02

    def predict(self, X: Any) -> Array:
        """A number for each row, or a row of them if there are several outputs."""
        outputs: Array = self._outputs(X) * self.target_scaling_[1] + self.target_scaling_[0]
        return outputs[:, 0] if outputs.shape[1] == 1 else outputs

    def score(self, X: Any, y: Any) -> float:
        """The share of the variance that is explained."""
        found = self._outputs(X)
        wanted = self._targets(y, len(found))
        variance = wanted.var(axis=0)
        errors = np.square(found - wanted).mean(axis=0)
        # A constant target has no variance: as in scikit-learn, it scores 1 if exact, or else 0.
        unexplained = np.divide(errors, variance, out=np.sign(errors), where=variance > 0)
        return float(np.mean(1 - unexplained))

    def _layers(self, weights: Any) -> Layers:
        return Layers(weights, self.activation, self.output)

    def _training_targets(self, y: Any, rows: int) -> Array:
        targets = _numeric_targets(y, rows)
        self.target_scaling_ = data.scaling_of(targets, self.scale and self.output == "identity")
        return data.scaled(targets, self.target_scaling_)

    def _targets(self, y: Any, rows: int) -> Array:
        targets = _numeric_targets(y, rows, self.target_scaling_.shape[1])
        return data.scaled(targets, self.target_scaling_)


def _numeric_targets(y: Any, rows: int, width: int | None = None) -> Array:
    values = data.labels_of(y, rows)
    return data.numbers([each if np.ndim(each) else [each] for each in values], width, "y")


def _split(samples: Samples, share: float, random: np.random.Generator) -> tuple[Samples, Samples]:
    inputs, targets = samples
    held, kept = np.split(random.permutation(len(inputs)), [round(share * len(inputs))])
    if not len(held) or not len(kept):
        raise NeuralError("shape", f"{len(inputs)} rows are too few to hold out {share} of them")
    return (inputs[kept], targets[kept]), (inputs[held], targets[held])
