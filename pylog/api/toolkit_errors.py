"""What the toolkits' errors have in common."""

from __future__ import annotations

from pylog import terms
from pylog.api.errors import Message, PrologError
from pylog.api.values import Term, Variable
from pylog.engine.callbacks import Opaque
from pylog.engine.messages import placed
from pylog.terms.errors import Thrown, error


class ToolkitError(PrologError):
    """A fault in what a toolkit was given; `file`, `line` and `column` may say where.

    Prolog sees `error(Name(Message), _)`, or `error(Name(Kind, Message), _)` if it has a `kind`.
    """

    name: str
    kind: str | None = None

    def __init__(
        self, text: str, file: str | None = None, line: int | None = None, column: int | None = None
    ) -> None:
        self._details = (*filter(None, [self.kind]), placed(text, file, line, column))
        term = Term("error", Term(self.name, *self._details), Variable())
        super().__init__([Message("error", term, text, file, line, column)])

    def __reduce__(self) -> tuple[object, ...]:
        place = self.file, self.line, self.column
        return _restored, (type(self), self.kind, self.faults[0].text, *place)

    def thrown(self) -> Thrown:
        """The error as Prolog raises it. Its context carries this very object back to Python."""
        formal = terms.compound(self.name, *self._details)
        return error(formal, terms.compound("python_exception", Opaque(self)))


def _restored(
    error_type: type[ToolkitError], kind: str | None, text: str, *place: terms.Term
) -> ToolkitError:
    restored = error_type.__new__(error_type)
    restored.kind = kind
    ToolkitError.__init__(restored, text, *place)
    return restored
