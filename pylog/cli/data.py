"""Data files on the command line: CSV, TSV, JSON Lines and SQLite."""

from __future__ import annotations

import csv
import os
import re
import sys
import warnings
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from pylog.api import Engine, PrologError
from pylog.api.conversion import to_text
from pylog.api.sources import SourceError
from pylog.api.sources.columns import SharedTypes
from pylog.api.sources.loading import JSON, SUFFIXES, relations
from pylog.api.sources.relation import split_name
from pylog.cli.command import CommandError, diagnose, limits_left

DELIMITED_OPTIONS = ("delimiter", "decimal", "quotes", "header", "skip")
SQLITE_SUFFIXES = (".db", ".sqlite", ".sqlite3")
OTHER_TABLES = (".xlsx", ".xls", ".ods", ".parquet", ".feather", ".arrow")
PROGRAMS = (".pl", ".pro", ".prolog")
SQLITE_HEADER = b"SQLite format 3\0"
LONGEST_CELL = 2**31 - 1

# The library's messages name its keywords, which are options here.
_SPELLINGS = (
    (r"`header=True`", "--header"),
    (r"`(header|quotes)=False`", r"--no-\1"),
    (r"`header=2`", "--header-rows 2"),
    (r"`types=\{('.*'): '([^']+)'\}`", r"--type \1=\2"),
    (r"`(delimiter|decimal|skip|encoding)=([^`]*)`", r"--\1 \2"),
)


def _named(argument: str) -> tuple[str | None, str]:
    """The predicate and the path of `NAME=FILE` or `FILE`."""
    name, equals, path = argument.partition("=")
    is_pair = equals and name.isidentifier() and not os.path.exists(argument)
    return (name, path) if is_pair else (None, argument)


def _is_sqlite(path: str) -> bool:
    if not os.path.isfile(path):  # to look into a pipe would empty it
        return False
    with open(path, "rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def load_data(engine: Engine, arguments: Namespace) -> list[str]:
    """Load the data files among the arguments, and return the other files."""
    csv.field_size_limit(LONGEST_CELL)
    types = SharedTypes(arguments.type)
    try:
        files = dict.fromkeys(arguments.files)
        programs = [file for file in files if not _load(engine, arguments, *_named(file), types)]
    except SourceError as fault:
        raise CommandError(_as_options(str(fault))) from None
    columns = [each.properties["columns"] for each in relations(engine.world)]
    for column in set(types).difference(*columns):
        known = ", ".join(name for names in columns for name in names)
        raise CommandError(f"--type: there is no column {column!r} (there are {known})")
    return programs


def headings(engine: Engine) -> list[str]:
    """Each relation, as a goal with its columns for arguments."""
    return [
        f"{to_text(each.functor.name)}({', '.join(each.properties['columns'])})"
        for each in relations(engine.world)
    ]


def _load(
    engine: Engine, arguments: Namespace, name: str | None, path: str, types: SharedTypes
) -> bool:
    """Load a file if it is one of data, and say whether it is."""
    suffix = split_name(path)[1]
    is_delimited = arguments.delimiter and suffix not in PROGRAMS
    if os.path.isdir(path) and not os.path.isfile(f"{path}.pl"):
        raise CommandError(f"{path} is a folder; name the files in it")
    if suffix in OTHER_TABLES:
        raise CommandError(f"{path}: save it as CSV, or load it in Python as a data frame")
    if suffix in SQLITE_SUFFIXES or _is_sqlite(path):
        if name is not None:
            raise CommandError(f"{path}: the tables of an SQLite file keep their own names")
        _attach_sqlite(engine, arguments, path)
    elif path == "-" or name or suffix in SUFFIXES or is_delimited:
        _load_text(engine, arguments, name, path, types)
    else:
        return False
    return True


def _load_text(
    engine: Engine, arguments: Namespace, name: str | None, path: str, types: SharedTypes
) -> None:
    names = ("encoding", *(() if split_name(path)[1] in JSON else DELIMITED_OPTIONS))
    options = {each: value for each in names if (value := getattr(arguments, each)) is not None}
    options |= {"columns": arguments.columns, "limits": limits_left(arguments)}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        if path != "-":
            engine.load(path, name, types, **options)
        elif options.pop("encoding", None):
            raise CommandError("--encoding does not apply to standard input")
        else:
            engine.load(sys.stdin, name or "stdin", types, **options)
    for warning in caught:
        diagnose("warning", _as_options(str(warning.message)))


def _attach_sqlite(engine: Engine, arguments: Namespace, path: str) -> None:
    """Attach every table and view. One that cannot be a predicate does not spoil the rest."""
    import sqlite3
    from pathlib import Path

    uri = Path(path).resolve(strict=True).as_uri() + "?mode=ro"
    listing = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
    with _sqlite_faults(f"{path}: cannot be read as an SQLite file"):
        connection = arguments.at_end.enter_context(closing(sqlite3.connect(uri, uri=True)))
        tables = [name for (name,) in connection.execute(listing) if not name.startswith("sqlite_")]
    arguments.at_end.enter_context(_sqlite_faults("an SQLite table cannot be read"))
    for table in tables:
        known = len(relations(engine.world))
        try:
            engine.attach(connection, table)
        except (SourceError, PrologError) as fault:
            diagnose("warning", f"{path}: left out the table {table}: {fault}")
            continue
        if len(relations(engine.world)) == known:
            diagnose("warning", f"{path}: the table {table} hides that of an earlier file")


@contextmanager
def _sqlite_faults(context: str) -> Iterator[None]:
    import sqlite3

    try:
        yield
    except sqlite3.Error as fault:
        raise CommandError(f"{context}: {fault}") from None


def _as_options(message: str) -> str:
    for keyword, option in _SPELLINGS:
        message = re.sub(keyword, option, message)
    return message
