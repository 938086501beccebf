"""An explanation, and the ways to show it. Nothing here recurses, as proofs can be very deep."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator

from pylog import drawing
from pylog.api.answers import Answer
from pylog.engine.clauses import Origin
from pylog.engine.observing.wording import place_text

TEXT_STEPS, PICTURE_STEPS = 200, 60
MAX_DEPTH, MAX_WIDTH = 16, 12
DEEPEST_SHOWN = 4  # levels at the bottom of a branch that is too deep to show whole

_TONES = {
    "rule": "plain", "query": "plain", "clause": "plain", "retry": "plain",
    "fact": "good", "negation": "good", "leaf": "good", "proved": "good",
    "failure": "bad", "exception": "bad",
}  # fmt: skip


class Explanation:
    """One step of a proof or of a failure, and the steps below it.

    `goal` is Prolog text, `note` says in words what happened, and `kind` says it for programs.
    `file` and `line` are those of the clause, or None. The root of a proof has its `answer`.
    """

    __slots__ = ("answer", "children", "file", "goal", "kind", "line", "note")

    def __init__(
        self,
        kind: str,
        goal: str,
        note: str = "",
        origin: Origin | None = None,
        children: Iterable[Explanation] = (),
    ) -> None:
        self.kind, self.goal, self.note = kind, goal, note
        self.file: str | None = origin[0] if origin else None
        self.line: int | None = origin[1] if origin else None
        self.children = list(children)
        self.answer: Answer | None = None

    def walk(self) -> Iterator[Explanation]:
        """Every step, each before its children."""
        pending = [self]
        while pending:
            step = pending.pop()
            yield step
            pending += reversed(step.children)

    def to_text(self, steps: int = TEXT_STEPS, depth: int = MAX_DEPTH) -> str:
        """An outline of about this many steps and levels at most. It says what it leaves out."""
        lines = []
        pending = [(_abridged(self, steps, depth), "", "")]
        while pending:
            tree, branch, indent = pending.pop()
            lines.append(branch + tree.label + (f"  % {tree.detail}" if tree.detail else ""))
            for number, child in enumerate(reversed(tree.children)):
                branch, below = ("├─ ", "│  ") if number else ("└─ ", "   ")
                pending.append((child, indent + branch, indent + below))
        return "\n".join(lines)

    def to_list(self) -> list[dict[str, object]]:
        """Every step, each before its children. `parent` is a position in the list."""
        records: list[dict[str, object]] = []
        pending: list[tuple[Explanation, int | None]] = [(self, None)]
        while pending:
            step, parent = pending.pop()
            pending += [(child, len(records)) for child in reversed(step.children)]
            fields = ("kind", "goal", "note", "file", "line")
            records.append({"parent": parent, **{name: getattr(step, name) for name in fields}})
        return records

    def to_json(self) -> str:
        """`to_list()` as JSON. It is flat, since JSON readers refuse deep nesting."""
        return json.dumps(self.to_list(), ensure_ascii=False)

    def to_svg(self, steps: int = PICTURE_STEPS, depth: int = MAX_DEPTH) -> str:
        return drawing.to_svg(_abridged(self, steps, depth))

    def to_dot(self, steps: int = PICTURE_STEPS, depth: int = MAX_DEPTH) -> str:
        return drawing.to_dot(_abridged(self, steps, depth))

    def draw(self, path: str | os.PathLike[str]) -> None:
        """Write a picture to a `.svg` or `.dot` file."""
        drawing.save(_abridged(self, PICTURE_STEPS, MAX_DEPTH), path)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        return self.to_text()


def omitted(count: int, one: str, many: str = "") -> Explanation:
    """The step that stands for others."""
    return Explanation("omitted", f"... {count:,} {one if count == 1 else many or one + 's'}")


def _abridged(root: Explanation, steps: int, depth: int) -> drawing.Tree:
    """The top of the tree, the ends of its wide rows, and the bottom of its deep branches."""
    heights: dict[Explanation, int] = {}
    for step in reversed(list(root.walk())):
        heights[step] = 1 + max([heights[child] for child in step.children], default=0)
    width = max(MAX_WIDTH, steps // MAX_WIDTH)
    queue = [(root, _drawn(root), 1)]
    for step, tree, level in queue:
        children = step.children
        if children and len(queue) >= steps:
            children = [omitted(len(children), "more step")]
        elif level == max(1, depth - DEEPEST_SHOWN - 1) and level + heights[step] - 1 > depth:
            children = [_bottom_of(child, heights) for child in children]
        if len(children) > width:
            hidden = omitted(len(children) - width + 1, "more step")
            children = [*children[: width - 3], hidden, *children[-2:]]
        tree.children = [_drawn(child) for child in children]
        queue += zip(children, tree.children, [level + 1] * len(children), strict=True)
    return queue[0][1]


def _bottom_of(step: Explanation, heights: dict[Explanation, int]) -> Explanation:
    levels = heights[step] - DEEPEST_SHOWN
    if levels < 2:
        return step
    gap = omitted(levels, "level")
    for _ in range(levels):
        step = max(step.children, key=heights.__getitem__)
    gap.children = [step]
    return gap


def _drawn(step: Explanation) -> drawing.Tree:
    parts = (step.note, place_text(step.file, step.line) if step.file else "")
    return drawing.Tree(
        step.goal, (), ", ".join(filter(None, parts)), _TONES.get(step.kind, "quiet")
    )
