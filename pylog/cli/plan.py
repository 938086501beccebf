"""`pylog plan DOMAIN PROBLEM`: a plan in the competitions' format, or the verdict on one."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from pylog import planning
from pylog.api import LimitExceeded, Limits
from pylog.cli.command import CommandError, load_engine, print_json
from pylog.planning.model import Cost
from pylog.planning.pddl.syntax import read_text
from pylog.planning.solving import Progress

QUIET_SECONDS = 0.5  # before progress is shown


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("domain", metavar="DOMAIN", help="a PDDL or HDDL domain, or a Prolog file of actions")
    add("problem", metavar="PROBLEM", nargs="?", help="its problem; a Prolog file may hold both")
    add("--planner", choices=planning.PLANNERS, help="by default greedy, or htn for tasks")
    add("--optimal", action="store_true", help="find a cheapest plan")
    add("--validate", metavar="PLAN", help="check the plan in this file, or - for standard input")
    add("--draw", metavar="FILE", help="the planning graph or the decomposition: .svg or .dot")


def run(arguments: Namespace) -> bool:
    _check_options(arguments)
    task, limits = _load(arguments)
    if arguments.validate is not None:
        return _validate(task, limits, arguments)
    try:
        with _progress() as progress:
            options = {"optimal": arguments.optimal, "limits": limits, "progress": progress}
            result = planning.plan(task, arguments.planner, **options)
    except LimitExceeded as error:
        if arguments.format == "json":
            status = "timeout" if error.limit == "seconds" else error.limit
            print_json({"status": status, "steps": [], "cost": None})
        raise
    (_print_fields if arguments.format == "json" else _print_plan)(result)
    if arguments.draw is not None:
        planning.draw(task, result, arguments.draw, limits=limits)
    return bool(result)


def _check_options(arguments: Namespace) -> None:
    if arguments.validate is not None and (
        arguments.planner or arguments.optimal or arguments.draw
    ):
        raise CommandError("--validate checks a plan: omit --planner, --optimal and --draw")
    if arguments.draw is not None:
        from pylog.drawing import checked_suffix

        try:
            checked_suffix(arguments.draw)
        except ValueError as fault:
            raise CommandError(fault) from None


def _load(arguments: Namespace) -> tuple[planning.Task, Limits | None]:
    files = [file for file in (arguments.domain, arguments.problem) if file is not None]
    if arguments.domain.lower().endswith(".pl"):
        # As with JSON, what the program writes must not land among the steps.
        engine = load_engine(Namespace(**{**vars(arguments), "format": "json"}), files)
        return planning.from_prolog(engine), engine.limits
    if len(files) == 1:
        raise CommandError(f"the problem is missing: it comes after {arguments.domain}")
    return planning.read_pddl(*files), load_engine(arguments, ()).limits


def _validate(task: planning.Task, limits: Limits | None, arguments: Namespace) -> bool:
    file = arguments.validate
    text = sys.stdin.read() if file == "-" else read_text(file)
    verdict = planning.validate(task, text, file=file, limits=limits)
    if arguments.format == "json":
        status = "valid" if verdict else "invalid"
        print_json({"status": status, **verdict._asdict(), "cost": _number(verdict.cost)})
    elif verdict:
        print(f"; valid, cost = {_number(verdict.cost)}")
    else:
        print(f"; invalid: {verdict.reason}")
    return verdict.valid


def _number(cost: Cost | None) -> float | None:
    return cost and (int(cost) if cost == int(cost) else float(cost))


def _print_plan(result: planning.Result) -> None:
    if not result:
        print(f"; no plan: {result.reason}")
        return
    lines = result.steps
    if result.levels is not None:
        numbered = enumerate(result.levels, 1)
        lines = [line for number, steps in numbered for line in (f"; level {number}", *steps)]
    print(*lines, f"; cost = {_number(result.cost)}", sep="\n")


def _print_fields(result: planning.Result) -> None:
    fields: dict[str, object] = {"status": result.status, "steps": result.steps}
    fields["cost"] = _number(result.cost)
    if result.levels is not None:
        fields |= {"levels": len(result.levels), "steps_by_level": result.levels}
    print_json(fields if result else fields | {"reason": result.reason})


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
