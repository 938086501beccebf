"""Choosing nodes that achieve a set of goals at one level.

The goal with the fewest achievers left goes first, and tries its no-op first. Every failure comes
with a conflict: the goals whose choices caused it. The search jumps back to the latest of them,
and the last conflict is the memo for the level (Kambhampati's explanation-based learning).
"""

from __future__ import annotations

from collections.abc import Generator

from pylog.planning.bits import members
from pylog.planning.graphplan.confrontation import safeguards
from pylog.planning.graphplan.graph import PlanningGraph
from pylog.planning.graphplan.memos import Memos


class _Choice:
    """A goal, its untried achievers, and how things stood before it was given one."""

    __slots__ = ("conflict", "excluded", "goal", "node", "open", "untried", "wanted")

    def __init__(self, goal: int, untried: int, open: int, excluded: int, wanted: int) -> None:
        self.goal, self.untried, self.conflict = goal, untried, 1 << goal
        self.open, self.excluded, self.wanted = open, excluded, wanted
        self.node = -1


class Extraction:
    """`search` yields what each choice of nodes needs a level lower, and is sent why that failed.

    It returns its own conflict when no choice is left. Meanwhile `choices` has the nodes.
    """

    def __init__(self, graph: PlanningGraph, memos: Memos, goals: int, level: int) -> None:
        self.graph, self.memos, self.goals, self.level = graph, memos, goals, level
        self.mutexes = graph.levels[level].node_mutexes
        present = graph.levels[level].nodes
        self.achievers = [(goal, graph.achievers[goal] & present) for goal in members(goals)]
        self.choices: list[_Choice] = []

    def search(self) -> Generator[int, int, int]:
        nodes, choices, mutexes = self.graph.nodes, self.choices, self.mutexes
        open_goals, excluded, wanted = self.goals, 0, 0
        while True:
            self.graph.poll()
            if open_goals:
                choices.append(self._hardest(open_goals, excluded, wanted))
                conflict = 0
            else:
                conflict = yield from self._descend(wanted)
            while True:
                while conflict and choices and not conflict >> choices[-1].goal & 1:
                    choices.pop()
                if not choices:
                    return conflict
                choice = choices[-1]
                choice.conflict |= conflict
                if not choice.untried:
                    choices.pop()
                    conflict = choice.conflict | self._excluders(choice)
                    continue
                node = nodes[self._advance(choice)]
                wanted = choice.wanted | node.needs
                memo = self.memos.violated(self.level - 1, wanted, wanted ^ choice.wanted)
                if not memo:
                    break
                conflict = self._askers(memo)
            open_goals, excluded = choice.open & ~node.add, choice.excluded | mutexes[choice.node]

    def _hardest(self, open_goals: int, excluded: int, wanted: int) -> _Choice:
        allowed, fewest = ~excluded, None
        for goal, achievers in self.achievers:
            if open_goals >> goal & 1:
                count = (achievers & allowed).bit_count()
                if fewest is None or count < fewest:
                    fewest, best, untried = count, goal, achievers & allowed
                    if not count:
                        break
        return _Choice(best, untried, open_goals, excluded, wanted)

    def _advance(self, choice: _Choice) -> int:
        untried = choice.untried
        choice.node = choice.goal if untried >> choice.goal & 1 else untried.bit_length() - 1
        choice.untried ^= 1 << choice.node
        return choice.node

    def _descend(self, wanted: int) -> Generator[int, int, int]:
        if self.graph.task.is_plain:
            return self._askers(self._noted((yield wanted)))
        chosen = [choice.node for choice in self.choices]
        for extra in safeguards(self.graph, chosen, self.goals, self.level):
            if self.memos.violated(self.level - 1, wanted | extra, extra & ~wanted):
                continue
            memo = yield wanted | extra
            if not memo & ~wanted:
                return self._askers(self._noted(memo))
            self.memos.add(memo, self.level - 1, memo & ~wanted)
        return self.goals

    def _noted(self, memo: int) -> int:
        latest = next((left for c in reversed(self.choices) if (left := memo & ~c.wanted)), 0)
        self.memos.add(memo, self.level - 1, latest)
        return memo

    def _askers(self, facts: int) -> int:
        """The earliest goals whose nodes need these facts."""
        goals, nodes = 0, self.graph.nodes
        for choice in self.choices:
            if asked := nodes[choice.node].needs & facts:
                goals |= 1 << choice.goal
                facts ^= asked
        return goals

    def _excluders(self, failed: _Choice) -> int:
        """The earliest goals whose nodes exclude the achievers that a goal could not try."""
        lost = self.graph.achievers[failed.goal] & self.graph.levels[self.level].nodes
        goals = 0
        for choice in self.choices:
            if hit := self.mutexes[choice.node] & lost:
                goals |= 1 << choice.goal
                lost ^= hit
        return goals
