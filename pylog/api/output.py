"""An answer's values in the forms that JSON, CSV and data frames hold."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable
from datetime import date, time
from math import isfinite

from pylog.api.conversion import to_text
from pylog.syntax import OperatorTable
from pylog.terms.fold import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_JSON_INTEGER = 10**600  # Python's own JSON refuses much longer ones
FORMULA_STARTS = ("=", "+", "-", "@")


def json_line(names: Iterable[str], row: Iterable[object], operators: OperatorTable) -> str:
    """Text, numbers, lists and dicts are JSON's own. Any other term is a string."""

    def leaf(value: object) -> object:
        if type(value) is int:
            native = abs(value) < LONGEST_JSON_INTEGER
        elif type(value) is float:
            native = isfinite(value)
        else:
            native = isinstance(value, str | bool | None)
        return value if native else cell_text(value, operators)

    def branch(value: object, items: list[object]) -> object:
        if type(value) is not dict:
            return items
        return dict(zip((cell_text(key, operators) for key in value), items, strict=True))

    values = fold(list(row), (list, dict), _items, leaf, branch)
    try:
        return json.dumps(dict(zip(names, values, strict=True)), ensure_ascii=False)
    except RecursionError:
        raise ValueError("the answer's lists are nested too deeply for JSON") from None


def _items(value: Any) -> list[object]:
    return list(value.values() if type(value) is dict else value)


def cell_text(value: object, operators: OperatorTable) -> str:
    """Text without quotes, nothing for None, ISO dates, and any other term as Prolog text."""
    if isinstance(value, str):
        return value
    if value is None or isinstance(value, bool):
        return "" if value is None else str(value).lower()
    return value.isoformat() if isinstance(value, date | time) else to_text(value, operators)


def csv_line(row: Iterable[object], operators: OperatorTable, guard: bool = True) -> str:
    """With `guard`, a `'` goes before text that a spreadsheet would run as a formula."""
    cells = []
    for value in row:
        text = cell_text(value, operators)
        risky = text.lstrip().startswith(FORMULA_STARTS) or text.startswith(("\t", "\r"))
        cells.append("'" + text if guard and risky and type(value) not in (int, float) else text)
    line = io.StringIO()
    # Where the separator is a semicolon, one in an unquoted cell would start another.
    splits = any(";" in cell or "\t" in cell for cell in cells)
    csv.writer(line, quoting=csv.QUOTE_ALL if splits else csv.QUOTE_MINIMAL).writerow(cells)
    return line.getvalue().removesuffix("\r\n")
