"""Popper's `bias.pl`. It is ASP: its declarations are read, and all else is reported as ignored."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pylog.api import Term
from pylog.api.conversion import to_python
from pylog.ilp.errors import LearningError, Place
from pylog.ilp.language import INPUT, OUTPUT
from pylog.ilp.settings import Settings
from pylog.ilp.tasks import Signature
from pylog.syntax import PrologSyntaxError, read_term_from_text

_COMMENT = re.compile(r"%\*.*?\*%|%[^\n]*", re.DOTALL)
_STATEMENT = re.compile(r"\S.*?(?:(?<!\.)\.(?!\.)|\Z)", re.DOTALL)
_LONE_COMMA = re.compile(r",\s*\)")  # in a tuple of one
_ROLES = {"in": INPUT, "out": OUTPUT}
_DECLARATIONS = ("head_pred", "body_pred", "type", "direction", "max_body")


class PopperBias:
    def __init__(self, path: Path) -> None:
        self.settings = Settings(recursion=False)
        self.notes: list[str] = []
        self._predicates: list[tuple[str, int]] = []
        self._types: dict[tuple[str, int], tuple[str, ...]] = {}
        self._roles: dict[tuple[str, int], tuple[str, ...]] = {}
        for statement, line in _statements(path.read_text(encoding="utf-8-sig")):
            if not self._declare(_fact(statement), (str(path), line)):
                shown = " ".join(statement.split())
                if ":-" not in shown and shown.partition("(")[0] in _DECLARATIONS:
                    raise LearningError(f"cannot read the declaration {shown}", (str(path), line))
                self.notes.append(f"{path.name}:{line}: ignored {shown}")

    @property
    def signatures(self) -> tuple[Signature, ...]:
        return tuple(
            Signature(*key, self._types.get(key), self._roles.get(key)) for key in self._predicates
        )

    def _declare(self, fact: Any, place: Place) -> bool:
        match fact:
            case Term("head_pred" | "body_pred", (str(name), int(arity))):
                self._predicates.append((name, arity))
            case Term("type", (str(name), types)):
                self._types[name, len(_items(types))] = _items(types)
            case Term("direction", (str(name), directions)):
                if not set(_items(directions)) <= set(_ROLES):
                    raise LearningError(f"each direction of {name} must be in or out", place)
                roles = tuple(_ROLES[word] for word in _items(directions))
                self._roles[name, len(roles)] = roles
            case Term("max_body", (int(literals),)) if literals >= 0:
                self.settings = self.settings.changed(clauselength=literals + 1)
            case "enable_recursion":
                self.settings = self.settings.changed(recursion=True)
            case _:
                return False
        return True


def _statements(text: str) -> Iterator[tuple[str, int]]:
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    for statement in _STATEMENT.finditer(text):
        yield statement[0], text.count("\n", 0, statement.start()) + 1


def _fact(statement: str) -> Any:
    try:
        return to_python(read_term_from_text(_LONE_COMMA.sub(")", statement)).term)
    except PrologSyntaxError:
        return None


def _items(items: Any) -> tuple[str, ...]:
    match items:
        case Term(",", (first, rest)):
            return (str(first), *_items(rest))
    return (str(items),)
