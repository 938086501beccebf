"""Why beliefs are in or out, as explanation trees."""

from __future__ import annotations

from collections.abc import Iterable

from pylog.api.explanations import Explanation
from pylog.engine.clauses import Origin
from pylog.knowledge.truth.nodes import Node, reached
from pylog.knowledge.values import fact_for, text_of

Step = tuple[str, str, str, Origin | None]  # as `Explanation` takes it


class Account:
    """The reasons for some labels at one moment. Later changes do not affect it."""

    def __init__(self, roots: Iterable[Node]) -> None:
        self.entries = {
            node: (_step(node), list(dict.fromkeys(node.reasons())))
            for node in reached(roots, Node.reasons)
        }

    def explain(self, root: Node) -> Explanation:
        """A node that comes up again is not explained again."""
        top, explained = Explanation("query", ""), set()
        pending = [(root, top)]
        while pending:
            node, parent = pending.pop()
            fields, reasons = self.entries[node]
            parent.children.append(step := Explanation(*fields))
            if node in explained and reasons:
                step.note += ", as shown above"
            else:
                explained.add(node)
                pending += [(each, step) for each in reversed(reasons)]
        return top.children[0]


def _step(node: Node) -> Step:
    text = text_of(fact_for(node.key))
    if node.support is None:
        note = "no justification is valid" if node.justifications else "nothing justifies it"
        return "negation", f"not {text}", note, None
    if node.support is node.premise:
        return "fact", text, "premise", None
    return "rule", text, "justified", node.support.origin
