"""What a search comes to."""

from __future__ import annotations

from collections.abc import Hashable
from enum import StrEnum
from typing import NamedTuple

from pylog.prover.models import Model
from pylog.prover.proofs import Proof


class Status(StrEnum):
    """The values are those of the SZS ontology."""

    THEOREM = "Theorem"
    CONTRADICTORY_AXIOMS = "ContradictoryAxioms"
    COUNTER_SATISFIABLE = "CounterSatisfiable"
    UNSATISFIABLE = "Unsatisfiable"
    SATISFIABLE = "Satisfiable"
    TIMEOUT = "Timeout"
    MEMORY_OUT = "MemoryOut"
    GAVE_UP = "GaveUp"

    @property
    def settled(self) -> bool:
        return self not in (Status.TIMEOUT, Status.MEMORY_OUT, Status.GAVE_UP)


class Result(NamedTuple):
    """`model` is set if the search for a finite model is what settled the problem."""

    status: Status
    proof: Proof | None = None
    model: Model | None = None

    @property
    def premises(self) -> list[Hashable]:
        """The names of the premises that the proof uses."""
        return self.proof.premises if self.proof else []


class Answer(StrEnum):
    YES = "yes"  # the statement follows
    NO = "no"  # its negation follows
    UNKNOWN = "unknown"  # it is certain that neither follows
    CONTRADICTORY = "contradictory"  # the premises clash
    TIMEOUT = "timeout"  # a limit ended the search, so nothing is known


class Verdict(NamedTuple):
    answer: Answer
    proof: Proof | None = None

    @property
    def premises(self) -> list[Hashable]:
        """The names of the premises that the proof uses."""
        return self.proof.premises if self.proof else []
