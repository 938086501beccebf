"""Parse trees, as brackets and as pictures."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Any

from pylog import drawing
from pylog.terms.fold import fold


class Tree:
    """A phrase. Its `children` are trees and words.

    A whole parse by a grammar with probabilities has its `probability`.
    """

    __slots__ = ("children", "label", "probability")

    def __init__(
        self, label: str, children: Iterable[Tree | str] = (), probability: float | None = None
    ) -> None:
        self.label = label
        self.children = tuple(children)
        self.probability = probability

    def fold(self, word: Callable[[str], Any], phrase: Callable[[Tree, list[Any]], Any]) -> Any:
        """`phrase(tree, the results for its children)`, from the words up."""
        return fold(self, (Tree,), lambda tree: tree.children, word, phrase)

    def __str__(self) -> str:
        return _brackets(self) + self._note()

    __repr__ = __str__

    def _note(self) -> str:
        return "" if self.probability is None else f" (p={self.probability:g})"

    def pretty(self, width: int = 80) -> str:
        """In brackets, with a line for each child of a phrase that is too wide."""
        text = ""
        pending: list[tuple[Tree | str, int, str]] = [(self, 0, "")]
        while pending:
            part, indent, closing = pending.pop()
            flat = _brackets(part)
            if isinstance(part, str) or not part.children or indent + len(flat) <= width:
                text += f"{'':{indent}}{flat}{closing}\n"
            else:
                text += f"{'':{indent}}({part.label}\n"
                pending.append((part.children[-1], indent + 2, closing + ")"))
                pending += [(child, indent + 2, "") for child in part.children[-2::-1]]
        return text.rstrip("\n") + self._note()

    def to_svg(self) -> str:
        return drawing.to_svg(self._picture())

    _repr_svg_ = to_svg

    def draw(self, path: str | os.PathLike[str]) -> None:
        """Write a picture to a `.svg` or `.dot` file."""
        drawing.save(self._picture(), path)

    def _picture(self) -> drawing.Tree:
        def box(tree: Tree, children: list[drawing.Tree]) -> drawing.Tree:
            name, bracket, features = tree.label.partition("[")
            return drawing.Tree(name, children, (bracket + features).removeprefix("[]"))

        picture: drawing.Tree = self.fold(lambda word: drawing.Tree(word, tone="good"), box)
        return picture


def _brackets(part: Tree | str) -> str:
    if isinstance(part, str):
        return part
    return str(part.fold(str, lambda tree, parts: f"({tree.label} {' '.join(parts)})"))
