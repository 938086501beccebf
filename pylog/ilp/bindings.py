"""Tuples of bindings, and their extension by one literal.

A row is an example's number and then a value for each variable, in order. Extending rows is an
indexed join, whose loop over the rows runs inside `map`, `zip` and `compress`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import compress, repeat
from operator import itemgetter, not_

from pylog.engine.datalog.relations import Columns, Lookup, Row, Value
from pylog.ilp.language import Literal, Schema

Relations = Callable[[Schema, Columns], Lookup]


class Bindings:
    """`width` is the number of variables. A literal's higher variables are new, and distinct."""

    __slots__ = ("_columns", "relations", "rows", "width")

    def __init__(self, relations: Relations, rows: list[Row], width: int) -> None:
        self.relations, self.rows, self.width = relations, rows, width
        self._columns: dict[int, list[Value]] = {}

    def __len__(self) -> int:
        return len(self.rows)

    def column(self, variable: int) -> list[Value]:
        """A variable's values; column 0 has the examples."""
        if variable not in self._columns:
            self._columns[variable] = list(map(itemgetter(variable), self.rows))
        return self._columns[variable]

    def answers(self, literal: Literal) -> Iterator[Collection[Value]]:
        """For each row, the packed values of the literal's new variables. Ignores negation."""
        given: list[int] = []
        columns: list[Iterable[Value]] = []
        for slot, argument in enumerate(literal.arguments):
            if not isinstance(argument, int):
                columns.append(repeat(argument.value, len(self.rows)))
            elif argument <= self.width:
                columns.append(self.column(argument))
            else:
                continue
            given.append(slot)
        if len(columns) == 1:
            keys = columns[0]
        else:
            keys = zip(*columns, strict=True) if columns else repeat((), len(self.rows))
        return map(self.relations(literal.schema, tuple(given)), keys)

    def _passes(self, literal: Literal) -> Iterator[object]:
        return map(not_, self.answers(literal)) if literal.negated else self.answers(literal)

    def examples_with(self, literal: Literal) -> set[int]:
        """The examples that would still have a row, found without making the rows."""
        return set(compress(self.column(0), self._passes(literal)))

    def extended(self, literal: Literal) -> Bindings:
        new = 0 if literal.negated else sum(v > self.width for v in literal.variables)
        if not new:
            rows = list(compress(self.rows, self._passes(literal)))
        else:
            pairs = zip(self.rows, self.answers(literal), strict=True)
            if new == 1:
                rows = [(*row, value) for row, answers in pairs for value in answers]
            else:
                rows = [row + values for row, answers in pairs for values in answers]
        return Bindings(self.relations, rows, self.width + new)
