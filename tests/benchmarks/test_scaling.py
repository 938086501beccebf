import shutil

import pytest

from benchmarks.scaling import Comparison, Times, main
from benchmarks.scaling_coverage import forgotten


@pytest.mark.parametrize(
    ("swi", "pylog", "faster"),
    [(10, 14, False), (10, 100, True), (100, 100, False), (1, 10, True), (3, 10, False)],
)
def test_growth_is_judged_against_swi(swi, pylog, faster):
    assert Comparison("goal", Times(1, swi), Times(5, 5 * pylog)).grows_faster is faster


def test_a_predicate_that_the_table_lacks_is_named():
    lacking = forgotten("msort(List, _).")
    assert "keysort/2" in lacking
    assert "msort/2" not in lacking


@pytest.mark.skipif(not shutil.which("swipl"), reason="swipl is not installed")
def test_a_goal_is_timed_on_both_engines(capsys):
    main(["keysort"])
    assert "goals timed: 1" in capsys.readouterr().out
