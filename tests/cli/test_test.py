import json

import pytest

from tests.shell import pylog

MIXED = """\
:- begin_tests(sums).
test(right, X == 2) :- X is 1 + 1.
test(wrong, X == 3) :- writeln(adding), X is 1 + 1.
test(open) :- member(_, [1, 2]).
test(each, forall(member(N, [1, -1]))) :- assertion(N > 0).
test(quiet, throws(oops)) :- true.
test(later, blocked(no_time)) :- fail.
test(known, fixme(rounding)) :- fail.
test(elsewhere, condition(fail)) :- fail.
:- end_tests(sums).
"""


def unit(clauses, options="[]"):
    return f":- begin_tests(u, {options}).\n{clauses}\n:- end_tests(u).\n"


@pytest.fixture
def run(tmp_path):
    def run(text, *arguments):
        (tmp_path / "t.plt").write_text(text)
        return pylog(*arguments, "t.plt", cwd=tmp_path)

    return run


def test_report(run, tmp_path):
    done = run(MIXED, "test")
    assert done.returncode == 1
    assert done.stdout.replace(f"{tmp_path}/", "").splitlines() == [
        "t.plt:3: test sums:wrong failed",
        "    expected: 3",
        "    got:      2",
        "    output:   adding",
        "t.plt:5: test sums:each failed",
        "    expected: success",
        "    got:      failed assertion -1>0",
        "    case:     [-1]",
        "t.plt:6: test sums:quiet failed",
        "    expected: exception oops",
        "    got:      success",
        "t.plt:7: test sums:later is blocked: no_time",
        "Tests: 3 passed, 3 failed, 1 fixme, 1 blocked, 1 skipped",
    ]
    assert "t.plt:4: test sums:open succeeded with a choicepoint" in done.stderr


def test_json(run):
    done = run(MIXED, "test", "--format", "json", "--safe")
    fields = ("unit", "name", "status", "expected", "got", "line")
    results = [tuple(map(json.loads(line).get, fields)) for line in done.stdout.splitlines()]
    assert results[:2] == [
        ("sums", "right", "passed", None, None, 2),
        ("sums", "wrong", "failed", "3", "2", 3),
    ]
    assert [result[2] for result in results[-3:]] == ["blocked", "fixme", "skipped"]


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (unit("test(t) :- true."), 0, "Tests: 1 passed"),
        (unit("test(t) :- fail.") + ":- run_tests.\n", 1, "Tests: 1 failed"),
        (unit("test(t) :- true.", "[setup(fail)]"), 1, "failure in its setup"),
        (unit("test(t, forall(throw(oops))) :- true."), 1, "exception oops in its forall"),
        (unit("test(t, [sto(finite_trees), fail]) :- X = f(X)."), 0, "Tests: 1 passed"),
        (unit("test(t, occurs_check(error)) :- X = f(X)."), 1, "occurs_check"),
        ("fact.\n", 1, "no tests"),
        (unit("test(t) :- halt."), 2, "called halt"),
        (unit("test(t, colour(red)) :- true."), 2, "t.plt:2: Domain error"),
        (unit("test(t, [fail, throws(_)]) :- true."), 2, "compatible test options"),
        (unit("test(t)."), 2, "The body test(t) does not exist"),
        (":- begin_tests(a).\n:- end_tests(b).\n", 2, "does not match"),
    ],
)
def test_exit_status(run, text, status, words):
    done = run(text, "test")
    assert done.returncode == status
    assert words in done.stdout + done.stderr


def test_a_test_cannot_catch_the_timeout(run):
    done = run(unit("test(t, throws(_)) :- repeat, fail."), "test", "--timeout", "1")
    assert (done.returncode, "limit on seconds" in done.stderr) == (2, True)


@pytest.mark.parametrize(("body", "status"), [("true", 0), ("fail", 1)])
def test_run_tests_as_a_goal(run, body, status):
    done = run(unit(f"test(t) :- {body}."), "-g", "run_tests", "-t", "halt")
    assert (done.returncode, done.stdout) == (status, "")


def test_loading_again_replaces_the_tests(run):
    done = run(unit("test(t) :- true."), "-g", "consult('t.plt'), run_tests", "-t", "halt")
    assert done.stderr == "% Tests: 1 passed\n"
