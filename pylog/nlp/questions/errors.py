"""Why a question was not understood."""

from __future__ import annotations

from pylog.nlp.errors import LanguageError


class QuestionError(LanguageError):
    """A question is English, but means nothing in this knowledge base.

    `word` is the word at fault, if there is one.
    """

    kind = "question"

    def __init__(self, text: str, word: str | None = None) -> None:
        super().__init__(text)
        self.word = word


class Unsupported(QuestionError):
    """The likeliest reading is understood but cannot be answered, so no other is tried."""
