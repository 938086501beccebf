"""The words of a predicate: `own/2` is a verb, `dog/1` a noun, and `parent/2` takes "of"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from pylog.api import Engine, Limits, PrologError, Term
from pylog.nlp.english.morphology import analyses
from pylog.nlp.questions.columns import Column, nth_argument
from pylog.nlp.questions.common_words import CONVERSES, KIN, LOOSE, MUTUAL, TIMES
from pylog.nlp.questions.domain import NUMBER, THING, Domain, Sense, Type, viewed
from pylog.nlp.questions.stems import (
    forms_of,
    is_participle,
    is_person,
    lemmas_of,
    verbs_of_doer,
    words_of,
)
from pylog.nlp.questions.terms import ANY, is_number
from pylog.nlp.questions.units import unit_in

_SAMPLE = Limits(inferences=100_000)


class Predicate:
    def __init__(
        self,
        engine: Engine,
        domain: Domain,
        goal: Term,
        columns: list[Column],
        has_rules: bool,
        is_table: bool,
    ) -> None:
        self.engine, self.domain, self.goal, self.columns = engine, domain, goal, columns
        self.has_rules, self.is_table = has_rules, is_table
        self.words = words_of(goal.name)
        self.size = 0 if has_rules else domain.statistics[goal.name, len(columns)].rows

    def add(self) -> None:
        words = self.words
        if len(words) > 1 and words[0] in ("is", "has", "can"):
            words = words[1:]
        if len(words) > 1 and words[-1] in ("of", "than"):
            words = words[:-1]
        for form in forms_of(words):
            self.domain.derived[form].append(self._senses)
        if len(words) > 1 and len(self.columns) <= 2 and not {words[0], words[-1]} & _PARTICLES:
            self.domain.spell_noun(words)
        if len(self.columns) == 2:
            self._add_relation(words)
            if self.words[-1] == "in" or words[0] in ("member", "part", "belongs"):
                self.domain.derived["any_in"].append(self._senses)
        if not self.is_table and len(self.columns) <= 2:
            for place, column in enumerate(self.columns):
                self._add_argument(place, column)

    def _add_relation(self, words: list[str]) -> None:
        derived, (first, second) = self.domain.derived, self.columns
        for each in analyses(words[0]) if len(words) == 1 else ():
            if each.form == "comparative":
                derived[f"more_{each.lemma}"].append(self._senses)
        if len(words) == 2 and words[1] == "by":  # `written_by(Book, Author)`
            for verb in lemmas_of(words[0]):
                derived[verb].append(self._active)
        elif len(words) == 2 and words[1] in _PARTICLES:
            for verb in forms_of(words[:1]):
                derived[f"doer_{verb}"].append(self._senses)
        if len(words) == 1 and not self.is_table:
            for verb in verbs_of_doer(words[0]):  # a teacher teaches
                derived[f"implied_{verb}"].append(partial(self._implied, "verb", 1))
            if converse := CONVERSES.get(words[0]):
                derived[f"implied_{converse}"].append(partial(self._implied, "noun", -1))
        if self.has_rules or self.is_table:
            return
        is_timed = words[-1] in TIMES or is_participle(words[0])
        if second.views or (is_timed and second.may_be_years()):
            self.domain.add_time(words, partial(self._nouns, [-1]))
        elif isinstance(first.type, frozenset) and isinstance(second.type, frozenset):
            self.domain.linkers.append(self._links)
        is_one_to_one = len(first.values) == len(second.names) == self.size
        if is_one_to_one and first.holds_codes():
            alias = Sense("name", self.goal.args, self._types, self.goal)
            self.domain.aliases.append(alias)  # `department(d1, sales)`

    def _add_argument(self, place: int, column: Column) -> None:
        cells = tuple(cell if at == place else ANY for at, cell in enumerate(self.goal.args))
        type_ = THING if self.has_rules else column.type
        kind = Sense("noun", (cells[place],), (type_,), Term(self.goal.name, cells))
        if isinstance(type_, frozenset):
            self.domain.ranges.append(kind)
            if len(cells) == 1:
                self.domain.kinds.append(type_)
        for form in forms_of(column.words) if column.header and len(cells) == 2 else ():
            self.domain.derived[f"any_{form}"].append(partial(self._nouns, [1 - 2 * place]))

    def _senses(self) -> Iterator[Sense]:
        types = self._types
        kind = "verb" if len(types) > 1 else "noun"
        unit = unit_in(self.goal.name)
        sense = Sense(kind, self.goal.args, types, self.goal, float(self.is_table), unit=unit)
        if self._is_mutual():
            yield from (self._both_ways(kind) for kind in ("verb", "noun"))
            return
        if self._has_doer_last():
            yield from self._active()
            return
        yield from viewed(sense, len(types) - 1, self.columns[-1].views)
        if len(types) == 3 and all(column.names for column in self.columns[1:]):
            (a, b, c), (giver, first, second) = self.goal.args, types  # either may be the gift
            yield replace(sense, arguments=(a, c, b), types=(giver, second, first), cost=0.2)
        if len(types) == 2 and not self.is_table:
            yield from self._nouns(self._directions(*types))

    def _has_doer_last(self) -> bool:
        """As a comment `% teaches(Course, Teacher)` says."""
        verbs = {*forms_of(self.words)}
        doers = [verbs & {*verbs_of_doer("_".join(column.words))} for column in self.columns]
        return not self.is_table and list(map(bool, doers)) == [False, True]

    def _is_mutual(self) -> bool:
        are_named = len(self.columns) == 2 and all(column.names for column in self.columns)
        is_plain = not (self.has_rules or self.is_table)
        forms = [*forms_of(self.words[:1]), self.goal.name]
        return are_named and is_plain and not MUTUAL.isdisjoint(forms)

    def _both_ways(self, kind: str) -> Sense:
        """`married(al, bo)` also says whom Bo married."""
        either = self.columns[0].values | self.columns[1].values
        goal = Term(";", self.goal, Term(self.goal.name, self.goal.args[::-1]))
        return Sense(kind, self.goal.args, (either, either), goal)

    def _nouns(self, steps: list[int]) -> Iterator[Sense]:
        name, types = self.goal.name, self._types
        is_open = len(steps) > 1 and not self._suggests(steps[0])
        for rank, step in enumerate(steps):
            cost, source = (0, nth_argument(step < 0, name)) if is_open else (rank / 2, name)
            noun = Sense("noun", self.goal.args[::step], types[::step], self.goal, cost)
            noun = replace(noun, source=source, unit=unit_in(name))
            yield from viewed(noun, 0, self.columns[::step][0].views)

    def _suggests(self, step: int) -> bool:
        """There are fewer genres than films, and fewer authors than books. A code has one name."""
        values, owners = self.columns[::step]
        is_named = len(values.values) == len(owners.values) and owners.holds_codes()
        return self.has_rules or is_named or len(values.values) < len(owners.values)

    def _implied(self, kind: str, step: int) -> Iterator[Sense]:
        """For a word that the data lacks, with the arguments of its noun in order or reversed."""
        for noun in self._nouns(self._directions(*self._types)):
            yield replace(
                noun, kind=kind, arguments=noun.arguments[::step], types=noun.types[::step]
            )

    def _active(self) -> Iterator[Sense]:
        yield Sense("verb", self.goal.args[::-1], self._types[::-1], self.goal)

    def _links(self) -> Iterator[Sense]:
        """ "Crime films" needs no word for `genre/2`. Between things of a kind, it would."""
        if not self._is_within_a_kind(*self._types):
            yield Sense("link", self.goal.args, self._types, self.goal, 0.4, source=self.goal.name)

    def _directions(self, first: Type, second: Type) -> list[int]:
        """1 if a noun names its first argument, as `parent/2` does, and -1 for `age/2`."""
        noun = forms_of(self.words[-1:])[-1]
        is_named = [any(noun.startswith(w) for w in each.words[-1:]) for each in self.columns]
        if is_named[0] != is_named[1]:
            return [1 if is_named[0] else -1]
        if self.words[0] == "has" or self.columns[1].views or second == NUMBER != first:
            return [-1]
        if self.words[-1] == "of" or self.words[-1] in KIN or self._is_within_a_kind(first, second):
            return [1]
        if not (isinstance(first, frozenset) and isinstance(second, frozenset)):
            return [1]
        return [1, -1] if is_person(noun) and self._suggests(1) else [-1, 1]

    def _is_within_a_kind(self, first: Type, second: Type) -> bool:
        are_listed = isinstance(first, frozenset) and isinstance(second, frozenset)
        return are_listed and self.domain.are_alike(first, second)

    @cached_property
    def _types(self) -> tuple[Type, ...]:
        if not self.has_rules:
            return tuple(column.type for column in self.columns)
        try:  # one solution of a rule shows which of its arguments are numbers
            sample = self.engine.once(str(self.goal), limits=_SAMPLE)
        except PrologError:
            sample = None
        values = sample.values() if sample else self.goal.args
        return tuple(
            NUMBER if is_number(value) else self.domain.sources.things(x, self.goal) or THING
            for x, value in zip(self.goal.args, values, strict=True)
        )


_PARTICLES = frozenset((*LOOSE, "with", "by"))
