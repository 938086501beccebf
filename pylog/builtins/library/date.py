"""`library(date)`: reading dates from text."""

from __future__ import annotations

import re

from pylog.builtins.dates import MONTHS, UNKNOWN, WEEKDAYS, Moment, Zone, days_from_epoch
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine

_UTC: Zone = (0, "UTC", UNKNOWN)
_MONTH_NAMES = [name[:3] for name in MONTHS]
_DAY = "(?P<day>0[1-9]|[12][0-9]|3[01])"
_HOUR = "(?P<hour>[01][0-9]|2[0-3])"

_ISO_8601 = re.compile(
    rf"""(?P<year>-?\d{{4}})
    (?: (?P<dash>-?)
        (?: (?P<month>0[1-9]|1[0-2]) (?P=dash) {_DAY}
          | W (?P<week>[0-5]\d) (?P=dash) (?P<weekday>[1-7]) )
      | - (?P<yearday>[0-3]\d\d)
      | - (?P<whole_month>0[1-9]|1[0-2]) \Z )
    (?: [T\ ] {_HOUR}
        (?: :? (?P<minute>[0-5]\d) (?: :? (?P<second>(?:[0-5]\d|60) (?:[.,]\d+)?) )? )?
        (?: Z | (?P<sign>[-+]) (?P<zone_hours>\d\d) (?: :? (?P<zone_minutes>\d\d) )? )?
    )?""",
    re.VERBOSE | re.ASCII,
)
_RFC_1123 = re.compile(
    rf"(?:{'|'.join(name[:3] for name in WEEKDAYS)}), +{_DAY} +({'|'.join(_MONTH_NAMES)}) +"
    rf"(\d{{4}}) +{_HOUR}:([0-5]\d):([0-5]\d|60)(?: +GMT)?",
    re.ASCII,
)


def _month_and_day(year: int, match: re.Match[str]) -> tuple[int, int]:
    if match["week"]:  # week 1 is the one that holds 4 January
        first_monday = 4 - (days_from_epoch(year, 1, 4) + 3) % 7
        return 1, first_monday + 7 * (int(match["week"]) - 1) + int(match["weekday"]) - 1
    if match["yearday"]:
        return 1, int(match["yearday"])
    return int(match["month"] or match["whole_month"]), int(match["day"] or 1)


def _zone(match: re.Match[str]) -> Zone:
    if not match["sign"]:
        return _UTC
    east = 3600 * int(match["zone_hours"]) + 60 * int(match["zone_minutes"] or 0)
    return -east if match["sign"] == "+" else east, UNKNOWN, UNKNOWN


@builtin("parse_time(+atomic_text, -term, -term)", STATE, module="date")
def parse_time(m: Machine, text: str) -> tuple[str, float] | None:
    """The format of a date, `iso_8601` or `rfc_1123`, and its stamp. The default zone is UTC."""
    if match := _ISO_8601.fullmatch(text):
        year = int(match["year"])
        second = float((match["second"] or "0").replace(",", "."))
        clock = int(match["hour"] or 0), int(match["minute"] or 0), second
        return "iso_8601", Moment((year, *_month_and_day(year, match), *clock), _zone(match)).stamp
    if match := _RFC_1123.fullmatch(text):
        calendar = int(match[3]), _MONTH_NAMES.index(match[2]) + 1, int(match["day"])
        clock = int(match["hour"]), int(match[5]), float(match[6])
        return "rfc_1123", Moment((*calendar, *clock), _UTC).stamp
    return None
