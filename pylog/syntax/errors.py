"""Syntax errors: SWI-Prolog's term for programs, and plain words for people."""

from __future__ import annotations

from pylog.terms import Term, compound
from pylog.terms.errors import Thrown

_EXCERPT_REACH = 100  # characters shown on each side of the caret
_CURLY_QUOTES = "\u2018\u2019\u201c\u201d"  # which word processors put in

_MESSAGES = {
    "cannot_start_term": "a term cannot start here",
    "dicts_not_supported": "dicts are not supported (put a space before the brace of a {} term)",
    "end_of_clause": "the clause ends too early",
    "end_of_clause_expected": "the clause should end here",
    "end_of_file": "the text ends before the clause's full stop",
    "end_of_file_in_block_comment": "a /* comment is never closed",
    "end_of_file_in_quoted": "a {} quote is never closed",
    "float_overflow": "the number is too large for a float",
    "illegal_character": "this character is not allowed outside quotes",
    "illegal_number": "illegal number",
    "list_rest": "a list must end after its tail",
    "operator_balance": "an operator lacks its operand",
    "operator_clash": "operator priority clash",
    "operator_expected": "operator expected",
    "punct": "a term is missing between `{}` and `{}`",
    "quasi_quotations_not_supported": "quasi quotations are not supported",
    "quoted_punctuation": "a term is missing, or a comma or bar needs quotes",
    "undefined_char_escape": "unknown escape sequence \\{}",
}


def describe_syntax_error(what: Term) -> str:
    """The argument of `syntax_error/1`, in plain words."""
    name, details = (what[0].name, what[1:]) if type(what) is list else (what, None)
    template = _MESSAGES.get(name)
    if template is None:
        return str(name).replace("_", " ")
    return template.format(*details, "", "") if details else template


class Malformed(Exception):
    """A fault in the text, before the reader has worked out its line and column."""

    def __init__(self, what: Term, offset: int = 0, message: str | None = None) -> None:
        self.what = what
        self.offset = offset
        self.message = message


class PrologSyntaxError(Thrown):
    """`error(syntax_error(What), Where)`. Lines and columns count from 1, offsets from 0."""

    def __init__(self, fault: Malformed, where: Term, text: str, source: str | None, line: int):
        super().__init__(compound("error", compound("syntax_error", fault.what), where))
        offset = fault.offset
        line_start = text.rfind("\n", 0, offset) + 1
        self.what = fault.what
        self.message = fault.message or describe_syntax_error(fault.what)
        self.source = source
        self.offset = offset
        self.line = line
        self.column = offset - line_start + 1
        before = text[max(line_start, offset - _EXCERPT_REACH) : offset].expandtabs()
        after = text[offset : offset + _EXCERPT_REACH].partition("\n")[0].rstrip()
        if any(quote in before + after for quote in _CURLY_QUOTES):
            self.message += " (curly quotes are not Prolog's quotes)"
        self.excerpt = f"{before}{after}\n{' ' * len(before)}^"

    def __str__(self) -> str:
        place = f"{self.source or '<text>'}:{self.line}:{self.column}"
        return f"{place}: syntax error: {self.message}\n{self.excerpt}"
