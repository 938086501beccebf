"""An agent whose hypothesis is a table: for each row of inputs, a probability for each value.

It moves towards the expected values, each in proportion to how likely it already finds it. That
is online expectation-maximisation, so examples that each allow many values can settle on one.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import exp, log
from random import Random
from typing import Any

from pylog.neural.agents.protocol import Agent, Shared, expect_rows, frozen, predictions
from pylog.neural.errors import NeuralError
from pylog.neural.settings import check_settings

Key = tuple[Any, ...]
FLOOR = 1e-6  # so that no value is ever ruled out


class TableAgent(Agent):
    """With `each`, inputs and output are sequences, and the table is applied at each position."""

    def __init__(
        self,
        inputs: str | Sequence[str],
        output: str,
        values: Iterable[Any],
        *,
        each: bool = False,
        rate: float = 0.1,
        seed: int | None = 0,
    ) -> None:
        super().__init__(inputs, output)
        check_settings(rate=rate, seed=seed)
        self.values = list(dict.fromkeys(map(frozen, values)))
        if not self.values or rate > 1:
            raise NeuralError("setting", "a table needs some values, and a rate of at most 1")
        self.each, self.rate, self.seed = each, rate, seed
        self.rows: dict[Key, dict[Any, float]] = {}

    @property
    def table(self) -> dict[Key, Any]:
        """The likeliest value for each row of inputs that has been learned from."""
        return {key: self._best(key) for key in self.rows}

    def predict(self, inputs: list[Shared], output: Shared) -> None:
        found = tuple(map(self._best, self._keys(inputs)))
        output.prediction = found if self.each else found[0]

    def expect(self, inputs: list[Shared], output: Shared) -> None:
        """Expect the nearest rows of the table that give the likeliest expected value."""
        if all(variable.is_given for variable in inputs):
            return
        keys = self._keys(inputs)
        if posterior := self._posterior(keys, output):
            wanted = max(posterior, key=posterior.__getitem__)
            nearest = [self._nearest(*pair, inputs) for pair in zip(keys, wanted, strict=True)]
            if self.each:
                expect_rows(inputs, [list(zip(*[rows[0] for rows in nearest], strict=True))])
            else:
                expect_rows(inputs, nearest[0])

    def adjust(self, inputs: list[Shared], output: Shared) -> None:
        keys = self._keys(inputs)
        posterior = self._posterior(keys, output)
        for position, key in enumerate(keys if posterior else ()):
            row = {value: (1 - self.rate) * share for value, share in self._row(key).items()}
            for values, share in posterior.items():
                row[values[position]] += self.rate * share
            self.rows[key] = row

    def _keys(self, inputs: list[Shared]) -> list[Key]:
        values = predictions(inputs)
        if not self.each:
            return [values]
        if not all(isinstance(value, tuple) and len(value) == len(values[0]) for value in values):
            raise NeuralError("shape", f"{self.output} needs lists of one length, not {values}")
        return list(zip(*values, strict=True))

    def _row(self, key: Key) -> dict[Any, float]:
        """An unseen row is nearly even, and the seed breaks the tie."""
        if key in self.rows:
            return self.rows[key]
        random = Random(None if self.seed is None else f"{self.seed} {self.output} {key}")
        return {value: random.uniform(0.99, 1.01) / len(self.values) for value in self.values}

    def _best(self, key: Key) -> Any:
        row = self._row(key)
        return max(row, key=row.__getitem__)

    def _posterior(self, keys: list[Key], output: Shared) -> dict[Key, float]:
        """The share of each expected output that the table could give, as a value for each key."""
        rows, scores = [self._row(key) for key in keys], {}
        expected = output.acceptable(self.values)
        for candidate in expected:
            values = candidate if self.each and isinstance(candidate, tuple) else (candidate,)
            if len(values) == len(rows) and all(value in self.values for value in values):
                scores[values] = sum(log(r[v] + FLOOR) for r, v in zip(rows, values, strict=True))
        if expected and not scores:
            text = f"{output.name} cannot be {expected[0]}: its table's values are {self.values}"
            raise NeuralError("value", text)
        top = max(scores.values(), default=0)
        total = sum(exp(score - top) for score in scores.values())
        return {values: exp(score - top) / total for values, score in scores.items()}

    def _nearest(self, key: Key, value: Any, inputs: list[Shared]) -> list[Key]:
        distances = {}
        for other in self.rows:
            changed = [v for v, old, new in zip(inputs, key, other, strict=True) if old != new]
            if self._best(other) == value and not any(variable.is_given for variable in changed):
                distances[other] = len(changed)
        least = min(distances.values(), default=0)
        return [other for other, distance in distances.items() if distance == least] or [key]
