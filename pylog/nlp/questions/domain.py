"""What the words of a question may mean: their senses, the names, and the types of both."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple

from pylog.api import Term, Variable
from pylog.nlp.english import Lexicon
from pylog.nlp.english.dictionary import lemmas
from pylog.nlp.questions.common_words import AGGREGATES, HAVING, LOOSE, SCALES, SYNONYMS, TIMES
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.moments import CELL, MOMENTS, MONTH, PART, View
from pylog.nlp.questions.names import Constants
from pylog.nlp.questions.rules import Key, Sources
from pylog.nlp.questions.stems import forms_of, lemmas_of, verbs_of_action, verbs_of_doer
from pylog.nlp.questions.terms import fresh, joined, substituted, variables

THING, NUMBER = "thing", "number"
ORDERED = (NUMBER, *sorted(MOMENTS))  # the types whose values can be compared
OVERLAP = 0.03  # the cost of joining two columns that share some values
KINDRED = 0.1  # and two that share none, but hold things of one kind
MISMATCH = 3  # and any others
MAX_SUGGESTIONS = 5000  # names to compare with a misspelt one
_MARKED = "any_", "more_", "when_", "timed_", "unit_of_", "doer_", "implied_"  # not words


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
    computed: tuple[Term, ...] = ()  # `compute(Goal, Input)`: what runs once the cells are known
    source: str = ""  # the column or the predicate, for saying that a word could mean two
    unit: str | None = None
    is_incidental: bool = False  # its owner is a cell that does not name the row

    @property
    def reads_table(self) -> bool:
        """A lexicon's sense has no `rows`, but may call a predicate with other columns."""
        return bool(self.rows) or len(getattr(self.goal, "args", ())) > max(len(self.types), 2)


SAME = Sense("noun", (X, X), (THING, THING))
Senses = Callable[[], Iterable[Sense]]


def viewed(sense: Sense, place: int, views: Sequence[View]) -> Iterator[Sense]:
    """A sense for each view of the argument, if that holds dates or times."""
    if not views:
        yield sense
    for rank, (type_, goal) in enumerate(views):
        arguments, types, computed = list(sense.arguments), list(sense.types), sense.computed
        types[place] = type_ or NUMBER
        if goal is not None:
            names = {x: fresh() for x in variables(goal)} | {CELL: arguments[place]}
            computed += (Term("compute", substituted(goal, names), arguments[place]),)
            arguments[place] = names[PART]
        cost = sense.cost + 0.1 * bool(rank)
        yield replace(sense, arguments=(*arguments,), types=(*types,), computed=computed, cost=cost)


class Statistics(NamedTuple):
    rows: int
    distinct: Sequence[int]


