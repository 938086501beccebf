"""A learning task: background, examples and settings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pylog import terms
from pylog.api import Engine, Term
from pylog.api.conversion import to_python, to_text
from pylog.api.inputs import expect, term_from
from pylog.ilp.errors import NOWHERE, LearningError, Place
from pylog.ilp.settings import Settings


class Example(NamedTuple):
    """Fold 0 is only ever trained on."""

    atom: Term
    is_positive: bool
    fold: int = 0


class Signature(NamedTuple):
    """A predicate that clauses may use. Types and roles that are None are inferred."""

    name: str
    arity: int
    types: tuple[str, ...] | None = None
    roles: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Task:
    """Modes are those that the engine's program declares, or else they are inferred.

    A table has `columns`. Its examples are its rows, all positive, and the last argument of each
    is the class to predict.
    """

    engine: Engine = field(repr=False)
    examples: tuple[Example, ...] = field(repr=False)
    settings: Settings = field(default_factory=Settings)
    signatures: tuple[Signature, ...] = ()
    columns: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not any(example.is_positive for example in self.examples):
            raise LearningError("there are no positive examples")
        found = dict.fromkeys(f"{e.atom.name}/{len(e.atom.args)}" for e in self.examples)
        if len(found) > 1:
            raise LearningError(f"the examples must be of one predicate, not {' and '.join(found)}")

    @property
    def target(self) -> terms.Functor:
        return terms.functor(self.examples[0].atom.name, len(self.examples[0].atom.args))

    @property
    def folds(self) -> list[int]:
        return sorted({example.fold for example in self.examples} - {0})

    def with_settings(self, **changes: Any) -> Task:
        return replace(self, settings=self.settings.changed(**changes))

    def with_folds(self, count: int) -> Task:
        """Deal the examples of each class out to some folds, in order."""
        expect(count, int, "a whole number of folds")
        if not 2 <= count <= len(self.examples):
            raise LearningError(f"{len(self.examples)} examples cannot make {count} folds")
        labels = [to_text(self.label_of(example)) for example in self.examples]
        sizes = Counter(labels)
        order = sorted(range(len(labels)), key=lambda at: (-sizes[labels[at]], labels[at]))
        folds = {at: turn % count + 1 for turn, at in enumerate(order)}
        dealt = [example._replace(fold=folds[at]) for at, example in enumerate(self.examples)]
        return replace(self, examples=tuple(dealt))

    def label_of(self, example: Example) -> Any:
        return example.atom.args[-1] if self.columns else example.is_positive


def checked_atom(term: terms.Term, place: Place = NOWHERE) -> Term:
    atom = to_python(term)
    if not isinstance(atom, Term) or not terms.is_ground(term):
        fault = f"an example is a compound term with no variables, unlike {to_text(atom)}"
        raise LearningError(fault, place)
    return atom


def goals_of(engine: Engine, examples: Iterable[Term | str]) -> Iterator[terms.Term]:
    """The term for each `Term`, and for each Prolog text."""
    if isinstance(examples, str | Term):
        raise TypeError(f"expected a list of examples, not {examples!r} alone")
    return (term_from(engine.world, each) for each in examples)


def labelled(
    engine: Engine, positives: Iterable[Term | str], negatives: Iterable[Term | str]
) -> tuple[Example, ...]:
    return tuple(
        Example(checked_atom(goal), is_positive)
        for examples, is_positive in ((positives, True), (negatives, False))
        for goal in goals_of(engine, examples)
    )
