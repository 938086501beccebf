"""Sequential covering: add a clause, set aside the positives that it explains, and go on.

While a clause is sought, a recursive call is true if it is a training positive or the theory so
far proves it. That is only a guide: a recursive theory is always judged by running it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from pylog.ilp.coverage import Coverage, members
from pylog.ilp.errors import OutOfTime
from pylog.ilp.language import CONSTANT, EQUAL, Bias, Body, Constant, Literal
from pylog.ilp.settings import Settings
from pylog.ilp.termination import Termination

MISTAKE_COST = 2  # a head, and a literal to pick out the example

Progress = Callable[[int, int], object]  # told the clauses so far, and the positives left


class Problem:
    """One training set, and the theory that is growing for it. Sets of examples are bits.

    `open` has the positives that still need a clause. Where the head has constants, `open` and
    `against` have only the examples with the same constants as the clause that is being sought.
    """

    def __init__(
        self, coverage: Coverage, bias: Bias, settings: Settings, positives: int, negatives: int
    ) -> None:
        self.coverage, self.bias, self.settings = coverage, bias, settings
        matching = coverage.of(())
        self.positives, self.negatives = positives & matching, negatives & matching
        self.open, self.against = self.positives, self.negatives
        self.theory: list[Body] = []
        self.mistakes = self.positives.bit_count()
        self.timed_out = False
        self.is_tabled = coverage.background.is_tabled
        self._proved = 0
        self._guard: Body = ()  # gives the head its constants
        self.termination = Termination(coverage.background, bias.head)

    def counts(self, cover: int) -> tuple[int, int]:
        """The open positives and the negatives in a cover."""
        return (cover & self.open).bit_count(), (cover & self.against).bit_count()

    def is_recursive(self, body: Body) -> bool:
        return any(literal.schema is self.coverage.head for literal in body)

    @property
    def has_recursion(self) -> bool:
        return any(map(self.is_recursive, self.theory))

    def terminates_with(self, body: Body) -> bool:
        if self.is_tabled and not self.theory and self.is_recursive(body):
            return False  # round a cycle, examples would explain each other
        return self.termination.is_sure([*self.theory, body])

    def credited(self, body: Body, cover: int) -> int:
        """A clause's cover, and what the theory would gain by it. Round a cycle, only that."""
        gain = self.proved([*self.theory, self._guard + body]) & ~self._proved
        return gain if self.is_tabled else cover | gain

    def proved(self, theory: list[Body]) -> int:
        """The training examples that a theory proves. One that is too slow gets all wrong."""
        coverage, training = self.coverage, self.positives | self.negatives
        if not any(map(self.is_recursive, theory)):
            cover = 0
            for body in theory:
                cover |= coverage.of(body)
            return cover & training
        coverage.load(theory)
        try:
            background, found = coverage.background, set()
            overruns = background.overruns
            for number in members(training):
                if background.proves(coverage.examples[number]):
                    found.add(number)
                elif background.overruns > overruns:
                    return self.negatives
            return coverage.bits(found)
        finally:
            coverage.load(self.theory)

    def solve(self, clauses: Callable[[Problem], Iterator[Body]], tell: Progress) -> None:
        """Take clauses from a learner, which looks at `open` again after each."""
        try:
            for guard in self._guards():
                self._guard = guard
                self._update()
                for body in clauses(self):
                    self.theory.append(self._guard + body)
                    self._update()
                    tell(len(self.theory), (self.positives & ~self._proved).bit_count())
        except OutOfTime:
            self.timed_out = True
        self.theory.sort(key=self.is_recursive)
        with suppress(OutOfTime):
            self._drop_idle_clauses()

    @property
    def cost(self) -> int:
        """The theory's literals, and those of a clause to correct each mistake."""
        literals = self.is_tabled + sum(1 + len(body) for body in self.theory)
        return MISTAKE_COST * self.mistakes + literals

    @property
    def is_convincing(self) -> bool:
        """Whether the theory is right, and much shorter than a list of the positives."""
        may_miss_recursion = self.bias.is_recursive and not self.has_recursion
        margin = 10 if may_miss_recursion else 2
        return not self.mistakes and margin * self.cost <= self.positives.bit_count()

    def _guards(self) -> list[Body]:
        slots, rows = self.bias.head.slots(CONSTANT), self.coverage.rows
        found = dict.fromkeys(tuple(rows[n][s] for s in slots) for n in members(self.positives))
        return [
            tuple(Literal(EQUAL, (s + 1, Constant(v))) for s, v in zip(slots, values, strict=True))
            for values in found
        ]

    def _update(self) -> None:
        if self.bias.is_recursive:
            self.coverage.assume(self.positives, self.theory)
        self._proved = explained = self.proved(self.theory)
        self.mistakes = (explained ^ self.positives).bit_count()
        for body in filter(self.is_recursive, () if self.is_tabled else self.theory):
            explained |= self.coverage.of(body)  # these wait only for a base case
        concerned = self.coverage.of(self._guard)
        self.open = self.positives & concerned & ~explained
        self.against = self.negatives & concerned

    def _drop_idle_clauses(self) -> None:
        """Later clauses may have taken over all that an earlier one was for."""
        for body in sorted(self.theory, key=len, reverse=True):
            others = [other for other in self.theory if other is not body]
            mistakes = (self.proved(others) ^ self.positives).bit_count()
            if mistakes <= self.mistakes:
                self.theory, self.mistakes = others, mistakes
