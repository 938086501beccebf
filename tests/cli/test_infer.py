"""`pylog infer`. The examples of docs/uncertainty.md show its ordinary output."""

import json
from xml.etree import ElementTree

import pytest
from pytest import approx

from pylog.cli.command import run_command
from tests.shell import ROOT

EXAMPLES = ROOT / "examples/uncertainty"


@pytest.fixture
def infer(capsys):
    def run(file, *options):
        return run_command("infer", "", [str(EXAMPLES / file), *options]), *capsys.readouterr()

    return run


def test_a_problog_file_needs_no_import(infer, tmp_path):
    (file := tmp_path / "alarm.pl").write_text(
        "0.1::burglary. alarm :- burglary. 0.2::quake. alarm :- quake.\n"
        "degree(X, Y). query(burglary).\n"
    )
    status, out, err = infer(file, "--evidence", "alarm=true", "--format", "json")
    expected = {"burglary": approx({"true": 0.1 / 0.28, "false": 0.18 / 0.28})}
    assert (status, json.loads(out), err) == (0, {"marginals": expected}, "")


def test_a_query_without_instances_is_no_result(infer):
    assert infer("roads.pl", "--query", "road(town, _)") == (1, "", "")


def test_decisions_as_json(infer):
    fields = json.loads(infer("umbrella.pl", "--information", "weather", "--format", "json")[1])
    assert {"if": {"forecast": "rainy"}, "decide": "umbrella", "option": "take"} in fields[
        "strategy"
    ]
    assert fields["value_of_information"] == {"weather": approx(14)}


@pytest.mark.parametrize(
    ("arguments", "label"),
    [
        (["umbrella.pl"], "take 0.250"),
        (["tipping.pl", "--evidence", "service=5", "--evidence", "food=5"], "tip = 15"),
    ],
)
def test_pictures(infer, tmp_path, arguments, label):
    assert infer(*arguments, "--draw", str(tmp_path / "out.svg"))[0] == 0
    assert label in ElementTree.parse(tmp_path / "out.svg").getroot().itertext()


def test_dot(infer, tmp_path):
    infer("sprinkler.bif", "--draw", str(tmp_path / "out.dot"))
    assert (tmp_path / "out.dot").read_text().count("->") == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sprinkler.bif --evidence rain=maybe", "rain has no state maybe; it has yes, no"),
        ("sprinkler.bif --evidence snow=yes", "no variable snow"),
        ("sprinkler.bif --evidence rain", "takes VAR=STATE"),
        ("sprinkler.bif --evidence rain=yes --evidence rain=no", "both yes and no"),
        (
            "sprinkler.bif --evidence rain=no --evidence sprinkler=off --evidence grass=wet",
            "imposs",
        ),
        ("sprinkler.net", "must be in BIF or XMLBIF"),
        ("absent.bif", "absent.bif"),
        ("roads.pl --samples 5", "--samples does not apply"),
        ("witnesses.pl", "nothing is asked"),
        ("tipping.pl --evidence food=good", "a number, not good"),
    ],
)
def test_mistakes(infer, arguments, message):
    status, out, err = infer(*arguments.split())
    assert (status, out) == (2, "") and message in err


def test_problogs_not_is_an_operator(infer, tmp_path):
    (file := tmp_path / "dry.pl").write_text("0.3::rain. dry :- not rain. query(dry).\n")
    assert infer(file) == (0, "dry: 0.7\n", "")


@pytest.mark.parametrize("seed", ["0", "-1"])
def test_any_integer_is_a_seed(infer, seed):
    first, second = (infer("sprinkler.bif", "--samples", "500", "--seed", seed) for _ in "12")
    assert first == second and first[0] == 0


def test_a_halt_does_not_pass_for_a_result(tmp_path, capsys):
    (file := tmp_path / "script.pl").write_text(":- halt.\n")
    assert run_command("infer", "", [str(file)]) == 2
    assert "called halt" in capsys.readouterr().err
