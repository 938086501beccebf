"""From a task to a theory: choose the learner, run it, and say what was left unexplained."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from time import monotonic

from pylog.api import Limits
from pylog.api.conversion import to_prolog
from pylog.drawing import Tree
from pylog.engine.limits import NEVER
from pylog.ilp.attributes import Attributes
from pylog.ilp.background import Background
from pylog.ilp.clauses import clause_text
from pylog.ilp.coverage import Coverage
from pylog.ilp.covering import Problem, Progress
from pylog.ilp.errors import LearningError, OutOfTime
from pylog.ilp.foil import foil
from pylog.ilp.inference import bias_of
from pylog.ilp.language import Bias, Body, clause_term
from pylog.ilp.progol import progol
from pylog.ilp.refinement import Draft
from pylog.ilp.settings import Settings
from pylog.ilp.tasks import Task
from pylog.ilp.theory import Theory
from pylog.ilp.unfolding import unfolded_theories
from pylog.ilp.values import term_of
from pylog.terms import Term

EARLY_SHARE = 0.7  # of the time left, for a search that others may follow
SHORT_CLAUSE = 4  # literals, with the head

Search = Callable[[Problem], Iterator[Body]]

# Each search is run only if those before it have left room for a better theory.
SEARCHES: dict[str, list[tuple[str, Search]]] = {
    "progol": [("progol", progol)],
    "foil": [("foil", foil), ("foil", partial(foil, exact=True))],
}
SEARCHES["auto"] = SEARCHES["progol"] + SEARCHES["foil"]


@dataclass
class _Findings:
    """The fields of a theory, while it is being learned."""

    learner: str
    clauses: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    timed_out: bool = False
    is_tabled: bool = False
    tree: Tree | None = None


class Learner:
    """Learns from any of a task's training sets, and keeps what they can share."""

    def __init__(self, task: Task, limits: Limits, tell: Progress | None = None) -> None:
        self.task, self.limits, self.tell = task, limits, tell or (lambda clauses, left: None)
        self.background = self._new_background()
        self.atoms = [to_prolog(example.atom, {}) for example in task.examples]

    def _new_background(self) -> Background:
        background = Background(self.task.engine, self.task.settings.inferences, self.limits)
        background.define(self.task.target, [])
        return background

    def train(self, held_out: int | None = None, deadline: float = NEVER) -> Theory:
        """Learn from all the examples outside one fold."""
        task, name = self.task, self.task.settings.learner
        self.background.deadline = deadline
        numbers = [n for n, example in enumerate(task.examples) if example.fold != held_out]
        training = tuple(task.examples[number] for number in numbers)
        if not any(example.is_positive for example in training):
            raise LearningError(f"there are no positive examples outside fold {held_out}")
        found = _Findings("id3" if name == "auto" and task.columns else name)
        if found.learner in ("id3", "candidates"):
            self._from_attributes(found, self._attributes(numbers))
        elif task.columns:
            self._from_table(found, numbers)
        else:
            self._from_relations(found, numbers)
        faults = self.background.faults
        found.notes += [note for culprit, note in faults.items() if culprit is not task.target]
        if found.timed_out:
            found.notes.append("the time ran out: this is the best theory so far")
        return Theory(task.engine, task.target, training, bool(task.columns), **vars(found))

    def _attributes(self, numbers: list[int]) -> Attributes:
        examples = [(self.atoms[n], self.task.examples[n].is_positive) for n in numbers]
        return Attributes(self.task, self.background, examples)

    def _from_attributes(self, found: _Findings, attributes: Attributes) -> None:
        if found.learner == "id3":
            bodies, found.tree = attributes.decision_tree()
            if not found.tree.children:
                found.notes.append("no split of the examples' arguments is worthwhile")
        else:
            bodies, found.notes = attributes.version_space()
        found.clauses, found.timed_out = attributes.texts(bodies), self.background.is_late()

    @cached_property
    def _bias(self) -> Bias:
        return bias_of(self.task, self.background, self.atoms)

    @cached_property
    def _coverage(self) -> Coverage:
        return Coverage(self.background, self._bias.head.schema, self.atoms)

    @cached_property
    def _tabled_coverage(self) -> Coverage:
        background = self._new_background()
        background.tabulate(self.task.target)
        return Coverage(background, self._bias.head.schema, self.atoms)

    def _from_table(self, found: _Findings, numbers: list[int]) -> None:
        """Each row is a positive for its class, and a negative for the others."""
        attributes, labels = self._attributes(numbers), []
        atoms: list[Term] = []
        for label in attributes.classes[1:]:
            atoms += [[*self.atoms[number][:-1], term_of(label)] for number in numbers]
            labels += [row[-1] == label for row in attributes.rows]
        coverage = Coverage(self.background, self._bias.head.schema, atoms)
        problem = self._solved(found, coverage, dict(enumerate(labels)))
        found.clauses = attributes.texts(problem.theory)
        self.background.faults.clear()  # of comparing missing numbers, which the text guards

    def _from_relations(self, found: _Findings, numbers: list[int]) -> None:
        labels = {number: self.task.examples[number].is_positive for number in numbers}
        if found.learner == "auto" and self.task.settings.noise is not None:
            found.learner = "progol"  # FOIL would not keep to the bound
        problem = self._solved(found, self._coverage, labels)
        head = self._bias.head.schema
        found.clauses = [clause_text(clause_term(head, body)[0]) for body in problem.theory]
        found.notes += self._shortcomings(problem, labels)

    def _solved(self, found: _Findings, coverage: Coverage, labels: dict[int, bool]) -> Problem:
        """Keep the cheapest result of the learner's searches, and name its finder."""
        searches, settings = SEARCHES[found.learner], self.task.settings
        results: list[tuple[str, Problem]] = []
        if self._bias.is_recursive:
            name, search = searches[0]
            results += [(name, each) for each in self._short_attempts(search, coverage, labels)]
        for name, search in searches:
            if not (results and self._is_settled(results[-1][1])):
                share = 1 if search is searches[-1][1] else EARLY_SHARE
                results.append((name, self._attempt(search, coverage, labels, settings, share)))
        last = results[-1][1]
        if self._bias.is_recursive and found.learner != "foil" and not self._is_settled(last):
            results += [("progol", each) for each in self._unfolded_attempts(last, labels)]
        found.learner, best = min(results, key=lambda result: result[1].cost)
        found.timed_out = self.background.is_late() or any(each.timed_out for _, each in results)
        found.is_tabled = best.is_tabled and best.has_recursion
        return best

    def _is_settled(self, problem: Problem) -> bool:
        return problem.is_convincing or self.background.is_late()

    def _short_attempts(
        self, search: Search, coverage: Coverage, labels: dict[int, bool]
    ) -> Iterator[Problem]:
        """Most recursions are short, and a long search spends its time on unrolling them."""
        given = self.task.settings
        length, depth = min(given.clauselength, SHORT_CLAUSE), min(given.depth, SHORT_CLAUSE - 1)
        settings = given.changed(clauselength=length, depth=depth)
        plain = self._attempt(search, coverage, labels, settings, EARLY_SHARE)
        if plain.is_convincing or plain.timed_out:
            yield plain
        elif plain.termination.met_a_cycle and settings.tabling:
            tabled = self._attempt(search, self._tabled_coverage, labels, settings, EARLY_SHARE)
            if tabled.timed_out:
                yield plain
            if tabled.timed_out or tabled.has_recursion:
                yield tabled

    def _unfolded_attempts(self, problem: Problem, labels: dict[int, bool]) -> Iterator[Problem]:
        with suppress(OutOfTime):
            for theory in unfolded_theories(problem):
                given = partial(_given, theory)
                attempt = self._attempt(given, problem.coverage, labels, problem.settings, 1)
                if attempt.has_recursion:
                    yield attempt

    def _attempt(
        self,
        search: Search,
        coverage: Coverage,
        labels: dict[int, bool],
        settings: Settings,
        share: float,
    ) -> Problem:
        """Run one search, in a share of the time that is left."""
        positives, negatives = (
            coverage.bits({number for number, label in labels.items() if label == wanted})
            for wanted in (True, False)
        )
        problem = Problem(coverage, self._bias, settings, positives, negatives)
        now, deadline = monotonic(), self.background.deadline
        coverage.background.deadline = now + share * (deadline - now)
        problem.solve(search, self.tell)
        coverage.background.deadline = deadline
        return problem

    def _shortcomings(self, problem: Problem, labels: dict[int, bool]) -> Iterator[str]:
        settings, rows = self.task.settings, problem.coverage.rows
        if all(labels.values()):
            yield "there are no negative examples: give some, or ask for the closed world"
        if strays := sum(number not in rows for number in labels):
            yield f"examples that do not match the first modeh, and were not used: {strays}"
        true, false = ({rows.get(n) for n in labels if labels[n] == b} for b in (True, False))
        if both := len((true & false) - {None}):
            yield f"examples that are both positive and negative: {both}"
        if problem.theory or problem.timed_out:
            return
        if not self._has_anything_to_say(problem):
            yield "nothing was learned: no background predicate says anything of the positives"
        else:
            yield (
                f"nothing was learned: no clause of up to {settings.clauselength} literals tells "
                "positives from negatives well enough; try more background, or raise "
                "clauselength, i or noise"
            )

    def _has_anything_to_say(self, problem: Problem) -> bool:
        try:
            return not problem.open or any(Draft.empty(problem).options())
        except OutOfTime:
            return True


def _given(theory: list[Body], problem: Problem) -> Iterator[Body]:
    return iter(theory)
