"""Hot queries run as Python loops. They must answer just as the interpreter does."""

import os
import random
import time
from fractions import Fraction
from itertools import islice

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError, String, Term, Variable
from pylog.api.answers import TRUTH

VALUES = [
    "a", "b", "c", "a", "b", 1, 2, 1000, 1, 2, 1.0, 2.5, None, String("a"), Fraction(1, 2),
    Term("f", "a"), Term("f", 1), [1, 2], ["b", "a", "b"],
]  # fmt: skip
FIXED = """
    :- dynamic e/2, t/3, u/1, d/2, next/2.
    s(a, 1).  s(b, 2).  s(b, f(a)).
    any(_, a).  any(X, X).
    after(X, Y) :- next(X, Y).
    after(X, Z) :- next(X, Y), after(Y, Z).
    even(X, X).
    even(X, Z) :- next(X, Y), odd(Y, Z).
    odd(X, Z) :- next(X, Y), even(Y, Z).
    top(X, Z) :- next(X, Y), !, top(Y, Z).
    top(X, X).
    level(X, 0) :- \\+ next(X, _), !.
    level(X, N) :- next(X, Y), level(Y, M), N is M + 1.
    trip(X, [X]).
    trip(X, [X|Rest]) :- next(X, Y), trip(Y, Rest).
    wins(X, Y) :- next(X, Y), \\+ wins(Y, _).
    size(X, N) :- aggregate_all(sum(M), (next(X, Y), size(Y, M)), Below), N is Below + 1.
"""
CALLS = ["e", "e", "e", "s", "any", "after", "even", "top", "d", "level", "trip", "wins", "size"]
TESTS = [
    "{} = {}", "{} \\= {}", "{} == {}", "{} \\== {}", "{} @< {}", "{} < {}", "{} >= 1", "atom({})",
    "{} is {} + 1", "{} is {} / 2", "var({})", "member({}, [a, 1, {}])",
    "msort({}, L), member({}, L)", "memberchk({}, [a, 2])", "msort({}, L), length(L, {})",
    "atom_length({}, {})", "between(1, 2, {})", "atom_concat({}, x, {})",
    "sub_atom({}, 0, 1, _, {})", "succ({}, {})", "{} = f({})", "t({}, {}, {})", "u({})",
    "atom_number({}, {})", "upcase_atom({}, {})", "atomic_list_concat({}, -, {})",
    "atom_chars({}, {})", "atom_string({}, {})",
]  # fmt: skip
CONSTRUCTS = [
    "\\+ ({g})", "({g} ; {g})", "({g} -> {g} ; {g})", "({g} -> {g})", "once(({g}))",
    "forall(({g}), ({g}))", "findall({}, ({g}), {})", "aggregate_all(count, ({g}), {})",
    "aggregate_all(sum({}), ({g}), {})", "aggregate_all(max({}), ({g}), {})",
    "aggregate_all(set({}), ({g}), {})", "setof({}, Y^e(Y, {}), {})", "ignore(({g}))",
]  # fmt: skip


def engine(tier, program=""):
    kb = Engine()
    kb.once("set_prolog_flag(tier, Tier), member(_, [a]), aggregate_all(count, true, _)", Tier=tier)
    kb.consult_text(program, errors="collect")
    return kb


def uses_loops(kb, goal):
    return bool(kb._goals.find(goal).shortcuts._loops)


def random_body(dice, calls, depth=2):
    goals = []
    for _ in range(dice.randint(1, depth + 1)):
        roll = dice.random()
        if roll < 0.55 or not goals:
            text = dice.choice(calls) + "({}, {})"
        else:
            text = dice.choice(CONSTRUCTS if roll > 0.8 and depth else TESTS)
        while "{g}" in text:
            text = text.replace("{g}", random_body(dice, calls, depth - 1), 1)
        while "{}" in text:
            text = text.replace("{}", dice.choice([*"XXXYYYZZW", "a", "1", "f(Z)"]), 1)
        goals.append(text)
    return ", ".join(goals)


def random_program(dice):
    clauses = [FIXED]
    for name, calls in ("p", CALLS), ("q", [*CALLS, "p", "p"]):
        for _ in range(dice.randint(1, 3)):
            head = dice.choice(["X, Y", "X, Y", "X, Y", "X, X", "a, Y", "X, f(Y)"])
            cut = dice.choice(["", "", ", !", f", !, {random_body(dice, calls, 0)}"])
            clauses.append(f"{name}({head}) :- {random_body(dice, calls)}{cut}.")
    return "\n".join(clauses)


