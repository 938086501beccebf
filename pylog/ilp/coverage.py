"""Which examples a clause covers, as the bits of an integer.

A body falls into parts that share only the head's variables, and covers what all of them cover.
Each part is worked out once, by extending the bindings of the part without its last literal.
Labels play no role, so the folds of a cross-validation share this work; only the parts that
call the target depend on the training set, and they are dropped whenever its answers change.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from pylog.engine.datalog import Relation
from pylog.engine.datalog.relations import Columns, Lookup, Row, Value
from pylog.ilp.background import Background, other_slots
from pylog.ilp.bindings import Bindings
from pylog.ilp.language import Body, Literal, Schema, clause_term, independent_parts
from pylog.terms import Term, unify
from pylog.terms.build import fresh_variables

MOST_TUPLES = 200  # for each example, in the bindings of one body
KEPT_ROWS = 2000  # for each example, before all bindings are dropped to be made again
_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Part:
    """A body whose bindings and cover are found on demand."""

    __slots__ = ("bindings", "body", "cover", "is_recursive", "key", "parent", "size", "variables")

    def __init__(self, parent: Part | None, body: Body, is_recursive: bool) -> None:
        self.parent, self.body, self.is_recursive = parent, body, is_recursive
        self.key = frozenset(body)
        self.variables = {variable for literal in body for variable in literal.variables}
        self.bindings: Bindings | None = None
        self.cover: int | None = None
        self.size: int | None = None  # how many bindings


class Coverage:
    def __init__(self, background: Background, head: Schema, examples: Sequence[Term]) -> None:
        self.background, self.head, self.examples = background, head, examples
        self.rows = {
            number: row
            for number, example in enumerate(examples)
            if (row := self._head_row(example)) is not None
        }
        self.root = Part(None, (), False)
        self.root.bindings = self.bindings_of(self.rows)
        self.root.cover = self.bits(self.rows)
        self._parts: dict[frozenset[Literal], Part] = {}
        self._kept_rows = 0
        self._assumed = Relation(head.width)
        self._target_lookups: dict[Columns, Lookup] = {}

    def _head_row(self, example: Term) -> Row | None:
        slots = fresh_variables(self.head.width)
        matches = unify(self.head.goal(slots), example, [])
        return tuple(map(self.background.values.of, slots)) if matches else None

    def bits(self, numbers: Collection[int]) -> int:
        """Give it a set or a dict: it asks after every example."""
        flags = bytes(map(numbers.__contains__, range(len(self.examples), -1, -1)))
        return int(flags.translate(_DIGITS), 2)

    def bindings_of(self, numbers: Iterable[int]) -> Bindings:
        rows = [(number, *self.rows[number]) for number in numbers]
        return Bindings(self.lookup, rows, self.head.width)

    # Parts

    def child(self, part: Part, literal: Literal) -> Part:
        found = self._parts.get(part.key | {literal})
        if found is None:
            is_recursive = part.is_recursive or literal.schema is self.head
            found = Part(part, (*part.body, literal), is_recursive)
            self._parts[found.key] = found
        return found

    def of_part(self, part: Part) -> int:
        if part.cover is None:
            assert part.parent is not None
            self.background.check_time()
            part.cover = self.bits(self._bindings(part.parent).examples_with(part.body[-1]))
        return part.cover

    def of(self, body: Body) -> int:
        cover = self.of_part(self.root)
        for literals in independent_parts(body, self.head.width):
            part = self.root
            for literal in literals:
                part = self.child(part, literal)
            cover &= self.of_part(part)
        return cover

    def is_unwieldy(self, part: Part) -> bool:
        """Whether a part has too many bindings to be worth extending."""
        if part.size is None:
            assert part.parent is not None
            part.size = sum(map(len, self._bindings(part.parent).answers(part.body[-1])))
        return part.size > MOST_TUPLES * len(self.examples)

    def _bindings(self, part: Part) -> Bindings:
        if part.bindings is None:
            assert part.parent is not None
            bindings = self._bindings(part.parent).extended(part.body[-1])
            self._kept_rows += len(bindings)
            if self._kept_rows > KEPT_ROWS * len(self.examples):
                self._kept_rows = len(bindings)
                for old in self._parts.values():
                    old.bindings = None
            part.bindings = bindings
        return part.bindings

    # The target

    def assume(self, positives: int, theory: Iterable[Body]) -> None:
        """From now on, the target holds of these examples and of what the theory proves."""
        self._assumed = Relation(self.head.width, [self.rows[n] for n in members(positives)])
        self.load(theory)
        self.background.forget(self.head)
        self._target_lookups.clear()
        self._parts = {key: part for key, part in self._parts.items() if not part.is_recursive}

    def load(self, theory: Iterable[Body]) -> None:
        clauses = [clause_term(self.head, body)[0] for body in theory]
        self.background.define(self.head.functor, clauses)

    def lookup(self, schema: Schema, given: Columns) -> Lookup:
        proved = self.background.lookup(schema, given)
        if schema is not self.head:
            return proved
        if given not in self._target_lookups:
            self._target_lookups[given] = self._with_assumed(proved, given)
        return self._target_lookups[given]

    def _with_assumed(self, proved: Lookup, given: Columns) -> Lookup:
        assumed = self._assumed.lookup(given, other_slots(self.head, given))

        @cache
        def either(key: Value) -> Collection[Value]:
            return dict.fromkeys([*proved(key), *sorted(assumed(key), key=repr)])

        return either


def members(bits: int) -> list[int]:
    return [number for number, digit in enumerate(bin(bits)[:1:-1]) if digit == "1"]
