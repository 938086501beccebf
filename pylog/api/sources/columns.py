"""Giving each column one type: the one declared for it, or the one that all its cells share.

Each distinct text is read once, and a column becomes numbers only if no cell would be damaged.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from itertools import islice
from math import isfinite

from pylog.api.sources.numerals import (
    EXACT_DIGITS,
    MARKS,
    MISSING,
    NUMERAL,
    bare,
    is_code,
    is_numeral,
    normalised,
    possible_marks,
)
from pylog.api.sources.relation import Relation, SourceError, position_of
from pylog.api.values import String
from pylog.terms.checkpoint import checkpoint
from pylog.terms.numerals import parse_integer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Converter = Callable[["Any"], object]
Types = Mapping[str, str | Converter] | Sequence[str | Converter | None]

TYPES: dict[str, Any] = {
    "text": str, "atom": str, "string": String, "int": int, "float": float, "decimal": Decimal,
    "bool": bool, "date": date, "datetime": datetime,
}  # fmt: skip
SAMPLE_CELLS = 20  # enough to see that a column is plainly text
MAX_EXPONENT = 307  # of a float
_PARSED = (int, float, Decimal, bool, date, datetime)
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,99}")
_FLOAT = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?")


class SharedTypes(dict[str, str]):
    """Types for several sources, each of which has only some of the columns."""


def declared_types(types: Types | None, names: Sequence[str]) -> dict[int, Converter]:
    """The types that the caller gave, by the position of their column."""
    if types is None or not names:
        return {}
    if isinstance(types, SharedTypes):
        types = [types.get(name) for name in names]
    elif isinstance(types, Mapping):
        by_position = {position_of(name, names): kind for name, kind in types.items()}
        types = [by_position.get(position) for position in range(len(names))]
    if isinstance(types, str) or not isinstance(types, Sequence) or len(types) != len(names):
        raise SourceError(f"types is a dict by column name, or a list of {len(names)} types")
    return {position: _converter(kind) for position, kind in enumerate(types) if kind is not None}


def _converter(kind: Any) -> Any:
    if callable(kind):
        return kind
    if isinstance(kind, str) and (kind in TYPES or "%" in kind):
        return TYPES.get(kind) or _dates_like(kind)
    known = f"{', '.join(TYPES)}, and date formats such as %d.%m.%Y"
    raise SourceError(f"{kind!r} is not a type; the types are {known}")


def _dates_like(layout: str) -> Converter:
    has_time = re.search("%[HIMSXc]", layout)

    @cache
    def convert(text: str) -> date | None:
        if text in MISSING:
            return None
        try:
            moment = datetime.strptime(text, layout)
        except re.error:  # a field that comes twice
            raise ValueError from None
        return moment if has_time else moment.date()

    def converter(cell: object) -> date | None:
        return convert(str(cell).strip())

    converter.__name__ = f"date of the form {layout}"
    return converter


def convert_declared(relation: Relation, types: Mapping[int, Converter], mark: str = ".") -> None:
    for position, kind in types.items():
        converted: list[object] = []
        convert = _remembering(kind, mark) if kind in _PARSED else kind
        for value in relation.columns[position]:
            checkpoint()
            try:
                converted.append(None if value is None else convert(value))
            except (ValueError, TypeError, ArithmeticError):
                wanted = getattr(kind, "__name__", "value")
                text = f"{value!r} is not a valid {wanted}"
                if wanted in ("date", "datetime"):
                    example = {relation.names[position]: "%d.%m.%Y"}
                    text += f" in ISO 8601; give its format, as in `types={example}`"
                raise relation.fault(position, len(converted), text) from None
        relation.columns[position] = converted


def _remembering(kind: Any, mark: str) -> Converter:
    @cache
    def parsed(cell: str) -> object:
        text = normalised(cell.strip())
        return None if text in MISSING else _parse(text, kind, mark)

    return lambda value: parsed(str(value))


def _parse(text: str, kind: Any, mark: str) -> object:
    if kind in (date, datetime):
        return kind.fromisoformat(text.removesuffix(" 00:00:00"))
    if kind is bool and text.lower() in _TRUTH:
        return _TRUTH[text.lower()]
    if kind is bool or not NUMERAL[mark].fullmatch(text):
        raise ValueError
    number = Decimal(bare(text, mark))
    if (kind is int and number != number.to_integral()) or abs(number.adjusted()) > MAX_EXPONENT:
        raise ValueError
    return kind(number)


def type_text(
    relation: Relation, types: Mapping[int, Converter], mark: str | None, usual_mark: str | None
) -> None:
    """Replace text by values. An empty cell is None.

    `mark` is the decimal mark if the caller knows it, and `usual_mark` the one that files of
    this kind have when nothing in them says otherwise.
    """
    columns = [TextColumn(relation, position) for position in range(len(relation.names))]
    shown = {column.marks[0] for column in columns if len(column.marks) == 1}
    file_mark = mark or (shown.pop() if len(shown) == 1 else None)
    for position, column in enumerate(columns):
        checkpoint()
        numeric = types.get(position) in (None, int, float, Decimal)
        chosen = mark or (column.decimal_mark(file_mark, usual_mark) if numeric else ".")
        if position in types:
            relation.columns[position] = [cell if cell.strip() else None for cell in column.cells]
            convert_declared(relation, {position: types[position]}, chosen)
        else:
            relation.columns[position] = column.values(chosen)


def _plain_type(cells: Sequence[str]) -> type[int] | type[float] | None:
    """The type of a column that a program wrote, which needs no closer look."""
    if all(map(_INTEGER.fullmatch, cells)):
        return int
    has_point = not all(map(NUMERAL[","].fullmatch, cells[:SAMPLE_CELLS]))
    return float if has_point and all(map(_FLOAT.fullmatch, cells)) else None


class TextColumn:
    """`numerals` maps each distinct cell to its ASCII form, if the column may be one of numbers."""

    def __init__(self, relation: Relation, position: int) -> None:
        checkpoint()
        self.relation, self.position = relation, position
        self.name = relation.names[position]
        self.cells: Sequence[str] = relation.columns[position]
        self.plain = _plain_type(self.cells)
        self.numerals: dict[str, str] = {}
        if self.plain is None and self._starts_with_numerals():
            distinct = dict.fromkeys(self.cells)
            self.numerals = {c: normalised(t) for c in distinct if (t := c.strip()) not in MISSING}
        self.marks = ["."] if self.plain is float else possible_marks(self.numerals.values())

    def _starts_with_numerals(self) -> bool:
        filled = (text for cell in self.cells if (text := cell.strip()) not in MISSING)
        sample = list(islice(filled, SAMPLE_CELLS))
        return 2 * sum(map(is_numeral, sample)) >= len(sample)

    def decimal_mark(self, file_mark: str | None, usual_mark: str | None) -> str:
        """The mark that this column shows; otherwise the one that the rest of the file does."""
        if len(self.marks) == 1:
            return self.marks[0]
        if not self.marks:
            self._refuse_mixed_marks()
        elif file_mark is None:
            for cell, numeral in self.numerals.items():
                if "," in numeral or ("." in numeral and usual_mark is None):
                    readings = " or ".join(bare(numeral, mark) for mark in MARKS)
                    advice = "say which with `decimal='.'` or `decimal=','`"
                    raise self._fault(cell, f"{cell!r} may be {readings}; {advice}")
        return file_mark or "."

    def _refuse_mixed_marks(self) -> None:
        witnesses: dict[str, str] = {}
        for cell, numeral in self.numerals.items():
            if not (marks := possible_marks([numeral])):
                return
            if len(marks) == 1:
                witnesses.setdefault(marks[0], cell)
        if len(witnesses) == 2:
            first, second = witnesses.values()
            raise self._fault(
                second,
                f"{second!r} and {first!r} have different decimal marks; correct one, "
                f"or keep them as text with `types={{{self.name!r}: 'text'}}`",
            )

    def _fault(self, cell: str, text: str) -> SourceError:
        return self.relation.fault(self.position, self.cells.index(cell), text)

    def values(self, mark: str) -> list[Any]:
        if self.plain is int or (self.plain is float and mark == "."):
            return list(map(self.plain, self.cells))
        if mark not in self.marks and len(self.marks) == 1:
            cell = next(cell for cell in self.cells if not self._fits(cell, mark))
            raise self._fault(cell, f"{cell!r} does not have the decimal mark {mark!r}")
        if mark in self.marks and (numbers := self._numbers(mark)) is not None:
            return list(map(dict(zip(self.numerals, numbers, strict=True)).get, self.cells))
        self._note_odd_cell()
        return [cell.strip() or None for cell in self.cells]

    def _fits(self, cell: str, mark: str) -> bool:
        return cell.strip() in MISSING or bool(NUMERAL[mark].fullmatch(normalised(cell.strip())))

    def _note_odd_cell(self) -> None:
        """Say so if a word has kept a column of quantities from being numbers."""
        odd = next((cell for cell, text in self.numerals.items() if not is_numeral(text)), None)
        if odd is not None and not any(map(is_code, self.numerals.values())):
            row = self.cells.index(odd)
            advice = f"`types={{{self.name!r}: 'text'}}` says that this is meant"
            if row == 0:
                advice += ", and `header=2` that this row is part of the header"
            text = f"{odd!r} is not a number, so the whole column is text; {advice}"
            self.relation.notes.append(self.relation.fault(self.position, row, text))

    def _numbers(self, mark: str) -> Sequence[int | float] | None:
        """The value of each numeral; None if floats would lose the digits of a long id."""
        texts = bare("\n".join(self.numerals.values()), mark).split("\n")
        if all(text.lstrip("+-").isdigit() for text in texts):
            return [parse_integer(text) for text in texts]
        floats = list(map(float, texts))
        for text, number in zip(texts, floats, strict=True):
            rounded = isfinite(number) and "e" in text.lower()
            if abs(number) > 10**EXACT_DIGITS and not rounded and "inf" not in text.lower():
                return None
        return floats
