"""Quinlan's ID3: split on the attribute with the most information gain, until the leaves are pure.

Gain alone favours an attribute with many values, such as a name, so each branch is charged the
bits that give its class. A numeric attribute is split in two, midway between neighbouring values.
Pruning is pessimistic: a subtree becomes a leaf unless an upper bound on its errors is below the
leaf's. A row that has no branch, for a missing number or an unseen value, gets the commonest class.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import inf, log2, sqrt
from operator import itemgetter

from pylog.drawing import Tree
from pylog.engine.datalog.relations import Row, Value
from pylog.engine.datalog.values import encoded
from pylog.ilp.language import ABOVE, AT_MOST, EQUAL, Body, Constant, Literal
from pylog.ilp.values import number_of, term_of
from pylog.syntax import format_term

CONFIDENCE, DEVIATIONS = 0.25, 0.674  # the chance that the bound on errors is too low; its z
_ROUNDING = 1e-7

Branches = list[tuple[Literal, list[Row]]]


@dataclass(eq=False)
class Node:
    """The last value of a row is its class."""

    classes: Counter[Value]
    test: Literal | None = None  # that leads here
    children: list[Node] = field(default_factory=list)

    @property
    def label(self) -> Value:
        return self.classes.most_common(1)[0][0]


def grow_tree(rows: Sequence[Row], prune: bool, is_late: Callable[[], bool]) -> Node:
    """Level by level, so that a tree that runs out of time is merely shallow."""
    numeric = [_numbers(column) for column in zip(*rows, strict=True)]
    queue = [(Node(_classes(rows)), rows)]
    for node, own in queue:
        if len(node.classes) > 1 and not is_late():
            splits = [
                _numeric_split(own, at, numbers) if numbers else _nominal_split(own, at)
                for at, numbers in enumerate(numeric[:-1])
            ]
            for test, part in min(splits, key=partial(_cost, node))[1]:
                node.children.append(Node(_classes(part), test))
                queue.append((node.children[-1], part))
    if prune:
        _prune([node for node, _ in queue])
    return queue[0][0]


def _numbers(column: Sequence[Value]) -> dict[Value, float]:
    return {value: number for value in set(column) if (number := number_of(value)) is not None}


def _cost(node: Node, split: tuple[float, Branches]) -> tuple[bool, bool, float]:
    """A split that only numbers the rows is a last resort."""
    bits, branches = split
    is_key = len(branches) == node.classes.total() > 2
    return not branches, is_key, round(bits + len(branches) * log2(len(node.classes)), 6)


def _classes(rows: Sequence[Row]) -> Counter[Value]:
    return Counter(map(itemgetter(-1), rows))


def _information(classes: Counter[Value]) -> float:
    """The bits that it takes to give the class of every row."""
    total = classes.total()
    return sum(count * log2(total / count) for count in classes.values() if count)


def _nominal_split(rows: Sequence[Row], at: int) -> tuple[float, Branches]:
    parts: dict[Value, list[Row]] = {}
    for row in rows:
        parts.setdefault(row[at], []).append(row)
    if len(parts) < 2:
        return inf, []
    branches = [(Literal(EQUAL, (at + 1, Constant(v))), part) for v, part in parts.items()]
    return sum(_information(_classes(part)) for part in parts.values()), branches


def _numeric_split(
    rows: Sequence[Row], at: int, numbers: dict[Value, float]
) -> tuple[float, Branches]:
    pairs = [(number, row) for row in rows if (number := numbers.get(row[at])) is not None]
    pairs.sort(key=itemgetter(0))
    known = [row for _, row in pairs]
    totals = _classes(known)
    has_gaps = len(known) < len(rows)
    unexplained = _information(_classes(rows)) - _information(totals) if has_gaps else 0
    # The information of n rows is n log n, less c log c for each class. Each step moves one row.
    weights = [0.0, *[count * log2(count) for count in range(1, len(known) + 1)]]
    below, of_classes = dict.fromkeys(totals, 0), sum(weights[n] for n in totals.values())
    best, cut = inf, 0
    for place in range(1, len(pairs)):
        label = known[place - 1][-1]
        below[label] = left = below[label] + 1
        right = totals[label] - left
        of_classes += weights[left] - weights[left - 1] + weights[right] - weights[right + 1]
        if pairs[place - 1][0] < pairs[place][0]:
            bits = weights[place] + weights[len(known) - place] - of_classes
            if bits < best - _ROUNDING:
                best, cut = bits, place
    if not cut:
        return inf, []
    arguments = at + 1, Constant(encoded(_between(pairs[cut - 1][0], pairs[cut][0])))
    branches = [
        (Literal(AT_MOST, arguments), known[:cut]),
        (Literal(ABOVE, arguments), known[cut:]),
    ]
    return best + unexplained, branches


def _between(low: float, high: float) -> float:
    """A short number near the middle, at least `low` and below `high`."""
    if type(low) is type(high) is int:
        return (low + high) // 2
    middle = float(f"{float(low + high) / 2:.6g}")
    return middle if low <= middle < high else low


def _prune(nodes: list[Node]) -> None:
    errors: dict[Node, float] = {}
    for node in reversed(nodes):
        as_leaf = _pessimistic_errors(node.classes)
        as_tree = sum(errors[child] for child in node.children) if node.children else inf
        if as_leaf <= as_tree:
            node.children = []
        errors[node] = min(as_leaf, as_tree)


def _pessimistic_errors(classes: Counter[Value]) -> float:
    """An upper bound on the errors: exact for a pure node, and otherwise Wilson's, corrected."""
    n, z = classes.total(), DEVIATIONS
    if len(classes) == 1:
        return n * (1 - float(CONFIDENCE ** (1 / n)))
    rate = 1 - (max(classes.values()) - 0.5) / n
    spread = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n))
    return n * (rate + z * z / (2 * n) + spread) / (1 + z * z / n)


def leaves(root: Node) -> Iterator[tuple[Body, Value]]:
    """The tests on the way to each leaf, with only the tightest of each bound; and its class."""
    pending: list[tuple[Node, dict[object, Literal]]] = [(root, {})]
    while pending:
        node, tests = pending.pop()
        if node.test:
            tests = {**tests, (node.test.schema, node.test.arguments[0]): node.test}
        if not node.children:
            yield tuple(tests.values()), node.label
        pending += [(child, tests) for child in reversed(node.children)]


def picture(root: Node, columns: Sequence[str]) -> Tree:
    pending = [(root, top := _box(root, columns))]
    for node, box in pending:
        box.children = [_box(child, columns) for child in node.children]
        pending += zip(node.children, box.children, strict=True)
    return top


def _box(node: Node, columns: Sequence[str]) -> Tree:
    label = "all rows"
    match node.test:
        case Literal(schema, (int(variable), Constant(value))):
            label = f"{columns[variable - 1]} {schema.functor.name} {_text(value)}"
    counts = ", ".join(f"{count} {_text(value)}" for value, count in node.classes.most_common())
    if node.children:
        return Tree(label, detail=counts)
    return Tree(f"{label}: {_text(node.label)}", detail=counts, tone="good")


def _text(value: Value) -> str:
    return format_term(term_of(value))