def change(kb, dice):
    roll, (a, b) = dice.random(), dice.choices(VALUES[:8], k=2)
    if roll < 0.4:
        kb.add_fact("e", a, b)
    elif roll < 0.6:
        kb.remove_facts("e", a, ...)
    elif roll < 0.7:
        kb.add_fact("e", a, Variable())
    elif roll < 0.8:
        kb.once("assertz((d(X, Y) :- s(X, Y)))")
    else:
        kb.once("retractall(d(_, _))")


def shown(kb, row):
    return str(kb.once("copy_term(Row, Copy), numbervars(Copy, 0, _)", Row=row).Copy)


def session(seed, tier):
    """All that a random series of queries and changes gives, and how many queries had loops."""
    dice = random.Random(seed)
    kb = engine(tier, random_program(dice))
    for name, arity in ("e", 2), ("t", 3), ("u", 1), ("d", 2):
        values = VALUES[: dice.choice([3, 8, 20])]
        kb.add_facts(name, [dice.choices(values, k=arity) for _ in range(dice.choice([4, 14, 40]))])
    kb.add_facts("next", [("a", "b"), ("b", "c"), ("b", 1), (1, 2), ("c", 2)])
    log, looped = [], 0
    for _ in range(8):
        goal = f"{random_body(dice, [*CALLS, 'p', 'p', 'q', 'q'], dice.randint(0, 2))}, true"
        given = [name for name in "XY" if name in goal and dice.random() < 0.5]
        restless, limits = dice.random() < 0.3, dice.choice([None, None, Limits(seconds=60)])
        for _ in range(3):
            bindings = {name: dice.choice(VALUES[: dice.choice([3, 20])]) for name in given}
            try:
                log.append((goal, bindings, kb.holds(goal, limits=limits, **bindings)))
                for row in islice(kb.rows(goal, limits=limits, **bindings), 25):
                    log.append((goal, bindings, shown(kb, row)))
                    if restless and dice.random() < 0.2:
                        change(kb, dice)
            except PrologError as error:
                log.append((goal, bindings, shown(kb, error.term.args[0])))
        looped += uses_loops(kb, goal)
    return log, looped


def test_random_queries_and_changes_agree_with_the_interpreter():
    looped, seeds = 0, range(int(os.environ.get("PYLOG_SEEDS", "12")))
    for seed in seeds:
        found, count = session(seed, "direct")
        assert found == session(seed, "stored")[0], seed
        looped += count
    assert looped > 2 * len(seeds)


RULES = """
    :- dynamic boss/2, pay/2, extra/1.
    above(X, Y) :- boss(X, Y).
    above(X, Z) :- boss(X, Y), above(Y, Z).
    rich(X) :- pay(X, Pay), Pay > 10.
"""


def test_a_goal_gets_loops_once_it_is_hot_or_at_once_if_it_reads_a_large_table():
    kb = engine("auto", RULES)
    kb.add_facts("pay", [(n, n) for n in range(6000)])
    assert sum(1 for _ in kb.query("rich(Who)")) == 5989
    assert uses_loops(kb, "rich(Who)")
    assert kb.holds("rich(X)", X=11)
    assert not uses_loops(kb, "rich(X)")
    assert sum(kb.holds("rich(X)", X=n) for n in range(300)) == 289
    assert uses_loops(kb, "rich(X)")


def test_changes_of_rules_and_rollbacks_are_seen():
    kb = engine("direct", RULES)
    kb.add_fact("pay", "ann", 20)
    assert not kb.holds("rich(X)", X="bob")
    with pytest.raises(KeyError), kb.transaction():
        kb.add_fact("pay", "bob", 20)
        assert all(kb.holds("rich(X)", X="bob") for _ in range(1000))
        raise KeyError
    assert not any(kb.holds("rich(X)", X="bob") for _ in range(4000))
    kb.consult_text("rich(bob).", errors="collect")
    assert kb.holds("rich(X)", X="bob")


def test_deep_recursion_that_leaves_alternatives():
    kb = engine("direct", RULES)
    kb.add_facts("boss", [pair for n in range(2000) for pair in [(n, n + 1), (n, "nobody")]])
    assert len(list(kb.rows("above(X, Y)", X=0))) == 4000
    assert kb.holds("above(X, Y)", X=0, Y=2000)


