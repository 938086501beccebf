"""Popper's `bias.pl`. It is ASP: its declarations are read, and all else is reported as ignored.

A declaration may be a rule, if Prolog can run it: `body_pred(P, 1) :- constant(P, _).`
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pylog.api import Engine, Limits, PrologError, Term
from pylog.api.conversion import to_python, to_text
from pylog.api.inputs import read_text
from pylog.ilp.errors import LearningError, Place, fault_at
from pylog.ilp.language import INPUT, OUTPUT
from pylog.ilp.settings import Settings
from pylog.ilp.tasks import Signature
from pylog.syntax import PrologSyntaxError, read_term_from_text

_COMMENT = re.compile(r"%\*.*?\*%|%[^\n]*", re.DOTALL)
_STATEMENT = re.compile(r"\S.*?(?:(?<!\.)\.(?!\.)|\Z)", re.DOTALL)
_LONE_COMMA = re.compile(r",\s*\)")  # in a tuple of one
_ROLES = {"in": INPUT, "out": OUTPUT}
_RULE_LIMITS = Limits(inferences=100_000)
_ARITIES = range(101)
_DECLARATIONS = ("head_pred", "body_pred", "type", "direction", "max_body")


class PopperBias:
    def __init__(self, path: Path) -> None:
        self.settings = Settings(recursion=False)
        self.notes: list[str] = []
        self._predicates: list[tuple[str, int]] = []
        self._types: dict[tuple[str, int], tuple[str, ...]] = {}
        self._roles: dict[tuple[str, int], tuple[str, ...]] = {}
        source = read_text(path, fault_at)
        statements = [(text, _term(text), line) for text, line in _statements(source)]
        self._terms = [term for _, term, _ in statements]
        for text, term, line in statements:
            place, shown = (str(path), line), " ".join(text.split())
            facts = self._consequences(term) if _is_declaring_rule(term) else [term]
            if facts and all(self._declare(fact, place) for fact in facts):
                continue
            if ":-" not in shown and shown.partition("(")[0] in _DECLARATIONS:
                raise LearningError(f"cannot read the declaration {shown}", place)
            if not self._serves_a_rule(term):
                self.notes.append(f"{path.name}:{line}: ignored {shown}")

    def _consequences(self, rule: Any) -> list[Any]:
        goal = "Rule = (Head :- Body), findall(Head, Body, Found)"
        try:
            return list(next(self._program.query(goal, Rule=rule, limits=_RULE_LIMITS)).Found)
        except PrologError:
            return []

    @cached_property
    def _program(self) -> Engine:
        engine = Engine()
        for term in self._terms:
            with suppress(PrologError):
                engine.holds("assertz(Clause)", Clause=term)
        return engine

    @cached_property
    def _rule_words(self) -> set[str]:
        rules = filter(_is_declaring_rule, self._terms)
        return {word for rule in rules for word in re.findall(r"\w+", to_text(rule.args[1]))}

    def _serves_a_rule(self, term: Any) -> bool:
        return isinstance(term, Term) and term.name in self._rule_words

    @property
    def signatures(self) -> tuple[Signature, ...]:
        return tuple(
            Signature(*key, self._types.get(key), self._roles.get(key)) for key in self._predicates
        )

    def _declare(self, fact: Any, place: Place) -> bool:
        match fact:
            case Term("head_pred" | "body_pred", (str(name), int(arity))) if arity in _ARITIES:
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


def _is_declaring_rule(term: Any) -> bool:
    match term:
        case Term(":-", (Term(name, _), _)):
            return name in _DECLARATIONS
    return False


def _statements(text: str) -> Iterator[tuple[str, int]]:
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    line, counted = 1, 0
    for statement in _STATEMENT.finditer(text):
        line, counted = line + text.count("\n", counted, statement.start()), statement.start()
        yield statement[0], line


def _term(statement: str) -> Any:
    try:
        return to_python(read_term_from_text(_LONE_COMMA.sub(")", statement)).term)
    except PrologSyntaxError:
        return None


def _items(items: Any) -> tuple[str, ...]:
    found = []
    while isinstance(items, Term) and (items.name, len(items.args)) == (",", 2):
        first, items = items.args
        found.append(to_text(first))
    return (*found, to_text(items))
