"""Honest estimates of accuracy: a held-out fold, and cross-validation.

A time limit covers the whole call. The searches get most of it, and testing gets the rest.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from time import monotonic
from typing import TYPE_CHECKING

from pylog.api import Limits
from pylog.api.inputs import expect
from pylog.api.limits import checked_limits
from pylog.engine.limits import NEVER
from pylog.ilp.closed_world import with_closed_world
from pylog.ilp.covering import Progress
from pylog.ilp.errors import LearningError
from pylog.ilp.learner import Learner
from pylog.ilp.report import Fold, Report
from pylog.ilp.tasks import Example, Task
from pylog.ilp.theory import Confusion, Theory

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_FOLDS = 10
SEARCH_SHARE = 0.8  # of the time limit


class _Clock:
    """Deals out the time of one call."""

    def __init__(self, task: Task, limits: Limits | None) -> None:
        expect(task, Task, "a task from read_task or table_task")
        self.limits = checked_limits(limits) or task.engine.limits or Limits()
        self.start, self.seconds = monotonic(), self.limits.seconds or NEVER
        self.cut_short = False

    def share(self, runs: int, of: float = SEARCH_SHARE) -> float:
        """The seconds for the first of the runs that remain, until a part of the limit."""
        return (self.start + of * self.seconds - monotonic()) / runs

    def sample(self, examples: Sequence[Example], runs: int) -> Iterator[Example]:
        """The examples that there is time to test, and at least one."""
        deadline = monotonic() + self.share(runs, of=1)
        if self.limits.seconds:
            examples = Random(0).sample(examples, len(examples))
        for number, example in enumerate(examples):
            if number and monotonic() > deadline:
                self.cut_short = True
                return
            yield example


def train(task: Task, *, limits: Limits | None = None, progress: Progress | None = None) -> Theory:
    """Learn from all the examples."""
    clock = _Clock(task, limits)
    learner = Learner(_completed(task), clock.limits, progress)
    return learner.train(None, clock.start + clock.seconds)


def learn(
    task: Task,
    *,
    test_fold: int | None = None,
    limits: Limits | None = None,
    progress: Progress | None = None,
) -> Report:
    """Learn from all the examples, or from those outside a fold, and test on that fold."""
    clock = _Clock(task, limits)
    task = _completed(task if test_fold is None else _with_folds(task))
    if test_fold is not None and test_fold not in task.folds:
        folds = ", ".join(map(str, task.folds))
        raise LearningError(f"there is no test fold {test_fold}: use one of {folds}")
    training = tuple(example for example in task.examples if example.fold != test_fold)
    seen = task if task.columns else replace(task, examples=training)  # a table's gaps all count
    learner = Learner(seen, clock.limits, progress)
    theory = learner.train(test_fold, monotonic() + clock.share(1))
    return _report(task, theory, {} if test_fold is None else {test_fold: theory}, clock)


def cross_validate(
    task: Task,
    *,
    executor: Executor | None = None,
    limits: Limits | None = None,
    progress: Progress | None = None,
) -> Report:
    """Test on each fold in turn, and then learn from all the examples.

    Examples without folds are dealt out to ten.
    """
    clock, task = _Clock(task, limits), _completed(_with_folds(task))
    runs = [*task.folds, None]
    if executor is None:
        learner = Learner(task, clock.limits, progress)
        theories = [
            learner.train(fold, monotonic() + clock.share(len(runs) - done))
            for done, fold in enumerate(runs)
        ]
    else:
        apart = partial(_train_apart, task, clock.limits, clock.share(len(runs)))
        theories = [replace(each, engine=task.engine) for each in executor.map(apart, runs)]
    return _report(task, theories[-1], dict(zip(task.folds, theories, strict=False)), clock)


def _train_apart(task: Task, limits: Limits, seconds: float, held_out: int | None) -> Theory:
    deadline = monotonic() + seconds
    return Learner(task, limits).train(held_out, deadline)


def _report(task: Task, theory: Theory, held_out: dict[int, Theory], clock: _Clock) -> Report:
    folds, pooled = [], Confusion()
    for done, (number, own) in enumerate(held_out.items()):
        examples = [example for example in task.examples if example.fold == number]
        confusion = own.confusion(clock.sample(examples, 1 + len(held_out) - done))
        folds.append(Fold(number, own, confusion))
        pooled.update(confusion)
    if not folds:
        pooled = theory.confusion(clock.sample(theory.training, 2))
    rules = theory.rules_on(clock.sample(theory.training, 1))
    return Report(theory, rules, pooled, folds, monotonic() - clock.start, clock.cut_short)


def _with_folds(task: Task) -> Task:
    return task if task.folds else task.with_folds(max(2, min(DEFAULT_FOLDS, len(task.examples))))


def _completed(task: Task) -> Task:
    return with_closed_world(task) if task.settings.closed_world and not task.columns else task
