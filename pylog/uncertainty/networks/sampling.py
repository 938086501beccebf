"""Estimated posteriors, by likelihood weighting.

Each sample draws the unobserved variables, parents first, and counts for as much as it makes the
evidence likely. Weights are kept as logarithms, relative to the greatest so far.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from pylog.uncertainty.allowance import Allowance
from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.networks.nodes import Node, Table

BATCH = 4096


def estimates(
    nodes: list[Node],
    observed: Mapping[str, int],
    samples: int,
    seed: int | None,
    allowance: Allowance,
) -> tuple[dict[str, Table], float]:
    """The posterior of each unobserved node, and how many unweighted samples that is worth."""
    random = np.random.default_rng(seed and abs(seed))
    counts = {node.name: np.zeros(len(node.states)) for node in nodes if node.name not in observed}
    peak, total, squares = -np.inf, 0.0, 0.0
    for start in range(0, samples, BATCH):
        allowance.poll()
        states, logarithms = _draw(nodes, observed, min(BATCH, samples - start), random)
        if (highest := max(peak, logarithms.max())) == -np.inf:
            continue
        weights, fading, peak = np.exp(logarithms - highest), np.exp(peak - highest), highest
        total, squares = total * fading + weights.sum(), squares * fading**2 + weights @ weights
        for name, count in counts.items():
            counts[name] = count * fading + np.bincount(states[name], weights, len(count))
    if not total:
        text = f"none of {samples} samples fits the evidence: it is impossible, or needs more"
        raise ModelError("impossible_evidence", text)
    return {name: count / total for name, count in counts.items()}, float(total**2 / squares)


def _draw(
    nodes: list[Node], observed: Mapping[str, int], size: int, random: np.random.Generator
) -> tuple[dict[str, Any], Table]:
    states: dict[str, Any] = dict(observed)
    logarithms = np.zeros(size)
    for node in nodes:
        rows = node.table[tuple(states[parent] for parent in node.parents)]
        if node.name in observed:
            with np.errstate(divide="ignore"):
                logarithms += np.log(rows[..., observed[node.name]])
        else:
            bounds = rows.cumsum(-1)
            states[node.name] = (bounds <= random.random((size, 1)) * bounds[..., -1:]).sum(-1)
    return states, logarithms
