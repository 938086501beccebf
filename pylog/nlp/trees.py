"""Parse trees, as brackets and as pictures."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Any

from pylog import drawing
from pylog.api.values import Term
from pylog.terms.fold import fold


class Tree:
    """A phrase. Its `children` are trees and words."""

    __slots__ = ("children", "label")

    def __init__(self, label: str, children: Iterable[Tree | str] = ()) -> None:
        self.label = label
        self.children = list(children)

    @classmethod
    def from_term(cls, term: Term) -> Tree:
        """The tree for a term such as `s(np(mia), vp(walks))`."""
        tree: Tree = fold(term, (Term,), lambda t: t.args, str, lambda t, kids: cls(t.name, kids))
        return tree

    def fold(self, word: Callable[[str], Any], phrase: Callable[[Tree, list[Any]], Any]) -> Any:
        """`phrase(tree, the results for its children)`, from the words up."""
        return fold(self, (Tree,), lambda tree: tree.children, word, phrase)

    def __str__(self) -> str:
        return str(self.fold(str, lambda tree, parts: f"({tree.label} {' '.join(parts)})"))

    __repr__ = __str__

    def pretty(self, width: int = 80) -> str:
        """In brackets, with a line for each child of a phrase that is too wide."""
        text = ""
        pending: list[tuple[Tree | str, int, str]] = [(self, 0, "")]
        while pending:
            part, indent, closing = pending.pop()
            flat = str(part)
            if isinstance(part, str) or not part.children or indent + len(flat) <= width:
                text += f"{'':{indent}}{flat}{closing}\n"
            else:
                text += f"{'':{indent}}({part.label}\n"
                pending.append((part.children[-1], indent + 2, closing + ")"))
                pending += [(child, indent + 2, "") for child in part.children[-2::-1]]
        return text.rstrip("\n")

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
