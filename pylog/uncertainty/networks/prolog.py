"""Networks that a program declares, and the predicates that ask about them."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import starmap

from pylog.api import Engine, Limits
from pylog.builtins.options import option_values
from pylog.engine.arithmetic.impure import generator
from pylog.engine.checks import must_be_count
from pylog.engine.machine import Machine
from pylog.terms import (
    EQUALS,
    PAIR,
    Term,
    Var,
    atom,
    compound,
    is_ground,
    make_list,
    new_var,
)
from pylog.uncertainty.allowance import allowance_of
from pylog.uncertainty.bridge import declarations, items_of, number_of, pairs_of, run, text_of
from pylog.uncertainty.errors import NOWHERE, ModelError, Place, consistent
from pylog.uncertainty.networks.network import Network
from pylog.uncertainty.networks.nodes import CHANCE, DECISION, UTILITY, Declaration, Row


def network_of(engine: Engine, *, limits: Limits | None = None) -> Network:
    """The network of a program's `chance_node/4`, `decision_node/3` and `utility_node/3`."""
    return run(engine, lambda m: Declared(m, "user").network, limits)


class Declared:
    """A module's network. Names and states are text in that, and terms here."""

    def __init__(self, m: Machine, module: str) -> None:
        self.m, self.allowance = m, allowance_of(m)
        self.terms: dict[tuple[str, str | None], Term] = {}  # by variable, and state if any
        nodes = [
            self._chance(each, place) for each, place in declarations(m, module, "chance_node", 4)
        ]
        for (name, options, observed), place in declarations(m, module, "decision_node", 3):
            nodes.append(self._node(DECISION, name, items_of(options, place), observed, [], place))
        for (name, parents, table), place in declarations(m, module, "utility_node", 3):
            rows = [self._row(key, [value], place) for key, value in pairs_of(table, place)]
            nodes.append(self._node(UTILITY, name, [], parents, rows, place))
        if not nodes:
            raise ModelError("malformed", "there is no network: declare one with chance_node/4")
        self.network = Network(nodes, limits=self.allowance)

    def _chance(self, arguments: list[Term], place: Place) -> Declaration:
        name, states, parents, table = arguments
        pairs = pairs_of(table, place) if items_of(parents, place) else [(parents, table)]
        rows = [self._row(key, items_of(values, place), place) for key, values in pairs]
        return self._node(CHANCE, name, items_of(states, place), parents, rows, place)

    def _row(self, key: Term, values: list[Term], place: Place) -> Row:
        pattern = tuple(
            None if type(each) is Var else text_of(each) for each in items_of(key, place)
        )
        return Row(pattern, [number_of(self.m, value, place) for value in values], place)

    def _node(
        self,
        kind: str,
        term: Term,
        states: list[Term],
        parents: Term,
        rows: list[Row],
        place: Place,
    ) -> Declaration:
        name = _ground_text(term, place)
        texts = tuple(_ground_text(state, place) for state in states)
        self.terms[name, None] = term
        self.terms.update(zip([(name, text) for text in texts], states, strict=True))
        return Declaration(kind, name, texts, tuple(_names(parents, place)), rows, place)

    def posteriors(self, variable: Term, evidence: Term, options: Term) -> Term:
        values = option_values(options)
        samples = must_be_count(values["samples"]) if "samples" in values else None
        seed = must_be_count(values["seed"]) if "seed" in values else None
        if samples and seed is None:
            seed = generator(self.m).getrandbits(64)
        asked = text_of(variable) if is_ground(variable) else None
        found = self.network.posteriors(
            _evidence(evidence), asked, samples=samples, seed=seed, limits=self.allowance
        )
        return make_list([
            [PAIR, self.terms[name, None], self._distribution(name, distribution)]
            for name, distribution in found.items()
        ])  # fmt: skip

    def _distribution(self, name: str, distribution: Mapping[str, float]) -> Term:
        return make_list([[PAIR, self.terms[name, state], p] for state, p in distribution.items()])

    def best_strategy(self, evidence: Term) -> tuple[Term, float]:
        strategy = self.network.best_strategy(_evidence(evidence), limits=self.allowance)
        rules = [
            [PAIR, make_list(list(starmap(self._is, situation.items()))), self._is(name, option)]
            for situation, name, option in strategy.rules()
        ]
        return make_list(rules), strategy.expected_utility

    def _is(self, name: str, state: str) -> Term:
        return [EQUALS, self.terms[name, None], self.terms[name, state]]

    def value_of_information(self, variable: Term, decision: Term, evidence: Term) -> float:
        names = _ground_text(variable), _ground_text(decision)
        return self.network.value_of_information(*names, _evidence(evidence), limits=self.allowance)

    def d_separated(self, *lists: Term) -> bool:
        return self.network.d_separated(*map(_names, lists))


def _ground_text(term: Term, place: Place = NOWHERE) -> str:
    if not is_ground(term):
        raise ModelError("not_ground", f"a name or state has a variable: {text_of(term)}", place)
    return text_of(term)


def _names(terms: Term, place: Place = NOWHERE) -> list[str]:
    return [_ground_text(each, place) for each in items_of(terms, place)]


def _evidence(evidence: Term) -> dict[str, str]:
    pairs = pairs_of(evidence, sign=EQUALS)
    return consistent((_ground_text(name), _ground_text(state)) for name, state in pairs)


def node_facts(nodes: list[Declaration]) -> Term:
    """The facts that declare these nodes."""

    def atoms(texts: tuple[str | None, ...]) -> Term:
        return make_list([new_var() if text is None else atom(text) for text in texts])

    def fact(node: Declaration) -> Term:
        name, states, parents = atom(node.name), atoms(node.states), atoms(node.parents)
        if node.kind == DECISION:
            return compound("decision_node", name, states, parents)
        if node.kind == UTILITY:
            rows = [[PAIR, atoms(row.pattern), row.values[0]] for row in node.rows]
            return compound("utility_node", name, parents, make_list(rows))
        rows = [[PAIR, atoms(row.pattern), make_list(row.values)] for row in node.rows]
        table = make_list(rows) if node.parents else rows[0][2]
        return compound("chance_node", name, states, parents, table)

    return make_list([fact(node) for node in nodes])
