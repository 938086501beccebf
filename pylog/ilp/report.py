"""A theory with its accuracy. Its text is Prolog, with the figures in comments."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import pstdev
from typing import NamedTuple

from pylog.ilp.theory import Confusion, Rule, Theory

MOST_CLASSES = 30  # in a printed matrix


class Fold(NamedTuple):
    """A theory that was learned without a fold, and its results on that fold."""

    number: int
    theory: Theory
    confusion: Confusion


@dataclass(frozen=True)
class Report:
    """True if the theory has clauses.

    `confusion` pools the `folds`. Without any, it is of the training examples.
    """

    theory: Theory
    rules: list[Rule] = field(repr=False)
    confusion: Confusion
    folds: list[Fold] = field(repr=False)
    seconds: float
    is_sample: bool = field(repr=False)  # whether time ran out before all examples were counted

    @property
    def accuracy(self) -> float:
        return self.confusion.accuracy

    @property
    def timed_out(self) -> bool:
        return self.is_sample or self.theory.timed_out or self._has_late_folds

    @property
    def _has_late_folds(self) -> bool:
        return any(fold.theory.timed_out for fold in self.folds)

    @property
    def notes(self) -> list[str]:
        notes = list(self.theory.notes)
        if self._has_late_folds and not self.theory.timed_out:
            notes.append("the time ran out in some folds")
        if self.is_sample:
            notes.append("the time ran out in testing: the counts are of a random sample")
        return notes

    def draw(self, path: str | os.PathLike[str]) -> None:
        self.theory.draw(path)

    def __bool__(self) -> bool:
        return bool(self.theory)

    def __str__(self) -> str:
        comments = [*[f"Note: {note}" for note in self.notes], self._summary(), *self._matrix()]
        return "\n".join([*self._program(), "", *[f"% {line}" for line in comments]])

    def _program(self) -> list[str]:
        right, wrong = ("right", "wrong") if self.theory.is_table else ("pos", "neg")
        counts = {text: f"  % {p} {right}, {n} {wrong}" for text, p, n in self.rules}
        return [line + counts.get(line, "") for line in self.theory.program or [str(self.theory)]]

    def _summary(self) -> str:
        if not self.folds:
            basis = "on the training examples"
        elif self.folds[0].theory is self.theory:
            basis = f"on held-out fold {self.folds[0].number}"
        else:
            spread = pstdev(fold.confusion.accuracy for fold in self.folds)
            basis = f"over {len(self.folds)} held-out folds (s.d. {100 * spread:.1f})"
        counts = f"{self.confusion.correct}/{self.confusion.total()}"
        return f"{self.theory.learner}: {self.accuracy:.1%} right ({counts}) {basis}"

    def _matrix(self) -> Iterator[str]:
        confusion = self.confusion
        labels = sorted({label for pair in confusion for label in pair}, reverse=True)
        if len(labels) > MOST_CLASSES:
            yield f"There are {len(labels)} classes: too many for a confusion matrix"
            return
        rows = [["predicted:", *labels]]
        rows += [[label, *[str(confusion[label, other]) for other in labels]] for label in labels]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield "  ".join(map(str.rjust, row, widths))
