"""All posteriors at once, by two passes over a junction tree.

Each variable has the clique in which it is eliminated, whose parent is the clique of the next of
its members to go. The pass up leaves in each clique the distribution of its variable given the
other members. The pass down multiplies that by their posterior, which the parent holds.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce

import numpy as np

from pylog.uncertainty.allowance import Allowance
from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.networks.elimination import Factor, Scope, aligned, cliques, restricted
from pylog.uncertainty.networks.nodes import Node, Table

FEW_FACTORS = 12  # a product of more is taken in logarithms, lest it underflow
TINY = 5e-324  # stands for 0 in a divisor, where what is divided is 0 too


class NoSupport(Exception):
    """The evidence has probability 0."""


def marginals(
    nodes: list[Node], observed: Mapping[str, int], allowance: Allowance
) -> dict[str, Table]:
    """The posterior of each unobserved node. The nodes include their parents."""
    factors = [restricted(node, observed) for node in nodes]
    sizes = {node.name: len(node.states) for node in nodes if node.name not in observed}
    tree = cliques([scope for scope, _ in factors], sizes, allowance.poll)
    shapes = ([sizes[name] for name in clique] for clique in tree.values())
    allowance.require(
        shapes, "exact inference", "; estimate by sampling, or ask for fewer variables"
    )
    return _distribute(tree, _collect(tree, factors, allowance), allowance)


def _collect(
    tree: dict[str, list[str]], factors: list[Factor], allowance: Allowance
) -> dict[str, Table]:
    rank = {name: number for number, name in enumerate(tree)}
    waiting: dict[str, list[Factor]] = {name: [] for name in tree}
    for scope, table in factors:
        if scope:
            waiting[min(scope, key=rank.__getitem__)].append((scope, table))
        elif not table:
            raise NoSupport
    conditionals = {}
    for name, clique in tree.items():
        allowance.poll()
        table = _product(waiting.pop(name), clique)
        message = np.add.reduce(table)
        if not (peak := message.max()) > 0:
            raise NoSupport
        conditionals[name] = table / np.maximum(message, TINY)
        if len(clique) > 1:
            waiting[clique[1]].append((clique[1:], message / peak))
    return conditionals


def _product(factors: list[Factor], clique: Scope) -> Table:
    """The product, or some multiple of it."""
    tables = [aligned(factor, clique) for factor in factors]
    if len(tables) <= FEW_FACTORS:
        return reduce(np.multiply, tables)
    with np.errstate(divide="ignore", invalid="ignore"):
        logarithm = reduce(np.add, map(np.log, tables))
        return np.exp(logarithm - logarithm.max())  # type: ignore[no-any-return]


def _distribute(
    tree: dict[str, list[str]], tables: dict[str, Table], allowance: Allowance
) -> dict[str, Table]:
    found = {}
    for name, clique in reversed(tree.items()):
        allowance.poll()
        table = tables[name]
        if len(clique) > 1:
            others = [axis for axis, each in enumerate(tree[clique[1]]) if each not in clique]
            table *= np.add.reduce(tables[clique[1]], tuple(others))
        found[name] = np.add.reduce(table, tuple(range(1, len(clique))))
    return found


def impossible(nodes: Mapping[str, Node], observed: Mapping[str, int]) -> ModelError:
    said = [f"{name}={nodes[name].states[index]}" for name, index in observed.items()]
    text = f"the evidence is impossible: {', '.join(said)} has probability 0"
    return ModelError("impossible_evidence", text)
