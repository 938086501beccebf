"""A procedure's facts as a source of rows, fetched through the store's own indexes."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator

from pylog.engine.clauses import Clause
from pylog.engine.datalog.relations import (
    EMPTY,
    Columns,
    Index,
    Lookup,
    Row,
    Source,
    Value,
    packer,
    unpacked,
)
from pylog.engine.datalog.values import Unsuitable, encoded, term_of
from pylog.engine.modules import Procedure

FETCH_COST = 8  # of asking the store for one key, in rows of a scan


class Facts(Source):
    """It remembers what it has read, so it is good only until the procedure changes.

    Meeting a clause that is not a row of constants raises `Unsuitable`, unless it is `skipped`.
    """

    def __init__(self, procedure: Procedure, skipped: Container[Clause] = ()) -> None:
        self.arity = procedure.functor.arity
        self.procedure = procedure
        self.skipped = skipped
        self.views: dict[tuple[Columns, Columns], _View] = {}

    def __len__(self) -> int:
        return len(self.procedure.store)

    def lookup(self, keys: Columns, wanted: Columns) -> Lookup:
        if (keys, wanted) not in self.views:
            self.views[keys, wanted] = _View(self, keys, wanted)
        return self.views[keys, wanted].__getitem__

    def rows(self, clauses: Iterable[Clause]) -> Iterator[Row]:
        for clause in clauses:
            if (row := clause.row) is not None:
                yield tuple(map(encoded, row)) if float in map(type, row) else row
            elif clause not in self.skipped:
                raise Unsuitable


class _View(dict[Value, Collection[Value]]):
    """Filled key by key, until that has cost as much as reading all the facts would."""

    def __init__(self, facts: Facts, keys: Columns, wanted: Columns) -> None:
        self.facts, self.keys_at, self.wanted = facts, keys, wanted
        self.key_of, self.value_of = packer(keys), packer(wanted)
        self.fetches_left = len(facts) // FETCH_COST if keys else 0
        self.complete = False

    def __missing__(self, key: Value) -> Collection[Value]:
        if self.complete:
            return EMPTY
        if not self.fetches_left:
            self._read_all()
            return self[key]
        self.fetches_left -= 1
        facts, key_of, value_of = self.facts, self.key_of, self.value_of
        pattern = [None] * facts.arity
        for column, value in zip(self.keys_at, unpacked(key, len(self.keys_at)), strict=True):
            pattern[column] = term_of(value)
        rows = facts.rows(facts.procedure.store.select(tuple(pattern)))
        # Unlike sets, tuples of constants are soon no work for the collector.
        found = self[key] = tuple({value_of(row) for row in rows if key_of(row) == key})
        return found

    def _read_all(self) -> None:
        index = Index()
        index.file(self.facts.rows(self.facts.procedure.store.clauses()), self.keys_at, self.wanted)
        self.update(index)
        self.complete = True
