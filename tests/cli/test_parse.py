"""`pylog parse`."""

import io
import json
from xml.etree import ElementTree

import pytest

from pylog.cli.command import run_command
from tests.shell import ROOT

TELESCOPE = ["--grammar", str(ROOT / "examples" / "grammars" / "telescope.pl")]


@pytest.fixture
def parse(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(stdin))
        status = run_command("parse", "", list(map(str, arguments)))
        return (status, *capsys.readouterr())

    return run


def test_english(parse):
    status, out, _ = parse("Every man loves a woman.", "--all", "--tree", "--format", "json")
    result = json.loads(out)
    assert (status, result["count"], len(result["trees"])) == (0, 1, 1)
    assert result["readings"] == [
        "all(A,implies(man(A),exists(B,and(woman(B),love(A,B)))))",
        "exists(A,and(woman(A),all(B,implies(man(B),love(B,A)))))",
    ]


def test_a_text_has_a_reading_for_each_sentence(parse):
    assert parse("Tom sings. He dances.")[:2] == (0, "sing(tom)\ndance(tom)\n")


def test_each_line_has_a_result(parse):
    lines = "Mia sees Mia in the park\r\n\nMia see Mia\nmia sees mia\n"
    assert parse(*TELESCOPE, "-", "--count", stdin=lines)[:2] == (1, "2\n0\n1\n")
    out = parse(*TELESCOPE, "-", "--format", "json", stdin=lines)[1]
    _, failed, last = map(json.loads, out.splitlines())
    assert (failed["word"], "readings" in failed) == ("see", False)
    assert last == {"sentence": "mia sees mia", "count": 1, "readings": ["event(see,mia,mia)"]}


def test_notations(parse, tmp_path):
    (tmp_path / "g.pl").write_text("s(all(X, p(X))) --> [formula]. s([a]) --> [list].")
    options = ["--grammar", tmp_path / "g.pl", "--notation", "logic"]
    assert parse("formula", *options)[1] == "∀A p(A)\n"
    assert parse("list", *options)[0] == 2


def test_drawing(parse, tmp_path):
    parse(*TELESCOPE, "--start", "np", "the men", "--draw", tmp_path / "tree.svg")
    texts = ElementTree.parse(tmp_path / "tree.svg").iterfind("{*}text")
    assert [text.text for text in texts] == ["np", "the", "noun", "men"]


def test_a_listing_has_a_time_limit(parse):
    sentence = "Mia sees Mia" + " with Mia" * 20
    status, _, errors = parse(*TELESCOPE, sentence, "--all", "--timeout", 0.3)
    assert status == 2
    assert "limit" in errors


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give either"),
        (["x", "--start", "s"], "needs --grammar"),
        (["--generate", "3"], "the English grammar only parses"),
        (["x", "--grammar", "absent.cfg"], "absent.cfg"),
        (["x", *TELESCOPE, "--start", "q("], "yntax error"),
        (["-", "--draw", "tree.svg"], "needs one sentence"),
    ],
)
def test_mistakes(parse, arguments, cause):
    status, out, errors = parse(*arguments)
    assert (status, out) == (2, "")
    assert cause in errors
