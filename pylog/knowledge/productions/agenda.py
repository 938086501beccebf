"""Conflict resolution: which of the matches that have not fired goes next.

The highest priority wins, then the strategy decides, then the order of the rules, then the age of
the facts. The matches that arrive together are sorted into a run, and a heap merges the runs. A
match that has gone is skipped when its turn comes.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush, heapreplace
from itertools import count, repeat
from math import inf
from typing import Any

from pylog.knowledge.productions.matching import Branch, Match
from pylog.knowledge.state import Ledger

Rank = tuple[Any, ...]
# It is given the time of each fact. The least rank fires first.
Strategy = Callable[[Branch, Sequence[int]], Rank]


def _recency(branch: Branch, times: Sequence[int]) -> Rank:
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
        self.unranked: list[Match] = []
        self.runs: list[tuple[Rank, list[Rank]]] = []  # the first of each, and the rest reversed
        self.size = 0  # of the runs and the unranked, with the matches that have gone
        self.strategy = STRATEGIES["order"]
        self.serials = count()

    def add(self, match: Match, branch: Branch) -> None:
        self.waiting[match] = branch
        self.unranked.append(match)
        self.size += 1

    def discard(self, match: Match) -> None:
        if self.waiting.pop(match, None) and self.size > 4 * len(self.waiting):
            self._start_again()

    def _start_again(self) -> None:
        self.runs, self.unranked, self.size = [], list(self.waiting), len(self.waiting)

    def take(self, strategy: Strategy) -> tuple[Branch, Match]:
        """Remove the first match. There must be one."""
        if strategy is not self.strategy:
            self.strategy = strategy
            self._start_again()
        runs = self.runs
        if self.unranked:
            run = self._ranked(self.unranked, strategy)[::-1]
            self.unranked = []
            if run:
                heappush(runs, (run.pop(), run))
        while True:
            first, rest = runs[0]
            if rest:
                heapreplace(runs, (rest.pop(), rest))
            else:
                heappop(runs)
            self.size -= 1
            if branch := self.waiting.pop(first[-1], None):
                return branch, first[-1]

    def in_order(self, strategy: Strategy) -> list[tuple[Branch, Match]]:
        ranks = self._ranked(self.waiting, strategy)
        return [(self.waiting[rank[-1]], rank[-1]) for rank in ranks]

    def _ranked(self, matches: Iterable[Match], strategy: Strategy) -> list[Rank]:
        by_branch: dict[Branch | None, list[Match]] = defaultdict(list)
        for match in matches:
            by_branch[self.waiting.get(match)].append(match)
        ranks: list[Rank] = []
        for branch, group in by_branch.items():
            if branch is not None:
                ranks += self._ranks(branch, group, strategy)
        ranks.sort()
        return ranks

    def _ranks(self, branch: Branch, matches: list[Match], strategy: Strategy) -> Iterable[Rank]:
        """They are put together a column at a time, since one join may give very many matches."""
        time_of, (clause, number) = self.stamps.__getitem__, branch.columns[:2]
        times = [[time_of(match[column]) for match in matches] for column in branch.facts]
        rows = zip(*times, strict=True) if times else repeat(())
        return zip(
            repeat(-branch.rule.priority),
            map(strategy, repeat(branch), rows),
            repeat(time_of(clause)),
            repeat(number),
            *times,
            self.serials,
            matches,
        )
