from itertools import product

import pytest

from pylog import Engine, LimitExceeded, Limits, PrologError, String, Term, Variable


def test_facts_are_added_and_removed():
    kb = Engine()
    kb.add_fact("parent", "tom", "Mary O'Hara")
    kb.add_fact("ready")
    assert kb.add_facts("age", iter([("tom", 61), ["bob", 35], ("tom", [1])])) == 3
    assert kb.holds("ready, parent(tom, 'Mary O\\'Hara')")
    assert kb.remove_facts("age", "tom", 61.0) == 0
    assert kb.remove_facts("age", "tom", ...) == 2
    assert list(kb.rows("age(Who, N)")) == [("bob", 35)]


def test_a_predicate_from_a_file_takes_facts_even_when_hot():
    kb = Engine()
    kb.consult_text("p(1). p(2). p(X) :- X == rule. total(S) :- aggregate_all(sum(X), p(X), S).")
    assert {kb.once("total(S)").S for _ in range(200)} == {3}
    kb.add_fact("p", 10)
    assert kb.once("total(S)").S == 13
    assert kb.remove_facts("p", ...) == 3
    assert kb.holds("total(0), p(rule)")


@pytest.mark.parametrize(
    ("bad", "error", "words"),
    [
        (("a",), ValueError, "expected 2 values, found 1"),
        (("a", b"x"), TypeError, "type bytes has no Prolog form"),
        ("ab", TypeError, "not str"),
        ({"a": 1, "b": 2}, TypeError, "not dict"),
        (7, TypeError, "not int"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_added(bad, error, words):
    kb = Engine()
    with pytest.raises(error, match=f"row 1001 of p, .*{words}"):
        kb.add_facts("p", [*[("a", n) for n in range(1000)], bad])
    assert not kb.holds("current_predicate(p/2)")


def test_bulk_rows_become_proper_terms():
    kb = Engine()
    rows = [(f"k{n}", n / 2 if n % 2 else n, None if n == 700 else "x") for n in range(1000)]
    kb.add_facts("p", rows)
    assert repr(list(kb.rows("p(A, B, C)"))) == repr(rows)
    assert kb.holds("forall((p(K, _, _), atom_codes(K, Cs), atom_codes(A, Cs)), A == K)")


def test_rows_may_come_in_one_list_that_is_refilled():
    def rows():
        row = [0]
        for row[0] in range(3):
            yield row

    kb = Engine()
    kb.add_facts("p", rows())
    assert list(kb.rows("p(X)")) == [(0,), (1,), (2,)]


def test_no_rows_still_define_the_predicate():
    kb = Engine()
    assert kb.add_facts("p", [], arity=2) == 0
    assert not kb.holds("p(_, _)")


def test_no_rows_need_no_arity():
    kb = Engine()
    kb.consult_text("allowed(User) :- \\+ banned(User, _).")
    assert kb.add_facts("banned", []) == 0
    assert kb.holds("allowed(ann)")


def test_no_rows_add_no_arity_to_a_known_predicate():
    kb = Engine()
    kb.add_fact("p", 1)
    kb.add_facts("p", [])
    assert list(kb.rows("current_predicate(p/N)")) == [(1,)]


def test_removing_from_an_unknown_predicate_does_not_define_it():
    kb = Engine()
    assert kb.remove_facts("p", ...) == 0
    assert not kb.holds("current_predicate(p/1)")


def test_built_ins_and_libraries_take_no_facts():
    kb = Engine()
    kb.once("use_module(library(lists))")
    for name in "atom_length", "last", ":-":
        with pytest.raises(PrologError, match="No permission"):
            kb.add_fact(name, "a", 1)


VALUES = ["a", "[]", 1, 1.0, True, String("a"), [], Term("f", 1), Variable("V"), 2**70]


@pytest.mark.parametrize(
    "goal", ["p(X, Y)", "p(a, Y)", "p(X, 1)", "p(X, _)", "p(_H, Y)", "p(X, X)"]
)
def test_a_table_answers_as_it_does_inside_a_rule(goal):
    def shape(rows):
        return repr([["_" if type(v) is Variable else v for v in row] for row in rows])

    kb = Engine()
    kb.add_facts("p", product(VALUES, repeat=2))
    kb.add_facts("p", [("only", 1.0), (5, "a")])
    names = [name for name in ("X", "Y", "_H") if name in goal]
    for values in product([..., "only", "new", 5, *VALUES[:6]], repeat=len(names)):
        given = {name: v for name, v in zip(names, values, strict=True) if v is not ...}
        expected = list(kb.rows(f"true, {goal}", **given))
        assert shape(kb.rows(goal, **given)) == shape(expected)
        assert shape(a.values() for a in kb.query(goal, **given)) == shape(expected)
        first = kb.once(goal, **given)
        assert shape([first.values()] if first else []) == shape(expected[:1])
        assert kb.holds(goal, **given) == bool(expected)


@pytest.mark.parametrize("size", [3, 300])
def test_a_scan_sees_the_rows_that_it_began_with(size):
    kb = Engine()
    kb.add_facts("p", [(n,) for n in range(size - 1)])
    rows = kb.rows("p(X)")
    kb.add_fact("p", size - 1)
    seen = []
    for (n,) in rows:
        seen.append(n)
        kb.remove_facts("p", n + 1)
        kb.add_fact("p", -n)
    assert seen == list(range(size))


def test_a_table_may_gain_a_rule_or_be_replaced():
    kb = Engine()
    kb.add_fact("p", 1)
    assert not any(kb.holds("p(X)", X=2) for _ in range(3))
    waiting = kb.rows("p(X)")
    kb.once("assertz((p(X) :- X is 1 + 1))")
    assert kb.holds("p(X)", X=2)
    assert list(waiting) == [(1,), (2,)]
    kb.predicate(lambda: 3, name="p")
    assert kb.once("p(X)").X == 3


def test_a_lookup_checks_its_keywords():
    kb = Engine()
    kb.add_fact("p", 1)
    assert kb.holds("p(X)", X=1)
    with pytest.raises(TypeError, match="no variable Y"):
        kb.holds("p(X)", Y=1)


def test_limits_bind_a_scan():
    kb = Engine()
    kb.add_facts("p", [(n,) for n in range(300)])
    with pytest.raises(LimitExceeded):
        kb.holds("p(_), p(_), p(_), p(_), fail", limits=Limits(seconds=0.02))


@pytest.mark.parametrize("forked", [False, True])
def test_added_facts_outlive_the_texts_that_define_their_predicate(forked):
    kb = Engine()
    kb.consult_text("staff(first_text).")
    kb.add_fact("staff", "added")
    kb = kb.fork() if forked else kb
    kb.consult_text("staff(second_text).")
    assert [answer.X for answer in kb.query("staff(X)")] == ["added", "second_text"]
