"""Splitting a sentence into the words of a grammar, and spelling them as the grammar does."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pylog.terms import Term, atom

_PIECE = re.compile(r"\w+(?:['’.-]\w+)*|\S")
_FULL_STOPS = frozenset(".?!")


class Token(NamedTuple):
    word: Term
    written: str
    column: int | None  # from 1


class Vocabulary:
    """The atoms that a grammar mentions. Any other word is put in lower case."""

    def __init__(self, atoms: Iterable[str]) -> None:
        self._spellings: dict[str, dict[str, None]] = {}
        for spelling in atoms:
            self._spellings.setdefault(spelling.casefold(), {})[spelling] = None

    def __contains__(self, text: str) -> bool:
        return text.casefold() in self._spellings

    def spelled(self, text: str) -> str:
        known = self._spellings.get(text.casefold(), {})
        if text not in known:
            text = text.lower() if text.lower() in known else next(iter(known), text.lower())
        return atom(text)

    def tokens(self, sentence: str) -> Iterator[Token]:
        """Punctuation is a word. At the end, a mark that the grammar lacks is left out."""
        end = len(sentence.rstrip())
        for text, start in self._pieces(sentence):
            if text in self or text not in _FULL_STOPS or start + 1 < end:
                yield Token(self.spelled(text), text, start + 1)

    def _pieces(self, sentence: str) -> Iterator[tuple[str, int]]:
        for chunk in re.finditer(r"\S+", sentence):
            whole = chunk[0] in self
            for piece in [chunk] if whole else _PIECE.finditer(sentence, *chunk.span()):
                yield piece[0], piece.start()
