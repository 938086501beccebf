"""A live SQL table as a predicate, through any DB-API driver.

A call selects the rows that may match its bound arguments, and unification then decides. So a
condition is sent only if it can neither lose an answer nor be an error; any other is left out.
"""

from __future__ import annotations

import re
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from datetime import date
from typing import Any
from weakref import WeakValueDictionary

from pylog import terms
from pylog.api.conversion import to_prolog, to_python
from pylog.api.errors import python_exception
from pylog.api.sources.cells import plain
from pylog.api.sources.relation import SourceError
from pylog.engine.callbacks import each_solution, prolog_exception
from pylog.engine.declarations import CONTROL, STATE, Builtin
from pylog.engine.machine import Frame, Machine
from pylog.engine.world import World
from pylog.terms import functor, unify
from pylog.terms.errors import Thrown

BATCH = 500  # rows fetched at a time
PLACEHOLDERS = {
    "qmark": "?", "numeric": ":{}", "named": ":p{}", "format": "%s", "pyformat": "%(p{})s",
}  # fmt: skip

_DECIMAL = re.compile(r"DECIMAL\((\d+), ?(\d+)\)")
_UNSENDABLE = re.compile("[\0\ud800-\udfff]")
# By the id of a connection, so that all its tables take turns. Each holder keeps both alive.
_LOCKS: WeakValueDictionary[int, Any] = WeakValueDictionary()


def attach(
    world: World,
    connection: Any,
    table: str,
    name: str | None,
    schema: str | None,
    paramstyle: str | None,
) -> None:
    predicate = SqlTable(Connections(connection), table, schema, paramstyle)
    signature = f"sql({', '.join(['?term'] * len(predicate.names))})"
    builtin = Builtin(signature, predicate, CONTROL, STATE, module="user")
    builtin.functor = functor(table if name is None else name, len(predicate.names))
    try:
        world.database.define("user", builtin)
    except Thrown as thrown:
        raise python_exception(world, thrown) from None
    world.database.own("user", builtin.functor).properties["columns"] = predicate.names


class Connections:
    """One connection that threads take turns on; or, from a function, one for each thread."""

    def __init__(self, source: Any) -> None:
        if not hasattr(source, "cursor") and not callable(source):
            raise TypeError(f"expected a DB-API connection, not {type(source).__name__}")
        self._source = source
        self._local = threading.local()
        self._shared = hasattr(source, "cursor")
        self._lock = _LOCKS.setdefault(id(source), threading.RLock())

    def current(self) -> Any:
        if self._shared:
            return self._source
        if not hasattr(self._local, "connection"):
            self._local.connection = self._source()
        return self._local.connection

    def turn(self) -> Any:
        return self._lock if self._shared else threading.RLock()

    def __reduce__(self) -> tuple[object, ...]:
        if self._shared:
            raise TypeError("a connection cannot be pickled: attach a function that connects")
        return Connections, (self._source,)


