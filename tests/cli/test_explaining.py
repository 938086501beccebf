import json

import pytest

from tests.shell import pylog

FAMILY = "examples/family.pl"


def test_json_has_each_answer_with_its_proof():
    done = pylog("query", FAMILY, "grandparent(tom, X)", "--why", "--format", "json")
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [result["answer"] for result in results] == [{"X": "ann"}, {"X": "pat"}]
    steps = [(step["parent"], step["goal"], step["line"]) for step in results[1]["explanation"]]
    assert steps == [
        (None, "grandparent(tom, pat)", 18), (0, "parent(tom, bob)", 5), (0, "parent(bob, pat)", 8),
    ]  # fmt: skip


def test_why_not_only_speaks_of_failure(tmp_path):
    done = pylog("query", FAMILY, "parent(pat, X)", "--why-not")
    assert (done.stdout, done.returncode) == ("X = jim\n", 0)
    done = pylog("query", FAMILY, "parent(jim, pat)", "--why-not", "--draw", tmp_path / "no.dot")
    assert done.stdout.startswith("false\nparent(jim, pat)  % fails") and done.returncode == 1
    assert "parent(pat, jim)" in (tmp_path / "no.dot").read_text()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--draw", "a.svg"], "needs --why"),
        (["--why", "--draw", "a.png"], ".svg or .dot"),
        (["--why", "--draw", "no/such/a.svg"], "no/such/a.svg"),
        (["--why", "--format", "csv"], "text or json"),
    ],
)
def test_mistakes(options, complaint):
    done = pylog("query", "true", *options)
    assert complaint in done.stderr and done.returncode == 2
