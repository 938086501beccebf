"""A network as a picture, in rows from the causes down."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from html import escape
from typing import Any, NamedTuple

import networkx as nx

from pylog.drawing import (
    CHARACTER_WIDTH,
    LABEL_SIZE,
    LINE_HEIGHT,
    MARGIN,
    PADDING,
    TONES,
    checked_suffix,
)
from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.networks.nodes import CHANCE, DECISION, UTILITY

COLUMN_GAP, ROW_GAP, MOST_STATES = 30, 50, 6
_STYLES = {CHANCE: ("plain", "ellipse"), DECISION: ("good", "box"), UTILITY: ("bad", "diamond")}
_ARROW = (
    '<marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" '
    'orient="auto"><path d="M0 0L8 4L0 8Z" fill="#888"/></marker>'
)


class _Card(NamedTuple):
    lines: list[str]
    tone: str
    shape: str

    @property
    def width(self) -> float:
        return 2 * PADDING + LABEL_SIZE * CHARACTER_WIDTH * max(map(len, self.lines))

    @property
    def height(self) -> float:
        return 2 * PADDING + LINE_HEIGHT * len(self.lines)


def draw(
    graph: Any,
    path: str | os.PathLike[str],
    evidence: Mapping[str, str],
    posteriors: Mapping[str, Mapping[str, float]],
) -> None:
    try:
        write = _to_svg if checked_suffix(path) == ".svg" else _to_dot
    except ValueError as fault:
        raise ModelError("malformed", str(fault)) from None
    cards = {}
    for name, kind in graph.nodes(data="kind"):
        tone, shape = _STYLES[kind]
        if name in evidence:
            cards[name] = _Card([f"{name} = {evidence[name]}"], "quiet", shape)
        else:
            ranked = sorted(posteriors.get(name, {}).items(), key=lambda pair: -pair[1])
            lines = [f"{state} {p:.3f}" for state, p in ranked[:MOST_STATES]]
            cards[name] = _Card([name, *lines], tone, shape)
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in write(graph, cards))


def _to_dot(graph: Any, cards: dict[str, _Card]) -> Iterator[str]:
    numbers = {name: number for number, name in enumerate(cards)}
    yield 'digraph network {\n  node [style=filled, fontname="monospace"];'
    for name, (lines, tone, shape) in cards.items():
        label = "<br/>".join(map(escape, lines))
        yield f'  n{numbers[name]} [label=<{label}>, shape={shape}, fillcolor="{TONES[tone][0]}"];'
    yield from (f"  n{numbers[parent]} -> n{numbers[child]};" for parent, child in graph.edges)
    yield "}"


def _layout(graph: Any, cards: dict[str, _Card]) -> dict[str, tuple[float, float]]:
    """The middle of the top of each card: as nearly below its parents as its row has room for."""
    places: dict[str, tuple[float, float]] = {}
    top = float(MARGIN)
    for row in nx.topological_generations(graph):
        wishes = {
            name: sum(places[p][0] for p in graph.pred[name]) / (graph.in_degree(name) or 1)
            for name in row
        }
        free = float(MARGIN)
        for name in sorted(row, key=wishes.__getitem__):
            middle = max(wishes[name], free + cards[name].width / 2)
            places[name], free = (middle, top), middle + cards[name].width / 2 + COLUMN_GAP
        top += max(cards[name].height for name in row) + ROW_GAP
    return places


def _to_svg(graph: Any, cards: dict[str, _Card]) -> Iterator[str]:
    places = _layout(graph, cards)
    width = max(x + cards[name].width / 2 for name, (x, _) in places.items()) + ROW_GAP
    height = max(y + cards[name].height for name, (_, y) in places.items()) + MARGIN
    size = f'width="{width:.0f}" height="{height:.0f}"'
    font = f'font-family="monospace" font-size="{LABEL_SIZE}" text-anchor="middle"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{_ARROW}'
    yield f'<rect {size} fill="white"/>'
    for parent, child in graph.edges:
        (x0, y0), (x1, y1) = places[parent], places[child]
        y0 += cards[parent].height
        # An arc that passes a row bends, so as not to hide behind a card that is in line.
        bend = cards[parent].width * (y1 - y0 > 2 * ROW_GAP and abs(x1 - x0) < COLUMN_GAP) * 1.8
        curve = (
            f"M{x0:.0f} {y0:.0f}Q{(x0 + x1) / 2 + bend:.0f} {(y0 + y1) / 2:.0f} {x1:.0f} {y1:.0f}"
        )
        yield f'<path d="{curve}" fill="none" stroke="#888" marker-end="url(#arrow)"/>'
    for name, card in cards.items():
        yield from _card(card, *places[name])
    yield "</svg>"


def _card(card: _Card, x: float, y: float) -> Iterator[str]:
    fill, border = TONES[card.tone]
    yield (
        f'<rect x="{x - card.width / 2:.0f}" y="{y:.0f}" width="{card.width:.0f}" '
        f'height="{card.height:.0f}" rx="{12 * (card.shape == "ellipse")}" '
        f'fill="{fill}" stroke="{border}"/>'
    )
    for number, line in enumerate(card.lines, 1):
        weight = ' font-weight="bold"' * (number == 1)
        baseline = y + PADDING + number * LINE_HEIGHT - 4
        yield f'<text x="{x:.0f}" y="{baseline:.0f}"{weight}>{escape(line)}</text>'
