"""Counting the work of joins, so that a query's limits stop them."""

from __future__ import annotations

from pylog.engine.limits import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

BATCH = 1 << 13  # rows between looks at the limits
TRIFLE = 64  # rows that take about as long as any other call, and need no look of their own


class Overspent(Exception):
    """A meter has passed its allowance."""


class Meter:
    """Joins take one from `left` for each row that they handle, and `settle` when it runs out.

    Each row counts as an inference of the machine, if there is one.
    """

    __slots__ = ("allowance", "left", "m", "spent")

    def __init__(self, m: Machine | None = None, allowance: float = NEVER) -> None:
        self.m = m
        self.allowance = allowance
        self.left = BATCH
        self.spent = 0

    def settle(self) -> None:
        rows, self.left = BATCH - self.left, BATCH
        self.spent += rows
        if self.m is not None:
            linker = self.m.world.linker
            linker.issued += rows
            if rows < TRIFLE and self.m.budget.inference_alarm == NEVER:
                linker.tick()
            else:
                linker.refuel()  # which looks at every limit
        if self.spent > self.allowance:
            raise Overspent
