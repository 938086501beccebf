"""Probabilistic and graded programs."""

import pickle
from contextlib import suppress

import pytest
from pytest import approx

from pylog import Engine, LimitExceeded, Limits, PrologError
from pylog.uncertainty import ModelError, degrees, probabilities, probability
from tests.shell import ROOT
from tests.uncertainty.models import Program, engine_with
from tests.uncertainty.mutations import mutations


@pytest.mark.parametrize("seed", range(60))
def test_generated_programs_match_enumeration(seed):
    program = Program(seed)
    kb, expected = engine_with(program.text()), program.enumerated()
    if expected is None:
        with pytest.raises(ModelError, match="evidence is impossible"):
            probabilities(kb)
    else:
        assert probabilities(kb) == approx(expected, abs=1e-12)


def test_students():
    (kb := Engine()).consult(ROOT / "examples/uncertainty/students.pl")
    expected = {"logic(ann)": 0.1, "both(ann)": 0.06, "either(ann)": 0.24, "one_each": 0.02}
    assert probabilities(kb) == approx(expected)
    assert approx(0.6) == kb.once("prob(programming(ann), [logic(ann)], P)").P
    assert approx(0.05) == kb.once("prob(logic(ann), [\\+ programming(ann)], P)").P


@pytest.mark.parametrize(
    "step", ["route(A, B), link(B, C)", "link(A, B), route(B, C)", "route(A, B), route(B, C)"]
)
def test_each_way_of_recursing_agrees(step):
    text = (ROOT / "examples/uncertainty/roads.pl").read_text()
    kb = engine_with(text.replace("route(A, B), link(B, C)", step))
    with_middle_road, without = (1 - 0.1 * 0.4) * (1 - 0.5 * 0.3), 1 - (1 - 0.45) * (1 - 0.42)
    assert probability(kb, "route(home, town)") == approx(0.8 * with_middle_road + 0.2 * without)


COINS = "0.5::a(1). 0.4::a(2). "


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.5::q. 0.5::q.", 0.75),
        ("0.5::q :- member(_, [1, 2]).", 0.75),
        ("0.5::b. q :- b, b.", 0.5),
        ("1/2::b; 1/3::c. q :- \\+ b, not(c).", 1 / 6),
        ("0.5::b; 0.5::c. q :- b, c.", 0),
        ("1e-20::q.", 1e-20),
        ("0.2::q <- true.", 0.2),
        ("0.2::q. 0.5::b. q <- b. evidence(b, none).", 0.6),
        ("P::b; Q::q :- P = 0.25, Q is 1 - P.", 0.75),
        ("d(X) :- one_of(k, [1-0.2, 2-0.3, 1-0.1], X). q :- d(1), d(X), X < 2.", 0.3),
        ("q :- one_of(k, [1-0.2], 1), one_of(other, [1-0.2], 1).", 0.04),
        (COINS + "q :- forall(member(X, [1, 2]), call(a, X)).", 0.2),
        (COINS + "q :- findall(X, a(X), [_]).", 0.5),
        (COINS + "q :- findall(X, member(X, [2, 1, 2]), [First, _, _]), a(First).", 0.4),
        (COINS + "q :- dif(X, 1), a(X).", 0.4),
        (COINS + "q :- ( member(X, [2, 1]) -> a(X) ; true ).", 0.4),
        (COINS + "q :- ( a(1) *-> a(2) ; true ).", 0.7),
        (COINS + "first(2) :- !. first(1). q :- first(X), a(X).", 0.4),
        ("q :- q.", 0),
        (
            "z(0). n(X) :- \\+ z(X). bad(X) :- \\+ n(X). "
            "q :- member(X, [0, 2]), \\+ bad(X), 4/X > 1.",
            1,
        ),
        ("0.5::m(1, 2). 0.5::m(2, 3). w(X) :- m(X, Y), \\+ w(Y). q :- w(1).", 0.25),
        ("d(1). d(2). 0.5::p(X) :- d(X), \\+ (p(Y), Y < X). q :- p(2).", 0.25),
        ("0.999::e(_). r(0). r(N) :- N > 0, M is N-1, e(N), r(M). q :- r(1500).", 0.999**1500),
    ],
)
def test_meaning(text, expected):
    assert probability(engine_with(text), "q") == approx(expected, rel=1e-12, abs=0)


def test_much_evidence_does_not_underflow():
    kb = engine_with(
        "0.5::c. 0.01::f(_) :- c. 0.0101::f(_) :- \\+ c. evidence(f(X)) :- between(1, 300, X)."
    )
    assert probability(kb, "c") == approx(1 / (1 + 1.01**300))


def test_answers_follow_the_facts():
    kb = engine_with(":- dynamic survey/2. P::open(Road) :- survey(Road, P).")
    assert probability(kb, "open(_)") == 0
    kb.add_facts("survey", [("b", 0.5), ("a", 0.2)])
    assert list(kb.rows("prob(open(Road), P)")) == [("a", 0.2), ("b", 0.5)]
    assert probability(kb, "open(_)") == approx(0.6)


def test_copies_of_an_engine_keep_choices_apart(tmp_path):
    kb = engine_with(":- multifile q/0. 0.5::q.")
    kb.save(tmp_path / "saved.pl")
    (loaded := Engine()).consult(tmp_path / "saved.pl")
    for copy in (kb.fork(), pickle.loads(pickle.dumps(kb)), loaded):
        copy.consult_text("0.5::q.", name="more")
        assert probability(copy, "q") == 0.75


