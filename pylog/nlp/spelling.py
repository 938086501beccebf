"""Splitting a sentence into the words of a grammar, and spelling them as the grammar does."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from pylog.terms import Term, atom

_PIECE = re.compile(r"\w+(?:['’.-]\w+)*|\S")
_NUMBER = re.compile(r"(?:0|[1-9][0-9]{0,99})(\.[0-9]+)?")
_FULL_STOPS = frozenset(".?!")


class Token(NamedTuple):
    word: Term
    written: str
    column: int | None  # from 1


def characters(sentence: str) -> Iterator[Token]:
    return (Token(ord(text), text, column) for column, text in enumerate(sentence, 1))


class Vocabulary:
    """The atoms that a grammar mentions. Any other word is put in lower case.

    If the grammar `has_numbers`, digits are a number, and otherwise an atom.
    """

    def __init__(self, atoms: Iterable[str], has_numbers: bool = False) -> None:
        self._has_numbers = has_numbers
        self._spellings: dict[str, dict[str, None]] = {}
        for spelling in atoms:
            self._spellings.setdefault(spelling.casefold(), {})[spelling] = None

    def __contains__(self, text: str) -> bool:
        return text.casefold() in self._spellings

    def spelled(self, text: str) -> Term:
        known = self._spellings.get(text.casefold(), {})
        if self._has_numbers and not known and (number := _NUMBER.fullmatch(text)):
            return float(text) if number[1] else int(text)
        if text not in known:
            text = text.lower() if text.lower() in known else next(iter(known), text.lower())
        return atom(text)

    def tokens(self, sentence: str) -> Iterator[Token]:
        """Punctuation is a word. At the end, a mark that the grammar lacks is left out."""
        end = len(sentence.rstrip())
        for text, start in self._pieces(sentence):
            if text in self or text not in _FULL_STOPS or start + 1 < end:
                yield Token(self.spelled(text), text, start + 1)

    def groupings(self, tokens: list[Token]) -> Iterator[list[Token]]:
        """The tokens as they are, and then joined into terminals such as 'New York'.

        The first joining leaves alone the phrases whose every word the grammar has too.
        """
        yield tokens
        needed, every = (list(self._joined(tokens, eager)) for eager in (False, True))
        yield from [needed] if needed != tokens else []
        yield from [every] if every != needed else []

    @cached_property
    def _phrases(self) -> dict[tuple[str, ...], str]:
        spaced = (spelling for spelling in self._spellings if len(spelling.split()) > 1)
        return {tuple(piece for piece, _ in self._pieces(text)): text for text in spaced}

    def _joined(self, tokens: list[Token], eager: bool) -> Iterator[Token]:
        words = [token.written.casefold() for token in tokens]
        longest, start = max(map(len, self._phrases), default=1), 0
        while start < len(words):
            token, size = tokens[start], 1
            for end in range(start + 2, min(start + longest, len(words)) + 1):
                phrase = self._phrases.get(tuple(words[start:end]))
                if phrase and (eager or not all(word in self for word in words[start:end])):
                    written = " ".join(each.written for each in tokens[start:end])
                    token, size = Token(self.spelled(phrase), written, token.column), end - start
            yield token
            start += size

    def _pieces(self, sentence: str) -> Iterator[tuple[str, int]]:
        for chunk in re.finditer(r"\S+", sentence):
            whole = chunk[0] in self
            for piece in [chunk] if whole else _PIECE.finditer(sentence, *chunk.span()):
                yield piece[0], piece.start()
