"""Finding the well-founded, stable labellings of some nodes, while all others keep their labels.

Strongly connected components are labelled in turn, antecedents first. Within one, what must be
in and what may be in are narrowed until they meet, and if they do not, an out-listed node is
guessed. When a component has no labelling, the search jumps back to the latest one that feeds
it, so loops that have nothing to do with each other do not multiply the work.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pylog.engine.datalog.components import components
from pylog.knowledge.truth.nodes import Justification, Node

Supports = dict[Node, Justification]  # of the nodes that are in
Tick = Callable[[], object]


class Labeller:
    """`stuck` is the last component that was found to have no labelling."""

    def __init__(self, nodes: list[Node], tick: Tick) -> None:
        self.tick = tick
        self.before = {node: (node.is_in, node.support) for node in nodes}
        self.parts = components(nodes, lambda n: filter(self.before.__contains__, n.antecedents()))
        self.places = {node: place for place, part in enumerate(self.parts) for node in part}
        self.stuck: list[Node] = []

    def restore(self) -> None:
        for node, (is_in, support) in self.before.items():
            node.is_in, node.support = is_in, support

    def labellings(self) -> Iterator[None]:
        """Yield with each labelling in place, starting with the one that is most like the old."""
        path: list[tuple[Iterator[Supports], set[int]]] = []  # the choices left, and the culprits
        while True:
            if len(path) < len(self.parts):
                path.append((self._choices(self.parts[len(path)]), set()))
            else:
                yield
                for place, (_, culprits) in enumerate(path[1:]):
                    culprits.add(place)
            while path and not self._advance(len(path) - 1, path[-1][0]):
                culprits = path.pop()[1] | self._feeders(len(path))
                del path[max(culprits, default=-1) + 1 :]
                if path:
                    path[-1][1].update(culprits - {len(path) - 1})
            if not path:
                return

    def _feeders(self, place: int) -> set[int]:
        feeders = {self.places.get(a, place) for n in self.parts[place] for a in n.antecedents()}
        return feeders - {place}

    def _advance(self, place: int, choices: Iterator[Supports]) -> bool:
        self.tick()
        supports = next(choices, None)
        if supports is not None:
            for node in self.parts[place]:
                node.is_in, node.support = node in supports, supports.get(node)
        return supports is not None

    def _choices(self, part: list[Node]) -> Iterator[Supports]:
        inside = set(part)
        usable = [
            each
            for node in part
            for each in node.justifications
            if all(n.is_in or n in inside for n in each.ins)
            and not any(n.is_in and n not in inside for n in each.outs)
        ]
        negated = list(dict.fromkeys(n for each in usable for n in each.outs if n in inside))
        if not negated:
            yield _closure(usable, inside)
            return
        pending: list[dict[Node, bool]] = [{}]
        any_found = False
        while pending:
            self.tick()
            guess = pending.pop()
            if (supports := _narrowed(guess, usable, inside, negated)) is None:
                continue
            if (node := next((each for each in negated if each not in guess), None)) is None:
                any_found = True
                yield supports
            else:
                was_in = self.before[node][0]
                pending += [{**guess, node: not was_in}, {**guess, node: was_in}]
        if not any_found:
            self.stuck = part


def _narrowed(
    guess: dict[Node, bool], usable: list[Justification], inside: set[Node], negated: list[Node]
) -> Supports | None:
    """Extend a guess with all that follows. What must then be in, or None if it is refuted."""
    while True:
        sure = [j for j in usable if all(guess.get(n) is False for n in j.outs if n in inside)]
        must = _closure(sure, inside)
        may = _closure([j for j in usable if not any(map(guess.get, j.outs))], inside)
        size = len(guess)
        for node in negated:
            is_forced = node in must or node not in may
            if is_forced and guess.setdefault(node, node in must) != (node in must):
                return None
        if len(guess) == size:
            return must


def _closure(justifications: list[Justification], inside: set[Node]) -> Supports:
    """The nodes that follow by in-lists alone, each with the justification that came first."""
    missing = {each: sum(map(inside.__contains__, each.ins)) for each in justifications}
    ready = [each for each, count in missing.items() if not count]
    supports: Supports = {}
    for justification in ready:
        node = justification.node
        if node not in supports:
            supports[node] = justification
            for consumer in node.consumers if len(inside) > 1 else ():
                if consumer in missing and node in consumer.ins:
                    missing[consumer] -= 1
                    if not missing[consumer]:
                        ready.append(consumer)
    return supports
