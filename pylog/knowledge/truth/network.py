"""Doyle's justification network, relabelled only where a change can be felt.

Every label has reasons: a support, or a blocker for each justification. A change makes one node
`doubtful`; `relabel` takes in the nodes whose reasons lead to it, and labels those afresh. The
rest keep their reasons, and so stay right. Only if that fails is a wider labelling searched for.
"""

from __future__ import annotations

from collections.abc import Iterator

from pylog.knowledge.truth.labelling import Labeller, Tick
from pylog.knowledge.truth.nodes import Justification, Node, reached
from pylog.knowledge.values import Key


class OddLoop(Exception):
    """There is no labelling. The labels stay as they were, and stay in doubt."""

    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes


class Network:
    def __init__(self, tick: Tick) -> None:
        self.tick = tick
        self.nodes: dict[Key, Node] = {}
        self.doubtful: dict[Node, None] = {}

    def add_node(self, key: Key, preferred: bool = False) -> Node:
        """If the node may be either in or out, it gets the label that is `preferred`."""
        node = self.nodes[key] = Node(key, preferred)
        self.doubtful[node] = None
        return node

    def add(self, justification: Justification) -> None:
        node = justification.node
        node.justifications[justification] = None
        for listed in (*justification.ins, *justification.outs):
            listed.consumers[justification] = None
        justification.blocker = justification.find_blocker()
        if justification.blocker is None and not node.is_in:
            self.doubtful[node] = None

    def remove(self, justification: Justification) -> None:
        node = justification.node
        del node.justifications[justification]
        for listed in (*justification.ins, *justification.outs):
            listed.consumers.pop(justification, None)
        if node.support is justification:
            self.doubtful[node] = None

    def set_premise(self, node: Node, is_premise: bool) -> None:
        if is_premise and node.premise is None:
            node.premise = Justification(node, (), ())
            self.add(node.premise)
            if node.is_in:
                node.support = node.premise
        elif not is_premise and node.premise is not None:
            self.remove(node.premise)
            node.premise = None

    def relabel(self) -> list[Node]:
        """Return the nodes that were looked at."""
        nodes = reached(self.doubtful, _dependants)
        if self._label(nodes):
            nodes = reached(nodes, lambda node: [*node.antecedents(), *node.consequences()])
            if stuck := self._label(nodes):
                raise OddLoop(stuck)
        for node in nodes:
            node.support = node.premise or node.support
            for justification in () if node.is_in else node.justifications:
                justification.blocker = justification.find_blocker()
        self.doubtful.clear()
        return nodes

    def _label(self, nodes: list[Node]) -> list[Node]:
        """Label them; or leave them be, and return a loop that has no labelling."""
        labeller, is_labelled = Labeller(nodes, self.tick), False
        try:
            is_labelled = next(labeller.labellings(), False) is None
        finally:
            if not is_labelled:
                labeller.restore()
        return [] if is_labelled else labeller.stuck

    def labellings(self) -> Iterator[list[Key]]:
        """The keys that are in, for every labelling that there is."""
        nodes = list(self.copy().nodes.values())
        for _ in Labeller(nodes, self.tick).labellings():
            yield [node.key for node in nodes if node.is_in]

    def copy(self) -> Network:
        copy = Network(self.tick)
        twins = {node: copy.add_node(key, node.is_in) for key, node in self.nodes.items()}
        for node, twin in twins.items():
            copy.set_premise(twin, node.premise is not None)
            for each in node.justifications:
                if each is not node.premise:
                    lists = [[twins[n] for n in listed] for listed in (each.ins, each.outs)]
                    copy.add(Justification(twin, lists[0], lists[1], each.origin))
        return copy


def _dependants(node: Node) -> list[Node]:
    """The nodes that have this one among their reasons."""
    return [
        each.node
        for each in node.consumers
        if (each.node.support is each if each.node.is_in else each.blocker is node)
    ]
