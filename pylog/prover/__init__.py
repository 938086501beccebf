"""A theorem prover for first-order logic with equality. See docs/proving.md."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pylog.prover.errors import InvalidProof, ProverError
from pylog.prover.formulas import Problem
from pylog.prover.models import Model
from pylog.prover.proofs import Proof
from pylog.prover.proving import Theory, prove, solve
from pylog.prover.results import Answer, Result, Status, Verdict

if TYPE_CHECKING:
    from pylog.prover.checker import check_proof
    from pylog.prover.tptp import parse_problem, read_problem

__all__ = [
    "Answer", "InvalidProof", "Model", "Problem", "Proof", "ProverError", "Result", "Status",
    "Theory", "Verdict", "check_proof", "parse_problem", "prove", "read_problem", "solve",
]  # fmt: skip

# These need lark, which is slow to import.
_ON_FIRST_USE = {"check_proof": "checker", "parse_problem": "tptp", "read_problem": "tptp"}


def __getattr__(name: str) -> Any:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_ON_FIRST_USE[name]}"), name)
