"""What the subcommands share: their options, their streams and their limits."""

import pytest

from pylog.cli.command import run_command
from tests.shell import PYLOG, ROOT, run

BLOCKS = "examples/planning/blocks.pddl", "examples/planning/sussman.pddl"
FERRY, CAR = "examples/learning/ferry.csv", "examples/knowledge/car.pl"
SPRINKLER = "examples/uncertainty/sprinkler.bif"


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)

    def outcome(name, *arguments):
        try:
            status = run_command(name, "", list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return outcome


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["plan", *BLOCKS, "--timeout", "soon"], "must be a number, not 'soon'"),
        (["learn", FERRY, "--cv", "--jobs", "1.5"], "must be a whole number"),
        (["plan", *BLOCKS, "--draw", "nowhere/graph.svg"], "there is no folder nowhere"),
        (["plan", "missing.pddl", BLOCKS[1]], "ERROR: missing.pddl: No such file"),
        (["infer", "-"], "must be the name of a file"),
        (["expert", CAR, "--answers", ""], "must be the name of a file"),
        (["expert", CAR, ""], "there is no goal"),
        (["learn", FERRY, "--folds", "3"], "--folds needs --cv or --test-fold"),
        (["learn", FERRY, "--jobs", "2"], "--jobs needs --cv"),
        (["infer", SPRINKLER, "--seed", "1"], "--seed needs --samples"),
        (["expert", CAR, "--strategy", "recency"], "--strategy needs --forward"),
    ],
)
def test_mistakes_are_refused_before_any_result(command, arguments, message):
    status, output, errors = command(*arguments)
    assert (status, output) == (2, "") and message in errors


def test_huge_limits_are_no_limits(command):
    assert command("plan", *BLOCKS, "--timeout", "1e308", "--memory", "1e308")[0] == 0


def test_a_table_is_not_told_of_options_that_learn_lacks(command, tmp_path):
    (file := tmp_path / "t.csv").write_bytes(b"a,b\n\xe9,1\n")
    assert command("learn", file)[2].endswith("t.csv:2: byte 0xe9 is not valid utf-8\n")


@pytest.mark.parametrize(
    ("rest", "status"), [("2>&-", 0), ("--planner htn 2>&-", 2), ("--validate - <&-", 1)]
)
def test_closed_streams(rest, status):
    done = run(["sh", "-c", f'"$@" {rest}', "sh", *PYLOG, "plan", *BLOCKS])
    assert (done.returncode, done.stderr) == (status, "")


@pytest.mark.parametrize("name", ["plan", "infer"])
def test_files_share_one_timeout(command, tmp_path, name):
    files = tmp_path / "a.pl", tmp_path / "b.pl"
    files[0].write_text(":- sleep(0.3).")
    files[1].write_text(":- sleep(0.3). :- writeln(late).")
    status, output, errors = command(name, *files, "--timeout", 0.5)
    assert status == 2 and "limit on seconds" in errors and "late" not in output + errors
