"""What the words of a question may mean: their senses, the names, and the types of both."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from pylog.api import Term, Variable
from pylog.nlp.english import Lexicon
from pylog.nlp.english.dictionary import lemmas
from pylog.nlp.english.morphology import analyses
from pylog.nlp.questions.common_words import SCALES, SYNONYMS
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.terms import joined, substituted

THING, NUMBER = "thing", "number"
MISMATCH = 3  # the cost of joining two columns that share no value
MAX_SUGGESTIONS = 5000  # names to compare with a misspelt one
_SEPARATORS = re.compile(r"[\s_.,'/()-]+")


class Rows(NamedTuple):
    """The type of the rows of a table in which no column names them uniquely."""

    table: str


# A lexicon's type, or the values that a column holds.
Type = str | Rows | frozenset[Any]
X = Variable("X")


@dataclass(frozen=True, eq=False)
class Sense:
    """`goal` holds of `arguments`. A noun's are the thing that it names, and then whose it is.

    Of the senses that fit, the one of least `cost` is meant. If the goal reads tables, `rows`
    has a variable for the row that each of its parts reads.
    """

    kind: str
    arguments: tuple[Any, ...]
    types: tuple[Type, ...]
    goal: Any = "true"
    cost: float = 0
    rows: tuple[Variable, ...] = ()
    filled: tuple[Variable, ...] = ()  # cells that may be empty, but must not be


SAME = Sense("noun", (X, X), (THING, THING))


class Statistics(NamedTuple):
    rows: int
    distinct: Sequence[int]


class Domain:
    """The vocabulary of one knowledge base. What a lexicon declares hides what was derived."""

    def __init__(self) -> None:
        self.spellings = Spellings(self)
        self.declared: dict[str, list[Sense]] = defaultdict(list)
        self.derived: dict[str, list[Callable[[], Iterable[Sense]]]] = defaultdict(list)
        self.synonyms: dict[str, list[str]] = defaultdict(list)
        self.scales: dict[str, tuple[bool, list[str]]] = {}
        self.parents: dict[str, list[str]] = defaultdict(list)
        self.links: list[Sense] = []  # between the columns of a table
        self.ranges: list[Sense] = []  # each lists things of one type
        self.constants: list[dict[str, str]] = []  # by name; those that share one are in layers
        self.entities: dict[str, dict[str, dict[Any, None]]] = defaultdict(dict)
        self.statistics: dict[tuple[str, int], Statistics] = {}
        self.labels: dict[str, int] = {}  # the column that names a row of each table
        self.compounds: set[str] = set()  # functors of a lexicon's things, such as `city/2`
        self.function_words: frozenset[str] = frozenset()
        self._hint = lru_cache(self._nearest)  # many readings fail on the same word
        self._senses: dict[str, list[Sense]] = {}
        self._overlaps: dict[tuple[frozenset[Any], frozenset[Any]], bool] = {}

    # Words

    def senses(self, word: str) -> list[Sense]:
        if word not in self._senses:
            self._senses[word] = []  # for synonyms that go round in a circle
            others = self.synonyms.get(word, ())
            own = self._own(word) + [sense for other in others for sense in self.senses(other)]
            like = (*lemmas_of(word), *SYNONYMS.get(word, ()), *verbs_of(word))
            self._senses[word] = own or [sense for other in like for sense in self._own(other)]
        return self._senses[word]

    def _own(self, word: str) -> list[Sense]:
        derived = (sense for source in self.derived.get(word, ()) for sense in source())
        return list(self.declared.get(word) or derived)

    def relates(self, word: str, arity: int = 2) -> bool:
        return any(len(sense.types) == arity for sense in self.senses(word))

    def scale(self, adjective: str) -> tuple[bool, list[str]]:
        """Whether more of it means a higher number, and the nouns that give that number."""
        found = (self.scales.get(word) for word in (adjective, *lemmas_of(adjective)))
        return next(filter(None, found), None) or SCALES.get(adjective, (True, [adjective]))

    def unknown(self, word: str, kind: str = "word") -> QuestionError:
        spelt = word.replace("_", " ")
        return QuestionError(
            f'the knowledge base has no {kind} "{spelt}"{self._hint(spelt)}', spelt
        )

    def _nearest(self, spelt: str) -> str:
        words = (*self.declared, *self.derived, *self.synonyms, *self.scales, *self.entities)
        known = {word.replace("_", " ") for word in words if not word.startswith(("any_", "more_"))}
        alike = (name for layer in self.constants for name in layer if name[:2] == spelt[:2])
        known.update(islice(alike, MAX_SUGGESTIONS))
        near = get_close_matches(spelt, known - {spelt}, n=1, cutoff=0.8)
        return f' (did you mean "{near[0]}"?)' if near else ""

    # Names

    def add_constants(self, values: set[str]) -> None:
        """All at once, since a table may hold millions."""
        while values:
            keys = _SEPARATORS.sub(" ", "\0".join(values).lower()).split("\0")
            if len(keys) != len(values):  # no question can spell a null character
                values = {value for value in values if "\0" not in value}
                continue
            layer = dict(zip(map(str.strip, keys), values, strict=True))
            self.constants.append(layer)
            values = values.difference(layer.values()) if len(layer) < len(keys) else set()

    def is_name(self, phrase: str) -> bool:
        return phrase in self.entities or any(phrase in layer for layer in self.constants[:1])

    def bearers(self, phrase: str) -> list[Sense]:
        """What a name may stand for: a sense for each type."""
        if typed := self.entities.get(phrase):
            return [_one_of(list(things), type_) for type_, things in typed.items()]
        things = sorted(layer[phrase] for layer in self.constants if phrase in layer)
        return [_one_of(things, frozenset(things))] if things else []

    # Types

    def meet(self, first: Type, second: Type) -> tuple[Type, float] | None:
        """The type of what has both types, and the cost of believing that something does."""
        if first is second or second == THING:
            return first, 0
        if first == THING:
            return second, 0
        if isinstance(first, frozenset) and isinstance(second, frozenset):
            return min(first, second, key=len), 0 if self.overlap(first, second) else MISMATCH
        if isinstance(first, str) and isinstance(second, str):
            if second in self._ancestors(first):
                return first, 0
            return (second, 0) if first in self._ancestors(second) else None
        if isinstance(first, Rows) or isinstance(second, Rows):
            return (first, 0) if first == second else None
        declared = first if isinstance(first, str) else second
        return None if declared == NUMBER else (declared, 0.5)

    def overlap(self, first: frozenset[Any], second: frozenset[Any]) -> bool:
        if (first, second) not in self._overlaps:
            self._overlaps[first, second] = not first.isdisjoint(second)
        return self._overlaps[first, second]

    def _ancestors(self, name: str) -> list[str]:
        found = [name]
        for known in found:
            found += [parent for parent in self.parents.get(known, ()) if parent not in found]
        return found

    def everything(self, type_: Type) -> Sense | None:
        """A sense that lists the things of a type, for "who does not ...?"."""
        alike = [each for each in self.ranges if self._is_like(each.types[0], type_)]
        if len(alike) <= 1:
            return alike[0] if alike else None
        goals = (substituted(each.goal, {each.arguments[0]: X}) for each in alike)
        return Sense("noun", (X,), (type_,), joined(";", goals))

    def _is_like(self, listed: Type, wanted: Type) -> bool:
        if wanted == THING:
            return isinstance(listed, frozenset)
        met = self.meet(listed, wanted)
        return met is not None and met[1] == 0


class Spellings(Lexicon):
    """Finds the names of a question among the constants, which are too many to add one by one."""

    LONGEST_NAME = 8

    def __init__(self, domain: Domain) -> None:
        super().__init__()
        self._domain = domain

    def entries(self, words: Sequence[str], start: int) -> Iterator[tuple[int, Term]]:
        yield from super().entries(words, start)
        for end in self._name_ends(words, start):
            ends = [end]
            if end < len(words):  # as in "Paris, France"
                ends += self._name_ends(words, end + (words[end] == ","))
            for last in ends:
                yield last, Term("name", name_key(" ".join(words[start:last])))

    def _name_ends(self, words: Sequence[str], start: int) -> Iterator[int]:
        for end in range(start + 1, min(start + self.LONGEST_NAME, len(words)) + 1):
            phrase = name_key(" ".join(words[start:end]))
            if not (name_key(words[start]) and name_key(words[end - 1])):
                continue
            if self._domain.is_name(phrase) and phrase not in self._domain.function_words:
                yield end


def name_key(text: str) -> str:
    """A name without its capitals and punctuation."""
    return _SEPARATORS.sub(" ", text.lower()).strip()


def lemmas_of(word: str) -> list[str]:
    """What a word, or words joined by `_`, may be an inflection of."""
    words = word.split("_")
    found = [
        "_".join([*words[:place], analysis.lemma, *words[place + 1 :]])
        for place, kind in ((0, "verb"), (len(words) - 1, "noun"))
        for analysis in (analyses(words[place]) if words[place] else ())
        if analysis.kind == kind
    ]
    return [lemma for lemma in dict.fromkeys(found) if lemma != word]


def verbs_of(noun: str) -> list[str]:
    """A manager manages, and a director directs."""
    stems = (noun[:-1], noun[:-2]) if noun.endswith(("er", "or")) else ()
    return [stem for stem in stems if stem in lemmas(stem).get("verb", ())]


def _one_of(things: list[Any], type_: Type) -> Sense:
    if len(things) == 1:
        return Sense("name", (things[0],), (type_,))
    return Sense("name", (X,), (type_,), Term("member", X, things))
