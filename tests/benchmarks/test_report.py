"""The report turns recorded results into pages, and ported programs keep their meaning."""

import json
import shutil
from xml.etree import ElementTree

import pytest

from benchmarks import loading
from benchmarks.peers import installed, time_on_peer
from benchmarks.peers.porting import ported
from benchmarks.processes import MeasurementError
from benchmarks.report.__main__ import CHART, RESULTS, ROOT, main
from benchmarks.report.parts import PARTS, Part
from benchmarks.suite import programs
from pylog import Engine

PAGES = ("README.md", CHART, *(f"docs/{page.name}" for page in ROOT.glob("docs/*.md")))


@pytest.fixture
def root(tmp_path):
    for name in *PAGES, RESULTS:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


def test_the_pages_show_the_recorded_results(root):
    assert main(["--no-measure"], root) == 0
    for name in PAGES:
        assert (root / name).read_bytes() == (ROOT / name).read_bytes(), name


def test_a_stopped_peer_gives_a_lower_bound_and_a_faulty_one_gives_nothing(root):
    def outcome(seconds=None, stopped=False, fault=None):
        return {"seconds": seconds, "stopped": stopped, "fault": fault}

    tuned = {name: {"swi": 1, "pylog": time} for name, time in [("a", 2), ("b", 8), ("c", 4)]}
    outcomes = {
        "a": {"clausal": outcome(20), "uc-prolog": outcome(20, stopped=True)},
        "b": {"clausal": outcome(fault="fails"), "uc-prolog": outcome(340, stopped=True)},
        "c": {"clausal": outcome(fault="lacks flag/3")},
    }
    results = {
        "programs": {"newer": None, "tuned": tuned, "held_out": [{"swi": 1, "pylog": 4}]},
        "peers": {"versions": {"clausal": "1"}, "outcomes": outcomes},
    }
    entries = {name: {"machine": "m", "load": 0, "data": data} for name, data in results.items()}
    (root / RESULTS).write_text(json.dumps(entries))
    main(["--no-measure"], root)
    page = (root / "docs/performance.md").read_text(encoding="utf-8")
    assert "**4.0 times** SWI-Prolog's CPU time on these 3 programs, and at most 8.0" in page
    assert "**at least 20 times** as fast as the best peer on the 2 programs" in page
    assert "| 2.00 | 10.0 |" in page and "| 8.00 | > 42.5 |" in page
    assert "| c | clausal | lacks flag/3 |" in page
    assert len(ElementTree.parse(root / CHART).findall("{*}circle")) == 3 + 1  # and the legend's


def test_a_part_that_fails_keeps_its_figures(root, monkeypatch, capsys, swipl):
    def fail():
        raise MeasurementError("a wrong answer")

    monkeypatch.setitem(PARTS, "startup", Part(fail, PARTS["startup"].show))
    assert main(["--only", "startup"], root) == 1
    assert "a wrong answer" in capsys.readouterr().err
    assert (root / RESULTS).read_bytes() == (ROOT / RESULTS).read_bytes()


@pytest.mark.parametrize("name", ["lambdas", "shortest_paths", "stack_compiler"])
def test_a_ported_program_gives_the_same_answer(name):
    kb = Engine()
    builtins = kb.query("predicate_property(system:_H, built_in), functor(_H, Name, _)")
    kb.consult_text(ported(programs()[name], {answer.Name for answer in builtins}))
    assert kb.once("peer_start, peer_check(Outcome)").Outcome == "right"


@pytest.mark.parametrize("peer", installed())
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("X = 2", "gives a wrong answer"),
        ("b_setval(a, X)", "lacks b_setval/2"),
        ("between(1, 1000000000, X), X < 0", "over 0.1 s"),
    ],
)
def test_a_peer_is_timed_only_on_a_right_answer(tmp_path, peer, body, expected):
    program = tmp_path / "program.pl"
    program.write_text(f"expected(1).\nrun(X) :- {body}.\n")
    assert str(time_on_peer(peer, program, 0.1)) == expected


def test_the_rules_have_the_promised_size_and_load_cleanly():
    text = loading.TEXTS["rules"]
    source, kb = "".join(map(text.piece, range(text.pieces))), Engine()
    assert source.count("\n") == loading.RULE_LINES
    assert kb.consult_text(source) == [] and kb.holds(text.check)
