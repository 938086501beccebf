import warnings
from datetime import date
from fractions import Fraction

import pytest

from pylog import Engine, PrologError
from pylog.api.sources import SourceError, SourceWarning

pytestmark = pytest.mark.filterwarnings("error::pylog.api.sources.SourceWarning")


@pytest.fixture
def kb():
    return Engine()


@pytest.fixture
def load(kb, tmp_path):
    """Load text as a file, and give the rows of its relation as text, where 1 is not 1.0."""

    def load(text, file="t.csv", **options):
        (tmp_path / file).write_bytes(text if isinstance(text, bytes) else text.encode())
        kb.load(tmp_path / file, **options)
        variables = ", ".join(f"V{at}" for at, _ in enumerate(kb.columns("t")))
        return repr(list(kb.rows(f"t({variables})")))

    return load


@pytest.mark.parametrize(
    "text",
    [
        "name,pay\nZoë,1234.5\n李,2\n",
        "\ufeffname,pay\r\nZoë,1234.5\r\n李,2",
        "name,pay\rZoë,1234.5\r李,2\r",
        "name;pay\nZoë;1234,5\n李;2\n",
        "name;pay\nZoë;1.234,50\n李;2,00\n",
        "name;pay\nZoë;1\u202f234,5\n李;2\n",
        'name,pay\nZoë,"1,234.5"\n李,2\n',
        '"name", "pay"\n"Zoë", 1234.5 \n 李 ,2\n',
        "sep=|\nname|pay\nZoë|1234.5\n李|2\n",
        "name\tpay\nZoë\t١٢٣٤٫٥\n李\t２\n",
        "\n,,\nname,pay,\n\nZoë,1234.5,\n , ,\n李,2,,\n\n",
    ],
)
def test_ways_to_save_one_table(kb, load, text):
    assert load(text) == repr([("Zoë", 1234.5), ("李", 2.0)])
    assert kb.columns("t") == ("name", "pay")


@pytest.mark.parametrize(
    "title",
    ["Pay\n", "Pay;;\n;;\n", "Pay, 2024\nAll teams\n\n", "# made today\n", "Made:;today;\n\n"],
)
def test_titles_are_skipped_aloud(load, title):
    with pytest.warns(SourceWarning) as caught:
        assert load(title + "a;b;c\nx;1,5;y\nz;2,5;w\n") == "[('x', 1.5, 'y'), ('z', 2.5, 'w')]"
    assert "t.csv:1: skipped" in str(caught[0].message)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("007 12", ["007", "12"]),
        ("90210 02139", ["90210", "02139"]),
        ("+442079460958 2025550123", ["+442079460958", "2025550123"]),
        ("+44 +1", ["+44", "+1"]),
        ("12345678901234567891 1", [12345678901234567891, 1]),
        ("12345678901234567891 1.5", ["12345678901234567891", "1.5"]),
        ("12E345 1E5", ["12E345", "1E5"]),
        ("192.168.100.200 1", ["192.168.100.200", "1"]),
        ("+5 -3 (4) 6- −7 0", [5, -3, -4, -6, -7, 0]),
        ("1 NA - 2", [1, None, None, 2]),
        ("NA DE", ["NA", "DE"]),
        ("1.250 2.5e-3 .5 inf", [1.25, 0.0025, 0.5, float("inf")]),
        ("1,250 3,5", [1.25, 3.5]),
        ("1,250 1,000,000 12,34,567", [1250, 1000000, 1234567]),
    ],
)
def test_a_column_has_one_type(load, cells, values):
    text = "key\tvalue\n" + "".join(f"k\t{cell}\n" for cell in cells.split())
    assert load(text, "t.tsv") == repr([("k", value) for value in values])


