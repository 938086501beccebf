"""The bottom clause: all that the modes can say about one example, to a given depth.

Each value of each type becomes one variable, but the head's slots stay distinct even where
their values agree. A literal's inputs are the head's inputs, or outputs of earlier literals.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

from pylog.engine.datalog.relations import Row, Value, packer
from pylog.ilp.background import other_slots, whole_row
from pylog.ilp.coverage import Coverage
from pylog.ilp.language import (
    AT_LEAST,
    AT_MOST,
    CONSTANT,
    EQUAL,
    INPUT,
    OUTPUT,
    Argument,
    Bias,
    Constant,
    Literal,
    Mode,
    Schema,
    types_agree,
)
from pylog.ilp.values import number_of

MOST_LITERALS = 2000
FULL_RECALL = 100  # what `*` means


class Entry(NamedTuple):
    schema: Schema
    arguments: tuple[Argument, ...]
    inputs: tuple[int, ...]


class Bottom:
    """For each variable, `producer` has the first literal to bind it, and `touching` has all."""

    def __init__(self, coverage: Coverage, bias: Bias, example: int, depth: int) -> None:
        self.entries: list[Entry] = []
        self.producer: dict[int, Entry] = {}
        self.touching: dict[int, list[Entry]] = defaultdict(list)
        self.head_inputs = frozenset(slot + 1 for slot in bias.head.slots(INPUT))
        self._coverage = coverage
        self._values: list[Value] = [None, *coverage.rows[example]]
        self._types = ["", *bias.head.types]
        self._named: dict[Value, list[int]] = defaultdict(list)
        self._seen: set[Literal] = set()
        self._name_head(bias.head)
        self._saturate(bias, depth)

    def _name_head(self, head: Mode) -> None:
        for slot in sorted(head.slots(INPUT) + head.slots(OUTPUT)):
            self._named[self._values[slot + 1]].append(slot + 1)
        for variables in self._named.values():
            for pair in combinations(variables, 2):
                inputs = tuple(self.head_inputs.intersection(pair))
                if inputs and types_agree(*[self._types[variable] for variable in pair]):
                    self._add(Entry(EQUAL, pair, inputs))

    def _saturate(self, bias: Bias, depth: int) -> None:
        """Each round uses a variable from the round before. The last may only test them."""
        used: set[int] = set()
        for level in range(depth + 1):
            known = sorted({*self.head_inputs, *self.producer})
            for mode in bias.body:
                choices = [
                    [v for v in known if types_agree(self._types[v], mode.types[slot])]
                    for slot in mode.slots(INPUT)
                ]
                for inputs in product(*choices):
                    if len(self.entries) >= MOST_LITERALS:
                        return
                    if level == 0 or not used.issuperset(inputs):
                        for row in self._answers(mode, inputs):
                            self._add_row(mode, inputs, row, may_name=level < depth)
            used = set(known)
            if used.issuperset(self.producer):
                return

    def _answers(self, mode: Mode, inputs: tuple[int, ...]) -> Iterator[Row]:
        coverage, schema, given = self._coverage, mode.schema, mode.slots(INPUT)
        coverage.background.check_time()
        values = tuple(self._values[variable] for variable in inputs)
        if schema in (AT_MOST, AT_LEAST) and mode.roles == (INPUT, CONSTANT):
            if number_of(values[0]) is not None:  # the example's own value is the threshold
                yield values * 2
            return
        key = packer(tuple(range(len(given))))(values)
        if schema is coverage.head:
            answers = coverage.lookup(schema, given)(key)
        else:
            answers = coverage.background.calls(schema, given)[key]
        for answer in islice(answers, mode.recall or FULL_RECALL):
            yield whole_row(given, key, other_slots(schema, given), answer)

    def _add_row(self, mode: Mode, inputs: tuple[int, ...], row: Row, may_name: bool) -> None:
        remaining = iter(inputs)
        choices: list[Sequence[Argument]] = []
        for role, kind, value in zip(mode.roles, mode.types, row, strict=True):
            if role == INPUT:
                choices.append([next(remaining)])
            elif role == CONSTANT:
                choices.append([Constant(value)])
            else:
                choices.append(self._variables_for(value, kind, may_name))
        for arguments in product(*choices):
            self._add(Entry(mode.schema, arguments, inputs))

    def _variables_for(self, value: Value, kind: str, may_name: bool) -> list[int]:
        found = [v for v in self._named[value] if types_agree(self._types[v], kind)]
        if not found and may_name:
            found.append(len(self._values))
            self._named[value] += found
            self._values.append(value)
            self._types.append(kind)
        return found

    def _add(self, entry: Entry) -> None:
        literal = Literal(entry.schema, entry.arguments)
        if literal in self._seen:
            return
        self._seen.add(literal)
        self.entries.append(entry)
        for variable in dict.fromkeys(literal.variables):
            if variable not in self.head_inputs:
                self.producer.setdefault(variable, entry)
                self.touching[variable].append(entry)
