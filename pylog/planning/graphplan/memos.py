"""Sets of facts that are known to be out of reach at a level, and so at every earlier one.

A memo is the part of a failed goal set that caused the failure, so it rules out every superset.
At each level a memo watches one fact that is not yet wanted there, and is looked at only when that
fact becomes wanted. Backtracking needs no repair.
"""

from __future__ import annotations

from collections import defaultdict


class Memos:
    def __init__(self) -> None:
        self.levels: dict[int, int] = {}  # the highest at which each memo is known to hold
        self.watchers: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))

    def add(self, memo: int, level: int, watched: int = 0) -> None:
        """`watched`, if given, has the memo's facts that will be the first to be unwanted."""
        known = self.levels.get(memo, 0)
        self.levels[memo] = max(known, level)
        for each in range(known + 1, level + 1):
            self.watchers[each][(watched or memo).bit_length() - 1].append(memo)

    def violated(self, level: int, wanted: int, new: int) -> int:
        """A memo within the wanted facts, of which `new` have just joined; or 0."""
        watchers, unwanted = self.watchers[level], ~wanted
        while new:
            fact = new.bit_length() - 1
            new ^= 1 << fact
            waiting = watchers[fact]
            while waiting:
                if not (outside := waiting[-1] & unwanted):
                    return waiting[-1]
                watchers[outside.bit_length() - 1].append(waiting.pop())
        return 0

    def at(self, level: int) -> list[int]:
        """Those that are not known to hold any higher."""
        return [memo for memo, highest in self.levels.items() if highest == level]