def test_a_module_has_its_own_program():
    kb = Engine()
    kb.consult_text(":- module(m, [q/0]). :- use_module(library(uncertainty)). 0.3::b. q :- b.")
    assert probability(kb, "q") == 0.3


def test_production_rules_can_ask_for_a_probability():
    kb = engine_with(
        """:- use_module(library(knowledge)).
        0.6::rain. 0.5::sprinkler. wet :- rain ; sprinkler.
        if going_out and {prob(wet, P), P > 0.75} then boots.
        :- assume(going_out), run_rules."""
    )
    assert kb.holds("boots")


def test_graded_rules():
    kb = engine_with(
        "0.9::near(a, b). 0.6::near(b, c). 0.2::near(a, c). near(X, Y) :- near(Y, X). "
        "near(X, Z) :- near(X, Y), near(Y, Z). 0.7::cosy :- very(near(b, a)). 0.25::calm."
    )
    assert degrees(kb, ["near(c, a)", "cosy"]) == {"near(c,a)": 0.6, "cosy": 0.7}
    assert kb.once("degree((fairly(calm) ; \\+ cosy), D)").D == 0.5


@pytest.mark.parametrize(
    ("text", "kind", "message"),
    [
        ("P::q :- P = 2.", "probability", ":2: a probability is from 0 to 1, unlike 2"),
        ("_::q.", "not_ground", "the probability of q is unbound"),
        ("0.5::b(_). q :- b(_).", "not_ground", "b(_) has a probability"),
        ("q :- one_of(k, [a-0.6, b-0.6], _).", "sum", "sum to 1.2"),
        ("q :- one_of(k, [a-0.6], _), one_of(k, [a-0.5], _).", "malformed", "two lists"),
        ("0.5::b :- \\+ q. q :- \\+ b.", "negative_cycle", "depends on its own negation"),
        ("0.5::b. q :- b, !.", "uncertain_goal", "b is uncertain"),
        ("0.5::b. q :- very(b).", "malformed", "have no probability"),
        ("0.5::q. evidence(q, maybe).", "unknown_state", "true or false, not maybe"),
        ("0::q. evidence(q).", "impossible_evidence", "q has probability 0"),
        ("0.5::q. evidence(q). evidence(q, false).", "impossible_evidence", "evidence before it"),
    ],
)
def test_bad_programs(text, kind, message):
    with pytest.raises(ModelError) as raised:
        probability(engine_with(text), "q")
    assert raised.value.kind == kind and message in str(raised.value)
    assert (
        engine_with(text).once("catch(prob(q, _), error(model_error(K, _), _), true)")["K"] == kind
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0.7::a; 0.7::b.", "sum to 1.4"),
        ("0.7::a; b.", "b has no probability"),
        ("t(_)::a.", "cannot be learned"),
        ("?::a.", "declare a decision_node"),
        ("high::a.", "expected a number, not high"),
    ],
)
def test_bad_clauses_do_not_load(text, message):
    with pytest.raises(PrologError, match=message) as raised:
        engine_with(text)
    assert raised.value.line == 2


def test_endless_grounding_meets_the_limit():
    kb = engine_with("n(0). n(X) :- n(Y), X is Y + 1.")
    with pytest.raises(LimitExceeded):
        probabilities(kb, "n(_)", limits=Limits(inferences=5000))
    assert probability(kb, "true") == 1


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("( a(1) -> a(2) ; true )", 0.7),
        ("once(a(2)), ignore(a(1))", 0.4),
        ("aggregate_all(count, a(_), 1)", 0.5),
        ("aggregate_all(sum(X), a(X), S), S >= 2", 0.4),
        ("setof(X, Y^(a(X), a(Y)), [1])", 0.3),
        ("exclude(a, [1, 2], [])", 0.2),
        ("foldl([X, A, B]>>(B is A + X), [1, 2], 0, 3), a(1)", 0.5),
        ("twice(a)", 0.2),
    ],
)
def test_meta_calls_of_uncertain_goals(body, expected):
    twice = ":- meta_predicate twice(1). twice(G) :- call(G, 1), call(G, 2). "
    assert probability(engine_with(f"{COINS}{twice}q :- {body}."), "q") == approx(expected)


def test_an_uncertain_condition_must_be_ground():
    with pytest.raises(ModelError, match=r"condition a\(_\) has no one first solution"):
        probability(engine_with(COINS + "q :- ( a(X) -> X = 2 ; true )."), "q")


def test_plain_prolog_does_not_overlook_a_negated_head():
    kb = engine_with("d(1). 0.4::\\+d(1). q :- findall(X, d(X), []).")
    assert probability(kb, "q") == approx(0.4)


def test_an_unknown_goal_has_its_clause():
    with pytest.raises(ModelError, match="q/0 calls quake/0") as raised:
        probability(engine_with("0.1::a.\nq :- a.\nq :- a, quake."), "q")
    assert raised.value.line == 4


def test_many_queries_share_the_evidence():
    kb = engine_with("0.001::fault(X) :- between(1, 2000, X). alarm :- fault(_).")
    found = probabilities(kb, "fault(_)", {"alarm": True})
    assert list(found.values()) == approx([0.001 / (1 - 0.999**2000)] * 2000)


def test_a_damaged_program_has_probabilities_or_an_error():
    for text in mutations((ROOT / "examples/uncertainty/roads.pl").read_text(), 100):
        with suppress(PrologError):
            found = probabilities(engine_with(text), limits=Limits(inferences=20_000))
            assert all(0 <= p <= 1 for p in found.values())
