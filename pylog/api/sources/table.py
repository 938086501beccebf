"""All the answers of a goal, and the forms that they can be handed on in."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import date, datetime
from itertools import islice

from pylog.api.engine import Engine
from pylog.api.output import cell_text, csv_line, json_line
from pylog.api.sources.relation import by_column
from pylog.syntax import STANDARD_OPERATORS, OperatorTable
from pylog.terms.fold import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SHOWN_ROWS = 100
_FRAME_TYPES = {str, int, float, bool, date, datetime}

Path = str | os.PathLike[str]


class Table(Sequence[tuple["Any", ...]]):
    """A sequence of `rows`: a tuple for each answer, with a value for each of the `columns`."""

    def __init__(
        self,
        columns: Iterable[str],
        rows: Iterable[Iterable[Any]],
        operators: OperatorTable = STANDARD_OPERATORS,
    ) -> None:
        self.columns = tuple(columns)
        self.rows = list(map(tuple, rows))
        self._operators = operators

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: Any) -> Any:
        return self.rows[index]

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        return iter(self.rows)

    def to_csv(self, path: Path | None = None, *, guard: bool = True) -> str:
        """CSV with a header, also written to `path` if there is one.

        A `'` goes before text that a spreadsheet would run as a formula, unless `guard` is False.
        """
        rows = (self.columns, *self.rows)
        return _written((csv_line(row, self._operators, guard) for row in rows), path)

    def to_json(self, path: Path | None = None) -> str:
        """JSON Lines, an object for each row, also written to `path` if there is one."""
        return _written((json_line(self.columns, row, self._operators) for row in self.rows), path)

    def to_pandas(self) -> Any:
        """A pandas frame. Integers stay exact beside missing values and floats."""
        import pandas

        def series(values: Sequence[Any]) -> Any:
            kinds = set(map(type, values))
            if kinds == {int, type(None)} and _integers_fit(values):
                return pandas.Series(values, dtype="Int64")
            return pandas.Series(values, dtype=None if _is_uniform(values) else object)

        return pandas.DataFrame({name: series(values) for name, values in self._by_column()})

    def to_polars(self) -> Any:
        """A polars frame. A column of mixed values or of compounds has them as text."""
        import polars

        def series(values: Sequence[Any]) -> Any:
            if not _is_uniform(values):
                values = [None if v is None else cell_text(v, self._operators) for v in values]
            return polars.Series(values, strict=False)

        return polars.DataFrame({name: series(values) for name, values in self._by_column()})

    def to_networkx(self, graph: Any = None) -> Any:
        """Add an edge for each row to `graph`, by default a new `DiGraph`, and return it.

        The first two columns are the ends. The rest are attributes, named in lower case.
        """
        import networkx

        if len(self.columns) < 2:
            raise ValueError(f"an edge needs two columns, and the table has {len(self.columns)}")
        graph = networkx.DiGraph() if graph is None else graph
        keys = [name.lower() for name in self.columns[2:]]
        graph.add_edges_from(
            (_node(source), _node(target), dict(zip(keys, rest, strict=True)))
            for source, target, *rest in self.rows
        )
        return graph

    def _by_column(self) -> Iterable[tuple[str, Sequence[Any]]]:
        return zip(self.columns, by_column(self.rows, len(self.columns)), strict=True)

    def _shown(self) -> tuple[list[list[str]], str]:
        """The header and the first rows as text, and a word on the rest."""
        if not self.rows or not self.columns:
            return [], "true" if self.rows else "false"
        rows = (self.columns, *self.rows[:SHOWN_ROWS])
        more = f"... {len(self)} rows in all" if len(self) > SHOWN_ROWS else ""
        return [[cell_text(value, self._operators) for value in row] for row in rows], more

    def __repr__(self) -> str:
        rows, remark = self._shown()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join([*lines, remark] if remark else lines)

    def _repr_html_(self) -> str:

        rows, remark = self._shown()
        if not rows:
            return f"<p>{remark}</p>"
        head, body = _html_row("th", rows[0]), "".join(_html_row("td", row) for row in rows[1:])
        # The classes keep MathJax from reading `$` in a cell as mathematics.
        opening = '<table class="tex2jax_ignore mathjax_ignore">'
        table = f"{opening}<thead>{head}</thead><tbody>{body}</tbody></table>"
        return f"{table}<p>{remark}</p>" if remark else table


def table_of(engine: Engine, goal: str, limit: int | None, keywords: dict[str, Any]) -> Table:
    if limit is not None and not (isinstance(limit, int) and limit >= 0):
        raise ValueError(f"limit= takes a number of rows, not {limit!r}")
    prepared = engine.prepare(goal)
    with closing(prepared.rows(**keywords)) as rows:
        return Table(prepared.variables, islice(rows, limit), operators_of(engine))


def operators_of(engine: Engine) -> OperatorTable:
    return engine.world.database.module("user").operators


def _html_row(tag: str, cells: list[str]) -> str:
    from html import escape

    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"


def _written(lines: Iterable[str], path: Path | None) -> str:
    text = "".join(line + "\n" for line in lines)
    if path is not None:
        with open(path, "w", encoding="utf-8", newline="") as file:
            file.write(text)
    return text


def _integers_fit(values: Sequence[Any], bits: int = 63) -> bool:
    return all(abs(value) < 2**bits for value in values if type(value) is int)


def _is_uniform(values: Sequence[Any]) -> bool:
    """Whether one of a frame's own types holds every value unchanged."""
    kinds = {str if isinstance(value, str) else type(value) for value in values} - {type(None)}
    if kinds == {int, float}:
        return _integers_fit(values, 53)
    return len(kinds) <= 1 and kinds <= _FRAME_TYPES and _integers_fit(values)


def _node(value: Any) -> Any:
    """Nodes must be hashable, so lists become tuples."""
    return fold(value, (list,), list, lambda leaf: leaf, lambda _, items: tuple(items))
