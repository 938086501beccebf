"""The error for a model that is wrong, or for a question that it cannot answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Any

from pylog import terms
from pylog.api import Term
from pylog.api.conversion import to_python
from pylog.api.toolkit_errors import ToolkitError
from pylog.engine.declarations import STATE, builtin
from pylog.terms.errors import Thrown

Place = tuple[str | None, int | None, int | None]  # file, line and column
NOWHERE: Place = (None, None, None)
_MOST_LISTED = 12


class ModelError(ToolkitError):
    """`kind` names the fault. Prolog sees `error(model_error(Kind, Message), _)`."""

    name = "model_error"
    kind: str

    def __init__(self, kind: str, text: str, place: Place = NOWHERE) -> None:
        self.kind = kind
        super().__init__(text, *place)


def unknown(
    kind: str, name: object, known: Iterable[object], owner: str, place: Place = NOWHERE
) -> ModelError:
    """The error for a name that `owner` lacks. It lists the names that there are."""
    names = [str(each) for each in known]
    listed = ", ".join(names[:_MOST_LISTED]) + ", ..." * (len(names) > _MOST_LISTED)
    text = f"{owner} has no {kind} {name}; it has {listed or 'none'}"
    return ModelError(f"unknown_{kind}", text, place)


def is_model_error(thrown: Thrown, kind: str) -> bool:
    match to_python(thrown.ball):
        case Term("error", (Term("model_error", (found, _)), _)):
            return bool(found == kind)
    return False


@contextmanager
def at(place: Place) -> Iterator[None]:
    """Give this place to any fault that has none."""
    try:
        yield
    except ModelError as fault:
        if fault.file is not None:
            raise
        raise ModelError(fault.kind, fault.faults[0].text, place) from None


Function = Callable[..., terms.Term]


def predicate(signature: str, effect: str = STATE) -> Callable[[Function], Function]:
    """Declare a built-in of `library(uncertainty)`, which may raise `ModelError`."""

    def declare(function: Function) -> Function:
        @wraps(function)
        def throwing(*arguments: terms.Term) -> terms.Term:
            try:
                return function(*arguments)
            except ModelError as fault:
                raise fault.thrown() from None

        builtin(signature, effect, module="uncertainty")(throwing)
        return function

    return declare


def number(value: Any, role: str) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        raise ModelError("malformed", f"{role} must be a number, not {value}") from None


def observations(evidence: Mapping[str, Any] | None) -> Iterable[tuple[str, Any]]:
    if not hasattr(evidence := {} if evidence is None else evidence, "items"):
        raise TypeError(f"evidence is a dict, such as {{'rain': True}}, not {evidence!r}")
    return evidence.items()


def consistent(evidence: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The state of each variable, provided that none is given two."""
    states: dict[str, str] = {}
    for name, state in evidence:
        if states.setdefault(name, state) != state:
            text = f"the evidence is impossible: {name} is both {states[name]} and {state}"
            raise ModelError("impossible_evidence", text)
    return states
