import gzip
import io
import json
import random
import warnings
from collections import namedtuple
from dataclasses import dataclass
from datetime import date, datetime

import pytest

from pylog import Engine, LimitExceeded, Limits, ToolkitError
from pylog.api.sources import SourceError

RECORDS = [{"name": "Zoë", "pay": 1.5}, {"pay": 2, "name": "li"}, {"name": "cy"}]
ROWS = [("Zoë", 1.5), ("li", 2), ("cy", None)]
LINES = "\n".join(map(json.dumps, RECORDS))
CSV = 'name,pay,day\nZoë,"1,234.5",31.01.2024\n"a ""b""",2,\n'


def rows_of(source, **options):
    kb = Engine()
    kb.load(source, "t", **options)
    variables = ", ".join(f"V{at}" for at, _ in enumerate(kb.columns("t")))
    return list(kb.rows(f"t({variables})"))


@pytest.mark.parametrize(
    "text", [json.dumps(RECORDS, indent=2), json.dumps({"next": 2, "items": RECORDS}), LINES]
)
def test_json(tmp_path, text):
    (tmp_path / "t.json").write_text(text)
    assert rows_of(tmp_path / "t.json") == ROWS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"a": 1},\n {"a": }]', "t.json:2: Expecting value"),
        ('{"a": [{"x": 1}], "b": [{"x": 2}]}', "found a, b"),
        ('[{"a": 1}, 2]', "mixes"),
        ("3", "an array of records"),
        ("[" * 100_000, "nested too deeply"),
        (json.dumps([{f"k{n}": n} for n in range(3000)]), "over 2000 different keys"),
    ],
    ids=range(6),
)
def test_bad_json(tmp_path, text, message):
    (tmp_path / "t.json").write_text(text)
    with pytest.raises(ToolkitError, match=message):
        rows_of(tmp_path / "t.json")


def test_python_records():
    @dataclass
    class Pay:
        name: str
        pay: object

    assert rows_of(RECORDS) == ROWS
    assert rows_of(Pay(*row) for row in ROWS) == ROWS
    assert rows_of(map(namedtuple("Pay", "name pay")._make, ROWS)) == ROWS
    with pytest.raises(TypeError, match="add_facts"):
        rows_of(ROWS)


def test_compressed_files_are_named_without_either_ending(tmp_path):
    (tmp_path / "pay.jsonl.gz").write_bytes(gzip.compress(LINES.encode()))
    kb = Engine()
    kb.load(tmp_path / "pay.jsonl.gz")
    assert list(kb.rows("pay(A, B)")) == ROWS


def test_an_open_file_and_date_formats():
    found = rows_of(io.StringIO(CSV), types={"day": "%d.%m.%Y"})
    assert found == [("Zoë", 1234.5, date(2024, 1, 31)), ('a "b"', 2.0, None)]
    found = rows_of(io.StringIO("at\n1/2/24 3:04\n"), types=["%m/%d/%y %H:%M"])
    assert found == [(datetime(2024, 1, 2, 3, 4),)]
    with pytest.raises(SourceError, match=r"<text>:2: column day.*give its format"):
        rows_of(io.StringIO(CSV), types={"day": "date"})


def test_only_limits_that_are_given_bound_a_load():
    kb, records = Engine(limits=Limits(seconds=1e-6)), [{"n": n} for n in range(5000)]
    with pytest.raises(LimitExceeded):
        kb.load(records, "t", limits=Limits(seconds=1e-6))
    assert kb.columns("t") is None
    assert kb.load(records, "t") == 5000


SAMPLES = {
    "t.csv": CSV.encode(),
    "t.tsv": CSV.replace(",", "\t").encode(),
    "t.jsonl": LINES.encode(),
    "t.json": json.dumps(RECORDS).encode(),
    "t.csv.gz": gzip.compress(CSV.encode(), mtime=0),
}
PIECES = [*'",;\t\n\r\0[]{}:\\-. ', "1e999", "9" * 5000, "\\ud800", "\ufeff", "١", "null", "\r\n"]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_loads_or_is_refused_by_name(tmp_path, name):
    dice, path = random.Random(name), tmp_path / name
    for _ in range(100):
        data = bytearray(SAMPLES[name])
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(data) + 1)
            piece = dice.choice([dice.choice(PIECES).encode()] * 8 + [dice.randbytes(1), b""])
            data[at : at + dice.choice([0, 0, 1, 5, 999])] = piece
        path.write_bytes(data)
        kb = Engine()
        try:
            with warnings.catch_warnings(action="ignore"):
                kb.load(path)
        except SourceError as error:
            assert error.file == str(path)
            assert kb.columns("t") is None
