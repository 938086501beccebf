"""Why a question was not understood."""

from __future__ import annotations

from pylog.api import Message, PrologError, Term


class QuestionError(PrologError):
    """A question is English, but means nothing in this knowledge base.

    `word` is the word at fault, if there is one.
    """

    def __init__(self, text: str, word: str | None = None) -> None:
        term = Term("error", Term("not_understood", text), Term("word", word))
        super().__init__([Message("error", term, text, None, None, None)])
        self.args = text, word
        self.word = word
