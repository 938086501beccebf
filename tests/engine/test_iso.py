"""The public conformance cases give the results that were recorded from SWI-Prolog."""

import json
import re
from io import StringIO
from itertools import islice
from pathlib import Path

import pytest

from pylog import Engine, Limits

DRIVER = Path(__file__).with_name("iso.pl")
MAX_ANSWERS = 10


def run(case):
    stdout = StringIO()
    engine = Engine(trusted=True, stdin=StringIO(), stdout=stdout, limits=Limits(seconds=10))
    engine.consult(DRIVER)
    if "setup" in case:
        engine.once("iso_setup(Text)", Text=case["setup"])
    text = case["input"] if "input" in case else f"{case['goal']} ."
    result = {"answers": []}
    for event in islice(engine.query("iso_event(Text, Kind, Value)", Text=text), MAX_ANSWERS):
        if event["Kind"] == "answer":
            result["answers"].append(dict(event["Value"]))
        else:
            result[event["Kind"]] = event["Value"]
    return result | {"stdout": stdout.getvalue()}


def compared(result):
    """A result without the wording of a syntax error, or the numbers of variables."""
    error = re.sub(r"^syntax_error\(.*", "syntax_error", result.get("error", ""))
    return result["answers"], error, result.get("ball"), re.sub(r"_G?\d+", "_", result["stdout"])


@pytest.mark.parametrize(("name", "required"), [("cases", 417), ("syntax", 295)])
def test_enough_cases_give_the_recorded_result(corpora, tier, name, required):
    lines = (corpora / "iso" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    differences = [
        f"{case['id']}: {case.get('goal') or case['input']!r}\n  got {got}\n  not {expected}"
        for case in map(json.loads, lines)
        if (got := compared(run(case))) != (expected := compared(case["swi"]))
    ]
    print(*differences, sep="\n")
    assert len(lines) - len(differences) >= required
