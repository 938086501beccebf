"""Tables at scale, and when their evaluation is interrupted."""

import sys

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError, Term
from tests.shell import run

COUNTING = """
:- table number/2.
number(_, 0).
number(Limit, N) :- number(Limit, M), M < Limit, visit(M), N is M + 1.
"""


def engine_with(text):
    engine = Engine()
    engine.once("set_prolog_flag(datalog, false)")
    engine.consult_text(text)
    return engine


def count(engine, goal):
    return engine.once(f"aggregate_all(count, {goal}, N)").N


def test_tables_nest_deeply():
    engine = engine_with("""
        :- table depth/2.
        depth(0, 0).
        depth(N, D) :- N > 0, M is N - 1, depth(M, E), D is E + 1.
    """)
    assert engine.once("depth(20000, D)").D == 20000


@pytest.mark.parametrize("cut", ["true", "!"])
def test_a_large_component(cut):
    engine = engine_with(f"""
        :- table reaches/2.
        reaches(0, goal).
        reaches(N, X) :- M is (N + 1) mod 5000, reaches(M, X), {cut}.
    """)
    assert count(engine, "(between(0, 4999, _N), reaches(_N, _))") == 5000


def test_a_long_chain_of_negations_in_one_component():
    engine = engine_with("""
        :- table wins/1.
        wins(10000) :- tnot(wins(0)), fail.
        wins(N) :- N < 10000, M is N + 1, tnot(wins(M)).
    """)
    assert count(engine, "(between(0, 10000, _N), call_delays(wins(_N), true))") == 5000


def test_each_consumer_sees_each_answer_once(tier):
    engine = engine_with(COUNTING + "visit(_) :- flag(visits, V, V + 1).")
    assert count(engine, "number(300, _)") == 301
    assert engine.once("flag(visits, V, V)").V == 300


@pytest.mark.parametrize("limits", [Limits(inferences=2000), Limits(seconds=0.02)])
def test_a_limit_leaves_no_table(tier, limits):
    engine = engine_with(COUNTING + "visit(_).")
    with pytest.raises(LimitExceeded):
        engine.once("number(inf, _)", limits=limits)
    assert not engine.holds("current_table(_, _)")


def test_an_interrupt_leaves_no_table(tier):
    engine, interrupts = engine_with(COUNTING), [KeyboardInterrupt]

    @engine.predicate
    def visit(number) -> bool:
        if number == 5 and interrupts:
            raise interrupts.pop()
        return True

    with pytest.raises(KeyboardInterrupt):
        engine.once("number(9, _)")
    assert count(engine, "number(9, _)") == 10


def test_queries_interleave(tier):
    engine = engine_with(COUNTING + "visit(_).")
    first, second = engine.rows("number(5, N)"), engine.rows("number(5, N)")
    taken = [next(first), next(second), next(first)]
    engine.once("abolish_all_tables")
    second.close()
    assert sorted([taken[0], taken[2], *first]) == [(n,) for n in range(6)]


def test_delays_belong_to_one_query():
    engine = Engine()
    doubtful = engine.query("undefined ; true")
    certain = engine.query("call_delays((true ; true), D)")
    next(certain), next(doubtful)
    assert next(certain).D == "true"


def test_a_query_from_python_inside_a_table():
    engine = engine_with(COUNTING + ":- table small/1.\nsmall(N) :- N < 3.")

    @engine.predicate
    def visit(number) -> bool:
        return engine.holds("small(N)", N=number)

    assert count(engine, "number(9, _)") == 4


def test_python_cannot_wait_for_the_table_that_called_it():
    engine = engine_with(COUNTING)

    @engine.predicate
    def visit(number) -> bool:
        return engine.holds("number(9, _)")

    with pytest.raises(PrologError, match="incomplete"):
        engine.once("number(9, _)")
    assert not engine.holds("current_table(_, _)")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (":- table p(max).\np(1) :- undefined.", "certain"),
        (":- table p/1.\np(1).\np(X) :- findall(Y, p(Y), X).", "its own answers"),
        (":- table p/1 as max_answers(3).", "not supported"),
    ],
)
def test_what_cannot_be_answered_is_an_error(text, message):
    with pytest.raises(PrologError, match=message):
        engine_with(text).once("p(_)")


def test_start_up_imports_no_tabling():
    code = "import sys, pylog; pylog.Engine().once('true'); print(*sys.modules)"
    assert "engine.tabling" not in run([sys.executable, "-c", code]).stdout


def test_an_undefined_answer_has_residual_goals():
    engine = engine_with(":- table p/1.\np(1).\np(2) :- tnot(p(2)).")
    found = {answer.X: answer.residual_goals for answer in engine.query("p(X)")}
    assert found == {1: (), 2: (Term("p", 2),)}
    assert engine.once("tnot(p(2))").residual_goals == (Term("tnot", Term("p", 2)),)


def test_a_saved_engine_is_still_tabled(tmp_path):
    engine_with(COUNTING + "visit(_).\n:- table top(max).\ntop(N) :- number(5, N).").save(
        tmp_path / "saved.pl"
    )
    engine = Engine()
    engine.consult(tmp_path / "saved.pl")
    assert list(engine.rows("top(N)")) == [(5,)]


def test_constraints_that_are_open_at_a_recursive_call():
    engine = engine_with("""
        :- use_module(library(clpfd)).
        :- table up/1.
        up(0).
        up(N) :- Step in 1..2, up(M), label([Step]), N is M + Step, N < 5.
    """)
    with pytest.raises(PrologError, match="still open"):
        engine.once("up(_)")


@pytest.mark.parametrize("constraint", ["dif(Next, 3)", "freeze(Next, Next < 3)"])
def test_goals_that_wait_across_a_recursive_call(tier, constraint):
    engine = engine_with(f"""
        :- table up/1.
        up(0).
        up(N) :- {constraint}, up(M), M < 8, Next is M + 1, N = Next.
    """)
    assert sorted(engine.rows("up(N)")) == [(0,), (1,), (2,)]