class Domain:
    """The vocabulary of one knowledge base. What a lexicon declares hides what was derived."""

    def __init__(self) -> None:
        self.lexicon = Lexicon()  # how its words are spelled
        self.declared: dict[str, list[Sense]] = defaultdict(list)
        self.derived: dict[str, list[Senses]] = defaultdict(list)
        self.synonyms: dict[str, list[str]] = defaultdict(list)
        self.scales: dict[str, tuple[bool, list[str]]] = {}
        self.parents: dict[str, list[str]] = defaultdict(list)
        self.events: dict[str, str] = {}  # for a verb, the noun of the table that records it
        self.dated: dict[str, str] = {}  # the same, for a column of dates such as `borrowed`
        self.linkers: list[Senses] = []
        self.aliases: list[Sense] = []  # each gives a row from another column that names it
        self.kinds: list[frozenset[Any]] = []  # the members of each noun
        self.members: dict[Type, list[frozenset[Any]]] = defaultdict(list)  # of declared types
        self.people: list[Type] = []
        self.has_moments = False
        self.ranges: list[Sense] = []  # each lists things of one type
        self.cells: list[Sense] = []  # and these, those of a column
        self.constants = Constants()
        self.entities: dict[str, dict[str, dict[Any, None]]] = defaultdict(dict)
        self.statistics: dict[tuple[str, int], Statistics] = {}
        self.sources = Sources()
        self.times: dict[Key, list[tuple[int, list[View]]]] = defaultdict(list)  # dated columns
        self.units: dict[str, str] = {}  # that a lexicon gives to words
        self.labels: dict[str, int] = {}  # the column that names a row of each table
        self.compounds: set[str] = set()  # functors of a lexicon's things, such as `city/2`
        self._hint = lru_cache(self._nearest)  # many readings fail on the same word
        self._senses: dict[str, list[Sense]] = {}
        self._overlaps: dict[tuple[frozenset[Any], frozenset[Any]], bool] = {}

    # Words

    def spell_noun(self, words: Sequence[str]) -> None:
        known = lemmas(words[0])
        if len(words) > 1 or not known or (words[0].endswith("s") and "noun" not in known):
            for form in forms_of(words):
                self.lexicon.add("noun", form)

    def add_time(self, words: Sequence[str], nouns: Senses, header: Sequence[str] = ()) -> None:
        """`nouns` give a time and its owner. `words` say what of, as in `hire_date`."""
        self.has_moments = True
        about = [word for word in words if word not in (*TIMES, *LOOSE)]
        verbs = [verb for word in {*about, *header} - {*TIMES} for verb in verbs_of_action(word)]
        for verb in dict.fromkeys([*verbs, "_".join(about)]):
            self.derived[f"when_{verb}"].append(partial(_as_verbs, nouns))
        is_origin = any(verb in ("create", "bear", "found") for verb in verbs)
        self.derived["when"].append(
            partial(_dearer, nouns, 0 if not about else 0.2 if is_origin else 0.3)
        )
        for noun, types in ("year", [NUMBER]), ("month", [MONTH]), ("date", ["date"]):
            self.derived[f"any_{noun}"].append(partial(_of_types, nouns, types))
        self.derived["any_day"].append(partial(_of_types, nouns, ["date"]))

    def senses(self, word: str) -> list[Sense]:
        if word not in self._senses:
            self._senses[word] = []  # for synonyms that go round in a circle
            others = self.synonyms.get(word, ())
            own = self._own(word) + [sense for other in others for sense in self.senses(other)]
            like = (*lemmas_of(word), *SYNONYMS.get(word, ()))
            found = own or [sense for other in like for sense in self._own(other)]
            self._senses[word] = found or list(self._doers(word)) or self._own(f"implied_{word}")
        return self._senses[word]

    def noun_senses(self, word: str) -> list[Sense]:
        """A word of a longer header will do, as "price" for `unit_price`."""
        if found := self.senses(word):
            return found
        parts = (self.senses(f"any_{each}") for each in (word, *SYNONYMS.get(word, ())))
        return next(filter(None, parts), [])

    def _doers(self, noun: str) -> Iterator[Sense]:
        for verb in verbs_of_doer(noun):
            for sense in self._own(verb) or self._own(f"doer_{verb}"):
                if sense.kind == "verb" or len(sense.types) == 1:
                    yield replace(sense, kind="noun")

    @cached_property
    def links(self) -> list[Sense]:
        """Between the columns of a table, and the arguments of a predicate."""
        return [sense for source in self.linkers for sense in source()]

    def _own(self, word: str) -> list[Sense]:
        if word.startswith("timed_"):
            return list(self._timed(word.removeprefix("timed_")))
        declared = self.declared.get(word, [])
        senses = [sense for source in self.derived.get(word, ()) for sense in source()]
        if declared:  # but the verb "order" does not hide the table of orders that it reads
            read = {getattr(each.goal, "name", "") for each in declared if each.kind == "verb"}
            rows = (each for each in senses if each.rows and len(each.types) == 1)
            senses = declared + [each for each in rows if each.goal.name in read]
        unit = self.units.get(word)
        return [replace(sense, unit=unit) for sense in senses] if unit else senses

    def _timed(self, verb: str) -> Iterator[Sense]:
        """A verb that reads a table with one column of dates, with that as a third argument."""
        for sense in self.senses(verb):
            goal = sense.goal
            if sense.kind != "verb" or len(sense.types) != 2 or not isinstance(goal, Term):
                continue
            match self.times.get((goal.name, len(goal.args))):
                case [(at, views)] if variables(goal.args[at]).isdisjoint(sense.arguments) and (
                    isinstance(goal.args[at], Variable)
                ):
                    time = fresh()
                    timed = replace(
                        sense,
                        arguments=(*sense.arguments, time),
                        types=(*sense.types, NUMBER),
                        goal=Term(goal.name, (*goal.args[:at], time, *goal.args[at + 1 :])),
                        filled=(*sense.filled, time),
                    )
                    yield from viewed(timed, 2, views)

    def knows(self, word: str) -> bool:
        """Whether it has a sense, or is one of those that questions understand without."""
        common = (*LOOSE, *HAVING, *AGGREGATES, *SCALES, *self.scales, "person", "thing")
        return bool(self.noun_senses(word)) or word in common

    def relates(self, word: str, arity: int = 2) -> bool:
        return any(len(sense.types) == arity for sense in self.senses(word))

    def table_of(self, verb: str) -> str | None:
        """The noun of the table that has a row for each time that it was done."""
        return self.events.get(verb) or self.dated.get(verb)

    def is_quantity(self, noun: str) -> bool:
        nouns = [sense for sense in self.noun_senses(noun) if sense.kind == "noun"]
        return bool(nouns) and any(s.types[0] == NUMBER and not s.computed for s in nouns)

    def is_amount(self, noun: str) -> bool:
        """Whether it is a number of another kind than a year."""
        return {*noun.split("_")}.isdisjoint(TIMES) and self.is_quantity(noun)

    def is_column_of(self, quantity: str, noun: str) -> bool:
        """Whether each row of the table `noun` has its own such number."""
        rows = {sense.types[0] for sense in self.senses(noun) if len(sense.types) == 1}
        return any(s.types[0] == NUMBER and s.types[-1] in rows for s in self.senses(quantity)[:1])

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
        known = {word.replace("_", " ") for word in words if not word.startswith(_MARKED)}
        alike = (name for name in self.constants if name[:2] == spelt[:2])
        known.update(islice(alike, MAX_SUGGESTIONS))
        near = get_close_matches(spelt, known - {spelt}, n=1, cutoff=0.8)
        return f' (did you mean "{near[0]}"?)' if near else ""

    # Names

    def is_name(self, phrase: str) -> bool:
        return phrase in self.entities or phrase in self.constants

    def bearers(self, phrase: str) -> list[Sense]:
        """What a name may stand for: a sense for each type, and for each row that it identifies."""
        if typed := self.entities.get(phrase):
            return [_one_of(list(things), type_) for type_, things in typed.items()]
        things = self.constants.named(phrase)
        rows = [
            replace(
                alias,
                arguments=alias.arguments[:1],
                types=alias.types[:1],
                goal=substituted(alias.goal, {alias.arguments[1]: thing}),
                cost=0.7,
                filled=(),
            )
            for alias in self.aliases
            for thing in things
            if thing in alias.types[1]
        ]
        return [_one_of(things, frozenset(things)), *rows] if things else []

    def are_peers(self, first: str, second: str) -> bool:
        """Whether two names are of one type, or stand in one column."""
        a, b = (self.bearers(name)[0].types[0] for name in (first, second))
        if isinstance(a, str) or isinstance(b, str):
            return self.are_alike(a, b)
        return self._have_a_column(a, b)

    # Types

    def may_share(self, first: Type, second: Type) -> bool:
        """Whether anything in the data suggests that one thing could have both types."""
        return self.are_alike(first, second) or self._have_a_column(first, second)

    def _have_a_column(self, first: Type, second: Type) -> bool:
        columns = (each.types[0] for each in (*self.cells, *self.ranges))
        return any(self.are_alike(each, first) and self.are_alike(each, second) for each in columns)

    def meet(self, first: Type, second: Type) -> tuple[Type, float] | None:
        """The type of what has both types, and the cost of believing that something does."""
        if first is second or second == THING:
            return first, 0
        if first == THING:
            return second, 0
        if isinstance(first, frozenset) and isinstance(second, frozenset):
            return min(first, second, key=len), self._distance(first, second)
        if isinstance(first, str) and isinstance(second, str):
            if second in self._ancestors(first):
                return first, 0
            return (second, 0) if first in self._ancestors(second) else None
        if isinstance(first, Rows) or isinstance(second, Rows):
            return (first, 0) if first == second else None
        declared, values = (first, second) if isinstance(first, str) else (second, first)
        if declared in ORDERED:
            return None
        members = self.members.get(declared, ())
        is_known = any(self._overlap(each, values) for each in members)
        return declared, OVERLAP if is_known else 1 if members else 0.5

    def _distance(self, first: frozenset[Any], second: frozenset[Any]) -> float:
        if self._overlap(first, second):
            return OVERLAP
        shared = (self._overlap(kind, first) and self._overlap(kind, second) for kind in self.kinds)
        return KINDRED if any(shared) else MISMATCH

    def are_alike(self, first: Type, second: Type) -> bool:
        met = self.meet(first, second)
        return met is not None and met[1] <= KINDRED

    def _overlap(self, first: frozenset[Any], second: Any) -> bool:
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
        alike = alike or [each for each in self.cells if each.types[0] is type_]
        if len(alike) <= 1:
            return alike[0] if alike else None
        goals = (substituted(each.goal, {each.arguments[0]: X}) for each in alike)
        return Sense("noun", (X,), (type_,), joined(";", goals))

    def _is_like(self, listed: Type, wanted: Type) -> bool:
        if wanted == THING:
            return isinstance(listed, frozenset)
        return self.are_alike(listed, wanted)


def _as_verbs(nouns: Senses) -> Iterator[Sense]:
    for noun in nouns():
        yield replace(noun, kind="verb", arguments=noun.arguments[::-1], types=noun.types[::-1])


def _dearer(senses: Senses, cost: float) -> Iterator[Sense]:
    return (replace(sense, cost=sense.cost + cost) for sense in senses())


def _of_types(nouns: Senses, types: list[str]) -> Iterator[Sense]:
    return (noun for noun in nouns() if noun.types[0] in types)


def _one_of(things: list[Any], type_: Type) -> Sense:
    if len(things) == 1:
        return Sense("name", (things[0],), (type_,))
    return Sense("name", (X,), (type_,), Term("member", X, things))
