"""Prolog from Python. The package `pylog` offers the same names."""

from pylog.api.answers import Answer
from pylog.api.engine import Engine
from pylog.api.errors import LimitExceeded, Message, PrologError
from pylog.api.limits import Limits
from pylog.api.prepared import Prepared
from pylog.api.toolkit_errors import ToolkitError
from pylog.api.values import String, Term, Variable
from pylog.engine.callbacks import Opaque

__all__ = [
    "Answer", "Engine", "LimitExceeded", "Limits", "Message", "Opaque", "Prepared", "PrologError",
    "String", "Term", "ToolkitError", "Variable",
]  # fmt: skip
