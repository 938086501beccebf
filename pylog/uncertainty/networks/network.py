"""A network, and the questions that it answers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any

from pylog import graph_drawing
from pylog.api import Limits
from pylog.api.inputs import expect
from pylog.uncertainty.allowance import Allowance, within
from pylog.uncertainty.errors import ModelError, observations, unknown
from pylog.uncertainty.networks import decisions, junction, sampling
from pylog.uncertainty.networks.decisions import Strategy
from pylog.uncertainty.networks.nodes import (
    CHANCE,
    DECISION,
    UTILITY,
    Declaration,
    Names,
    Node,
    ancestry,
    checked_nodes,
    listed,
)
from pylog.uncertainty.results import Posteriors

Evidence = Mapping[str, str]
_TONES = {CHANCE: "plain", DECISION: "good", UTILITY: "bad"}
_MOST_DRAWN = 6  # of a variable's states


class Network:
    """A Bayesian or decision network, which is checked when it is made.

    `nodes` has each node by name, parents first. Evidence maps variables to states; for a
    decision, it says what was decided.
    """

    def __init__(
        self, declarations: Iterable[Declaration], *, limits: Limits | Allowance | None = None
    ) -> None:
        self.nodes = within(limits, lambda allowance: checked_nodes(declarations, allowance))
        self.has_decisions = any(node.kind != CHANCE for node in self.nodes.values())

    def __repr__(self) -> str:
        arcs = sum(len(node.parents) for node in self.nodes.values())
        return f"<Network of {len(self.nodes)} nodes and {arcs} arcs>"

    def posteriors(
        self,
        evidence: Evidence | None = None,
        variables: Names | None = None,
        *,
        samples: int | None = None,
        seed: int | None = None,
        limits: Limits | Allowance | None = None,
    ) -> Posteriors:
        """The distributions of these variables, or of all that are not observed.

        They are exact unless `samples` is given. Open decisions follow the best strategy.
        """
        observed = self._observed(evidence)
        if variables is None:
            asked = [name for name, n in self.nodes.items() if n.states and name not in observed]
        else:
            asked = self._names(variables)
        if samples is not None and not (isinstance(samples, Integral) and samples > 0):
            raise ModelError("malformed", f"samples must be a positive integer, not {samples!r}")
        if seed is not None:
            expect(seed, Integral, "a whole number as the seed")
        return within(limits, lambda each: self._posteriors(observed, asked, samples, seed, each))

    def _posteriors(
        self,
        observed: dict[str, int],
        asked: list[str],
        samples: int | None,
        seed: int | None,
        allowance: Allowance,
    ) -> Posteriors:
        nodes, result, worth = self.nodes, {}, None
        if self.has_decisions:
            nodes = decisions.following(nodes, observed, allowance)
        everything = len({*asked, *observed}) == len(nodes) and not self.has_decisions
        relevant = list(nodes.values()) if everything else ancestry(nodes, [*asked, *observed])
        if samples:
            found, worth = sampling.estimates(relevant, observed, samples, seed, allowance)
        else:
            try:
                found = junction.marginals(relevant, observed, allowance)
            except junction.NoSupport:
                raise junction.impossible(nodes, observed) from None
        for name in asked:
            states = nodes[name].states
            if name in observed:
                result[name] = dict.fromkeys(states, 0.0) | {states[observed[name]]: 1.0}
            else:
                result[name] = dict(zip(states, found[name].tolist(), strict=True))
        return Posteriors(result, worth)

    def d_separated(self, these: Names, those: Names, given: Names = ()) -> bool:
        """Whether the arcs alone make two sets of variables independent, given a third."""
        import networkx as nx

        known = set(self._names(given))
        first, second = set(self._names(these)) - known, set(self._names(those)) - known
        return not first & second and bool(nx.is_d_separator(self.graph(), first, second, known))

    def best_strategy(
        self, evidence: Evidence | None = None, *, limits: Limits | Allowance | None = None
    ) -> Strategy:
        """The policies that make the expected sum of the utilities greatest."""
        observed = self._observed(evidence)
        return within(limits, lambda each: decisions.best_strategy(self.nodes, observed, each))

    def value_of_information(
        self,
        variable: str,
        before: str | None = None,
        evidence: Evidence | None = None,
        *,
        limits: Limits | Allowance | None = None,
    ) -> float:
        """The most to pay for observing a variable before a decision: by default, the first."""
        observed, name = self._observed(evidence), self._variable(variable).name
        undecided = decisions.open_decisions(self.nodes, observed)
        if not undecided:
            raise ModelError("unknown_decision", "information has no value: no decision is open")
        if (moment := before or undecided[0]) not in undecided:
            raise unknown("decision", moment, undecided, "the network")
        return within(
            limits,
            lambda each: decisions.value_of_information(self.nodes, name, moment, observed, each),
        )

    def graph(self) -> Any:
        """A networkx `DiGraph`, whose nodes have a `kind` and `states`."""
        import networkx as nx

        graph = nx.DiGraph()
        for name, node in self.nodes.items():
            graph.add_node(name, kind=node.kind, states=node.states)
            graph.add_edges_from((parent, name) for parent in node.parents)
        return graph

    def draw(
        self,
        path: str | os.PathLike[str],
        evidence: Evidence | None = None,
        posteriors: Posteriors | None = None,
    ) -> None:
        """Write a picture, `.svg` or `.dot`, that shows the evidence and any posteriors."""
        graph, evidence = self.graph(), dict(observations(evidence))
        for name, look in graph.nodes(data=True):
            if name in evidence:
                look.update(label=f"{name} = {evidence[name]}", tone="quiet")
            else:
                ranked = sorted((posteriors or {}).get(name, {}).items(), key=lambda pair: -pair[1])
                lines = [f"{state} {p:.3f}" for state, p in ranked[:_MOST_DRAWN]]
                look.update(detail="\n".join(lines), tone=_TONES[look["kind"]])
        graph_drawing.save(graph, path)

    def _variable(self, name: str) -> Node:
        if name not in self.nodes or not self.nodes[name].states:
            known = [each for each, node in self.nodes.items() if node.states]
            raise unknown("variable", name, known, "the network")
        return self.nodes[name]

    def _names(self, names: Names) -> list[str]:
        return [self._variable(name).name for name in listed(names)]

    def _observed(self, evidence: Evidence | None) -> dict[str, int]:
        return {
            name: self._variable(name).index_of(state) for name, state in observations(evidence)
        }
