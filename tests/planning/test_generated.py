"""On random small tasks, every planner and the validator agree with exhaustive search."""

import os
from random import Random

import pytest

from pylog.planning import greedy, instantiation, plan, validate
from tests.planning.small_tasks import SmallTask

TASKS = int(os.environ.get("PYLOG_PLANNING_TASKS", 40))


@pytest.mark.parametrize("kind", ["strips", "adl", "axioms"])
def test_planners_agree_with_exhaustive_search(kind, monkeypatch):
    solvable = 0
    for seed in range(TASKS):
        if seed == TASKS // 2:  # take the paths that otherwise only large tasks take
            monkeypatch.setattr(greedy, "PATIENCE", 1)
            monkeypatch.setattr(instantiation, "MAX_CASES", 1)
        solvable += check(SmallTask(Random(seed), kind))
    assert TASKS / 4 < solvable < TASKS


def check(small):
    task, cost = small.task(), small.least_cost()
    backward = [] if small.axioms else ["regression", "graphplan"]
    results = {name: plan(task, name) for name in ["greedy", "astar", "forward", *backward]}
    for name, result in results.items():
        assert bool(result) == (cost is not None), name
        assert small.accepts(result.steps) if result else result.reason, name
    for _ in range(3):
        steps = small.random.choices(list(small.actions), k=2) + results["greedy"].steps
        assert validate(task, steps).valid == small.accepts(steps)
    if cost is None:
        return False
    assert validate(task, results["astar"].steps).cost == results["astar"].cost == cost
    assert len(results["forward"].steps) == small.fewest_steps()
    if backward:
        assert results["regression"].cost == cost
        check_levels(small, results["graphplan"].levels)
    return True


def check_levels(small, levels):
    assert len(levels) <= small.fewest_steps()
    if small.kind == "strips":
        assert len(levels) == small.fewest_levels()
    for _ in range(6):
        shuffled = [small.random.sample(level, len(level)) for level in levels]
        assert small.accepts([step for level in shuffled for step in level])
