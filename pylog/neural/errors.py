"""What is raised for data, settings or files that a network cannot use."""

from __future__ import annotations

from pylog.api import Message, Opaque, PrologError, Term, Variable
from pylog.terms import compound
from pylog.terms.errors import Thrown, error


class NeuralError(PrologError, ValueError):
    """`kind` names the fault. Prolog sees `error(model_error(Kind, Message), _)`."""

    def __init__(self, kind: str, text: str) -> None:
        term = Term("error", Term("model_error", kind, text), Variable())
        super().__init__([Message("error", term, text, None, None, None)])
        self.kind = kind

    def __reduce__(self) -> tuple[object, ...]:
        return NeuralError, (self.kind, str(self))

    def thrown(self) -> Thrown:
        """The context carries this very object back to Python."""
        formal = compound("model_error", self.kind, str(self))
        return error(formal, compound("python_exception", Opaque(self)))


def diverged(where: str, rate: float) -> NeuralError:
    advice = f"lower the rate, which is {rate:g}, or scale the inputs"
    return NeuralError("divergence", f"training diverged {where}: {advice}")
