"""Records whose keys are the columns: JSON Lines, a JSON array, and Python's own."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from pylog.api.sources.cells import plain_column
from pylog.api.sources.relation import Relation, SourceError
from pylog.terms.checkpoint import checkpoint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Numbered = Iterator[tuple[int, Mapping[str, Any]]]

MAX_COLUMNS = 2000  # more keys than this are data, and would fill memory with gaps


def read_json_lines(text: str) -> Relation:
    """An object or an array on each line."""
    return _tabulated(_lines(text))


def read_json(text: str) -> Relation:
    """An array of objects or of arrays; an object with one such array in it; or JSON Lines."""
    if not text.strip():
        return Relation((), [])
    try:
        whole = _decode(text)
    except json.JSONDecodeError as fault:
        if fault.msg == "Extra data":
            return read_json_lines(text)
        raise SourceError(_worded(fault, "file"), line=fault.lineno) from None
    except (ValueError, RecursionError) as fault:
        raise SourceError(_cause(fault)) from None
    if type(whole) is dict:
        whole = _only_table_in(whole)
    if type(whole) is not list:
        raise SourceError("expected an array of records")
    if len({type(item) if type(item) in (dict, list) else None for item in whole}) > 1:
        raise SourceError("the array mixes objects, arrays and single values")
    return _without_lines(_tabulated(enumerate(map(_record, whole), 1)))


def read_records(records: Iterable[Any]) -> Relation:
    """Dicts, named tuples or dataclass objects."""
    relation = _without_lines(_tabulated(enumerate(map(_fields, records), 1)))
    return Relation(list(map(str, relation.names)), list(map(plain_column, relation.columns)))


def _tabulated(records: Numbered) -> Relation:
    """The columns are in the order of the first record with the most keys. A gap is None."""
    columns: dict[str, list[Any]] = {}
    lines: list[int] = []
    fullest: Mapping[str, Any] = {}
    for number, record in records:
        checkpoint()
        for key in record:
            if key not in columns:
                if len(columns) == MAX_COLUMNS:
                    raise SourceError(f"the records have over {MAX_COLUMNS} different keys")
                columns[key] = [None] * len(lines)
        for key, column in columns.items():
            column.append(record.get(key))
        lines.append(number)
        if len(record) > len(fullest):
            fullest = record
    names = list({**fullest, **columns})
    return Relation(names, [columns[name] for name in names], lines)


def _without_lines(relation: Relation) -> Relation:
    return Relation(relation.names, relation.columns)


def _lines(text: str) -> Numbered:
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip().removeprefix("\ufeff"):
            try:
                value = _decode(line)
            except json.JSONDecodeError as fault:
                advice = "each line must be one whole JSON object or array"
                raise SourceError(f"{_worded(fault, 'line')}; {advice}", line=number) from None
            except (ValueError, RecursionError) as fault:
                raise SourceError(_cause(fault), line=number) from None
            if _is_table(value):
                advice = "JSON Lines has each on a line of its own, so call the file .json"
                raise SourceError(f"this is a JSON array of objects; {advice}", line=number)
            yield number, _record(value)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        repeated = next(key for key, following in pairwise(keys) if key == following)
        raise ValueError(f"the key {repeated!r} appears twice")
    return record


_decode = json.JSONDecoder(object_pairs_hook=_without_repeats).decode


def _cause(fault: Exception) -> str:
    return "the values are nested too deeply" if type(fault) is RecursionError else str(fault)


def _worded(fault: json.JSONDecodeError, unit: str) -> str:
    found = fault.doc[fault.pos : fault.pos + 20]
    return f"{fault.msg} at {found!r}" if found else f"{fault.msg} at the end of the {unit}"


def _is_table(value: object) -> bool:
    return type(value) is list and bool(value) and all(type(item) is dict for item in value)


def _only_table_in(wrapper: dict[str, Any]) -> list[Any]:
    keys = [key for key, value in wrapper.items() if _is_table(value)]
    keys = keys or [key for key, value in wrapper.items() if value == []]
    if len(keys) != 1:
        raise SourceError(
            f"expected one array of records in this object, but found {', '.join(keys) or 'none'}"
            "; for a record on each line, call the file .jsonl"
        )
    return wrapper[keys[0]]  # type: ignore[no-any-return]


def _record(value: Any) -> dict[str, Any]:
    if type(value) is dict:
        return value
    items = value if type(value) is list else [value]
    return {f"column{position}": item for position, item in enumerate(items, 1)}


def _fields(record: Any) -> Mapping[str, Any]:
    if isinstance(record, Mapping):
        return record
    if hasattr(record, "__dataclass_fields__"):
        from dataclasses import fields

        return {field.name: getattr(record, field.name) for field in fields(record)}
    if hasattr(record, "_fields"):
        return dict(zip(record._fields, record, strict=True))
    raise TypeError(
        f"a record is a dict, a named tuple or a dataclass object, not {type(record).__name__}; "
        "for rows without names, see add_facts"
    )