def test_answers_of_an_endless_goal_come_one_by_one_and_limits_end_it():
    kb = engine("direct", RULES)
    kb.add_facts("boss", [("a", "b"), ("b", "a")])
    assert [a.Y for a in islice(kb.query("above(a, Y)"), 3)] == ["b", "a", "b"]
    for limits in Limits(seconds=0.05), Limits(inferences=500), Limits(inferences=200_000):
        with pytest.raises(LimitExceeded):
            kb.holds("above(a, c)", limits=limits)
        with pytest.raises(LimitExceeded):
            list(kb.rows("above(a, Y)", limits=limits))


def test_an_error_comes_after_the_answers_before_it():
    kb = engine("direct", RULES)
    kb.add_facts("pay", [("ann", 20), ("bob", "unknown"), ("cy", 30)])
    answers = kb.query("rich(X)")
    assert next(answers).X == "ann"
    with pytest.raises(PrologError, match="unknown"):
        next(answers)


@pytest.mark.parametrize(
    "unseen",
    [
        "\\+ extra(Y)",
        "(extra(Y) -> fail ; true)",
        "findall(1, extra(Y), [])",
        "\\+ bagof(1, extra(Y), _)",
        "once((extra(Y), _Seen = yes ; _Seen = no)), _Seen = no",
        "\\+ rich(Y)",
    ],
)
def test_a_change_between_answers_is_seen_inside_every_construct(unseen):
    kb = engine("direct", RULES)
    kb.add_facts("boss", [(1, "a"), (2, "a"), (3, "b"), (4, "b")])
    goal, found = f"boss(X, Y), {unseen}", []
    for x, y in kb.rows(goal):
        found.append(x)
        kb.add_fact("extra", y)
        kb.once("assertz((pay(Y, P) :- P = 20))", Y=y)
    assert uses_loops(kb, goal)
    assert found == [1, 3]


def test_a_term_too_deep_for_pythons_parser():
    kb = engine("direct", "n(1).")
    assert kb.once(f"n(X), L = [{'a, ' * 250}X]").L[-2:] == ["a", 1]


def test_a_called_goal_is_made_a_body_before_it_runs():
    kb = engine("direct", "n(1). n(2).")
    with pytest.raises(PrologError, match="callable"):
        kb.holds("n(_), call((fail, 1))")
    goal = "_Goal = (_G = (n(_X) -> true), (_G ; _X = 9)), findall(_X, _Goal, L)"
    assert kb.once(goal).L == [1, 9]
    assert uses_loops(kb, goal)


@pytest.mark.parametrize("test", ["X == Y", "X @=< Y, msort([X, Y], _)"])
def test_limits_hold_while_a_recursion_makes_its_terms_larger(test):
    kb = engine("direct", f"grow(X, Y) :- {test}, grow(f(X, X), f(Y, Y)).")
    start = time.process_time()
    with pytest.raises(LimitExceeded):
        kb.holds("grow(a, a)", limits=Limits(seconds=0.05))
    assert time.process_time() - start < 1


def test_a_binding_is_read_when_the_query_is_asked():
    kb, items = engine("direct", RULES), [1]
    kb.add_fact("extra", [Variable()])
    answers = kb.rows("extra(Items), length(Items, N)", Items=items)
    items.append(2)
    assert list(answers) == [([1], 1)]


def test_the_terms_that_a_recursion_piles_up_cost_fuel():
    kb = engine("direct", f"pile(0, _) :- !. pile(N, X) :- M is N - 1, pile(M, [{'a, ' * 40}X]).")
    goal, limits = "pile(N, a)", Limits(seconds=60)
    assert kb.holds(goal, N=10, limits=limits)
    start = kb._goals.find(goal).shortcut
    assert start({"N": 10}, TRUTH, 2000) is True
    assert start({"N": 1000}, TRUTH, 2000) is NotImplemented


def test_a_change_is_seen_after_another_name_for_the_table_is_used_elsewhere(tmp_path):
    (tmp_path / "m.pl").write_text(":- module(m, [p/1]).  :- dynamic p/1.  p(1).")
    kb = engine("direct", "n(1). n(2).")
    kb.consult_text(":- use_module(m, [p/1 as q]).", root=tmp_path)
    assert kb.holds("q(_)")
    assert list(kb.rows("n(X), m:p(X)")) == [(1,)]
    kb.once("assertz(other:q(1)), assertz(m:p(2))")
    assert list(kb.rows("n(X), m:p(X)")) == [(1,), (2,)]
