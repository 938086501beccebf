"""`pylog learn TASK`: a theory as Prolog text, with its coverage and accuracy in comments."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import suppress
from statistics import pstdev
from typing import Any

from pylog import drawing
from pylog.cli.command import (
    CommandError,
    diagnose,
    halt_is_an_error,
    load_engine,
    positive_integer,
    print_json,
)
from pylog.ilp import Confusion, Report, Task, Theory, cross_validate, learn, read_task
from pylog.ilp.covering import Progress
from pylog.ilp.declarations import setting_value
from pylog.ilp.settings import ALEPH_NAMES, LEARNERS


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("task", metavar="TASK", help="an Aleph .b file, a Popper folder, a .pl file or a table")
    add("--examples", metavar="FILE", help="pos/1 and neg/1, or example(Atom, Label, Fold)")
    add("--learner", choices=LEARNERS, help="by default, chosen for the task")
    testing = parser.add_mutually_exclusive_group().add_argument
    testing("--test-fold", type=positive_integer, metavar="K", help="hold out this fold")
    testing("--cv", action="store_true", help="cross-validate over all the folds")
    add("--folds", type=positive_integer, metavar="N", help="deal the examples out to N new folds")
    add("--jobs", type=positive_integer, default=1, metavar="N", help="processes for --cv")
    add("--closed-world", action="store_true", help="take what is not stated as negative")
    add("--target", metavar="COLUMN", help="a table's class; by default its last column")
    add("--set", type=_setting, action="append", default=[], metavar="NAME=VALUE",
        help="change a setting, such as noise=5")  # fmt: skip
    add("--draw", metavar="FILE", help="draw ID3's tree: .svg or .dot")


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
    task = _task(arguments)
    for note in task.notes:
        diagnose("warning", note)
    if arguments.draw is not None:
        _check_drawing(task, arguments.draw)
    if arguments.cv:
        report = cross_validate(task, _executor(arguments), _progress(arguments))
    else:
        report = learn(task, arguments.test_fold, _progress(arguments))
    arguments.at_end.close()  # takes the progress line away
    if arguments.format == "json":
        print_json(_as_json(report))
    else:
        print(*_as_text(report, arguments.cv), sep="\n")
    if arguments.draw is not None and report.theory.tree:
        drawing.save(report.theory.tree, arguments.draw)
    return bool(report.theory.clauses)


def _task(arguments: Namespace) -> Task:
    # What the background writes must not land in the theory.
    engine = load_engine(Namespace(**{**vars(arguments), "format": "json"}), ())
    with halt_is_an_error(f"{arguments.task} called halt while loading"):
        task = read_task(arguments.task, arguments.examples, engine=engine, target=arguments.target)
    options = {
        "learner": arguments.learner,
        "seconds": arguments.timeout,
        "closed_world": arguments.closed_world,
    }
    given = {name: value for name, value in options.items() if value}
    task = task.with_settings(**{**dict(arguments.set), **given})
    return task.with_folds(arguments.folds) if arguments.folds else task


def _check_drawing(task: Task, path: str) -> None:
    learner = task.settings.learner
    if learner != "id3" and not (learner == "auto" and task.columns):
        raise CommandError("only a decision tree can be drawn: use --learner id3")
    try:
        drawing.checked_suffix(path)
    except ValueError as fault:
        raise CommandError(fault) from None


def _executor(arguments: Namespace) -> Executor | None:
    if arguments.jobs == 1:
        return None
    pool: Executor = arguments.at_end.enter_context(ProcessPoolExecutor(arguments.jobs))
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
        "theory": theory.clauses,
        "accuracy": report.accuracy,
        "seconds": round(report.seconds, 3),
        "learner": theory.learner,
        "coverage": [{"pos": rule.positives, "neg": rule.negatives} for rule in theory.rules],
        "confusion": [
            {"actual": actual, "predicted": predicted, "count": count}
            for (actual, predicted), count in sorted(report.confusion.items())
        ],
        "folds": [
            {"fold": number, "theory": own.clauses, "accuracy": confusion.accuracy}
            for number, own, confusion in report.folds
        ],
        "timed_out": any(each.timed_out for each in _theories(report)),
        "notes": _notes(report),
    }


def _theories(report: Report) -> list[Theory]:
    return [report.theory, *[fold.theory for fold in report.folds]]


def _notes(report: Report) -> list[str]:
    is_late = any(fold.theory.timed_out for fold in report.folds) and not report.theory.timed_out
    return report.theory.notes + ["the time ran out in some folds"] * is_late


def _as_text(report: Report, is_cross_validated: bool) -> Iterator[str]:
    theory, confusion = report.theory, report.confusion
    right, wrong = ("right", "wrong") if theory.is_table else ("pos", "neg")
    for text, positives, negatives in theory.rules:
        yield f"{text}  % {positives} {right}, {negatives} {wrong}"
    if not theory.clauses:
        yield str(theory)
    yield ""
    yield from (f"% Note: {note}" for note in _notes(report))
    if is_cross_validated:
        spread = pstdev(fold.confusion.accuracy for fold in report.folds)
        basis = f"over {len(report.folds)} held-out folds (s.d. {100 * spread:.1f})"
    elif report.folds:
        basis = f"on held-out fold {report.folds[0].number}"
    else:
        basis = "on the training examples"
    counts = f"{confusion.correct}/{confusion.total()}"
    yield f"% {theory.learner}: {confusion.accuracy:.1%} right ({counts}) {basis}"
    yield from _matrix(confusion)


def _matrix(confusion: Confusion) -> Iterator[str]:
    labels = sorted({label for pair in confusion for label in pair}, reverse=True)
    rows = [["predicted:", *labels]]
    rows += [[actual, *[str(confusion[actual, other]) for other in labels]] for actual in labels]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "% " + "  ".join(map(str.rjust, row, widths))
