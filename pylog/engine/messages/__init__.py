"""Reporting errors, warnings and news. The words are imported with the first message."""

from __future__ import annotations

from pylog.engine.machine import Machine
from pylog.engine.world import Part, World
from pylog.syntax import PrologSyntaxError
from pylog.terms import Term
from pylog.terms.errors import Thrown

Place = tuple[str, int]  # file and line


class Message:
    """A message in words. `column` is known only for a syntax error, and counts from 1."""

    __slots__ = ("column", "file", "kind", "line", "term", "text")

    def __init__(self, kind: str, term: Term, text: str, place: Place | None = None) -> None:
        self.kind = kind
        self.term = term
        self.text = text
        self.file, self.line = place or (None, None)
        self.column: int | None = None

    def __str__(self) -> str:
        place = [str(part) for part in (self.file, self.line, self.column) if part is not None]
        return f"{':'.join(place)}: {self.text}" if place else self.text


class Messages(Part):
    """While `collected` is a list, errors and warnings go there and are not printed."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.errors = 0
        self.warnings = 0
        self.collected: list[Message] | None = None
        self.in_hook = False


def report(m: Machine, kind: str, term: Term, place: Place | None = None) -> None:
    """Print a message term, as `print_message/2` does.

    `term` may also be a `Thrown`: a `PrologSyntaxError` knows the text to put a caret under.
    """
    from pylog.engine.messages.delivery import deliver

    fault = term if isinstance(term, PrologSyntaxError) else None
    deliver(m, kind, term.ball if isinstance(term, Thrown) else term, place, fault)
