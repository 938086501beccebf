"""Fuzzy sets, quantifiers and controllers."""

import pytest
from pytest import approx

from pylog import Engine
from pylog.uncertainty import ModelError, degrees, fuzzy
from tests.shell import ROOT
from tests.uncertainty.models import engine_with


@pytest.fixture(scope="module")
def courses():
    (kb := Engine()).consult(ROOT / "examples/uncertainty/courses.pl")
    return kb


@pytest.mark.parametrize(
    ("term", "goal", "expected"),
    [
        ("and(hard, interesting)", "hard(C), interesting(C)", [0.1, 0.5, 0.4, 0.5, 0.3, 0.2, 0.8]),
        ("or(hard, interesting)", "hard(C) ; interesting(C)", [0.7, 0.6, 0.9, 0.9, 0.5, 0.7, 0.8]),
        (
            "implies(hard, interesting)",
            "\\+ hard(C) ; interesting(C)",
            [0.3, 0.5, 0.9, 0.5, 0.5, 0.8, 0.8],
        ),
        (
            "and(interesting, not(interesting))",
            "interesting(C), \\+ interesting(C)",
            [0.1, 0.5, 0.1, 0.5, 0.3, 0.3, 0.2],
        ),
    ],
)
def test_connectives_on_sets_and_in_rules(courses, term, goal, expected):
    rows = list(courses.rows(f"membership({term}, C, D), degree(({goal}), E)"))
    assert [row[1] for row in rows] == approx(expected) == [row[2] for row in rows]


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("membership(young, 10, X)", 1),
        ("membership(young, 30, X)", 0.5),
        ("membership(young, 45, X)", 0),
        ("membership(very(young), 30, X)", 0.25),
        ("membership(fairly(young), 35, X)", 0.5),
        ("membership(hard, cookery, X)", 0),
        ("membership(polyline([0-0, 2-1, 4-0.5]), 3, X)", 0.75),
        ("degree(young(ann), X)", 0.5),
        ("quantified(all, interesting, X)", 0.1),
        ("quantified(some, interesting, X)", 0.9),
        ("quantified(all, hard, interesting, X)", 0.3),
        ("quantified(most, interesting, X)", (3.8 / 7 - 0.3) / 0.5),
        ("quantified(rising(0, 1), hard, interesting, X)", 2.8 / 4.1),
        ("alpha_cut(within(young, 0-100), 0.25, [0.0-X])", 35),
    ],
)
def test_values(courses, goal, expected):
    assert courses.once(goal)["X"] == approx(expected)


def test_cut_and_graded_rule(courses):
    assert courses.once("alpha_cut(interesting, 0.6, X)").X == [
        "aesthetics",
        "politics",
        "theology",
    ]
    assert degrees(courses, "popular(_)")["popular(politics)"] == approx(0.49)


CONTROLLER = """
    fuzzy_variable(x, 0-10, [high-rising(0, 10)]).
    fuzzy_variable(y, 0-12, [high-rising(0, 12)]).
    fuzzy_rule(x is high, y is high).
"""


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("centroid", (1.5 * 4 + 3 * 9) / 4.5),  # a triangle from 0 to 6, and then a rectangle
        ("bisector", 7.5),
        ("mean_of_maximum", 9),
        ("smallest_of_maximum", 6),
        ("largest_of_maximum", 12),
    ],
)
def test_defuzzification(method, expected):
    answer = engine_with(CONTROLLER).once("fuzzy_control([x=5], [y=Y], [method(M)])", M=method)
    assert answer["Y"] == approx(expected)


def test_weights_and_steps():
    x = fuzzy.Variable("x", 0, 1, {"on": fuzzy.rising(0, 1)})
    y = fuzzy.Variable(
        "y", 0, 1000, {"a": fuzzy.trapezoid(1, 1, 2, 2), "b": fuzzy.trapezoid(7, 7, 8, 8)}
    )
    rules = [fuzzy.Rule(x["on"], y["a"]), fuzzy.Rule(x["on"], y["b"], 0.5)]
    assert fuzzy.Controller(rules).infer({"x": 1})["y"] == approx((1.5 + 0.5 * 7.5) / 1.5)


@pytest.mark.parametrize(
    ("text", "goal", "message"),
    [
        ("", "membership(old, 1, _)", "no set old"),
        ("", "membership(triangle(3, 2, 1), 1, _)", "rising order"),
        ("", "membership([a-2], a, _)", "from 0 to 1, unlike 2"),
        ("", "membership(rising(0, 1), ann, _)", "grades numbers, not ann"),
        ("", "alpha_cut(rising(0, 1), 0.5, _)", "give its range"),
        ("fuzzy_set(a, very(a)).", "membership(a, 1, _)", "defined by itself"),
        (CONTROLLER, "fuzzy_control([x=0], _)", "no rule gives y a value"),
        (CONTROLLER, "fuzzy_control([x=11], _)", "from 0 to 10, unlike 11"),
        (CONTROLLER, "fuzzy_control([], _)", "the input x has no value"),
        (CONTROLLER + "fuzzy_rule(x is low, y is high).", "fuzzy_control([x=1], _)", ":6: .* low"),
    ],
)
def test_bad_models(text, goal, message):
    with pytest.raises(ModelError, match=message):
        engine_with(text).once(goal)
