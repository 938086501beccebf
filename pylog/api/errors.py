"""Prolog's exceptions and messages, as Python sees them."""

from __future__ import annotations

from collections import namedtuple

from pylog.api.conversion import to_prolog, to_python, to_text
from pylog.api.limits import Limits, Meter
from pylog.api.values import Term
from pylog.engine import messages
from pylog.engine.callbacks import Opaque, Throwable
from pylog.engine.machine import Machine
from pylog.engine.world import World
from pylog.terms.errors import Halt, Thrown, Uncatchable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from pylog.engine.observing.backtrace import Caller


class Message(namedtuple("Message", ["kind", "term", "text", "file", "line", "column"])):
    """An "error" or a "warning". Whatever is not known of its place is None."""

    __slots__ = ()

    def __str__(self) -> str:
        return messages.placed(self.text, self.file, self.line, self.column)


class PrologError(Throwable):
    """An exception that Prolog did not catch, or the faults of a program that did not load.

    `term` is what was thrown, and `file`, `line` and `column` say where, if that is known.
    After a consult, `faults` has every error, and the other attributes describe the first.
    `backtrace` has the clauses that were running, innermost first.
    A Python predicate throws a term by raising `PrologError(term)`.
    """

    def __init__(self, faults: object) -> None:
        if not (isinstance(faults, list) and faults and isinstance(faults[0], Message)):
            faults = [Message("error", faults, to_text(faults), None, None, None)]
        super().__init__(faults)
        self.faults: list[Message] = list(faults)
        first = self.faults[0]
        self.term: Any = first.term
        self.file: str | None = first.file
        self.line: int | None = first.line
        self.column: int | None = first.column
        self.backtrace: list[Caller] = []

    def __str__(self) -> str:
        from pylog.engine.observing.backtrace import backtrace_text

        return "\n".join(map(str, self.faults)) + backtrace_text(self.backtrace)

    def thrown(self) -> Thrown:
        return Thrown(to_prolog(self.term, {}))


class LimitExceeded(PrologError):
    """A query passed one of its `Limits`."""

    @property
    def limit(self) -> str:
        """Which one: "seconds", "inferences" or "memory"."""
        return self.term.args[0].args[0]  # type: ignore[no-any-return]

    def thrown(self) -> Thrown:
        return Uncatchable(super().thrown().ball)


def python_message(message: messages.Message) -> Message:
    place = message.file, message.line, message.column
    return Message(message.kind, to_python(message.term), message.text, *place)


def python_exception(
    world: World, raised: Thrown | Halt, limits: Limits | None = None
) -> BaseException:
    """What to raise in Python for something that was raised in Prolog."""
    from pylog.engine.observing.backtrace import callers

    if isinstance(raised, Halt):
        return SystemExit(raised.status)
    match to_python(raised.ball):
        case Term("error", (_, Term("python_exception", (Opaque(Exception() as original),)))):
            return original
    m = Machine(world)
    # The program's own rules may word the message, and may never finish.
    meter = Meter(m, limits)
    meter.start()
    try:
        fault = python_message(messages.describe_exception(m, raised))
    finally:
        meter.stop()
    match fault.term:
        case Term("error", (Term("limit_exceeded", _), _)) if isinstance(raised, Uncatchable):
            error: PrologError = LimitExceeded([fault])
        case _:
            error = PrologError([fault])
    error.backtrace = callers(world, raised)
    return error


def raise_in_python(world: World, raised: Thrown | Halt, limits: Limits | None = None) -> NoReturn:
    exception = python_exception(world, raised, limits)
    raise exception from exception.__cause__  # one that began in Python keeps its own cause
