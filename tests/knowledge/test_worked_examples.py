"""The classic examples under examples/knowledge, with the values that textbooks give."""

import pytest

from pylog import Term
from pylog.knowledge import KnowledgeError
from tests.shell import ROOT

CULTURE = {"stain": "negative", "shape": "rod", "aerobic": "yes"}


def texts(kb, goal):
    return sorted(str(answer.X) for answer in kb.engine.query(goal))


def test_laundry(example):
    kb = example("laundry.pl")
    assert [firing.rule for firing in kb.run()] == [3, 4, 1]
    assert texts(kb, "dry(X)") == ["outside"]


def test_car(example):
    [found] = example("car.pl").consult(answers={"turns_over": False, "lights_work": False})
    assert (found.fact, found.certainty) == ("will_not_start", 1)
    assert "dead_battery" in [step.goal for step in found.how().walk()]
    assert example("car.pl").consult(answers={"turns_over": True}) == ()


@pytest.mark.parametrize(("site", "certainty"), [("blood", 0.8), ("gut", 0.9), ("skin", 0.6)])
def test_organism(example, site, certainty):
    [found] = example("organism.pl").consult(answers={**CULTURE, "site": site})
    assert (found.fact, found.certainty) == (Term("class", "enterobacteriaceae"), certainty)


def test_animals(example):
    kb = example("animals.pl")
    assert kb.slots("rook") == {
        "colour": ["black"], "flies": ["yes"], "eats": ["yes"], "breathes": ["yes"],
    }  # fmt: skip
    assert kb.slots("ostrich")["flies"] == ["no"]
    assert texts(kb, "has_part(rook, X)") == ["feathers", "skin", "wings"]
    assert texts(kb, "slot_value(X, flies, yes)") == ["bird", "rook"]


def test_arch(example):
    kb = example("arch.pl")
    assert texts(kb, "run_rules, is_a(X, arch)") == ["arch(a,b,c)"]
    assert texts(kb, "has_part(arch(a, b, c), X)") == ["a", "b", "c"]
    kb.assume("touches(b, c)"), kb.withdraw("touches(f, e)")
    assert texts(kb, "run_rules, is_a(X, arch)") == ["arch(d,e,f)"]


def test_kitchen(example):
    kb = example("kitchen.pl")
    slots = kb.slots("galley")
    assert [slots[name] for name in ("floor", "walls", "area")] == [["wood"], [4], [6]]
    assert texts(kb, "missing_slot(galley, X)") == ["cooker"]
    assert texts(kb, "missing_slot(kitchen, X)") == ["cooker", "sink"]


def test_signed_links(example):
    kb = example("roof.pl")
    kb.assume("canary")
    assert texts(kb, "believed(X)") == ["bird", "canary", "flies", "roof"]
    kb.assume("elephant")
    assert kb.rests_on("contradiction(flies)") == ["canary", "elephant"]
    assert not kb.resolve_contradictions()
    assert kb.nogoods() == [["canary", "elephant"]]


def test_default(example):
    kb = example("defaults.pl")
    kb.assume("bird")
    assert kb.believes("flies")
    kb.assume("ostrich")
    assert kb.believes("bird") and not kb.believes("flies")
    kb.withdraw("ostrich")
    assert kb.believes("flies")


def test_circle(example):
    kb = example("defaults.pl")
    assert texts(kb, "believed(X)") == []
    kb.assume("laid_eggs")
    assert kb.believes("bird") and kb.believes("feathered")
    kb.withdraw("laid_eggs")
    assert texts(kb, "believed(X)") == []


def test_repairs(example):
    assert sorted([str(change) for change in each] for each in example("repairs.pl").repairs()) == [
        ["assume(f)", "assume(g)"],
        ["withdraw(b)", "assume(c)"],
        ["withdraw(b)", "withdraw(d)"],
        ["withdraw(e)"],
    ]


def test_loops(example):
    kb = example("loops.pl")
    assert sorted(kb.belief_sets()) == [["a"], ["b"]]
    with pytest.raises(KnowledgeError, match=r"loops.pl:10: .* odd loop through c, d"):
        kb.assume("paradox")
    assert kb.belief_sets() == []
    kb.withdraw("paradox")
    assert kb.believes("a") != kb.believes("b")


def test_pumping_station(example):
    kb = example("pumping_station.pl")
    assert kb.engine.once("aggregate_all(count, knowledge:production(_, _, _, _, _, _), N)").N >= 50
    kb.run()
    assert texts(kb, "symptom(p2, X)") == ["hot_winding", "overdue"]  # by two classes' limits
    found = kb.consult(answers=ROOT / "examples" / "knowledge" / "pumping_station.txt")
    assert {each.text: each.certainty for each in found} == pytest.approx(
        {
            "fault(p1, cavitation)": 0.7 + 0.8 * (1 - 0.7),
            "fault(p2, poor_cooling)": 0.5 + 0.5 * 0.8 * (1 - 0.5),
            "fault(p1, blocked_strainer)": (0.6 - 0.5 * 0.4) / (1 - 0.5 * 0.4),
            "fault(p1, low_water)": 0.5 * 0.8,
            "fault(p1, worn_impeller)": 0.94 * 0.3,
        }
    )
    assert "reading(p1, suction, 0.2)" in [step.goal for step in found[0].how().walk()]
    kb.assume("out_of_calibration(p1, suction)")
    kb.run()
    assert texts(kb, "advice(p1, X)") == ["check_sensor(suction)"]
    assert [each.text for each in kb.consult("fault(p1, _)", {})] == [
        "fault(p1, cavitation)", "fault(p1, worn_impeller)",
    ]  # fmt: skip
