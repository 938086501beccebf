"""What is raised when a task cannot be learned as it stands."""

from __future__ import annotations

from pylog.api.toolkit_errors import ToolkitError

Place = tuple[str | None, int | None]  # a file and a line
NOWHERE: Place = (None, None)


class LearningError(ToolkitError):
    """A fault in the examples, the declarations or the settings."""

    name = "learning_error"

    def __init__(self, text: str, place: Place = NOWHERE, column: int | None = None) -> None:
        super().__init__(text, *place, column)

    def at(self, place: Place) -> LearningError:
        return LearningError(self.faults[0].text, place)


def fault_at(text: str, file: str | None, line: int | None) -> LearningError:
    return LearningError(text, (file, line))


class OutOfTime(Exception):
    """Ends a search. The learner catches it, and keeps what it has."""
