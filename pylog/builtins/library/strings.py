"""Removing the margin that lines share."""

from __future__ import annotations

from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.terms import String


@builtin("dedented(+text, +text, +count, -term)", PURE, module="strings")
def dedented(m: Machine, text: str, blanks: str, tab: int) -> String:
    """The text without the shared margin, which is measured in columns unless the tab is 0."""
    lines = text.split("\n")
    margins = [line[: len(line) - len(line.lstrip(blanks))] for line in lines]
    filled = [margin for margin, line in zip(margins, lines, strict=True) if margin != line]
    if tab:
        width = min((_width(margin, tab) for margin in filled), default=len(text) * tab)
        kept = [_narrowed(margin, width, tab) for margin in margins]
    else:
        shared = _shared_length(min(filled), max(filled)) if filled else len(text)
        kept = [margin[shared:] for margin in margins]
    parts = zip(kept, margins, lines, strict=True)
    return String("\n".join(new + line[len(old) :] for new, old, line in parts))


def _shared_length(first: str, last: str) -> int:
    return next((n for n, char in enumerate(first) if char != last[n]), len(first))


def _advance(column: int, char: str, tab: int) -> int:
    return column + (tab - column % tab if char == "\t" else 1)


def _width(margin: str, tab: int) -> int:
    column = 0
    for char in margin:
        column = _advance(column, char, tab)
    return column


def _narrowed(margin: str, width: int, tab: int) -> str:
    """The margin without its first columns. What is left of a split tab becomes spaces."""
    column = position = 0
    while column < width and position < len(margin):
        column = _advance(column, margin[position], tab)
        position += 1
    return " " * (column - width) + margin[position:]
