"""Mitchell's candidate elimination, for conjunctions of attribute values.

The conjunctions that fit the examples are exactly those between the most specific one and the
most general ones. A positive generalises the first and removes general ones that miss it. A
negative specialises the general ones, each by as little as possible. Taking the positives first
keeps the general boundary small.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from pylog.ilp.errors import LearningError

Conjunction = tuple[Hashable, ...]  # a value for each attribute, or `...` for any


class VersionSpace(NamedTuple):
    """It is false, and both boundaries are empty, if no conjunction fits."""

    specific: list[Conjunction]
    general: list[Conjunction]

    def __bool__(self) -> bool:
        return bool(self.general)

    def classify(self, row: Sequence[Hashable]) -> bool | None:
        """What all the conjunctions that fit say of a row; None if they disagree."""
        if any(_includes(conjunction, row) for conjunction in self.specific):
            return True
        return None if any(_includes(conjunction, row) for conjunction in self.general) else False


def candidate_elimination(
    positives: Iterable[Sequence[Hashable]],
    negatives: Iterable[Sequence[Hashable]],
    poll: Callable[[], object] = lambda: None,
) -> VersionSpace:
    """There must be a positive. `poll` is called often, and may raise to stop the work."""
    positives, negatives = list(positives), list(negatives)
    if len({len(row) for row in (*positives, *negatives)}) > 1:
        raise LearningError("the rows must all have the same number of values")
    specific = most_specific(positives)
    general: list[Conjunction] = [(...,) * len(specific)]
    for row in negatives:
        kept = [conjunction for conjunction in general if not _includes(conjunction, row)]
        narrowed = dict.fromkeys(
            (*conjunction[:at], value, *conjunction[at + 1 :])
            for conjunction in general
            if _includes(conjunction, row)
            for at, value in enumerate(specific)
            if value is not ... and value != row[at]
        )
        general = kept.copy()
        for new in narrowed:
            poll()
            if not any(_includes(old, new) for old in kept):
                general.append(new)
    return VersionSpace([specific] if general else [], general)


def most_specific(positives: Iterable[Sequence[Hashable]]) -> Conjunction:
    columns = list(zip(*positives, strict=True))
    if not columns:
        raise LearningError("candidate elimination needs a positive example")
    return tuple(column[0] if len(set(column)) == 1 else ... for column in columns)


def _includes(conjunction: Conjunction, other: Sequence[Hashable]) -> bool:
    return all(a is ... or a == b for a, b in zip(conjunction, other, strict=True))
