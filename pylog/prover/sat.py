"""Propositional satisfiability, by conflict-driven clause learning with two watched literals.

Variable v has the literals 2v and, for its negation, 2v + 1. Each derived clause is recorded
with the clauses that give it when they are resolved in turn.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from heapq import heapify, heappop, heappush
from itertools import count

DECAY = 1.05
RESTART = 100  # conflicts before the first restart
PAUSE = 64  # clauses, decisions or conflicts between pauses


class Solver:
    def __init__(self, variables: int) -> None:
        self.true = [False] * (2 * variables)
        self.watchers: list[list[list[int]]] = [[] for _ in self.true]
        self.level = [0] * variables
        self.reason: list[list[int]] = [[]] * variables
        self.phase = [2 * variable + 1 for variable in range(variables)]
        self.activity = [0.0] * variables
        self.bump = 1.0
        self.order = [(0.0, variable) for variable in range(variables)]
        self.trail: list[int] = []
        self.decisions: list[int] = []  # where each level starts on the trail
        self.propagated = 0
        self.impossible = False
        self.derivations: list[tuple[list[int], list[list[int]]]] = []

    def add_all(self, clauses: Iterable[list[int]]) -> Iterator[None]:
        """Add the clauses, with pauses. The lists are kept, and may be rearranged."""
        self._backtrack(0)
        for number, clause in enumerate(clauses):
            self._add(clause)
            if self.impossible:
                return
            if number % PAUSE == 0:
                yield

    def _add(self, clause: list[int]) -> None:
        true = self.true
        open_: list[int] = []
        false: list[int] = []
        for literal in dict.fromkeys(clause):
            if true[literal] or literal ^ 1 in open_:
                return
            (false if true[literal ^ 1] else open_).append(literal)
        clause[:] = open_ + false
        if not open_:
            self._refute(clause)
        elif len(open_) == 1:
            self._assign(clause[0], clause)
        else:
            self._watch(clause)

    def solve(self) -> Generator[None, None, bool]:
        """Whether there is a model, which `true` then holds. Pauses now and then."""
        patience = until_restart = RESTART
        for turn in count():
            if turn % PAUSE == 0:
                yield
            if self.impossible:
                return False
            conflict = self._propagate()
            if conflict and not self.decisions:
                self._refute(conflict)
            elif conflict:
                self._learn(self._analyse(conflict))
                until_restart -= 1
            elif until_restart <= 0:
                patience = until_restart = patience * 3 // 2
                self._backtrack(0)
                self._rescale()
            elif not self._decide():
                break
        return True

    def core(self) -> list[tuple[list[int], list[list[int]]]]:
        """The derivations on which the empty clause rests, in order."""
        core, needed = [], {id(self.derivations[-1][0])}
        for clause, chain in reversed(self.derivations):
            if id(clause) in needed:
                core.append((clause, chain))
                needed.update(map(id, chain))
        return core[::-1]

    def _refute(self, conflict: list[int]) -> None:
        self.impossible = True
        self._derive([], [conflict], conflict)

    def _derive(self, clause: list[int], chain: list[list[int]], false: list[int]) -> list[int]:
        """The literals in `false` are so at level 0, and unit clauses remove them."""
        self.derivations.append((clause, chain + [self.reason[each >> 1] for each in false]))
        return clause

    def _watch(self, clause: list[int]) -> None:
        self.watchers[clause[0]].append(clause)
        self.watchers[clause[1]].append(clause)

    def _assign(self, literal: int, reason: list[int]) -> None:
        if not self.decisions and len(reason) > 1:
            reason = self._derive([literal], [reason], reason[1:])
        self.true[literal] = True
        self.level[literal >> 1] = len(self.decisions)
        self.reason[literal >> 1] = reason
        self.trail.append(literal)

    def _decide(self) -> bool:
        while self.order:
            literal = self.phase[heappop(self.order)[1]]
            if not (self.true[literal] or self.true[literal ^ 1]):
                self.decisions.append(len(self.trail))
                self._assign(literal, [])
                return True
        return False

    def _propagate(self) -> list[int] | None:
        true, watchers, trail = self.true, self.watchers, self.trail
        while self.propagated < len(trail):
            false = trail[self.propagated] ^ 1
            self.propagated += 1
            clauses = iter(watchers[false])
            watchers[false] = kept = []
            for clause in clauses:
                if clause[0] == false:
                    clause[0], clause[1] = clause[1], false
                if true[first := clause[0]]:
                    kept.append(clause)
                    continue
                for place in range(2, len(clause)):
                    if not true[(other := clause[place]) ^ 1]:
                        clause[1], clause[place] = other, false
                        watchers[other].append(clause)
                        break
                else:
                    kept.append(clause)
                    if true[first ^ 1]:
                        kept += clauses
                        return clause
                    self._assign(first, clause)
        return None

    def _analyse(self, clause: list[int]) -> list[int]:
        """The clause at the first unique implication point, latest literal first."""
        level, current = self.level, len(self.decisions)
        seen, open_, chain = set(), 0, []
        earlier: list[int] = []
        fixed: list[int] = []
        backwards = reversed(self.trail)
        while True:
            chain.append(clause)
            for literal in clause:
                if (variable := literal >> 1) not in seen:
                    seen.add(variable)
                    self.activity[variable] += self.bump
                    if level[variable] == current:
                        open_ += 1
                    else:
                        (earlier if level[variable] else fixed).append(literal)
            latest = next(literal for literal in backwards if literal >> 1 in seen)
            if not (open_ := open_ - 1):
                earlier.sort(key=lambda each: -level[each >> 1])
                return self._derive([latest ^ 1, *earlier], chain, fixed)
            clause = self.reason[latest >> 1]

    def _learn(self, clause: list[int]) -> None:
        self._backtrack(self.level[clause[1] >> 1] if clause[1:] else 0)
        if clause[1:]:
            self._watch(clause)
        self._assign(clause[0], clause)
        self.bump *= DECAY
        if self.bump > 1e100:
            self._rescale()

    def _backtrack(self, level: int) -> None:
        if level < len(self.decisions):
            self.propagated = start = self.decisions[level]
            for literal in self.trail[start:]:
                self.true[literal] = False
                self.phase[literal >> 1] = literal
                heappush(self.order, (-self.activity[literal >> 1], literal >> 1))
            del self.trail[start:], self.decisions[level:]

    def _rescale(self) -> None:
        """Keep activities finite, and rid the heap of its stale entries."""
        self.activity = [each / self.bump for each in self.activity]
        self.bump = 1.0
        self.order = [(-each, variable) for variable, each in enumerate(self.activity)]
        heapify(self.order)
