"""`Engine.load`: reading a source with the right reader, and then adding its rows as facts."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence

from pylog.api.conversion import is_a
from pylog.api.facts import BATCH, define_unused_arities, fact_table, facts_for
from pylog.api.sources.columns import Types, convert_declared, declared_types
from pylog.api.sources.delimited import read_delimited
from pylog.api.sources.objects import read_graph, read_pandas, read_polars
from pylog.api.sources.records import read_json, read_json_lines, read_records
from pylog.api.sources.relation import (
    Relation,
    SourceError,
    SourceWarning,
    by_column,
    position_of,
    read_text,
    split_name,
)
from pylog.api.sources.table import Table
from pylog.engine.loader import atomic_load
from pylog.engine.modules import Procedure
from pylog.engine.world import World
from pylog.terms.checkpoint import checkpoint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DELIMITED = {".csv": ",", ".tsv": "\t", ".tab": "\t"}
JSON = {".jsonl": read_json_lines, ".ndjson": read_json_lines, ".json": read_json}
SUFFIXES = (*DELIMITED, *JSON)
MAX_WARNINGS = 5
MAX_PLACED = 100_000  # rows of a file that keep their lines for proofs, at about 90 bytes each


def load(
    world: World,
    source: Any,
    name: str | None,
    types: Types | None,
    columns: Sequence[str] | None,
    replace: bool,
    options: dict[str, Any],
) -> int:
    """Add every row or none, and return how many."""
    file = os.fsdecode(source) if isinstance(source, (str, os.PathLike)) else None
    place = str(getattr(source, "name", "<text>")) if hasattr(source, "readline") else file
    try:
        if file is not None:
            relation = _read_file(file, types, **options)
        else:
            relation = _read(source, types, options)
        if columns is not None:
            relation = _selected(relation, columns)
        _warn(place, relation.notes)  # first, since the caller may have made warnings errors
        name = _name(source, file, options) if name is None else name
        with atomic_load(world):
            return _add(world, name, relation, replace, file)
    except SourceError as fault:
        raise SourceError(fault.text, place, fault.line) from None


def _warn(file: str | None, notes: Sequence[SourceError]) -> None:
    messages = [f"{file}:{note.line}: {note.text}" for note in notes[:MAX_WARNINGS]]
    if len(notes) > MAX_WARNINGS:
        messages.append(f"{file}: and {len(notes) - MAX_WARNINGS} more warnings")
    for message in messages:
        warnings.warn(message, SourceWarning, stacklevel=5)


def _name(source: Any, file: str | None, options: dict[str, Any]) -> str:
    if file:
        return split_name(file)[0]
    if is_a(source, "networkx", "Graph"):
        return "node" if options.get("nodes") else "edge"
    raise TypeError("this source has no name: give the predicate one with name=...")


def _read_file(
    path: str, types: Types | None, encoding: str | None = None, **options: Any
) -> Relation:
    suffix = split_name(path)[1]
    if suffix in DELIMITED or ("delimiter" in options and suffix not in JSON):
        _check_options(read_delimited, options)
        return read_delimited(
            read_text(path, encoding), DELIMITED.get(suffix, ","), types, **options
        )
    if suffix not in SUFFIXES:
        raise SourceError(
            f"a data file's name ends in one of {', '.join(SUFFIXES)}; "
            "for other delimited text, give `delimiter=C`"
        )
    _check_options(JSON[suffix], options)
    return _typed(JSON[suffix](read_text(path, encoding)), types)


def _read(source: Any, types: Types | None, options: dict[str, Any]) -> Relation:
    reader: Callable[..., Relation]
    if hasattr(source, "readline"):
        return _read_stream(source, types, options)
    if is_a(source, "pandas", "DataFrame"):
        reader = read_pandas
    elif is_a(source, "polars", "DataFrame", "LazyFrame"):
        reader = read_polars
    elif is_a(source, "networkx", "Graph"):
        reader = read_graph
    elif isinstance(source, Table):
        reader = _read_table
    elif isinstance(source, Iterable) and not isinstance(source, (bytes, Mapping)):
        reader = read_records
    else:
        raise TypeError(
            f"cannot load a {type(source).__name__}: give a path, a data frame, a graph, a "
            "Table or records. For rows, see add_facts; for a database, attach"
        )
    _check_options(reader, options)
    return _typed(reader(source, **options), types)


def _read_stream(stream: Any, types: Types | None, options: dict[str, Any]) -> Relation:
    _check_options(read_delimited, options)
    text = stream.read()
    if not isinstance(text, str):
        raise TypeError("an open file must be in text mode")
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n")
    return read_delimited(lines, ",", types, **options)


def _read_table(table: Table) -> Relation:
    return Relation(table.columns, by_column(table.rows, len(table.columns)))


def _check_options(reader: Callable[..., Relation], options: dict[str, Any]) -> None:
    for option in options.keys() - (reader.__kwdefaults__ or ()):
        raise TypeError(f"this kind of source takes no option {option!r}")


def _typed(relation: Relation, types: Types | None) -> Relation:
    convert_declared(relation, declared_types(types, relation.names))
    return relation


def _selected(relation: Relation, names: Sequence[str]) -> Relation:
    if isinstance(names, str) or not names:
        raise TypeError(f"columns= takes a list of names, not {names!r}")
    if not relation.names:
        return Relation(names, [[] for _ in names])
    columns = [relation.columns[position_of(name, relation.names)] for name in names]
    return Relation(names, columns, relation.lines, relation.notes)


def _add(world: World, name: str, relation: Relation, replace: bool, file: str | None) -> int:
    if not relation.names:
        _define_empty(world, name, replace)
        return 0
    arity, database = len(relation.names), world.database
    known = None if replace else _tables_called(world, name).get(arity)
    if known is not None and known.properties["columns"] != tuple(relation.names):
        relation = _in_order(relation, known)
    clauses = facts_for(name, zip(*relation.columns, strict=True), arity)
    if file and relation.lines and len(clauses) <= MAX_PLACED:
        path = os.path.abspath(file)
        for clause, line in zip(clauses, relation.lines, strict=True):
            clause.origin = path, line
    procedure = fact_table(world, name, arity)
    database.touch(procedure)
    if replace:
        _erase_all(world, procedure)
    procedure.properties["columns"] = tuple(relation.names)
    for start in range(0, len(clauses), BATCH):
        checkpoint()
        database.add_facts(procedure, clauses[start : start + BATCH])
    return len(clauses)


def _in_order(relation: Relation, known: Procedure) -> Relation:
    """More rows for a relation must have the same columns, in whatever order."""
    names = known.properties["columns"]
    if sorted(names) != sorted(relation.names) or len(set(names)) < len(names):
        raise SourceError(
            f"{known.functor} has the columns {', '.join(names)}, "
            f"and this source has {', '.join(relation.names)}"
        )
    return _selected(relation, names)


def _define_empty(world: World, name: str, replace: bool) -> None:
    if known := _tables_called(world, name):
        for arity in known if replace else ():
            _erase_all(world, fact_table(world, name, arity))
        return
    define_unused_arities(world, name)


def _erase_all(world: World, procedure: Procedure) -> None:
    for clause in procedure.store.clauses():
        world.database.erase(procedure, clause)


def _tables_called(world: World, name: str) -> dict[int, Procedure]:
    return {each.functor.arity: each for each in relations(world) if each.functor.name == name}


def relations(world: World) -> list[Procedure]:
    """The predicates whose columns have names, in `properties["columns"]`."""
    procedures = world.database.module("user").procedures.values()
    return [procedure for procedure in procedures if "columns" in procedure.properties]


def column_names(world: World, name: str, arity: int | None) -> tuple[str, ...] | None:
    known = _tables_called(world, name)
    if arity is None and len(known) > 1:
        raise ValueError(f"{name} has the arities {sorted(known)}: say which")
    found = known.get(next(iter(known), 0) if arity is None else arity)
    return None if found is None else found.properties["columns"]
