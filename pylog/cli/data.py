"""Data files on the command line: CSV, TSV, JSON Lines and SQLite."""

from __future__ import annotations

import csv
import os
import re
import sqlite3
import sys
import warnings
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pylog.api import Engine, PrologError
from pylog.api.conversion import to_text
from pylog.api.sources import SourceError
from pylog.api.sources.columns import SharedTypes
from pylog.api.sources.loading import JSON_LINES, SUFFIXES, relations
from pylog.cli.command import CommandError, diagnose

DELIMITED_OPTIONS = ("delimiter", "decimal", "quotes", "header", "skip")
SQLITE_SUFFIXES = (".db", ".sqlite", ".sqlite3")
SQLITE_HEADER = b"SQLite format 3\0"
LONGEST_CELL = 2**31 - 1

# The library's messages name its keywords, which are options here.
_SPELLINGS = (
    (r"`header=True`", "--header"),
    (r"`(header|quotes)=False`", r"--no-\1"),
    (r"`header=2`", "--header-rows 2"),
    (r"`types=\{('.*'): '(\w+)'\}`", r"--type \1=\2"),
    (r"`(delimiter|decimal|skip|encoding)=([^`]*)`", r"--\1 \2"),
)


def _is_data(path: str) -> bool:
    return path.lower().endswith((*SUFFIXES, *SQLITE_SUFFIXES)) or _is_sqlite(path)


def _is_sqlite(path: str) -> bool:
    if not os.path.isfile(path):  # to look into a pipe would empty it
        return False
    with open(path, "rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def load_data(engine: Engine, arguments: Namespace) -> list[str]:
    """Load the data files among the arguments, and return the other files."""
    paths = list(filter(_is_data, dict.fromkeys(arguments.files)))
    csv.field_size_limit(LONGEST_CELL)
    types = SharedTypes(arguments.type)
    for path in paths:
        try:
            if path.lower().endswith(SUFFIXES):
                _load_text(engine, arguments, path, types)
            else:
                _attach_sqlite(engine, arguments, path)
        except SourceError as fault:
            raise CommandError(_as_options(str(fault))) from None
    columns = {each.functor: each.properties["columns"] for each in relations(engine.world)}
    for column in set(types).difference(*columns.values()):
        known = ", ".join(name for names in columns.values() for name in names)
        raise CommandError(f"--type: there is no column {column!r} (there are {known})")
    if arguments.show_columns:
        for predicate, names in columns.items():
            print(f"% {to_text(predicate.name)}({', '.join(names)})", file=sys.stderr)
    return [file for file in arguments.files if file not in paths]


def _load_text(engine: Engine, arguments: Namespace, path: str, types: SharedTypes) -> None:
    names = ("encoding", *(() if path.lower().endswith(JSON_LINES) else DELIMITED_OPTIONS))
    options = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        engine.load(path, types=types, columns=arguments.columns, **options)
    for warning in caught:
        diagnose("warning", _as_options(str(warning.message)))


def _attach_sqlite(engine: Engine, arguments: Namespace, path: str) -> None:
    """Attach every table and view. One that cannot be a predicate does not spoil the rest."""
    uri = Path(path).resolve(strict=True).as_uri() + "?mode=ro"
    listing = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
    with _sqlite_faults(f"{path}: cannot be read as an SQLite file"):
        connection = arguments.at_end.enter_context(closing(sqlite3.connect(uri, uri=True)))
        tables = [name for (name,) in connection.execute(listing) if not name.startswith("sqlite_")]
    arguments.at_end.enter_context(_sqlite_faults("an SQLite table cannot be read"))
    for table in tables:
        try:
            engine.attach(connection, table)
        except (SourceError, PrologError) as fault:
            diagnose("warning", f"{path}: left out the table {table}: {fault}")


@contextmanager
def _sqlite_faults(context: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as fault:
        raise CommandError(f"{context}: {fault}") from None


def _as_options(message: str) -> str:
    for keyword, option in _SPELLINGS:
        message = re.sub(keyword, option, message)
    return message
