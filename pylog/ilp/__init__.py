"""Learning rules from examples. See docs/learning.md."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pylog.api import Engine, Limits, Term
from pylog.api.inputs import checked_engine
from pylog.ilp.covering import Progress
from pylog.ilp.errors import LearningError
from pylog.ilp.evaluation import cross_validate, learn, train
from pylog.ilp.readers import declared_task, read_task, table_task
from pylog.ilp.report import Fold, Report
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
    limits: Limits | None = None,
    progress: Progress | None = None,
    **settings: Any,
) -> Theory:
    """Learn a theory, with the engine's program as background. The engine is not changed.

    An example is a `Term` or Prolog text. `modes` is Prolog text with Aleph's directives.
    At a time limit, the result is the best theory so far. Other keywords are settings.
    """
    declared = checked_engine(engine)
    if modes is not None:
        declared = engine.fork()
        declared.consult_text(f":- use_module(library(ilp)). {modes}", name="modes")
    task = declared_task(declared, labelled(declared, positives, negatives), Settings())
    theory = train(task.with_settings(**settings), limits=limits, progress=progress)
    return replace(theory, engine=engine)
