"""Chooses a sense for each word, so that the types agree at the least cost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pylog.api import Variable
from pylog.nlp.questions.columns import nth_argument
from pylog.nlp.questions.common_words import GOODS, HAVING, LOOSE, PLACES
from pylog.nlp.questions.conditions import (
    Aggregate,
    Block,
    Comparison,
    Condition,
    Link,
    Measure,
    Name,
    Person,
    Range,
    Same,
    Share,
    Word,
    walk,
)
from pylog.nlp.questions.domain import (
    KINDRED,
    MISMATCH,
    NUMBER,
    ORDERED,
    SAME,
    THING,
    Domain,
    Rows,
    Sense,
    Type,
)
from pylog.nlp.questions.moments import type_of_moment
from pylog.nlp.questions.refusals import ambiguous, described, senseless, spoilt_column, unusable
from pylog.nlp.questions.stems import is_person
from pylog.nlp.questions.terms import fresh, is_number

MAX_STEPS = 20_000
_LATER = 0.001  # the cost of each place further down a list of senses
_TIE = 0.015  # senses that differ by less are equally likely
_STRAY = 0.05  # the cost of dates from a table that nothing else in the question reads
_INTO = ("in", "to", "from")  # how a thing belongs to a group


class Use(NamedTuple):
    sense: Sense
    arguments: tuple[Variable, ...]


class Option(NamedTuple):
    """One way to read a condition. A `guess` needs evidence: columns that share values."""

    uses: tuple[Use, ...]
    cost: float = 0
    guess: bool = False
    completes: Word | None = None  # the noun whose owner it gives
    reverses: bool = False  # it measures age by a date
    names: Variable | None = None  # the group that it gives the name of


@dataclass(frozen=True)
class Choice:
    options: dict[Condition, Option] = field(default_factory=dict)
    types: dict[Variable, Type] = field(default_factory=dict)
    cost: float = 0
    lateness: float = 0  # the part of the cost that only breaks ties

    def type_of(self, x: Variable) -> Type:
        return self.types.get(x, THING)


def choose(block: Block, domain: Domain) -> Choice:
    return _Chooser(block, domain).best()


def check_unambiguous(block: Block, domain: Domain, choice: Choice) -> None:
    """Refuse to guess between two columns that fit a word equally well."""
    for condition, option in choice.options.items():
        if not (source := _source(option)):
            continue
        rival = _Chooser(block, domain, (condition, source)).within(choice.cost + 0.1)
        if rival and rival.cost - rival.lateness < choice.cost - choice.lateness + _TIE:
            other = _source(rival.options[condition])
            raise ambiguous(source, other)


def _source(option: Option) -> str:
    return next((use.sense.source for use in option.uses if use.sense.source), "")


def _stray_dates(choice: Choice) -> int:
    senses = [use.sense for option in choice.options.values() for use in option.uses]
    reads = Counter(sense.goal.name for sense in senses if sense.rows)
    return sum(reads[sense.goal.name] == 1 for sense in senses if sense.rows and sense.computed)


def _option(sense: Sense, *arguments: Variable, cost: float = 0, guess: bool = False) -> Option:
    return Option((Use(sense, arguments),), sense.cost + cost, guess)


class _Chooser:
    """Branch and bound, with each noun chosen just before the first relation that needs it."""

    def __init__(
        self, block: Block, domain: Domain, barred: tuple[Condition, str] | None = None
    ) -> None:
        self.domain = domain
        self.barred = barred  # a condition that must have another source than this one
        self.blocks = dict(walk(block))
        self.nouns: dict[Variable, list[Word | Name]] = {}
        for each in self.blocks:
            if isinstance(each, (Word, Name)) and len(each.arguments) == 1:
                self.nouns.setdefault(each.arguments[0], []).append(each)
        self.counted = {each.each for each in self.blocks if isinstance(each, Aggregate)}
        said = Counter(x for each in self.blocks if len(each.arguments) > 1 for x in each.arguments)
        self.asked = {x for x, times in said.items() if times == 1}  # nothing gives them owners
        verbs = (each for each in self.blocks if isinstance(each, Word) and each.arguments[1:])
        self.related = {x for verb in verbs for x in verb.arguments}
        links = (each for each in self.blocks if isinstance(each, Link))
        self.had = {link.arguments[0] for link in links if link.word in HAVING}
        placings = (each for each in self.blocks if isinstance(each, Link) and each.word in _INTO)
        self.places = {link.arguments[1] for link in placings}
        self.order = self._ordered()
        self.found: Choice | None = None
        self.stuck: tuple[int, Choice] = (0, Choice())
        self.steps = 0

    def _ordered(self) -> list[Condition]:
        phases = (
            (Aggregate, Share),
            (Same,),
            (Word, Link),
            (Measure,),
            (Comparison, Name),
            (Range, Person),
        )
        order: dict[Condition, None] = {}
        for phase in phases:
            for each in self.blocks:
                if isinstance(each, phase) and (len(each.arguments) > 1 or Word not in phase):
                    order |= {noun: None for x in each.arguments for noun in self.nouns.get(x, ())}
                    order[each] = None
        rest = [noun for nouns in self.nouns.values() for noun in nouns if noun not in order]
        return sorted([*order, *rest], key=lambda each: isinstance(each, (Range, Person)))

    def best(self) -> Choice:
        for each in self.order:
            if isinstance(each, Word) and not any(self._word(each, Choice())):
                raise unusable(each, self.domain)
        self._extend(0, Choice())
        if self.found is None:
            done, choice = self.stuck
            condition = self.order[done]
            things = [self._described(x, choice) for x in condition.arguments]
            raise spoilt_column(condition, self.domain) or senseless(condition, things)
        return self.found

    def _described(self, x: Variable, choice: Choice) -> str:
        known = (n for n in self.nouns.get(x, ()) if isinstance(n, Name) or n in choice.options)
        return described(next(known, None), choice.type_of(x))

    def within(self, cost: float) -> Choice | None:
        self.found = Choice(cost=cost)
        self._extend(0, Choice())
        return self.found if self.found.options else None

    def _extend(self, done: int, choice: Choice) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS or (self.found and choice.cost >= self.found.cost):
            return
        if done == len(self.order):
            cost = choice.cost + _STRAY * _stray_dates(choice)
            if self.found is None or cost < self.found.cost:
                self.found = replace(choice, cost=cost)
            return
        if done > self.stuck[0]:
            self.stuck = done, choice
        condition = self.order[done]
        options = enumerate(self._options(condition, choice))
        after = (self._taken(choice, condition, option, place) for place, option in options)
        for each in sorted(filter(None, after), key=lambda each: each.cost):
            self._extend(done + 1, each)

    def _taken(
        self, choice: Choice, condition: Condition, option: Option, place: int
    ) -> Choice | None:
        if self.barred and self.barred[0] is condition and _source(option) in ("", self.barred[1]):
            return None
        lateness = min(place, 50) * _LATER
        types, cost = dict(choice.types), choice.cost + option.cost + lateness
        for sense, arguments in option.uses:
            demands = list(zip(arguments, sense.types, strict=True))
            if sense.goal == "true" and len(arguments) == 2:  # one thing has one type
                first, second = arguments
                demands += [(first, types.get(second, THING)), (second, types.get(first, THING))]
            for x, wanted in demands:
                met = self.domain.meet(types.get(x, THING), wanted)
                if met is None or (option.guess and met[1] > KINDRED):
                    return None
                if met[1] == MISMATCH and sense.reads_table and self._is_described(condition, x):
                    return None
                types[x], cost = met[0], cost + met[1]
        return Choice(
            {**choice.options, condition: option}, types, cost, choice.lateness + lateness
        )

    def _is_described(self, verb: Condition, x: Variable) -> bool:
        """A verb's column must have something of the kind, though a person may be idle."""
        nouns = [each.word for each in self.nouns.get(x, ()) if isinstance(each, Word)]
        is_verb = isinstance(verb, Word) and len(verb.arguments) > 1
        return is_verb and any(self.domain.senses(each) and not is_person(each) for each in nouns)

    # The ways to read each kind of condition

    def _options(self, condition: Condition, choice: Choice) -> Iterator[Option]:
        arguments = condition.arguments
        match condition:
            case Word():
                yield from self._word(condition, choice)
            case Name(constant=constant):
                yield from (_option(sense, *arguments) for sense in self._bearers(constant))
            case Link(role=role) if role:
                yield from self._role(condition, choice)
            case Link():
                yield from self._link(condition, choice)
            case Measure():
                yield from self._measure(condition, choice)
            case Same(is_strict=True):
                yield _option(SAME, *arguments)
            case Same():
                yield from self._same(condition, choice)
            case Person():
                type_ = choice.type_of(arguments[0])
                fits = any(self.domain.are_alike(type_, each) for each in self.domain.people)
                yield Option((), 0 if fits else 1.2 if isinstance(type_, Rows) else 0.35)
            case Range():
                if sense := self.domain.everything(choice.type_of(arguments[0])):
                    yield _option(sense, *arguments)
            case Comparison(operator="\\=="):
                yield Option(())
            case Share():
                yield Option(tuple(Use(_A_NUMBER, (x,)) for x in arguments))
            case Comparison():
                yield from _all_ordered(arguments)
            case Aggregate(function="max" | "min", each=each):
                yield from _all_ordered((*arguments, each))
            case Aggregate(function=function, each=each):
                numbers = arguments if function in ("count", "how_many") else (*arguments, each)
                yield Option(tuple(Use(_A_NUMBER, (x,)) for x in numbers))

    def _bearers(self, constant: object) -> list[Sense]:
        if moment := type_of_moment(constant):
            return [Sense("name", (constant,), (moment,))]
        if not is_number(constant):
            return self.domain.bearers(str(constant))
        number = Sense("name", (constant,), (NUMBER,))
        return [number, replace(number, types=(frozenset([constant]),), cost=0.1)]

    def _word(self, word: Word, choice: Choice) -> Iterator[Option]:
        spelling = word.word.removeprefix("compound ")
        senses = self.domain.noun_senses(spelling)
        if len(word.arguments) > 1:
            yield from self._verb(word, [s for s in senses if len(s.types) == len(word.arguments)])
            return
        (x,) = word.arguments
        if spelling == "person" and x in self.related and not self.domain.senses(spelling):
            senses = []  # "anyone" adds nothing to its verb
        is_table = any(sense.rows and len(sense.types) == 1 for sense in senses)
        for sense in senses:
            if len(sense.types) == 1:
                yield _option(sense, x)
            elif len(sense.types) == 2 and sense.kind != "preposition":
                cost = 0.95 if sense.kind == "verb" else 0.7 * is_table
                yield _option(sense, x, word.owner, cost=cost)
        if senses:
            return
        if spelling == "name":
            yield _option(SAME, x, word.owner)
        if spelling in ("person", "thing"):
            yield Option(())
        for sense in self.domain.bearers(spelling.replace("_", " ")):  # "red cars", "engineers"
            for option in self._columns(x, word.owner):
                yield option._replace(uses=(Use(sense, (word.owner,)), *option.uses))
            if x not in self.counted or len(self.nouns[x]) > 1:
                yield _option(sense, x, cost=1.3)  # "wins an Oscar"

    def _same(self, same: Same, choice: Choice) -> Iterator[Option]:
        for x, y in same.arguments, same.arguments[::-1]:
            is_named = any(isinstance(each, Name) for each in self.nouns.get(y, ()))
            for noun, _ in self._relational(x, choice) if is_named and x in self.asked else ():
                yield Option((Use(SAME, (noun.owner, y)),), -0.1, True, noun)  # "what colour is it"
        yield _option(SAME, *same.arguments)
        yield from self._columns(same.arguments[0], same.arguments[1], cost=1)  # "the car is red"

    def _role(self, link: Link, choice: Choice) -> Iterator[Option]:
        """A cell of the row, and not one that has another role in it."""
        row, thing = link.arguments
        others = (c for c in choice.options if isinstance(c, Link) and c.arguments[0] == row)
        taken = {_source(choice.options[other]) for other in others}
        is_nameless = isinstance(choice.type_of(row), Rows)  # one ruler may have two reigns
        if thing in self.nouns or (link.role == "subject" and not is_nameless):
            yield _option(SAME, row, thing, cost=0.1 if row not in self.nouns else 0.5, guess=True)
        for sense in self.domain.links:
            if sense.source not in taken and sense.cost < 0.8:
                header = sense.source.rpartition(" ")[2]
                acts = is_person(header)
                is_goods = header in GOODS or (len(sense.rows) > 1 and not acts)
                in_order = sense.source.startswith(nth_argument(link.role == "object"))
                cost = 0.2 if in_order or (acts if link.role == "subject" else is_goods) else 0.4
                yield _option(sense, thing, row, cost=cost, guess=True)

    def _verb(self, word: Word, senses: list[Sense]) -> Iterator[Option]:
        """A column named `salary` or `born` serves as a verb whose subject is the row."""
        verbs = [sense for sense in senses if sense.kind != "noun"]
        for sense in verbs:
            yield _option(sense, *word.arguments)
        for sense in senses if not verbs else ():
            yield _option(sense, *word.arguments[::-1])
            yield _option(sense, *word.arguments, cost=0.5, guess=True)  # "Ann authors it"

    def _link(self, link: Link, choice: Choice) -> Iterator[Option]:
        x, y = link.arguments
        if link.word in _INTO and any(option.names == y for option in choice.options.values()):
            yield from self._attribute(x, y, choice)
            return
        if link.word in (*LOOSE, *HAVING, "during"):
            yield from self._owners(link, choice)
        if link.word in (*LOOSE, *HAVING, "by") and link.word not in ("of", "compound"):
            yield from self._attribute(x, y, choice)
        is_named = link.word == "of" and any(isinstance(n, Name) for n in self.nouns.get(y, ()))
        is_whole = x in self.had or not any(self._relational(x, choice))  # "has a rank of major"
        if link.word == "compound" or (is_named and is_whole):
            yield _option(SAME, x, y, cost=0.01 if link.apposes else 0.8, guess=True)
        elif is_named and x in self.places and self._is_group(x, choice):
            yield _option(SAME, x, y, cost=0.05, guess=True)._replace(names=x)
        if link.word in HAVING and any(
            isinstance(each, Word) and set(each.arguments) == {x, y} for each in self.blocks[link]
        ):
            yield Option((), 0.9)  # "has moons that orbit it" says no more than "orbit"
        if choice.type_of(x) not in ORDERED:
            yield from self._prepositions(link.word, x, y, self._may_guess(link, choice))
            return
        if link.word == "where":
            return
        is_bare = choice.type_of(y) == NUMBER and not any(self._relational(y, choice))
        if link.word == "of" and (is_bare or y not in self.nouns):
            yield _option(replace(SAME, types=(NUMBER, NUMBER)), x, y, cost=0.5)  # "a price of 5"
        for noun, _ in self._relational(x, choice):  # "the highest salary in Rome"
            options = list(self._prepositions(link.word, noun.owner, y))
            if choice.type_of(y) == NUMBER:  # "the average rent of each floor"
                options += self._attribute(noun.owner, y, choice)
            yield from (option._replace(cost=option.cost + 1) for option in options)

    def _is_group(self, x: Variable, choice: Choice) -> bool:
        """Whether many owners share each value, so that "the house of Dinefwr" may name one."""
        return any(
            isinstance(values, frozenset)
            and isinstance(owners, frozenset)
            and len(values) < len(owners)
            and not self.domain.are_alike(values, owners)
            for values, owners in (sense.types for _, sense in self._relational(x, choice))
        )

    def _attribute(self, x: Variable, y: Variable, choice: Choice) -> Iterator[Option]:
        """The noun of `y` says what it is to `x`: "on floor 3", "in the same city"."""
        for _, sense in self._relational(y, choice):
            if sense.source or sense.types[0] == NUMBER:
                yield _option(sense, y, x, cost=0.1, guess=True)

    def _may_guess(self, link: Link, choice: Choice) -> bool:
        """Not at a column, if a word says what "of" or "has" means: Al may just have no parent."""
        x = link.arguments[0]
        if link.word not in ("of", *HAVING):
            return True
        owned = (sense.types[1] for sense in self._verbs("own") or self._verbs("have"))
        is_owned = any(self.domain.are_alike(type_, choice.type_of(x)) for type_ in owned)
        return not is_owned and all(sense.rows for _, sense in self._relational(x, choice))

    def _relational(self, x: Variable, choice: Choice) -> Iterator[tuple[Word, Sense]]:
        for noun in self.nouns.get(x, ()):
            for sense, arguments in choice.options[noun].uses:
                if isinstance(noun, Word) and arguments == (x, noun.owner) and sense.kind != "link":
                    yield noun, sense

    def _owners(self, link: Link, choice: Choice) -> Iterator[Option]:
        """The capital of Peru: Peru is the second argument of "capital"."""
        x, y = link.arguments
        completed = [option.completes for option in choice.options.values()]
        for noun, sense in self._relational(x, choice):
            if self.blocks[noun] is not self.blocks[link]:
                yield Option((Use(sense, (x, y)),))
            elif noun not in completed:
                yield Option((Use(SAME, (noun.owner, y)),), completes=noun)

    def _prepositions(
        self, word: str, x: Variable, y: Variable, may_guess: bool = True
    ) -> Iterator[Option]:
        senses = self.domain.senses
        pair = (y, x) if word in HAVING else (x, y)
        for sense in self._verbs(word):
            yield _option(sense, *pair, cost=0.02)
        ends = senses(f"any_{word}") if word in ("from", "to") else []
        for sense in ends:
            yield _option(sense, y, x, cost=0.02)
        is_timed = word in (*LOOSE, *HAVING, "when", "during") and not self._is_amount(y)
        is_loosest = word in (*HAVING, "compound")
        for rank, noun in enumerate(PLACES if word == "where" else ["when"] * is_timed):
            for sense in senses(noun):
                if sense.kind == "noun" and sense.source and len(sense.types) == 2:
                    yield _option(sense, y, x, cost=0.05 + rank / 50 + 0.4 * is_loosest)
        if word in (*LOOSE, *HAVING, "where"):
            for sense in self._verbs("in") + self._verbs("of") * (word != "where"):
                yield _option(sense, x, y, cost=0.1 if word != "where" else 0.3)
            for sense in self._verbs("any_in"):  # such as `lives_in/2`
                yield _option(sense, x, y, cost=0.3, guess=word not in ("in", "where"))
        if word in ("of", "have", "with"):
            for sense in self._verbs("own") or self._verbs("have"):
                yield _option(sense, y, x, cost=0.3)
        if may_guess and word in (*LOOSE, *HAVING, "by"):
            opposite = senses("any_from" if word == "to" else "any_to") if ends else []
            barred = {sense.source for sense in opposite}
            for option in self._columns(x, y, cost=0.2):
                if barred.isdisjoint(_source(option).split(" and ")):
                    yield option

    def _is_amount(self, x: Variable) -> bool:
        nouns = (noun.word for noun in self.nouns.get(x, ()) if isinstance(noun, Word))
        return any(map(self.domain.is_amount, nouns))

    def _verbs(self, word: str) -> list[Sense]:
        senses = self.domain.senses(word)
        return [sense for sense in senses if len(sense.types) == 2 and sense.kind != "noun"]

    def _columns(self, x: Variable, y: Variable, cost: float = 0) -> Iterator[Option]:
        """Two things that stand in one row of a table."""
        for sense in self.domain.links:
            yield _option(sense, y, x, cost=cost, guess=True)
            yield _option(sense, x, y, cost=cost + 0.005, guess=True)

    def _measure(self, measure: Measure, choice: Choice) -> Iterator[Option]:
        x, value = measure.arguments
        if choice.type_of(x) in ORDERED or (not measure.nouns and choice.type_of(x) == THING):
            yield _option(SAME, x, value)
            return
        for rank, noun in enumerate(measure.nouns + ["when"] * measure.or_date):
            for sense in self.domain.noun_senses(noun):
                if sense.kind == "noun" and len(sense.types) == 2 and sense.types[0] in ORDERED:
                    option = _option(sense, value, x, cost=rank / 50, guess=True)
                    is_age = measure.or_date and noun == "when"
                    if not (noun == "when" and sense.is_incidental):  # a match's, not its winner's
                        yield option._replace(reverses=is_age)


def _all_ordered(arguments: tuple[Variable, ...]) -> Iterator[Option]:
    """They are all numbers, or all dates, and so on."""
    for type_ in ORDERED:
        sense = replace(_A_NUMBER, types=(type_,))
        yield Option(tuple(Use(sense, (x,)) for x in arguments))


_A_NUMBER = Sense("type", (fresh(),), (NUMBER,))
