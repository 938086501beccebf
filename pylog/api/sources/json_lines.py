"""JSON Lines: an object a line, whose keys are the columns; or an array a line."""

from __future__ import annotations

import json
from typing import Any

from pylog.api.sources.relation import Relation, SourceError


def read_json_lines(text: str) -> Relation:
    """The columns are in the order of the first record with the most keys. A gap is None."""
    decode = json.JSONDecoder(object_pairs_hook=_without_repeats).decode
    columns: dict[str, list[Any]] = {}
    lines: list[int] = []
    fullest: dict[str, Any] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip().removeprefix("\ufeff"):
            try:
                record = _record(decode(line))
            except json.JSONDecodeError as fault:
                found = line[fault.pos : fault.pos + 20]
                where = f"at {found!r}" if found else "at the end of the line"
                advice = "each line must be one whole JSON object or array"
                raise SourceError(f"{fault.msg} {where}; {advice}", line=number) from None
            except (ValueError, RecursionError) as fault:
                raise SourceError(str(fault), line=number) from None
            for key in record:
                if key not in columns:
                    columns[key] = [None] * len(lines)
            for key, column in columns.items():
                column.append(record.get(key))
            lines.append(number)
            if len(record) > len(fullest):
                fullest = record
    names = list(fullest | columns)
    return Relation(names, [columns[name] for name in names], lines)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f"the key {max(keys, key=keys.count)!r} appears twice")
    return record


def _record(value: Any) -> dict[str, Any]:
    if type(value) is dict:
        return value
    items = value if type(value) is list else [value]
    if items and all(type(item) is dict for item in items):
        raise ValueError(
            "this is a JSON array of objects; JSON Lines has each on a line of its own"
        )
    return {f"column{position}": item for position, item in enumerate(items, 1)}
