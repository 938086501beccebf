"""Quinlan's FOIL: grow each clause greedily, by information gain over tuples of bindings.

If no literal comes near the greatest possible gain, all determinate literals are added, since
they cost no tuples and may open the way. A finished clause is pruned. Noise is told from signal
by description length: a literal or a clause stays if naming it takes fewer bits than it saves
in naming the misclassified examples.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import lgamma, log, log2

from pylog.ilp.covering import Problem
from pylog.ilp.language import INPUT, OUTPUT, Body, Literal, renumbered
from pylog.ilp.refinement import Draft, Option

GOOD_GAIN = 0.8  # of the greatest possible, above which determinate literals are passed over
LEAST_ACCURACY = 0.8  # to which pruning may lower an exact clause
MOST_VARIABLES = 24  # beyond which no determinate literals are added
ALTERNATIVES = 3  # first literals that are tried, if the best leads nowhere


def foil(problem: Problem) -> Iterator[Body]:
    is_noisy = False
    while problem.open:
        found = next(filter(None, _attempts(problem, is_noisy)), None)
        if found is None:
            return
        body, is_exact = found
        is_noisy |= not is_exact
        yield body


def _attempts(problem: Problem, is_noisy: bool) -> Iterator[tuple[Body, bool] | None]:
    start = Draft.empty(problem)
    for draft in _successors(start)[:ALTERNATIVES] if start.negatives else [start]:
        while draft.negatives and (successors := _successors(draft)):
            draft = successors[0]
        yield _Judge(problem, draft).verdict(is_noisy)


def _successors(draft: Draft) -> list[Draft]:
    """The ways to go on, best first."""
    if draft.length >= draft.problem.settings.clauselength - 1:
        return []
    options = sorted(draft.options(), key=lambda option: option.gain, reverse=True)
    chosen = [[option] for option in options if option.gain > 0][:ALTERNATIVES]
    if not chosen or options[0].gain < GOOD_GAIN * draft.greatest_gain:
        determinate = [option for option in options if option.is_determinate]
        if determinate and len(draft.types) < MOST_VARIABLES:
            chosen.insert(0, determinate[: MOST_VARIABLES - len(draft.types)])
    chosen += [[option] for option in _openings(options)]
    wanted = ALTERNATIVES if not draft.body else 1
    return [draft.extended(step) for step in chosen[:wanted]]


def _openings(options: list[Option]) -> list[Option]:
    """Literals with no gain, whose new variables may bring some. They keep the most positives."""
    openings = [option for option in options if option.new_types and option.gain <= 0]
    return sorted(openings, key=lambda option: option.kept, reverse=True)[:ALTERNATIVES]


class _Judge:
    """Prunes a grown clause, and decides whether it is worth having."""

    def __init__(self, problem: Problem, draft: Draft) -> None:
        self.problem, self.draft = problem, draft
        self.width = problem.coverage.head.width
        self.p, self.n = problem.open.bit_count(), problem.against.bit_count()

    def verdict(self, is_noisy: bool) -> tuple[Body, bool] | None:
        """The pruned body, and whether it is exact; or None."""
        problem, kept = self.problem, self._pruned(self.draft.body)
        body = renumbered(kept, self.width)
        cover = problem.coverage.of(body)
        if problem.is_recursive(body) or any(map(problem.is_recursive, problem.theory)):
            cover |= problem.proved_with(body)
        p, n = (cover & problem.open).bit_count(), (cover & problem.against).bit_count()
        compresses = p > n and self._bits(len(body), p, n) < self._bits(0, 0, 0)
        if p >= problem.settings.minpos and (compresses or not (n or is_noisy)):
            return body, not n
        return None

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
                if more_n == n or (saves and is_accurate):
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
        problem = self.problem
        cover = problem.coverage.of(renumbered(body, self.width))
        return (cover & problem.open).bit_count(), (cover & problem.against).bit_count()

    def _bits(self, length: int, p: int, n: int) -> float:
        """To name a clause's literals, and then the exceptions inside it and outside it."""
        literals = length * log2(2 + self.draft.choices) - _log2_factorial(length)
        return literals + _choice_bits(p + n, n) + _choice_bits(self.p + self.n - p - n, self.p - p)


def _bound_by(body: tuple[Literal, ...]) -> set[int]:
    return {variable for literal in body if not literal.negated for variable in literal.variables}


def _choice_bits(total: int, chosen: int) -> float:
    ways = _log2_factorial(total) - _log2_factorial(chosen) - _log2_factorial(total - chosen)
    return log2(total + 1) + ways


def _log2_factorial(n: int) -> float:
    return lgamma(n + 1) / log(2)
