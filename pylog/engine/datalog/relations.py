"""Sets of rows, kept as dictionaries of sets so that joins can move many rows in one step.

Values are any hashable objects. Several columns are packed as `itemgetter` packs them: none
into `()`, one into the value itself, and more into a tuple.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import repeat
from operator import itemgetter

from pylog.terms import Term

Value = Term
Row = tuple[Value, ...]
Columns = tuple[int, ...]
Lookup = Callable[[Value], Collection[Value]]

EMPTY: frozenset[Value] = frozenset()


def packer(columns: Columns) -> Callable[[Row], Value]:
    return itemgetter(*columns) if columns else itemgetter(slice(0))


def unpacked(packed: Value, width: int) -> Row:
    return (packed,) if width == 1 else packed


class Source:
    """Rows that a rule can read."""

    arity: int

    def lookup(self, keys: Columns, wanted: Columns) -> Lookup:
        """A function from the packed `keys` of rows to their distinct, packed `wanted` columns."""
        raise NotImplementedError

    def __len__(self) -> int:
        raise NotImplementedError


class Index(dict[Value, set[Value]]):
    __slots__ = ()

    def __missing__(self, key: Value) -> frozenset[Value]:
        return EMPTY

    def file(self, rows: Iterable[Row], keys: Columns, wanted: Columns) -> None:
        key_of, value_of, find = packer(keys), packer(wanted), self.get
        for row in rows:
            if found := find(key := key_of(row)):
                found.add(value_of(row))
            else:
                self[key] = {value_of(row)}


class Relation(Source):
    """A set of rows that only grows.

    `groups` maps the `others` of the columns to the set of values in `column`. Rules that hand
    that column on unchanged are the fastest. With no columns at all, the one value is `()`.
    """

    def __init__(self, arity: int, rows: Iterable[Row] = (), column: int | None = None) -> None:
        self.arity = arity
        self.column = max(arity - 1, 0) if column is None else column
        self.others = tuple(c for c in range(arity) if c != self.column)
        self.own: Columns = (self.column,) if arity else ()
        self._key_of, self._value_of = packer(self.others), packer(self.own)
        self.groups = Index()
        self.indexes: dict[tuple[Columns, Columns], Index] = {}
        self.groups.file(map(tuple, rows), self.others, self.own)
        self.size = sum(map(len, self.groups.values()))

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Row]:
        for key, values in self.groups.items():
            yield from self.rows_of(key, values)

    def __contains__(self, row: Row) -> bool:
        return self._value_of(row) in self.groups[self._key_of(row)]

    def split(self, row: Row) -> tuple[Value, Value]:
        """The key of a row's group, and its value there."""
        return self._key_of(row), self._value_of(row)

    def rows_of(self, key: Value, values: Iterable[Value]) -> Iterable[Row]:
        if not self.arity:
            return values
        columns: list[Iterable[Value]] = [repeat(v) for v in unpacked(key, self.arity - 1)]
        columns.insert(self.column, values)
        return zip(*columns, strict=False)

    def lookup(self, keys: Columns, wanted: Columns) -> Lookup:
        if keys == self.others and wanted == self.own:
            return self.groups.__getitem__
        index = self.indexes.get((keys, wanted))
        if index is None:
            index = Index()
            for key, values in self.groups.items():
                self._file(index, keys, wanted, key, values)
            self.indexes[keys, wanted] = index
        return index.__getitem__

    def absorb(self, key: Value, values: set[Value]) -> set[Value]:
        """Add values to a group, and return those that are new. The set may be kept."""
        if known := self.groups.get(key):
            values = values - known
            known |= values
        else:
            self.groups[key] = values
        self.size += len(values)
        if self.indexes and values:
            for (keys, wanted), index in self.indexes.items():
                self._file(index, keys, wanted, key, values)
        return values

    def _file(
        self, index: Index, keys: Columns, wanted: Columns, key: Value, values: Iterable[Value]
    ) -> None:
        if self.column not in keys and self.column not in wanted:
            values = (None,)  # one row stands for the whole group
        index.file(self.rows_of(key, values), keys, wanted)
