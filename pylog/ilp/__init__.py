"""Learning rules from examples. See docs/learning.md."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from pylog.api import Engine, Term
from pylog.ilp.errors import LearningError
from pylog.ilp.evaluation import Fold, Report, cross_validate, learn, train
from pylog.ilp.readers import declared_task, read_task, table_task
from pylog.ilp.settings import Settings
from pylog.ilp.tasks import Example, Task, labelled
from pylog.ilp.theory import Confusion, Rule, Theory
from pylog.ilp.version_space import VersionSpace, candidate_elimination

__all__ = [
    "Confusion", "Example", "Fold", "LearningError", "Report", "Rule", "Settings", "Task", "Theory",
    "VersionSpace", "candidate_elimination", "cross_validate", "fit", "learn", "predict",
    "read_task", "score", "table_task",
]  # fmt: skip

predict, score = Theory.predict, Theory.score


def fit(
    engine: Engine,
    positives: Iterable[Term | str],
    negatives: Iterable[Term | str] = (),
    *,
    modes: str | None = None,
    **settings: Any,
) -> Theory:
    """Learn a theory, with the engine's program as background. The engine is not changed.

    An example is a `Term` or Prolog text. `modes` is Prolog text with Aleph's directives.
    Other keywords are the fields of `Settings`.
    """
    if modes is not None:
        engine = engine.fork()
        engine.consult_text(f":- use_module(library(ilp)). {modes}", name="modes")
    task = declared_task(engine, labelled(engine, positives, negatives), Settings())
    return train(task.with_settings(**settings))
