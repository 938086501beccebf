"""Dates and times as the terms that `format_time/3` and `date_time_stamp/2` take."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta, timezone

from pylog.api.values import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def date_term(value: date | time) -> Term:
    if isinstance(value, time):
        if value.tzinfo is not None:
            raise TypeError("a time with a zone has no Prolog form: use a datetime")
        return Term("time", *_clock(value))
    day = value.year, value.month, value.day
    if not isinstance(value, datetime):
        return Term("date", *day)
    offset = value.utcoffset()
    west = "-" if offset is None else -int(offset.total_seconds())
    return Term("date", *day, *_clock(value), west, "-", "-")


def _clock(value: datetime | time) -> tuple[int, int, float]:
    return value.hour, value.minute, (value.second * 10**6 + value.microsecond) / 10**6


def date_value(term: Term) -> Any:
    """The date or time whose term is exactly this one; if there is none, the term itself."""
    try:
        value = _nearest(term)
    except (TypeError, ValueError, OverflowError):
        return term
    if type(value) is date and all(type(part) is int for part in term.args):
        return value
    return value if value is not None and date_term(value) == term else term


def _nearest(term: Term) -> date | time | None:
    match term.name, term.args:
        case "date", (year, month, day):
            return date(year, month, day)
        case "time", (hour, minute, float(second)):
            return time(hour, minute, *divmod(round(second * 10**6), 10**6))
        case "date", (year, month, day, hour, minute, float(second), west, _, _):
            zone = None if west == "-" else timezone(timedelta(seconds=-west))
            whole, micro = divmod(round(second * 10**6), 10**6)
            return datetime(year, month, day, hour, minute, whole, micro, zone)
    return None
