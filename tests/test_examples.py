"""Every program under examples/ runs, and gives what SWI-Prolog gives."""

import sys

import pytest

from tests.shell import ROOT, pylog, run

# The arguments, the input and the output.
RUNS = {
    "family.pl": (
        ["-g", "descendants(tom, Ps), print(Ps)", "-t", "halt", "examples/family.pl"],
        "",
        "[bob,liz,ann,pat,jim]",
    ),
    "queens.pl": (
        ["-g", "findall(x, queens(6, _), Xs), print(Xs)", "-t", "halt", "examples/queens.pl"],
        "",
        "[x,x,x,x]",
    ),
    "railway.pl": (
        ["-g", "timetable(bern)", "-t", "halt", "examples/railway.pl"],
        "",
        "basel 58\nbern 112\nchur 130\nluzern 60\nzurich 56\n",
    ),
    "calculator.pl": (
        ["examples/calculator.pl", "10 - 3 - 2", "2 * -(1/4 + 1/2)"],
        "",
        "10 - 3 - 2 = 5\n2 * -(1/4 + 1/2) = -3/2\n",
    ),
    "timetable.pl": (
        ["-g", "once(timetable(_, Finish)), print(Finish)", "-t", "halt", "examples/timetable.pl"],
        "",
        "16",
    ),
    "word_count.pl": (
        ["examples/word_count.pl", "2"],
        "To be, or not to be:\nto sleep.\n",
        "     3  to\n     2  be\n",
    ),
}


@pytest.mark.parametrize("name", RUNS)
def test_prolog_example(name):
    arguments, stdin, expected = RUNS[name]
    done = pylog(*arguments, stdin=stdin)
    assert (done.stdout, done.stderr, done.returncode) == (expected, "", 0)


@pytest.mark.parametrize("name", RUNS)
def test_swi_prolog_agrees(name, swipl):
    arguments, stdin, expected = RUNS[name]
    assert run(["swipl", *arguments], stdin=stdin).stdout == expected


def test_unit_tests():
    assert pylog("test", "examples/lists.plt").stdout == "Tests: 3 passed\n"


def test_routes():
    done = run([sys.executable, "examples/routes.py", "harbour", "museum"])
    assert done.stdout == "12 minutes: harbour > market > St Mary's > museum\n"


def test_a_learned_rule_serves_questions_plans_and_explanations():
    done = run([sys.executable, "examples/joined/inspection.py"])
    assert (done.stderr, done.returncode) == ("", 0)
    for line in [
        "Learned: safe(A) :- lit(A), \\+ wet(A).",
        "Which rooms are not safe? ['boiler', 'cellar', 'lab']",
        "safe(vault)  % rule, learned.pl:1",
        "Route: (go dock hall) (go hall store) (go store vault)",
        "wet(lab)  % fact",
    ]:
        assert line in done.stdout


def test_no_example_is_left_out():
    present = {path.name for path in (ROOT / "examples").iterdir() if path.is_file()}
    assert present == {*RUNS, "lists.plt", "routes.py"}
