"""The error for a problem or a proof that cannot be accepted."""

from __future__ import annotations

from pylog.api import Message, PrologError, Term, Variable
from pylog.engine.messages import placed


class ProverError(PrologError):
    """`file`, `line` and `column` say where, if the fault has a place."""

    def __init__(
        self, text: str, file: str | None = None, line: int | None = None, column: int | None = None
    ) -> None:
        term = Term("error", Term("prover_error", placed(text, file, line, column)), Variable())
        super().__init__([Message("error", term, text, file, line, column)])

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.faults[0].text, self.file, self.line, self.column)


class InvalidProof(ProverError):
    """A step does not follow from its parents, or the proof ends without a contradiction."""
