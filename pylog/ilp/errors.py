"""What is raised when a task cannot be learned as it stands."""

from __future__ import annotations

from pylog.api import Message, PrologError, Term

Place = tuple[str | None, int | None]  # a file and a line
NOWHERE: Place = (None, None)


class LearningError(PrologError):
    """A fault in the examples, the declarations or the settings."""

    def __init__(self, text: str, place: Place = NOWHERE, column: int | None = None) -> None:
        term = Term("error", Term("learning_error", text), "ilp")
        super().__init__([Message("error", term, text, *place, column)])

    def at(self, place: Place) -> LearningError:
        return LearningError(self.faults[0].text, place)

    def __reduce__(self) -> tuple[object, ...]:
        return LearningError, (self.faults[0].text, (self.file, self.line), self.column)


class OutOfTime(Exception):
    """Ends a search. The learner catches it, and keeps what it has."""
