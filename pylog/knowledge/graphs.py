"""Semantic and justification networks, as networkx graphs that can be drawn."""

from __future__ import annotations

import os

import networkx

from pylog import graph_drawing
from pylog.api import Engine
from pylog.api.conversion import to_text
from pylog.knowledge.truth.network import Network
from pylog.knowledge.values import fact_for, text_of


class Graph(networkx.MultiDiGraph):  # type: ignore[misc]
    """Each edge has a `label`."""

    def draw(self, path: str | os.PathLike[str]) -> None:
        """Write a picture to a `.svg` or `.dot` file. Edges point upwards."""
        graph_drawing.save(self, path, upwards=True)


def belief_graph(network: Network) -> Graph:
    """An edge leads from each listed node to the belief that it helps to justify."""
    graph, names = Graph(), {n: text_of(fact_for(n.key)) for n in network.nodes.values()}
    for node, name in names.items():
        status = "premise" if node.premise else "in" if node.is_in else "out"
        graph.add_node(name, detail=status, tone="good" if node.is_in else "quiet")
        for number, each in enumerate(node.justifications):
            for label, listed in (("if", each.ins), ("unless", each.outs)):
                for other in listed:
                    graph.add_edge(names[other], name, label=label, justification=number)
    return graph


def semantic_graph(engine: Engine) -> Graph:
    graph, details = Graph(), dict[str, list[str]]()
    for link in ("is_a", "part_of"):
        for source, target in engine.rows(f"{link}(Source, Target)"):
            graph.add_edge(to_text(source), to_text(target), label=link)
    for frame, slot, value in engine.rows("slot(F, S, V) ; default_slot(F, S, V)"):
        details.setdefault(to_text(frame), []).append(f"{to_text(slot)}={to_text(value)}")
    graph.add_nodes_from((name, {"detail": ", ".join(d)}) for name, d in details.items())
    return graph
