"""A learned theory. It is its printed text: predictions come from reading that and running it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from pylog import terms
from pylog.api import Engine, Term
from pylog.api.conversion import to_prolog, to_python, to_text
from pylog.drawing import Tree
from pylog.ilp.background import Background
from pylog.ilp.tasks import Example, goal_of, labelled
from pylog.ilp.values import term_of
from pylog.syntax import format_term, read_term_from_text, variable_name
from pylog.terms import COMMA, NECK, Var, deref, is_compound, new_var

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


@dataclass
class Theory:
    """`notes` say what went wrong or was left unexplained. `tree` is ID3's, ready to draw."""

    engine: Engine = field(repr=False)
    target: terms.Functor
    clauses: list[str]
    learner: str
    training: tuple[Example, ...] = field(repr=False)
    is_table: bool = False
    notes: list[str] = field(default_factory=list)
    timed_out: bool = False
    tree: Tree | None = field(default=None, repr=False)

    def __str__(self) -> str:
        """Prolog text that defines the target, even if it has no clauses."""
        indicator = format_term(terms.indicator(self.target), quoted=True)
        return "\n".join(self.clauses) or f":- dynamic({indicator})."

    def predict(self, examples: Iterable[Term | str]) -> list[Any]:
        """Whether each example is proved. For a table, the class of each row, or None."""
        return [self._prediction(goal_of(self.engine, example)) for example in examples]

    def score(self, positives: Iterable[Term | str], negatives: Iterable[Term | str] = ()) -> float:
        """The share of the examples that are predicted rightly."""
        return self.confusion(labelled(self.engine, positives, negatives)).accuracy

    def confusion(self, examples: Iterable[Example]) -> Confusion:
        found = Confusion()
        for atom, is_positive, _ in examples:
            [predicted] = self.predict([atom])
            if self.is_table:
                found[to_text(atom.args[-1]), to_text(predicted)] += 1
            else:
                found[_LABELS[is_positive], _LABELS[predicted]] += 1
        return found

    @cached_property
    def rules(self) -> list[Rule]:
        """One call for each example finds all the clauses that prove it."""
        loaded, numbered = self._loaded, terms.functor("$proves", self.target.arity + 1)
        loaded.define(numbered, [_numbered(numbered, *pair) for pair in enumerate(self.clauses)])
        counts, number = Counter[tuple[int, bool]](), new_var()
        for example in self.training:
            _, *arguments, last = to_prolog(example.atom, {})
            wanted = new_var() if self.is_table else last
            goal = [numbered, *arguments, wanted, number]
            for at, found in loaded.answers(goal, [number, wanted], len(self.clauses)):
                counts[at, example.is_positive and found == loaded.values.of(last)] += 1
        return [
            Rule(text, counts[at, True], counts[at, False]) for at, text in enumerate(self.clauses)
        ]

    def _prediction(self, goal: terms.Term) -> Any:
        if not self.is_table:
            return self._loaded.proves(goal)
        label = new_var()
        found = self._loaded.answers([self.target, *goal[1 : self.target.arity], label], [label], 1)
        return to_python(term_of(found[0][0])) if found else None

    @cached_property
    def _loaded(self) -> Background:
        background = Background(self.engine, PROOF_INFERENCES)
        background.define(self.target, [read_term_from_text(text).term for text in self.clauses])
        return background

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_loaded"}


_LABELS = {True: "pos", False: "neg"}


def _numbered(predicate: terms.Functor, number: int, text: str) -> terms.Term:
    """The clause under another name, with its number as a last argument. It succeeds once."""
    clause = read_term_from_text(text).term
    head, body = clause[1:] if is_compound(clause, NECK) else (clause, "true")
    return [NECK, [predicate, *head[1:], number], terms.compound("->", body, "true")]


def clause_text(clause: terms.Term, names: Mapping[Var, str] | None = None) -> str:
    """One line, with the standard operators only, so that any Prolog can read it."""
    goals, rest = [clause], None
    if is_compound(clause, NECK):
        goals, rest = [clause[1]], deref(clause[2])
        while is_compound(rest, COMMA):
            goals.append(rest[1])
            rest = deref(rest[2])
        goals.append(rest)
    options = {"priority": 999, "spacing": "next_argument", "quoted": True}
    shown = _variable_names(clause, names or {})
    head, *body = [_goal_text(deref(goal), variable_names=shown, **options) for goal in goals]
    text = f"{head} :- {', '.join(body)}" if body else head
    return text + ("." if text[-1].isalnum() or text[-1] in ")]'\"_" else " .")


def _goal_text(goal: terms.Term, **options: Any) -> str:
    """With room around a comparison, and after a negation."""
    if is_compound(goal, terms.functor("\\+", 1)):
        return f"\\+ {_goal_text(deref(goal[1]), **{**options, 'priority': 900})}"
    if type(goal) is list and len(goal) == 3 and goal[0].name in ("=", "\\=", "=<", ">=", "<", ">"):
        left, right = [format_term(side, **{**options, "priority": 699}) for side in goal[1:]]
        return f"{left} {goal[0].name} {right}"
    return format_term(goal, **options)


def _variable_names(clause: terms.Term, given: Mapping[Var, str]) -> dict[Var, str]:
    counts, pending = Counter[Var](), [clause]
    while pending:
        if type(part := deref(pending.pop())) is list:
            pending += part[:0:-1]
        elif type(part) is Var:
            counts[part] += 1
    shared = [variable for variable, count in counts.items() if count > 1]
    names = {variable: given.get(variable) or variable_name(n) for n, variable in enumerate(shared)}
    return {**dict.fromkeys(counts, "_"), **names}
