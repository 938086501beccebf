"""The search algorithms against networkx, and library(search) on known puzzles."""

from random import Random

import networkx as nx
import pytest

from pylog import Engine, PrologError, search
from tests.shell import ROOT


@pytest.mark.parametrize("seed", range(20))
def test_random_graphs(seed):
    random, graph = Random(seed), nx.gnm_random_graph(12, 24, seed, directed=True)
    for edge in graph.edges.values():
        edge["weight"] = random.randint(0, 9)
    left = nx.shortest_path_length(graph, target=1, weight="weight")

    def successors(node):
        return [((node, other), other, edge["weight"]) for other, edge in graph[node].items()]

    def inconsistent(node):
        return left.get(node, 0) * (node % 2)

    problem = 0, successors, lambda node: node == 1
    shortest = [search.breadth_first(*problem), search.iterative_deepening(*problem)]
    cheapest = search.a_star(*problem, inconsistent)
    others = [search.depth_first(*problem), search.best_first(*problem, inconsistent)]
    for path in (*shortest, cheapest, *others):
        assert path.cost == nx.path_weight(graph, path.states, "weight") if 0 in left else not path
    if 0 in left:
        assert {len(path.steps) for path in shortest} == {nx.shortest_path_length(graph, 0, 1)}
        assert cheapest.cost == left[0]


@pytest.fixture(scope="module")
def kb():
    engine = Engine()
    engine.consult(ROOT / "examples" / "planning" / "puzzles.pl")
    engine.consult_text("""
        beside(X, Y) :- ( Y is X - 1 ; Y is X + 1 ), between(1, 9, Y).
        height(X, H) :- nth1(X, [5, 3, 4, 6, 4, 2, 1, 0, 3], H).
        slip(X, Y) :- slide(X, Y, _).
    """)
    return engine


def test_missionaries_and_cannibals(kb):
    assert len(kb.once("crossings(Path)").Path) == 1 + 11
    goal = "(cross, bank(3, 3, 1), ==(bank(0, 0, -1)), Path)"
    assert len(kb.once("iterative_deepening" + goal).Path) == 1 + 11
    assert len(kb.once("depth_first" + goal).Path) >= 1 + 11
    assert not kb.holds("iterative_deepening(cross, bank(3, 3, 1), ==(none), _)")


def test_eight_puzzle(kb):
    assert kb.once("slides([[8,1,3], [4,0,2], [7,6,5]], N)").N == 14
    start = "[2/2, 1/2, 2/3, 1/3, 2/1, 3/3, 3/2, 3/1, 1/1]"
    assert kb.holds(f"best_first(slip, misplacement, {start}, solved, P), last(P, S), solved(S)")


def test_annealing_leaves_the_valley_that_holds_hill_climbing(kb):
    assert kb.once("hill_climbing(beside, height, 1, Best)").Best == 2
    options = "[seed(1), temperature(5), steps(2000), target(0)]"
    assert kb.once(f"simulated_annealing(beside, height, 1, Best, {options})").Best == 8


@pytest.mark.parametrize(
    ("goal", "error"),
    [
        ("breadth_first(_, 1, ==(2), _)", "instantiation_error"),
        ("a_star([_, 2, -1]>>true, height, 1, ==(2), _, _)", "domain_error"),
        ("best_first(beside, [_, far]>>true, 1, ==(3), _)", "type_error"),
        ("simulated_annealing(beside, height, 1, _, [temperature(0)])", "domain_error"),
    ],
)
def test_errors(kb, goal, error):
    with pytest.raises(PrologError) as raised:
        kb.once(goal)
    assert str(raised.value.term.args[0]).startswith(error)
