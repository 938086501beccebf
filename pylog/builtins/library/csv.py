"""Splitting and joining comma-separated text.

Python's `csv.reader` cannot serve: it hides which fields were quoted, which `strip(true)` must
know, and its limit on the size of a field is a setting of the whole process.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Callable
from io import StringIO

from pylog.engine.checks import must_be_callable, wrong_type
from pylog.engine.declarations import PURE, STATE, builtin
from pylog.engine.machine import Machine
from pylog.engine.streams import Streams
from pylog.syntax.numbers import parse_number
from pylog.terms import String, Term, atom, deref, functor, make_list
from pylog.terms.errors import domain_error
from pylog.terms.text import lower_case, maybe_atomic_text, upper_case

_CASES: dict[str, Callable[[str], str]] = {"down": lower_case, "up": upper_case}
_NUMBER_START = re.compile(r"[-+]?\d")
_BYTES_PER_CHARACTER = 40
_POLL_INTERVAL = 10_000


def _separator(code: int) -> str:
    if chr(code) in '"\r\n':
        raise domain_error("csv_separator", code)
    return chr(code)


def _field_pattern(separator: str, strip: bool, ignore_quotes: bool) -> re.Pattern[str]:
    """Its groups are a quoted field, a plain field, and the separator unless the row ends."""
    mark = re.escape(separator)
    quoted = "(?!)()|" if ignore_quotes else r'"((?:[^"]++|"")*+)"|(?!")'
    margin = r"[ \t]*+" if strip else ""
    return re.compile(rf"(?:{quoted}{margin}([^{mark}\r\n]*+))(?:({mark})|\r\n?|\n|\Z)")


@builtin("parse(+text, +code, +bool, +bool, +bool, +atom, +atom, -term)", PURE, module="csv")
def parse(
    m: Machine,
    text: str,
    separator: int,
    strip: bool,
    ignore_quotes: bool,
    convert: bool,
    case: str,
    name: str,
) -> Term:
    """The rows of a text. Fails if a quoted field is malformed."""
    m.reserve(len(text) * _BYTES_PER_CHARACTER)
    match_field = _field_pattern(_separator(separator), strip, ignore_quotes).match
    recase = _CASES.get(case, str)
    rows: list[Term] = []
    fields: list[Term] = []
    position = 0
    while position < len(text) or fields:
        found = match_field(text, position)
        if found is None:
            return None
        (quoted, field, more), position = found.groups(), found.end()
        if quoted is not None:
            field = quoted.replace('""', '"')
        elif strip:
            field = field.rstrip(" \t")
        number = parse_number(field) if convert and _NUMBER_START.match(field) else None
        fields.append(atom(recase(field)) if number is None else number)
        if not more:
            rows.append([functor(name, len(fields)), *fields])
            fields = []
            if not len(rows) % _POLL_INTERVAL:
                m.poll()
    return make_list(rows)


@builtin("without_header(+text, +atom, -term)", PURE, module="csv")
def without_header(m: Machine, text: str, prefix: str) -> String:
    """The text without the first lines that start with the prefix, or blank lines after them."""
    if prefix:
        text = re.sub(rf"\A(?:{re.escape(prefix)}.*\n?)*+(?:[ \t\r]*\n)*+", "", text)
    return String(text)


@builtin("read_record(+term, +bool, -term)", STATE, module="csv")
def read_record(m: Machine, stream: Term, ignore_quotes: bool) -> String:
    """Read lines until their quotes pair up, or the stream ends."""
    reader = m.world.part(Streams).reader(stream)
    lines, quotes = [], 0
    while line := reader.read_through("\n"):
        lines.append(line)
        quotes += line.count('"')
        if ignore_quotes or quotes % 2 == 0:
            break
        m.poll()
    return String("".join(lines))


def _field_text(field: Term) -> str:
    text = maybe_atomic_text(field)
    if text is None:
        raise wrong_type("number", field)
    return text


@builtin("unparse(+list, +code, -term)", PURE, module="csv")
def unparse(m: Machine, rows: list[Term], separator: int) -> String:
    """The text of the rows."""
    text = StringIO()
    writer = csv.writer(text, delimiter=_separator(separator))
    for row in map(must_be_callable, rows):
        fields = [_field_text(deref(field)) for field in row[1:]] if type(row) is list else []
        writer.writerow([] if fields == [""] else fields)  # Python would quote a lone empty field
    return String(text.getvalue())
