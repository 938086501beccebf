"""Tells the grammar which words of a question are names, dates and times."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pylog.api import Term
from pylog.nlp.english import Lexicon
from pylog.nlp.english.morphology import without_s
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.moments import moment_at
from pylog.nlp.questions.names import name_key

LONGEST_NAME, LONGEST_KIND = 12, 4  # words


class Spellings(Lexicon):
    """Looks among the constants, which are too many to add one by one."""

    def __init__(self, domain: Domain) -> None:
        super().__init__()
        self._domain = domain
        self.function_words: frozenset[str] = frozenset()

    def entries(self, words: Sequence[str], start: int) -> Iterator[tuple[int, Term]]:
        yield from self._domain.lexicon.entries(words, start)
        if self._domain.has_moments and (moment := moment_at(words, start)):
            yield moment[1], Term("name", moment[0])
        yield from self._kinds(words, start)
        for end in self._name_ends(words, start):
            ends = [end]
            if end < len(words) and not self._domain.senses(words[end]):  # as in "Paris, France"
                ends += self._name_ends(words, end + (words[end] == ","))
            for last in ends:
                yield last, Term("name", name_key(" ".join(words[start:last])))

    def _kinds(self, words: Sequence[str], start: int) -> Iterator[tuple[int, Term]]:
        """A name of several words is a noun in "a desk lamp" and "desk lamps"."""
        is_counted = start > 0 and words[start - 1] in ("a", "an", "any", "no", "every")
        for end in range(start + 2, min(start + LONGEST_KIND, len(words)) + 1):
            *first, last = words[start:end]
            for head, number in (last if is_counted else None, "sg"), (without_s(last), "pl"):
                if head and self._domain.is_name(key := name_key(" ".join([*first, head]))):
                    noun = key.replace(" ", "_")
                    yield end, Term("noun", noun, noun, number)

    def _name_ends(self, words: Sequence[str], start: int) -> Iterator[int]:
        for end in range(start + 1, min(start + LONGEST_NAME, len(words)) + 1):
            phrase = name_key(" ".join(words[start:end]))
            if not (name_key(words[start]) and name_key(words[end - 1])):
                continue
            if self._domain.is_name(phrase) and phrase not in self.function_words:
                yield end
