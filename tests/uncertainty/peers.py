"""Models, and what ProbLog, pyAgrum, pgmpy and scikit-fuzzy make of them.

`python -m tests.uncertainty.peers` records that in peers.json. It needs the extra `peers`.
"""

import json
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from pylog import uncertainty
from tests.uncertainty.models import Program, random_network

RECORD = Path(__file__).with_suffix(".json")

WRITTEN = [
    """contact(ann, bob). contact(bob, cid). contact(cid, ann). contact(cid, dee).
    meets(X, Y) :- contact(X, Y) ; contact(Y, X).
    person(ann). person(bob). person(cid). person(dee).
    0.1::ill(X) :- person(X).
    0.3::vaccine(X, a); 0.2::vaccine(X, b) :- person(X).
    safe(X) :- vaccine(X, _).
    0.6::ill(X) :- meets(X, Y), ill(Y), \\+ safe(X).
    evidence(ill(dee), true). evidence(\\+vaccine(ann, a)). query(ill(_)).""",
    """0.5::sky(sun, 0) ; 0.5::sky(rain, 0) <- true.
    0.6::sky(sun, T) ; 0.4::sky(rain, T) <- T > 0, S is T - 1, sky(sun, S).
    0.2::sky(sun, T) ; 0.8::sky(rain, T) <- T > 0, S is T - 1, sky(rain, S).
    evidence(sky(rain, 5)). query(sky(sun, 3)). query(sky(sun, 7)).""",
    """0.3::a. 0.6::b. 0.7::c :- a. 0.2::\\+c :- b. d(1). d(2). 0.4::\\+d(2) :- b. e :- c, d(2).
    query(c). query(d(_)). query(e).""",
    "0.3::a. 0.6::b. c :- a. \\+c :- b. query(c).",
    """:- use_module(library(lists)).
    two(X, Y) :- select_uniform(1, [a, b, c], X, Rest), select_uniform(2, Rest, Y, _).
    w(X) :- select_weighted(3, [1, 3], [u, v], X, _).
    v(X) :- select_weighted(4, [(2, u), (3, v)], X, _).
    query(two(_, _)). query(w(_)). query(v(_)).""",
    """0.3::a. 0.5::b. c :- a. c :- b. evidence(b).
    q :- subquery(a, P, [c]), P > 0.46, P < 0.47. r :- subquery(b, P), P < 0.6.
    query(q). query(r).""",
    """0.3::f(1, a). 0.5::f(1, b). 0.2::f(2, a).
    n(N) :- all(X, f(X, _), L), length(L, N). m(N) :- all_or_none(X, f(X, _), L), length(L, N).
    query(n(_)). query(m(_)).""",
    """:- use_module(library(apply)).
    0.3::h(X) :- between(1, 3, X). side(X, heads) :- h(X). side(X, tails) :- \\+ h(X).
    both :- maplist(h, [1, 2]). same :- maplist(side, [1, 2, 3], [S, S, S]).
    n(N) :- include(h, [1, 2, 3], L), length(L, N).
    query(both). query(same). query(n(_)).""",
]


def program(number):
    if number < len(WRITTEN):
        return WRITTEN[number]
    generated = Program(number)
    if generated.enumerated() is None:
        generated.evidence = {}
    return generated.text()


def programs(number):
    import problog

    source = problog.program.PrologString(program(number))
    found = problog.get_evaluatable().create_from(source).evaluate()
    return {str(goal): round(p, 12) for goal, p in found.items() if p > 1e-12}


def decision_network(seed):
    return uncertainty.Network(random_network(seed, decisions=1 + seed % 3))


def _influence_diagram(network):
    import pyagrum

    diagram = pyagrum.InfluenceDiagram()
    for name, node in network.nodes.items():
        add = getattr(diagram, f"add{node.kind.title()}Node")
        add(pyagrum.LabelizedVariable(name, "", list(node.states) or 1))
        for parent in node.parents:
            diagram.addArc(parent, name)
    for name, node in network.nodes.items():
        if node.kind != "decision":
            table = diagram.cpt(name) if node.kind == "chance" else diagram.utility(name)
            for cell in product(*map(range, node.table.shape)):
                table[dict(zip(node.scope, cell, strict=True))] = float(node.table[cell])
    return diagram


def _best_utility(diagram):
    import pyagrum

    solver = pyagrum.ShaferShenoyLIMIDInference(diagram)
    solver.makeInference()
    return solver.MEU()["mean"]


def decisions(seed):
    return _best_utility(_influence_diagram(decision_network(seed)))


