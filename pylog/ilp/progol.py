"""A bottom-clause learner, in the manner of Progol and Aleph.

A seed example is saturated, and the generalisations of its bottom clause are searched from short
to long, with a beam for each length. Connected parts grow by one literal, together with any that
its inputs need, which carries the search over literals that gain nothing alone. Clauses are
conjunctions of parts, and cost one AND each. Refining never adds positives, which bounds the
score of all that lies below a clause.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import nlargest
from math import inf, log2
from typing import NamedTuple

from pylog.ilp.coverage import Part, members
from pylog.ilp.covering import Problem
from pylog.ilp.errors import OutOfTime
from pylog.ilp.language import Argument, Body, Literal
from pylog.ilp.saturation import Bottom, Entry
from pylog.ilp.scoring import Best
from pylog.ilp.values import size_of

PATIENCE = 4  # rounds in a row whose seeds lead nowhere, or to clauses that cover only them
PARTNERS = 5  # parts of each length that are conjoined with others, as a multiple of the beam
RECURSIVE_TRIALS = 5  # clauses of each length that are run with the theory
MOST_RECURSIVE_CALLS = 2  # in one part
LONGEST = 40  # body, whatever `clauselength` allows
MOST_IMAGES = 12  # places in the bottom clause from which one part grows

Image = tuple[int, ...]  # for each variable of a part, the bottom clause's


def progol(problem: Problem, seeks_base: bool = False) -> Iterator[Body]:
    smallest = seeks_base or problem.bias.is_recursive
    tried = idle_rounds = 0
    while problem.open & ~tried and idle_rounds < PATIENCE:
        best, seeds = Best(problem), _seeds(problem, problem.open & ~tried, smallest)
        try:
            for seed in seeds:
                _Search(problem, seed, best).run()
        except OutOfTime:
            if best.body is not None:
                yield best.body
            raise
        if best.body is None:
            tried |= problem.coverage.bits(set(seeds))
            idle_rounds += 1
        else:
            idle_rounds = 0 if best.positives > 1 else idle_rounds + 1
            yield best.body


def _seeds(problem: Problem, candidates: int, smallest: bool) -> list[int]:
    """An even spread; but for recursion the smallest, which lead to the base cases."""
    numbers, count = members(candidates), problem.settings.seeds
    if smallest:
        rows = problem.coverage.rows
        return sorted(numbers, key=lambda number: sum(map(size_of, rows[number])))[:count]
    return numbers[:: max(1, len(numbers) // count)][:count]


class _Candidate(NamedTuple):
    promise: float
    positives: int
    cover: int
    parts: tuple[Part, ...]


class _Search:
    """The search below one seed. Each list has an item for each length of body."""

    def __init__(self, problem: Problem, seed: int, best: Best) -> None:
        self.problem, self.best, self.coverage = problem, best, problem.coverage
        self.settings = settings = problem.settings
        self.bottom = Bottom(self.coverage, problem.bias, seed, settings.depth)
        schemas = {entry.schema for entry in self.bottom.entries}
        best.may_recurse = bool(problem.theory) and self.coverage.head in schemas
        self.longest = min(settings.clauselength - 1, LONGEST)
        self.grown: list[dict[Part, list[Image]]] = [{} for _ in range(self.longest + 1)]
        self.partners: list[list[_Candidate]] = [[]]
        self.beams: list[list[_Candidate]] = [[]]
        self.acceptable: list[_Candidate] = []  # of the present length
        self.seen: set[int] = set()  # the covers of shorter or earlier clauses
        self.examples = problem.open | problem.against
        self.prior = log2(problem.open.bit_count() / self.examples.bit_count())

    def run(self) -> None:
        root = self.coverage.root
        if self.best.binds_outputs(()):
            self.best.offer((), self.examples, 0)
        if self.longest:
            self._grow(root, [tuple(range(self.coverage.head.width + 1))])
        for length in range(1, self.longest + 1):
            parts = self._parts(length)
            novel = [part for part in parts if self._is_novel(part.parts, part.cover)]
            clauses = novel + list(self._conjunctions(length))
            self._offer_best(length)
            self.partners.append(novel[: PARTNERS * self.settings.beam])
            self.beams.append(nlargest(self.settings.beam, clauses, key=_promise))
            if length < self.longest:
                self._grow_best(parts, length)

    def _judged(self, parts: tuple[Part, ...], cover: int, length: int) -> _Candidate | None:
        """Weigh a clause by information gain, unless no refinement can be best."""
        p = (cover & self.problem.open).bit_count()
        if not p or not self.best.can_be_beaten(p, length):
            return None
        total = cover.bit_count()
        candidate = _Candidate(p * (log2(p / total) - self.prior), p, cover, parts)
        if total - p <= (self.settings.noise or 0) and self.best.binds_outputs(parts):
            self.acceptable.append(candidate)
        return candidate

    def _offer_best(self, length: int) -> None:
        """To try a recursive theory is to run it on every example, so only a few are tried."""
        trials = {False: RECURSIVE_TRIALS if self.problem.has_recursion else inf}
        trials[True] = RECURSIVE_TRIALS
        for _, _, cover, parts in sorted(self.acceptable, key=_promise, reverse=True):
            is_recursive = any(part.is_recursive for part in parts)
            if trials[is_recursive] > 0:
                trials[is_recursive] -= 1
                self.best.offer(parts, cover, length)
        self.acceptable.clear()

    def _is_novel(self, parts: tuple[Part, ...], cover: int) -> bool:
        is_new = cover not in self.seen
        if self.best.binds_outputs(parts) and not any(part.is_recursive for part in parts):
            self.seen.add(cover)
        return is_new

    def _parts(self, length: int) -> list[_Candidate]:
        """The parts of one length that may lead somewhere, best first."""
        found = [
            self._judged((part,), self.coverage.of_part(part) & self.examples, length)
            for part in self.grown[length]
            if not part.is_recursive or self._terminates(part)
        ]
        return sorted(filter(None, found), key=_promise, reverse=True)

    def _terminates(self, part: Part) -> bool:
        if (
            sum(literal.schema is self.coverage.head for literal in part.body)
            > MOST_RECURSIVE_CALLS
        ):
            return False
        assert part.parent is not None
        self.coverage.of_part(part.parent)  # so that its steps have been seen at work
        return self.problem.terminates_with(part.body)

    def _conjunctions(self, length: int) -> Iterator[_Candidate]:
        seen = self.seen
        for first in range(1, length):
            self.coverage.background.check_time()
            for clause in self.beams[first]:
                if not self.best.can_be_beaten(clause.positives, length):
                    continue
                for partner in self.partners[length - first]:
                    if (cover := clause.cover & partner.cover) not in seen:
                        parts = clause.parts + partner.parts
                        if found := self._judged(parts, cover, length):
                            self._is_novel(parts, cover)
                            yield found
                        else:
                            seen.add(cover)

    # Growing parts

    def _grow_best(self, parts: list[_Candidate], length: int) -> None:
        room = sum(map(len, self.grown)) + self.settings.nodes // self.longest
        useful = [
            part
            for _, positives, cover, (part,) in parts
            if self.best.can_be_beaten(positives, length + 1)
            if cover & self.problem.against or not self.best.binds_outputs((part,))
            if part.variables - self.bottom.head_inputs
        ]
        for part in useful[: self.settings.beam]:
            if not self.coverage.is_unwieldy(part):
                self._grow(part, self.grown[length][part])
            if sum(map(len, self.grown)) > room:
                break

    def _grow(self, part: Part, images: list[Image]) -> None:
        bottom, length = self.bottom, len(part.body)
        for image in images:
            own = sorted({image[variable] for variable in part.variables} - bottom.head_inputs)
            known = bottom.head_inputs.union(own)
            if length:
                entries = [entry for variable in own for entry in bottom.touching[variable]]
            else:
                entries = [entry for entry in bottom.entries if known.issuperset(entry.inputs)]
            numbers = {variable: number for number, variable in enumerate(image)}
            for entry in entries:
                steps = [entry] if known.issuperset(entry.inputs) else self._chain(entry, known)
                if length + len(steps) <= self.longest:
                    self._extend(part, image, numbers, steps)

    def _chain(self, entry: Entry, known: frozenset[int]) -> list[Entry]:
        """A literal, after those that give values to its unknown inputs."""
        steps: list[Entry] = []
        for variable in entry.inputs:
            if variable not in known:
                steps += self._chain(self.bottom.producer[variable], known)
                known = known.union(a for s in steps for a in s.arguments if isinstance(a, int))
        return steps if entry in steps else [*steps, entry]

    def _extend(
        self, part: Part, image: Image, numbers: dict[int, int], steps: list[Entry]
    ) -> None:
        for schema, arguments, _ in steps:
            renamed: list[Argument] = []
            old_width = len(image)
            for argument in arguments:
                if not isinstance(argument, int):
                    renamed.append(argument)
                elif argument in numbers:
                    renamed.append(numbers[argument])
                else:
                    renamed.append(len(image))
                    image += (argument,)
            literal = Literal(schema, tuple(renamed))
            if literal in part.key:
                return
            part = self.coverage.child(part, literal)
            if len(steps) > 1 and len(image) > old_width:
                numbers = {variable: number for number, variable in enumerate(image)}
        images = self.grown[len(part.body)].setdefault(part, [])
        if len(images) < MOST_IMAGES and image not in images:
            images.append(image)


def _promise(candidate: _Candidate) -> float:
    return candidate.promise
