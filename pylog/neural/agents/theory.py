"""An agent whose hypothesis is a Prolog predicate.

It predicts by calling the predicate. It expects by calling it with the output bound and the
inputs open, and checks each answer forwards, since cuts and negation do not run backwards.
It adjusts by giving the examples that it has met to the rule learner.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from itertools import islice, product
from typing import Any

from pylog import ilp
from pylog.api import Engine, Limits, PrologError, Term, Variable
from pylog.neural.agents.protocol import Agent, Shared, expect_rows, frozen, predictions
from pylog.neural.settings import check_settings

Row = tuple[Any, ...]
MOST_CANDIDATES = 500
MOST_REMEMBERED = 500
BACKWARDS = Limits(inferences=100_000)


class TheoryAgent(Agent):
    """The predicate is `name(Input, ..., Output)`; or, as a `test`, it lacks the last argument.

    `rules` define it, on a snapshot of the engine. `domains` gives the values of an input, or
    of its items if it is a list. After `relearn_after` mistakes, `ilp.fit` is called, with any
    other keywords, and its theory replaces the rules if it explains more.
    """

    def __init__(
        self,
        inputs: str | Sequence[str],
        output: str,
        engine: Engine,
        name: str,
        *,
        rules: str = "",
        test: bool = False,
        domains: Mapping[str, Iterable[Any]] | None = None,
        relearn_after: int | None = None,
        **learning: Any,
    ) -> None:
        super().__init__(inputs, output)
        check_settings(relearn_after=relearn_after)
        self.background, self.name, self.test = engine.fork(), name, test
        self.domains = [list((domains or {}).get(each, ())) for each in self.inputs]
        self.relearn_after, self.learning = relearn_after, learning
        if not test:  # unless the caller's modes say otherwise, each clause names an output
            head = Term(name, *[Term("+", each) for each in self.inputs], Term("#", output))
            learning.setdefault("modes", f":- {Term('modeh', 1, head)}.")
        self._examples: dict[Row, Any] = {}
        self._mistakes = 0
        if relearn_after and not rules:
            rules = f":- dynamic({Term('/', name, len(self.inputs) + (not test))})."
        self._adopt(rules)

    def predict(self, inputs: list[Shared], output: Shared) -> None:
        output.prediction = self._forwards(predictions(inputs))

    def expect(self, inputs: list[Shared], output: Shared) -> None:
        wanted = self._wanted(output)
        if not wanted or all(variable.is_given for variable in inputs):
            return
        rows = [row for value in wanted for row in self._backwards(inputs, value)]
        if not rows and output.prediction not in wanted:
            rows = [row for row in self._neighbours(inputs) if self._forwards(row) in wanted]
        expect_rows(inputs, rows)

    def adjust(self, inputs: list[Shared], output: Shared) -> None:
        if not self.relearn_after or not (wanted := self._wanted(output)):
            return
        is_right, row = output.prediction in wanted, predictions(inputs)
        self._examples.pop(row, None)
        self._examples[row] = output.prediction if is_right else wanted[0]
        if len(self._examples) > MOST_REMEMBERED:
            del self._examples[next(iter(self._examples))]
        self._mistakes += not is_right
        if self._mistakes >= self.relearn_after:
            self.relearn()

    def relearn(self) -> None:
        """Learn from the latest examples now."""
        self._mistakes, examples = 0, self._examples.items()
        if self.test:
            positives = [self._goal(row, None) for row, holds in examples if holds]
            negatives = [self._goal(row, None) for row, holds in examples if not holds]
        else:
            values = dict.fromkeys(self._examples.values())
            positives = [self._goal(row, value) for row, value in examples]
            negatives = [
                self._goal(row, v) for row, value in examples for v in values if v != value
            ]
        if positives and negatives:
            old_rules, old_score = self.rules, self._explained()
            self._adopt(str(ilp.fit(self.background, positives, negatives, **self.learning)))
            if self._explained() <= old_score:
                self._adopt(old_rules)

    def _adopt(self, rules: str) -> None:
        self.rules, self._engine = rules, self.background.fork()
        self._engine.consult_text(rules, name=f"rules of {self.name}")
        self._solved: dict[tuple[str, Any], list[Row]] = {}

    def _explained(self) -> int:
        return sum(self._forwards(row) == value for row, value in self._examples.items())

    def _wanted(self, output: Shared) -> list[Any]:
        return output.acceptable([False, True] if self.test else self._examples.values())

    def _goal(self, row: Sequence[Any], result: Any) -> Term:
        return Term(self.name, *map(_thawed, row if self.test else [*row, result]))

    def _forwards(self, row: Row) -> Any:
        answer = self._engine.once("G = Goal, G", Goal=self._goal(row, Variable()))
        if self.test:
            return answer is not None
        return frozen(answer.G.args[-1]) if answer else None

    def _backwards(self, inputs: list[Shared], value: Any) -> list[Row]:
        if self.test and not value:
            return []
        pattern = [v.prediction if v.is_given else _opened(v.prediction) for v in inputs]
        shapes = [v.prediction if v.is_given else _length(v.prediction) for v in inputs]
        if (key := (repr(shapes), value)) not in self._solved:
            rows = dict.fromkeys(islice(self._solutions(pattern, value), MOST_CANDIDATES))
            self._solved[key] = [row for row in rows if self._forwards(row) == value]
        return self._solved[key]

    def _solutions(self, pattern: list[Any], value: Any) -> Iterator[Row]:
        """They end where the rules loop, or need an input to be bound."""
        answers = self._engine.query(
            "G = Goal, G", Goal=self._goal(pattern, value), limits=BACKWARDS
        )
        with closing(answers), suppress(PrologError):
            for answer in answers:
                choices = map(_instances, frozen(answer.G.args), self.domains)
                yield from product(*choices)

    def _neighbours(self, inputs: list[Shared]) -> Iterator[Row]:
        row = predictions(inputs)
        for at, variable in enumerate(inputs):
            if not variable.is_given:
                for value in _changes(row[at], self.domains[at]):
                    yield (*row[:at], value, *row[at + 1 :])


def _thawed(value: Any) -> Any:
    return list(map(_thawed, value)) if isinstance(value, tuple) else value


def _length(value: Any) -> int | None:
    return len(value) if isinstance(value, tuple) else None


def _opened(value: Any) -> Any:
    """A variable in place of a value, or of each item of a sequence."""
    return tuple(Variable() for _ in value) if isinstance(value, tuple) else Variable()


def _instances(value: Any, domain: list[Any]) -> list[Any]:
    """What a value may be, where an answer left it open."""
    if isinstance(value, tuple):
        items = [_instances(item, domain) for item in value]
        return list(islice(product(*items), MOST_CANDIDATES))
    return domain if isinstance(value, Variable) else [value]


def _changes(value: Any, domain: list[Any]) -> list[Any]:
    """What differs from a value in at most one place."""
    if not isinstance(value, tuple):
        return domain
    return [(*value[:at], item, *value[at + 1 :]) for at in range(len(value)) for item in domain]
