"""The Python half of `library(neural)`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pylog import terms
from pylog.api import Opaque, Term
from pylog.api.conversion import to_prolog, to_python
from pylog.api.values import NESTED, parts_of
from pylog.engine.callbacks import prolog_exception
from pylog.engine.checks import check, wrong_type
from pylog.engine.declarations import HOST, PURE, STATE, builtin
from pylog.engine.machine import Machine
from pylog.engine.streams import Streams
from pylog.engine.streams.base import os_error
from pylog.neural import storage
from pylog.neural.errors import NeuralError
from pylog.neural.linear import Adaline, Perceptron
from pylog.neural.mlp import MLPClassifier, MLPRegressor
from pylog.neural.model import Model
from pylog.neural.predicates import Handle, check_probabilistic, fitted
from pylog.terms import atom, is_cyclic, is_ground
from pylog.terms.errors import instantiation_error, type_error
from pylog.terms.fold import fold

_MODELS = {
    "classifier": MLPClassifier, "regressor": MLPRegressor,
    "perceptron": Perceptron, "adaline": Adaline,
}  # fmt: skip
_WORDS = {"true": True, "false": False, "none": None}


@check("neural_model")
def must_be_model(term: terms.Term) -> Handle:
    if type(term) is not Opaque or type(term.value) is not Handle:
        raise wrong_type("neural_model", term)
    return term.value


def _value(m: Machine, term: terms.Term) -> Any:
    """A ground term's value, if there is room to write out its shared parts in an array."""
    if is_cyclic(term):
        raise type_error("acyclic_term", term)
    if not is_ground(term):
        raise instantiation_error()
    value = to_python(term)
    m.reserve(32 * fold(value, NESTED, parts_of, lambda _: 1, lambda _, sizes: 1 + sum(sizes)))
    return value


@contextmanager
def _throwing() -> Iterator[None]:
    try:
        yield
    except Exception as raised:
        raise prolog_exception(raised) from None


@builtin("fit_model(+term, +term, -term)", STATE, module="neural")
def fit_model(m: Machine, examples: terms.Term, options: terms.Term) -> terms.Term:
    with _throwing():
        model = _configured(dict(map(_setting, _value(m, options))))
        model.progress = model.progress and m.world.part(Streams).user_error.is_terminal()
        fitted(m, model, [(each.args[0], each.args[1]) for each in _value(m, examples)])
    return Opaque(Handle(model))


def _setting(option: Any) -> tuple[str, Any]:
    match option:
        case Term(name, (value,)):
            return name, _WORDS.get(value, value) if isinstance(value, str) else value
    raise NeuralError("setting", f"expected an option such as hidden([8]), not {option}")


def _configured(settings: dict[str, Any]) -> Model:
    if (kind := str(settings.pop("model", "classifier"))) not in _MODELS:
        raise NeuralError("setting", f"model must be one of {', '.join(_MODELS)}, not {kind}")
    return _MODELS[kind]().set_params(**settings)  # type: ignore[no-any-return]


@builtin("must_give_probabilities(+neural_model)", PURE, module="neural")
def must_give_probabilities(m: Machine, handle: Handle) -> bool:
    with _throwing():
        check_probabilistic(handle.model)
    return True


@builtin("neural_predict(+neural_model, +term, -term)", STATE, module="neural")
def neural_predict(m: Machine, handle: Handle, inputs: terms.Term) -> terms.Term:
    """The class or number that a model gives for a list of inputs."""
    with _throwing():
        return to_prolog(handle.prediction(_value(m, inputs)), {})


@builtin("neural_distribution(+neural_model, +term, -term)", STATE, module="neural")
def neural_distribution(m: Machine, handle: Handle, inputs: terms.Term) -> terms.Term:
    """The list of Class-Probability that a model gives for some inputs, the likeliest first."""
    with _throwing():
        return to_prolog([Term("-", *pair) for pair in handle.distribution(_value(m, inputs))], {})


@builtin("neural_save(+neural_model, +path)", HOST, module="neural")
def neural_save(m: Machine, handle: Handle, path: str) -> bool:
    """Writes a model to an `.npz` file."""
    with _throwing():
        try:
            storage.save(handle.model, path)
        except OSError as fault:
            raise os_error(fault, "open", "source_sink", atom(path)) from None
    return True


@builtin("neural_load(+path, -term)", HOST, module="neural")
def neural_load(m: Machine, path: str) -> terms.Term:
    """Reads a model from an `.npz` file."""
    with _throwing():
        try:
            return Opaque(Handle(storage.load(path)))
        except OSError as fault:
            raise os_error(fault, "open", "source_sink", atom(path)) from None
