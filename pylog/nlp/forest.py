"""A packed forest. It counts its parses by sums and products, and builds any one by its number."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from heapq import heappop, heappush
from math import log, prod
from operator import itemgetter
from sys import float_info
from typing import Any

from pylog.engine.datalog.components import components
from pylog.nlp.rules import WORD, Rule, Symbol, renamed
from pylog.terms import Term, copy_term, unify
from pylog.terms.checkpoint import checkpoint
from pylog.terms.fold import CyclicValue, fold


class Leaf:
    """A step that is not a nonterminal: its term as it succeeded, and the words that it took."""

    __slots__ = ("term", "words")

    def __init__(self, term: Term, words: list[Term]) -> None:
        self.term = term
        self.words = words


class Node:
    """A constituent, or the first steps of a rule.

    Each way to make it is a pair: the steps before the last (None if there are none), and then
    a constituent, a `Leaf`, or the `Rule` that the steps belong to.
    """

    __slots__ = ("count", "is_constituent", "ways")
    count: int

    def __init__(self, is_constituent: bool = False) -> None:
        self.is_constituent = is_constituent
        self.ways: list[tuple[Any, Any]] = []

    def parts(self) -> list[Node]:
        return [part for way in self.ways for part in way if type(part) is Node]

    def merge_like_rules(self) -> None:
        """Make like rules give one parse, where they have the same daughters."""
        groups = defaultdict(list)
        for steps, rule in self.ways:
            groups[rule.likeness or rule].append((steps, rule))
        if len(groups) < len(self.ways):
            self.ways = [(_merged(frozenset(ways), {}), None) for ways in groups.values()]


def _merged(ways: frozenset[tuple[Any, Rule]], done: dict[Hashable, Node]) -> Node:
    """The subset construction, from the last daughter to the first."""
    if ways not in done:
        node = done[ways] = Node()
        earlier = defaultdict(set)
        for steps, rule in sorted(ways, key=lambda way: way[1].number):
            if steps is None:
                node.ways = node.ways or [(None, rule)]
            for left, daughter in steps.ways if steps else ():
                earlier[daughter].add((left, rule))
        node.ways += [(_merged(frozenset(own), done), last) for last, own in earlier.items()]
    return done[ways]


class Derivation:
    """One parse of a constituent: a rule, and a `Derivation` or a `Leaf` for each step."""

    __slots__ = ("children", "rule")
    rule: Rule

    def __init__(self) -> None:
        self.children: list[Any] = []

    def arguments(self) -> Term:
        """The head's arguments, with those that the chart left out."""
        return self._fold(_instance)

    def probability(self) -> float:
        def product(derivation: Derivation, results: list[Any]) -> float:
            return derivation.rule.probability * prod(r for r in results if type(r) is float)

        return float(self._fold(product))

    def phrases(
        self, phrase: Callable[[Symbol, Term, list[Any]], Any], word: Callable[[Term], Any]
    ) -> Any:
        """`[phrase(symbol, arguments, children)]`, or for a hidden symbol, just its children."""

        def combine(derivation: Derivation, results: list[Any]) -> tuple[Term, list[Any]]:
            head = _instance(derivation, [r if type(r) is Leaf else r[0] for r in results])
            children = [
                child
                for result in results
                for child in (map(word, result.words) if type(result) is Leaf else result[1])
            ]
            symbol = derivation.rule.symbol
            return head, children if symbol.hidden else [phrase(symbol, head, children)]

        return self._fold(combine)[1]

    def _fold(self, combine: Callable[[Derivation, list[Any]], Any]) -> Any:
        return fold(self, (Derivation,), lambda own: own.children, lambda leaf: leaf, combine)


def _instance(derivation: Derivation, results: list[Any]) -> Term:
    """The chart has shown that these unifications succeed."""
    head, *terms = renamed(derivation.rule.terms)
    for step, term, result in zip(derivation.rule.steps, terms, results, strict=True):
        if step.kind is not WORD:
            unify(term, copy_term(result.term) if type(result) is Leaf else result, [])
    return head


