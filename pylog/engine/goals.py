"""Reading a goal that a user has given as text."""

from __future__ import annotations

from pylog.syntax import PrologSyntaxError, ReadTerm, Syntax, read_term_from_text, skip_layout
from pylog.syntax.errors import Malformed
from pylog.terms import String, compound


def read_goal(text: str, syntax: Syntax) -> ReadTerm:
    """The one term that a text holds; its full stop is optional."""
    read = read_term_from_text(text, syntax)
    if read.start == len(text):
        raise _fault(text, Malformed("end_of_file", len(text), "there is no goal"))
    rest = skip_layout(text, read.end)
    if rest < len(text):
        words = "text follows the full stop; join goals with commas"
        raise _fault(text, Malformed("end_of_clause_expected", rest, words))
    return read


def _fault(text: str, fault: Malformed) -> PrologSyntaxError:
    where = compound("string", String(text), fault.offset)
    return PrologSyntaxError(fault, where, text, None, 1 + text.count("\n", 0, fault.offset))
