"""Strongly connected components, by Tarjan's algorithm without recursion."""

from __future__ import annotations

from collections.abc import Callable, Iterable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Node = TypeVar("Node")

_DONE = float("inf")


def components(
    roots: Iterable[Node], successors: Callable[[Node], Iterable[Node]]
) -> list[list[Node]]:
    """The components that the roots reach, each after all those that it leads to."""
    found: list[list[Node]] = []
    stack: list[Node] = []
    low: dict[Node, float] = {}  # the lowest place on the stack that a node is known to reach
    path = [(-1, iter(roots))]
    while path:
        place, remaining = path[-1]
        for node in remaining:
            if node not in low:
                low[node] = len(stack)
                path.append((len(stack), iter(successors(node))))
                stack.append(node)
                break
            if place >= 0:
                low[stack[place]] = min(low[stack[place]], low[node])
        else:
            path.pop()
            if place < 0:
                break
            if (reach := low[stack[place]]) == place:
                found.append(stack[place:])
                low.update(dict.fromkeys(stack[place:], _DONE))
                del stack[place:]
            else:
                caller = stack[path[-1][0]]
                low[caller] = min(low[caller], reach)
    return found
