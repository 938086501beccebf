"""`pylog plan`, as a user runs it."""

import json
from xml.etree import ElementTree

from tests.shell import pylog

BLOCKS = "examples/planning/blocks.pddl", "examples/planning/sussman.pddl"
DINNER = "examples/planning/dinner.pddl", "examples/planning/surprise.pddl"


def test_a_plan_validates():
    found = pylog("plan", *BLOCKS).stdout
    assert pylog("plan", *BLOCKS, "--validate", "-", stdin=found).stdout == "; valid, cost = 6\n"
    done = pylog("plan", *BLOCKS, "--validate", "-", "--format", "json", stdin="(pickup a)")
    assert (json.loads(done.stdout)["condition"], done.returncode) == ("(clear a)", 1)


def test_levels_and_a_picture(tmp_path):
    picture = tmp_path / "graph.svg"
    done = pylog("plan", *DINNER, "--planner", "graphplan", "--format", "json", "--draw", picture)
    fields = json.loads(done.stdout)
    assert (fields["status"], fields["levels"], fields["cost"]) == ("solved", 2, 3)
    assert any(each.get("class") == "mutex" for each in ElementTree.parse(picture).iter())


def test_mistakes():
    done = pylog("plan", *reversed(BLOCKS))
    assert "sussman.pddl:2:10: expected a domain" in done.stderr and done.returncode == 2
    assert "the problem is missing" in pylog("plan", BLOCKS[0]).stderr


def test_plans_do_not_depend_on_the_hash_seed(monkeypatch, corpora):
    files = corpora / "pddl/depot/domain.pddl", corpora / "pddl/depot/p07.pddl"
    plans = set()
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        plans.add(pylog("plan", *files).stdout)
    assert len(plans) == 1 and "; cost" in plans.pop()
