"""Waiting goals, as Python and the command line see them. Their meaning is in tests/cases."""

import json
import pickle
import sys

import pytest

from pylog import Engine, LimitExceeded, Limits, Term
from tests.shell import PYLOG, run

TIERS = ("stored", "general", "direct", "auto")

LOOPS = """
differ(0) :- !, note.
differ(N) :- dif(X, a), X = N, M is N - 1, differ(M).

frozen(0) :- !, note.
frozen(N) :- freeze(X, M is X - 1), when(ground(X), true), X = N, frozen(M).

stream(N) :- consumer(Stream), producer(N, Stream).
consumer(Stream) :- freeze(Stream, ( Stream = [_|Rest] -> consumer(Rest) ; note )).
producer(0, []) :- !.
producer(N, [N|Rest]) :- M is N - 1, producer(M, Rest).
"""


def engine_in(tier, program):
    engine = Engine()
    engine.once("set_prolog_flag(tier, Tier)", Tier=tier)
    engine.consult_text(program)
    return engine


def test_an_answer_has_its_residual_goals():
    first, second = Engine().query("dif(X, a), freeze(Y, true), (true ; X = b, Y = c)")
    assert first.residual_goals == (Term("dif", first.X, "a"), Term("freeze", first.Y, "true"))
    assert second.residual_goals == ()
    assert list(first) == ["X", "Y"]
    assert pickle.loads(pickle.dumps(first)).residual_goals == first.residual_goals


def test_wording_residual_goals_is_within_the_limits():
    engine = engine_in("auto", "attribute_goals(_) --> { repeat, fail }.")
    with pytest.raises(LimitExceeded):
        engine.once("put_attr(X, user, 1)", limits=Limits(inferences=100_000))


def test_a_table_of_facts_answers_with_and_without_constraints():
    engine = Engine()
    engine.add_facts("age", [("tom", 61), ("bob", 35)])
    engine.consult_text(":- dif(X, a), assertz(same(X, X)).")
    assert list(engine.rows("dif(Who, tom), age(Who, N)")) == [("bob", 35)]
    assert list(engine.rows("age(Who, N)")) == [("tom", 61), ("bob", 35)]
    assert engine.holds("same(a, a)")
    assert engine.once("same(A, B)").residual_goals == ()


def test_a_fork_keeps_the_constraints_on_a_global_variable():
    engine = Engine()
    engine.once("dif(X, a), nb_setval(key, X)")
    assert list(engine.fork().rows("nb_getval(key, X), member(X, [a, b])")) == [("b",)]


def test_a_query_that_is_open_wakes_goals_once_another_has_loaded_a_library():
    engine = engine_in("general", "p(N) :- between(1, 3, N), (N > 1 -> q(X), X = N ; true).")
    answers = engine.rows("p(N)")
    assert next(answers) == (1,)
    engine.consult_text(":- use_module(library(dif)). q(X) :- dif(X, 2).")
    assert list(answers) == [(3,)]


@pytest.mark.parametrize("tier", TIERS)
def test_a_running_clause_wakes_goals_of_a_library_that_it_loads(tier):
    program = """
    loop(N, N) :- N > 3000, !.
    loop(N, Last) :- ( N = 2500 -> freeze(X, fail) ; true ), X = N, !, M is N + 1, loop(M, Last).
    loop(N, N).
    """
    assert engine_in(tier, program).once("loop(0, Last)").Last == 2500


@pytest.mark.parametrize("loop", ["differ", "frozen", "stream"])
def test_a_long_loop_runs_in_constant_memory(loop):
    engine, blocks = engine_in("auto", LOOPS), []

    @engine.predicate
    def note() -> bool:
        blocks.append(sys.getallocatedblocks())
        return True

    assert engine.holds(f"{loop}(10), {loop}(80000)")
    assert blocks[1] - blocks[0] < 240_000  # three a turn would be a leak


def test_the_toplevel_shows_residual_goals():
    queries = "dif(X, f(_Y, _)), freeze(Z, writeln(X)).\nX = g(_), arg(1, X, _A), dif(_A, 1).\n"
    assert run([*PYLOG, "-q"], queries).stdout.split("\n\n")[:2] == [
        "dif(X, f(_Y, _)),\nfreeze(Z, writeln(X)).",
        "X = g(_A),\ndif(_A, 1).",
    ]


def test_the_query_command_shows_residual_goals():
    text = run([*PYLOG, "query", "dif(X, a)"]).stdout
    name = text.removeprefix("X = ").partition(",")[0]
    assert text == f"X = {name}, dif({name}, a)\n"
    answer = json.loads(run([*PYLOG, "query", "dif(X, a)", "--format", "json"]).stdout)
    assert answer["residual_goals"] == [f"dif({answer['X']},a)"]
