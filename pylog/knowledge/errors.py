"""The error for a rule base that is wrong, or that cannot settle."""

from __future__ import annotations

from pylog.api.toolkit_errors import ToolkitError
from pylog.engine.clauses import Origin
from pylog.terms.errors import Thrown


class KnowledgeError(ToolkitError):
    """`kind` names the fault. Prolog sees `error(knowledge_error(Kind, Message), _)`."""

    name = "knowledge_error"
    kind: str

    def __init__(self, kind: str, text: str, origin: Origin | None = None) -> None:
        self.kind = kind
        super().__init__(text, *origin or ())


def fault(kind: str, text: str, origin: Origin | None = None) -> Thrown:
    """A `KnowledgeError`, as code that runs on a machine raises it."""
    return KnowledgeError(kind, text, origin).thrown()
