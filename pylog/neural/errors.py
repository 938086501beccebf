"""What is raised for data, settings or files that a network cannot use."""

from __future__ import annotations

from pylog.api.toolkit_errors import ToolkitError


class NeuralError(ToolkitError, ValueError):
    """`kind` names the fault. Prolog sees `error(model_error(Kind, Message), _)`."""

    name = "model_error"
    kind: str

    def __init__(self, kind: str, text: str) -> None:
        self.kind = kind
        super().__init__(text)


def diverged(where: str, rate: float) -> NeuralError:
    advice = f"lower the rate, which is {rate:g}, or scale the inputs"
    return NeuralError("divergence", f"training diverged {where}: {advice}")
