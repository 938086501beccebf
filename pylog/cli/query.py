"""`pylog query FILE... GOAL`: one answer a line."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from contextlib import closing
from itertools import islice
from math import isfinite

from pylog.api import Answer, Engine
from pylog.api.conversion import to_text
from pylog.cli.bindings import RIGHT_OF_EQUALS
from pylog.cli.command import CommandError, load_engine, positive_integer, print_json
from pylog.engine.streams import Streams
from pylog.syntax import OperatorTable
from pylog.terms.fold import fold

LONGEST_JSON_INTEGER = 10**600  # Python's own JSON refuses much longer ones


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="Prolog files to load")
    parser.add_argument("goal", metavar="GOAL", help="a goal, such as 'parent(tom, Child)'")
    parser.add_argument("--limit", type=positive_integer, metavar="N", help="stop after N answers")


def run(arguments: Namespace) -> bool:
    if os.path.splitext(arguments.goal)[1] and os.path.isfile(arguments.goal):
        raise CommandError(f"the goal is missing: it comes after {arguments.goal}")
    engine = load_engine(arguments, arguments.files)
    show = _print_as_json if arguments.format == "json" else _print_as_text
    found = False
    with closing(engine.query(arguments.goal)) as answers:
        for answer in islice(answers, arguments.limit):
            show(engine, answer)
            found = True
    if not found and arguments.format == "text":
        _print_line(engine, "false")
    return found


def _operators(engine: Engine) -> OperatorTable:
    return engine.world.database.module("user").operators


def _print_line(engine: Engine, text: str) -> None:
    """Print on a line of its own, whatever the goal has written."""
    position = engine.world.part(Streams).stdout.position
    print("\n" + text if position.column else text)
    position.column = 0


def _print_as_text(engine: Engine, answer: Answer) -> None:
    options = {"priority": RIGHT_OF_EQUALS, "spacing": "next_argument"}
    operators = _operators(engine)
    parts = [f"{name} = {to_text(value, operators, **options)}" for name, value in answer.items()]
    _print_line(engine, ", ".join(parts) or "true")


def _print_as_json(engine: Engine, answer: Answer) -> None:
    """Text, numbers and lists are JSON's own. Any other term is a string of Prolog text."""

    def leaf(value: object) -> object:
        if type(value) is int:
            native = abs(value) < LONGEST_JSON_INTEGER
        else:
            native = (
                isfinite(value) if type(value) is float else isinstance(value, str | bool | None)
            )
        return value if native else to_text(value, _operators(engine))

    values = fold(list(answer.values()), (list,), list, leaf, lambda _, items: items)
    try:
        print_json(dict(zip(answer, values, strict=True)))
    except RecursionError:
        raise CommandError("the answer's lists are nested too deeply for JSON") from None
