"""Time stamps, dates and their text. The calendar is Gregorian in every year, and in English."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from math import floor

from pylog.builtins.format import format_to_sink
from pylog.engine.checks import check, must_be_atom, must_be_integer, wrong_type
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.terms import NUMBER_TYPES, Term, Var, atom, deref, functor, is_compound, make_list
from pylog.terms.errors import domain_error, existence_error, representation_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from datetime import date

DATE_TIME, DATE = functor("date", 9), functor("date", 3)
DAY = 86400
CYCLE_YEARS, CYCLE_DAYS = 400, 146097  # the calendar repeats, weekdays included
EPOCH = 719163  # 1 January 1970, as `date.toordinal` numbers it
FARTHEST = 1 << 63  # seconds from the epoch
UNKNOWN = "-"

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip

Zone = tuple[int, str, str]  # seconds west of Greenwich, name, and whether it is summer time


def days_from_epoch(year: int, month: int, day: int) -> int:
    """Any field may be out of range, and carries into the next."""
    from datetime import date

    year, month = divmod(12 * year + month - 1, 12)
    cycles, year = divmod(year - 1, CYCLE_YEARS)
    return cycles * CYCLE_DAYS + date(year + 1, month + 1, 1).toordinal() + day - 1 - EPOCH


def _calendar_day(days: int) -> tuple[int, date]:
    """The year of a day, and the same day in a like year that `date` can hold."""
    from datetime import date

    cycles, rest = divmod(days + EPOCH - 1, CYCLE_DAYS)
    like = date.fromordinal(rest + 1 + CYCLE_DAYS)
    return like.year + (cycles - 1) * CYCLE_YEARS, like


def _local_zone(stamp: float) -> Zone:
    try:
        local = time.localtime(stamp)
    except (OverflowError, OSError):
        raise representation_error("time") from None
    return -local.tm_gmtoff, atom(local.tm_zone), "true" if local.tm_isdst > 0 else "false"


def _zone_of_local_clock(clock: float) -> Zone:
    """The local zone when its clocks read this many seconds from the epoch."""
    return _local_zone(clock + _local_zone(clock)[0])


@check("seconds")
def must_be_seconds(term: Term) -> float:
    if type(term) not in NUMBER_TYPES:
        raise wrong_type("float", term)
    if not -FARTHEST < term < FARTHEST:
        raise representation_error("time")
    return float(term)


def _field(term: Term, default: int | None = None) -> int:
    value = default if type(term) is Var and default is not None else must_be_integer(term)
    must_be_seconds(value)
    return value


class Moment:
    """A time as the clocks of one zone show it."""

    def __init__(self, fields: tuple[int, int, int, int, int, float], zone: Zone | None) -> None:
        """With no zone, the fields are local time."""
        self.year, self.month, self.day, self.hour, self.minute, self.second = fields
        self.days = days_from_epoch(self.year, self.month, self.day)
        clock = self.days * DAY + self.hour * 3600 + self.minute * 60
        self.offset, self.zone_name, self.is_summer = zone or _zone_of_local_clock(clock)
        self.stamp = clock + self.offset + self.second

    @classmethod
    def at(cls, stamp: float, zone: Zone) -> Moment:
        days, seconds = divmod(floor(stamp) - zone[0], DAY)
        year, like = _calendar_day(days)
        second = seconds % 60 + stamp % 1
        return cls((year, like.month, like.day, seconds // 3600, seconds // 60 % 60, second), zone)

    @classmethod
    def of(cls, term: Term) -> Moment:
        """From `date/9` or `date/3`. Unbound fields after the year take their least value."""
        if not (is_compound(term, DATE_TIME) or is_compound(term, DATE)):
            raise wrong_type("time", term)
        year, month, day, *rest = map(deref, term[1:])
        calendar = _field(year), _field(month, 1), _field(day, 1)
        if not rest:
            return cls((*calendar, 0, 0, 0.0), None)
        hour, minute, second, offset, name, _ = rest
        second = 0.0 if type(second) is Var else must_be_seconds(second)
        fields = (*calendar, _field(hour, 0), _field(minute, 0), second)
        if type(offset) is Var:
            return cls(fields, (0, "UTC", "false") if name == "UTC" else None)
        return cls(fields, (_field(offset), name if type(name) is str else UNKNOWN, UNKNOWN))

    @property
    def weekday(self) -> int:
        """From 0 for Monday."""
        return (self.days + 3) % 7

    @property
    def days_into_year(self) -> int:
        return self.days - days_from_epoch(self.year, 1, 1)

    @property
    def iso_week(self) -> tuple[int, int]:
        """The year that the week belongs to, and its number there."""
        year, like = _calendar_day(self.days)
        week = like.isocalendar()
        return year + week.year - like.year, week.week


def _zone_named(zone: Term, stamp: float) -> Zone:
    if type(zone) is not str:
        return _field(zone), UNKNOWN, UNKNOWN
    if zone not in ("local", "UTC"):
        raise domain_error("timezone", zone)
    return _local_zone(stamp) if zone == "local" else (0, zone, UNKNOWN)


@builtin("stamp_date_time(+seconds, -term, +nonvar)", STATE)
def stamp_date_time(m: Machine, stamp: float, zone: Term) -> Term:
    """A time stamp as `date(Y, M, D, H, Mn, S, Offset, Zone, DST)`. The zone is `local`, `'UTC'`
    or the seconds west of Greenwich."""
    t = Moment.at(stamp, _zone_named(zone, stamp))
    clock = t.hour, t.minute, t.second
    return [DATE_TIME, t.year, t.month, t.day, *clock, t.offset, t.zone_name, t.is_summer]


@builtin("date_time_stamp(+term, -term)", STATE)
def date_time_stamp(m: Machine, term: Term) -> float:
    """The time stamp of a `date/9` or `date/3` term. Fields that are out of range carry over,
    and an unbound offset becomes that of the local zone."""
    moment = Moment.of(term)
    if term[0] is DATE_TIME and type(deref(term[7])) is Var:
        zone = moment.offset, moment.zone_name, moment.is_summer
        for field, value in zip(term[7:], zone, strict=True):
            if type(deref(field)) is Var:
                m.unify(field, value)
    return moment.stamp


def _offset_text(t: Moment, separator: str) -> str:
    hours, minutes = divmod(abs(t.offset) // 60, 60)
    return f"{'-' if t.offset > 0 else '+'}{hours:02}{separator}{minutes:02}"


def _fraction_text(t: Moment, digits: int) -> str:
    return f"{t.second % 1:.{digits}f}"[2:]


# A directive is a function, or short for other directives.
_DIRECTIVES: dict[str, Callable[[Moment], object] | str] = {
    "a": lambda t: WEEKDAYS[t.weekday][:3],
    "A": lambda t: WEEKDAYS[t.weekday],
    "b": lambda t: MONTHS[(t.month - 1) % 12][:3],
    "B": lambda t: MONTHS[(t.month - 1) % 12],
    "c": "%a %b %e %T %Y",
    "C": lambda t: f"{t.year // 100:02}",
    "d": lambda t: f"{t.day:02}",
    "D": "%m/%d/%y",
    "e": lambda t: f"{t.day:2}",
    "f": "%6f",
    "F": "%Y-%m-%d",
    "g": lambda t: f"{t.iso_week[0] % 100:02}",
    "G": lambda t: t.iso_week[0],
    "h": "%b",
    "H": lambda t: f"{t.hour:02}",
    "I": lambda t: f"{t.hour % 12 or 12:02}",
    "j": lambda t: f"{t.days_into_year + 1:03}",
    "k": lambda t: f"{t.hour:2}",
    "l": lambda t: f"{t.hour % 12 or 12:2}",
    "m": lambda t: f"{t.month:02}",
    "M": lambda t: f"{t.minute:02}",
    "n": "\n",
    "p": lambda t: "AM" if t.hour < 12 else "PM",
    "P": lambda t: "am" if t.hour < 12 else "pm",
    "r": "%I:%M:%S %p",
    "R": "%H:%M",
    "s": lambda t: f"{t.stamp:.0f}",
    "S": lambda t: f"{int(t.second):02}",
    "t": "\t",
    "T": "%H:%M:%S",
    "u": lambda t: t.weekday + 1,
    "U": lambda t: f"{(t.days_into_year + 7 - (t.weekday + 1) % 7) // 7:02}",
    "V": lambda t: f"{t.iso_week[1]:02}",
    "w": lambda t: (t.weekday + 1) % 7,
    "W": lambda t: f"{(t.days_into_year + 7 - t.weekday) // 7:02}",
    "x": "%D",
    "X": "%T",
    "y": lambda t: f"{t.year % 100:02}",
    "Y": lambda t: t.year,
    "z": lambda t: _offset_text(t, ""),
    ":z": lambda t: _offset_text(t, ":"),
    "Z": lambda t: _local_zone(t.stamp)[1] if t.zone_name == UNKNOWN else t.zone_name,
    "+": "%c",
    "%": lambda t: "%",
}


def _formatted(template: str, moment: Moment) -> str:
    def expand(match: re.Match[str]) -> str:
        if match["digits"]:
            return _fraction_text(moment, int(match["digits"]))
        directive = _DIRECTIVES.get(match["name"])
        if directive is None:
            raise existence_error("format", atom(match[0]))
        if isinstance(directive, str):
            return _formatted(directive, moment)
        return str(directive(moment))

    return re.sub(r"(?s)%(?:(?P<digits>[0-9]{1,2})f|(?P<name>:z|.?))", expand, template)


@builtin("format_time(+nonvar, +text, +term, +term)", STATE)
@builtin("format_time(+nonvar, +text, +term)", STATE)
def format_time(m: Machine, sink: Term, template: str, when: Term, locale: Term = "posix") -> bool:
    """Write a time stamp or a date to a stream or a sink such as `atom(A)`, with the directives
    of C's `strftime`. `%f` is microseconds, `%3f` milliseconds, and `%:z` like `+01:00`."""
    if must_be_atom(locale) not in ("posix", "current"):
        raise domain_error("locale", locale)
    if type(when) in NUMBER_TYPES:
        stamp = must_be_seconds(when)
        moment = Moment.at(stamp, _local_zone(stamp))
    else:
        moment = Moment.of(when)
    return format_to_sink(m, sink, "~a", make_list([atom(_formatted(template, moment))]))
