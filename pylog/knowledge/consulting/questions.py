"""A question to the user, and what a reply to it means."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf, isfinite
from time import monotonic

from pylog.api.explanations import Explanation
from pylog.engine.machine import Machine
from pylog.knowledge.consulting.findings import Findings, why
from pylog.knowledge.values import text_of, without_value
from pylog.terms import Blob, Term, atom, list_items

_TRUTHS = {"yes": 1.0, "y": 1.0, "true": 1.0, "no": -1.0, "n": -1.0, "false": -1.0}
_UNKNOWN = ("unknown", "none", "?", "not sure", "don't know")
_WITH_FACTOR = re.compile(r"(.*\S)\s+cf\s+(\S+)", re.IGNORECASE)


class BadReply(ValueError):
    pass


def squeezed(text: str) -> str:
    """The form in which the subjects of questions are compared."""
    return "".join(text.split()).casefold()


class Question:
    """`subject` is the fact as text, less its last argument if that is the value asked for.

    `choices` is a list of texts, or "yes_no", "number" or "any". It is good only while it is asked.
    """

    def __init__(self, m: Machine, fact: Term, text: str, choices: Term, purposes: Term) -> None:
        self._m, self._fact, self._purposes, self.text = m, fact, purposes, text
        items = [] if type(choices) is str else list_items(choices)
        self._values = {each if type(each) is str else text_of(each): each for each in items}
        self.choices: str | list[str] = choices if type(choices) is str else list(self._values)
        self.subject = text_of(fact if choices == "yes_no" else without_value(fact))

    @property
    def expected(self) -> str:
        if isinstance(self.choices, list):
            return ", ".join(self.choices)
        return {"yes_no": "yes, no, -1 to 1", "number": "a number", "any": "a word"}[self.choices]

    def why(self) -> Explanation:
        return why(self._fact, self._purposes)

    def findings(self) -> Findings:
        return Findings(self._m)

    @contextmanager
    def thinking(self) -> Iterator[None]:
        """The time that a person takes does not count against the limits."""
        budget = self._m.budget
        left, budget.deadline = budget.deadline - monotonic(), inf
        try:
            yield
        finally:
            budget.deadline = monotonic() + left

    def interpret(self, reply: object) -> tuple[Term, float] | None:
        """The value and its certainty; None for "unknown"."""
        text = str(reply).strip().removesuffix(".")
        choices = {choice.casefold(): value for choice, value in self._values.items()}
        if text.casefold() in _UNKNOWN and (reply is None or text.casefold() not in choices):
            return None
        parts = _WITH_FACTOR.fullmatch(text)
        word, certainty = (parts[1], _factor(parts[2])) if parts else (text, 1.0)
        value = self._values.get(word, choices.get(word.casefold()))
        if self.choices == "yes_no":
            sign = _TRUTHS.get(word.casefold(), _factor(word))
            if sign is not None and certainty is not None:
                return "true", sign * certainty
        elif self.choices in ("number", "any") and (value := _number(word)) is None:
            value = atom(word) if word and self.choices == "any" else None
        if value is None or certainty is None:
            raise BadReply(f"{self.subject} takes {self.expected} or unknown, not {text[:60]!r}")
        return value, certainty


Asker = Callable[[Question], object]


class Respondent(Blob):
    """An asker, as Prolog holds it. Unlike an `Opaque`, it was given in order to be called."""

    __slots__ = ("ask",)

    def __init__(self, ask: Asker) -> None:
        self.ask = ask


def _number(text: str) -> float | None:
    try:
        number = int(text) if text.lstrip("+-").isdigit() else float(text)
        return number if isfinite(number) else None
    except (ValueError, OverflowError):
        return None


def _factor(text: str) -> float | None:
    number = _number(text)
    return float(number) if number is not None and -1 <= number <= 1 else None
