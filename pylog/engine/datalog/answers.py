"""The answers to a call, as tuples of terms in a repeatable order."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, repeat

from pylog.engine.datalog.relations import Columns, Relation, Row, Value, unpacked
from pylog.engine.datalog.values import decoded_in_order, decoded_row, encoded
from pylog.terms.order import leaf_key

FEW = 64  # answers, which are worth keeping as tuples


class Answers(Collection[Row]):
    """Finished groups of a relation. Tuples are made as they are read, and the reader drops them.

    A million tuples kept at once would cost more in the collector than deriving them did.
    """

    def __init__(self, relation: Relation, keys: Iterable[Value]) -> None:
        self.column = relation.column
        width, groups = relation.arity - 1, relation.groups
        self.groups = [(decoded_row(unpacked(key, width)), groups[key]) for key in keys]
        self.groups.sort(key=lambda group: _standard_order(group[0]))
        self.size = sum([len(values) for _, values in self.groups])

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Row]:
        return chain.from_iterable(_group_rows(row, self.column, own) for row, own in self.groups)

    def __contains__(self, row: object) -> bool:
        return type(row) is tuple and any(
            tuple(map(encoded, row)) == tuple(map(encoded, own)) for own in self
        )


def _group_rows(others: Row, column: int, values: Collection[Value]) -> Iterator[Row]:
    columns: list[Iterable[Value]] = [*map(repeat, others)]
    columns.insert(column, decoded_in_order(values))
    return zip(*columns)  # noqa: B905 (a keyword would double the cost)


def _standard_order(row: Row) -> list[Row]:
    return list(map(leaf_key, row))


def matching(relation: Relation, bound: Columns, values: Row) -> Collection[Row]:
    """The rows that have these values in these columns, and to which no more will be added."""
    if len(bound) == relation.arity:
        return [decoded_row(values)] if values in relation else []
    key = values[0] if len(values) == 1 else values
    if relation.column in bound:
        rows = relation.lookup(bound, tuple(range(relation.arity)))(key)
        return sorted(map(decoded_row, rows), key=_standard_order)
    if bound == relation.others:
        if len(group := relation.groups[key]) <= FEW:
            return [*_group_rows(decoded_row(values), relation.column, group)]
        return Answers(relation, [key])
    keys = relation.lookup(bound, relation.others)(key) if bound else relation.groups
    answers = Answers(relation, keys)
    return answers if len(answers) > FEW else list(answers)
