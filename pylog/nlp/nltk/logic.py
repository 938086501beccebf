"""NLTK's lambda calculus, reduced by evaluation.

A binder's body becomes a Python function, so that applying it can capture no variable. Each time
it is shown, it is given a new one.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from pylog.terms import Term, Var, compound, deref, new_var

_CONNECTIVES = {"and": "&", "or": "|", "implies": "->", "iff": "<->", "=": "="}
_BINDERS = {"lambda": "\\", "all": "all ", "exists": "exists "}


class _Binder(NamedTuple):
    kind: str
    hint: str  # what the grammar calls its variable
    body: Callable[[Any], Any]


class _Applied(NamedTuple):
    """A constant or a variable, with arguments."""

    head: Any
    arguments: tuple[Any, ...]


class _Joined(NamedTuple):
    kind: str
    parts: list[Any]


def _value(term: Term, bound: dict[str, Any]) -> Any:
    term = deref(term)
    if type(term) is not list:
        return bound.get(term) or _Applied(term, ())
    kind, parts = term[0].name, term[1:]
    if kind == "logic":  # a daughter's value, which the binders around it do not reach
        return _value(parts[0], {})
    if kind in _BINDERS:
        return _Binder(kind, parts[0], lambda x: _value(parts[1], {**bound, parts[0]: x}))
    values = [_value(part, bound) for part in parts]
    if kind != "apply":
        return _Joined(kind, values)
    match values[0]:
        case _Binder("lambda", _, body):
            return body(values[1])
        case _Applied(head, arguments):
            return _Applied(head, (*arguments, values[1]))
    return _Applied(values[0], (values[1],))


def logic_term(expression: Term) -> Term:
    """Reduced, and in the notation of logical forms, with `lambda/2` and `apply/N` beside it."""
    return _term(_value(expression, {}))


def _term(value: Any) -> Term:
    match value:
        case _Binder(kind, _, body):
            variable = new_var()
            return compound(kind, variable, _term(body(_Applied(variable, ()))))
        case _Joined(kind, parts):
            return compound(kind, *map(_term, parts))
        case _Applied(head, ()):
            return head
        case _Applied(str(head), arguments):
            return compound(head, *map(_term, arguments))
        case _Applied(head, arguments):
            return compound("apply", _term(head), *map(_term, arguments))
    return value


class LogicWriter:
    """Writes reduced expressions as NLTK does. One writer gives each `@x` one name."""

    def __init__(self) -> None:
        self._names: dict[Var, str] = {}
        self._numbers = count(1)

    def text(self, expression: Term) -> str:
        value = _value(expression, {})
        return self._text(value, frozenset(_constants(value)))

    def _text(self, value: Any, taken: frozenset[str]) -> str:
        match value:
            case _Binder(kind, _, _):
                names = []
                while type(value) is _Binder and value.kind == kind:
                    names.append(self._unused(value.hint, taken))
                    taken |= {names[-1]}
                    value = value.body(_Applied(names[-1], ()))
                return f"{_BINDERS[kind]}{' '.join(names)}.{self._text(value, taken)}"
            case _Joined("not", [part]):
                return f"-{self._text(part, taken)}"
            case _Joined(kind, _):
                texts = [self._text(part, taken) for part in _operands(value)]
                return f"({f' {_CONNECTIVES.get(kind, kind)} '.join(texts)})"
            case _Applied(head, arguments):
                listed = ",".join([self._text(argument, taken) for argument in arguments])
                return self._text(head, taken) + (f"({listed})" if arguments else "")
            case Var():
                return self._names.setdefault(value, f"@x{len(self._names) + 1}")
        return str(value)

    def _unused(self, name: str, taken: frozenset[str]) -> str:
        letter = "F" if name[0].isupper() else "e" if name[0] == "e" else "z"
        while name in taken:
            name = f"{letter}{next(self._numbers)}"
        return name


def _operands(joined: _Joined) -> list[Any]:
    found = []
    for part in joined.parts:
        is_run = type(part) is _Joined and part.kind == joined.kind in ("and", "or")
        found += _operands(part) if is_run else [part]
    return found


def _constants(value: Any) -> set[str]:
    """The names that a binder must not take."""
    match value:
        case _Binder(_, _, body):
            return _constants(body(_Applied(None, ())))
        case _Joined(_, parts):
            return set().union(*map(_constants, parts))
        case _Applied(head, arguments):
            return _constants(head).union(*map(_constants, arguments))
    return {value} if type(value) is str else set()
