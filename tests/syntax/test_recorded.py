"""Reading and writing agree with SWI-Prolog's results, which record.pl recorded."""

from pathlib import Path

import pytest

from pylog.syntax import (
    STANDARD_OPERATORS,
    OperatorTable,
    PrologSyntaxError,
    Reader,
    Syntax,
    format_canonical,
    format_term,
)
from pylog.terms import compound, term_variables

OPERATORS = OperatorTable(STANDARD_OPERATORS)
for definition in [
    (200, "xf", "xf"),
    (200, "yf", "yf"),
    (700, "fx", "fx"),
    (700, "fy", "fy"),
    (500, "yfx", "both"),
    (300, "yf", "both"),
    (400, "yfx", "a b"),
]:
    OPERATORS.define(*definition)


def lines(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8").split("\n")[:-1]


def outcome(line):
    try:
        term = Reader(line.replace("¶", "\n") + " .").read(Syntax(OPERATORS)).term
    except PrologSyntaxError as error:
        _, (_, what), (_, _, offset) = error.ball
        return f"error {format_term(what, quoted=True)} at {offset}"
    canonical = format_canonical(term)
    for number, var in enumerate(term_variables(term)):
        var.ref = compound("$VAR", number)
    options = {"quoted": True, "numbervars": True}
    limited = {"max_depth": 3, "spacing": "next_argument", "character_escapes_unicode": True}
    full = format_term(term, OPERATORS, **options)
    return f"{canonical}\t{full}\t{format_term(term, OPERATORS, **options, **limited)}"


@pytest.mark.parametrize(
    ("text", "recorded"), list(zip(lines("texts.txt"), lines("recorded.txt"), strict=True))
)
def test_agrees_with_swi(text, recorded):
    assert outcome(text) == recorded
