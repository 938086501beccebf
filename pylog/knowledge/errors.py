"""The error for a rule base that is wrong, or that cannot settle."""

from __future__ import annotations

from pylog import terms
from pylog.api import Message, Opaque, PrologError, Term, Variable
from pylog.engine.clauses import Origin
from pylog.terms.errors import Thrown, error


class KnowledgeError(PrologError):
    """`kind` names the fault. Prolog sees `error(knowledge_error(Kind, Message), _)`."""

    def __init__(self, kind: str, text: str, origin: Origin | None = None) -> None:
        file, line = origin or (None, None)
        term = Term("error", Term("knowledge_error", kind, text), Variable())
        super().__init__([Message("error", term, text, file, line, None)])
        self.kind, self.origin = kind, origin

    def __reduce__(self) -> tuple[object, ...]:
        return KnowledgeError, (self.kind, self.faults[0].text, self.origin)

    def thrown(self) -> Thrown:
        """The context carries this very object back to Python."""
        formal = terms.compound("knowledge_error", self.kind, str(self))
        return error(formal, terms.compound("python_exception", Opaque(self)))


def fault(kind: str, text: str, origin: Origin | None = None) -> Thrown:
    """A `KnowledgeError`, as code that runs on a machine raises it."""
    return KnowledgeError(kind, text, origin).thrown()
