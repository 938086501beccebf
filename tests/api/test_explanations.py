import io
import json
import sqlite3
import xml.etree.ElementTree as xml
from contextlib import closing

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError

PROGRAM = r"""p(1).
p(2).
p(3).
first(X) :- p(X), X > 1, !.
absent(X) :- \+ p(X).
size(X, S) :- ( p(Y), Y > X -> S = small ; S = big ).
guarded(X) :- ( X > 1 -> true ).
bigger(L) :- findall(X, (p(X), X > 1), L).
safe :- catch(risky, oops, p(3)).
risky :- p(1), throw(oops).
larger(X, Y, X) :- X >= Y, !, X > 100.
larger(_, Y, Y).
larger(a, b, c).
colour(X) :- X = red.
colour(X) :- X = blue.
down(0) :- p(0).
down(N) :- N > 0, M is N - 1, down(M).
up(0).
up(N) :- N > 0, M is N - 1, up(M).
loop :- loop.
edge(paris, rome).
edge(rome, oslo).
"""


@pytest.fixture
def kb(tier):
    engine = Engine(stdout=io.StringIO())
    engine.consult_text(PROGRAM, name="rules.pl")
    return engine


def outline(step):
    """Nested goals, without the near facts."""
    children = [outline(child) for child in step.children if child.kind != "near"]
    return [step.goal, *children] if children else step.goal


@pytest.mark.parametrize(
    ("goal", "proof"),
    [
        ("first(X)", ["first(2)", "p(2)", "2>1"]),
        ("absent(4)", ["absent(4)", r"\+p(4)"]),
        ("size(2, S)", ["size(2, small)", "p(3)", "3>2", "small=small"]),
        ("size(3, S)", ["size(3, big)", r"\+ (p(A), A>3)", "big=big"]),
        (
            "bigger(L)",
            ["bigger([2, 3])", ["findall(A, (p(A), A>1), [2, 3])", "p(2)", "2>1", "p(3)", "3>1"]],
        ),
        ("findall(X, (p(X), fail), L)", "findall(A, (p(A), fail), [])"),
        ("forall(first(X), p(X))", ["forall(first(A), p(A))", ["first(2)", "p(2)", "2>1"], "p(2)"]),
        ("safe", ["safe", ["catch(risky, oops, p(3))", "risky", "p(3)"]]),
        (r"catch((p(X), \+ X = 1), _, true)", [r"catch((p(2), \+2=1), _, true)", "p(2)", r"\+2=1"]),
        ("G = p, call(G, X), X > 2", ["p=p, call(p, 3), 3>2", "p=p", "p(3)", "3>2"]),
        ("maplist(p, [X]), X > 1", ["maplist(p, [2]), 2>1", ["maplist(p, [2])", "p(2)"], "2>1"]),
        ("append(X, _, [a])", "append([], [a], [a])"),
        ("(p(X) *-> X > 1 ; true)", ["p(2)*->2>1;true", "p(2)", "2>1"]),
    ],
)
def test_proofs(kb, goal, proof):
    assert outline(kb.why(goal)) == proof
    assert kb.why(goal).answer.keys() == kb.once(goal).keys()
    assert kb.why_not(goal) is None


@pytest.mark.parametrize(
    ("goal", "stops"),
    [
        ("absent(1)", [r"\+p(1)"]),
        ("guarded(0)", ["0>1"]),
        ("size(0, big)", ["big=small"]),
        ("colour(green)", ["green=red", "green=blue"]),
        ("first(X), X > 2", ["2>2"]),
        ("p(X), X > 3", ["1>3", "2>3", "3>3"]),
        ("p(7) ; p(8)", ["p(7)", "p(8)"]),
        ("forall(p(X), X < 3)", ["3<3"]),
        ("maplist(p, [1, 9])", ["p(9)"]),
        ("G = (p(1), p(2)), H = (p(1), p(9)), G, H", ["p(9)"]),
        ("down(1)", ["p(0)", "0>0"]),
    ],
)
def test_what_stopped_it(kb, goal, stops):
    failures = [step for step in kb.why_not(goal).walk() if step.kind == "failure"]
    assert [f.goal for f in failures if [s.kind for s in f.walk()].count("failure") == 1] == stops
    assert kb.why(goal) is None


def test_each_clause_is_accounted_for(kb):
    assert str(kb.why_not("larger(3, 2, Z)")).splitlines() == [
        "larger(3, 2, _)  % fails",
        "├─ larger(A, B, A) :- A>=B, !, A>100  % rule whose head matches, rules.pl:11",
        "│  ├─ 3>=2  % succeeds",
        "│  ├─ !  % commits to these choices",
        "│  └─ 3>100  % fails",
        "├─ larger(_, A, A)  % fact excluded by the cut above, rules.pl:12",
        "└─ larger(a, b, c)  % fact whose head does not match, rules.pl:13",
    ]


