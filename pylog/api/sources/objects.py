"""Data frames and graphs. Their libraries are never imported here: the caller has done that."""

from __future__ import annotations

from collections.abc import Sequence

from pylog.api.sources.cells import plain_column
from pylog.api.sources.relation import Relation, SourceError, by_column

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_pandas(frame: Any) -> Relation:
    """The named levels of the index come first. Whatever pandas counts as missing is None."""
    index = frame.index
    levels = [index.get_level_values(at) for at, name in enumerate(index.names) if name is not None]
    keys = [(str(level.name), _pandas_values(level)) for level in levels]
    columns = [(str(name), _pandas_values(column)) for name, column in frame.items()]
    columns[:0] = [key for key in keys if key not in columns]  # unless it is a column too
    return Relation([name for name, _ in columns], [values for _, values in columns])


def _pandas_values(series: Any) -> Sequence[Any]:
    values = series.tolist()
    if series.hasnans:
        missing = series.isna().tolist()
        values = [None if gap else value for value, gap in zip(values, missing, strict=True)]
    return plain_column(values)


def read_polars(frame: Any) -> Relation:
    frame = frame.lazy().collect()
    return Relation(frame.columns, [plain_column(each.to_list()) for each in frame.get_columns()])


def read_graph(
    graph: Any, *, attributes: Sequence[str] | None = None, nodes: bool = False
) -> Relation:
    """A row for each edge, and one each way if the graph is undirected; or a row for each node."""
    if isinstance(attributes, str):
        attributes = [attributes]
    if nodes:
        ends, items = ["node"], list(graph.nodes(data=True))
    else:
        ends, items = ["source", "target"], list(graph.to_directed(as_view=True).edges(data=True))
    keys = list(attributes or ())
    rows = ((*item[:-1], *map(item[-1].get, keys)) for item in items)
    columns = by_column(rows, len(ends) + len(keys))
    relation = Relation([*ends, *map(str, keys)], list(map(plain_column, columns)))
    known = dict.fromkeys(key for item in items for key in item[-1])
    for key in keys:
        if items and key not in known:
            others = ", ".join(map(str, known)) or "none"
            raise SourceError(f"the graph has no attribute {key!r} (it has {others})")
    return relation
