"""What each setting may be. A name means the same in every model."""

from __future__ import annotations

from collections.abc import Callable
from numbers import Integral
from typing import Any

from pylog.neural.data import is_finite
from pylog.neural.errors import NeuralError

Rule = tuple[str, Callable[[Any], bool]]


def _is_count(value: Any) -> bool:
    return isinstance(value, Integral) and int(value) > 0


def _are_counts(value: Any) -> bool:
    return isinstance(value, list | tuple) and all(map(_is_count, value))


def _one_of(*names: str) -> Rule:
    return f"one of {', '.join(names)}", lambda value: value in names


def _optional(rule: Rule) -> Rule:
    return f"{rule[0]}, or None", lambda value: value is None or rule[1](value)


_COUNT: Rule = "a positive integer", _is_count
_NUMBER: Rule = "a number", is_finite
_SIZE: Rule = "0 or more", lambda value: is_finite(value) and value >= 0
_SHARE: Rule = "from 0 to below 1", lambda value: is_finite(value) and 0 <= value < 1
_SWITCH: Rule = "true or false", lambda value: value in (True, False)

_RULES: dict[str, Rule] = {
    "activation": _one_of("relu", "tanh", "logistic", "identity"),
    "batch": _optional(_COUNT),
    "bias": _NUMBER,
    "decay": _SIZE,
    "epochs": _COUNT,
    "hidden": ("a list of positive integers", _are_counts),
    "momentum": _SHARE,
    "output": _one_of("identity", "logistic", "tanh"),
    "patience": _COUNT,
    "progress": _SWITCH,
    "rate": ("above 0", lambda value: is_finite(value) and value > 0),
    "relearn_after": _optional(_COUNT),
    "rule": _one_of("projection", "hebb"),
    "scale": _SWITCH,
    "seed": _optional(("an integer from 0", lambda v: isinstance(v, Integral) and int(v) >= 0)),
    "shape": ("two positive integers", lambda value: _are_counts(value) and len(value) == 2),
    "shuffle": _SWITCH,
    "threshold": _optional(_NUMBER),
    "tolerance": _SIZE,
    "validation": _SHARE,
}


def check_settings(**settings: Any) -> None:
    for name, value in settings.items():
        if name in _RULES and not _RULES[name][1](value):
            raise NeuralError("setting", f"{name} must be {_RULES[name][0]}, not {value}")
