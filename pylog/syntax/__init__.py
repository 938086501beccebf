"""Prolog text: operators, the reader and the writer."""

from pylog.syntax.errors import PrologSyntaxError, describe_syntax_error
from pylog.syntax.numbers import parse_number
from pylog.syntax.operators import STANDARD_OPERATORS, Operator, OperatorTable
from pylog.syntax.quick_writer import variable_name
from pylog.syntax.quoting import quote_atom
from pylog.syntax.reader import Reader, ReadTerm, clause_end, read_term_from_text
from pylog.syntax.settings import Syntax
from pylog.syntax.tokens import skip_layout
from pylog.syntax.writer import format_canonical, format_term

__all__ = [
    "STANDARD_OPERATORS", "Operator", "OperatorTable", "PrologSyntaxError", "ReadTerm", "Reader",
    "Syntax", "clause_end", "describe_syntax_error", "format_canonical", "format_term",
    "parse_number", "quote_atom", "read_term_from_text", "skip_layout",
    "variable_name",
]  # fmt: skip
