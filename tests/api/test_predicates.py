from __future__ import annotations

import functools
import math
import re

import pytest

from pylog import Engine, LimitExceeded, Limits, Opaque, PrologError, Term, Variable


@pytest.fixture(params=["auto", "stored", "general", "direct"])
def kb(request):
    engine = Engine()
    engine.once("set_prolog_flag(tier, T)", T=request.param)
    return engine


def test_a_function_gives_its_result_or_fails_with_none(kb):
    @kb.predicate
    def initial(name):
        return name[0] if name else None

    assert initial("tom") == "t"
    assert kb.once("initial(tom, X)").X == "t"
    assert kb.holds("initial(tom, t), \\+ initial(tom, x), \\+ initial('', _)")
    assert kb.once("maplist(initial, [ann, bob], L)").L == ["a", "b"]
    assert not Engine().holds("current_predicate(initial/2)")


def test_zero_and_empty_results_are_solutions(kb):
    kb.predicate(lambda value: value, name="same")
    assert kb.holds("same(0, 0), same([], []), same('', ''), same(0.0, 0.0)")


def test_tests(kb):
    @kb.predicate
    def is_weekday(day) -> bool:
        return day not in ("sat", "sun")

    kb.predicate(re.compile("[a-z]+").fullmatch, name="lower (case)", test=True, inputs=1)
    assert kb.once("include(is_weekday, [fri, sat], L)").L == ["fri"]
    assert kb.holds("'lower (case)'(abc), \\+ 'lower (case)'('A')")


@pytest.mark.parametrize("function", [lambda _: False, lambda _: True, lambda _: iter([False])])
def test_an_undeclared_bool_is_an_error(kb, function):
    kb.predicate(function, name="allowed")
    with pytest.raises(TypeError, match=r"allowed/2 returned a bool.*test=True"):
        kb.holds("allowed(tom, _)")


def test_several_results_and_optional_inputs(kb):
    kb.predicate(divmod, results=2)
    kb.predicate(lambda n: n > 0, name="positive", results=1)
    kb.predicate(lambda n, by=1: n + by, name="step")
    kb.predicate(lambda: (1, 2, 3), name="long", results=2)
    assert list(kb.rows("divmod(7, 2, Q, R), positive(0, P)")) == [(3, 1, False)]
    assert kb.holds("step(1, 2), step(1, 5, 6)")
    with pytest.raises(TypeError, match="must give 2 results"):
        kb.holds("long(_, _)")


def test_unbound_inputs(kb):
    kb.predicate(math.sqrt, name="root")
    kb.predicate(lambda x: isinstance(x, Variable), name="free", test=True, unbound=True)
    kb.predicate(lambda items: items[::-1], name="flip")
    with pytest.raises(PrologError, match="root/2") as raised:
        kb.holds("root(_, 2.0)")
    assert raised.value.term.args[0] == "instantiation_error"
    assert kb.holds("free(_), \\+ free(a)")
    assert kb.holds("flip([A, B], L), L == [B, A]")


def test_functions_that_cannot_be_predicates():
    async def later():
        return False

    kb = Engine()
    for function, options, words in [
        (lambda: 1, {}, "name="),
        (functools.partial(max, 1), {}, "name="),
        (lambda *args: 1, {"name": "p"}, "inputs="),
        (lambda *, key: key, {"name": "p"}, "keyword-only"),
        (later, {"test": True}, "async"),
        ("p", {}, "name="),
    ]:
        with pytest.raises(TypeError, match=words):
            kb.predicate(function, **options)
    with pytest.raises(PrologError, match="No permission"):
        kb.predicate(len, name="atom_length")


def test_a_new_definition_replaces_one_that_is_hot(kb):
    kb.consult_text("f(X, X). total(S) :- aggregate_all(sum(Y), (between(1, 200, X), f(X, Y)), S).")
    assert kb.once("total(S)").S == 20100
    for constant in 1, 2:
        kb.predicate(lambda _, c=constant: c, name="f", inputs=1)
        assert 200 * constant == kb.once("total(S)").S


def test_a_function_runs_once_for_each_call(kb):
    calls = []
    kb.predicate(lambda n: calls.append(n) or n, name="note")
    kb.consult_text("down(0) :- !. down(N) :- note(N, _), M is N - 1, down(M).")
    assert kb.holds("down(300)")
    assert calls == list(range(300, 0, -1))


