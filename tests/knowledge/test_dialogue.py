"""What a person types in a consultation, and what they are told."""

import io
import time
from contextlib import suppress

import pytest

from pylog import Engine, Limits, PrologError
from pylog.knowledge import Knowledge, KnowledgeError
from tests.shell import ROOT
from tests.uncertainty.mutations import mutations

PLANTS = """
askable(leaves(_), "Colour?", [yellow, green]).
askable(wet, "Wet?").  askable(spots, "Spots?").  askable(cold, "Cold?").
askable(pest(_), "Pest?", any).
harmful(aphid). harmful('Thrips').
if cold then chill cf 0.1.
if pest(P) and harmful(P) and not leaves(green) and not (wet or spots) and not chill
   and not fed and not 1 > 2 then spray(P) cf 0.7.
"""
REPLIES = {"Leaves": "Yellow", "WET": "No", "spots": "not sure", "cold": "y", "pest": "aphid"}


def system_of(text, **options):
    kb = Knowledge(Engine(**options))
    kb.engine.consult_text(text)
    return kb


@pytest.mark.parametrize(("typed", "meant"), [("Aphid", "aphid"), ("thrips", "'Thrips'")])
def test_case_does_not_matter(typed, meant):
    [found] = system_of(PLANTS).consult("spray(_)", {**REPLIES, "pest": typed})
    assert found.text == f"spray({meant})"


def test_how_says_why_each_negation_holds():
    how = str(system_of(PLANTS).consult("spray(_)", REPLIES)[0].how())
    for line in [
        "not leaves(green)  % you said yellow",
        "not (wet or spots)\n",
        "not wet  % you said no",
        "not spots  % you did not know",
        "not chill  % its cf is not above 0.2",
        "chill  % cf 0.1",
        "not fed  % nothing supports it",
        "not 1>2  % the test fails",
    ]:
        assert line in how


def test_why_spells_the_rule():
    seen = []
    system_of(PLANTS).consult("spray(_)", lambda question: seen.append(str(question.why())))
    assert "if pest(A) and harmful(A) and not leaves(green) and not (wet or spots)" in seen[0]
    assert "then spray(A) cf 0.7" in seen[0]


def test_thinking_is_not_charged():
    class Slow(io.StringIO):
        def read(self, *size):
            time.sleep(0.6)
            return super().read(*size)

        readline = read

    kb = system_of('askable(a, "A?"). if a then b.', stdin=Slow("yes\n"), stdout=io.StringIO())
    assert kb.consult("b", limits=Limits(seconds=0.5))[0].certainty == 1


def test_a_trace_names_what_an_action_computes():
    kb = system_of("n(1). if n(X) and X < 2 then {Y is X + 1} and n(Y).")
    assert str(kb.run()) == "rule 1: n(1) => {A is 1+1}, n(A)"


@pytest.mark.parametrize("condition", ["a({})", "{{between(1, 1, X{})}}"])
def test_the_longest_rule(condition):
    def rule(count):
        return f"if {' and '.join(map(condition.format, range(count)))} then b"

    kb = system_of(" ".join(f"a({n})." for n in range(64)))
    kb.add_rule(rule(64))
    assert len(kb.run()) == 1
    with pytest.raises(KnowledgeError, match="over 64 conditions"):
        kb.add_rule(rule(65))


def test_a_damaged_rule_file_runs_or_is_an_error():
    ran = 0
    for text in mutations((ROOT / "examples/knowledge/laundry.pl").read_text(), 40):
        with suppress(PrologError):
            ran += bool(system_of(text).run(limit=100))
    assert 0 < ran < 40


def test_evidence_against_is_not_a_true_result():
    found = system_of("wet. if wet then picnic cf -0.5.").consult("picnic", {})
    assert (bool(found), len(found), str(found)) == (False, 1, "picnic  cf -0.5")
