"""Dempster-Shafer evidence."""

from functools import reduce
from itertools import combinations, product
from math import prod
from random import Random

import pytest
from pytest import approx

from pylog import Engine
from pylog.uncertainty import Masses, ModelError
from tests.shell import ROOT
from tests.uncertainty.models import engine_with

SETS = [frozenset(each) for size in range(5) for each in combinations("wxyz", size)]


@pytest.mark.parametrize("seed", range(30))
def test_combination_matches_enumeration(seed):
    random, sources = Random(seed), []
    for _ in range(3):
        weights = {focus: random.random() for focus in random.sample(SETS[1:], 4)}
        sources.append({focus: w / sum(weights.values()) for focus, w in weights.items()})
    cases = [
        (frozenset.intersection(*[focus for focus, _ in case]), prod(mass for _, mass in case))
        for case in product(*[source.items() for source in sources])
    ]
    agreed = sum(mass for focus, mass in cases if focus)
    combined = reduce(Masses.combine, map(Masses, sources))
    assert combined.conflict == approx(1 - agreed)
    for asked in SETS:
        belief = sum(mass for focus, mass in cases if focus and focus <= asked) / agreed
        assert combined.belief(asked) == approx(belief)
        assert combined.plausibility(SETS[-1] - asked) == approx(1 - belief)


def test_witnesses():
    (kb := Engine()).consult(ROOT / "examples/uncertainty/witnesses.pl")
    assert next(kb.rows("suspicion([gardener], B, P)")) == approx((1 / 6, 1 / 3))


def test_from_prolog():
    goal = """combine_masses([[[a]-0.5, [b, a]-0.5], [[b]-0.5, [a, b]-0.5]], M, Conflict),
              M = [[a]-_, [a, b]-_, [b]-_], mass_belief(M, [a], B), mass_plausibility(M, [a], P)"""
    answer = engine_with("").once(goal)
    assert (answer.Conflict, answer.B, answer.P) == approx((0.25, 1 / 3, 2 / 3))


def test_bad_masses():
    with pytest.raises(ModelError, match=r"sum to 0\.5, not 1"):
        Masses({"a": 0.5})
    with pytest.raises(ModelError, match="empty set"):
        Masses({(): 1})
    with pytest.raises(ModelError, match="contradict"):
        Masses({"a": 1}) & Masses({"b": 1})
