import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from fractions import Fraction

import pytest

from pylog import Engine, Term
from pylog.api.sources import SourceError

ROWS = [("ann", 1, 0.5), ("O'Hara", 2, 2.0), ("7", None, None)]
ODD_NAME = 'my "t" 100%'
ODD_SQL = '"my ""t"" 100%"'


@pytest.fixture(params=["sqlite3", "duckdb"])
def connect(request, tmp_path):
    driver = pytest.importorskip(request.param)
    options = {"check_same_thread": False} if driver is sqlite3 else {}
    opened = []

    def connect():
        opened.append(driver.connect(str(tmp_path / "file.db"), **options))
        return opened[-1]

    connection = connect()
    connection.execute('CREATE TABLE t (name TEXT COLLATE NOCASE, "order" INTEGER, x DOUBLE)')
    connection.executemany("INSERT INTO t VALUES (?, ?, ?)", ROWS)
    connection.commit()
    yield connect
    for connection in opened:
        connection.close()


def attached(connection, table="t", **options):
    kb = Engine()
    kb.attach(connection, table, "t", **options)
    return kb


class Spy:
    """A connection of any paramstyle, which records what it is asked."""

    def __init__(self, real, style="qmark"):
        self.real, self.style, self.asked, self.open = real, style, [], 0

    def cursor(self):
        self.open += 1
        return SpyCursor(self, self.real.cursor())


class SpyCursor:
    def __init__(self, spy, real):
        self.spy, self.real = spy, real

    def __getattr__(self, name):
        return getattr(self.real, name)

    def execute(self, sql, parameters=()):
        self.spy.asked.append((sql, parameters))
        if parameters and self.spy.style == "format":
            sql %= ("?",) * len(parameters)
        elif parameters and self.spy.style == "pyformat":
            sql %= {name: f":{name}" for name in parameters}
        elif self.spy.style == "numeric":
            sql = re.sub(r":(\d)", r"?\1", sql)
        self.real.execute(sql, parameters)

    def close(self):
        self.spy.open -= 1
        self.real.close()


def test_rows_are_live(connect):
    connection = connect()
    kb = attached(connection)
    assert list(kb.rows("t(A, B, C)")) == ROWS
    assert kb.columns("t") == ("name", "order", "x")
    connection.execute("INSERT INTO t VALUES ('new', 1, 1.5)")
    connection.commit()
    assert list(kb.rows("t(ann, _N, _), t(Other, _N, _)")) == [("ann",), ("new",)]


@pytest.mark.parametrize(
    "value",
    ["ann", "ANN", "O'Hara", "7", 7, "1", 1, 1.0, 2, 2.0, 0.5, None, True, 10**30, Fraction(1, 2),
     float("nan"), "\ud800", "a\0", Term("f", 1), [1], date(2024, 1, 1), "' OR 1=1 --"],
    ids=ascii,
)  # fmt: skip
def test_answers_are_those_of_the_same_facts(connect, value):
    kb = attached(connect())
    kb.add_facts("fact", ROWS)
    for arguments in ("(V, A, B)", "(A, V, B)", "(A, B, V)"):
        expected = list(kb.rows("fact" + arguments, V=value))
        assert list(kb.rows("t" + arguments, V=value)) == expected


def test_other_types_of_column():
    duckdb = pytest.importorskip("duckdb")
    with closing(duckdb.connect()) as connection:
        connection.execute(
            "CREATE TABLE t AS SELECT DATE '2024-01-31' a, 0.1::DECIMAL(38, 30) b, '1'::JSON c, "
            "true d, uuid() e, 'ab'::BLOB f, 0.1::FLOAT g"
        )
        kb = attached(connection)
        goal = "t(A, B, C, D, E, F, G)"
        row = kb.once(goal)
        assert list(row.values())[:4] == [date(2024, 1, 31), Fraction(1, 10), "1", True]
        assert kb.holds(goal, **row)
        for name in row:
            for wrong in ("zz", 2**62, 1e300, Term("date", 1, 99, 1)):
                assert not kb.holds(goal, **{name: wrong})


@pytest.mark.parametrize("style", ["qmark", "numeric", "named", "format", "pyformat"])
def test_values_are_parameters_and_names_are_quoted(style):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute(f'CREATE TABLE {ODD_SQL} ("a%", "b""")')
        connection.execute(f"INSERT INTO {ODD_SQL} VALUES ('secret', 1), ('other', NULL)")
        spy = Spy(connection, style)
        kb = attached(spy, ODD_NAME, schema="main", paramstyle=style)
        assert kb.holds("t(secret, 1)")
        sql, parameters = spy.asked[-1]
        assert "secret" not in sql and len(parameters) == 2
        assert kb.once("t(A, @(none))").A == "other"


def test_duckdb_is_sent_bound_arguments():
    duckdb = pytest.importorskip("duckdb")
    with closing(duckdb.connect()) as connection:
        connection.execute("CREATE TABLE t AS SELECT 'a' AS name, 1 AS n")
        spy = Spy(connection)
        spy.__class__ = type("Spy", (Spy,), {"__module__": "duckdb"})
        assert attached(spy).holds("t(a, 1)")
        assert spy.asked[-1][1] == ("a", 1)


def test_cursors_are_closed():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE t (n)")
        connection.executemany("INSERT INTO t VALUES (?)", [(n,) for n in range(1500)])
        spy = Spy(connection)
        kb = attached(spy)
        assert len(list(kb.rows("t(N)"))) == 1500
        assert kb.holds("t(_), !") and kb.holds("catch((t(_), throw(x)), x, true)")
        answers = kb.query("t(N)")
        next(answers)
        assert spy.open == 1
        del answers
        assert spy.open == 0


@pytest.mark.parametrize("one_each", [False, True])
def test_threads(connect, one_each):
    kb = attached(connect if one_each else connect())
    with ThreadPoolExecutor(4) as pool:
        names = pool.map(lambda n: kb.once("t(Name, N, _)", N=n).Name, [1, 2] * 20)
    assert list(names) == ["ann", "O'Hara"] * 20


def test_a_fork_has_the_table(connect):
    fork = attached(connect()).fork()
    assert fork.columns("t") == ("name", "order", "x")
    assert fork.holds("t(ann, 1, _)")


def test_faults(connect):
    connection = connect()
    with pytest.raises(SourceError, match='cannot read the table "absent"'):
        attached(connection, "absent")
    kb = attached(connection)
    connection.execute("ALTER TABLE t DROP COLUMN x")
    with pytest.raises(Exception, match=r'column: t.x|column named "x"'):
        kb.holds("t(_, _, _)")
    assert kb.holds("catch(t(_, _, _), error(python_error(_, _), _), true)")


def test_a_column_that_a_converter_changes_is_left_to_prolog(monkeypatch):
    monkeypatch.setitem(sqlite3.converters, "CENTS", lambda raw: int(raw) // 100 or None)
    with closing(sqlite3.connect(":memory:", detect_types=sqlite3.PARSE_DECLTYPES)) as connection:
        connection.execute("CREATE TABLE t (item TEXT, price cents(9))")
        connection.execute("INSERT INTO t VALUES ('tea', 300), ('air', 0)")
        kb = attached(connection, schema="main")
        assert list(kb.rows("t(Item, 3)")) == [("tea",)]
        assert list(kb.rows("t(Item, @(none))")) == [("air",)]
