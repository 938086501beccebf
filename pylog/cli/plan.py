"""`pylog plan DOMAIN PROBLEM`: a plan in the competitions' format, or the verdict on one."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from time import monotonic

from pylog import planning
from pylog.api import LimitExceeded
from pylog.cli.command import (
    CommandError,
    add_draw_option,
    diagnose,
    file_name,
    halt_is_an_error,
    limits_left,
    load_engine,
    print_json,
)
from pylog.planning.pddl import read_text
from pylog.planning.results import plain_number
from pylog.planning.solving import Progress

QUIET_SECONDS = 0.5  # before progress is shown


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("domain", type=file_name, metavar="DOMAIN", help="PDDL, HDDL, or actions in Prolog")
    add("problem", type=file_name, metavar="PROBLEM", nargs="?", help="optional after Prolog")
    add("--planner", choices=planning.PLANNERS, help="by default, greedy; or htn for tasks")
    add("--optimal", action="store_true", help="find a cheapest plan")
    add("--validate", metavar="PLAN", help="check the plan in this file, or - for standard input")
    add_draw_option(parser, "the planning graph or the decomposition")


def run(arguments: Namespace) -> bool:
    is_check = arguments.validate is not None
    if is_check and (arguments.planner or arguments.optimal or arguments.draw):
        raise CommandError("--validate checks a plan: omit --planner, --optimal and --draw")
    try:
        with halt_is_an_error(f"{arguments.domain} called halt"):
            task = _load(arguments)
            for warning in task.warnings:
                diagnose("warning", warning)
            result = _validate(task, arguments) if is_check else _plan(task, arguments)
    except LimitExceeded as error:
        if arguments.format == "json":
            status = "timeout" if error.limit == "seconds" else error.limit
            print_json({"status": status, "steps": [], "cost": None})
        raise
    if arguments.format == "json":
        print_json(_fields(result))
    else:
        print(result)
    if arguments.draw is not None and isinstance(result, planning.Result):
        result.draw(arguments.draw, limits=limits_left(arguments))
    return bool(result)


def _load(arguments: Namespace) -> planning.Task:
    files = [file for file in (arguments.domain, arguments.problem) if file is not None]
    if arguments.domain.lower().endswith((".pl", ".pro", ".prolog")):
        engine = load_engine(arguments, files, aside=True)
        return planning.from_prolog(engine, limits=limits_left(arguments))
    if len(files) == 1:
        raise CommandError(f"the problem is missing: it comes after {arguments.domain}")
    return planning.read_pddl(*files, limits=limits_left(arguments))


def _plan(task: planning.Task, arguments: Namespace) -> planning.Result:
    with _progress() as progress:
        options = {"optimal": arguments.optimal, "limits": limits_left(arguments)}
        return planning.plan(task, arguments.planner, progress=progress, **options)


def _validate(task: planning.Task, arguments: Namespace) -> planning.Verdict:
    file = arguments.validate
    text = sys.stdin.read() if file == "-" else read_text(file)
    return planning.validate(task, text, file=file, limits=limits_left(arguments))


def _fields(result: planning.Result | planning.Verdict) -> dict[str, object]:
    cost = plain_number(result.cost)
    if isinstance(result, planning.Verdict):
        return {"status": "valid" if result else "invalid", **asdict(result), "cost": cost}
    fields: dict[str, object] = {"status": result.status, "steps": result.steps, "cost": cost}
    if result.levels is not None:
        fields |= {"levels": len(result.levels), "steps_by_level": result.levels}
    return fields if result else fields | {"reason": result.reason}


@contextmanager
def _progress() -> Iterator[Progress | None]:
    """A spinner on a terminal, once the work has gone on long enough to be worth one."""
    if not sys.stderr.isatty():
        yield None
        return
    start, status = monotonic(), None

    def show(stage: str, work: int) -> None:
        nonlocal status
        if status is None and monotonic() - start > QUIET_SECONDS:
            from rich.console import Console

            status = spinners.enter_context(Console(stderr=True).status(stage))
        if status:
            status.update(f"{stage}: {work:,} steps in {monotonic() - start:.0f} s")

    with ExitStack() as spinners:
        yield show
