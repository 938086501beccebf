"""`library(clpfd)` against brute force and SWI-Prolog, and under strain."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylog import Engine, LimitExceeded, Limits, PrologError
from pylog.swi.sessions import pylog_session, swi_session
from tests.constraints.problems import KINDS, Problem

LOAD = "use_module(library(clpfd))"
each_kind = pytest.mark.parametrize("kind", KINDS)


def seeded(count):
    repeatable = settings(max_examples=count, derandomize=True, deadline=None)
    return lambda test: repeatable(given(seed=st.integers(0, 2**32))(test))


@pytest.fixture(scope="module")
def engine():
    engine = Engine(limits=Limits(seconds=20))
    engine.consult_text(f":- {LOAD}.")
    return engine


@each_kind
@seeded(50)
def test_every_strategy_finds_what_brute_force_finds(engine, kind, seed):
    problem = Problem(Random(seed), kind)
    assert sorted(engine.once(problem.query(problem.strategy)).All) == problem.solutions()


@each_kind
@seeded(10)
def test_the_best_solutions_come_first(engine, kind, seed):
    problem = Problem(Random(seed), kind)
    ranked = sorted(problem.solutions(), key=lambda row: (row[0] * row[1] - row[2], -row[3]))
    assert engine.once(problem.query(["min(A * B - C)", "max(D)"])).All == ranked


@each_kind
@seeded(20)
def test_residual_goals_have_the_same_solutions(engine, kind, seed):
    problem = Problem(Random(seed), kind)
    restate = "copy_term([A,B,C,D], Row, Goals), maplist(call, Goals)"
    answer = engine.once(f"findall(Row, ({problem.goal}, {restate}, label(Row)), All)")
    assert answer.All == problem.solutions()


@pytest.mark.parametrize("kind", ["linear", "global"])
def test_solutions_come_in_the_order_of_swi(swipl, kind):
    """Other kinds prune differently here and there, which a choice by domain size would show."""
    with swi_session(10) as swi, pylog_session(10) as ours:
        for session in swi, ours:
            session.run(LOAD, 1)
        for seed in range(30):
            problem = Problem(Random(seed), kind)
            options = problem.strategy if kind == "linear" else problem.strategy[1:]
            query = problem.query(options)
            assert ours.run(query, 1) == swi.run(query, 1), query


def test_an_interrupted_constraint_leaves_no_trace(engine):
    model = "Vs = [A,B,C,D], Vs ins 1..9, all_distinct(Vs), A + B #= C * D, A #< B"
    found = engine.once(f"findall(Vs, ({model}, label(Vs)), All)").All
    interrupt = (
        "between(1, 40, N), call_with_inference_limit((D #> C, B #= 2 * A, label(Vs)), N, _)"
    )
    again = engine.once(f"findall(Vs, ({model}, ({interrupt}, fail ; label(Vs))), All)").All
    assert found and again == found


@pytest.mark.parametrize(
    "goal",
    [
        "length(L, 20), L ins 1..19, all_different(L), label(L)",
        "[X,Y] ins 0..1000000000000, X #< Y, Y #< X",
    ],
)
def test_limits_stop_search_and_propagation(engine, goal):
    with pytest.raises(LimitExceeded):
        engine.once(goal, limits=Limits(seconds=0.05))


@pytest.mark.parametrize(
    ("step", "check"),
    [
        ("A + X", "T #= 3000, ground(L)"),
        ("max(A, X)", "T #= 0, ground(L)"),
        ("(A #\\/ X #= 1)", "#\\ T, ground(L)"),
    ],
)
def test_deep_terms(engine, step, check):
    build = f"length(L, 3000), L ins 0..1, foldl([X,A,{step}]>>true, L, 0, T)"
    assert engine.holds(f"{build}, {check}")


@pytest.mark.parametrize("goal", ["X = X + 1, _ #= X", "X = abs(X), _ #= X", "X = (#\\ X), #\\ X"])
def test_cyclic_terms_are_errors(engine, goal):
    with pytest.raises(PrologError):
        engine.once(goal)


def test_known_integers_make_no_constraints(tier):
    engine = Engine()
    engine.consult_text(
        f""":- {LOAD}.
        total(0, Sum, Sum) :- !.
        total(N, Sum0, Sum) :- N #> 0, Sum1 #= Sum0 + N * N mod 7, N #= M + 1, total(M, Sum1, Sum).
        """
    )
    answer = engine.once("call_residue_vars(total(500, 0, Sum), Left)")
    assert (answer.Sum, answer.Left) == (sum(n * n % 7 for n in range(501)), [])
