"""A learned theory. It is its printed text: predictions come from reading that and running it."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from pylog import terms
from pylog.api import Engine, Term
from pylog.api.conversion import to_prolog, to_python, to_text
from pylog.drawing import Tree, save
from pylog.ilp.background import Background
from pylog.ilp.errors import LearningError
from pylog.ilp.tasks import Example, goals_of, labelled
from pylog.ilp.values import term_of
from pylog.syntax import format_term, read_term_from_text
from pylog.terms import NECK, is_compound, new_var

PROOF_INFERENCES = 1_000_000  # for one example; no proof within them means negative


class Rule(NamedTuple):
    """A clause, and the training examples that it proves. In a table: rightly and wrongly."""

    text: str
    positives: int
    negatives: int


class Confusion(Counter[tuple[str, str]]):
    """How often each actual class was given each predicted class."""

    @property
    def correct(self) -> int:
        return sum(count for (actual, predicted), count in self.items() if actual == predicted)

    @property
    def accuracy(self) -> float:
        return self.correct / self.total() if self.total() else 0.0


@dataclass(frozen=True)
class Theory:
    """True if it has clauses. `notes` say what went wrong or was left unexplained.

    It is run on what its engine holds at the time, so facts about new cases can be added later.
    """

    engine: Engine = field(repr=False)
    target: terms.Functor
    training: tuple[Example, ...] = field(repr=False)
    is_table: bool = field(repr=False)
    learner: str
    clauses: list[str]
    notes: list[str]
    timed_out: bool
    is_tabled: bool = field(repr=False)  # because its recursion follows cycles
    tree: Tree | None = field(repr=False)

    def __bool__(self) -> bool:
        return bool(self.clauses)

    def __str__(self) -> str:
        """Prolog text that defines the target, even if it has no clauses."""
        return "\n".join(self.program) or f":- dynamic({self._indicator})."

    @property
    def program(self) -> list[str]:
        """The clauses, after the directive that they may need."""
        return [f":- table {self._indicator}."] * self.is_tabled + self.clauses

    @property
    def _indicator(self) -> str:
        return format_term(terms.indicator(self.target), quoted=True)

    def draw(self, path: str | os.PathLike[str]) -> None:
        """Write ID3's tree as `.svg` or `.dot`."""
        if self.tree is None:
            raise LearningError("only a decision tree can be drawn: use the learner id3")
        save(self.tree, path)

    def predict(self, examples: Iterable[Term | str]) -> list[Any]:
        """Whether each example is proved. For a table, the class of each row, or None."""
        loaded = self._load()
        return [self._prediction(loaded, goal) for goal in goals_of(self.engine, examples)]

    def score(self, positives: Iterable[Term | str], negatives: Iterable[Term | str] = ()) -> float:
        """The share of the examples that are predicted rightly."""
        return self.confusion(labelled(self.engine, positives, negatives)).accuracy

    def confusion(self, examples: Iterable[Example]) -> Confusion:
        found, loaded = Confusion(), self._load()
        for atom, is_positive, _ in examples:
            predicted = self._prediction(loaded, to_prolog(atom, {}))
            if self.is_table:
                found[to_text(atom.args[-1]), to_text(predicted)] += 1
            else:
                found[_LABELS[is_positive], _LABELS[predicted]] += 1
        return found

    @cached_property
    def rules(self) -> list[Rule]:
        """Each clause, with its counts on the training examples."""
        return self.rules_on(self.training)

    def rules_on(self, examples: Iterable[Example]) -> list[Rule]:
        """One call for each example finds all the clauses that prove it."""
        loaded, numbered = self._load(), terms.functor("$proves", self.target.arity + 1)
        loaded.define(numbered, [_numbered(numbered, *pair) for pair in enumerate(self.clauses)])
        counts, number = Counter[tuple[int, bool]](), new_var()
        for example in examples:
            _, *arguments, last = to_prolog(example.atom, {})
            wanted = new_var() if self.is_table else last
            goal = [numbered, *arguments, wanted, number]
            for at, found in loaded.answers(goal, [number, wanted], len(self.clauses)):
                counts[at, example.is_positive and found == loaded.values.of(last)] += 1
        return [
            Rule(text, counts[at, True], counts[at, False]) for at, text in enumerate(self.clauses)
        ]

    def _prediction(self, loaded: Background, goal: terms.Term) -> Any:
        arity = self.target.arity
        is_row = self.is_table and is_compound(goal, terms.functor(self.target.name, arity - 1))
        if not (is_row or is_compound(goal, self.target)):
            shown = format_term(goal, quoted=True)
            raise LearningError(f"the theory is about {self._indicator}, unlike {shown}")
        if not self.is_table:
            return loaded.proves(goal)
        label = new_var()
        found = loaded.answers([self.target, *goal[1:arity], label], [label], 1)
        return to_python(term_of(found[0][0])) if found else None

    def _load(self) -> Background:
        background = Background(self.engine, PROOF_INFERENCES)
        background.define(self.target, [read_term_from_text(text).term for text in self.clauses])
        if self.is_tabled:
            background.tabulate(self.target)
        return background


_LABELS = {True: "pos", False: "neg"}


def _numbered(predicate: terms.Functor, number: int, text: str) -> terms.Term:
    """The clause under another name, with its number as a last argument. It succeeds once."""
    clause = read_term_from_text(text).term
    head, body = clause[1:] if is_compound(clause, NECK) else (clause, "true")
    return [NECK, [predicate, *head[1:], number], terms.compound("->", body, "true")]
