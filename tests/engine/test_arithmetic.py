"""What the Prolog cases cannot show: guesses, limits, and terms of extreme shape."""

from time import monotonic

import pytest

import pylog.builtins  # noqa: F401
from pylog.engine.arithmetic import evaluate
from pylog.engine.guess import WrongGuess
from pylog.engine.limits import Budget
from pylog.engine.world import World
from pylog.terms import compound
from pylog.terms.errors import Thrown


@pytest.fixture
def m():
    return World().machine


def formal_name(m, expression):
    with pytest.raises(Thrown) as raised:
        evaluate(m, expression)
    return raised.value.ball[1][0].name


def test_a_deep_expression(m):
    expression = 0
    for _ in range(50_000):
        expression = compound("+", expression, 1)
    assert evaluate(m, expression) == 50_000


def test_a_shared_subterm_is_evaluated_once(m):
    expression = 1
    for _ in range(40):
        expression = compound("+", expression, expression)
    assert evaluate(m, expression) == 2**40


def test_a_shared_die_is_thrown_each_time(m):
    die = compound("random", 10**30)
    assert evaluate(m, compound("roundtoward", compound("-", die, die), "to_zero")) != 0


@pytest.mark.parametrize("impure", ["random_float", "cputime", compound("random", 6)])
@pytest.mark.parametrize("depth", [0, 30])
def test_an_impure_function_ends_a_guess(m, impure, depth):
    for _ in range(depth):
        impure = compound("+", impure, 1)
    with pytest.raises(WrongGuess):
        evaluate(m, impure, guessing=True)


@pytest.mark.parametrize(
    "expression",
    [
        compound("**", 7, 10**9),
        compound("**", 10, 10**400),
        compound("**", compound("rdiv", 2, 3), 10**400),
        compound("*", compound("<<", 1, 10**8), compound("<<", 1, 10**8)),
    ],
)
def test_a_huge_result_is_refused(m, expression):
    assert formal_name(m, expression) == "resource_error"


def test_a_long_step_respects_the_time_limit(m):
    m.budget = Budget(deadline=monotonic() + 0.5)
    assert formal_name(m, compound("**", 7, 10**7)) == "limit_exceeded"
