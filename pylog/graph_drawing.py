"""Pictures of networkx graphs, in rows, as SVG or DOT.

A node may have a `label`, lines of `detail` and one of `drawing.TONES`; an edge may have a `label`.
"""

from __future__ import annotations

import os
from html import escape
from typing import Any

from pylog import drawing

Graph = Any  # a directed graph of networkx
Boxes = dict[Any, drawing.Box]
_GAP = 48  # between rows, with room for the label of an edge


def save(graph: Graph, path: str | os.PathLike[str], *, upwards: bool = False) -> None:
    """Write a picture in the format that the file's name ends in. Edges point down, or upwards."""
    render = _svg if drawing.checked_suffix(path) == ".svg" else _dot
    text = render(graph, {name: _box(name, look) for name, look in graph.nodes(data=True)}, upwards)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


def _box(name: object, look: dict[str, str]) -> drawing.Box:
    label, detail = look.get("label", str(name)), look.get("detail", "")
    return drawing.Box(drawing.Tree(label, (), detail, look.get("tone", "plain")), None)


def _dot(graph: Graph, boxes: Boxes, upwards: bool) -> str:
    numbers = {name: number for number, name in enumerate(boxes)}
    lines = [f"rankdir={'BT' if upwards else 'TB'};", drawing.DOT_STYLE]
    lines += [drawing.dot_node(numbers[name], box) for name, box in boxes.items()]
    for source, target, label in graph.edges(data="label", default=""):
        lines.append(f'n{numbers[source]} -> n{numbers[target]} [label="{label}"];')
    return "digraph network {\n  " + "\n  ".join(lines) + "\n}\n"


def _lay_out(graph: Graph, boxes: Boxes) -> tuple[float, float]:
    """A row for each generation, with each box near those that point to it. Return the size."""
    import networkx

    loops, placed = networkx.condensation(graph), dict[Any, float]()
    width = top = float(drawing.MARGIN)

    def wish(name: object) -> tuple[float, str]:
        above = [placed[other] for other in graph.predecessors(name) if other in placed]
        return sum(above) / max(1, len(above)), str(name)

    for generation in networkx.topological_generations(loops):
        row = sorted((n for loop in generation for n in loops.nodes[loop]["members"]), key=wish)
        left = float(drawing.MARGIN)
        for name in row:
            box = boxes[name]
            box.centre, box.top = max(left + box.width / 2, wish(name)[0]), top
            left, placed[name] = box.centre + box.width / 2 + _GAP / 2, box.centre
        width, top = max(width, left), top + max(boxes[name].height for name in row) + _GAP
    return width + _GAP, top


def _svg(graph: Graph, boxes: Boxes, upwards: bool) -> str:
    width, height = map(round, _lay_out(graph.reverse(copy=False) if upwards else graph, boxes))
    edges = graph.edges(data="label", default="")
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'text-anchor="middle" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        '<marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" '
        'orient="auto"><path d="M0 0L8 4L0 8z" fill="#888"/></marker>',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        *[_arrow(boxes[a], boxes[b], label) for a, b, label in edges],
        *[element for box in boxes.values() for element in drawing.box_elements(box)],
        "</svg>\n",
    ]
    return "\n".join(lines)


def _arrow(source: drawing.Box, target: drawing.Box, label: str) -> str:
    x1, y1 = source.centre, source.top + source.height * (source.top <= target.top)
    x2, y2 = target.centre, target.top + target.height * (target.top <= source.top)
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    if source.top == target.top:  # within a loop, it dips below the boxes
        y += _GAP * (0.4 if x1 < x2 else 0.9)
    elif abs(y2 - y1) > 2 * _GAP and abs(x2 - x1) < _GAP:  # it would hide behind a box in line
        x += source.width + _GAP
    return (
        f'<path d="M{x1:.1f} {y1:.1f}Q{x:.1f} {y:.1f} {x2:.1f} {y2:.1f}" fill="none" stroke="#888" '
        f'marker-end="url(#head)"/><text x="{x:.1f}" y="{y:.1f}" '
        f'font-size="{drawing.DETAIL_SIZE}" fill="#555">{escape(label)}</text>'
    )
