"""`pylog compare FILE... -g GOAL`: run on pylog and SWI-Prolog, and show any difference."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from pylog.cli.command import CommandError, limits_left, positive_integer, print_json
from pylog.swi import Comparison, compare_goals
from pylog.swi.comparison import DEFAULT_LIMIT
from pylog.swi.outcome import UNREADABLE


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="Prolog files to load")
    add("-g", dest="goals", action="append", metavar="GOAL", help="a goal; may be repeated")
    add("--time", action="store_true", help="show each engine's CPU time, and their ratio")
    add(
        "--limit",
        type=positive_integer,
        default=DEFAULT_LIMIT,
        metavar="N",
        help="compare this many answers",
    )


def run(arguments: Namespace) -> bool:
    if arguments.safe:
        raise CommandError(
            "--safe cannot confine SWI-Prolog, so nothing was run. "
            "Use `pylog query --safe` for a program that you do not trust."
        )
    if not (arguments.files or arguments.goals):
        raise CommandError("there is nothing to compare: give a file, or a goal with -g")
    comparisons = compare_goals(
        arguments.files,
        arguments.goals or ["true"],
        limit=arguments.limit,
        limits=limits_left(arguments),
        stderr=sys.stderr,
    )
    show = _print_as_json if arguments.format == "json" else _print_as_text
    agree = True
    for comparison in comparisons:
        if comparison.pylog.error == comparison.swi.error == UNREADABLE:
            raise CommandError(f"{UNREADABLE}: {comparison.goal}")
        show(comparison, arguments.time)
        agree &= comparison.agree
    return agree


def _print_as_text(comparison: Comparison, timed: bool) -> None:
    print(comparison)
    if timed and comparison.ratio is not None:
        print(
            f"CPU time: pylog {comparison.pylog.seconds:.3g} s, "
            f"SWI-Prolog {comparison.swi.seconds:.3g} s, ratio {comparison.ratio:.1f}."
        )


def _print_as_json(comparison: Comparison, timed: bool) -> None:
    timing = {"ratio": comparison.ratio} if timed else {}
    print_json({"agree": comparison.agree, **asdict(comparison), **timing})
