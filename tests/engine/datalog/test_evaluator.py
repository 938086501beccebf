"""When the evaluator is chosen, when it steps aside, and how much work it does."""

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError
from pylog.swi import compare

RECURSIONS = {
    "left": "path(X, Y), edge(Y, Z)",
    "right": "edge(X, Y), path(Y, Z)",
    "double": "path(X, Y), path(Y, Z)",
}


def graph(recursion, edges, **options):
    engine = Engine(**options)
    engine.add_facts("edge", edges, arity=2)
    engine.consult_text(
        f":- table path/2. path(X, Z) :- edge(X, Z). path(X, Z) :- {RECURSIONS[recursion]}."
    )
    return engine


def chain(length):
    return [(node, node + 1) for node in range(length)]


def count_and_cost(engine, goal):
    answer = engine.once(
        f"statistics(inferences, Before), aggregate_all(count, ({goal}), Count), "
        "statistics(inferences, After)"
    )
    return answer["Count"], answer["After"] - answer["Before"]


def test_it_is_chosen_unless_the_flag_is_off(outcomes):
    engine = graph("left", chain(3))
    assert len(list(engine.rows("path(X, Y)"))) == 6
    assert outcomes == [6]
    engine.once("abolish_all_tables, set_prolog_flag(datalog, false)")
    assert len(list(engine.rows("path(X, Y)"))) == 6
    assert outcomes == [6]


def test_changes_are_seen(outcomes):
    engine = graph("right", chain(3))
    assert list(engine.rows("path(0, Y)")) == [(1,), (2,), (3,)]
    engine.remove_facts("edge", 1, 2)
    assert list(engine.rows("path(0, Y)")) == [(1,)]
    engine.once("assertz((edge(X, 9) :- X == 1))")
    assert list(engine.rows("path(0, Y)")) == [(1,), (9,)]
    assert outcomes == [3, 1, 2]


def test_atoms_come_in_a_repeatable_order():
    engine = graph("left", [("a", name) for name in "qwertyuiop"])
    assert [name for (name,) in engine.rows("path(a, Y)")] == sorted("qwertyuiop")


FACTS = "e(1, 2). e(2, 3). e(3, 1.0). v(1). v(a). w(1, 0.0). w(2, -0.0). w(3, 1r2).\n"
WIDE = "".join(f"big({n}, {n}).\n" for n in range(40))
ACCEPTED = [
    ("p(X, Y) :- e(X, Y). p(X, Z) :- e(X, Y), p(Y, Z).", "p(X, 1)"),
    ("p(X, Y) :- w(_, X), w(_, Y), X =:= Y, X \\== Y.", "p(X, Y)"),
    ("p(X, Y) :- e(X, N), Y is N / 2 + pi.", "p(X, Y)"),
    ("p(X, Y) :- e(X, N), Y is N + 1. p(X, Z) :- p(X, Y), e(Y, Z).", "p(1, Y)"),
    ("p(X, Y) :- X \\= Y, v(X), v(Y).", "p(1, a)"),
    ("p(X, X). p(X, Z) :- e(X, Y), p(Y, Z).", "p(1, Y)"),
    ("p(X, Y) :- v(X), ( integer(X) -> Y is X + 1 ; Y = none ).", "p(X, Y)"),
    ("p(X, Y) :- v(X), v(Y), X @< Y.", "p(X, Y)"),
    ("p(X, Y) :- e(X, Y), not((e(Y, Z), e(Z, _))).", "p(X, Y)"),
    ("p(7, 7). p(X, Y) :- e(X, Y), \\+ e(Z, Z).", "p(X, Y)"),
]
DECLINED = [
    ("p(X, Y) :- X \\= Y, v(X), v(Y).", "p(1, Y)"),
    ("p(X, Y) :- \\+ e(X, Y), v(X), v(Y).", "p(X, Y)"),
    ("p(X, Y) :- var(X), e(X, Y).", "p(X, Y)"),
    ("p(X, X). p(X, Z) :- e(X, Y), p(Y, Z).", "p(X, Y)"),
    ("p(X, Y) :- v(Y), Y > 0, e(X, Y).", "p(3, Y)"),
    ("p(X, Y) :- e(X, _), Y is 1 // (X - 2).", "p(X, Y)"),
    ("p(X, Y) :- e(X, Y), !.", "p(X, Y)"),
    ("p(X, Y) :- ( e(X, Y) -> true ; fail ).", "p(X, Y)"),
    ("p(X, Y) :- e(X, Y), missing(X).", "p(9, Y)"),
    ("p(0, 0). p(X, Y) :- N is X - 1, N > -5, p(N, Y).", "p(3, 0)"),
    (WIDE + "big(_, any). p(X, Y) :- big(X, Y).", "p(3, Y)"),
    (WIDE + "big(3, f(x)). p(X, Y) :- big(X, Y).", "p(3, Y)"),
    ("p(X, Y) :- e(X, Y), tnot(p(Y, X)).", "p(1, Y)"),
    (":- dynamic q/1. p(X, Y) :- e(X, Y), tnot(q(X)).", "p(X, Y)"),
]