def _saved(save, model, name):
    with TemporaryDirectory() as folder:
        save(model, str(path := Path(folder, name)))
        return path.read_text()


def diagram_files(seed):
    """pyAgrum's XMLBIF, which keeps six digits."""
    import pyagrum

    diagram = _influence_diagram(decision_network(seed))
    return _saved(pyagrum.saveID, diagram, "model.bifxml"), _best_utility(diagram)


def pyagrum_files(number):
    import pyagrum

    pyagrum.initRandom(1)
    stock = "Stock[0,1.5,3,10]" if number else "Stock[2]"
    model = pyagrum.fastBN(f"Season{{dry|wet}}->Demand{{low|high}}<-Price[1,3];Demand->{stock}")
    solver = pyagrum.LazyPropagation(model)
    solver.setEvidence(evidence := {"Stock": model.variable("Stock").label(0)})
    text = _saved(pyagrum.saveBN, model, "model.bifxml" if number else "model.bif")
    return text, evidence, "Price", solver.posterior("Price").tolist()


def pgmpy_files(number):
    from pgmpy.factors.discrete import TabularCPD
    from pgmpy.inference import VariableElimination
    from pgmpy.models import DiscreteBayesianNetwork
    from pgmpy.readwrite import BIFWriter, XMLBIFWriter

    ages = ["young", "old"] if number else ["(0, 30]", ">= 30"]
    names = {"age group": ages, "smoker": ["True", "False"], "risk": ["very low", "high"]}
    rows = [[0.1, 0.2, 0.7, 1e-5], [0.9, 0.8, 0.3, 0.99999]]
    model = DiscreteBayesianNetwork([("age group", "risk"), ("smoker", "risk")])
    model.add_cpds(
        TabularCPD("age group", 2, [[0.3], [0.7]], state_names=names),
        TabularCPD("smoker", 2, [[0.2], [0.8]], state_names=names),
        TabularCPD("risk", 2, rows, ["age group", "smoker"], [2, 2], names),
    )
    found = VariableElimination(model).query(["age group"], evidence := {"risk": "very low"})
    text = str((XMLBIFWriter if number else BIFWriter)(model))
    return text, evidence, "age group", found.values.tolist()


POINTS = np.linspace(-2, 12, 29).tolist()


def shapes(number):
    import skfuzzy

    xs = np.array(POINTS)
    return [
        skfuzzy.trimf(xs, [0, 0, 5]),
        skfuzzy.trapmf(xs, [1, 2, 6, 9]),
        skfuzzy.gaussmf(xs, 4, 1.5),
        skfuzzy.sigmf(xs, 5, -2),
        skfuzzy.gbellmf(xs, 2, 3, 6),
    ][number].tolist()


def controller(seed, make_variable, make_rule):
    """Rules and inputs. A variable is made from its name and the corners of its triangles."""
    random, v = Random(seed), {}
    for name in "xyz":
        a, b, c = sorted(random.sample(range(1, 10), 3))
        v[name] = make_variable(name, {"low": [0, 0, b], "mid": [a, b, c], "high": [a, 10, 10]})
    labels = random.sample(["low", "mid", "high"], 3)
    rules = [
        make_rule(v["x"]["low"] | v["y"]["low"], v["z"][labels[0]]),
        make_rule(v["x"]["mid"] & ~v["y"]["high"], v["z"][labels[1]]),
        make_rule(v["x"]["high"] | v["y"]["mid"], v["z"][labels[2]]),
    ]
    return rules, {"x": random.uniform(0, 10), "y": random.uniform(0, 10)}


def controllers(seed):
    from skfuzzy import control, trimf

    def variable(name, corners):
        xs = np.linspace(0, 10, 2001)
        made = (control.Consequent if name == "z" else control.Antecedent)(xs, name)
        made.defuzzify_method = ["centroid", "bisector", "mom", "som", "lom"][seed % 5]
        for label, each in corners.items():
            made[label] = trimf(xs, each)
        return made

    rules, inputs = controller(seed, variable, control.Rule)
    simulation = control.ControlSystemSimulation(control.ControlSystem(rules))
    simulation.inputs(inputs)
    simulation.compute()
    return float(simulation.output["z"])


COUNTS = {
    programs: 100, decisions: 100, diagram_files: 2, pyagrum_files: 2, pgmpy_files: 2, shapes: 5,
    controllers: 50,
}  # fmt: skip

if __name__ == "__main__":
    parts = [
        f'"{ask.__name__}": [\n' + ",\n".join(json.dumps(ask(n)) for n in range(count)) + "\n]"
        for ask, count in COUNTS.items()
    ]
    RECORD.write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")
