"""The planning graph as a networkx graph and as a picture."""

from __future__ import annotations

import os
from collections.abc import Iterator
from html import escape
from typing import Any

from pylog import drawing
from pylog.engine.machine import Machine
from pylog.planning.bits import members
from pylog.planning.errors import PlanningError
from pylog.planning.graphplan import PlanningGraph
from pylog.planning.grounding import encode
from pylog.planning.instantiation import instantiate
from pylog.planning.model import Task

MAX_LINES = 100_000  # in a picture
ROW, GAP, ARC = 26, 110, 46  # between rows; between columns; the widest bulge of a mutex
_TONES = {"fact": "plain", "action": "good", "no-op": "quiet"}
_STROKES = {"needs": "#888", "adds": "#3f8f58", "deletes": "#888", "mutex": "#c0453a"}

Node = tuple[str, int, str]  # its kind, level and label


def graph_of(task: Task, levels: int | None, m: Machine) -> Any:
    strips = encode(instantiate(task, m, True, m.poll), backward=True, prune=False)
    graph = PlanningGraph(strips, m.poll)
    for _ in range(levels or 0):
        graph.expand()
    while levels is None and graph.levelled_at is None:
        if any(map(graph.levels[-1].allows, strips.goals)):
            break
        graph.expand()
    return _to_networkx(graph)


def _to_networkx(graph: PlanningGraph) -> Any:
    import networkx as nx

    task, result = graph.task, nx.DiGraph()
    labels = _labels(graph)

    def fact(number: int, level: int) -> Node:
        return "fact", level, task.fact_text(number)

    def action(number: int, level: int) -> Node:
        return "action" if graph.owners[number] else "no-op", level, labels[number]

    def link(kind: str, edges: Iterator[tuple[Node, Node]]) -> None:
        graph.poll()
        result.add_edges_from(edges, kind=kind)

    for depth, level in enumerate(graph.levels):
        nodes = [fact(each, depth) for each in members(level.facts)]
        for node in sorted(nodes + [action(each, depth) for each in members(level.nodes)]):
            result.add_node(node, kind=node[0], level=depth, label=node[2])
        for number in members(level.nodes):
            node, outcome = action(number, depth), graph.nodes[number]
            link("needs", ((fact(each, depth - 1), node) for each in members(outcome.needs)))
            link("adds", ((node, fact(each, depth)) for each in members(outcome.add)))
            deleted = members(outcome.delete & level.facts)
            link("deletes", ((node, fact(each, depth)) for each in deleted))
            rivals = members(level.node_mutexes[number] & level.nodes)
            link("mutex", ((node, action(each, depth)) for each in rivals))
        for number in members(level.facts):
            rivals = members(level.fact_mutexes[number])
            link("mutex", ((fact(number, depth), fact(each, depth)) for each in rivals))
    return result


def _labels(graph: PlanningGraph) -> list[str]:
    """An operator's further nodes, for its other cases and its effects, are numbered."""
    counts: dict[str, int] = {}
    labels = []
    for number, owner in enumerate(graph.owners):
        if owner is None:
            labels.append(graph.task.fact_text(number))
        else:
            name = graph.task.notation.atom(owner.name)
            counts[name] = count = counts.get(name, 0) + 1
            labels.append(name if count == 1 else f"{name} #{count}")
    return labels


def save_graph(graph: Any, path: str | os.PathLike[str]) -> None:
    """Draw what `graph_of` returned, as `.svg` or `.dot`."""
    render = _svg if drawing.checked_suffix(path) == ".svg" else _dot
    edges = [(a, b, kind) for a, b, kind in graph.edges(data="kind") if kind != "mutex" or a < b]
    if len(edges) > MAX_LINES:
        raise PlanningError(f"the planning graph has {len(edges):,} edges: too many to draw")
    columns: dict[int, list[Node]] = {}
    for node in graph:
        columns.setdefault(2 * node[1] - (node[0] != "fact"), []).append(node)
    with open(path, "w", encoding="utf-8") as file:
        file.write(render([columns[place] for place in sorted(columns)], edges))


def _svg(columns: list[list[Node]], edges: list[tuple[Node, Node, str]]) -> str:
    height = ROW * max(map(len, columns), default=0) + 2 * drawing.MARGIN
    boxes: dict[Node, tuple[float, float, float]] = {}  # left, right and middle
    left: float = drawing.MARGIN
    for column in columns:
        longest = max(len(node[2]) for node in column)
        right = left + longest * drawing.DETAIL_SIZE * drawing.CHARACTER_WIDTH + 2 * drawing.PADDING
        top = (height - ROW * (len(column) - 1)) / 2
        boxes.update({node: (left, right, top + ROW * row) for row, node in enumerate(column)})
        left = right + GAP
    width = round(left - GAP + ARC)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'text-anchor="middle" font-family="monospace" font-size="{drawing.DETAIL_SIZE}">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        *[_svg_edge(boxes[a], boxes[b], kind) for a, b, kind in edges],
        *[_svg_node(node, *box) for node, box in boxes.items()],
    ]
    return "\n".join(lines) + "\n</svg>\n"


def _svg_edge(start: tuple[float, ...], end: tuple[float, ...], kind: str) -> str:
    (_, x, y), (left, _, to) = start, end
    course = f"L{left:.0f} {to:.0f}"
    if kind == "mutex":
        bulge = x + min(ARC, 8 + abs(to - y) / 5)
        course = f"C{bulge:.0f} {y:.0f} {bulge:.0f} {to:.0f} {x:.0f} {to:.0f}"
    dashes = ' stroke-dasharray="4 3"' * (kind == "deletes")
    style = f'class="{kind}" fill="none" stroke="{_STROKES[kind]}"{dashes}'
    return f'<path d="M{x:.0f} {y:.0f}{course}" {style}/>'


def _svg_node(node: Node, left: float, right: float, middle: float) -> str:
    fill, border = drawing.TONES[_TONES[node[0]]]
    return (
        f'<rect x="{left:.0f}" y="{middle - 10:.0f}" width="{right - left:.0f}" height="20" rx="5" '
        f'fill="{fill}" stroke="{border}"/><text x="{(left + right) / 2:.0f}" y="{middle + 4:.0f}" '
        f'fill="{border if node[0] == "no-op" else "#111"}">{escape(node[2])}</text>'
    )


def _dot(columns: list[list[Node]], edges: list[tuple[Node, Node, str]]) -> str:
    names = {node: f"n{x}_{y}" for x, column in enumerate(columns) for y, node in enumerate(column)}
    lines = ["rankdir=LR;", 'node [shape=box, style="rounded,filled", fontname="monospace"];']
    for node, name in names.items():
        label = node[2].replace("\\", "\\\\").replace('"', '\\"')
        fill, border = drawing.TONES[_TONES[node[0]]]
        lines.append(f'{name} [label="{label}", fillcolor="{fill}", color="{border}"];')
    lines += [f"{{rank=same; {' '.join(map(names.__getitem__, column))}}}" for column in columns]
    extras = {"deletes": ", style=dashed", "mutex": ", dir=none, constraint=false"}
    for a, b, kind in edges:
        style = f'class={kind}, color="{_STROKES[kind]}"{extras.get(kind, "")}'
        lines.append(f"{names[a]} -> {names[b]} [{style}];")
    return "digraph planning_graph {\n  " + "\n  ".join(lines) + "\n}\n"
