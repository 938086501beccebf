"""Why a text gives no answer."""

from __future__ import annotations

from collections.abc import Sequence

from pylog.api import Message, PrologError, Term, Variable


class TextError(PrologError):
    """A sentence cannot be told or asked. `file` and `line` say where, if it came from a file."""

    def __init__(self, text: str, file: str | None = None, line: int | None = None) -> None:
        term = Term("error", Term("syntax_error", text), Variable())
        super().__init__([Message("error", term, text, file, line, None)])
        self.args = text, file, line


class Contradiction(TextError):
    """The `sentences` cannot all be true."""

    def __init__(self, text: str, sentences: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.args = text, sentences
        self.sentences = list(sentences)


class Undecided(TextError):
    """A limit ended the search, so not even "unknown" is known."""
