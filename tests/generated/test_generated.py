"""A quick, repeatable sample of generated programs. `python -m tests.generated` runs more."""

import pytest
from hypothesis import Phase, given, settings

from pylog.swi import Outcome
from tests.generated.bench import Bench, conforms
from tests.generated.program import Clause, Goal, Program, conjunction
from tests.generated.strategies import programs


@pytest.mark.parametrize(
    ("kind", "count"), [("control", 60), ("coroutining", 20), ("arithmetic", 15), ("syntax", 15)]
)
def test_the_tiers_agree_with_swi(swipl, kind, count):
    @settings(max_examples=count, derandomize=True, deadline=None, phases=[Phase.generate])
    @given(programs(kind))
    def check(program):
        if difference := bench.difference(program):
            pytest.fail(bench.report(program, difference), pytrace=False)

    with Bench() as bench:
        check()
    assert bench.tally["answers"] > count, "too few queries succeed to check anything"


def test_a_cleanup_may_run_earlier_but_not_later_or_never():
    early, late, never = (Outcome(output=text) for text in ("a<<1>>b", "ab<<1>>", "ab"))
    assert conforms(early, late)
    assert not conforms(late, early)
    assert not conforms(never, late)


def test_a_program_shrinks_to_what_makes_it_fail():
    body = conjunction([Goal("a"), Goal("( {} ; {} )", Goal("b"), Goal("culprit")), Goal("c")])
    program = Program((Clause("q(1)"), Clause("p", body), Clause("r(2)")), ("p", "q(X)"))
    small = program.shrunk(lambda candidate: "culprit" in str(candidate))
    assert str(small) == "p :- culprit.\n?- p.\n"
