"""The literals that FOIL can add to a clause, each with its information gain.

The gain is `kept * (log2(p1 / (p1 + n1)) - log2(p0 / (p0 + n0)))`, where p and n count positive
and negative tuples before and after, and `kept` counts the old positive tuples that survive.
A literal is determinate if it extends each positive tuple in exactly one way, and each negative
in at most one. Of many examples, a window is used; clauses are judged on all of them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, combinations, pairwise, product
from math import log2
from typing import NamedTuple

from pylog.engine.datalog.relations import unpacked
from pylog.engine.datalog.values import encoded
from pylog.ilp.bindings import Bindings
from pylog.ilp.coverage import MOST_TUPLES, members
from pylog.ilp.covering import Problem
from pylog.ilp.language import (
    ABOVE,
    AT_LEAST,
    AT_MOST,
    CONSTANT,
    EQUAL,
    INPUT,
    OUTPUT,
    Argument,
    Body,
    Constant,
    Literal,
    Mode,
    types_agree,
)
from pylog.ilp.values import number_of, term_of
from pylog.syntax import format_term

WINDOW = 2000  # examples of each label on which literals are weighed
MOST_CONSTANTS = 50  # the commonest, for one literal


class Option(NamedTuple):
    literal: Literal
    inputs: tuple[int, ...]
    gain: float
    kept: int
    new_types: tuple[str, ...] = ()
    is_determinate: bool = False
    is_exact: bool = False  # whether no negative tuple is left


@dataclass(frozen=True)
class Draft:
    """A clause under construction. `types` and `depths` have the variables that have values."""

    problem: Problem
    positives: Bindings
    negatives: Bindings
    types: dict[int, str]
    depths: dict[int, int]
    inputs: dict[Literal, tuple[int, ...]]
    body: Body = ()
    length: int = 0  # without the determinate literals

    @classmethod
    def empty(cls, problem: Problem) -> Draft:
        head = problem.bias.head
        types = {slot + 1: head.types[slot] for slot in head.slots(INPUT)}
        tuples = _window(problem, problem.open, ()), _window(problem, problem.against, ())
        return cls(problem, *tuples, types, dict.fromkeys(types, 0), {})

    def refilled(self) -> Draft:
        """Once the negatives in the window are gone, take in those outside it that are left."""
        problem, coverage = self.problem, self.problem.coverage
        if self.negatives or problem.against.bit_count() <= WINDOW:
            return self
        left = coverage.of(self.body) & problem.against
        return replace(self, negatives=_window(problem, left, self.body))

    @property
    def greatest_gain(self) -> float:
        return self._gain(len(self.positives), len(self.positives), 0)

    @property
    def choices(self) -> int:
        """About how many literals there are to choose from."""
        modes = self.problem.bias.body
        return 2 * sum(1 for mode in modes for _ in self._argument_lists(mode)) + len(self.types)

    def extended(self, options: Sequence[Option]) -> Draft:
        """Add literals that were all weighed against this draft."""
        draft, width = self, self.positives.width
        for option in options:
            shift = draft.positives.width - width
            moved = [
                a + shift if isinstance(a, int) and a > width else a
                for a in option.literal.arguments
            ]
            draft = draft._with(option.literal._replace(arguments=tuple(moved)), option)
        is_free = all(option.is_determinate for option in options)
        return replace(draft, length=self.length + (not is_free))

    def _with(self, literal: Literal, option: Option) -> Draft:
        types, head = dict(self.types), self.problem.bias.head
        if not literal.negated:
            types.update(enumerate(option.new_types, self.positives.width + 1))
            types.update({v: head.types[v - 1] for v in literal.variables if v not in types})
        depth = 1 + max([self.depths[variable] for variable in option.inputs], default=0)
        return replace(
            self,
            positives=self.positives.extended(literal),
            negatives=self.negatives.extended(literal),
            types=types,
            depths={**dict.fromkeys(types, depth), **self.depths},
            inputs={**self.inputs, literal: tuple(v for v in literal.variables if v in self.types
                                                  and (literal.negated or v in option.inputs))},
            body=(*self.body, literal),
        )  # fmt: skip

    # Candidates

    def options(self) -> Iterator[Option]:
        problem, head = self.problem, self.problem.bias.head
        for mode in problem.bias.body:
            for arguments in self._argument_lists(mode):
                problem.coverage.background.check_time()
                yield from self._options_of(mode, arguments)
        outputs = {s + 1: head.types[s] for s in head.slots(OUTPUT) if s + 1 not in self.types}
        for (a, kind), (b, other) in combinations([*self.types.items(), *outputs.items()], 2):
            if a in self.types and types_agree(kind, other):
                yield from self._weighed(Literal(EQUAL, (a, b)), (a, b)[: 1 + (b in self.types)])
        for variable in self.types:
            yield from self._thresholds(variable)

    def _argument_lists(self, mode: Mode) -> Iterator[tuple[int, ...]]:
        """The variables for a mode's slots. 0 stands for a new one, or for a constant."""
        head = self.problem.bias.head
        targets = {**{s + 1: head.types[s] for s in head.slots(OUTPUT)}, **self.types}
        pools = {INPUT: self.types, OUTPUT: targets, CONSTANT: {}}
        return product(*[
            [v for v, other in pools[role].items() if types_agree(kind, other)]
            + [0] * (role != INPUT)
            for role, kind in zip(mode.roles, mode.types, strict=True)
        ])  # fmt: skip

    def _options_of(self, mode: Mode, variables: tuple[int, ...]) -> Iterator[Option]:
        problem, inputs = self.problem, tuple(variables[slot] for slot in mode.slots(INPUT))
        new = [slot for slot in mode.slots(OUTPUT) if not variables[slot]]
        if new and any(self.depths[variable] >= problem.settings.depth for variable in inputs):
            return
        if mode.schema in (AT_MOST, AT_LEAST) and CONSTANT in mode.roles:
            return  # `_thresholds` finds the best
        arguments: list[Argument] = list(variables)
        for number, slot in enumerate(new, self.positives.width + 1):
            arguments[slot] = number
        for constants in self._constants(mode, variables):
            for slot, constant in zip(mode.slots(CONSTANT), constants, strict=True):
                arguments[slot] = constant
            literal = Literal(mode.schema, tuple(arguments))
            is_recursive = mode.schema is problem.coverage.head
            if not is_recursive or problem.terminates_with((*self.body, literal)):
                yield from self._weighed(literal, inputs, tuple(mode.types[slot] for slot in new))

    def _constants(self, mode: Mode, variables: tuple[int, ...]) -> list[tuple[Constant, ...]]:
        """The constants that the positive tuples give to a mode, commonest first."""
        if CONSTANT not in mode.roles:
            return [()]
        free = [slot for slot, variable in enumerate(variables) if not variable]
        unbound = self.positives.width + 1
        probe = Literal(mode.schema, tuple(variable or unbound for variable in variables))
        places = [free.index(slot) for slot in mode.slots(CONSTANT)]
        counts: Counter[tuple[Constant, ...]] = Counter()
        for answer, count in Counter(chain.from_iterable(self.positives.answers(probe))).items():
            counts[tuple(Constant(unpacked(answer, len(free))[at]) for at in places)] += count
        return sorted(
            counts, key=lambda found: (-counts[found], [format_term(term_of(*c)) for c in found])
        )[:MOST_CONSTANTS]

    # Gain

    def _gain(self, kept: int, p: int, n: int) -> float:
        p0, n0 = len(self.positives), len(self.negatives)
        return kept * log2(p * (p0 + n0) / ((p + n) * p0)) if p else 0.0

    def _weighed(
        self, literal: Literal, inputs: tuple[int, ...], new_types: tuple[str, ...] = ()
    ) -> Iterator[Option]:
        """A literal and its negation."""
        problem = self.problem
        on_positives = list(map(len, self.positives.answers(literal)))
        if on_positives.count(1) == len(on_positives) and self._repeats(literal):
            return
        on_negatives = list(map(len, self.negatives.answers(literal)))
        p, n = sum(on_positives), sum(on_negatives)
        lost_p, lost_n = on_positives.count(0), on_negatives.count(0)
        kept = len(on_positives) - lost_p
        if kept and p + n <= MOST_TUPLES * (problem.open | problem.against).bit_count():
            is_determinate = (
                bool(new_types) and not lost_p and p + n == kept + len(on_negatives) - lost_n
            )
            gain = self._gain(kept, p, n)
            yield Option(literal, inputs, gain, kept, new_types, is_determinate, not n)
        is_closed = all(v in self.types or v > self.positives.width for v in literal.variables)
        if lost_p and is_closed and problem.settings.negation:
            gain = self._gain(lost_p, lost_p, lost_n)
            if gain > 0 and literal.schema is not problem.coverage.head:
                # Of two equal literals, the plain one is easier to read.
                negation = literal._replace(negated=True)
                yield Option(negation, inputs, gain * 0.999, lost_p, is_exact=not lost_n)

    def _repeats(self, literal: Literal) -> bool:
        """Whether the body already has this literal, but for its new variables."""
        width = self.positives.width
        return any(
            old.schema is literal.schema
            and not old.negated
            and all(
                a == b or (isinstance(a, int) and a > width)
                for a, b in zip(literal.arguments, old.arguments, strict=True)
            )
            for old in self.body
        )

    def _thresholds(self, variable: int) -> Iterator[Option]:
        """The best upper and lower bound, for a variable whose type the modes compare."""
        if not any(
            mode.schema in (AT_MOST, AT_LEAST) and mode.types[0] == self.types[variable]
            for mode in self.problem.bias.body
        ):
            return
        positives = Counter(map(number_of, self.positives.column(variable)))
        negatives = Counter(map(number_of, self.negatives.column(variable)))
        gaps = positives.pop(None, 0) + negatives.pop(None, 0)
        if gaps and variable > self.problem.coverage.head.width:
            return  # only a table's attributes are guarded against missing numbers
        all_p, all_n = positives.total(), negatives.total()
        options, p, n = [], 0, 0
        for value, _ in pairwise(sorted({*positives, *negatives})):
            p, n = p + positives[value], n + negatives[value]
            rest_p, rest_n = all_p - p, all_n - n
            for schema, kept, wrong in (AT_MOST, p, n), (ABOVE, rest_p, rest_n):
                literal = Literal(schema, (variable, Constant(encoded(value))))
                options.append(Option(literal, (variable,), self._gain(kept, kept, wrong), kept))
        if options:
            yield max(options, key=lambda option: option.gain)


def _window(problem: Problem, examples: int, body: Body) -> Bindings:
    """The bindings of a body, for an even spread of some examples."""
    numbers = members(examples)
    if len(numbers) > WINDOW:
        numbers = [numbers[at * len(numbers) // WINDOW] for at in range(WINDOW)]
    return reduce(Bindings.extended, body, problem.coverage.bindings_of(numbers))
