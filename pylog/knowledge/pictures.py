"""Semantic and justification networks as networkx graphs, and pictures of those."""

from __future__ import annotations

import os
from html import escape
from typing import Any

from pylog import drawing
from pylog.knowledge.truth.network import Network
from pylog.knowledge.values import fact_for, text_of

Graph = Any  # a networkx.MultiDiGraph, whose nodes and edges have the attribute `label`
_GAP = 48  # between rows, with room for the label of an edge


def new_graph() -> Graph:
    import networkx

    return networkx.MultiDiGraph()


def belief_graph(network: Network) -> Graph:
    """An edge leads from each listed node to the belief that it helps to justify."""
    graph, names = new_graph(), {n: text_of(fact_for(n.key)) for n in network.nodes.values()}
    for node, name in names.items():
        status = "premise" if node.premise else "in" if node.is_in else "out"
        graph.add_node(name, detail=status, tone="good" if node.is_in else "quiet")
        for number, each in enumerate(node.justifications):
            for label, listed in (("if", each.ins), ("unless", each.outs)):
                for other in listed:
                    graph.add_edge(names[other], name, label=label, justification=number)
    return graph


def draw(graph: Graph, path: str | os.PathLike[str]) -> None:
    """Write a picture to a `.svg` or `.dot` file. Edges point upwards."""
    render = _svg if drawing.checked_suffix(path) == ".svg" else _dot
    text = render(graph, {name: _box(name, data) for name, data in graph.nodes(data=True)})
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


def _box(name: str, data: dict[str, str]) -> drawing.Box:
    tree = drawing.Tree(name, (), data.get("detail", ""), data.get("tone", "plain"))
    return drawing.Box(tree, None)


def _dot(graph: Graph, boxes: dict[str, drawing.Box]) -> str:
    numbers = {name: number for number, name in enumerate(boxes)}
    lines = ["rankdir=BT;", 'node [shape=box, style="rounded,filled", fontname="monospace"];']
    for name, box in boxes.items():
        label = "\\n".join(drawing.dot_text(line) for line, _ in box.lines)
        fill, border = drawing.TONES[box.tree.tone]
        lines.append(f'n{numbers[name]} [label="{label}", fillcolor="{fill}", color="{border}"];')
    for source, target, label in graph.edges(data="label"):
        lines.append(f'n{numbers[source]} -> n{numbers[target]} [label="{label}"];')
    return "digraph network {\n  " + "\n  ".join(lines) + "\n}\n"


def _lay_out(graph: Graph, boxes: dict[str, drawing.Box]) -> tuple[float, float]:
    """A row for each generation, with each box near those that it points to. Return the size."""
    import networkx

    loops, placed = networkx.condensation(graph), dict[str, float]()
    width = top = float(drawing.MARGIN)

    def wish(name: str) -> tuple[float, str]:
        above = [placed[other] for other in graph.successors(name) if other in placed]
        return sum(above) / max(1, len(above)), name

    for generation in networkx.topological_generations(loops.reverse()):
        row = sorted((n for loop in generation for n in loops.nodes[loop]["members"]), key=wish)
        left = float(drawing.MARGIN)
        for name in row:
            box = boxes[name]
            box.centre, box.top = max(left + box.width / 2, wish(name)[0]), top
            left, placed[name] = box.centre + box.width / 2 + _GAP / 2, box.centre
        width, top = max(width, left), top + max(boxes[name].height for name in row) + _GAP
    return width, top


def _svg(graph: Graph, boxes: dict[str, drawing.Box]) -> str:
    width, height = map(round, _lay_out(graph, boxes))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'text-anchor="middle" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        '<marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" '
        'orient="auto"><path d="M0 0L8 4L0 8z" fill="#888"/></marker>',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        *[_arrow(boxes[a], boxes[b], label) for a, b, label in graph.edges(data="label")],
        *[element for box in boxes.values() for element in drawing.box_elements(box)],
        "</svg>\n",
    ]
    return "\n".join(lines)


def _arrow(source: drawing.Box, target: drawing.Box, label: str) -> str:
    """Within a row, which is a loop, it dips below the boxes."""
    is_level = source.top == target.top
    x1, y1 = source.centre, source.top + source.height * is_level
    x2, y2 = target.centre, target.top + target.height
    x, y = (x1 + x2) / 2, (y1 + y2) / 2 + is_level * _GAP * (0.4 if x1 < x2 else 0.9)
    return (
        f'<path d="M{x1:.1f} {y1:.1f}Q{x:.1f} {y:.1f} {x2:.1f} {y2:.1f}" fill="none" stroke="#888" '
        f'marker-end="url(#head)"/><text x="{x:.1f}" y="{y:.1f}" '
        f'font-size="{drawing.DETAIL_SIZE}" fill="#555">{escape(label)}</text>'
    )
