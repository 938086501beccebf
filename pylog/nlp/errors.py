"""What goes wrong with a grammar, a lexicon, a sentence or a text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from pylog.api import Message
from pylog.api.toolkit_errors import ToolkitError

MOST_NAMED = 8


class LanguageError(ToolkitError):
    """A fault in anything that `pylog.nlp` was given."""

    name = "language_error"

    def __reduce__(self) -> tuple[object, ...]:
        return *super().__reduce__(), vars(self)

    @classmethod
    def of(cls, faults: Sequence[Message]) -> Self:
        """One error for all the faults of a file."""
        first = faults[0]
        error = cls(first.text, first.file, first.line, first.column)
        error.faults = list(faults)
        return error


class GrammarError(LanguageError):
    """A grammar cannot be read, or lacks its start."""

    kind = "grammar"


class LexiconError(LanguageError):
    """A lexicon has an entry that means nothing."""

    kind = "lexicon"


class ParseError(LanguageError):
    """A sentence has no reading.

    `word` is where the parse stopped (None at the end), `column` is its place from 1, `expected`
    says what could have come there, and `clash` describes a fault of agreement or of type.
    """

    kind = "sentence"

    def __init__(
        self,
        text: str,
        sentence: str = "",
        word: str | None = None,
        column: int | None = None,
        expected: Sequence[str] = (),
        clash: str | None = None,
    ) -> None:
        super().__init__(text, column=column)
        self.sentence = sentence
        self.word = word
        self.expected = list(expected)
        self.clash = clash


def expecting(names: Sequence[str]) -> str:
    """The end of a `ParseError`'s message."""
    if len(names) > MOST_NAMED + 1:
        names = [*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} others"]
    listed = " or ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
    return listed and f": expected {listed}"


class TextError(LanguageError):
    """A sentence cannot be told or asked. `file` and `line` say where, if it came from a file."""

    kind = "text"


class Contradiction(TextError):
    """The `sentences` cannot all be true."""

    def __init__(self, text: str, sentences: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.sentences = list(sentences)


class Undecided(TextError):
    """A limit ended the search, so not even "unknown" is known."""
