"""An order in which to eliminate variables, and the tables laid out to suit it.

Eliminating a variable joins its neighbours. The order is greedy: next comes the variable that
adds the fewest edges, and among those the one with the smallest table.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import heapify, heappop, heappush
from math import prod

from pylog.uncertainty.allowance import MOST_AXES
from pylog.uncertainty.networks.nodes import Node, Table

Scope = Sequence[str]
Factor = tuple[Scope, Table]  # a table, and the variable of each of its axes
_ALL = slice(None)


def restricted(node: Node, observed: Mapping[str, int]) -> Factor:
    """A node's table, without the axes of the observed variables."""
    scope = node.scope
    if observed.keys().isdisjoint(scope):
        return scope, node.table
    table = node.table[(*[observed.get(name, _ALL) for name in scope], ...)]
    return [name for name in scope if name not in observed], table


def aligned(factor: Factor, scope: Scope) -> Table:
    """A view of a factor that broadcasts over a larger scope."""
    names, table = factor
    axes = [names.index(name) for name in scope if name in names]
    return table.transpose(axes)[(*[_ALL if name in names else None for name in scope], ...)]


def cliques(
    scopes: Iterable[Scope],
    sizes: Mapping[str, int],
    poll: Callable[[], None],
    stages: Mapping[str, int] | None = None,
) -> dict[str, list[str]]:
    """Each variable in turn, with its clique: itself, then its neighbours in the order they go.

    A variable of a lower stage goes before any of a higher one.
    """
    neighbours: dict[str, set[str]] = {name: set() for name in sizes}
    for scope in scopes:
        for name in scope:
            neighbours[name].update(scope)
    for name, near in neighbours.items():
        near.discard(name)

    def cost(name: str) -> tuple[int, int, int, str]:
        near = neighbours[name]
        stage, pairs = stages[name] if stages else 0, len(near) * (len(near) - 1)
        if len(near) > MOST_AXES:  # hopeless for now, and slow to count
            return stage, pairs, 0, name
        joined = sum([len(near & neighbours[other]) for other in near])
        return stage, pairs - joined, prod([sizes[other] for other in near]), name

    costs = {name: cost(name) for name in sizes}
    heapify(queue := list(costs.values()))
    gone: dict[str, set[str]] = {}
    while costs:
        _, missing, _, name = entry = heappop(queue)
        if costs.get(name) != entry:
            continue
        del costs[name]
        near = gone[name] = neighbours.pop(name)
        for other in near:
            neighbours[other] |= near
            neighbours[other] -= {name, other}
        if missing:
            poll()
        for other in near.union(*[neighbours[each] for each in near]) if missing else near:
            costs[other] = entry = cost(other)
            heappush(queue, entry)
    rank = {name: number for number, name in enumerate(gone)}
    return {name: [name, *sorted(near, key=rank.__getitem__)] for name, near in gone.items()}
