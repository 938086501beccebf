"""Agreement with the recorded results of ProbLog, pyAgrum, pgmpy and scikit-fuzzy."""

import json

import pytest
from pytest import approx

from pylog import Engine, uncertainty
from pylog.uncertainty import fuzzy
from pylog.uncertainty.fuzzy.control import METHODS
from tests.uncertainty import peers

RECORDED = json.loads(peers.RECORD.read_text(encoding="utf-8"))


def recorded(name):
    cases = RECORDED[name]
    return pytest.mark.parametrize(
        ("number", "expected"), [*enumerate(cases)], ids=range(len(cases))
    )


@recorded("programs")
def test_programs_match_problog(number, expected, tmp_path):
    (tmp_path / "program.pl").write_text(peers.program(number))
    uncertainty.load_program(kb := Engine(), tmp_path / "program.pl")
    found = {goal: p for goal, p in uncertainty.probabilities(kb).items() if p > 1e-12}
    assert found == approx(expected, abs=1e-9)


@recorded("decisions")
def test_decisions_match_pyagrum(number, expected):
    found = peers.decision_network(number).best_strategy()
    assert found.expected_utility == approx(expected, abs=1e-9)


@recorded("diagram_files")
def test_influence_diagrams_that_pyagrum_wrote(number, expected, tmp_path):
    text, utility = expected
    assert uncertainty.parse_bif(text).best_strategy().expected_utility == approx(utility, abs=1e-3)
    (file := tmp_path / "model.xml").write_text(text)
    goal = "use_module(library(uncertainty)), load_bif(File), best_strategy([], _, U)"
    assert Engine(trusted=True).once(goal, File=str(file))["U"] == approx(utility, abs=1e-3)


@pytest.mark.parametrize("peer", ["pyagrum", "pgmpy"])
@pytest.mark.parametrize("number", [0, 1], ids=["bif", "xmlbif"])
def test_networks_that_the_peers_wrote(peer, number):
    text, evidence, name, expected = RECORDED[f"{peer}_files"][number]
    found = uncertainty.parse_bif(text).posteriors(evidence)[name]
    assert list(found.values()) == approx(expected, abs=1e-5)


@recorded("shapes")
def test_shapes_match_scikit_fuzzy(number, expected):
    shape = [
        fuzzy.triangle(0, 0, 5),
        fuzzy.trapezoid(1, 2, 6, 9),
        fuzzy.gaussian(4, 1.5),
        fuzzy.sigmoid(5, -2),
        fuzzy.bell(2, 3, 6),
    ][number]
    assert list(map(shape, peers.POINTS)) == approx(expected, abs=1e-12)


@recorded("controllers")
def test_controllers_match_scikit_fuzzy(number, expected):
    def variable(name, corners):
        return fuzzy.Variable(name, 0, 10, {k: fuzzy.triangle(*c) for k, c in corners.items()})

    rules, inputs = peers.controller(number, variable, fuzzy.Rule)
    method = list(METHODS)[number % 5]
    tolerance = 0.01 if "maximum" in method else 1e-4  # scikit-fuzzy's are as fine as its grid
    assert fuzzy.Controller(rules).infer(inputs, method)["z"] == approx(expected, abs=tolerance)
