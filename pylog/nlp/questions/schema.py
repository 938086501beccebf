"""Words from the knowledge base itself: its predicates, its column names and its constants."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from typing import Any

from pylog.api import Engine, Limits, PrologError, Term, Variable
from pylog.nlp.english.morphology import analyses, is_common
from pylog.nlp.questions.common_words import KIN, LOOSE
from pylog.nlp.questions.domain import (
    NUMBER,
    THING,
    Domain,
    Rows,
    Sense,
    Statistics,
    Type,
    lemmas_of,
    name_key,
    verbs_of,
)
from pylog.nlp.questions.terms import ANY, NUMBERS, fresh, is_number, substituted, variables

_SAMPLE = Limits(inferences=100_000)
_ROW = Variable("Row")


@dataclass
class Column:
    values: frozenset[Any]
    has_gaps: bool
    type: Type

    def names(self) -> Iterable[str]:
        return () if self.type == NUMBER else [x for x in self.values if isinstance(x, str)]


def derive_words(engine: Engine, domain: Domain) -> None:
    """Add what the predicates of the module `user` suggest."""
    tables = []
    names: set[str] = set()
    for functor, procedure in list(engine.world.database.module("user").procedures.items()):
        name, arity = functor.name, functor.arity
        headers = procedure.properties.get("columns")
        if not (arity and (procedure.defined or headers) and str(name)[:1].isalnum()):
            continue
        goal = Term(name, tuple(Variable(f"C{place}") for place in range(arity)))
        has_rules = bool(procedure.store.rules) and headers is None
        rows = list(engine.rows(str(Term("clause", goal, ANY) if has_rules else goal)))
        columns = [_column(map(itemgetter(place), rows)) for place in range(arity)]
        names.update(*(column.names() for column in columns))
        if not has_rules:
            distinct = [len(column.values) for column in columns]
            domain.statistics[name, arity] = Statistics(len(rows), distinct)
        if headers is not None:
            tables.append(_Table(domain, goal, headers, columns, len(rows)))
        if arity <= (3 if headers is None else 2) and (headers is None or arity == 2):
            _Predicate(engine, domain, goal, None if has_rules else columns, bool(headers)).add()
    domain.add_constants(names)
    for table in tables:
        table.add(tables)


def _column(cells: Iterable[Any]) -> Column:
    try:
        distinct = frozenset(cells)
    except TypeError:  # a list has no name
        return Column(frozenset(), False, THING)
    values = distinct - {None} if None in distinct else distinct
    numeric = set(map(type, values)) <= NUMBERS
    return Column(values, None in distinct, THING if not values else NUMBER if numeric else values)


def _words(name: str) -> list[str]:
    """Of `unit_price`, `UnitPrice` or `Unit price (EUR)`."""
    return name_key(re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)", " ", name)).split() or [name]


def _forms(words: Sequence[str]) -> list[str]:
    """The lemmas under which the grammar may give a phrase."""
    phrase = "_".join(words)
    return [phrase, *lemmas_of(phrase)]


def _spell_noun(domain: Domain, words: Sequence[str]) -> None:
    if len(words) > 1 or not is_common(words[0]):
        for form in _forms(words):
            domain.spellings.add("noun", form)


class _Predicate:
    """`own/2` is a verb, `dog/1` a noun, and `parent/2` a noun that takes "of"."""

    def __init__(
        self, engine: Engine, domain: Domain, goal: Term, columns: list[Column] | None, table: bool
    ) -> None:
        self.engine, self.domain, self.goal, self.columns = engine, domain, goal, columns
        self.words = _words(goal.name)
        self.is_table = table

    def add(self) -> None:
        words = self.words
        if len(words) > 1 and words[0] in ("is", "has"):
            words = words[1:]
        if len(words) > 1 and words[-1] in ("of", "than"):
            words = words[:-1]
        forms = _forms(words)
        if len(self.goal.args) == 2:
            graded = (each for each in analyses(words[0]) if each.form == "comparative")
            forms += [f"more_{each.lemma}" for each in graded if len(words) == 1]
        for form in dict.fromkeys(forms):
            self.domain.derived[form].append(self.senses)
        if words[-1] not in (*LOOSE, "with", "by") and words[0] not in LOOSE:
            if len(words) > 1 and len(self.goal.args) <= 2:
                _spell_noun(self.domain, words)
        elif len(words) == 2 and len(self.goal.args) == 2 and words[1] == "in":
            self.domain.derived["any_in"].append(self.senses)
        for argument, column in zip(self.goal.args, self.columns or (), strict=False):
            if isinstance(column.type, frozenset) and not self.is_table:
                cells = tuple(cell if cell == argument else ANY for cell in self.goal.args)
                goal = Term(self.goal.name, cells)
                self.domain.ranges.append(Sense("noun", (argument,), (column.type,), goal))

    def senses(self) -> Iterator[Sense]:
        arguments, types = self.goal.args, self._types()
        cost = float(self.is_table)
        yield Sense("verb" if len(types) > 1 else "noun", arguments, types, self.goal, cost)
        if len(types) == 2 and not self.is_table:
            for rank, step in enumerate(self._directions(*types)):
                yield Sense("noun", arguments[::step], types[::step], self.goal, rank / 2)

    def _directions(self, first: Type, second: Type) -> list[int]:
        """1 if a noun names its first argument, as `parent/2` does, and -1 for `age/2`."""
        if self.words[0] == "has" or (second == NUMBER and first != NUMBER):
            return [-1]
        if self.words[-1] == "of" or self.words[-1] in KIN:
            return [1]
        if isinstance(first, frozenset) and isinstance(second, frozenset):
            return [1] if self.domain.overlap(first, second) else [-1, 1]
        return [1]

    def _types(self) -> tuple[Type, ...]:
        if self.columns is not None:
            return tuple(column.type for column in self.columns)
        try:  # one solution of a rule shows which of its arguments are numbers
            sample = self.engine.once(str(self.goal), limits=_SAMPLE)
        except PrologError:
            sample = None
        values = sample.values() if sample else self.goal.args
        return tuple(NUMBER if is_number(value) else THING for value in values)


class _Table:
    """Its name is a noun for its rows, and each header is a noun for a cell of a row."""

    def __init__(
        self, domain: Domain, goal: Term, headers: Sequence[str], columns: list[Column], size: int
    ) -> None:
        self.domain, self.goal, self.columns = domain, goal, columns
        self.nouns = _forms(_words(goal.name))
        self.headers = [_words(header) for header in headers]
        self.types = [
            column.values if words[-1] == "id" and column.values else column.type
            for words, column in zip(self.headers, columns, strict=True)
        ]
        self.label = min(range(len(columns)), key=self._unfitness_as_label)
        self.keyed = len(columns[self.label].values) == size and self.types[self.label] != NUMBER
        self.row: Variable = goal.args[self.label] if self.keyed else _ROW
        self.row_type: Type = self.types[self.label] if self.keyed else Rows(goal.name)

    def _unfitness_as_label(self, place: int) -> int:
        words = self.headers[place]
        if words[-1] in ("name", "title") or "_".join(words) in self.nouns:
            return 0 if len(words) == 1 or words[0] in self.nouns else 1
        return 3 if self.types[place] == NUMBER else 2

    def add(self, tables: Sequence[_Table]) -> None:
        domain = self.domain
        if not self.keyed:
            domain.labels[self.goal.name] = self.label
        rows = self._sense("noun", None)
        domain.ranges.append(rows)
        _spell_noun(domain, _words(self.goal.name))
        for noun in self.nouns:
            domain.derived[noun].insert(0, partial(list, [rows]))
        for noun in "person", "row", "record":
            domain.derived[f"any_{noun}"].append(partial(list, [rows]))
        for place, words in enumerate(self.headers):
            self._add_column(place, words)
            for table in tables:
                self._add_reference(place, table)

    def _add_column(self, place: int, words: list[str]) -> None:
        domain = self.domain
        phrases = [words]
        if len(words) > 1 and words[0] in (*self.nouns, "is", "has"):
            phrases.append(words[1:])
        for phrase in phrases:
            _spell_noun(domain, phrase)
            for form in _forms(phrase):
                if place != self.label or form not in self.nouns:
                    domain.derived[form].append(partial(self._cells, "noun", place))
        for form in _forms(words[:1]) + _forms(words[-1:]) if len(words) > 1 else ():
            domain.derived[f"any_{form}"].append(partial(self._cells, "noun", place))
        for verb in verbs_of(words[-1]):
            domain.derived[verb].append(partial(self._cells, "verb", place))
        if isinstance(self.types[place], frozenset) and not (self.keyed and place == self.label):
            domain.links += [each for each in self._cells("link", place) if each.kind == "link"]

    def _add_reference(self, place: int, table: _Table) -> None:
        """`customer_id` here and `id` in `customers` make "the customer of an order"."""
        *noun, last = self.headers[place]
        keys = [at for at, words in enumerate(table.headers) if words in (["id"], [*noun, "id"])]
        if last != "id" or table is self or "_".join(noun) not in table.nouns or not keys:
            return
        here, there = self._sense("link", None, place), table._sense("link", None, keys[0])
        apart = {x: fresh() for x in variables([there.goal, table.row])}
        apart[table.goal.args[keys[0]]] = self.goal.args[place]
        goal, rows = (
            Term(",", here.goal, substituted(there.goal, apart)),
            (self.row, apart[table.row]),
        )
        types = table.row_type, self.row_type
        self.domain.links.append(Sense("link", rows[::-1], types, goal, 0, rows))

    def _cells(self, kind: str, place: int) -> Iterator[Sense]:
        """A cell belongs to its row, or less likely to another cell of that row."""
        if truth := [value for value in (True, "yes") if _is_flag(self.columns[place], value)]:
            flagged = self._sense("noun", None, place).goal
            cells = tuple(truth[0] if at == place else c for at, c in enumerate(flagged.args))
            goal = Term(flagged.name, cells)
            yield Sense("adjective", (self.row,), (self.row_type,), goal, 0, (self.row,))
            return
        yield self._sense(kind, place, None)
        for owner, type_ in enumerate(self.types):
            if owner != place and type_ != NUMBER and not (self.keyed and owner == self.label):
                yield self._sense(kind, place, owner, cost=0.6 if owner == self.label else 0.9)

    def _sense(self, kind: str, *places: int | None, cost: float = 0) -> Sense:
        """A sense whose arguments are these cells, with None for the row."""
        arguments = tuple(self.row if at is None else self.goal.args[at] for at in places)
        types = tuple(self.row_type if at is None else self.types[at] for at in places)
        cells = tuple(c if c in (*arguments, self.row) else ANY for c in self.goal.args)
        filled = [
            self.goal.args[at] for at in places if at is not None and self.columns[at].has_gaps
        ]
        return Sense(
            kind, arguments, types, Term(self.goal.name, cells), cost, (self.row,), (*filled,)
        )


def _is_flag(column: Column, truth: object) -> bool:
    values = {True, False} if truth is True else {"yes", "no"}
    return column.type != NUMBER and bool(column.values) and column.values <= values
