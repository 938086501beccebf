"""The cases of the ISO conformity table that need only the reader and the writer."""

import json
import os
from pathlib import Path

import pytest

from pylog.syntax import PrologSyntaxError, Reader, format_canonical, format_term

CORPORA = Path(os.environ.get("PYLOG_CORPORA", Path(__file__).parents[3] / "shared" / "data"))
TABLE = CORPORA / "iso" / "syntax.jsonl"
WRITERS = {
    "writeq": lambda term: format_term(term, quoted=True, numbervars=True),
    "write_canonical": format_canonical,
}


def agrees(case):
    try:
        goal = Reader(case["input"]).read().term
    except PrologSyntaxError:
        return "unreadable" in case["swi"]
    if type(goal) is list and len(goal) == 2 and goal[0].name in WRITERS:
        return WRITERS[goal[0].name](goal[1]) == case["swi"]["stdout"]
    return "unreadable" not in case["swi"]


@pytest.mark.skipif(not TABLE.exists(), reason="PYLOG_CORPORA has no iso/syntax.jsonl")
def test_cases_without_setup():
    cases = [json.loads(line) for line in TABLE.read_text(encoding="utf-8").splitlines()]
    differing = [case["input"] for case in cases if "setup" not in case and not agrees(case)]
    assert differing == ["writeq(-{})."]  # SWI-Prolog reads a dict there
