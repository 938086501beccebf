import copy
import enum
import pickle
from collections import namedtuple
from datetime import UTC, date, datetime, time, timedelta, timezone
from decimal import Decimal
from fractions import Fraction

import pytest

from pylog import Engine, String, Term, Variable

DEEP = 20_000


def round_trip(value):
    return Engine().once("copy_term(X, Y)", X=value).Y


def nested(depth):
    term = "zero"
    for level in range(depth):
        term = Term("s", [term] if level % 2 else term)
    return term


@pytest.mark.parametrize(
    "value",
    [
        "", "[]", "Mary O'Hara", "日本語\n", String("text"), 0, -(10**5000), 1.0, -0.0,
        float("inf"), float("nan"), Fraction(1, 3), None, True, False, [], [[], ["a", 1]],
        Term("f"), (), (1,), (1, ("a", [2])), Term("f", ((1, 2),)), {},
        {"b": [1], (1, 2): {3: None}},
        date(2024, 2, 29), datetime(2024, 2, 29, 23, 59, 59, 999999), time(9, 30, 0, 1),
        datetime(1, 2, 3, tzinfo=timezone(timedelta(hours=5, minutes=30))),
        Term("date", 2023, 2, 29), Term("date", "y", 1, 1), Term("date", True, 1, 1),
        Term("time", 9, 30, 0), Term("date", 2024, 1, 1, 0, 0, 0.0, 0, "UTC", "-"),
        Term("dict", [Term("-", 1, "a"), Term("-", 1.0, "b")]), Term("dict", [Term("-", [], 1)]),
        Term("-", "a", [Term("@", "other")]), Term("[|]", 1, Term("[|]", 2, "tail")),
    ],
    ids=lambda value: type(value).__name__,
)  # fmt: skip
def test_values_survive_the_round_trip(value):
    assert Term("v", round_trip(value)) == Term("v", value)  # which compares types too
    assert pickle.loads(pickle.dumps(Term("v", value))) == Term("v", value)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("a b", "'a b'"),
        (String("a"), '"a"'),
        (None, "@(none)"),
        ([True, False], "[@(true), @(false)]"),
        ((1, (2,)), "tuple(1, tuple(2))"),
        (Fraction(4, 2), "2"),
        (Fraction(1, 3), "1r3"),
        (namedtuple("Point", "x y")(1, 2), "tuple(1, 2)"),
        (enum.Enum("Colour", {"RED": "red"}, type=str).RED, "red"),
        (enum.IntEnum("Size", "SMALL").SMALL, "1"),
        (enum.Enum("Suit", {"CLUBS": "clubs"}).CLUBS, "clubs"),
        (type("Loud", (str,), {"__str__": lambda _: "LOUD"})("quiet"), "quiet"),
        ({"a": 1, 2: []}, "dict([a-1, 2-[]])"),
        (range(2), "[0, 1]"),
        (Decimal("0.10"), "1r10"),
        (Decimal("1E+2"), "100"),
        (date(2024, 2, 29), "date(2024, 2, 29)"),
        (datetime(2024, 2, 29, 1, 2, 3, 500000), "date(2024, 2, 29, 1, 2, 3.5, -, -, -)"),
    ],
)
def test_what_prolog_sees(value, text):
    assert Engine().holds(f"X == {text}", X=value)


def test_prolog_can_work_with_a_datetime():
    moment = datetime(2024, 2, 29, 12, 30, 1, 250000, timezone(timedelta(hours=2)))
    for value in moment, moment.astimezone(UTC):
        assert moment.timestamp() == Engine().once("date_time_stamp(D, S)", D=value).S


