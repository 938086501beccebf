import random
import re

import networkx
import pytest

from pylog import Engine, LimitExceeded, Limits

RECURSIONS = ["way(X, Z), edge(Z, Y)", "edge(X, Z), way(Z, Y)", "way(X, Z), way(Z, Y)"]


def engine(text):
    kb = Engine()
    kb.consult_text(text, name="rules.pl")
    return kb


def ways(recursion, edges):
    kb = engine(f":- table way/2.\nway(X, Y) :- {recursion}.\nway(X, Y) :- edge(X, Y).")
    kb.add_facts("edge", edges)
    return kb


def ends(step):
    return tuple(map(int, re.findall(r"\d+", step.goal)))


def test_a_proof_by_left_recursion(tier):
    proof = ways(RECURSIONS[0], [(1, 2), (2, 1), (2, 3)]).why("way(1, 3)")
    assert [(step.goal, step.kind, step.line) for step in proof.walk()] == [
        ("way(1, 3)", "rule", 2),
        ("way(1, 2)", "rule", 3),
        ("edge(1, 2)", "fact", None),
        ("edge(2, 3)", "fact", None),
    ]


@pytest.mark.parametrize("recursion", RECURSIONS)
@pytest.mark.parametrize("goal", ["way(X, Y)", "between(0, 6, X), between(0, 6, Y), way(X, Y)"])
def test_each_answer_on_a_cyclic_graph_is_proved_by_a_path(recursion, goal):
    numbers = random.Random(3)
    edges = sorted({(numbers.randrange(7), numbers.randrange(7)) for _ in range(11)})
    proved = []
    for proof in ways(recursion, edges).explain(goal):
        pair = proof.answer.X, proof.answer.Y
        way = proof if proof.kind == "rule" else proof.children[-1]
        path = [ends(step) for step in way.walk() if not step.children]
        assert set(path) <= set(edges)
        assert [pair[0], *[to for _, to in path]] == [*[start for start, _ in path], pair[1]]
        proved.append(pair)
    assert sorted(proved) == sorted(networkx.transitive_closure(networkx.DiGraph(edges)).edges)


def test_a_shared_answer_is_proved_once():
    kb = engine("""
        :- table fib/2.
        fib(0, 0).  fib(1, 1).
        fib(N, F) :- N > 1, A is N - 1, B is N - 2, fib(A, X), fib(B, Y), F is X + Y.
    """)
    steps = list(kb.why("fib(50, F)").walk())
    assert steps[0].goal == "fib(50, 12586269025)"
    assert sum(step.kind == "rule" for step in steps) == 49
    assert sum(step.note == "proved above" for step in steps) == 47


def test_modes_and_undefined_answers():
    kb = engine("""
        :- table cost(min), total(sum), bill/1, odd/0.
        cost(N) :- member(N, [3, 1, 2]).
        total(1).  total(2).
        bill(N) :- total(N).
        odd :- tnot(odd).
    """)
    assert [step.goal for step in kb.why("cost(N)").walk()] == ["cost(1)", "member(1, [3, 1, 2])"]
    assert [(s.goal, s.note) for s in kb.why("bill(N)").children] == [("total(3)", "tabled")]
    assert kb.why("odd").note == "tabled"


def test_the_search_is_bounded(monkeypatch):
    kb = ways(RECURSIONS[0], [(n, n + 1) for n in range(300)])
    assert kb.holds("way(0, 300), way(0, _)")
    with pytest.raises(LimitExceeded):
        kb.why("way(0, 300)", limits=Limits(inferences=200))
    monkeypatch.setattr("pylog.api.explanations.proofs.MAX_RERUN", 100)
    assert kb.why("way(0, 300)").note == "tabled, with too many derivations to search"


def test_why_a_table_is_empty(tier):
    reason = ways(RECURSIONS[1], [(1, 2), (2, 1)]).why_not("way(1, 3)")
    assert [(step.goal, step.note) for step in reason.walk() if step.kind == "failure"] == [
        ("way(1, 3)", "fails"),
        ("way(2, 3)", "fails"),
        ("way(1, 3)", "fails, as explained elsewhere"),
        ("edge(2, 3)", "fails: there is no such fact"),
        ("edge(1, 3)", "fails: there is no such fact"),
    ]
