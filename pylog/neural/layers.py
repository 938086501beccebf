"""The arithmetic of backpropagation.

A weight matrix has a row for each source unit, and the biases last. A unit's delta is minus the
derivative of the loss by its net input. The loss is cross-entropy after softmax, and otherwise
half the squared error.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np

from pylog.neural import data
from pylog.neural.data import Array
from pylog.neural.errors import NeuralError


class Activation(NamedTuple):
    apply: Callable[[Any], Any]
    slope: Callable[[Any], Any]  # in terms of the unit's output


def _softmax(net: Array) -> Any:
    powers = np.exp(net - net.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


ACTIVATIONS = {
    "identity": Activation(lambda net: net, lambda out: 1.0),
    "logistic": Activation(lambda net: (1 + np.tanh(net / 2)) / 2, lambda out: out * (1 - out)),
    "tanh": Activation(np.tanh, lambda out: 1 - out * out),
    "relu": Activation(lambda net: np.maximum(net, 0), lambda out: out > 0),
    "step": Activation(lambda net: (net >= 0) * 1.0, lambda out: 0.0),
    "softmax": Activation(_softmax, lambda out: 1.0),  # cross-entropy cancels its slope
}


class Layers:
    """A feed-forward network with given weights. Inputs and targets have a row for each sample."""

    def __init__(
        self, weights: Iterable[Any], activation: str = "logistic", output: str = "logistic"
    ) -> None:
        if not isinstance(weights, Iterable):
            raise NeuralError("shape", f"weights must be a list of matrices, not {weights}")
        self.weights = [data.numbers(matrix, name="a weight matrix") for matrix in weights]
        if not self.weights:
            raise NeuralError("shape", "a network needs at least one weight matrix")
        for number, matrix in enumerate(self.weights[1:], 2):
            if len(matrix) != (rows := self.weights[number - 2].shape[1] + 1):
                text = f"weight matrix {number} needs {rows} rows, and has {len(matrix)}"
                raise NeuralError("shape", text)
        if activation == "softmax" or not {activation, output} <= ACTIVATIONS.keys():
            text = f"the activations are {', '.join(ACTIVATIONS)}; the last is for outputs only"
            raise NeuralError("setting", text)
        self.output = output
        self.functions = [ACTIVATIONS[activation]] * (len(self.weights) - 1) + [ACTIVATIONS[output]]

    def activations(self, X: Any) -> list[Array]:
        """The inputs, and then the outputs of each layer."""
        return self.forward(data.numbers(X, len(self.weights[0]) - 1))

    def forward(self, inputs: Array) -> list[Array]:
        """As `activations`, for inputs that have been checked."""
        found = [inputs]
        for matrix, function in zip(self.weights, self.functions, strict=True):
            found.append(function.apply(found[-1] @ matrix[:-1] + matrix[-1]))
        return found

    def loss(self, outputs: Array, targets: Any) -> float:
        """The mean over the samples."""
        if self.output == "softmax":
            return -float(np.vdot(targets, np.log(outputs + 1e-300))) / len(outputs)
        return float(np.square(outputs - targets).sum()) / 2 / len(outputs)

    def deltas(self, activations: list[Array], targets: Any) -> list[Array]:
        error, found = targets - activations[-1], []
        for layer in reversed(range(len(self.weights))):
            found.append(error * self.functions[layer].slope(activations[layer + 1]))
            if layer:
                error = found[-1] @ self.weights[layer][:-1].T
        return found[::-1]

    def gradients(self, activations: list[Array], targets: Any) -> list[Array]:
        """The derivative of the loss by each weight."""
        found = []
        for sources, delta in zip(activations, self.deltas(activations, targets), strict=False):
            delta = delta / -len(delta)
            found.append(np.concatenate([sources.T @ delta, delta.sum(axis=0, keepdims=True)]))
        return found
