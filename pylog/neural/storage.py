"""Models as `.npz` files: a JSON header, and an entry for each array. Nothing is pickled."""

from __future__ import annotations

import json
import os
import zlib
from typing import Any
from zipfile import BadZipFile

import numpy as np

from pylog.api.conversion import to_python, to_text
from pylog.api.inputs import FilePath
from pylog.neural.data import class_array
from pylog.neural.errors import NeuralError
from pylog.neural.hopfield import Hopfield
from pylog.neural.kohonen import Kohonen
from pylog.neural.linear import Adaline, Perceptron
from pylog.neural.mlp import MLPClassifier, MLPRegressor
from pylog.neural.model import Model
from pylog.syntax import read_term_from_text
from pylog.terms.errors import Thrown

VERSION = 1
KINDS = {
    kind.__name__: kind
    for kind in (Perceptron, Adaline, MLPClassifier, MLPRegressor, Hopfield, Kohonen)
}
_DAMAGE = (
    ValueError, LookupError, TypeError, AttributeError, EOFError, BadZipFile, zlib.error, Thrown,
    RuntimeError, OSError, MemoryError,
)  # fmt: skip


def save(model: Model, path: FilePath) -> None:
    """Write a trained model to exactly this path."""
    kind = type(model).__name__
    if KINDS.get(kind) is not type(model):
        raise NeuralError("file", f"only pylog's {', '.join(KINDS)} can be saved, not this {kind}")
    model.check_fitted()
    arrays: dict[str, Any] = {}

    def entry(value: Any) -> Any:
        if isinstance(value, np.generic):
            return value.item()
        arrays[name := f"array{len(arrays)}"] = np.asarray(value, float)
        return {"array": name}

    fitted = {name: value for name, value in vars(model).items() if name.endswith("_")}
    if "classes_" in fitted:
        fitted["classes_"] = [to_text(label) for label in fitted["classes_"].tolist()]
    header = {"version": VERSION, "kind": kind, "settings": model.get_params(), "fitted": fitted}
    text = json.dumps(header, default=entry)
    with open(path, "wb") as file:
        np.savez(file, header=text, **arrays)


def load(path: FilePath) -> Any:
    """Read a model that `save` wrote."""
    with open(path, "rb") as file:
        try:
            with np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
                header = json.loads(
                    archive["header"].item(),
                    object_hook=lambda part: archive[part["array"]] if "array" in part else part,
                )
            if header["version"] == VERSION:
                return _restored(header)
            fault = f"has format version {header['version']}, and this pylog reads {VERSION}"
        except _DAMAGE as cause:
            fault = f"is not a saved model, or is damaged ({cause})"
    raise NeuralError("file", f"{os.fspath(path)} {fault}")


def _restored(header: dict[str, Any]) -> Model:
    model: Any = KINDS[header["kind"]]().set_params(**header["settings"])
    model.check_settings()
    fitted = {name: value for name, value in header["fitted"].items() if name[-2:] != "__"}
    vars(model).update({name: value for name, value in fitted.items() if name.endswith("_")})
    if "classes_" in fitted:
        labels = [to_python(read_term_from_text(text).term) for text in model.classes_]
        model.classes_ = class_array(labels)
    categories = {int(column): symbols for column, symbols in fitted.get("categories_", {}).items()}
    if categories:
        model.categories_ = categories
    # One prediction shows whether the parts fit together.
    model.predict([[categories.get(column, [1])[0] for column in range(model.n_features_in_)]])
    return model  # type: ignore[no-any-return]
