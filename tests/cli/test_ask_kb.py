"""`pylog ask --kb`."""

import io
import json

import pytest

from pylog.cli.command import run_command
from tests.shell import ROOT

FAMILY = ["--kb", ROOT / "examples" / "family.pl"]


@pytest.fixture
def ask(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(stdin))
        status = run_command("ask", "", list(map(str, arguments)))
        return (status, *capsys.readouterr())

    return run


def test_an_answer_with_its_proof(ask):
    status, out, _ = ask(*FAMILY, "Who is the parent of Bob?", "--why")
    assert (status, out.splitlines()[:2]) == (0, ["tom", "?- parent(Answer, bob)."])
    assert "family.pl:5" in out


def test_no_answer_differs_from_not_understanding(ask):
    assert ask(*FAMILY, "Who is the parent of Tom?") == (1, "none\n", "")
    assert ask(*FAMILY, "Who sings?") == (2, "", 'ERROR: the knowledge base has no word "sing"\n')


def test_each_line_has_a_json_result(ask):
    lines = "\ufeffWhen was Ann born?\r\n\nWho sings?\nIs Tom a parent of Liz?\n"
    status, out, _ = ask(*FAMILY, "-", "--format", "json", "--why", stdin=lines)
    first, second, third = map(json.loads, out.splitlines())
    assert (first["question"], first["answer"]) == ("When was Ann born?", [1990])
    assert set(second) == {"question", "error"}
    assert (third["answer"], len(third["why"]), status) == ("yes", 1, 2)


def test_what_is_missing_is_named(ask):
    assert "--kb" in ask("Who sings?")[2]
    status, _, error = ask(*FAMILY, "--lexicon", "absent.pl", "Who sings?")
    assert status == 2 and "absent.pl" in error


def test_groups(ask):
    staff = "--kb", ROOT / "examples" / "questions" / "employees.csv"
    _, out, _ = ask(*staff, "How many employees per city?", "--format", "json")
    assert json.loads(out)["groups"] == [["Bath", [2]], ["Leeds", [4]], ["York", [2]]]
