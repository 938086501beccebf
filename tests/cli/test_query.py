import json

import pytest

from tests.shell import pylog

FAMILY = "examples/family.pl"


@pytest.mark.parametrize(
    ("arguments", "output", "status"),
    [
        ([FAMILY, "parent(tom, C), born(C, Y)"], "C = bob, Y = 1965\nC = liz, Y = 1968\n", 0),
        ([FAMILY, "parent(tom, bob), !"], "true\n", 0),
        ([FAMILY, "parent(jim, _)"], "false\n", 1),
        ([FAMILY, "--format", "json", "parent(jim, _)"], "", 1),
        (["between(1, inf, N)", "--limit", "2"], "N = 1\nN = 2\n", 0),
        (["write(hi), X = (a :- 'B', \"c\")"], "hi\nX = (a:-'B', \"c\")\n", 0),
    ],
)
def test_answers(arguments, output, status):
    done = pylog("query", *arguments)
    assert (done.stdout, done.stderr, done.returncode) == (output, "", status)


def test_json():
    goal = "write(noise), A = 'é', L = [1, 2.5, \"s\", [@(none)], f(x, 'Y')], R is 1r3, I is inf"
    done = pylog("query", goal, "--format", "json")
    expected = {"A": "é", "L": [1, 2.5, "s", [None], "f(x,'Y')"], "R": "1r3", "I": "1.0Inf"}
    assert (json.loads(done.stdout), done.stderr) == (expected, "noise")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([FAMILY, "parnet(tom, X)"], "Did you mean parent/2?"),
        ([FAMILY, "parent(tom"], "Syntax error"),
        ([FAMILY], "the goal is missing"),
        (["absent.pl", "true"], "absent.pl"),
        (["repeat, fail", "--timeout", "0.1"], "limit on seconds"),
        (["length(_, 100000000)", "--memory", "50"], "limit on memory"),
        (["exists_file('README.md')", "--safe"], "No permission"),
        (["true", "--limit", "0"], "must be above 0"),
        (["true", "--timeout", "soon"], "soon"),
    ],
)
def test_errors(arguments, words):
    done = pylog("query", *arguments)
    assert (done.stdout, done.returncode) == ("", 2)
    assert words in done.stderr


def test_a_faulty_file_stops_the_query(tmp_path):
    (tmp_path / "bad.pl").write_text("p(1).\np(a b).\n")
    done = pylog("query", tmp_path / "bad.pl", "p(X)")
    assert (done.stdout, done.returncode) == ("", 2)
    assert "bad.pl:2:5" in done.stderr


def test_a_scripts_main_is_not_run():
    assert pylog("query", "examples/calculator.pl", "phrase(sum(T), `1+2`)").stdout == "T = 1+2\n"


def test_files_left_open_are_flushed(tmp_path):
    pylog("query", "open(out, write, _S), write(_S, kept)", cwd=tmp_path)
    assert (tmp_path / "out").read_text() == "kept"


def test_a_halt_while_loading_does_not_pass_for_an_answer(tmp_path):
    (tmp_path / "script.pl").write_text(":- initialization(halt).\n")
    done = pylog("query", tmp_path / "script.pl", "fail")
    assert (done.stdout, done.returncode) == ("", 2)
    assert "called halt" in done.stderr
