"""Networks of numeric and symbolic agents."""

from itertools import product
from runpy import run_path

import numpy as np
import pytest

from pylog import Engine, neural
from pylog.neural import AgentNetwork, LogisticAgent, TableAgent, TheoryAgent, ValueAgent
from tests.shell import ROOT

EXAMPLES = ROOT / "examples" / "neural"


def engine(program):
    kb = Engine()
    kb.consult_text(program)
    return kb


def named(names, rows):
    return [dict(zip(names, row, strict=True)) for row in rows]


def test_logistic_agents_are_backpropagation():
    random, names = np.random.default_rng(0), ["ab", "cde", "fg", "hi"]
    weights = [random.normal(size=shape) for shape in [(3, 3), (4, 2), (3, 2)]]
    X, y = random.random((10, 2)), random.random((10, 2))
    agents = [
        LogisticAgent(list(sources), unit, rate=0.5, weights=column)
        for sources, units, matrix in zip(names, names[1:], weights, strict=False)
        for unit, column in zip(units, matrix.T, strict=True)
    ]
    network = AgentNetwork(agents[::-1], epochs=20, shuffle=False).fit(
        named("ab", X), named("hi", y)
    )
    model = neural.MLPRegressor((3, 2), "logistic", 0.5, momentum=0, batch=1, output="logistic")
    model.set_params(weights=weights, decay=0, tolerance=0, scale=False, shuffle=False, epochs=20)
    columns = [column for matrix in model.fit(X, y).weights_ for column in matrix.T]
    for agent, column in zip(agents, columns, strict=True):
        assert abs(agent.weights - column).max() < 1e-9
    assert network.loss_curve_ == pytest.approx(model.loss_curve_)


def test_the_value_agent_learns_tic_tac_toe():
    count = run_path(EXAMPLES / "tic_tac_toe.py")["results"]()
    assert count["lost"] < 0.02 * count.total()


def test_expectations_teach_a_tagger():
    results = run_path(EXAMPLES / "tagging.py")["results"]
    assert min(results(expect=True)) > 0.95
    assert max(results(expect=False)) < 0.6


def test_a_rule_runs_backwards_with_given_inputs_held():
    kb = engine("total(A, B, Sum) :- between(0, 4, A), Sum is A + B.")
    reader = TableAgent("word", "number", range(5))
    rows = list(product(enumerate(["nil", "one", "two"]), range(3)))
    X = [{"word": word, "extra": extra} for (_, word), extra in rows]
    y = [{"sum": number + extra} for (number, _), extra in rows]
    AgentNetwork([reader, TheoryAgent(["number", "extra"], "sum", kb, "total")]).fit(X, y)
    assert reader.table == {("nil",): 0, ("one",): 1, ("two",): 2}


def test_a_rule_that_cannot_run_backwards_uses_the_domain():
    reader = TableAgent("word", "n", range(5))
    double = TheoryAgent(
        "n", "m", Engine(), "double", rules="double(N, M) :- M is 2 * N.", domains={"n": range(5)}
    )
    AgentNetwork([reader, double]).fit(named(["word"], [["one"], ["four"]]), [{"m": 2}, {"m": 8}])
    assert [reader.table[word,] for word in ("one", "four")] == [1, 4]


def test_a_table_passes_expectations_back():
    first, second = TableAgent("word", "n", [1, 2, 3]), TableAgent("n", "name", "abc")
    AgentNetwork([second]).fit(named("n", [[1], [2], [3]]), named(["name"], "abc"))
    network = AgentNetwork([first, second]).fit(named(["word"], "xyz"), named(["name"], "cab"))
    assert [network.run({"word": word})["n"] for word in "xyz"] == [3, 1, 2]


def test_a_logistic_agent_learns_through_a_rule():
    rule = TheoryAgent("p", "advice", engine("advise(P, A) :- P > 0.5 -> A = go ; A = stop."),
                       "advise", domains={"p": [0, 1]})  # fmt: skip
    X, y = named("x", [[-2], [-1], [1], [2]]), named(["advice"], [["go"]] * 2 + [["stop"]] * 2)
    network = AgentNetwork([LogisticAgent("x", "p", rate=1, weights=[1, 0]), rule]).fit(X, y)
    assert [each["advice"] for each in network.predict(X)] == ["go", "go", "stop", "stop"]


def test_a_table_learns_through_a_logistic_agent():
    table = TableAgent("word", "mood", [-1, 1])
    network = AgentNetwork([table, LogisticAgent("mood", "liked", weights=[1, 0])])
    network.fit(named(["word"], "abcd"), named(["liked"], [[1], [0], [0], [1]]))
    assert [table.table[word,] for word in "abcd"] == [1, -1, -1, 1]


@pytest.mark.parametrize(("test", "yes", "no"), [(True, True, False), (False, "air", "land")])
def test_a_theory_is_relearned(test, yes, no):
    kb = Engine()
    birds, beasts = ["owl", "wren", "rook", "lark", "gull"], ["cat", "dog", "fox", "cow", "pig"]
    kb.add_facts("bird", zip(birds))
    kb.add_facts("beast", zip(beasts))
    agent = TheoryAgent("animal", "moves", kb, "moves", test=test, relearn_after=4)
    X, y = named(["animal"], zip(birds[1:] + beasts[1:], strict=True)), [yes] * 4 + [no] * 4
    network = AgentNetwork([agent]).fit(X, named(["moves"], zip(y)))
    assert [network.run({"animal": each})["moves"] for each in ("owl", "cat")] == [yes, no]
    assert "bird(A)" in agent.rules


@pytest.mark.parametrize(
    ("agents", "given", "targets", "message"),
    [
        ([ValueAgent("a", "b"), ValueAgent("b", "a")], {}, {}, "cycle through"),
        ([ValueAgent("a", "b"), ValueAgent("c", "b")], {}, {}, "two agents write b"),
        ([ValueAgent("a", "b")], {}, {"b": 1}, "has no a"),
        ([ValueAgent("a", "b")], [1], {"b": 1}, "must be a dict"),
        ([ValueAgent("a", "b")], {"a": 1}, {"c": 1}, "no agent writes the target c"),
        ([ValueAgent("a", "b")], {"a": 1}, {"b": None}, "b is missing"),
        ([ValueAgent("a", "b")], {"a": "x"}, {"b": 1}, "needs numbers"),
        ([ValueAgent("a", "b")], {"a": 1}, {"b": "x"}, "cannot be x"),
        ([ValueAgent("a", "b", weights=[1, 1])], {"a": [1, 2]}, {"b": 1}, "takes 1 numbers"),
        ([ValueAgent("a", "b", rate=9)], {"a": 1}, {"b": 1}, "diverged"),
        ([TableAgent("a", "b", "xy")], {"a": 1}, {"b": "z"}, "cannot be z"),
        ([TableAgent("a", "b", "xy", each=True)], {"a": 1}, {"b": "x"}, "lists of one length"),
    ],
)
def test_faults(agents, given, targets, message):
    with pytest.raises(neural.NeuralError, match=message):
        AgentNetwork(agents, epochs=200).fit([given], [targets])


def test_a_value_agent_takes_large_inputs_or_says_that_it_diverged():
    X, y = [{"x": 100}, {"x": 200}], [{"y": 3}, {"y": 6}]
    network = neural.AgentNetwork([neural.ValueAgent("x", "y")]).fit(X, y)
    assert network.run({"x": 150})["y"] == pytest.approx(4.5, abs=0.2)
    with pytest.raises(neural.NeuralError, match="diverged"):
        neural.AgentNetwork([neural.ValueAgent("x", "y", rate=0.1)]).fit(X, y)
