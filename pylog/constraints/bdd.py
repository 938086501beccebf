"""Reduced, ordered binary decision diagrams. Nothing recurses, so there may be many variables."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping
from operator import attrgetter
from weakref import WeakValueDictionary

from pylog.terms.checkpoint import checkpoint

_LEAF_LEVEL = 1 << 62

# A truth table: bit `2 * a + b` is the result for the operands `a` and `b`.
AND, OR, XOR, EQUAL, AT_MOST, AT_LEAST, LESS, GREATER = 8, 14, 6, 9, 11, 13, 2, 4


class Node:
    """`high` if the variable `level` is 1, and otherwise `low`. Lower levels come first."""

    __slots__ = ("__weakref__", "high", "level", "low")

    def __init__(self, level: int, low: Node | None = None, high: Node | None = None) -> None:
        self.level = level
        self.low: Node = low or self
        self.high: Node = high or self


FALSE, TRUE = LEAVES = Node(_LEAF_LEVEL), Node(_LEAF_LEVEL)


def bottom_up(root: Node) -> list[Node]:
    """The inner nodes of a diagram, each after its children."""
    found, seen = [], {FALSE, TRUE}
    pending = [root]
    for node in pending:
        if node not in seen:
            seen.add(node)
            found.append(node)
            pending += node.low, node.high
    return sorted(found, key=attrgetter("level"), reverse=True)


def count_solutions(root: Node, levels: int) -> int:
    """Over this many variables, which include all that the diagram tests."""
    counts = {FALSE: 0, TRUE: 1 << levels}
    for node in bottom_up(root):
        counts[node] = (counts[node.low] + counts[node.high]) >> 1
    return counts[root]


def consequences(root: Node) -> tuple[dict[int, int], list[tuple[int, int]]]:
    """The levels that have one value in all solutions, and pairs that are equal in all."""
    nodes = bottom_up(root)
    levels = sorted({node.level for node in nodes})
    bits = {level: 1 << place for place, level in enumerate(levels)}
    # As bit sets, the levels that all solutions below a node make 0, make 1, and test.
    below = {FALSE: (-1, -1, -1), TRUE: (0, 0, 0)}
    followers = dict.fromkeys(levels, -1)
    for node in nodes:
        low, high, bit = below[node.low], below[node.high], bits[node.level]
        zeros, ones = (low[0] | bit) & high[0], low[1] & (high[1] | bit)
        below[node] = zeros, ones, low[2] & high[2] | bit
        followers[node.level] &= low[0] & high[1]
    zeros, ones, tested = below[root]
    fixed = {level: int(bool(ones & bit)) for level, bit in bits.items() if (zeros | ones) & bit}
    equal = [
        (level, levels[others.bit_length() - 1])
        for level, bit in bits.items()
        if tested & bit and level not in fixed and (others := followers[level] & ~(zeros | ones))
    ]
    return fixed, equal


class Diagrams:
    """Makes nodes, so that equal functions are the same node."""

    def __init__(self) -> None:
        self._nodes: WeakValueDictionary[tuple[int, Node, Node], Node] = WeakValueDictionary()

    def node(self, level: int, low: Node = FALSE, high: Node = TRUE) -> Node:
        if low is high:
            return low
        found = self._nodes.get((level, low, high))
        if found is None:
            found = self._nodes[level, low, high] = Node(level, low, high)
        return found

    def apply(self, table: int, left: Node, right: Node) -> Node:
        done = {
            (a, b): LEAVES[table >> (2 * (a is TRUE) + (b is TRUE)) & 1]
            for a in LEAVES
            for b in LEAVES
        }
        absorbing, neutral = {AND: (FALSE, TRUE), OR: (TRUE, FALSE), XOR: (None, FALSE)}.get(
            table, (None, None)
        )
        pending = [(left, right)]
        while pending:
            a, b = pair = pending[-1]
            if a is absorbing or b is neutral:
                done[pair] = a
            elif b is absorbing or a is neutral:
                done[pair] = b
            elif pair not in done:
                if a.level == b.level:
                    level, low, high = a.level, (a.low, b.low), (a.high, b.high)
                elif a.level < b.level:
                    level, low, high = a.level, (a.low, b), (a.high, b)
                else:
                    level, low, high = b.level, (a, b.low), (a, b.high)
                if low not in done or high not in done:
                    checkpoint()
                    pending += low, high
                    continue
                done[pair] = self.node(level, done[low], done[high])
            pending.pop()
        return done[left, right]

    def fold(self, table: int, start: Node, operands: Iterable[Node]) -> Node:
        for operand in sorted(operands, key=attrgetter("level"), reverse=True):
            start = self.apply(table, operand, start)
        return start

    def _rebuilt(
        self, root: Node, levels: Container[int], join: Callable[[int, Node, Node], Node]
    ) -> Node:
        new = {FALSE: FALSE, TRUE: TRUE}
        for node in bottom_up(root):
            make = join if node.level in levels else self.node
            new[node] = make(node.level, new[node.low], new[node.high])
        return new[root]

    def restrict(self, root: Node, values: Mapping[int, int]) -> Node:
        return self._rebuilt(root, values, lambda level, low, high: high if values[level] else low)

    def exists(self, root: Node, levels: Container[int]) -> Node:
        return self._rebuilt(root, levels, lambda _, low, high: self.apply(OR, low, high))

    def cardinality(self, allowed: Callable[[int], bool], operands: list[Node]) -> Node:
        """True where the number of true operands is allowed."""
        # For each number of true operands so far, the diagram for the rest.
        rest = [LEAVES[allowed(total)] for total in range(len(operands) + 1)]
        for test in sorted(operands, key=attrgetter("level"), reverse=True):
            rest = [self._choose(test, rest[i + 1], low) for i, low in enumerate(rest[:-1])]
        return rest[0]

    def _choose(self, test: Node, high: Node, low: Node) -> Node:
        checkpoint()
        if test.low is FALSE and test.high is TRUE and test.level < min(low.level, high.level):
            return self.node(test.level, low, high)
        return self.apply(OR, self.apply(AND, test, high), self.apply(LESS, test, low))
