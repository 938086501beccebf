"""Dates and times. In a question each becomes ISO 8601 text, which sorts in the order of time.

A column of dates is seen through views (the whole, its year, its month), each with its own type,
so the type of what it is compared with chooses the view.
"""

from __future__ import annotations

import datetime
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from pylog.api import Term, Variable

DATE, MONTH, CLOCK = "date", "year and month", "time of day"
ANY_MONTH, ANY_DAY, INSTANT = "month of the year", "day of the year", "date and time"
_YEAR, _MONTH, _DAY = r"\d{4}", r"-(?:0[1-9]|1[0-2])", r"-[0-3]\d"
_CLOCK, _SECONDS = r"[0-2]\d:[0-5]\d", r"(?::[0-5]\d(?:\.\d+)?)?"
_SHAPES = {
    DATE: _YEAR + _MONTH + _DAY,
    INSTANT: rf"{_YEAR}{_MONTH}{_DAY}[T ]{_CLOCK}{_SECONDS}(?:Z|[+-][\d:]+)?",
    MONTH: _YEAR + _MONTH,
    CLOCK: _CLOCK + _SECONDS,
    ANY_MONTH: f"-{_MONTH}",
    ANY_DAY: f"-{_MONTH}{_DAY}",
}
MOMENTS = frozenset(_SHAPES)

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {name[:n]: at for at, name in enumerate(_MONTH_NAMES.split(), 1) for n in (3, 4, None)}
_M, _D = f"(?P<month>{'|'.join(_MONTHS)})", r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_Y = r"(?:(?: ,| of)? (?P<year>\d{4}))?"
_SPELLINGS = (
    rf"(?:the )?{_D} (?:of )?{_M}{_Y} ",
    rf"{_M}(?: {_D})?{_Y} ",
    r"(?P<year>\d{4})-(?P<month>\d\d)(?:-(?P<day>\d\d))? ",
    r"(?P<hour>\d\d?)(?::(?P<minute>\d\d))? ?(?P<half>[ap]m) ",
    r"(?P<hour>\d\d?):(?P<minute>\d\d) ",
    r"(?P<noon>noon|midday) ",
)
FIRST_YEAR = 1000  # a smaller number is an age or a count
_LONGEST = 7  # words

CELL, PART = Variable("Cell"), Variable("Part")


class View(NamedTuple):
    """`goal` gives `PART` from `CELL`, or is None if they are the same. A year has no `type`."""

    type: str | None
    goal: Any


def type_of_moment(constant: Any) -> str | None:
    if isinstance(constant, str) and constant[-1:].isdigit():
        return next((t for t, shape in _SHAPES.items() if re.fullmatch(shape, constant)), None)
    return None


def moment_at(words: Sequence[str], start: int) -> tuple[str, int] | None:
    """The date or the time that is spelled there, and where it ends."""
    text = " ".join(words[start : start + _LONGEST]) + " "
    for spelling in _SPELLINGS:
        if (found := re.match(spelling, text)) and (moment := _iso(found.groupdict())):
            return moment, start + found[0].count(" ")
    return None


def _iso(parts: dict[str, Any]) -> str | None:
    """None if there is no such day or time."""
    try:
        if "month" not in parts:
            hour = int(parts.get("hour", 12))
            if half := parts.get("half"):
                hour = hour % 12 + 12 * (half == "pm")
            return f"{datetime.time(hour, int(parts.get('minute') or 0)):%H:%M}"
        month = _MONTHS.get(parts["month"]) or int(parts["month"])
        day = datetime.date(int(parts["year"] or 2000), month, int(parts["day"] or 1))
    except ValueError:
        return None
    return f"{parts['year'] or '-'}-{day:%m}" + (f"-{day:%d}" if parts["day"] else "")


def views_of(values: Collection[Any]) -> list[View]:
    """The finest first. There are none unless all the values are dates or times of one shape."""
    first = next(iter(values), None)
    if isinstance(first, datetime.date) and all(type(each) is type(first) for each in values):
        return list(_term_views(isinstance(first, datetime.datetime)))
    shape = type_of_moment(first.removesuffix("Z") if isinstance(first, str) else None)
    if shape is None or set(map(type, values)) != {str}:
        return []
    return text_views(shape) if all(map(re.compile(_SHAPES[shape]).fullmatch, values)) else []


def text_views(shape: str) -> list[View]:
    def part(start: int, length: int, into: Variable = PART) -> Term:
        return Term("sub_atom", CELL, start, length, Variable("_"), into)

    def yearless(length: int) -> Term:
        return Term(",", part(4, length, text), Term("atom_concat", "-", text, PART))

    text = Variable("Text")
    views = [View(shape, None)]
    if shape == CLOCK:
        return [View(CLOCK, part(0, 5))]
    if shape == INSTANT:
        views += [View(DATE, part(0, 10)), View(CLOCK, part(11, 5))]
    if shape in (INSTANT, DATE):
        views += [View(MONTH, part(0, 7)), View(ANY_DAY, yearless(6))]
    year = Term(",", part(0, 4, text), Term("atom_number", text, PART))
    return [*views, View(None, year), View(ANY_MONTH, yearless(3))]


def _term_views(has_time: bool) -> Iterator[View]:
    """For `date/3`, and for `date/9`."""
    year, month, day, hour, minute = map(Variable, ("Y", "M", "D", "H", "N"))
    rest = (hour, minute, *[Variable("_")] * 4) if has_time else ()
    parts = Term("=", CELL, Term("date", (year, month, day, *rest)))
    two = "~|~`0t~d~2+"
    formats = {
        INSTANT: (f"~d-{two}-{two}T{two}:{two}", [year, month, day, hour, minute]),
        DATE: (f"~d-{two}-{two}", [year, month, day]),
        CLOCK: (f"{two}:{two}", [hour, minute]),
        MONTH: (f"~d-{two}", [year, month]),
        ANY_DAY: (f"--{two}-{two}", [month, day]),
        ANY_MONTH: (f"--{two}", [month]),
    }
    for type_, (layout, numbers) in formats.items():
        if has_time or hour not in numbers:
            yield View(type_, Term(",", parts, Term("format", Term("atom", PART), layout, numbers)))
    yield View(None, Term("arg", 1, CELL, PART))
