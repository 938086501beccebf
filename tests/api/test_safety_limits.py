"""No goal outlives its limits. `python -m benchmarks.limits` measures how promptly they act."""

import sys

import pytest

from benchmarks.limits import MEMORY, run_away, runaway_names
from pylog import Engine, LimitExceeded, Limits
from tests.shell import ROOT, pylog

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the harness reads /proc")

PATIENCE = 15  # seconds; a goal that no limit stops runs for minutes at least

# What stops a goal that is refused at once, as too large or as cyclic.
REFUSALS = {"memory", "resource_error", "representation_error"}


@pytest.mark.parametrize("name", runaway_names())
def test_time(name):
    ending = run_away(name, Limits(seconds=0.1, memory=MEMORY), PATIENCE)
    assert ending.reason in {"seconds", *REFUSALS}


@pytest.mark.parametrize(
    "name",
    ["counting", "repeat", "findall", "catch_and_retry", "cleanup_after_limit", "inference_limit"],
)
def test_inferences(name, tier):
    assert run_away(name, Limits(inferences=20_000), PATIENCE).reason == "inferences"


@pytest.mark.parametrize("name", ["counting", "catch_and_retry", "renewed_cleanup"])
def test_time_in_each_tier(name, tier):
    assert run_away(name, Limits(seconds=0.05), PATIENCE).reason == "seconds"


@pytest.mark.parametrize(
    "name",
    [
        "deep_recursion", "choicepoints", "growing_list", "findall", "assert", "doubling_text",
        "hoarding_lists", "huge_list", "write_long_atoms", "caught_growth",
    ],
)  # fmt: skip
def test_memory(name):
    ending = run_away(name, Limits(memory=10 << 20), PATIENCE)
    assert ending.reason == "memory"
    assert ending.growth < 100 << 20


@pytest.mark.parametrize("limits", [Limits(seconds=0.1), Limits(inferences=20_000)])
def test_a_short_cleanup_handler_still_runs(limits, tier):
    engine = Engine()
    engine.consult_text("spin :- spin.  tidy :- note.  note :- assertz(tidied).")
    with pytest.raises(LimitExceeded):
        engine.once("call_cleanup(spin, tidy)", limits=limits)
    assert engine.holds("tidied")


@pytest.mark.parametrize(
    ("option", "name"), [("--timeout=0.2", "catch_and_retry"), ("--memory=10", "caught_growth")]
)
def test_the_command_line(option, name):
    program = ROOT / "benchmarks" / "runaways.pl"
    done = pylog("query", "--safe", option, program, f"runaway({name}, _Goal), _Goal")
    assert done.returncode == 2
    assert "limit" in done.stderr