@pytest.mark.parametrize(("rules", "goal"), ACCEPTED + DECLINED)
def test_the_outcome_is_that_of_swi(swipl, rules, goal):
    text = f":- table p/2.\n{FACTS}{rules}\n"
    goal = f"catch(findall({goal}, {goal}, _Found), error(_E, _), _Found = [_E]), msort(_Found, L)"
    result = compare(goal=goal, text=text, bridge=swipl)
    assert result.agree, str(result)


@pytest.mark.parametrize(("rules", "goal"), ACCEPTED + DECLINED)
def test_what_qualifies(outcomes, rules, goal):
    engine = Engine()
    engine.consult_text(f":- table p/2.\n{FACTS}{rules}\n")
    engine.once(f"catch({goal}, _, true)")
    assert (bool(outcomes) and outcomes[0] is not None) == ((rules, goal) in ACCEPTED)


def test_an_error_is_raised_each_time():
    engine = Engine()
    engine.consult_text(f":- table p/1. {FACTS} p(X) :- v(X), X > 0.")
    for _ in range(2):
        with pytest.raises(PrologError, match="a/0"):
            engine.once("p(X)")


@pytest.mark.parametrize("recursion", RECURSIONS)
@pytest.mark.parametrize("goal", ["path(9990, _)", "path(_, 10)"])
def test_a_bound_call_touches_only_what_it_reaches(recursion, goal):
    count, cost = count_and_cost(graph(recursion, chain(10_000)), goal)
    assert count == 10
    assert cost < 3000


@pytest.mark.parametrize("recursion", ["left", "right"])
@pytest.mark.parametrize(
    ("goal", "count"),
    [("path(0, _)", 2000), ("path(_, 2000)", 2000), ("path(0, 2000)", 1)],
)
def test_one_call_on_a_chain_is_linear(recursion, goal, count):
    found, cost = count_and_cost(graph(recursion, chain(2000)), goal)
    assert found == count
    assert cost < 2000 * 50


@pytest.mark.parametrize("order", ["_X = _N", "_X is 2000 - _N"])
@pytest.mark.parametrize("target", ["_", "2000"])
def test_many_calls_share_their_work(order, target):
    engine = Engine()
    engine.add_facts("edge", chain(2000))
    engine.consult_text(":- table end/2. end(2000, 2000). end(X, Z) :- edge(X, Y), end(Y, Z).")
    count, cost = count_and_cost(engine, f"between(0, 2000, _N), {order}, end(_X, {target})")
    assert count == 2001
    assert cost < 2000 * 200


def test_a_long_call_after_many_short_ones_is_still_linear():
    engine = graph("right", chain(5000))
    count_and_cost(engine, "between(4800, 5000, _X), path(_X, _)")
    count, cost = count_and_cost(engine, "path(0, _)")
    assert count == 5000
    assert cost < 5000 * 200


@pytest.mark.parametrize("limit", [{"inferences": 100_000}, {"seconds": 0.1}])
def test_limits_stop_a_join_and_leave_nothing_half_done(outcomes, limit):
    engine = graph("double", chain(5000), limits=Limits(**limit))
    with pytest.raises(LimitExceeded):
        engine.once("path(X, Y)")
    assert len(list(engine.rows("path(4997, Y)"))) == 3
    assert outcomes == [3]


def test_a_program_can_set_its_own_limit():
    engine = graph("left", chain(5000))
    assert engine.once("call_with_inference_limit(path(_, _), 50000, R)")["R"].endswith("exceeded")


def test_a_run_of_small_lookups_is_left_to_general_tabling(outcomes):
    engine = graph("left", chain(300))
    engine.consult_text(":- table hop/2. hop(X, Z) :- edge(X, Y), edge(Y, Z).")
    assert count_and_cost(engine, "between(0, 300, _X), hop(_X, _)")[0] == 299
    assert (outcomes[0], outcomes[-1]) == (1, None)