def test_numpy_values():
    np = pytest.importorskip("numpy")
    day = np.datetime64("2024-02-29")
    given = [np.int8(3), np.float32(0.5), np.float64(2), np.bool_(True), np.str_("a"), day]
    given += day.astype("datetime64[ns]"), np.datetime64("NaT", "s"), np.eye(2, dtype=int)
    expected = [3, 0.5, 2.0, True, "a", date(2024, 2, 29), datetime(2024, 2, 29), None]
    assert Term("v", round_trip(given)) == Term("v", [*expected, [[1, 0], [0, 1]]])
    for value in np.timedelta64(1, "ns"), np.complex64(1):
        with pytest.raises(TypeError, match="no Prolog form"):
            round_trip(value)


def test_variables_keep_their_identity():
    kb = Engine()
    answer = kb.once("T = f(A, B, A), L = [1|B]")
    assert answer.T.args == (answer.A, answer.B, answer.A)
    assert answer.A != answer.B
    assert Term("[|]", 1, answer.B) == answer.L
    assert kb.once("T = f(1, 2, X)", T=answer.T).X == 1
    assert kb.holds("L = [1, 2]", L=[Variable(), Variable()])
    assert not kb.holds("X = 1, Y = 2", X=Variable("V"), Y=Variable("V"))


def test_a_blob_can_be_passed_back():
    kb = Engine()
    reference = kb.once("assertz(p(1), Ref)").Ref
    assert kb.holds("erase(Ref), \\+ p(_)", Ref=reference)


def test_a_value_with_no_prolog_form_is_refused():
    with pytest.raises(TypeError, match="type set has no Prolog form"):
        round_trip([{1}])
    endless = []
    endless.append(endless)
    with pytest.raises(ValueError, match="contains itself"):
        round_trip(endless)


@pytest.mark.parametrize("goal", ["X = f(X)", "X = [a|X]", "X = [X]", "X = g(_Y), _Y = [1,2|_Y]"])
def test_a_cyclic_term_comes_back_as_its_equations(goal):
    kb = Engine()
    factored = kb.once(goal).X
    assert kb.holds(f"{goal}, F = @(T, Equations), maplist(call, Equations), T == X", F=factored)


def test_terms_compare_as_prolog_does():
    assert Term("f", 1, [2]) == Term("f", (1, [2]))
    assert len({Term("f", [1]), Term("f", [1]), Term("f", [1.0]), Term("f", [True])}) == 3
    assert Term("f", "a") != Term("f", String("a"))
    assert Term("f", 0.0) != Term("f", -0.0)
    assert Term("f", 1) != Term("g", 1) != Term("g", 1, 1) != "g"


def test_terms_are_immutable():
    with pytest.raises(AttributeError):
        Term("f", 1).name = "g"


def test_repr_reads_back():
    term = Term("f", [], [1, [Term("g")]], String("s"), Variable("X"), None, (), {1: (2,)})
    term = Term("g", ((term, 1),))
    assert eval(repr(term)) == term


def test_a_deep_term():
    term = nested(DEEP)
    back = round_trip(term)
    assert back == term
    assert hash(back) == hash(term)
    assert repr(term).count("Term(") == str(term).count("s(") == DEEP
    assert pickle.loads(pickle.dumps(term)) == term
    assert copy.deepcopy(term) == term


def test_a_long_partial_list():
    partial = Engine().once("numlist(1, N, _L), append(_L, _, P)", N=DEEP).P
    assert partial.args[1].args[0] == 2


def test_sharing_is_kept():
    term = "leaf"
    for _ in range(200):
        term = Term("pair", term, term)
    back = pickle.loads(pickle.dumps(round_trip(term)))
    assert back.args[0] is back.args[1]
    assert back == term
    assert hash(back) == hash(term)
    assert len(repr(back)) < 10**6


def test_repr_shows_integers_of_any_size():
    answer = Engine().once("X is 10^5000, Y = f([X]), Z is X rdiv 3")
    digits = "1" + "0" * 5000
    expected = f"{{'X': {digits}, 'Y': Term('f', [{digits}]), 'Z': Fraction({digits}, 3)}}"
    assert repr(answer) == f"Answer({expected})"
