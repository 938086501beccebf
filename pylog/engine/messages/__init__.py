"""Reporting errors, warnings and news. The words are imported with the first message."""

from __future__ import annotations

from pylog.engine.machine import Machine
from pylog.engine.world import Part, World
from pylog.terms import Term
from pylog.terms.errors import Halt, Thrown, Uncatchable

Place = tuple[str, int]  # file and line


class Message:
    """A message in words. `column` is known only for a syntax error, and counts from 1."""

    __slots__ = ("column", "file", "kind", "line", "term", "text")

    def __init__(self, kind: str, term: Term, text: str, place: Place | None = None) -> None:
        self.kind = kind
        self.term = term
        self.text = text
        self.file = place[0] if place else None
        self.line = place[1] if place else None
        self.column: int | None = None

    def __str__(self) -> str:
        return placed(self.text, self.file, self.line, self.column)


def placed(text: str, file: str | None, line: int | None, column: int | None) -> str:
    """`file:line:column: text`, with as much of the place as is known."""
    if file is None:
        return text
    return ":".join([str(part) for part in (file, line, column) if part is not None]) + f": {text}"


class Messages(Part):
    """While `collected` is a list, errors and warnings go there and are not printed."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.errors = 0
        self.warnings = 0
        self.collected: list[Message] | None = None
        self.hooks_running = 0


def report(m: Machine, kind: str, term: Term, place: Place | None = None) -> None:
    """Print a message term, as `print_message/2` does.

    `term` may also be a `Thrown`: a `PrologSyntaxError` knows the text to put a caret under.
    """
    from pylog.engine.messages.delivery import deliver

    deliver(m, kind, term, place)


def report_exception(
    m: Machine, thrown: Thrown, place: Place | None = None, goal: str | None = None
) -> None:
    """Print an exception that nothing caught. `goal` names what was running."""
    from pylog.engine.messages.delivery import deliver, unhandled

    deliver(m, "error", unhandled(thrown), place, goal, thrown)


def describe_exception(m: Machine, thrown: Thrown) -> Message:
    """An exception that nothing caught, in words."""
    from pylog.engine.messages.delivery import compose, unhandled
    from pylog.engine.messages.wording import describe_ball

    if not isinstance(thrown, Uncatchable):
        try:
            message = compose(m, "error", unhandled(thrown))[0]
            message.term = thrown.ball
            return message
        except (Thrown, Halt):
            pass  # the program's own rule went wrong, which must not hide this exception
    return Message("error", thrown.ball, describe_ball(m.world, thrown.ball))
