"""Agreement with ProbLog, pyAgrum and scikit-fuzzy. Each test needs the extra `peers`."""

from itertools import product
from random import Random

import pytest
from pytest import approx

from pylog import Engine, uncertainty
from pylog.uncertainty import fuzzy
from tests.uncertainty.models import Program, random_network


@pytest.mark.parametrize("seed", range(200))
def test_programs_match_problog(seed, tmp_path):
    problog = pytest.importorskip("problog")
    program = Program(seed)
    if program.enumerated() is None:
        program.evidence = {}
    (tmp_path / "program.pl").write_text(program.text())
    uncertainty.load_program(kb := Engine(), tmp_path / "program.pl")
    source = problog.program.PrologString(program.text())
    expected = problog.get_evaluatable().create_from(source).evaluate()
    assert uncertainty.probabilities(kb) == approx(
        {str(k): p for k, p in expected.items()}, abs=1e-9
    )


@pytest.mark.parametrize("seed", range(100))
def test_decisions_match_pyagrum(seed):
    gum = pytest.importorskip("pyagrum")
    network = uncertainty.Network(random_network(seed, decisions=1 + seed % 3))
    diagram = gum.InfluenceDiagram()
    for name, node in network.nodes.items():
        add = getattr(diagram, f"add{node.kind.title()}Node")
        add(gum.LabelizedVariable(name, "", list(node.states) or 1))
        for parent in node.parents:
            diagram.addArc(parent, name)
    for name, node in network.nodes.items():
        if node.kind != "decision":
            table = diagram.cpt(name) if node.kind == "chance" else diagram.utility(name)
            for cell in product(*map(range, node.table.shape)):
                table[dict(zip(node.scope, cell, strict=True))] = float(node.table[cell])
    solver = gum.ShaferShenoyLIMIDInference(diagram)
    solver.makeInference()
    assert network.best_strategy().expected_utility == approx(solver.MEU()["mean"], abs=1e-9)


def test_shapes_match_scikit_fuzzy():
    skfuzzy, np = pytest.importorskip("skfuzzy"), pytest.importorskip("numpy")
    xs = np.linspace(-2, 12, 141)
    for ours, theirs in [
        (fuzzy.triangle(0, 0, 5), skfuzzy.trimf(xs, [0, 0, 5])),
        (fuzzy.trapezoid(1, 2, 6, 9), skfuzzy.trapmf(xs, [1, 2, 6, 9])),
        (fuzzy.gaussian(4, 1.5), skfuzzy.gaussmf(xs, 4, 1.5)),
        (fuzzy.sigmoid(5, -2), skfuzzy.sigmf(xs, 5, -2)),
        (fuzzy.bell(2, 3, 6), skfuzzy.gbellmf(xs, 2, 3, 6)),
    ]:
        assert [ours(x) for x in xs] == approx(list(theirs), abs=1e-12)


METHODS = {
    "centroid": ("centroid", 1e-4),
    "bisector": ("bisector", 1e-4),
    "mean_of_maximum": ("mom", 0.01),  # scikit-fuzzy's are only as fine as its grid
    "smallest_of_maximum": ("som", 0.01),
    "largest_of_maximum": ("lom", 0.01),
}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("seed", range(50))
def test_controllers_match_scikit_fuzzy(seed):
    skfuzzy, np = pytest.importorskip("skfuzzy"), pytest.importorskip("numpy")
    from skfuzzy import control

    random, xs, method = Random(seed), np.linspace(0, 10, 2001), list(METHODS)[seed % 5]
    ours, theirs = {}, {}
    for name in "xyz":
        a, b, c = sorted(random.sample(range(1, 10), 3))
        corners = {"low": [0, 0, b], "mid": [a, b, c], "high": [a, 10, 10]}
        sets = {label: fuzzy.triangle(*each) for label, each in corners.items()}
        ours[name] = fuzzy.Variable(name, 0, 10, sets)
        theirs[name] = (control.Consequent if name == "z" else control.Antecedent)(xs, name)
        for label, each in corners.items():
            theirs[name][label] = skfuzzy.trimf(xs, each)
    labels = random.sample(list(corners), 3)

    def rules(make, v):
        return [
            make(v["x"]["low"] | v["y"]["low"], v["z"][labels[0]]),
            make(v["x"]["mid"] & ~v["y"]["high"], v["z"][labels[1]]),
            make(v["x"]["high"] | v["y"]["mid"], v["z"][labels[2]]),
        ]

    theirs["z"].defuzzify_method, tolerance = METHODS[method]
    simulation = control.ControlSystemSimulation(control.ControlSystem(rules(control.Rule, theirs)))
    simulation.inputs(inputs := {"x": random.uniform(0, 10), "y": random.uniform(0, 10)})
    simulation.compute()
    found = fuzzy.Controller(rules(fuzzy.Rule, ours)).infer(inputs, method)
    assert found["z"] == approx(simulation.output["z"], abs=tolerance)