@pytest.mark.parametrize(
    ("text", "options", "rows"),
    [
        ("a,b\n,1\nx,\n", {}, [(None, 1), ("x", None)]),
        ("a;b\n1.250;2,5\n", {}, [(1250, 2.5)]),
        ("a;b\n1.250;x\n", {"decimal": ","}, [(1250, "x")]),
        ("price\n1,5\n2,25\n", {}, [(1.5,), (2.25,)]),
        ("name\nMary Ann\n", {}, [("Mary Ann",)]),
        ('a,b\n"x\n""y""",p;q\n', {}, [('x\n"y"', "p;q")]),
        ("tom,61\n", {"header": False}, [("tom", 61)]),
        ("a,2023,2024\nx,1,2\n", {}, [("x", 1, 2)]),
        ("a,b\n,kg\nx,1\n", {"header": 2, "columns": ["b kg"]}, [(1,)]),
        ("x,y\na,b\n1,2\n", {"skip": 1, "columns": ["b", "a"]}, [(2, 1)]),
        ('a,b\n"Weird" Al,1\n', {"quotes": False}, [('"Weird" Al', 1)]),
        ("a\né\n".encode("utf-16"), {"encoding": "utf-16"}, [("é",)]),
        ("a,b\n007,12\n", {"types": {"a": int, "b": "text"}}, [(7, "12")]),
        ("a;b\n0,1;x\n", {"types": ["decimal", str.upper]}, [(Fraction(1, 10), "X")]),
        ("a,b\n2024-01-31,No\n", {"types": [date, bool]}, [(date(2024, 1, 31), False)]),
    ],
)
def test_layouts_and_options(load, text, options, rows):
    assert load(text, **options) == repr(rows)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("a;b\nx;1\ny;1,250\n", {}, "t.csv:3: column b: '1,250' may be 1250 or 1.250.*decimal="),
        ("a;b\nx;1.250\n", {}, "t.csv:2: .*'1.250' may be"),
        ("a;b\nx;1.5\ny;2,5\n", {}, "t.csv:3: .*different decimal marks"),
        ("a;b\nx;1.5\n", {"decimal": ","}, "t.csv:2: .*'1.5' does not have the decimal mark"),
        ("Name, first;Pay, EUR\nA, b;1,5\nC, d;2,5\n", {}, "t.csv:1: .*delimiter=';'"),
        ("tom,61\nbob,35\n", {}, "t.csv:1: '61' .*header=False"),
        ('a,b\n"x\ny",1\nz,2,3\nw,4\n', {}, "t.csv:4: expected 2 cells.*'3'"),
        ('a,b\n1,"x\n2,y\n', {}, "t.csv:2: .*quotes=False"),
        (b"a\nx\n\xe9\n", {}, "t.csv:3: byte 0xe9 .*encoding="),
        ("a\n1\n1.5\n", {"types": [int]}, "t.csv:3: column a: '1.5' is not a valid int"),
        ("a\n1\n", {"types": {"b": int}}, "no column 'b'"),
        ("a\n1\n", {"types": ["integr"]}, "'integr' is not a type"),
        ('{"a": 1}\n\n{"a": }\n', {"file": "t.jsonl"}, "t.jsonl:3: "),
        ('{"a": 1, "a": 2}\n', {"file": "t.jsonl"}, "'a' appears twice"),
        ('[{"a": 1}, {"a": 2}]', {"file": "t.jsonl"}, "call the file .json"),
        ("[" * 100_000, {"file": "t.jsonl"}, "t.jsonl:1: "),
        ("a", {"file": "t.xlsx"}, "ends in one of"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_placed_and_loads_nothing(kb, load, text, options, message):
    with pytest.raises(SourceError, match=message):
        load(text, **options)
    assert not kb.holds("current_predicate(t/_)")


@pytest.mark.parametrize(
    ("text", "message", "rows"),
    [
        ("a\n1\nsome\n", ":3: column a: 'some' is not a number", [("1",), ("some",)]),
        ("a,b\n-,-\nx,1\n", ":2: skipped a row of dashes", [("x", 1)]),
        ("Pay,Q1,\na,b,c\n", ":1: column 3 has no name", [("a", "b", "c")]),
        ("a,b,c\nx,y\n", ":2: only 2 of 3 cells", [("x", "y", None)]),
        ("a,b\nx,1\na,b\ny,2\n", ":3: skipped a repeat", [("x", 1), ("y", 2)]),
        ("a,b\nx,1\nTotal,1\n", ":3: .*totals", [("x", 1), ("Total", 1)]),
    ],
)
def test_doubts_are_warnings(load, text, message, rows):
    with pytest.warns(SourceWarning, match=message):
        assert load(text) == repr(rows)


def test_a_warning_made_an_error_loads_nothing(kb, load):
    with warnings.catch_warnings(action="error"), pytest.raises(SourceWarning):
        load("a\n1\nsome\n")
    assert not kb.holds("current_predicate(t/_)")


def test_json_lines(kb, load):
    text = '\ufeff{"b": "007"}\r\n\n{"a": [1, {"k": null}], "b": "x\u2028y"}\n{"b": 2.0, "a": true}'
    rows = [(None, "007"), ([1, {"k": None}], "x\u2028y"), (True, 2.0)]
    assert load(text, "t.jsonl") == repr(rows)
    assert kb.columns("t") == ("a", "b")


@pytest.mark.parametrize(("file", "text"), [("t.csv", "a,b\n"), ("t.csv", ""), ("t.jsonl", "\n")])
def test_an_empty_source_defines_its_predicate(kb, tmp_path, file, text):
    (tmp_path / file).write_text(text)
    assert kb.load(tmp_path / file) == 0
    assert not kb.holds("t(_, _)")


def test_loading_again(load):
    load("a,b\n1,2\n")
    assert load("b,a\n4,3\n") == "[(1, 2), (3, 4)]"
    with pytest.raises(SourceError, match="has the columns a, b"):
        load("a,c\n5,6\n")
    assert load("a,c\n5,6\n", replace=True) == "[(5, 6)]"


def test_forks_and_transactions_keep_their_own_columns(kb, load, tmp_path):
    load("a,b\n1,2\n")
    early, late = kb.fork(), kb.fork()
    with pytest.raises(KeyError), kb.transaction():
        load("c,d\n3,4\n", replace=True)
        raise KeyError
    early.load(tmp_path / "t.csv", replace=True)
    seen = [(each.columns("t"), list(each.rows("t(X, Y)"))) for each in (kb, late, early)]
    assert seen == [(("a", "b"), [(1, 2)])] * 2 + [(("c", "d"), [(3, 4)])]


def test_a_built_in_is_not_replaced(load):
    with pytest.raises(PrologError, match="atom_length/2"):
        load("a,b\n1,2\n", name="atom_length")
