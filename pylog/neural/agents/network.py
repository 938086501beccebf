"""Runs agents: `predict` forwards, and then `expect` and `adjust` backwards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

from pylog.api.inputs import expect
from pylog.neural.agents.protocol import Agent, Shared, frozen
from pylog.neural.data import labels_of
from pylog.neural.errors import NeuralError
from pylog.neural.model import Model

Values = Mapping[str, Any]  # by the variable's name


@dataclass(eq=False)
class AgentNetwork(Model):
    """The agents may be in any order. They keep what they learn, so `fit` goes on from there."""

    agents: Sequence[Agent]
    _: KW_ONLY
    expect: bool = True  # without it, only the writers of targets learn
    epochs: int = 10
    shuffle: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self._connect()

    def set_params(self, **settings: Any) -> Self:
        super().set_params(**settings)
        self._connect()
        return self

    def _connect(self) -> None:
        for agent in self.agents:
            expect(agent, Agent, "an Agent")
        self._order = _ordered(self.agents)
        self._written = {agent.output for agent in self.agents}
        self._given = {name for agent in self.agents for name in agent.inputs} - self._written

    def run(self, given: Values) -> dict[str, Any]:
        """The prediction of every variable, for one example."""
        return {name: variable.prediction for name, variable in self._forward(given).items()}

    def learn(self, given: Values, targets: Values) -> float:
        """Learn from one example, and return the loss that it had."""
        variables = self._forward(given)
        for name, target in _checked(targets, "the targets").items():
            if name not in self._written:
                raise NeuralError("shape", f"no agent writes the target {name}")
            variables[name].expect_any([frozen(target)])
        for agent in reversed(self._order):
            inputs, output = [variables[name] for name in agent.inputs], variables[agent.output]
            if self.expect:
                agent.expect(inputs, output)
            agent.adjust(inputs, output)
        return sum(_loss(variables[name], frozen(target)) for name, target in targets.items())

    def learn_episode(self, states: Sequence[Values], outcome: Values) -> None:
        """Expect the outcome of the last state, and of each other the prediction for the next."""
        for state in reversed(states):
            self.learn(state, outcome)
            predicted = self.run(state)
            outcome = {name: predicted[name] for name in outcome}

    def fit(self, X: Sequence[Values], y: Sequence[Values]) -> Self:
        random, targets = self._start(), labels_of(y, len(X))
        if not targets:
            raise NeuralError("shape", "X is empty")
        for _ in self._epochs():
            order = random.permutation(len(X)) if self.shuffle else range(len(X))
            self.loss_curve_.append(sum(self.learn(X[at], targets[at]) for at in order) / len(X))
        return self

    def predict(self, X: Sequence[Values]) -> list[dict[str, Any]]:
        return [self.run(given) for given in X]

    def _forward(self, given: Values) -> dict[str, Shared]:
        for name in sorted(self._given - _checked(given, "the inputs").keys()):
            raise NeuralError("missing_value", f"the example has no {name}, and no agent writes it")
        variables = {name: Shared(name, frozen(given[name]), True) for name in sorted(self._given)}
        for agent in self._order:
            variables[agent.output] = output = Shared(agent.output)
            agent.predict([variables[name] for name in agent.inputs], output)
        return variables


def _checked(values: Values, role: str) -> Values:
    if not isinstance(values, Mapping):
        raise NeuralError("shape", f"{role} must be a dict by variable name, not {values}")
    for name, value in values.items():
        if value is None or (isinstance(value, float) and value != value):
            raise NeuralError("missing_value", f"{name} is missing from {role}")
    return values


def _loss(variable: Shared, target: Any) -> float:
    if isinstance(variable.prediction, float):
        return float(target - variable.prediction) ** 2 / 2
    return float(variable.prediction != target)


def _ordered(agents: Sequence[Agent]) -> list[Agent]:
    import networkx

    writers: dict[str, Agent] = {}
    graph = networkx.DiGraph()
    for agent in agents:
        if agent.output in writers:
            raise NeuralError("shape", f"two agents write {agent.output}")
        writers[agent.output] = agent
        graph.add_node(agent.output)
        graph.add_edges_from((name, agent.output) for name in agent.inputs)
    if not networkx.is_directed_acyclic_graph(graph):
        names = ", ".join(name for name, _ in networkx.find_cycle(graph))
        raise NeuralError("shape", f"the agents form a cycle through {names}")
    return [writers[name] for name in networkx.topological_sort(graph) if name in writers]
