"""A Mamdani inference as an SVG plot: a panel for each variable, with its sets and its value."""

from __future__ import annotations

import os
from collections.abc import Iterator
from html import escape
from itertools import cycle

from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.fuzzy.control import Curve, Inference, Variable

LEFT, WIDTH, LEGEND = 40, 440, 150
TOP, HEIGHT, PANEL = 30, 110, 175
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#666666")


def draw(inference: Inference, path: str | os.PathLike[str]) -> None:
    if not os.fspath(path).lower().endswith(".svg"):
        raise ModelError("malformed", f"a plot's name ends in .svg, unlike {os.fspath(path)}")
    controller = inference.controller
    panels = [_panel(each, inference.inputs[name], []) for name, each in controller.inputs.items()]
    for name, variable in controller.outputs.items():
        panels.append(_panel(variable, inference[name], inference.curves[name]))
    size = f'width="{LEFT + WIDTH + LEGEND}" height="{PANEL * len(panels)}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    ]
    lines.append(f'<rect {size} fill="white"/>')
    for number, panel in enumerate(panels):
        lines += [f'<g transform="translate({LEFT} {TOP + number * PANEL})">', *panel, "</g>"]
    with open(path, "w", encoding="utf-8") as file:
        file.write("\n".join([*lines, "</svg>\n"]))


def _panel(variable: Variable, value: float, result: Curve) -> Iterator[str]:
    low, high = variable.low, variable.high

    def across(x: float) -> float:
        return WIDTH * (x - low) / (high - low)

    def points(curve: Curve) -> str:
        return " ".join(dict.fromkeys(f"{across(x):.0f},{HEIGHT * (1 - y):.1f}" for x, y in curve))

    yield _text(0, -12, f"{variable.name} = {value:.4g}", 'font-weight="bold"')
    if result:
        yield f'<polygon points="{points([(low, 0), *result, (high, 0)])}" fill="#ccd6e4"/>'
    yield f'<path d="M0 0V{HEIGHT}H{WIDTH}" fill="none" stroke="#888"/>'
    for step in range(6):
        x = low + (high - low) * step / 5
        yield _text(across(x), HEIGHT + 16, f"{x:.4g}", 'text-anchor="middle"')
    for degree in (0, 1):
        yield _text(-14, HEIGHT * (1 - degree) + 4, str(degree))
    spacing = min(16, (PANEL - TOP) / max(1, len(variable.sets)))
    for row, ((label, fuzzy), colour) in enumerate(zip(variable.sets.items(), cycle(COLOURS))):
        curve = [(x, fuzzy(x)) for x in variable.points]
        yield f'<polyline points="{points(curve)}" fill="none" stroke="{colour}"/>'
        yield _text(
            WIDTH + 14, 8 + row * spacing, f"{label} {fuzzy(value):.2f}", f'fill="{colour}"'
        )
    yield f'<path d="M{across(value):.1f} -4V{HEIGHT}" stroke="#111" stroke-dasharray="4 3"/>'


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(text)}</text>'
