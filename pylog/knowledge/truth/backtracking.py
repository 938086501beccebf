"""The ways out of a contradiction: a node named `contradiction`, of any arity, that is in.

Dependency-directed backtracking follows its supports down to premises and to out-listed nodes.
That those premises hold while those nodes are all out is a *nogood*. So one of the nodes is
justified by the premises and by the others' being out, which defeats the default that needed it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pylog.knowledge.truth.network import Network, OddLoop
from pylog.knowledge.truth.nodes import Justification, Node, reached
from pylog.knowledge.values import Key


class Foundations(NamedTuple):
    premises: list[Node]
    outs: list[Node]  # those nearest to the belief first


def is_contradiction(node: Node) -> bool:
    return bool(node.key[0].name == "contradiction")


def foundations(belief: Node) -> Foundations:
    """What a belief that is in rests on."""
    nodes = reached([belief], lambda node: node.support.ins if node.support else ())
    supports = [node.support for node in nodes if node.support]
    return Foundations(
        [each.node for each in supports if not each.ins and not each.outs],
        list(dict.fromkeys(node for each in supports for node in each.outs)),
    )


def denial(network: Network, nogood: Foundations) -> Justification | None:
    """A justification that breaks the nogood and leaves a labelling, if there is one."""
    for culprit in nogood.outs:
        others = [node for node in nogood.outs if node is not culprit]
        network.add(trial := Justification(culprit, nogood.premises, others))
        try:
            network.relabel()
        except OddLoop:
            continue
        else:
            return trial
        finally:
            network.remove(trial)
    return None


def repairs(original: Network) -> list[list[tuple[Key, bool]]]:
    """The minimal sets of premises to add or withdraw that leave no contradiction, by size.

    A set that fails is extended by each node among the reasons of a contradiction (as in Reiter's
    tree of hitting sets). Only premises, and nodes with no justification, are changed.
    """
    network = original.copy()
    places = {node: place for place, node in enumerate(network.nodes.values())}
    contradictions = list(filter(is_contradiction, places))
    found: list[frozenset[Node]] = []
    seen = set(queue := [frozenset[Node]()])
    for changes in queue:
        if any(repair <= changes for repair in found):
            continue
        if (reasons := _reasons_after(network, changes, contradictions)) is None:
            found.append(changes)
        for node in reasons or ():
            is_free = node.premise is not None or not node.justifications
            if is_free and (larger := changes | {node}) not in seen:
                seen.add(larger)
                queue.append(larger)
    ordered = [sorted(repair, key=places.__getitem__) for repair in found]
    return [[(node.key, node.premise is None) for node in repair] for repair in ordered]


def _reasons_after(
    network: Network, changes: Iterable[Node], contradictions: list[Node]
) -> list[Node] | None:
    """What a contradiction or an odd loop would depend on; None if there would be neither."""
    _flip(network, changes)
    try:
        network.relabel()
        first = next((node for node in contradictions if node.is_in), None)
        return None if first is None else reached([first], Node.reasons)
    except OddLoop as loop:
        return reached(loop.nodes, Node.antecedents)
    finally:
        _flip(network, changes)


def _flip(network: Network, nodes: Iterable[Node]) -> None:
    for node in nodes:
        network.set_premise(node, node.premise is None)
