"""Gives the grammar the words of a sentence, and an entry for each way to read the open ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pylog.api.values import Term
from pylog.nlp.english.dictionary import lemmas, usual_tag
from pylog.nlp.english.lexicon import Lexicon
from pylog.nlp.english.morphology import RARE, UNUSUAL, analyses, is_common, without_s
from pylog.nlp.english.numerals import number_at

LONGEST_NAME = 5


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

    def _spelling(self, place: int) -> str:
        word, lower = self._written[place], self._lower[place]
        if word == "I" or (place == 0 and (lower in self._closed or is_common(lower))):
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
            taken = {term.name for end, term in own if end == place + 1}
            for entry in (*self._common(place), *self._names(place)):
                if entry.end > place + 1 or not taken:
                    yield entry
                elif entry.term.name not in taken:
                    yield entry._replace(cost=entry.cost + UNUSUAL)
            place += 1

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
        if place == 0 and tag != "NNP":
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
        if _capitalised(word) and place > 0:
            return 5 if usual_tag(word) in ("JJ", "NNPS") or usual_tag(lower) == "JJ" else 0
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


def _capitalised(word: str) -> bool:
    return word != word.lower() and word != "I"


def _term(kind: str, lemma: str, form: str) -> Term:
    sense = lemma.replace("-", "_")
    return Term(kind, lemma, sense, form) if kind in ("noun", "verb") else Term(kind, sense, form)
