"""Beliefs and their justifications."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from pylog.engine.clauses import Origin


class Node:
    """A belief. If it is in, `support` is a valid justification, and supports form no cycle."""

    __slots__ = ("consumers", "is_in", "justifications", "key", "premise", "support")

    def __init__(self, key: Any, is_in: bool = False) -> None:
        self.key, self.is_in = key, is_in
        self.justifications: dict[Justification, None] = {}
        self.consumers: dict[Justification, None] = {}  # that list it
        self.support: Justification | None = None
        self.premise: Justification | None = None  # with empty lists, while it is assumed

    def antecedents(self) -> list[Node]:
        return [node for each in self.justifications for node in (*each.ins, *each.outs)]

    def consequences(self) -> list[Node]:
        return [each.node for each in self.consumers]

    def reasons(self) -> list[Node]:
        """The nodes whose labels account for its own."""
        if self.support is not None:
            return [*self.support.ins, *self.support.outs]
        return [each.blocker for each in self.justifications if each.blocker is not None]


class Justification:
    """Valid if all of `ins` are in and all of `outs` are out.

    While its node is out, `blocker` is a listed node with the wrong label.
    """

    __slots__ = ("blocker", "ins", "node", "origin", "outs")

    def __init__(
        self, node: Node, ins: Iterable[Node], outs: Iterable[Node], origin: Origin | None = None
    ) -> None:
        self.node, self.origin = node, origin
        self.ins, self.outs = tuple(dict.fromkeys(ins)), tuple(dict.fromkeys(outs))
        self.blocker: Node | None = None

    def find_blocker(self) -> Node | None:
        for node in self.ins:
            if not node.is_in:
                return node
        return next((node for node in self.outs if node.is_in), None)


def reached(roots: Iterable[Node], successors: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The roots and all that they lead to, nearest first."""
    seen = set(found := list(dict.fromkeys(roots)))
    for node in found:
        for other in successors(node):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found
