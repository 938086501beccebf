"""Honest estimates of accuracy: a held-out fold, and cross-validation."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from pylog.ilp.closed_world import with_closed_world
from pylog.ilp.covering import Progress
from pylog.ilp.errors import LearningError
from pylog.ilp.learner import Learner
from pylog.ilp.tasks import Task
from pylog.ilp.theory import Confusion, Theory

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_FOLDS = 10


class Fold(NamedTuple):
    """A theory that was learned without a fold, and its results on that fold."""

    number: int
    theory: Theory
    confusion: Confusion


@dataclass(frozen=True)
class Report:
    """`confusion` pools the `folds`. Without any, it is of the training examples."""

    theory: Theory
    confusion: Confusion
    folds: list[Fold]
    seconds: float

    @property
    def accuracy(self) -> float:
        return self.confusion.accuracy


def train(task: Task, progress: Progress | None = None) -> Theory:
    """Learn from all the examples."""
    return Learner(_completed(task), progress).train(None, task.settings.seconds)


def learn(task: Task, test_fold: int | None = None, progress: Progress | None = None) -> Report:
    """Learn from all the examples, or from those outside a fold, and test on that fold."""
    start = monotonic()
    if test_fold is None:
        theory = train(task, progress)
        return Report(theory, theory.confusion(theory.training), [], monotonic() - start)
    task = _completed(_with_folds(task))
    if test_fold not in task.folds:
        folds = ", ".join(map(str, task.folds))
        raise LearningError(f"there is no test fold {test_fold}: use one of {folds}")
    training = tuple(example for example in task.examples if example.fold != test_fold)
    seen = task if task.columns else replace(task, examples=training)  # a table's gaps all count
    theory = Learner(seen, progress).train(test_fold, task.settings.seconds)
    fold = _tested(task, test_fold, theory)
    return Report(theory, fold.confusion, [fold], monotonic() - start)


def cross_validate(
    task: Task, executor: Executor | None = None, progress: Progress | None = None
) -> Report:
    """Test on each fold in turn, and then learn from all the examples.

    Examples without folds are dealt out to ten. These runs share the time limit.
    """
    start, task = monotonic(), _completed(_with_folds(task))
    runs = [*task.folds, None]
    if executor is None:
        learner = Learner(task, progress)
        theories = [
            learner.train(fold, _share(task, monotonic() - start, len(runs) - done))
            for done, fold in enumerate(runs)
        ]
    else:
        theories = list(executor.map(partial(_train_apart, task, _share(task, 0, len(runs))), runs))
    folds = [_tested(task, *pair) for pair in zip(task.folds, theories, strict=False)]
    pooled = Confusion()
    for fold in folds:
        pooled.update(fold.confusion)
    return Report(theories[-1], pooled, folds, monotonic() - start)


def _share(task: Task, spent: float, runs: int) -> float | None:
    return task.settings.seconds and max(task.settings.seconds - spent, 0.001) / runs


def _train_apart(task: Task, seconds: float | None, held_out: int | None) -> Theory:
    return Learner(task).train(held_out, seconds)


def _tested(task: Task, number: int, theory: Theory) -> Fold:
    return Fold(number, theory, theory.confusion(e for e in task.examples if e.fold == number))


def _with_folds(task: Task) -> Task:
    return task if task.folds else task.with_folds(max(2, min(DEFAULT_FOLDS, len(task.examples))))


def _completed(task: Task) -> Task:
    return with_closed_world(task) if task.settings.closed_world and not task.columns else task
