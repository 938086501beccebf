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

from pylog.api import Answer, Engine, PrologError, Term
from pylog.api.conversion import to_text
from pylog.api.output import csv_line, json_line
from pylog.api.sources.table import operators_of
from pylog.cli.bindings import RIGHT_OF_EQUALS
from pylog.cli.command import (
    CommandError,
    add_draw_option,
    halt_is_an_error,
    limits_left,
    load_engine,
    positive_integer,
)
from pylog.engine.streams import Streams
from pylog.syntax.operators import ARGUMENT_PRIORITY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO

MAX_HINTS = 20  # relations that are listed after an unknown predicate


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="Prolog files and data files")
    parser.add_argument("goal", metavar="GOAL", help="a goal, such as 'parent(tom, Child)'")
    parser.add_argument("--limit", type=positive_integer, metavar="N", help="stop after N answers")
    parser.add_argument("--why", action="store_true", help="show the proof of each answer")
    parser.add_argument("--why-not", action="store_true", help="if there is none, show the reason")
    add_draw_option(parser, "the first explanation")
    parser.set_defaults(formats=("text", "json", "csv"))
    add_data_arguments(parser)


def add_data_arguments(parser: ArgumentParser) -> None:
    about = (
        "CSV, TSV, JSON, JSON Lines and SQLite. A relation is named after its file, or NAME in "
        "NAME=FILE. The file - is CSV on standard input."
    )
    add = parser.add_argument_group("data files", about).add_argument
    add("--show-columns", action="store_true", help="list the relations and their columns")
    add("--columns", type=_names, metavar="A,B", help="load only these columns, in this order")
    add("--delimiter", type=_delimiter, metavar="C", help="between cells; detected by default")
    add("--decimal", choices=(".", ","), metavar="C", help="the decimal mark: . or ,")
    add("--header", action=BooleanOptionalAction, help="whether the first row names the columns")
    add("--header-rows", type=int, dest="header", metavar="N", help="a header of several rows")
    add("--no-quotes", action="store_const", const=False, dest="quotes", help='" is plain text')
    add("--skip", type=int, metavar="N", help="pass over the first N lines")
    add("--encoding", metavar="NAME", help="by default, UTF-8")
    add("--type", type=_column_type, action="append", default=[], metavar="COLUMN=TYPE",
        help="text, string, int, float, decimal, bool, date, datetime, or a date format "
        "such as %%d.%%m.%%Y")  # fmt: skip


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
    if isinstance(sys.stdout, TextIOWrapper) and sys.stdout.encoding == "ascii":
        sys.stdout.reconfigure(encoding="utf-8")  # no locale was set, and data is seldom ASCII
    if os.path.splitext(arguments.goal)[1] and os.path.isfile(arguments.goal):
        if not arguments.show_columns:
            raise CommandError(f"the goal is missing: it comes after {arguments.goal}")
        arguments.files.append(arguments.goal)
        arguments.show_columns = False  # they are the result, so they go to standard output
        return _print_relations(load_files(arguments), sys.stdout)
    explaining = arguments.why or arguments.why_not
    if arguments.draw is not None and not explaining:
        raise CommandError("--draw needs --why or --why-not")
    if explaining and arguments.format == "csv":
        raise CommandError("an explanation is a tree, so its format is text or json")
    engine = load_files(arguments)
    try:
        return (_explain if explaining else _print_answers)(engine, arguments)
    except PrologError as error:
        match error.term:
            case Term("error", (Term("existence_error", ("procedure", _)), _)):
                if not arguments.show_columns and (known := _headings(engine)):
                    listed = "".join(f"\n    {heading}" for heading in known[:MAX_HINTS])
                    raise CommandError(f"{error}\nThe data files define:{listed}") from None
        raise


def _print_relations(engine: Engine, file: TextIO) -> bool:
    known = _headings(engine)
    file.writelines(f"% {heading}\n" for heading in known)
    return bool(known)


def _headings(engine: Engine) -> list[str]:
    from pylog.cli.data import headings

    return headings(engine)


def _print_answers(engine: Engine, arguments: Namespace) -> bool:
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


def _explain(engine: Engine, arguments: Namespace) -> bool:
    from pylog.cli.explaining import explain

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
    engine, programs = load_engine(arguments, (), aside=arguments.format == "csv"), arguments.files
    if not all(file.endswith(".pl") for file in programs):
        from pylog.cli.data import load_data

        programs = load_data(engine, arguments)
        if arguments.show_columns:
            _print_relations(engine, sys.stderr)
    for program in programs:
        engine.limits = limits_left(arguments)
        with halt_is_an_error(f"{program} called halt while loading, before the goal"):
            engine.consult(program)
    engine.limits = limits_left(arguments)
    return engine


def _print_line(engine: Engine, text: str) -> None:
    """Print on a line of its own, whatever the goal has written."""
    position = engine.world.part(Streams).stdout.position
    print("\n" + text if position.column else text)
    position.column = 0


def _as_text(engine: Engine, answer: Answer) -> str:
    options = {"priority": RIGHT_OF_EQUALS, "spacing": "next_argument"}
    operators = operators_of(engine)
    parts = [f"{name} = {to_text(value, operators, **options)}" for name, value in answer.items()]
    options["priority"] = ARGUMENT_PRIORITY
    parts += [to_text(goal, operators, **options) for goal in answer.residual_goals]
    return ", ".join(parts) or "true"


def _as_json(engine: Engine, answer: Answer) -> str:
    fields = dict(answer)
    if answer.residual_goals:
        fields["residual_goals"] = [to_text(g, operators_of(engine)) for g in answer.residual_goals]
    try:
        return json_line(fields, fields.values(), operators_of(engine))
    except ValueError as fault:
        raise CommandError(fault) from None


def _print_csv(engine: Engine, arguments: Namespace) -> bool:
    """A header, even if no row follows. A goal without variables has the one column `answer`."""
    goal, found = engine.prepare(arguments.goal), False
    print(csv_line(goal.variables or ["answer"], operators_of(engine)))
    with closing(goal.rows()) as rows:
        for row in islice(rows, arguments.limit):
            print(csv_line(row or [True], operators_of(engine)))
            found = True
    return found
