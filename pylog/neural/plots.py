"""Learning curves and maps, as SVG."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from pylog.drawing import TONES
from pylog.neural.data import Array
from pylog.neural.errors import NeuralError

SIDE, MARGIN = 360, 60
COLOURS = TONES["plain"][1], TONES["bad"][1]


def save(elements: list[str], path: str | os.PathLike[str]) -> None:
    if Path(path).suffix.lower() != ".svg":
        raise NeuralError("file", f"a plot's name ends in .svg, unlike {os.fspath(path)}")
    size = SIDE + 2 * MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">',
        f'<rect width="{size}" height="{size}" fill="white"/>',
        f'<g transform="translate({MARGIN} {MARGIN})">',
        *elements,
        "</g></svg>\n",
    ]
    Path(path).write_text("\n".join(lines), encoding="utf-8")


def curves(losses: Mapping[str, Sequence[float]]) -> list[str]:
    """At most two named curves, on axes that start from 0."""
    shown = {name: curve for name, curve in losses.items() if curve}
    epochs, top = max(map(len, shown.values())), max(map(max, shown.values())) or 1
    elements = [
        f'<path d="M0 0V{SIDE}H{SIDE}" fill="none" stroke="#888"/>',
        *[_text(-30, y, text) for y, text in [(4, f"{top:.3g}"), (SIDE / 2, "loss"), (SIDE, "0")]],
        *[_text(x, SIDE + 20, text) for x, text in [(SIDE / 2, "epoch"), (SIDE, str(epochs))]],
    ]
    for number, (name, curve) in enumerate(shown.items()):
        points = np.array(list(enumerate(curve, 1))) / (epochs, top)
        elements += [_line(points, COLOURS[number]), _text(SIDE - 30, 16 * number, name, number)]
    return elements


def mesh(grid: Array) -> list[str]:
    """A line through each row and each column of a grid of points."""
    grid = grid - grid.min(axis=(0, 1))
    grid = grid / (grid.max() or 1)
    return [_line(points, COLOURS[0]) for points in [*grid, *grid.swapaxes(0, 1)]]


def _line(points: Array, colour: str) -> str:
    """The points are in the unit square."""
    places = " ".join(f"{x * SIDE:.1f},{(1 - y) * SIDE:.1f}" for x, y in points)
    return f'<polyline points="{places}" fill="none" stroke="{colour}" stroke-width="1.5"/>'


def _text(x: float, y: float, text: str, curve: int | None = None) -> str:
    colour = "#111" if curve is None else COLOURS[curve]
    return f'<text x="{x}" y="{y}" fill="{colour}">{text}</text>'
