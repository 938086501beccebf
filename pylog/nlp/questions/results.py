"""What a question means, and its answer."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pylog.api import Term, Variable
from pylog.api.conversion import to_prolog, to_text
from pylog.syntax import STANDARD_OPERATORS, format_term
from pylog.terms import term_variables

ANSWER, GROUP = Variable("Answer"), Variable("Group")


@dataclass(frozen=True)
class Query:
    """What a question was taken to mean: a logical form, and a goal that binds `Answer`."""

    form: Term
    goal: Any
    is_yes_no: bool
    is_grouped: bool = False  # the goal also binds `Group`
    warnings: tuple[str, ...] = ()  # what had to be assumed
    doubt: str | None = None  # why it would mean nothing if the goal had no solution

    def __str__(self) -> str:
        return written(self.goal)


@dataclass(frozen=True)
class Reply:
    """`answer` is "yes", "no", or a sorted list of names or numbers.

    For a question with "each", `groups` has such a list for each thing.
    """

    question: str
    answer: str | list[Any]
    query: Query = field(repr=False)
    groups: Mapping[Any, list[Any]] | None = None

    def __bool__(self) -> bool:
        return self.answer != []

    def __str__(self) -> str:
        if self.groups:
            return "\n".join(
                f"{_listing([x])}: {_listing(each)}" for x, each in self.groups.items()
            )
        return self.answer if isinstance(self.answer, str) else _listing(self.answer)


def _listing(answers: list[Any]) -> str:
    return ", ".join(map(_shown, answers)) if answers else "none"


def _shown(value: Any) -> str:
    if isinstance(value, float) and abs(value) < 1e15:
        return f"{value:.15g}"  # without the noise that a sum of floats has
    return str(value) if isinstance(value, str) or hasattr(value, "isoformat") else to_text(value)


def written(goal: Any) -> str:
    named: dict[str, Any] = {}
    term = to_prolog(goal, named)
    names = dict.fromkeys(term_variables(term), "_") | {x: name for name, x in named.items()}
    return format_term(
        term, STANDARD_OPERATORS, quoted=True, spacing="next_argument", variable_names=names
    )
