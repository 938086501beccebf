"""Pictures of trees: SVG that needs no other file or program, and Graphviz's DOT."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from html import escape
from textwrap import wrap
from unicodedata import east_asian_width

# The fill and the border of each tone.
TONES = {
    "plain": ("#eef3fb", "#5b7db1"),
    "good": ("#e8f6ec", "#3f8f58"),
    "bad": ("#fdecea", "#c0453a"),
    "quiet": ("#f6f6f6", "#9a9a9a"),
}

LINE_LENGTH = 34  # characters, before a text is wrapped
LABEL_SIZE, DETAIL_SIZE, LINE_HEIGHT = 13, 11, 16
CHARACTER_WIDTH = 0.61  # of a monospaced font, as a part of its size
PADDING, SIBLING_GAP, LEVEL_GAP, MARGIN = 7, 12, 28, 10

DOT_STYLE = 'node [shape=box, style="rounded,filled", fontname="monospace"];'

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class Tree:
    """A node to draw: a label, a smaller line of detail under it, and one of `TONES`."""

    __slots__ = ("children", "detail", "label", "tone")

    def __init__(
        self, label: str, children: Iterable[Tree] = (), detail: str = "", tone: str = "plain"
    ) -> None:
        self.label, self.detail, self.tone = label, detail, tone
        self.children = list(children)


def save(tree: Tree, path: str | os.PathLike[str]) -> None:
    """Write a picture in the format that the file's name ends in."""
    text = _FORMATS[checked_suffix(path)](tree)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


def checked_suffix(path: str | os.PathLike[str]) -> str:
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in _FORMATS:
        raise ValueError(f"a picture's name ends in .svg or .dot, unlike {os.fspath(path)}")
    return suffix


class Box:
    """A node's text, and its place. `span` is the width of its whole subtree."""

    def __init__(self, tree: Tree, parent: Box | None) -> None:
        self.tree, self.parent = tree, parent
        self.level: int = parent.level + 1 if parent else 0
        self.children: list[Box] = []
        self.lines = [
            (line, size)
            for text, size in ((tree.label, LABEL_SIZE), (tree.detail, DETAIL_SIZE))
            for paragraph in _NOT_IN_XML.sub("\ufffd", text).split("\n")
            for line in wrap(paragraph, LINE_LENGTH)
        ]
        self.width = 2 * PADDING + max([_text_width(*line) for line in self.lines], default=0)
        self.height = 2 * PADDING + LINE_HEIGHT * len(self.lines)
        self.span = self.left = self.centre = self.top = 0.0


def _text_width(text: str, size: int) -> float:
    return size * CHARACTER_WIDTH * sum(1 + (east_asian_width(c) in "WF") for c in text)


def _boxes(tree: Tree) -> list[Box]:
    """A box for each node, level by level."""
    boxes = [Box(tree, None)]
    for box in boxes:
        box.children = [Box(child, box) for child in box.tree.children]
        boxes += box.children
    return boxes


def _lay_out(boxes: list[Box]) -> None:
    """Give each subtree a column of its own, and centre its root above it."""
    heights: dict[int, int] = {}
    for box in reversed(boxes):
        box.span = max(box.width + SIBLING_GAP, sum(child.span for child in box.children))
        heights[box.level] = max(box.height, heights.get(box.level, 0))
    boxes[0].left = boxes[0].top = MARGIN
    for box in boxes:
        box.centre = box.left + box.span / 2
        left = box.centre - sum(child.span for child in box.children) / 2
        for child in box.children:
            child.left, child.top = left, box.top + heights[box.level] + LEVEL_GAP
            left += child.span


def to_svg(tree: Tree) -> str:
    boxes = _boxes(tree)
    _lay_out(boxes)
    width = round(boxes[0].span) + 2 * MARGIN
    height = round(max(box.top + box.height for box in boxes)) + MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" text-anchor="middle" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        *[_edge(box, child) for box in boxes for child in box.children],
        *[element for box in boxes for element in box_elements(box)],
        "</svg>\n",
    ]
    return "\n".join(lines)


def _edge(parent: Box, child: Box) -> str:
    start = f"M{parent.centre:.1f} {parent.top + parent.height:.1f}"
    path = f"{start}V{child.top - LEVEL_GAP / 2:.1f}H{child.centre:.1f}V{child.top:.1f}"
    return f'<path d="{path}" fill="none" stroke="#888"/>'


def box_elements(box: Box) -> Iterator[str]:
    fill, border = TONES[box.tree.tone]
    yield (
        f'<rect x="{box.centre - box.width / 2:.1f}" y="{box.top:.1f}" width="{box.width:.1f}" '
        f'height="{box.height}" rx="5" fill="{fill}" stroke="{border}"/>'
    )
    for number, (line, size) in enumerate(box.lines, 1):
        baseline = box.top + PADDING + number * LINE_HEIGHT - 4
        colour = "#111" if size == LABEL_SIZE else "#555"
        place = f'x="{box.centre:.1f}" y="{baseline:.1f}"'
        yield f'<text {place} font-size="{size}" fill="{colour}">{escape(line)}</text>'


def to_dot(tree: Tree) -> str:
    boxes = _boxes(tree)
    numbers = {box: number for number, box in enumerate(boxes)}
    lines = ["ordering=out;", DOT_STYLE]
    for box, number in numbers.items():
        lines.append(dot_node(number, box))
        lines += [f"n{number} -> n{numbers[child]};" for child in box.children]
    return "digraph tree {\n  " + "\n  ".join(lines) + "\n}\n"


def dot_node(number: int, box: Box) -> str:
    label = "\\n".join(dot_text(line) for line, _ in box.lines)
    fill, border = TONES[box.tree.tone]
    return f'n{number} [label="{label}", fillcolor="{fill}", color="{border}"];'


def dot_text(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")


_FORMATS = {".svg": to_svg, ".dot": to_dot}