@pytest.fixture
def log(kb):
    events = []

    @kb.predicate
    def upto(n):
        try:
            for i in range(1, n + 1):
                events.append(i)
                yield i
        finally:
            events.append("closed")

    kb.predicate(events.append, name="mark", test=True, inputs=1)
    kb.consult_text("first(X) :- upto(9, X), X > 1, !.")
    return events


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("first(_)", [1, 2, "closed"]),
        ("(upto(9, _) -> true)", [1, "closed"]),
        ("\\+ \\+ upto(9, 2)", [1, 2, "closed"]),
        ("catch((upto(9, _), throw(x)), x, true)", [1, "closed"]),
        ("findall(X, upto(3, X), [1, 2, 3])", [1, 2, 3, "closed"]),
    ],
)
def test_a_generator_goes_no_further_than_needed(kb, log, goal, expected):
    assert kb.holds(f"{goal}, \\+ mark(after)")
    assert log == [*expected, "after"]


def test_a_generator_is_closed_with_its_query(kb, log):
    answers = kb.query("upto(9, X)")
    assert (next(answers).X, log) == (1, [1])
    answers.close()
    assert log == [1, "closed"]


def test_limits_stop_an_endless_generator(kb, log):
    with pytest.raises(LimitExceeded):
        kb.holds("upto(1000000000, 0)", limits=Limits(inferences=1000))
    assert log[-1] == "closed"


def test_a_python_exception_crosses_prolog(kb):
    original, cause = KeyError("gone"), OSError()

    @kb.predicate
    def fetch():
        yield 1
        raise original from cause

    caught = kb.once("catch((fetch(_), fail), error(python_error(Type, Text), _), true)")
    assert caught == {"Type": "KeyError", "Text": "'gone'"}
    for goal in "fetch(2)", "catch(fetch(2), E, throw(E))":
        with pytest.raises(KeyError) as raised:
            list(kb.query(goal))
        assert raised.value is original
        assert original.__cause__ is cause


def test_a_prolog_exception_crosses_python(kb):
    @kb.predicate
    def refuse() -> bool:
        raise PrologError(Term("refused", 1))

    kb.predicate(lambda: kb.holds("throw(inner(2))"), name="relay", test=True)
    assert kb.holds("catch(refuse, refused(1), true), catch(relay, inner(2), true)")


def test_a_predicate_may_use_its_own_engine(kb):
    kb.consult_text("fact(0, 1) :- !. fact(N, F) :- M is N - 1, inner(M, G), F is N * G.")
    kb.predicate(lambda n: kb.once("fact(N, F)", N=n).F, name="inner")
    kb.predicate(lambda n: kb.add_fact("seen", n) or True, name="see", test=True)
    kb.predicate(lambda: (answer.N for answer in kb.query("seen(N)")), name="each")
    assert math.factorial(20) == kb.once("fact(20, F)").F
    assert kb.once("forall(between(1, 3, _N), see(_N)), findall(_N, each(_N), L)").L == [1, 2, 3]


def test_limits_reach_a_query_inside_a_predicate(kb):
    kb.predicate(lambda: kb.holds("repeat, fail"), name="inner", test=True)
    with pytest.raises(LimitExceeded):
        kb.holds("catch(inner, _, true)", limits=Limits(seconds=0.02))


def test_an_opaque_object_passes_through(kb):
    thing = object()
    kb.predicate(lambda: Opaque(thing), name="thing")
    assert kb.once("thing(X), thing(Y), X == Y").X.value is thing


@pytest.mark.parametrize("declaration", ["dynamic", "discontiguous", "multifile"])
def test_a_declaration_leaves_a_python_predicate_in_place(kb, declaration):
    kb.predicate(lambda name: name == "bob", name="banned", test=True)
    kb.consult_text(f":- {declaration} banned/1.\nok(X) :- member(X, [ann, bob]), \\+ banned(X).")
    assert list(kb.rows("ok(X)")) == [("ann",)]


def test_clauses_replace_a_python_predicate_with_a_warning(kb):
    kb.predicate(lambda: 1, name="rate")
    with pytest.raises(PrologError):
        kb.consult_text("rate(3).\nbad(a b).")
    assert list(kb.rows("rate(X)")) == [(1,)]
    (warning,) = kb.consult_text("rate(2).", errors="collect")
    assert "Redefining rate/1, which was a Python predicate" in warning.text
    assert list(kb.rows("rate(X)")) == [(2,)]
