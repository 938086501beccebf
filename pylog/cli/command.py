"""What the subcommands share: their common options, their output and their exit status."""

from __future__ import annotations

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from io import StringIO
from math import inf
from time import monotonic

from pylog.api import Engine, Limits, PrologError
from pylog.engine.messages.delivery import prefix_of
from pylog.engine.messages.lines import prefixed

RESULT, NO_RESULT, ERROR = 0, 1, 2  # exit statuses
_STATUSES = "The exit status is 0 for a result, 1 for none, and 2 for an error."


class CommandError(Exception):
    """A user's mistake, in words."""


def run_command(name: str, job: str, argv: list[str]) -> int:
    """Run the module of this name, whose `run` says whether it found a result."""
    sys.stdin, sys.stderr = sys.stdin or StringIO(), sys.stderr or StringIO()  # if they are closed
    command = import_module(f"pylog.cli.{name}")
    parser = ArgumentParser(
        prog=f"pylog {name}", description=f"{job}.", epilog=_STATUSES, allow_abbrev=False
    )
    command.add_arguments(parser)
    _add_shared_options(parser)
    arguments = parser.parse_args(argv) if "--" in argv else parser.parse_intermixed_args(argv)
    arguments.started = monotonic()
    try:
        with ExitStack() as arguments.at_end:
            found = command.run(arguments)
        sys.stdout.flush()
        return RESULT if found else NO_RESULT
    except BrokenPipeError:  # the reader has all that it wants
        return RESULT
    except OSError as error:
        diagnose("error", f"{error.filename}: {error.strerror}" if error.filename else error)
    except (PrologError, CommandError, UnicodeError) as error:
        diagnose("error", error)
    return ERROR


def _add_shared_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    formats = parser.get_default("formats") or ("text", "json")
    add("--format", choices=formats, default="text", help="json: one object a line")
    add("--timeout", type=positive_number, metavar="S", help="stop after this many seconds")
    add("--memory", type=positive_number, metavar="MB", help="stop at this much memory")
    add("--safe", action="store_true", help="keep the program away from files and processes")


def add_draw_option(parser: ArgumentParser, subject: str) -> None:
    parser.add_argument(
        "--draw", type=_picture, metavar="FILE", help=f"draw {subject}: .svg or .dot"
    )


def _picture(path: str) -> str:
    from pylog import drawing

    try:
        drawing.checked_suffix(path)
    except ValueError as fault:
        raise ArgumentTypeError(fault) from None
    # Said now, since the picture is written only after all the work.
    if not os.path.isdir(folder := os.path.dirname(path) or "."):
        raise ArgumentTypeError(f"cannot write {path}: there is no folder {folder}")
    if os.path.isdir(path) or not os.access(path if os.path.exists(path) else folder, os.W_OK):
        raise ArgumentTypeError(f"cannot write {path}")
    return path


def file_name(text: str) -> str:
    """For an argument that cannot be standard input."""
    if text in ("", "-"):
        raise ArgumentTypeError(f"must be the name of a file, not {text!r}")
    return text


def positive_number(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        raise ArgumentTypeError(f"must be a number, not {text!r}") from None
    if not 0 < number < inf:
        raise ArgumentTypeError(f"must be above 0, not {text}")
    return min(number, sys.maxsize)


def positive_integer(text: str) -> int:
    if (number := positive_number(text)) != int(number):
        raise ArgumentTypeError(f"must be a whole number, not {text}")
    return int(number)


def refuse_unused(arguments: Namespace, needed: str, *options: str) -> None:
    """Call it when what is `needed` is absent, so that these options would do nothing."""
    for option in options:
        if getattr(arguments, option) is not None:
            raise CommandError(f"--{option} needs {needed}")


def limits_left(arguments: Namespace) -> Limits | None:
    """The shared options' limits, less the time that the command has taken so far."""
    spent = monotonic() - arguments.started
    seconds = arguments.timeout and max(arguments.timeout - spent, 1e-6)
    memory = arguments.memory and max(1, int(arguments.memory * 2**20))
    return Limits(seconds=seconds, memory=memory) if seconds or memory else None


def load_engine(arguments: Namespace, files: Iterable[str], *, aside: bool = False) -> Engine:
    """An engine as the shared options ask, with the files loaded. The command's end closes it.

    What the program itself writes goes to standard error if it would spoil the JSON, or is to be
    kept `aside`.
    """
    engine = Engine(
        limits=limits_left(arguments),
        stdout=sys.stderr if aside or arguments.format == "json" else None,
        trusted=not arguments.safe,
    )
    arguments.at_end.callback(engine.close)
    consult_files(engine, arguments, files)
    return engine


def consult_files(engine: Engine, arguments: Namespace, files: Iterable[str]) -> None:
    """Each file, and then the engine, gets only the time that is left."""
    for file in files:
        engine.limits = limits_left(arguments)
        engine.consult(file)
    engine.limits = limits_left(arguments)


@contextmanager
def halt_is_an_error(message: str) -> Iterator[None]:
    """The status that a program halts with could be taken for the command's own."""
    try:
        yield
    except SystemExit:
        raise CommandError(message) from None


def diagnose(kind: str, message: object) -> None:
    with suppress(OSError):  # the message may be about standard output itself
        sys.stdout.flush()
    sys.stderr.write(prefixed(prefix_of(kind), str(message)))


def print_json(result: object) -> None:
    print(json.dumps(result, ensure_ascii=False, allow_nan=False))
