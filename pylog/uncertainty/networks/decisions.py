"""The best strategy for a decision network, by variable elimination.

Variables go in the reverse of the order in which they become known: a chance variable is averaged
over, and a decision takes the best option. Throughout, the network is worth the product of the
probability factors times the sum of the utility factors. Nothing that was known is forgotten.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pylog.uncertainty.allowance import Allowance
from pylog.uncertainty.errors import ModelError
from pylog.uncertainty.networks.elimination import Factor, Scope, aligned, cliques, restricted
from pylog.uncertainty.networks.junction import TINY, impossible
from pylog.uncertainty.networks.nodes import CHANCE, DECISION, UTILITY, Node, Table, ancestry
from pylog.uncertainty.results import Frozen

Nodes = Mapping[str, Node]
_ROUNDING = 1e-12  # options that differ by less than this part of their utility are tied


class Policy(NamedTuple):
    """The option to take for each combination of states of the variables that matter."""

    observed: tuple[str, ...]
    options: Mapping[tuple[str, ...], str]


class Strategy(NamedTuple):
    """A policy for each open decision, in the order in which they are made."""

    expected_utility: float
    policies: Mapping[str, Policy]

    def rules(self) -> Iterator[tuple[dict[str, str], str, str]]:
        """What is observed, a decision and its option, unless an earlier decision rules it out."""
        for name, (observed, options) in self.policies.items():
            for states, option in options.items():
                if self._allows(situation := dict(zip(observed, states, strict=True))):
                    yield situation, name, option

    def _allows(self, situation: dict[str, str]) -> bool:
        earlier = situation.keys() & self.policies.keys()
        return all(situation[name] in self.policies[name].options.values() for name in earlier)

    def __str__(self) -> str:
        lines = []
        for situation, name, option in self.rules():
            condition = " and ".join(f"{each} = {state}" for each, state in situation.items())
            lines.append(f"decide {name} = {option}" + f" if {condition}" * bool(condition))
        return "\n".join([*lines, f"expected utility: {self.expected_utility:.8g}"])


def open_decisions(nodes: Nodes, observed: Mapping[str, int]) -> list[str]:
    return [name for name, node in nodes.items() if node.kind == DECISION and name not in observed]


def _causes(nodes: Nodes, names: list[str]) -> list[Node]:
    """These nodes and what bears on them. What a decision observes does not bear on its options."""
    cut = {each: node._replace(parents=()) for each, node in nodes.items() if node.kind == DECISION}
    return ancestry({**nodes, **cut}, names)


def best_strategy(nodes: Nodes, observed: Mapping[str, int], allowance: Allowance) -> Strategy:
    undecided = open_decisions(nodes, observed)
    for name in observed:
        _check_known_before(nodes, name, undecided)
    utilities = [name for name, node in nodes.items() if node.kind == UTILITY]
    seen = [name for node in nodes.values() if node.kind == DECISION for name in node.parents]
    relevant = _causes(nodes, [*utilities, *undecided, *observed, *seen])
    chances = [restricted(node, observed) for node in relevant if node.kind == CHANCE]
    gains = [restricted(nodes[name], observed) for name in utilities]
    sizes = {n.name: len(n.states) for n in relevant if n.states and n.name not in observed}
    scopes = [scope for scope, _ in chances + gains]
    order = cliques(scopes, sizes, allowance.poll, _stages(nodes))
    allowance.require(([sizes[name] for name in each] for each in order.values()), "deciding")
    policies = {}
    for name, clique in order.items():
        allowance.poll()
        if name in undecided:
            policies[name] = _decide(nodes, clique, chances, gains)
        else:
            _average(clique, chances, gains)
    if not all(table for _, table in chances):
        raise impossible(nodes, observed)
    worth = float(sum(table for _, table in gains))
    return Strategy(worth, Frozen({name: policies[name] for name in undecided}))


def _check_known_before(nodes: Nodes, name: str, decisions: list[str]) -> None:
    if later := [node.name for node in _causes(nodes, [name]) if node.name in decisions]:
        text = f"{name} depends on the decision {later[0]}, so it cannot be known before that"
        raise ModelError("cycle", text)


def _stages(nodes: Nodes) -> dict[str, int]:
    """The later a variable becomes known, the lower its stage. One that never does is lowest."""
    decisions = [node for node in nodes.values() if node.kind == DECISION]
    stages = dict.fromkeys(nodes, 0)
    for number, node in enumerate(reversed(decisions)):
        stages.update(dict.fromkeys(node.parents, 2 * number + 2))
        stages[node.name] = 2 * number + 1
    return stages


def _take(factors: list[Factor], clique: Scope, combine: np.ufunc) -> Factor | None:
    """Remove the factors of a clique's first variable, and combine them."""
    taken = [factor for factor in factors if clique[0] in factor[0]]
    if not taken:
        return None
    factors[:] = [factor for factor in factors if clique[0] not in factor[0]]
    scope = [name for name in clique if any(name in names for names, _ in taken)]
    return scope, reduce(combine, [aligned(factor, scope) for factor in taken])


