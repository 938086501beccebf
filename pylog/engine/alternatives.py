"""Iterators that know whether anything is left, so that a last solution leaves no choicepoint."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import repeat

from pylog.terms import Term

_SIZED = frozenset((tuple, list, range, repeat))


def alternatives(solutions: Iterable[Term]) -> Term:
    """An iterator whose `__length_hint__()` is zero exactly when it is exhausted."""
    if type(solutions) in _SIZED:
        return iter(solutions)
    return Lookahead(iter(solutions))


class Lookahead:
    __slots__ = ("ahead", "source")

    def __init__(self, source: Iterator[Term]) -> None:
        self.source = source
        self.ahead: list[Term] = []

    def __iter__(self) -> Lookahead:
        return self

    def __next__(self) -> Term:
        return self.ahead.pop() if self.ahead else next(self.source)

    def __length_hint__(self) -> int:
        if not self.ahead:
            for item in self.source:
                self.ahead.append(item)
                break
        return len(self.ahead)
