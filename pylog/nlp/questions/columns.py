"""What one argument of a predicate holds."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from pylog.nlp.questions.domain import NUMBER, THING, Type
from pylog.nlp.questions.moments import FIRST_YEAR, View, views_of
from pylog.nlp.questions.stems import words_of
from pylog.nlp.questions.terms import NUMBERS

_CODE = re.compile(r"[a-zA-Z]{0,4}\d+")


@dataclass
class Column:
    header: str  # empty if it has none
    type: Type = THING
    values: frozenset[Any] = frozenset()
    has_gaps: bool = False
    names: Collection[str] = ()
    views: list[View] = field(default_factory=list)  # of dates and times

    @property
    def words(self) -> list[str]:
        return words_of(self.header) if self.header else []

    def holds_codes(self) -> bool:
        return all(_CODE.fullmatch(str(value)) for value in self.values)

    def may_be_years(self, first: int = FIRST_YEAR) -> bool:
        first = 100 if self.words == ["year"] else first  # but not a year at school
        return self.type == NUMBER and all(value in range(first, 2200) for value in self.values)


def nth_argument(place: int, predicate: str = "") -> str:
    """What to call one that has no header."""
    return f"argument {place + 1} of {predicate}"


def column_of(header: str, cells: Iterable[Any]) -> Column:
    try:
        distinct = frozenset(cells)
    except TypeError:  # a list has no name
        return Column(header)
    has_gaps = None in distinct
    values = distinct - {None} if has_gaps else distinct
    types = set(map(type, values))
    if types <= NUMBERS:
        return Column(header, NUMBER if values else THING, values, has_gaps)
    if views := views_of(values):
        return Column(header, views[0].type or NUMBER, values, has_gaps, views=views)
    names = values if types == {str} else [each for each in values if isinstance(each, str)]
    return Column(header, values, values, has_gaps, names)