class SqlTable:
    """The function of a control built-in. It holds no engine, so forks can share it."""

    def __init__(
        self, connections: Connections, table: str, schema: str | None, paramstyle: str | None
    ) -> None:
        driver = _driver_of(connections.current())
        self._connections = connections
        self._style = paramstyle or getattr(driver, "paramstyle", "qmark")
        if self._style not in PLACEHOLDERS:
            raise ValueError(f"paramstyle is one of {', '.join(PLACEHOLDERS)}, not {self._style!r}")
        quote = "`" if re.search("mysql|maria", getattr(driver, "__name__", ""), re.I) else '"'
        self._table = ".".join(_quoted(part, quote) for part in (schema, table) if part is not None)
        description = self._ask(f"SELECT * FROM {self._table} WHERE 1 = 0")[0]
        self.names = tuple(column[0] for column in description)
        # Qualified, because SQLite reads an unknown "name" as a string.
        self._columns = [f"t.{_quoted(name, quote)}" for name in self.names]
        converted = self._converted(driver, table, schema)
        self._kinds = [None if c[0] in converted else _kind_of(c[1], driver) for c in description]
        self._select = f"SELECT {', '.join(self._columns)} FROM {self._table} t"

    def _converted(self, driver: Any, table: str, schema: str | None) -> set[str]:
        """The SQLite columns whose values the user's converters may change on the way out."""
        if getattr(driver, "__name__", None) != "sqlite3":
            return set()
        own = {
            kind
            for kind, converter in driver.converters.items()
            if getattr(converter, "__module__", None) != "sqlite3.dbapi2"  # these give dates
        }
        prefix = "" if schema is None else _quoted(schema, '"') + "."
        _, rows = self._ask(f"PRAGMA {prefix}table_xinfo(" + _quoted(table, '"') + ")")
        columns = map(_cells, rows)
        return {name for _, name, kind, *_ in columns if re.split("[ (]", kind.upper())[0] in own}

    def _ask(self, sql: str) -> tuple[list[Any], list[Any]]:
        """The description of a statement's columns, and its rows."""
        try:
            with self._connections.turn(), closing(self._connections.current().cursor()) as cursor:
                cursor.execute(sql)
                rows = cursor.fetchall()
                return list(cursor.description), rows
        except Exception as fault:
            raise SourceError(f"cannot read the table {self._table}: {fault}") from fault

    def __call__(self, m: Machine, *args: terms.Term) -> Frame:
        def accept(row: Sequence[Any]) -> bool:
            try:
                cells = [to_prolog(plain(value), {}) for value in row]
            except (TypeError, ValueError) as fault:
                raise prolog_exception(fault) from None
            return all(unify(args[at], cell, m.trail) for at, cell in enumerate(cells))

        statement = self._statement([to_python(arg) for arg in args[:-1]])
        return each_solution(m, self._rows(statement), accept, args[-1])

    def _statement(self, values: list[Any]) -> tuple[Any, ...]:
        """The arguments of `execute`."""
        tests, parameters = [], []
        for column, kind, value in zip(self._columns, self._kinds, values, strict=True):
            if kind is None:
                continue
            if value is None:
                tests.append((column, " IS NULL"))
            elif (parameter := _parameter(value, kind)) is not None:
                parameters.append(parameter)
                tests.append((column, " = " + PLACEHOLDERS[self._style].format(len(parameters))))
        percent = "%%" if parameters and self._style.endswith("format") else "%"
        where = " AND ".join(column.replace("%", percent) + test for column, test in tests)
        sql = self._select.replace("%", percent) + (where and f" WHERE {where}")
        if not parameters:
            return (sql,)
        if self._style in ("named", "pyformat"):
            return sql, {f"p{number}": value for number, value in enumerate(parameters, 1)}
        return sql, tuple(parameters)

    def _rows(self, statement: tuple[Any, ...]) -> Iterator[Sequence[Any]]:
        """A result of less than a batch holds no cursor while Prolog goes through it."""
        turn = self._connections.turn()
        with turn:
            cursor = self._connections.current().cursor()
        try:
            with turn:
                cursor.execute(*statement)
                batch = cursor.fetchmany(BATCH)
            while len(batch) == BATCH:
                yield from map(_cells, batch)
                with turn:
                    batch = cursor.fetchmany(BATCH)
            with turn:
                batch = [*batch, *cursor.fetchall()]  # a short batch need not be the last
        finally:
            with turn:
                cursor.close()
        yield from map(_cells, batch)


def _cells(row: Any) -> Any:
    return row.values() if isinstance(row, Mapping) else row


def _quoted(identifier: str, quote: str) -> str:
    return quote + identifier.replace(quote, quote * 2) + quote


def _driver_of(connection: object) -> Any:
    """The DB-API module that a connection comes from, if it can be told."""
    for kind in type(connection).__mro__:
        parts = kind.__module__.lstrip("_").split(".")
        for end in range(1, len(parts) + 1):
            module = sys.modules.get(".".join(parts[:end]))
            if hasattr(module, "paramstyle"):
                return module
    return None


# What a column can be compared with: the types, and a bound on the size of an integer.
Kind = tuple[tuple[type, ...], int]


def _kind_of(type_code: Any, driver: Any) -> Kind:
    if type_code is None:  # SQLite, where any column may hold anything
        return (str, int, float), 2**63
    spelled = str(type_code)
    if decimal := _DECIMAL.fullmatch(spelled):
        return (int,), min(10 ** (int(decimal[1]) - int(decimal[2])), 2**63)
    if spelled in _TYPES_BY_NAME:
        return _TYPES_BY_NAME[spelled], 0
    # Not floats: a narrower one may not equal the value that the driver gives for it.
    for group, kind in (("STRING", str), ("NUMBER", int)):
        if type_code == getattr(driver, group, None):
            return (kind,), 2**63
    return (), 0


_TYPES_BY_NAME = {"JSON": (), "DOUBLE": (float,), "BOOLEAN": (bool,), "DATE": (date,)}


def _parameter(value: Any, kind: Kind) -> Any:
    """What to compare a column with, or None if Prolog alone must decide."""
    types, bound = kind
    if type(value) not in types or value != value:
        return None
    if type(value) is int and abs(value) >= bound:
        return None
    return None if type(value) is str and _UNSENDABLE.search(value) else value
