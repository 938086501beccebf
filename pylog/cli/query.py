"""`pylog query FILE... GOAL`: one answer a line."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from io import TextIOWrapper
from itertools import islice

from pylog.api import Answer, Engine
from pylog.api.conversion import to_text
from pylog.api.output import csv_line, json_line
from pylog.cli.bindings import RIGHT_OF_EQUALS
from pylog.cli.command import CommandError, halt_is_an_error, load_engine, positive_integer
from pylog.engine.streams import Streams
from pylog.syntax import OperatorTable
from pylog.syntax.operators import ARGUMENT_PRIORITY


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="Prolog files and data files")
    parser.add_argument("goal", metavar="GOAL", help="a goal, such as 'parent(tom, Child)'")
    parser.add_argument("--limit", type=positive_integer, metavar="N", help="stop after N answers")
    parser.add_argument("--why", action="store_true", help="show the proof of each answer")
    parser.add_argument("--why-not", action="store_true", help="if there is none, show the reason")
    parser.add_argument("--draw", metavar="FILE", help="draw the first explanation: .svg or .dot")
    parser.set_defaults(formats=("text", "json", "csv"))
    add_data_arguments(parser)


def add_data_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("data files", "CSV, TSV, JSON Lines and SQLite").add_argument
    add("--show-columns", action="store_true", help="list the relations on standard error")
    add("--columns", type=_names, metavar="A,B", help="load only these columns, in this order")
    add("--delimiter", type=_delimiter, metavar="C", help="between cells; detected by default")
    add("--decimal", choices=(".", ","), metavar="C", help="the decimal mark: . or ,")
    add("--header", action=BooleanOptionalAction, help="whether the first row names the columns")
    add("--header-rows", type=int, dest="header", metavar="N", help="a header of several rows")
    add("--no-quotes", action="store_const", const=False, dest="quotes", help='" is plain text')
    add("--skip", type=int, metavar="N", help="pass over the first N lines")
    add("--encoding", metavar="NAME", help="by default, UTF-8")
    add("--type", type=_column_type, action="append", default=[], metavar="COLUMN=TYPE",
        help="text, string, int, float, decimal, bool, date or datetime")  # fmt: skip


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _delimiter(text: str) -> str:
    return "\t" if text in ("tab", "\\t") else text


def _column_type(text: str) -> tuple[str, str]:
    column, equals, kind = text.rpartition("=")
    if not equals:
        raise ArgumentTypeError(f"expected COLUMN=TYPE, such as zip=text, not {text}")
    return column, kind


def run(arguments: Namespace) -> bool:
    if os.path.splitext(arguments.goal)[1] and os.path.isfile(arguments.goal):
        raise CommandError(f"the goal is missing: it comes after {arguments.goal}")
    if isinstance(sys.stdout, TextIOWrapper) and sys.stdout.encoding == "ascii":
        sys.stdout.reconfigure(encoding="utf-8")  # no locale was set, and data is seldom ASCII
    if arguments.why or arguments.why_not or arguments.draw is not None:
        return _explain(arguments)
    engine = load_files(arguments)
    if arguments.format == "csv":
        return _print_csv(engine, arguments)
    say, text_of = _printers(engine, arguments)
    found = False
    with closing(engine.query(arguments.goal)) as answers:
        for answer in islice(answers, arguments.limit):
            say(text_of(answer))
            found = True
    if not found and arguments.format == "text":
        _print_line(engine, "false")
    return found


def _explain(arguments: Namespace) -> bool:
    from pylog.cli.explaining import check_options, explain

    check_options(arguments)
    engine = load_files(arguments)
    return explain(engine, arguments, *_printers(engine, arguments))


def _printers(
    engine: Engine, arguments: Namespace
) -> tuple[Callable[[str], None], Callable[[Answer], str]]:
    """How to print a result, and how to word an answer."""
    if arguments.format == "json":
        return print, partial(_as_json, engine)
    return partial(_print_line, engine), partial(_as_text, engine)


def load_files(arguments: Namespace) -> Engine:
    """Data comes first, so that the directives of a program can use it."""
    # As with JSON, what the program writes must not land among the rows.
    shared = {**vars(arguments), "format": "json"} if arguments.format == "csv" else vars(arguments)
    engine, programs = load_engine(Namespace(**shared), ()), arguments.files
    if not all(file.endswith(".pl") for file in programs):
        from pylog.cli.data import load_data

        programs = load_data(engine, arguments)
    for program in programs:
        with halt_is_an_error(f"{program} called halt while loading, before the goal"):
            engine.consult(program)
    return engine


def _operators(engine: Engine) -> OperatorTable:
    return engine.world.database.module("user").operators


def _print_line(engine: Engine, text: str) -> None:
    """Print on a line of its own, whatever the goal has written."""
    position = engine.world.part(Streams).stdout.position
    print("\n" + text if position.column else text)
    position.column = 0


def _as_text(engine: Engine, answer: Answer) -> str:
    options = {"priority": RIGHT_OF_EQUALS, "spacing": "next_argument"}
    operators = _operators(engine)
    parts = [f"{name} = {to_text(value, operators, **options)}" for name, value in answer.items()]
    options["priority"] = ARGUMENT_PRIORITY
    parts += [to_text(goal, operators, **options) for goal in answer.residual_goals]
    return ", ".join(parts) or "true"


def _as_json(engine: Engine, answer: Answer) -> str:
    fields = dict(answer)
    if answer.residual_goals:
        fields["residual_goals"] = [to_text(g, _operators(engine)) for g in answer.residual_goals]
    try:
        return json_line(fields, fields.values(), _operators(engine))
    except ValueError as fault:
        raise CommandError(fault) from None


def _print_csv(engine: Engine, arguments: Namespace) -> bool:
    """A header, even if no row follows. A goal without variables has the one column `answer`."""
    goal, found = engine.prepare(arguments.goal), False
    print(csv_line(goal.variables or ["answer"], _operators(engine)))
    with closing(goal.rows()) as rows:
        for row in islice(rows, arguments.limit):
            print(csv_line(row or [True], _operators(engine)))
            found = True
    return found
