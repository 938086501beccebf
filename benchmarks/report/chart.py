"""The chart of times as multiples of SWI-Prolog's: one row a program, on a logarithmic axis."""

import math
from collections.abc import Iterator
from typing import NamedTuple

WIDTH, LEFT, RIGHT, TOP, ROW = 760, 140, 30, 62, 18
# Middle tones, with a contrast of about 4 against both white and a dark page.
INK, BLUE, ORANGE = "#777f89", "#2f81f7", "#cf6a12"


class Row(NamedTuple):
    program: str
    pylog: float
    peer: float | None
    is_lower_bound: bool


def chart(rows: list[Row]) -> str:
    ratios = [1, *(row.pylog for row in rows), *(row.peer for row in rows if row.peer)]
    low, high = min(ratios) / 1.5, max(*ratios, 10) * 1.5
    bottom = TOP + ROW * len(rows)

    def x(ratio: float) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * math.log(ratio / low, high / low), 1)

    shapes = list(_legend())
    for tick in (n * 10**power for power in range(-2, 6) for n in (1, 3)):
        if low <= tick <= high:
            shapes.append(_line(x(tick), TOP - 10, x(tick), bottom - 6, 1 if tick == 1 else 0.25))
            label = "SWI-Prolog" if tick == 1 else f"{tick:,g}×"
            shapes.append(_text(x(tick), bottom + 8, label, "middle"))
    for number, row in enumerate(sorted(rows, key=lambda row: row.pylog)):
        y = TOP + ROW * number
        shapes.append(_text(LEFT - 10, y, row.program, "end"))
        shapes.append(_line(LEFT, y, x(max(row.pylog, row.peer or 0)), y, 0.25))
        shapes.append(_dot(x(row.pylog), y))
        if row.peer:
            shapes.append((_arrow if row.is_lower_bound else _square)(x(row.peer), y))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 24}"'
        f' viewBox="0 0 {WIDTH} {bottom + 24}" font-family="sans-serif" font-size="13">\n'
        + "\n".join(shapes)
        + "\n</svg>\n"
    )


def _legend() -> Iterator[str]:
    yield _text(LEFT, 12, "CPU time as a multiple of SWI-Prolog's (left is faster)")
    for x, mark, label in (
        (LEFT + 5, _dot, "pylog"),
        (LEFT + 85, _square, "best Python-hosted peer"),
        (LEFT + 285, _arrow, "peer stopped at the time limit"),
    ):
        yield mark(x, 34) + _text(x + 11, 34, label)


def _text(x: float, y: float, text: str, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y + 4}" fill="{INK}" text-anchor="{anchor}">{text}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, opacity: float) -> str:
    return f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{INK}" opacity="{opacity}"/>'


def _dot(x: float, y: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="5" fill="{BLUE}"/>'


def _square(x: float, y: float) -> str:
    return f'<path d="M{x} {y}m-4.5 -4.5h9v9h-9z" fill="{ORANGE}"/>'


def _arrow(x: float, y: float) -> str:
    return f'<path d="M{x} {y}m-3 -5l9 5l-9 5z" fill="none" stroke="{ORANGE}" stroke-width="1.5"/>'