def _average(clique: Scope, chances: list[Factor], gains: list[Factor]) -> None:
    chance, gain = _take(chances, clique, np.multiply), _take(gains, clique, np.add)
    assert chance, "a chance variable has at least its own table"
    names, table = chance
    total = np.asarray(table.sum(0))
    chances.append((names[1:], np.asarray(total / max(total.max(), TINY))))
    if gain:
        scope = [name for name in clique if name in names or name in gain[0]]
        weights = aligned((names, table / np.maximum(total, TINY)), scope)
        gains.append((scope[1:], np.asarray((weights * aligned(gain, scope)).sum(0))))


def _decide(nodes: Nodes, clique: Scope, chances: list[Factor], gains: list[Factor]) -> Policy:
    options = nodes[clique[0]].states
    if chance := _take(chances, clique, np.multiply):  # the same for all options, by now
        chances.append((chance[0][1:], np.asarray(chance[1].max(0))))
    scope, table = _take(gains, clique, np.add) or (clique[:1], np.zeros(len(options)))
    best: Table = np.asarray(table.max(0))
    gains.append((scope[1:], best))
    chosen = np.asarray((table >= best - _ROUNDING * abs(best)).argmax(0))
    return _policy(nodes, options, scope[1:], chosen)


def _policy(nodes: Nodes, options: Scope, scope: Scope, chosen: NDArray[np.intp]) -> Policy:
    """The policy that a table of options stands for, without the variables that never matter."""
    matters = [bool(np.diff(chosen, axis=axis).any()) for axis in range(len(scope))]
    observed = tuple(name for name, kept in zip(scope, matters, strict=True) if kept)
    chosen = chosen[(*[slice(None) if kept else 0 for kept in matters], ...)]
    situations = product(*[nodes[name].states for name in observed])
    return Policy(
        observed, Frozen(zip(situations, [options[int(n)] for n in chosen.flat], strict=True))
    )


def following(nodes: Nodes, observed: Mapping[str, int], allowance: Allowance) -> dict[str, Node]:
    """Chance nodes alone: a decision that was made has no causes, and the others are made best."""
    result = {name: node for name, node in nodes.items() if node.kind != UTILITY}
    is_open = open_decisions(nodes, observed)
    policies = best_strategy(nodes, observed, allowance).policies if is_open else {}
    for name, node in result.items():
        if node.kind == DECISION:
            parents, options = policies.get(name) or ((), {(): node.states[observed[name]]})
            rows = np.eye(len(node.states))[[node.states.index(each) for each in options.values()]]
            table = rows.reshape([len(nodes[each].states) for each in (*parents, name)])
            result[name] = Node(CHANCE, name, node.states, parents, table)
    return result


def value_of_information(
    nodes: Nodes, name: str, before: str, observed: Mapping[str, int], allowance: Allowance
) -> float:
    """What the best strategy gains if a variable is observed before a decision."""
    undecided = open_decisions(nodes, observed)
    _check_known_before(nodes, name, undecided[undecided.index(before) :])
    informed = nodes[before]._replace(parents=(*nodes[before].parents, name))
    gain = (
        best_strategy({**nodes, before: informed}, observed, allowance).expected_utility
        - best_strategy(nodes, observed, allowance).expected_utility
    )
    return max(gain, 0.0)  # but for rounding, information never does harm
