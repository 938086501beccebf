"""The words of a table: its name is a noun for its rows, and each header a noun for a cell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise, product
from typing import NamedTuple

from pylog.api import Term, Variable
from pylog.nlp.questions.columns import Column, nth_argument
from pylog.nlp.questions.common_words import DIRECTIONS, GENDERS, KEYS, LOOSE, PERIODS, TIMES
from pylog.nlp.questions.domain import NUMBER, ORDERED, Domain, Rows, Sense, Type, viewed
from pylog.nlp.questions.stems import (
    forms_of,
    is_participle,
    is_person,
    lemmas_of,
    verbs_of_action,
    verbs_of_doer,
    verbs_of_undergoer,
    words_of,
)
from pylog.nlp.questions.terms import ANY, fresh, joined, operands, substituted, variables
from pylog.nlp.questions.units import noun_for, unit_in

_ROW = Variable("Row")
_FLAGS = ((True, False), ("yes", "no"), ("Yes", "No"), ("Y", "N"), ("true", "false"))


class Reference(NamedTuple):
    """A column holds values of the column `key` of `table`."""

    table: Table
    key: int


def join_tables(tables: Sequence[Table]) -> None:
    """Add their words, once it is known which columns refer to other tables."""
    for table in tables:
        table.find_references(tables)
    for table in tables:
        table.add()


class Table:
    """Facts of three or more arguments are a table too, with or without headers."""

    def __init__(
        self, domain: Domain, goal: Term, columns: list[Column], size: int, of_facts: bool
    ) -> None:
        self.domain, self.goal, self.columns = domain, goal, columns
        self.size, self.of_facts = size, of_facts
        self.nouns = forms_of(words_of(goal.name))
        self.headers = [column.words or [""] for column in columns]
        self.types = [
            column.values if words[-1] == "id" and column.values else column.type
            for words, column in zip(self.headers, columns, strict=True)
        ]
        self.label = min(range(len(columns)), key=self._unfitness_as_label)
        self.keyed = self._is_key(self.label) and not columns[self.label].views
        self.row: Variable = goal.args[self.label] if self.keyed else _ROW
        self.row_type: Type = self.types[self.label] if self.keyed else Rows(goal.name)
        self.references: dict[int, Reference] = {}

    def _unfitness_as_label(self, place: int) -> int:
        words = self.headers[place]
        if self.of_facts and place == 0 and self.columns[0].names:
            return -1  # other facts will call it by that
        if words[-1] in ("name", "title", "model") or "_".join(words) in self.nouns:
            return 0 if len(words) == 1 or words[0] in self.nouns else 1
        is_own_key = words[-1] in KEYS and "_".join(words[:-1]) in self.nouns
        return 3 if self.types[place] == NUMBER and not is_own_key else 2

    def _is_key(self, place: int) -> bool:
        return len(self.columns[place].values) == self.size and self.types[place] != NUMBER

    # References

    def find_references(self, tables: Sequence[Table]) -> None:
        for place in range(len(self.columns)):
            found = [
                (evidence, Reference(table, key))
                for table in tables
                for key in range(len(table.columns))
                if (evidence := self._evidence(place, table, key))
            ]
            if found:
                self.references[place] = max(found, key=lambda each: each[0])[1]
        if self.label in self.references and not self.columns[self.label].names:
            self.keyed, self.row, self.row_type = False, _ROW, Rows(self.goal.name)

    def _evidence(self, place: int, table: Table, key: int) -> int:
        """How strongly the headers and the values say that a column refers to another."""
        here, there = self.columns[place], table.columns[key]
        noun, theirs = self._role(place), table.headers[key]
        is_own = self.headers[place][0] in (*self.nouns, *KEYS) or (
            self.keyed and place == self.label
        )
        if here is there or len(there.values) != table.size or not here.values or here.views:
            return 0
        if table is self and is_own:
            return 0
        is_key = theirs[-1] in KEYS and table._role(key) in ([], *([n] for n in table.nouns))
        is_named = "_".join(noun) in table.nouns
        if is_key and is_named and not here.values.isdisjoint(there.values):
            return 4
        if is_own or not here.values <= there.values:
            return 0
        if here.names:
            return 3 if table is not self and (key == table.label or is_key) else 0
        if not is_key or self.headers[place][-1] not in KEYS:
            return 0
        if self.headers[place] == theirs or _is_short_for(noun[-1], table.nouns[-1]):
            return 3
        return int(
            table is self and bool(verbs_of_doer(noun[-1]) or noun[-1] in ("parent", "boss"))
        )

    def _role(self, place: int) -> list[str]:
        """The header, without the "id" of `customer_id`."""
        words = self.headers[place]
        return words[:-1] if words[-1] in KEYS else words

    def _through(self, place: int, kind: str, cell: int | None = None) -> Sense:
        """From a row to the row that it refers to, or to a cell of that."""
        table, key = self.references[place]
        here, there = self._sense(kind, None, place), table._sense(kind, cell, key)
        apart = {x: fresh() for x in variables([there.goal, table.row])}
        apart[table.goal.args[key]] = self.goal.args[place]
        return Sense(
            kind,
            (substituted(there.arguments[0], apart), self.row),
            (there.types[0], self.row_type),
            Term(",", here.goal, substituted(there.goal, apart)),
            rows=(self.row, apart[table.row]),
            filled=(*substituted(list(there.filled), apart),),
            source=" ".join(self._role(place) + (table.headers[cell] if cell is not None else [])),
        )

    def _is_indirect(self, place: int) -> bool:
        """Whether its cells are keys that stand for rows with other names."""
        table, key = self.references.get(place, (self, None))
        return key is not None and not (table.keyed and key == table.label)

    # Words

    def add(self) -> None:
        domain = self.domain
        if not self.keyed:
            domain.labels[self.goal.name] = self.label
        rows = self._sense("noun", None)
        domain.ranges.append(rows)
        domain.linkers.append(self._links)
        if isinstance(self.row_type, frozenset):
            domain.kinds.append(self.row_type)
        if words_of(self.goal.name)[-1] not in LOOSE:
            domain.spell_noun(words_of(self.goal.name))
        for noun in self.nouns:
            domain.derived[noun].insert(0, partial(list, [rows]))
        if self.of_facts and self.keyed:
            self._add_names_of_codes()
        for verb in verbs_of_action(self.nouns[0]):
            domain.events.setdefault(verb, self.nouns[-1])
        for noun in "person", "row", "record", "item", "entry":
            domain.derived[f"any_{noun}"].append(partial(list, [rows]))
        if is_person(self.nouns[0].split("_")[-1]) or (
            self.row is _ROW and "name" in self.headers[self.label]
        ):
            domain.people.append(self.row_type)
        for place, column in enumerate(self.columns):
            if column.names:
                domain.cells.append(self._sense("noun", place))
                domain.people += [column.type] * (
                    is_person(self.headers[place][-1]) and place != self.label
                )
            if column.header:
                self._add_header(place, self.headers[place])
            is_timed = self.headers[place][-1] in TIMES or is_participle(
                self.headers[place][0] or "_"
            )
            if column.views or (is_timed and column.may_be_years()):
                words = [word for word in column.words if word not in self.nouns]
                domain.add_time(words, partial(self._cells, "noun", place), column.words)
                for verb in lemmas_of(words[0]) if len(words) == 1 and column.views else ():
                    domain.dated.setdefault(verb, self.nouns[-1])
                domain.times[self.goal.name, len(self.columns)].append((place, column.views))
            if self.keyed and place != self.label and column.names and self._is_key(place):
                domain.aliases.append(self._sense("name", None, place))
        self._add_period()
        if not self.columns[0].header:
            self._add_ends()

    def _add_ends(self) -> None:
        """In `road(york, hull, 60)`, neighbours of one kind are "from" and "to"."""
        for place, (first, second) in enumerate(pairwise(self.columns)):
            if first.names and second.names and self.domain.are_alike(first.type, second.type):
                self.domain.derived["any_from"].append(partial(self._cells, "noun", place))
                self.domain.derived["any_to"].append(partial(self._cells, "noun", place + 1))
                return

    def _add_period(self) -> None:
        """What `reigns(Ruler, From, To)` records was done in each year of a range."""
        columns = enumerate(self.columns)
        years = {self.headers[at][0]: at for at, column in columns if column.may_be_years(100)}
        owners = [None] if self.keyed else [None, self.label]
        senses = [
            _during(self._sense("verb", owner, years[first], years[last]))
            for first, last in PERIODS
            for owner in owners
            if first in years and last in years
        ]
        for verb, table in self.domain.events.items() if senses else ():
            if table == self.nouns[-1]:
                self.domain.derived[f"when_{verb}"].append(partial(list, senses))

    def _add_names_of_codes(self) -> None:
        """Other predicates may know `part(p1, nut, 12)` as `nut`, and not as `p1`."""
        named = (at for at, column in enumerate(self.columns) if column.names and self._is_key(at))
        place = next((at for at in named if at != self.label), None)
        if place is not None and self.columns[self.label].holds_codes():
            by_name = replace(self._sense("noun", place), cost=0.3)
            for noun in self.nouns:
                self.domain.derived[noun].append(partial(list, [by_name]))

    def _add_header(self, place: int, words: list[str]) -> None:
        derived = self.domain.derived
        nouns, verbs = partial(self._cells, "noun", place), partial(self._cells, "verb", place)
        if measured := noun_for(unit_in(self.columns[place].header) or "_"):
            derived[measured].append(nouns)
        if len(words) > 1 and unit_in("_".join(words)) and words[-1] not in TIMES:
            words = words[:-1]
        elif self._is_indirect(place):
            words = self._role(place) or words
        phrases = [words]
        if len(words) > 1 and words[0] in (*self.nouns, "is", "has"):
            phrases.append(words[1:])
        if len(words) > 2 and words[1] == "of" and words[0] in ("number", "no", "num"):
            phrases.append(words[2:])
        for phrase in phrases:
            if phrase[-1] not in (*LOOSE, "by"):
                self.domain.spell_noun(phrase)
            for form in forms_of(phrase):
                if place != self.label or form not in self.nouns:
                    derived[form].append(nouns)
        for form in forms_of(words[:1]) + forms_of(words[-1:]) if len(words) > 1 else ():
            derived[f"any_{form}"].append(nouns)
        for value in self.columns[place].names if words[-1] in ("gender", "sex") else ():
            for word in GENDERS.get(value[:1].lower(), ()):
                derived[word].append(partial(list, [self._having(place, value)]))
        for verb in verbs_of_undergoer(words[-1]):
            derived[f"{verb}_to"].append(nouns)
        is_passive = len(words) == 2 and words[1] == "by"
        for verb in lemmas_of(words[0]) if is_passive else verbs_of_doer(words[-1]):
            if not (self.keyed and place == self.label):
                derived[verb].append(verbs)
            elif self.of_facts:  # to rule is to have a row of `reigns(Ruler, From, To)`
                self.domain.events.setdefault(verb, self.nouns[-1])
        if len(words) == 2 and is_participle(words[1]) and _truth(self.columns[place]) is not None:
            for verb, noun in product(lemmas_of(words[1]), forms_of(words[:1])):
                derived[f"{verb}_{noun}"].append(nouns)  # `dogs_allowed`
        for word in words if self.types[place] != NUMBER and not self.columns[place].views else ():
            if word in DIRECTIONS:
                derived[f"any_{DIRECTIONS[word]}"].append(nouns)

    def _cells(self, kind: str, place: int) -> Iterator[Sense]:
        """A cell belongs to its row, or less likely to another cell of that row."""
        column = self.columns[place]
        if (truth := _truth(column)) is not None:
            yield self._having(place, truth)
            return
        own = self._cell(kind, place)
        yield from viewed(own, 0, column.views)
        for owner, type_ in enumerate(self.types):
            is_row = self.keyed and owner == self.label
            if owner != place and type_ not in ORDERED and not is_row:
                cost = 0.6 if owner == self.label else 0.9
                beside = _beside(own, self._cell(kind, owner))
                beside = replace(beside, cost=cost, is_incidental=owner != self.label)
                yield from viewed(beside, 0, column.views)

    def _having(self, place: int, value: object) -> Sense:
        rows = self._sense("adjective", None)
        cells = rows.goal.args
        return replace(
            rows, goal=Term(self.goal.name, (*cells[:place], value, *cells[place + 1 :]))
        )

    def _links(self) -> Iterator[Sense]:
        """What a preposition may join without naming a column."""
        ends = [
            self._cell("link", place)
            for place, type_ in enumerate(self.types)
            if (isinstance(type_, frozenset) or place in self.references)
            and _truth(self.columns[place]) is None
            and not (self.keyed and place == self.label)
        ]
        doubt = 0.2 * self.of_facts + 0.2 * (not self.columns[0].header)  # as for a predicate
        yield from (replace(end, cost=doubt) for end in ends)
        for first, second in combinations(ends, 2):
            source = f"{first.source} and {second.source}"
            yield replace(_beside(first, second), cost=0.8, source=source)
        for place, (table, key) in self.references.items():
            for cell, column in enumerate(table.columns) if table is not self else ():
                if column.names and cell not in (key, table.label) and _truth(column) is None:
                    yield replace(self._through(place, "link", cell), cost=0.6)

    def _cell(self, kind: str, place: int) -> Sense:
        if self._is_indirect(place):
            return self._through(place, kind)
        header = self.columns[place].header
        source = " ".join(self.columns[place].words) or nth_argument(place, self.goal.name)
        return replace(self._sense(kind, place, None), source=source, unit=unit_in(header))

    def _sense(self, kind: str, *places: int | None) -> Sense:
        """A sense whose arguments are these cells, with None for the row."""
        arguments = tuple(self.row if at is None else self.goal.args[at] for at in places)
        types = tuple(self.row_type if at is None else self.types[at] for at in places)
        cells = tuple(c if c in (*arguments, self.row) else ANY for c in self.goal.args)
        filled = [
            self.goal.args[at] for at in places if at is not None and self.columns[at].has_gaps
        ]
        goal = Term(self.goal.name, cells)
        return Sense(kind, arguments, types, goal, rows=(self.row,), filled=(*filled,))


def _during(period: Sense) -> Sense:
    """From an owner with a first and a last year, to the owner with each year between."""
    (owner, *ends), year = period.arguments, fresh()
    each = Term("compute", Term("between", *ends, year), ends)
    return replace(period, arguments=(owner, year), types=period.types[:2], computed=(each,))


def _beside(first: Sense, second: Sense) -> Sense:
    """Two cells of one row, from the senses that give each from the row."""
    (a, *these), (b, *those) = operands(",", first.goal), operands(",", second.goal)
    cells = tuple(y if x == ANY else x for x, y in zip(a.args, b.args, strict=True))
    return replace(
        first,
        arguments=(first.arguments[0], second.arguments[0]),
        types=(first.types[0], second.types[0]),
        goal=joined(",", [Term(a.name, cells), *these, *those]),
        rows=first.rows + second.rows[1:],
        filled=first.filled + second.filled,
    )


def _truth(column: Column) -> object:
    """How a column of yes and no says yes."""
    if column.type != NUMBER and 0 < len(column.values) <= 2:
        return next((pair[0] for pair in _FLAGS if column.values <= {*pair}), None)
    is_flag = column.words[:1] in (["is"], ["has"]) and column.values <= {0, 1}
    return 1 if is_flag else None


def _is_short_for(short: str, word: str) -> bool:
    """As "dept" is for "department"."""
    letters = iter(word)
    return short[:2] == word[:2] and all(letter in letters for letter in short)
