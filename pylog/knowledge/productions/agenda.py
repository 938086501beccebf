"""Conflict resolution: which of the matches that have not fired goes next.

The highest priority wins, then the strategy decides, then the order of the rules, then the age of
the facts. A heap holds the ranked matches; one that has gone is skipped when it comes to the top.
"""

from __future__ import annotations

from collections.abc import Callable
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf
from typing import Any

from pylog.knowledge.productions.matching import Branch, Match
from pylog.knowledge.state import Ledger

Rank = tuple[Any, ...]
Strategy = Callable[[Branch, list[int]], Rank]  # given the time of each fact; the least is first


def _recency(branch: Branch, times: list[int]) -> Rank:
    """OPS5's LEX: the newest facts, then the most facts, then the most conditions."""
    return *sorted([-time for time in times]), inf, -branch.specificity


STRATEGIES: dict[str, Strategy] = {
    "order": lambda branch, times: (),
    "recency": _recency,
    "means_ends": lambda branch, times: (-times[0] if times else 0, *_recency(branch, times)),
    "specificity": lambda branch, times: (-branch.specificity,),
    "breadth": lambda branch, times: (max(times, default=0),),
}


class Agenda:
    def __init__(self, stamps: Ledger) -> None:
        self.stamps = stamps
        self.waiting: dict[Match, Branch] = {}
        self.unranked: dict[Match, Branch] = {}
        self.heap: list[Rank] = []
        self.strategy = STRATEGIES["order"]
        self.serials = count()

    def __len__(self) -> int:
        return len(self.waiting)

    def add(self, match: Match, branch: Branch) -> None:
        self.waiting[match] = self.unranked[match] = branch

    def discard(self, match: Match) -> None:
        self.waiting.pop(match, None)
        self.unranked.pop(match, None)

    def first(self, strategy: Strategy) -> Match | None:
        if strategy is not self.strategy:
            self.strategy, self.heap, self.unranked = strategy, [], self.waiting.copy()
        elif len(self.heap) > 4 * len(self.waiting):
            self.heap = self._still_waiting()
        heap = self.heap
        if self.unranked:
            for match, branch in self.unranked.items():
                heappush(heap, self._rank(match, branch))
            self.unranked.clear()
        while heap and heap[0][-1] not in self.waiting:
            heappop(heap)
        return heap[0][-1] if heap else None

    def in_order(self, strategy: Strategy) -> list[Match]:
        self.first(strategy)
        return [rank[-1] for rank in sorted(self._still_waiting())]

    def _still_waiting(self) -> list[Rank]:
        heap = list({rank[-1]: rank for rank in self.heap if rank[-1] in self.waiting}.values())
        heapify(heap)
        return heap

    def _rank(self, match: Match, branch: Branch) -> Rank:
        stamps = self.stamps
        times = [stamps[match[column]] for column in branch.facts]
        choice, serial = self.strategy(branch, times), next(self.serials)
        return -branch.rule.priority, *choice, stamps[match[0]], match[1], *times, serial, match
