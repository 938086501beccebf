"""Random Boolean and linear systems, against trying every value."""

import random

import pytest

from pylog import Engine

VARIABLES = "ABCD"


def engine_with(library):
    engine = Engine()
    engine.consult_text(f":- use_module(library({library})).")
    return engine


def formula(chance, depth):
    if not depth:
        return chance.choice([*VARIABLES, "~A", "card([1], [B, C, D])"])
    connective = chance.choice(["+", "+", "*", "#", "=:=", "=<"])
    return f"({formula(chance, depth - 1)} {connective} {formula(chance, depth - 1)})"


@pytest.mark.parametrize("seed", range(3))
def test_posting_first_finds_the_boolean_solutions_that_testing_last_does(seed):
    chance, engine = random.Random(seed), engine_with("clpb")
    bits = "maplist(between(0, 1), [A, B, C, D])"
    for _ in range(25):
        alias = "[{}, {}] = [{}, {}]".format(*chance.choices(VARIABLES, k=4))
        goal = f"sat({formula(chance, 2)}), sat({formula(chance, 1)}), {alias}"
        assert [*engine.query(f"{goal}, {bits}")] == [*engine.query(f"{bits}, {goal}")], goal


@pytest.mark.parametrize("seed", range(3))
def test_a_linear_system_keeps_exactly_the_points_that_satisfy_it(seed):
    chance, engine = random.Random(seed), engine_with("clpq")
    points = ", ".join(f"member({name}, [-1, 0, 1])" for name in VARIABLES)
    for _ in range(15):
        system = ", ".join(
            "{} - {} * {} {} {}".format(
                chance.choice(VARIABLES),
                chance.choice([1, 1, -1, 2]),
                chance.choice(VARIABLES),
                chance.choice([">=", ">=", "=<", "=<", "<", "=:="]),
                chance.choice([0, 0, 1]),
            )
            for _ in range(5)
        )
        solved, tested = f"{{{system}}}, {points}", f"{points}, {system}"
        assert [*engine.query(solved)] == [*engine.query(tested)], system