class Forest:
    """If `is_cyclic`, a phrase can contain itself; the parses where one does are left out."""

    def __init__(self, constituents: list[Node]) -> None:
        self.root = Node()
        self.root.ways = [way for constituent in constituents for way in constituent.ways]
        self.is_cyclic = False
        try:
            _count(self.root)
        except CyclicValue:
            self.is_cyclic = True
            self.root = _without_cycles(self.root)
            _count(self.root)
        self.count = self.root.count

    def __iter__(self) -> Iterator[Derivation]:
        return map(self.derivation, range(self.count))

    def derivation(self, number: int) -> Derivation:
        return _derived(self.root, number, _way_with)

    def likeliest_first(self) -> Iterator[Derivation]:
        """By Lawler's method: a parse takes the best way at each node, but for a few detours."""
        costs = _costs(self.root)
        pending: list[tuple[float, tuple[tuple[int, int], ...]]] = [(0.0, ())]
        while pending:
            loss, detours = heappop(pending)
            visited: list[Node] = []
            yield _derived(self.root, 0, partial(_way_taken, dict(detours), visited, costs))
            for step in range(detours[-1][0] + 1 if detours else 0, len(visited)):
                (least, _), *others = costs[visited[step]]
                for rank, (cost, _) in enumerate(others, 1):
                    heappush(pending, (loss + cost - least, (*detours, (step, rank))))


Way = tuple[Any, Any]
Costs = dict[Node, list[tuple[float, Way]]]


def _derived(root: Node, number: int, choose: Callable[[Node, int], tuple[Way, int]]) -> Derivation:
    whole = Derivation()
    pending = [(whole, root, number)]
    while pending:
        derivation, node, number = pending.pop()
        while node is not None:
            (node, last), number = choose(node, number)
            if type(last) is Node:
                number, own = divmod(number, last.count)
                derivation.children.append(Derivation())
                pending.append((derivation.children[-1], last, own))
            elif type(last) is Leaf:
                derivation.children.append(last)
            elif last is not None:
                derivation.rule = last
        derivation.children.reverse()
    return whole


def _way_with(node: Node, number: int) -> tuple[Way, int]:
    """The way that has this parse, and the parse's number within it."""
    for way in node.ways:
        left, right = way
        size = (left.count if left else 1) * (right.count if type(right) is Node else 1)
        if number < size:
            return way, number
        number -= size
    raise IndexError(number)


def _way_taken(
    detours: dict[int, int], visited: list[Node], costs: Costs, node: Node, _: int
) -> tuple[Way, int]:
    rank = detours.get(len(visited), 0)
    visited.append(node)
    return costs[node][rank][1], 0


def _costs(root: Node) -> Costs:
    """Each node's ways, best first, with minus the logarithm of the best parse's probability."""
    costs: Costs = {}

    def cost(part: Any) -> float:
        if type(part) is Node:
            return costs[part][0][0]
        return -log(max(part.probability, float_info.min)) if type(part) is Rule else 0

    def rank(node: Node, _: list[None]) -> None:
        checkpoint()
        ways = [way for way in node.ways if all(type(p) is not Node or p.count for p in way)]
        costs[node] = sorted([(sum(map(cost, way)), way) for way in ways], key=itemgetter(0))

    fold(root, (Node,), Node.parts, id, rank)
    return costs


def _count(root: Node) -> None:
    def total(node: Node, _: list[None]) -> None:
        checkpoint()
        if node.is_constituent and len(node.ways) > 1:  # earlier rules give earlier parses
            node.ways.sort(key=lambda way: way[1].number if way[1] else 0)
        node.count = sum(
            [
                (left.count if left else 1) * (right.count if type(right) is Node else 1)
                for left, right in node.ways
            ]
        )

    fold(root, (Node,), Node.parts, id, total)


def _without_cycles(root: Node) -> Node:
    """A copy of each node for each set of constituents that are above it in its own cycle."""
    cycle_of = {node: n for n, own in enumerate(components([root], Node.parts)) for node in own}
    nothing: frozenset[Node] = frozenset()
    copies = {(root, nothing): Node()}
    pending = [(root, nothing)]

    def copy_of(part: Any, parent: Node, above: frozenset[Node]) -> Any:
        if type(part) is not Node:
            return part
        key = (part, above if cycle_of[part] == cycle_of[parent] else nothing)
        if key not in copies:
            copies[key] = Node(part.is_constituent)
            pending.append(key)
        return copies[key]

    while pending:
        checkpoint()
        node, above = key = pending.pop()
        if node not in above:
            above |= {node} if node.is_constituent else nothing
            copies[key].ways = [
                (copy_of(left, node, above), copy_of(right, node, above))
                for left, right in node.ways
            ]
    return copies[root, nothing]
