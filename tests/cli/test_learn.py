"""`pylog learn`."""

import json

import pytest

from pylog.cli.command import run_command
from tests.shell import pylog, run

ORDERS, FERRY = "examples/learning/orders.b", "examples/learning/ferry.csv"
BIAS = """\ufeff% Who has a grandchild?\r
head_pred(elder,1). body_pred(parent,2).\r
type(elder,(person,)). type(parent,(person,person)).\r
direction(elder,(in,)). direction(parent,(in,out)).\r
:- clause(C),\r
   #count{V : var_type(C,V,person)} > 3.\r
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "bk.pl").write_text("parent(a,b). parent(b,c). parent(c,d). old(a). old(b).")
    (tmp_path / "exs.pl").write_text("pos(elder(a)). pos(elder(b)). neg(elder(c)). neg(elder(d)).")
    (tmp_path / "bias.pl").write_text(BIAS, encoding="utf-8")
    return tmp_path


def test_popper_folder(folder):
    done = pylog("learn", folder, "--format", "json")
    result = json.loads(done.stdout)
    assert result["theory"] == ["elder(A) :- parent(A, B), parent(B, _)."]
    assert (result["accuracy"], done.returncode) == (1, 0)
    assert "bias.pl:5: ignored :- clause(C), #count" in done.stderr


def test_the_test_fold_is_held_out(folder):
    examples = "example(elder(a),1,0). example(elder(c),-1,0). example(elder(b),-1,1)."
    (folder / "folds.pl").write_text(examples)
    done = pylog("learn", folder, "--examples", folder / "folds.pl", "--test-fold", 1)
    assert "0.0% right (0/1) on held-out fold 1" in done.stdout


def test_the_output_runs_in_swi_prolog(tmp_path, swipl):
    done = pylog("learn", FERRY, "--cv", "--draw", tmp_path / "tree.svg")
    (tmp_path / "theory.pl").write_text(done.stdout)
    goal = "forall(member(S-W, [fog-1, clear-9, rain-40]), (ferry(S, W, low, C), writeln(C)))"
    again = run(["swipl", "-g", goal, "-t", "halt", tmp_path / "theory.pl"])
    assert (again.stdout.split(), again.stderr) == (["no", "yes", "no"], "")
    assert "sky = fog: no" in (tmp_path / "tree.svg").read_text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "t.csv: a table needs"),
        ("a,b\nx,1\ny,2\nz,3,4\n", "t.csv:4"),
        ("a,b\nx,1\ny,\n", "row 2"),
    ],
)
def test_faulty_tables(tmp_path, text, message):
    (tmp_path / "t.csv").write_text(text)
    done = pylog("learn", tmp_path / "t.csv")
    assert done.returncode == 2 and message in done.stderr


def test_no_theory():
    done = pylog("learn", ORDERS, "--set", "clauselength=1")
    assert done.returncode == 1 and "nothing was learned" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.b"], "No such file"),
        ([ORDERS, "--test-fold", 7], "no test fold 7"),
        ([ORDERS, "--draw", "tree.svg"], "only a decision tree"),
        ([FERRY, "--target", "speed"], "no column speed"),
        ([ORDERS, "--examples", "examples/learning/orders.f"], "orders.f:1"),
        ([ORDERS, "--examples", FERRY], "ferry.csv:"),
    ],
)
def test_mistakes(arguments, message):
    done = pylog("learn", *arguments)
    assert done.returncode == 2 and message in done.stderr


def test_a_halt_does_not_pass_for_a_result(tmp_path, capsys):
    (file := tmp_path / "script.pl").write_text(":- halt.\n")
    assert run_command("learn", "", [str(file)]) == 2
    assert "called halt" in capsys.readouterr().err
