"""Proofs of tabled answers.

A table keeps no proofs, so they are found afterwards. Its clauses run once more, for the same
call, with the tabled goals in them answered from their own tables. Each success is a derivation
of one answer from others, and an answer takes the first derivation whose premises all have one.
So no proof is circular, whatever the recursion.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Generator
from contextlib import closing
from copy import copy

from pylog.api.explanations.tree import Explanation
from pylog.engine.links import Link
from pylog.terms import Term, copy_term, is_ground
from pylog.terms.variant import variant_key

Key = tuple[Term, ...]

TABLED = "tabled"  # the note of a step that nothing has been put below


class TabledCall:
    """A call of a tabled predicate, as it was before any answer."""

    __slots__ = ("goal", "key", "link")

    def __init__(self, link: Link, goal: Term) -> None:
        self.link, self.goal = link, copy_term(goal)
        self.key: Key = (link.definition, variant_key(goal))

    def answer_key(self, answer: Term) -> Key:
        return self.key, variant_key(answer)


class TabledStep(Explanation):
    """A step that is a leaf until the clauses behind its table have been run."""

    __slots__ = ("call", "key")

    def __init__(self, kind: str, goal: str, note: str, call: TabledCall, key: Key) -> None:
        super().__init__(kind, goal, note)
        self.call, self.key = call, key

    def take(self, other: Explanation) -> None:
        self.kind, self.note, self.children = other.kind, other.note, other.children
        self.file, self.line = other.file, other.line


def tabled_steps(root: Explanation) -> list[TabledStep]:
    """Those that are still leaves."""
    steps = dict.fromkeys(root.walk())
    return [step for step in steps if type(step) is TabledStep and step.note == TABLED]


# Each answer of a call, with a function that puts its derivation into words.
Derivations = Generator[tuple[Key, Callable[[], Explanation]], None, None]


class TooMuchWork(Exception):
    """Raised by the source of derivations, to give up."""


class Justifier:
    """Completes the proofs of one query."""

    def __init__(self, derivations: Callable[[TabledCall], Derivations]) -> None:
        self.derivations = derivations
        self.chosen: dict[Key, Explanation | None] = {}  # None: no clause gives it by itself
        self.derived: set[Key] = set()
        # For each answer, the derivations that need it, with what they prove and still lack.
        self.waiting: dict[Key, list[tuple[Key, Explanation, set[Key]]]] = defaultdict(list)
        self.calls: set[Key] = set()
        self.unexplored: deque[TabledCall] = deque()
        self.half_explored: deque[TabledCall] = deque()
        self.gave_up = False

    def complete(self, proof: Explanation) -> None:
        """Put a derivation below each tabled step. An answer's is shown only once."""
        shown: set[Key] = set()
        pending = tabled_steps(proof)[::-1]
        while pending:
            step = pending.pop()
            self._search(step)
            derivation = self.chosen.get(step.key)
            if derivation is None:
                step.note += ", with too many derivations to search" * self.gave_up
            elif step.key in shown and derivation.children:
                step.note = "proved above"
            else:
                shown.add(step.key)
                step.take(_copied(derivation))
                pending += tabled_steps(step)[::-1]

    def _search(self, step: TabledStep) -> None:
        self._need(step.call)
        try:
            while step.key not in self.chosen and not self.gave_up:
                if self.unexplored:
                    self._begin(self.unexplored.popleft(), step.key)
                elif self.half_explored:
                    self._finish(self.half_explored.popleft())
                elif underived := [key for key in self.waiting if key not in self.derived]:
                    for key in underived:  # such as the total of a `sum` table
                        self._choose(key, None)
                else:
                    return
        except TooMuchWork:
            self.gave_up = True

    def _need(self, call: TabledCall) -> None:
        if call.key not in self.calls:
            self.calls.add(call.key)
            self.unexplored.append(call)

    def _begin(self, call: TabledCall, wanted: Key) -> None:
        """Evaluation leaves a ground call at its first answer, so its others are a last resort."""
        has_one_answer = is_ground(call.goal)
        with closing(self.derivations(call)) as derivations:
            for key, worded in derivations:
                self._add(key, worded)
                if has_one_answer or wanted in self.chosen:
                    self.half_explored.append(call)
                    return

    def _finish(self, call: TabledCall) -> None:
        with closing(self.derivations(call)) as derivations:
            for key, worded in derivations:
                self._add(key, worded)

    def _add(self, key: Key, worded: Callable[[], Explanation]) -> None:
        if key in self.chosen:
            return
        derivation = worded()
        self.derived.add(key)
        premises = [step for step in tabled_steps(derivation) if step.key not in self.chosen]
        lacking = {premise.key for premise in premises}
        for premise in premises:
            self._need(premise.call)
            self.waiting[premise.key].append((key, derivation, lacking))
        if not lacking:
            self._choose(key, derivation)

    def _choose(self, key: Key, derivation: Explanation | None) -> None:
        ready = [(key, derivation)]
        for key, derivation in ready:
            if key not in self.chosen:
                self.chosen[key] = derivation
                for conclusion, other, lacking in self.waiting.pop(key, ()):
                    lacking.discard(key)
                    if not lacking:
                        ready.append((conclusion, other))


def _copied(root: Explanation) -> Explanation:
    """A derivation may serve in several proofs, each of which completes it in its own way."""
    top = copy(root)
    pending = [top]
    for step in pending:
        step.children = list(map(copy, step.children))
        pending += step.children
    return top
