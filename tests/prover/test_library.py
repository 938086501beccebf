"""library(prover)."""

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError

ENDLESS = """[all(X, l(X, s(X))), all(X, not(l(X, X))),
              all(X, all(Y, all(Z, implies(and(l(X, Y), l(Y, Z)), l(X, Z)))))]"""


@pytest.fixture
def kb():
    engine = Engine()
    engine.consult_text(":- use_module(library(prover)).")
    return engine


@pytest.mark.parametrize(
    "goal",
    [
        "entails([man(s), all(X, implies(man(X), mortal(X)))], mortal(s)), var(X)",
        r"\+ entails([or(p, q)], p)",
        "entails([p, not(p)], q)",
        "proof_status([p], q, counter_satisfiable)",
        "proof_status([s(1)-p, q, r], and(p, r), theorem, [used([s(1), 3])])",
        f"proof_status({ENDLESS}, l(a, b), timeout, [timeout(0.05)])",
        "verdict([p], q, unknown)",
        "verdict([p, not(p)], p, contradictory)",
        "verdict([rain-raining, implies(raining, not(dry))], dry, no, [used([rain, 2])])",
    ],
)
def test_goals(kb, goal):
    assert kb.holds(goal)


@pytest.mark.parametrize(
    ("goal", "error"),
    [
        ("entails(p, q)", "type_error"),
        ("entails([p], _)", "instantiation_error"),
        ("verdict([p(_)], q, _)", "prover_error"),
        ("F = not(F), verdict([F], q, _)", "prover_error"),
        ("proof_status([], q, _, [timeout(0)])", "domain_error"),
    ],
)
def test_errors(kb, goal, error):
    with pytest.raises(PrologError) as raised:
        kb.holds(goal)
    assert str(raised.value.term.args[0]).startswith(error)


def test_the_limits_of_the_query_stop_a_search(kb):
    with pytest.raises(LimitExceeded):
        kb.holds(f"entails({ENDLESS}, l(a, b))", limits=Limits(seconds=0.1))
