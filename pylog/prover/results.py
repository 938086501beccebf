"""What a search comes to."""

from __future__ import annotations

import os
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import StrEnum

from pylog.prover.errors import ProverError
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


@dataclass(frozen=True, repr=False)
class Result:
    """True if there is a proof. `model` is set if a finite model is what settled the problem."""

    status: Status
    proof: Proof | None = None
    model: Model | None = None
    name: str = field(default="problem", compare=False)

    def __bool__(self) -> bool:
        return self.proof is not None

    def __repr__(self) -> str:
        return f"<Result {self.status}, premises {self.premises}>"

    def __str__(self) -> str:
        """In the SZS format."""
        status, output = (
            f"% SZS status {self.status} for {self.name}",
            f"CNFRefutation for {self.name}",
        )
        if self.proof is None:
            return status
        return f"{status}\n% SZS output start {output}\n{self.proof}\n% SZS output end {output}"

    def draw(self, path: str | os.PathLike[str]) -> None:
        if self.proof is None:
            raise ProverError(f"there is no proof to draw: the status is {self.status}")
        self.proof.draw(path)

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


@dataclass(frozen=True, repr=False)
class Verdict:
    """True only if the answer is yes."""

    answer: Answer
    proof: Proof | None = None

    def __bool__(self) -> bool:
        return self.answer is Answer.YES

    def __repr__(self) -> str:
        return f"<Verdict {self.answer}, premises {self.premises}>"

    def __str__(self) -> str:
        return self.answer

    @property
    def premises(self) -> list[Hashable]:
        """The names of the premises that the proof uses."""
        return self.proof.premises if self.proof else []
