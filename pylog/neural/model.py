"""What the models share: scikit-learn's conventions, the loop over epochs, and progress.

Settings are the fields of a dataclass. What `fit` finds is in attributes that end in `_`.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from math import isfinite
from typing import Any, ClassVar, Self

import numpy as np

from pylog.api.inputs import FilePath
from pylog.engine.machine import Machine
from pylog.neural import data, plots
from pylog.neural.data import Array
from pylog.neural.errors import NeuralError, diverged
from pylog.neural.settings import check_settings

_FEW_CLASSES = 20  # more floats than this, mostly different, are measurements


@dataclass(eq=False, kw_only=True)
class Model:
    epochs: int = 500
    seed: int | None = 0
    progress: bool = True

    ROLE: ClassVar[str | None] = None  # scikit-learn's estimator type

    def __post_init__(self) -> None:
        self.machine: Machine | None = None  # the query, if any, whose limits bind training

    @contextmanager
    def limited_by(self, m: Machine) -> Iterator[None]:
        self.machine = m
        try:
            yield
        finally:
            self.machine = None

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self, **settings: Any) -> Self:
        known = self.get_params()
        for name, value in settings.items():
            if name not in known:
                text = f"{type(self).__name__} has no setting {name}; it has {', '.join(known)}"
                raise NeuralError("setting", text)
            setattr(self, name, value)
        return self

    def __sklearn_tags__(self) -> Any:
        """Only scikit-learn calls this."""
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        classifier = ClassifierTags() if self.ROLE == "classifier" else None
        return Tags(self.ROLE, TargetTags(self.ROLE is not None), classifier_tags=classifier)

    def plot(self, path: FilePath) -> None:
        """Write the learning curve as SVG."""
        self.check_fitted()
        validation = getattr(self, "validation_curve_", [])
        plots.save(plots.curves({"training": self.loss_curve_, "validation": validation}), path)

    def check_settings(self) -> None:
        changed = [
            each.name for each in fields(self) if getattr(self, each.name) is not each.default
        ]
        check_settings(**{name: getattr(self, name) for name in changed})

    def check_fitted(self) -> None:
        if not getattr(self, "loss_curve_", None):
            raise NeuralError("untrained", f"this {type(self).__name__} is untrained: call fit")

    def _start(self) -> np.random.Generator:
        self.check_settings()
        self.loss_curve_: list[float] = []
        return np.random.default_rng(self.seed)

    def _epochs(self) -> Iterator[int]:
        epochs: Iterable[int] = range(self.epochs)
        if self.progress and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import track

            title = f"Training {type(self).__name__}"
            epochs = track(epochs, title, console=Console(stderr=True), transient=True)
        yield from epochs

    def _poll(self) -> None:
        if self.machine:
            self.machine.poll()

    def _reserve(self, floats: int) -> None:
        if self.machine:
            self.machine.reserve(8 * floats)

    def _record(self, loss: float, rate: float) -> None:
        """Add to the learning curve. A loss that has grown a thousandfold will not come back."""
        curve = self.loss_curve_
        if not isfinite(loss) or (curve and loss > 1000 * max(curve[0], 1)):
            self._give_up(len(curve) + 1, rate)
        curve.append(float(loss))

    def _give_up(self, epoch: int, rate: float) -> None:
        self.loss_curve_ = []
        raise diverged(f"in epoch {epoch}", rate)


class Supervised(Model):
    """A model of rows that may mix numbers and symbols."""

    def _training_inputs(self, X: Any) -> Array:
        cells = data.table(X)
        self.n_features_in_: int = cells.shape[1]
        self.columns_ = data.column_names(X)
        self.categories_ = data.categories_of(cells)
        self._reserve(4 * len(cells) * sum(map(len, self.categories_.values())))
        return data.encoded(cells, self.categories_)

    def _inputs(self, X: Any) -> Array:
        if self.columns_ and (names := data.column_names(X)) and names != self.columns_:
            text = f"the columns of X are {', '.join(names)}"
            raise NeuralError("shape", f"{text}, and the model takes {', '.join(self.columns_)}")
        return data.encoded(data.table(X, self.n_features_in_), self.categories_)


class Classifier(Supervised):
    ROLE = "classifier"

    def predict(self, X: Any) -> Array:
        """The class of each row."""
        best = self._scores(X).argmax(axis=1)
        return self.classes_[best]  # type: ignore[no-any-return]

    def score(self, X: Any, y: Any) -> float:
        """The share of rows that are classified rightly."""
        found = self.predict(X).tolist()
        pairs = zip(found, data.labels_of(y, len(found)), strict=True)
        return float(np.mean([given == wanted for given, wanted in pairs]))

    def _scores(self, X: Any) -> Array:
        """A column for each class."""
        raise NotImplementedError

    def _training_targets(self, y: Any, rows: int) -> Array:
        labels = data.labels_of(y, rows)
        self.classes_ = data.classes_of(labels)
        if len(self.classes_) > max(_FEW_CLASSES, rows / 2) and self.classes_.dtype.kind == "f":
            text = f"y has {len(self.classes_)} numbers such as {labels[0]:g}, and not classes"
            raise NeuralError("value", f"{text}: use an MLPRegressor, or model(regressor)")
        if len(self.classes_) < 2:
            raise NeuralError("value", f"y needs two classes or more, and has only {labels[0]}")
        self._reserve(4 * rows * len(self.classes_))
        return data.one_hot(labels, self.classes_)
