import sqlite3
from contextlib import closing

import pytest

from tests.shell import pylog


@pytest.fixture
def query(tmp_path):
    (tmp_path / "staff.csv").write_text("name;pay\nann;1,5\n=cy;2\n")
    (tmp_path / "team.tsv").write_text("name\troom\nann\t12\n")
    (tmp_path / "event.jsonl").write_text('{"room": 12, "more": {"ok": true}}\n')
    (tmp_path / "rules.pl").write_text(":- staff(ann, _).\npaid(X) :- staff(X, _), write(noise).")
    with closing(sqlite3.connect(tmp_path / "a #1?.data")) as connection:
        connection.executescript(
            "CREATE TABLE key (room, code); INSERT INTO key VALUES (12, '007')"
        )
    return lambda *arguments: pylog("query", *arguments, cwd=tmp_path)


def test_every_kind_of_file_joins(query):
    files = "staff.csv", "team.tsv", "event.jsonl", "a #1?.data"
    goal = "staff(N, P), team(N, _R), event(_R, M), key(_R, C)"
    done = query(*files, goal, "--format", "json", "--safe", "--show-columns")
    assert done.stdout == '{"N": "ann", "P": 1.5, "M": {"ok": true}, "C": "007"}\n'
    assert "% key(room, code)" in done.stderr


def test_csv_out(query):
    done = query("rules.pl", "staff.csv", "paid(Who)", "--format", "csv")
    assert (done.stdout, done.stderr) == ("Who\nann\n'=cy\n", "noisenoise")
    done = query("staff.csv", "staff(Who, 0)", "--format", "csv")
    assert (done.stdout, done.returncode) == ("Who\n", 1)


def test_a_type_applies_to_the_files_that_have_its_column(query):
    assert (
        query("staff.csv", "team.tsv", "team(_, R)", "--type", "room=text").stdout == "R = '12'\n"
    )
    assert "no column 'rom'" in query("team.tsv", "true", "--type", "rom=text").stderr


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        ("t.csv", b"tom,61\n", "--no-header"),
        ("t.csv", b"a\n\xe9\n", "--encoding 'cp1252'"),
        ("t.csv", b"a;b\nx;1.5\ny;2,5\n", "--type 'b'=text"),
        ("t.db", b"not a database, though it is long enough", "cannot be read as an SQLite file"),
        ("absent.db", None, "absent.db"),
        ("absent.csv", None, "absent.csv"),
    ],
)
def test_faults_name_the_option(query, tmp_path, file, content, words):
    if content is not None:
        (tmp_path / file).write_bytes(content)
    done = query(file, "true")
    assert done.returncode == 2 and words in done.stderr
    assert (tmp_path / file).exists() == (content is not None)


def test_a_fault_in_the_middle_of_a_query(query, tmp_path):
    with closing(sqlite3.connect(tmp_path / "t.db")) as connection:
        connection.execute("CREATE VIEW t AS SELECT CAST(x'e9' AS TEXT) AS a")
    done = query("t.db", "t(X)")
    assert done.returncode == 2 and "decode" in done.stderr


def test_a_relation_can_be_given_a_name(query):
    assert query("wage=staff.csv", "wage(ann, Pay)").stdout == "Pay = 1.5\n"


def test_columns_are_listed_without_a_goal_and_after_an_unknown_predicate(query):
    done = query("staff.csv", "team.tsv", "--show-columns")
    assert (done.returncode, done.stdout) == (0, "% staff(name, pay)\n% team(name, room)\n")
    assert "staff(name, pay)" in query("staff.csv", "people(X)").stderr


def test_a_number_that_was_loaded_as_text_is_pointed_out(query):
    done = query("team.tsv", "team(Who, 12)", "--type", "room=text", "--why-not")
    assert "argument 2 is of another type" in done.stdout


def test_the_timeout_covers_loading(query, tmp_path):
    (tmp_path / "big.csv").write_text("a,b\n" + "x,1\n" * 500_000)
    assert "limit on seconds" in query("big.csv", "true", "--timeout", "0.05").stderr


@pytest.mark.parametrize(("file", "message"), [(".", "is a folder"), ("a.xlsx", "save it as CSV")])
def test_what_cannot_be_read_is_named(query, file, message):
    assert message in query(file, "true").stderr


def test_a_table_that_hides_an_earlier_relation_is_warned_of(query):
    assert not query("team.tsv", "a #1?.data", "key(_, _)").stderr
    done = query("key=team.tsv", "a #1?.data", "key(Room, _)")
    assert done.stdout == "Room = 12\n" and "the table key hides" in done.stderr
