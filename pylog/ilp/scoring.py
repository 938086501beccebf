"""Which of the clauses that a search offers is the best.

A clause is acceptable if it keeps to `noise`, `minacc` and `minpos`. Where there is noise but no
`minpos`, it must also cover more new positives than it has negatives and literals. Every measure
rises with the positives, and falls with the negatives and the length.
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from pylog.ilp.coverage import Part
from pylog.ilp.covering import Problem
from pylog.ilp.language import OUTPUT, Body, conjoined

WEIGHT_OF_PRIOR = 22  # in examples: the m of the m-estimate

# Of the positives, the negatives, the length, and the share of positives among all examples.
MEASURES: dict[str, Callable[[int, int, int, float], float]] = {
    "compression": lambda p, n, length, prior: p - n - length,
    "coverage": lambda p, n, length, prior: p - n,
    "accuracy": lambda p, n, length, prior: p / (p + n),
    "laplace": lambda p, n, length, prior: (p + 1) / (p + n + 2),
    "mestimate": lambda p, n, length, prior: (
        (p - length + WEIGHT_OF_PRIOR * prior) / (p + n + WEIGHT_OF_PRIOR)
    ),
}


class Best:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.settings = problem, problem.settings
        self.body: Body | None = None
        self.positives = 0
        self.score = -inf
        self.may_recurse = False  # whether there is a base case, and the seed has a recursive call
        default = "mestimate" if self.settings.noise else "compression"
        self._measure = MEASURES[self.settings.evalfn or default]
        self._open = problem.open.bit_count()
        self._prior = self._open / (self._open + problem.against.bit_count())
        self._shortest: dict[int, int] = {}  # the first length that each recursive cover had
        self._outputs = {slot + 1 for slot in problem.bias.head.slots(OUTPUT)}

    def can_be_beaten(self, positives: int, length: int) -> bool:
        if self.may_recurse:  # a recursive clause may prove more than it seems to cover
            positives = self._open
        return self._rating(positives, 0, length) > self.score

    def binds_outputs(self, parts: tuple[Part, ...]) -> bool:
        return not self._outputs or not self._outputs.difference(*[p.variables for p in parts])

    def offer(self, parts: tuple[Part, ...], cover: int, length: int) -> None:
        problem = self.problem
        score = self._rating(*problem.counts(cover), length)
        calls = sum(lit.schema is problem.coverage.head for part in parts for lit in part.body)
        if score <= self.score and not (
            score > -inf and self._may_prove_more(calls, cover, length)
        ):
            return
        body = conjoined([part.body for part in parts], problem.coverage.head.width)
        if (calls or problem.has_recursion) and not problem.terminates_with(body):
            return
        if (calls and problem.theory) or problem.has_recursion:
            cover = problem.credited(body, cover)
        p, n = problem.counts(cover)
        if (score := self._rating(p, n, length)) > self.score:
            self.body, self.score, self.positives = body, score, p

    def _may_prove_more(self, calls: int, cover: int, length: int) -> bool:
        """Whether a clause is worth running: it recurses once, and no shorter one looked alike."""
        return (
            calls == 1 and self.may_recurse and self._shortest.setdefault(cover, length) >= length
        )

    def _rating(self, p: int, n: int, length: int) -> float:
        settings = self.settings
        if n > (settings.noise or 0) or p < max(settings.minpos, settings.minacc * (p + n)):
            return -inf
        if p <= n + (length if settings.noise and settings.minpos == 1 else 0):
            return -inf
        return self._measure(p, n, length, self._prior)
