"""Quinlan's FOIL: grow each clause greedily, by information gain over tuples of bindings.

If no literal comes near the greatest possible gain, all determinate literals are added, since
they cost no tuples and may open the way. A few other choices are followed up too, and each
finished clause is pruned. Noise is told from signal by description length: a literal or a clause
stays if naming it takes fewer bits than it saves in naming the misclassified examples.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from math import lgamma, log, log2
from typing import NamedTuple

from pylog.ilp.covering import Problem
from pylog.ilp.language import INPUT, OUTPUT, Body, Literal, renumbered
from pylog.ilp.refinement import Draft, Option

GOOD_GAIN = 0.8  # of the greatest possible, above which determinate literals are passed over
LEAST_ACCURACY = 0.8  # to which pruning may lower an exact clause
MOST_VARIABLES = 24  # beyond which no determinate literals are added
ALTERNATIVES = 3  # ways to go on that are kept at each step
BACKUPS = 12  # of those, how many are followed up for one clause
PATIENCE = 5  # exact clauses that may be kept though they do not compress


class _Verdict(NamedTuple):
    saving: float  # in bits
    is_exact: bool
    body: Body


def foil(problem: Problem, exact: bool = False) -> Iterator[Body]:
    """With `exact`, assume that there is no noise, and let no clause cover a negative."""
    patience = PATIENCE
    while problem.open:
        verdicts = [_Judge(problem, draft, exact).verdict() for draft in _drafts(problem)]
        worthy = [v for v in verdicts if v and (v.saving > 0 or (v.is_exact and patience > 0))]
        if not worthy:
            return
        best = max(worthy, key=lambda verdict: verdict.saving)
        patience = patience - (best.saving <= 0) if best.is_exact else 0
        yield best.body


def _drafts(problem: Problem) -> Iterator[Draft]:
    """The greedy clause, and then those from backing up to the earliest other choices."""
    checkpoints: list[tuple[Draft, list[Option]]] = [(Draft.empty(problem), [])]
    for draft, step in islice(checkpoints, BACKUPS):
        draft = draft.extended(step).refilled()
        while draft.negatives and (steps := _steps(draft)):
            checkpoints += [(draft, other) for other in steps[1:]]
            draft = draft.extended(steps[0]).refilled()
        yield draft
        if not draft.negatives and not problem.open & ~problem.coverage.of(draft.body):
            return


def _steps(draft: Draft) -> list[list[Option]]:
    """The ways to go on, best first."""
    room = draft.problem.settings.clauselength - 1 - draft.length
    if room <= 0:
        return []
    options = sorted(draft.options(), key=lambda option: option.gain, reverse=True)
    gainful = [option for option in options if option.gain > 0]
    finishing = [option for option in gainful if option.is_exact]
    if room == 1:
        chosen = gainful[:1] + finishing[:1]
    else:
        chosen = gainful[:1] + finishing[:1] + gainful[1:ALTERNATIVES] + _openings(options)
    steps = [[option] for option in dict.fromkeys(chosen)]
    if not gainful or gainful[0].gain < GOOD_GAIN * draft.greatest_gain:
        determinate = [option for option in options if option.is_determinate]
        if determinate and len(draft.types) < MOST_VARIABLES:
            steps.insert(0, determinate[: MOST_VARIABLES - len(draft.types)])
    return steps


def _openings(options: list[Option]) -> list[Option]:
    """Literals with no gain, whose new variables may bring some. They keep the most positives."""
    openings = [option for option in options if option.new_types and option.gain <= 0]
    return sorted(openings, key=lambda option: option.kept, reverse=True)[:ALTERNATIVES]


class _Judge:
    """Prunes a grown clause, and decides whether it is worth having."""

    def __init__(self, problem: Problem, draft: Draft, exact: bool) -> None:
        self.problem, self.draft, self.exact = problem, draft, exact
        self.width = problem.coverage.head.width
        self.literal_bits = log2(2 + draft.choices)
        self.p, self.n = problem.open.bit_count(), problem.against.bit_count()

    def verdict(self) -> _Verdict | None:
        problem = self.problem
        if self.exact and self.draft.negatives:
            return None
        body = renumbered(self._pruned(self.draft.body), self.width)
        cover = problem.coverage.of(body)
        if problem.is_recursive(body) or problem.has_recursion:
            cover = problem.credited(body, cover)
        p, n = problem.counts(cover)
        if p < problem.settings.minpos or p <= n or (self.exact and n):
            return None
        return _Verdict(self._bits(0, 0, 0) - self._bits(len(body), p, n), not n, body)

    def _pruned(self, body: Body) -> Body:
        """Drop literals, the last first, for as long as that is no worse."""
        p, n = self._counts(body)
        while True:
            for place in reversed(range(len(body))):
                shorter = body[:place] + body[place + 1 :]
                if not self._is_legal(shorter, body):
                    continue
                more_p, more_n = self._counts(shorter)
                saves = self._bits(len(shorter), more_p, more_n) < self._bits(len(body), p, n)
                is_accurate = more_p >= LEAST_ACCURACY * (more_p + more_n) or (
                    n and more_p > more_n
                )
                if more_n == n or (saves and is_accurate and not self.exact):
                    body, p, n = shorter, more_p, more_n
                    break
            else:
                return body

    def _is_legal(self, body: Body, longer: Body) -> bool:
        """Whether every input still has a value, and every output that had one."""
        head = self.problem.bias.head
        bound = {slot + 1 for slot in head.slots(INPUT)}
        for literal in body:
            if not bound.issuperset(self.draft.inputs[literal]):
                return False
            bound.update(() if literal.negated else literal.variables)
        outputs = {slot + 1 for slot in head.slots(OUTPUT)} & _bound_by(longer)
        return outputs <= bound and self.problem.terminates_with(renumbered(body, self.width))

    def _counts(self, body: Body) -> tuple[int, int]:
        return self.problem.counts(self.problem.coverage.of(renumbered(body, self.width)))

    def _bits(self, length: int, p: int, n: int) -> float:
        """To name a clause's literals, and then the exceptions inside it and outside it."""
        literals = length * self.literal_bits - _log2_factorial(length)
        return literals + _choice_bits(p + n, n) + _choice_bits(self.p + self.n - p - n, self.p - p)


def _bound_by(body: tuple[Literal, ...]) -> set[int]:
    return {variable for literal in body if not literal.negated for variable in literal.variables}


def _choice_bits(total: int, chosen: int) -> float:
    ways = _log2_factorial(total) - _log2_factorial(chosen) - _log2_factorial(total - chosen)
    return log2(total + 1) + ways


def _log2_factorial(n: int) -> float:
    return lgamma(n + 1) / log(2)
