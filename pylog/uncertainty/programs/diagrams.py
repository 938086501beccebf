"""Reduced ordered binary decision diagrams.

A diagram is the number of its root. No two nodes are alike and none has equal branches, so equal
functions have equal numbers. A node's number is above its branches', and its level below theirs.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from decimal import Decimal
from heapq import heappop, heappush
from sys import maxsize

FALSE, TRUE = 0, 1
_STEPS_BETWEEN_POLLS = 4096


class Diagrams:
    """`poll` is called now and then, and may raise to stop the work."""

    def __init__(self, poll: Callable[[], None]) -> None:
        self.nodes = [(maxsize, FALSE, FALSE), (maxsize, TRUE, TRUE)]  # level, if false, if true
        self._numbers: dict[tuple[int, int, int], int] = {}
        self._combined: tuple[dict[int, int], dict[int, int]] = {}, {}  # conjunctions, disjunctions
        self._negations = {FALSE: TRUE, TRUE: FALSE}
        self.coins: list[tuple[Decimal, Decimal]] = []  # the odds of each level's branches
        self._weights = {FALSE: Decimal(0), TRUE: Decimal(1)}
        self._poll = poll

    @property
    def work(self) -> int:
        return len(self._combined[0]) + len(self._combined[1])

    def node(self, level: int, low: int, high: int) -> int:
        if low == high:
            return low
        node = level, low, high
        number = self._numbers.setdefault(node, len(self.nodes))
        if number == len(self.nodes):
            self.nodes.append(node)
        return number

    def all(self, values: list[int]) -> int:
        return self._fold(FALSE, values)

    def any(self, values: list[int]) -> int:
        return self._fold(TRUE, values)

    def negation(self, value: int) -> int:
        negations = self._negations
        for number in self._below(value, negations):
            level, low, high = self.nodes[number]
            negations[number] = opposite = self.node(level, negations[low], negations[high])
            negations[opposite] = number
        return negations[value]

    def weight(self, root: int) -> Decimal:
        """The probability of a diagram."""
        known = self._weights
        for number in self._below(root, known):
            level, low, high = self.nodes[number]
            if_false, if_true = self.coins[level]
            known[number] = if_false * known[low] + if_true * known[high]
        return known[root]

    def joint_weights(self, roots: list[int], other: int) -> dict[int, Decimal]:
        """The probability that each diagram holds together with one other.

        The other's levels above a root do not concern that root. So they are walked once for all,
        and `reach` has the probability of arriving at each node just below them.
        """
        nodes, found = self.nodes, {}
        reach, frontier = {other: Decimal(1)}, [(nodes[other][0], other)]
        for root in sorted(set(roots), key=nodes.__getitem__):
            self._poll()
            while frontier[0][0] < nodes[root][0]:
                level, *branches = nodes[number := heappop(frontier)[1]]
                mass = reach.pop(number)
                for branch, odds in zip(branches, self.coins[level], strict=True):
                    if branch not in reach:
                        heappush(frontier, (nodes[branch][0], branch))
                    reach[branch] = reach.get(branch, 0) + mass * odds
            parts = [mass * self.weight(self.all([root, each])) for each, mass in reach.items()]
            found[root] = sum(parts, Decimal(0))
        return found

    def _below(self, root: int, known: Container[int]) -> list[int]:
        """The nodes of a diagram that are not yet known, each after its branches."""
        found, pending = set(), [root]
        while pending:
            if (number := pending.pop()) not in known and number not in found:
                found.add(number)
                pending += self.nodes[number][1:]
        return sorted(found)

    def _fold(self, absorbing: int, values: list[int]) -> int:
        """Work from the deepest diagram up, so that each step only adds to the top."""
        if len(values) < 2:
            return values[0] if values else 1 - absorbing
        result, *rest = sorted(values, key=self.nodes.__getitem__, reverse=True)
        for value in rest:
            result = self._combine(absorbing, result, value)
        return result

    def _combine(self, absorbing: int, f: int, g: int) -> int:
        """The conjunction if FALSE is absorbing, and the disjunction if TRUE is."""
        nodes, cache, make = self.nodes, self._combined[absorbing], self.node
        results: list[int] = []
        pending = [(f, g)]  # a pair to combine, or (~level, key) to join the last two results
        while pending:
            f, g = pending.pop()
            if f < 0:
                high = results.pop()
                results[-1] = cache[g] = make(~f, results[-1], high)
                if not len(cache) % _STEPS_BETWEEN_POLLS:
                    self._poll()
                continue
            if f > g:
                f, g = g, f
            if f <= TRUE or f == g:
                results.append(f if f == absorbing else g)
            elif (key := f << 32 | g) in cache:
                results.append(cache[key])
            else:
                level, f0, f1 = nodes[f]
                other, g0, g1 = nodes[g]
                if level == other:
                    pending += (~level, key), (f1, g1), (f0, g0)
                elif level < other:
                    pending += (~level, key), (f1, g), (f0, g)
                else:
                    pending += (~other, key), (f, g1), (f, g0)
        return results[0]
