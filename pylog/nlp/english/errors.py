"""What goes wrong with a sentence or a lexicon."""

from __future__ import annotations

from collections.abc import Sequence

from pylog.api.errors import Message, PrologError
from pylog.api.values import Term


class ParseError(PrologError):
    """A sentence has no reading.

    `word` is where the parse stopped (None at the end), `column` is its place from 1, `expected`
    says what could have come there, and `clash` describes a fault of agreement or of type.
    """

    def __init__(
        self,
        text: str,
        sentence: str = "",
        word: str | None = None,
        column: int | None = None,
        expected: Sequence[str] = (),
        clash: str | None = None,
    ) -> None:
        term = Term("error", Term("syntax_error", text), Term("sentence", sentence))
        super().__init__([Message("error", term, text, None, None, None)])
        self.args = text, sentence, word, column, expected, clash
        self.sentence = sentence
        self.word = word
        self.column = column
        self.expected = list(expected)
        self.clash = clash


class LexiconError(PrologError):
    """A lexicon file has an entry that means nothing."""
