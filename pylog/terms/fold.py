"""Rebuilding a nested value from the leaves up, at any depth."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class CyclicValue(ValueError):
    def __init__(self) -> None:
        super().__init__("a value that contains itself cannot be a Prolog term")


_IN_PROGRESS = object()


def fold(
    root: Any,
    branches: Container[type],
    parts: Callable[[Any], Sequence[Any]],
    leaf: Callable[[Any], Any],
    combine: Callable[[Any, list[Any]], Any],
) -> Any:
    """`combine(node, results for its parts)`, or `leaf(node)` if its type is not in `branches`.

    A node that is met twice is combined once, so the result keeps the sharing.
    """
    done: dict[int, Any] = {}
    suspended = []
    node, remaining = None, iter((root,))
    results: list[Any] = []
    while True:
        for part in remaining:
            if type(part) not in branches:
                results.append(leaf(part))
            elif id(part) not in done:
                done[id(part)] = _IN_PROGRESS
                suspended.append((node, remaining, results))
                node, remaining, results = part, iter(parts(part)), []
                break
            elif done[id(part)] is _IN_PROGRESS:
                raise CyclicValue
            else:
                results.append(done[id(part)])
        else:
            if not suspended:
                return results[0]
            done[id(node)] = result = combine(node, results)
            node, remaining, results = suspended.pop()
            results.append(result)
