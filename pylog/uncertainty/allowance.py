"""The time and memory that numerical work may take, inside a query or outside one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from math import prod
from typing import NamedTuple

from pylog.api import Engine, Limits
from pylog.api.jobs import run_job
from pylog.engine.limits import DEFAULT_MEMORY
from pylog.engine.machine import Machine
from pylog.uncertainty.bridge import Result
from pylog.uncertainty.errors import NOWHERE, ModelError, Place

BYTES_PER_ENTRY = 16  # a float, and a copy while it is worked on
MOST_AXES = 32  # that every numpy allows


class Allowance(NamedTuple):
    poll: Callable[[], None] = lambda: None
    memory: int = DEFAULT_MEMORY

    def require(
        self, shapes: Iterable[Sequence[int]], what: str, advice: str = "", place: Place = NOWHERE
    ) -> None:
        """Raise, before anything is allocated, unless tables of these shapes fit together."""
        self.poll()
        size = BYTES_PER_ENTRY * sum(
            prod(shape) if len(shape) <= MOST_AXES else max(prod(shape), self.memory)
            for shape in shapes
        )
        if size > self.memory:
            needed, allowed = Decimal(size) / 2**20, self.memory / 2**20
            text = f"{what} would take {needed:.4g} MB, and the limit is {allowed:.6g} MB{advice}"
            raise ModelError("too_large", text, place)


def allowance_of(m: Machine) -> Allowance:
    return Allowance(m.poll, m.budget.memory or m.budget.stack_limit)


def within(limits: Limits | Allowance | None, work: Callable[[Allowance], Result]) -> Result:
    """Do work that needs no program, under limits if there are any."""
    if limits is None or isinstance(limits, Allowance):
        return work(limits or Allowance())
    return run_job(Engine(), lambda m: work(allowance_of(m)), limits)
