"""The error for a task or a plan that cannot be read, or that a planner cannot take."""

from __future__ import annotations

from pylog.api import Message, PrologError, Term, Variable
from pylog.engine.messages import placed


class PlanningError(PrologError):
    """`file`, `line` and `column` say where, if the fault has a place."""

    def __init__(
        self, text: str, file: str | None = None, line: int | None = None, column: int | None = None
    ) -> None:
        formal = Term("planning_error", placed(text, file, line, column))
        term = Term("error", formal, Variable())
        super().__init__([Message("error", term, text, file, line, column)])

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.faults[0].text, self.file, self.line, self.column)
