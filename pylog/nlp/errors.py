"""What goes wrong with a grammar. A sentence that fails raises `ParseError`."""

from __future__ import annotations

from pylog.api.errors import Message, PrologError
from pylog.api.values import Term


class GrammarError(PrologError):
    """A grammar cannot be read, or lacks its start."""


def grammar_error(
    text: str, file: str | None = None, line: int | None = None, column: int | None = None
) -> GrammarError:
    term = Term("error", Term("syntax_error", text), "grammar")
    return GrammarError([Message("error", term, text, file, line, column)])
