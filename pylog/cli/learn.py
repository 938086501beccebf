"""`pylog learn TASK`: a theory as Prolog text, with its coverage and accuracy in comments."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pylog.cli.command import (
    CommandError,
    add_draw_option,
    diagnose,
    file_name,
    halt_is_an_error,
    limits_left,
    load_engine,
    positive_integer,
    print_json,
    refuse_unused,
)
from pylog.ilp import Report, Task, cross_validate, learn, read_task
from pylog.ilp.covering import Progress
from pylog.ilp.declarations import setting_value
from pylog.ilp.settings import ALEPH_NAMES, LEARNERS

if TYPE_CHECKING:
    from concurrent.futures import Executor


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("task", type=file_name, metavar="TASK", help="Prolog, Aleph .b, a Popper folder or a table")
    add("--examples", type=file_name, metavar="FILE", help="of pos/1 and neg/1, or of example/3")
    add("--learner", choices=LEARNERS, help="by default, chosen for the task")
    testing = parser.add_mutually_exclusive_group().add_argument
    testing("--test-fold", type=positive_integer, metavar="K", help="hold out this fold")
    testing("--cv", action="store_true", help="cross-validate over all the folds")
    add("--folds", type=positive_integer, metavar="N", help="deal the examples out to N new folds")
    add("--jobs", type=positive_integer, metavar="N", help="processes for --cv")
    add("--closed-world", action="store_true", help="take what is not stated as negative")
    add("--target", metavar="COLUMN", help="a table's class; by default, its last column")
    add("--set", type=_setting, action="append", default=[], metavar="NAME=VALUE",
        help="change a setting, such as noise=5; may be repeated")  # fmt: skip
    add_draw_option(parser, "ID3's tree")


def _setting(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"expected NAME=VALUE, such as noise=5, not {text}")
    name = ALEPH_NAMES.get(name, name)
    for number in int, float:
        with suppress(ValueError):
            return name, number(value)
    return name, setting_value(name, value)


def run(arguments: Namespace) -> bool:
    if not arguments.cv:
        refuse_unused(arguments, "--cv", "jobs")
        if arguments.test_fold is None:
            refuse_unused(arguments, "--cv or --test-fold", "folds")
    task = _task(arguments)
    for note in task.notes:
        diagnose("warning", note)
    if arguments.draw is not None:
        _check_drawing(task)
    limits, progress = limits_left(arguments), _progress(arguments)
    if arguments.cv:
        report = cross_validate(task, executor=_pool(arguments), limits=limits, progress=progress)
    else:
        report = learn(task, test_fold=arguments.test_fold, limits=limits, progress=progress)
    arguments.at_end.close()  # takes the progress line away
    if arguments.format == "json":
        print_json(_as_json(report))
    else:
        print(report)
    if arguments.draw is not None:
        report.draw(arguments.draw)
    return bool(report)


def _task(arguments: Namespace) -> Task:
    engine = load_engine(arguments, (), aside=True)
    with halt_is_an_error(f"{arguments.task} called halt while loading"):
        options = {"examples": arguments.examples, "target": arguments.target}
        task = read_task(arguments.task, engine=engine, limits=limits_left(arguments), **options)
    options = {"learner": arguments.learner, "closed_world": arguments.closed_world}
    given = {name: value for name, value in options.items() if value}
    task = task.with_settings(**{**dict(arguments.set), **given})
    return task.with_folds(arguments.folds) if arguments.folds else task


def _check_drawing(task: Task) -> None:
    learner = task.settings.learner
    if learner != "id3" and not (learner == "auto" and task.columns):
        raise CommandError("only a decision tree can be drawn: use --learner id3")


def _pool(arguments: Namespace) -> Executor | None:
    if arguments.jobs in (None, 1):
        return None
    from concurrent.futures import ProcessPoolExecutor

    workers = min(arguments.jobs, os.cpu_count() or 1)  # all are started, needed or not
    pool: Executor = arguments.at_end.enter_context(ProcessPoolExecutor(workers))
    return pool


def _progress(arguments: Namespace) -> Progress | None:
    if not sys.stderr.isatty():
        return None
    from rich.console import Console

    status = arguments.at_end.enter_context(Console(stderr=True).status("Learning"))
    return lambda clauses, left: status.update(f"{clauses} clauses; {left} positives to go")


def _as_json(report: Report) -> dict[str, Any]:
    theory = report.theory
    return {
        "theory": theory.program,
        "accuracy": report.accuracy,
        "seconds": round(report.seconds, 3),
        "learner": theory.learner,
        "coverage": [{"pos": rule.positives, "neg": rule.negatives} for rule in report.rules],
        "confusion": [
            {"actual": actual, "predicted": predicted, "count": count}
            for (actual, predicted), count in sorted(report.confusion.items())
        ],
        "folds": [
            {"fold": number, "theory": own.program, "accuracy": confusion.accuracy}
            for number, own, confusion in report.folds
        ],
        "timed_out": report.timed_out,
        "notes": report.notes,
    }