def test_near_facts(kb):
    assert kb.why_not("edge(rome, paris)").children[0].goal == "edge(paris, rome)"
    assert [near.goal for near in kb.why_not("edge(pariss, _)").children] == ["edge(paris, rome)"]


def test_origins(kb, tmp_path):
    (tmp_path / "city.csv").write_text("name,people\n\nrome,3\n")
    kb.load(tmp_path / "city.csv")
    kb.add_fact("open", "rome")
    kb.predicate(lambda name: True, name="likes", test=True)
    steps = kb.why("edge(From, X), city(X, _), open(X), likes(X)", From="paris").children
    assert [(step.note, step.file, step.line) for step in steps] == [
        ("fact", "rules.pl", 21),
        ("fact", str(tmp_path / "city.csv"), 3),
        ("fact added from Python or by assert", None, None),
        ("defined in Python", None, None),
    ]


def test_a_proof_for_each_answer_between_other_queries(kb):
    seen = [(proof.answer.X, proof.line, kb.holds("up(100)")) for proof in kb.explain("p(X)")]
    assert seen == [(1, 1, True), (2, 2, True), (3, 3, True)]


def test_a_query_inside_a_python_predicate_is_not_part_of_the_proof(kb):
    kb.predicate(lambda n: kb.holds("up(N)", N=n), name="counts", test=True)
    assert outline(kb.why("counts(99), p(1)")) == ["counts(99), p(1)", "counts(99)", "p(1)"]


def test_side_effects_run_once(kb):
    kb.why("p(X), write(X), X > 1")
    kb.why_not("setup_call_cleanup(write(a), p(X), write(z)), write(X), fail")
    assert kb.world.stdout.getvalue() == "12a12z3"


def test_limits_and_safety(kb):
    for ask in (kb.why, kb.why_not):
        with pytest.raises(LimitExceeded):
            ask("catch(loop, _, true)", limits=Limits(inferences=1000))
        with pytest.raises(PrologError, match="safe"):
            ask("getenv('HOME', _)")
    assert kb.holds("up(10)")


def test_compiled_code_is_kept():
    kb = Engine()
    kb.consult_text(PROGRAM)
    for _ in range(3):
        kb.holds("up(500)")
    names = dict(kb.world.linker.namespace)
    assert len(list(kb.why("up(500)").walk())) == 1501
    kb.holds("up(500)")
    assert all(kb.world.linker.namespace[name] is f for name, f in names.items() if callable(f))


def test_constraints(kb):
    kb.holds("use_module(library(clpfd))")
    assert outline(kb.why("X #> 1, p(X)")) == ["2#>1, p(2)", "2#>1", "p(2)"]
    assert kb.why("X #> 1").goal == "_#>1"
    assert "refused by a constraint" in str(kb.why_not("X #> 3, p(X)"))


def test_goals_that_look_at_the_program_see_it_as_usual(kb):
    assert kb.why("clause(p(X), Body)").answer == {"X": 1, "Body": "true"}


def test_watching_ends_with_the_query(kb):
    assert kb.why("setup_call_cleanup(true, p(X), p(3))").children[-1].goal == "p(1)"
    kb.why_not("p(9)")
    kb.holds("up(1)")
    assert kb.world.linker.observer is None


def test_deep_and_wide():
    kb = Engine()
    kb.consult_text(PROGRAM)
    proof, failure = kb.why("up(5000)"), kb.why_not("down(3000)")
    assert len(json.loads(proof.to_json())) == 15001
    for explanation, bottom in ((proof, "up(0)"), (failure, "p(0)")):
        assert bottom in str(explanation) and len(str(explanation).splitlines()) < 60
        assert bottom in explanation.to_svg()
    kb.add_facts("row", [(n,) for n in range(3000)])
    assert "2,997 more tries" in str(kb.why_not("row(X), X < 0"))
    assert "2,000 more solutions" in str(kb.why("findall(X, row(X), _)"))
    assert len(str(kb.why("_X = f(_X, _X), length(_L, 9999), _N is 7**9999"))) < 3000


def test_pictures_escape_text(kb):
    kb.add_fact("says", '<script>&"\\')
    proof = kb.why("says(_)")
    texts = [each.text for each in xml.fromstring(proof._repr_svg_()).findall("{*}text")]
    assert texts[0] == proof.goal == r"""says('<script>&"\\')"""
    assert r"""says('<script>&amp;\"\\\\')""" in proof.to_dot()


def test_a_row_of_an_sql_table(kb):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript("CREATE TABLE banned (name); INSERT INTO banned VALUES ('bob')")
        kb.attach(connection, "banned")
        assert str(kb.why("banned(X)")) == "banned(bob)  % row of an SQL table"
