"""Gives the grammar the words of a sentence, and an entry for each way to read the open ones."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pylog.api.values import Term
from pylog.nlp.english.dictionary import lemmas, usual_tag
from pylog.nlp.english.lexicon import Lexicon
from pylog.nlp.english.morphology import RARE, UNUSUAL, analyses, is_common, without_s
from pylog.nlp.english.numerals import number_at

LONGEST_NAME = 5

_ORDINAL = re.compile(r"([0-9]{1,9})(?:st|nd|rd|th)")
_QUANTIFIERS = ("all", "every", "some", "no", "any", "most")


class Entry(NamedTuple):
    """`words[start:end]` may be read as `term`, which words.pl describes."""

    start: int
    end: int
    term: Term
    cost: int


class Words:
    """`words` are in lower case, but for names."""

    def __init__(self, written: Sequence[str], closed: frozenset[str], lexicon: Lexicon) -> None:
        text = "".join(word for word in written if word != "'s")
        self._written = [word.lower() for word in written] if text.isupper() else written
        self._lower = [word.lower() for word in written]
        self._caseless = not any(map(_capitalised, self._written[1:])) and not (
            _capitalised(self._written[0])
        )
        self._closed = closed
        self._lexicon = lexicon
        # In "All A are B", letters stand for classes.
        self._is_schema = any(
            a.lower() in _QUANTIFIERS and _is_letter(b) for a, b in pairwise(written)
        )
        self.words = [self._spelling(place) for place in range(len(written))]
        self._entries = list(self._all_entries())

    def entries(self, rare: bool) -> list[Term]:
        """As `derivations/5` takes them."""
        costs: dict[tuple[tuple[str, ...], Term], int] = {}
        for start, end, term, cost in self._entries:
            if rare or cost < RARE:
                key = tuple(self.words[start:end]), term
                costs[key] = min(cost, costs.get(key, cost))
        return [
            Term("word", words[0], list(words[1:]), term, cost)
            for (words, term), cost in costs.items()
        ]

    def _opens(self, place: int) -> bool:
        """Whether a sentence or a quotation starts here, so that a capital says nothing."""
        return place == 0 or self._lower[place - 1] == ":"

    def _spelling(self, place: int) -> str:
        word, lower = self._written[place], self._lower[place]
        if word == "A" and _follows_a_name(self._lower[place + 1 : place + 2]):
            return word
        if word == "I" or (self._opens(place) and (lower in self._closed or is_common(lower))):
            return lower
        return word

    def _all_entries(self) -> Iterator[Entry]:
        place = 0
        while place < len(self.words):
            own = list(self._lexicon.entries(self._lower, place))
            yield from (Entry(place, end, term, 3 * (place - end)) for end, term in own)
            number = number_at(self._lower, place)
            if number:
                yield Entry(place, number[1], Term("number", number[0]), 0)
                place = number[1]
                continue
            if symbolic := list(self._symbolic(place)):
                yield from (Entry(place, place + 1, term, 0) for term in symbolic)
                place += 1
                continue
            taken = {term.name for end, term in own if end == place + 1}
            for entry in (*self._common(place), *self._names(place)):
                if entry.end > place + 1 or not taken:
                    yield entry
                elif entry.term.name not in taken:
                    yield entry._replace(cost=entry.cost + UNUSUAL)
            place += 1

    def _symbolic(self, place: int) -> Iterator[Term]:
        word, lower = self.words[place], self._lower[place]
        if ordinal := _ORDINAL.fullmatch(lower):
            yield Term("ordinal", int(ordinal[1]))
        elif self._is_schema and _is_letter(word):
            yield from (_term("noun", lower, number) for number in ("proper", "pl"))
        else:
            return
        yield _term("adjective", lower, "positive")

    def _common(self, place: int) -> Iterator[Entry]:
        word, lower = self.words[place], self._lower[place]
        if word in self._closed or not word[0].isalpha():
            return
        if word != lower:
            yield from self._capitalised_common(place)
            return
        if not is_common(word) and _is_listed_name(word):
            yield Entry(place, place + 1, _term("noun", word, "proper"), UNUSUAL)
            return
        for kind, lemma, form, cost in analyses(word):
            yield Entry(place, place + 1, _term(kind, lemma, form), cost)

    def _capitalised_common(self, place: int) -> Iterator[Entry]:
        """As in "a Swede", "Italian wine", "two Toyotas", and "Wumpuses are red"."""
        word, lower = self.words[place], self._lower[place]
        listed, tag = lemmas(word), usual_tag(word)
        if "adj" in listed or tag == "JJ":
            yield Entry(place, place + 1, _term("adjective", lower, "positive"), 0)
        singular = listed["noun"][0].lower() if "noun" in listed else without_s(lower) or lower
        if singular != lower and not word.isupper():
            yield Entry(place, place + 1, _term("noun", singular, "pl"), 0 if tag != "NNP" else 3)
        else:
            yield Entry(place, place + 1, _term("noun", lower, "proper"), UNUSUAL)
        if self._opens(place) and tag != "NNP":
            for kind, lemma, form, cost in analyses(lower):
                yield Entry(place, place + 1, _term(kind, lemma, form), cost + 1)

    def _names(self, start: int) -> Iterator[Entry]:
        costs = []
        for end in range(start + 1, min(start + LONGEST_NAME, len(self.words)) + 1):
            cost = self._name_cost(end - 1)
            if cost is None:
                return
            costs.append(cost)
            if len(costs) > 1:
                cost = min(costs) + (len(costs) if self._caseless else 0)
                cost = max(cost, UNUSUAL) if costs[0] >= RARE and start == 0 else cost
            name = "_".join(self._lower[start:end]).replace("-", "_")
            if not (self._caseless and len(costs) > 1 and min(costs) >= RARE):
                yield Entry(start, end, Term("name", name), cost)

    def _name_cost(self, place: int) -> int | None:
        """How unlikely a word is to be a name, or None if it cannot be one."""
        word, lower = self._written[place], self._lower[place]
        if word == "I" or not word[0].isalnum() or number_at([lower], 0):
            return None
        if any(map(str.isdigit, word)):
            return 0
        if _capitalised(word) and not self._opens(place):
            return 5 if usual_tag(word) in ("JJ", "NNPS") or usual_tag(lower) == "JJ" else 0
        if self.words[place] == "A":
            return 0
        if lower in self._closed or not (self._caseless or _capitalised(word)):
            return None if lower in self._closed or is_common(lower) else 5
        tag = usual_tag(lower.title())
        if not is_common(lower):
            return (
                5 if tag in ("JJ", "NNPS") else 0 if _is_listed_name(lower) or word != lower else 2
            )
        if tag in ("NNP", "MD") and not self._caseless:
            return UNUSUAL
        if self._caseless and tag != "NNP" and not lemmas(lower.upper()):
            return None
        plain = all(lower in spellings for spellings in lemmas(lower).values())
        if plain and _capitalised(word) and set(lemmas(lower)) == {"noun"}:
            return 5  # "Wren sings": a common noun would need a determiner
        return RARE if plain else None


def _is_listed_name(word: str) -> bool:
    usual = usual_tag(word)
    return usual in ("", "NNP") and "NNP" in (usual_tag(word.title()), usual_tag(word.upper()))


def _is_letter(word: str) -> bool:
    return len(word) == 1 and _capitalised(word)


def _follows_a_name(words: Sequence[str]) -> bool:
    """Whether the word after "A" shows that it is no article."""
    return any(word in (",", "'s", "was") or usual_tag(word) in ("VBZ", "CC") for word in words)


def _capitalised(word: str) -> bool:
    return word != word.lower() and word != "I"


def _term(kind: str, lemma: str, form: str) -> Term:
    sense = lemma.replace("-", "_")
    return Term(kind, lemma, sense, form) if kind in ("noun", "verb") else Term(kind, sense, form)
