"""Training on a goal's answers, and models as predicates."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np

from pylog.api import Engine, Limits, Opaque
from pylog.api.inputs import checked_engine
from pylog.api.jobs import run_job
from pylog.engine.machine import Machine
from pylog.neural.errors import NeuralError
from pylog.neural.mlp import MLPClassifier
from pylog.neural.model import Model


@dataclass
class Handle:
    """A model that Prolog may call. No other Python object that Prolog holds passes for one."""

    model: Any
    features: Callable[[Any], Any] | None = None

    def prediction(self, given: Any) -> Any:
        return np.asarray(self.model.predict([self._row(given)])).tolist()[0]

    def distribution(self, given: Any) -> list[tuple[Any, float]]:
        """Each class with its probability, the likeliest first."""
        check_probabilistic(self.model)
        found = np.asarray(self.model.predict_proba([self._row(given)]), float).ravel()
        classes = getattr(self.model, "classes_", range(len(found)))
        if len(found) != len(classes) or not (found >= 0).all() or abs(found.sum() - 1) > 1e-4:
            text = f"predict_proba must give {len(classes)} probabilities that sum to 1"
            raise NeuralError("value", f"{text}, not {found.tolist()}")
        pairs = zip(classes, (found / found.sum()).tolist(), strict=True)
        return sorted(pairs, key=lambda pair: -pair[1])

    def _row(self, given: Any) -> Any:
        return flattened(self.features(given) if self.features else given)


def check_probabilistic(model: Any) -> None:
    if not hasattr(model, "predict_proba"):
        raise NeuralError("model", f"a {type(model).__name__} has no predict_proba")
    if isinstance(model, Model):
        model.check_fitted()


def flattened(value: Any) -> list[Any]:
    """One row from a value, or from lists of any depth."""
    row, pending = [], [value]
    while pending:
        if isinstance(part := pending.pop(), list | tuple | np.ndarray):
            pending += reversed(part)
        else:
            row.append(part)
    return row


def train(
    engine: Engine,
    goal: str,
    inputs: str | Sequence[str],
    target: str,
    model: Any = None,
    *,
    limits: Limits | None = None,
    **bindings: Any,
) -> Any:
    """Fit a model, by default an `MLPClassifier`, with a row for each answer of the goal.

    `inputs` and `target` name variables of the goal. Other keywords bind its variables.
    """
    names = [inputs] if isinstance(inputs, str) else list(inputs)
    prepared = checked_engine(engine).prepare(goal)
    for name in (*names, target):
        if name not in prepared.variables:
            text = f"the goal has no variable {name}; it has {', '.join(prepared.variables)}"
            raise NeuralError("setting", text)

    def job(m: Machine) -> Any:
        answers = prepared.query(limits=limits, **bindings)
        examples = [([answer[name] for name in names], answer[target]) for answer in answers]
        return fitted(m, MLPClassifier() if model is None else model, examples)

    return run_job(engine, job, limits)


def fitted(m: Machine, model: Any, examples: list[tuple[Any, Any]]) -> Any:
    """The machine's limits bind the training, unless the model is another library's."""
    if not examples:
        raise NeuralError("shape", "the goal has no answers to train on")
    if not hasattr(model, "fit"):
        raise NeuralError("model", f"a {type(model).__name__} has no fit")
    with model.limited_by(m) if isinstance(model, Model) else nullcontext():
        model.fit([flattened(row) for row, _ in examples], [target for _, target in examples])
    return model


def register(
    engine: Engine, name: str, model: Any, features: Callable[[Any], Any] | None = None
) -> None:
    """Define `name(Input, Class, Probability)`, and `name(Input, Class)` for probabilistic rules.

    The model is anything with `predict_proba`. `features` turns an input into the model's row.
    """
    check_probabilistic(model)
    checked_engine(engine).holds("use_module(library(neural), [])")
    handle = Opaque(Handle(model, features))
    engine.holds("neural:neural_predicate(user:Name, Model)", Name=name, Model=handle)
