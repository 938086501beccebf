"""Counting calls, which is also how running code comes to look at its limits.

A call takes one item from an iterator, the cheapest counter that Python has. General-tier calls
take from `steps`, and all else from `fuel`. Whoever finds one empty has it refilled here.
"""

from __future__ import annotations

from collections import deque
from itertools import repeat
from operator import length_hint

from pylog.engine.limits import NEVER
from pylog.engine.machine import Frame
from pylog.terms import Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.world import World

STEPS = 64  # general-tier calls between returns to the trampoline, which bounds Python's stack
FUEL = 4096  # calls between looks at the limits
REFUNDS = 1 << 62


class CallCounter:
    def __init__(self, world: World) -> None:
        self.world = world
        # The counters live among the globals of generated code.
        self.namespace: dict[str, Term] = {"steps": repeat(None, STEPS), "fuel": repeat(None, FUEL)}
        self.issued = STEPS + FUEL  # all that they have been given
        self.next_poll = 2 * FUEL
        self.refunds = repeat(None, REFUNDS)  # loses an item for each that `interrupt` takes

    def inferences(self) -> int:
        steps: int = self.namespace["steps"].__length_hint__()
        fuel: int = self.namespace["fuel"].__length_hint__()
        return self.issued - steps - fuel - REFUNDS + length_hint(self.refunds)

    def interrupt(self) -> None:
        """Make the next call look at the limits. Another thread may call this at any time."""
        self.next_poll = 0
        for counter in "steps", "fuel":
            deque(zip(self.namespace[counter], self.refunds, strict=False), maxlen=0)  # atomic

    def pause(self, frame: Frame) -> Frame:
        """Where a call goes when `steps` has run out: `(pause, entry, arguments)`."""
        self._issue("steps", STEPS)
        if self.issued > self.next_poll:
            self.next_poll = self.issued + FUEL
            self.world.machine.tidy_trail()
            self.world.machine.poll()
        return frame[1](*frame[2])

    def refuel(self) -> None:
        self._issue("fuel", FUEL)
        next(self.namespace["fuel"], None)  # for the call that found none
        self.world.machine.poll()

    def _issue(self, counter: str, size: int) -> None:
        """Fill a counter that has run out. Near an inference alarm, it gets all that is left."""
        budget = self.world.machine.budget
        if budget.inference_alarm < NEVER:
            left = budget.inferences_before_alarm(self.inferences())
            if left < STEPS + FUEL:
                self.recall()
                size = min(size, int(left))
        self.issued += size - self.namespace[counter].__length_hint__()
        self.namespace[counter] = repeat(None, size)

    def recall(self) -> None:
        """Empty both counters, so that the next call looks at the inference alarm."""
        self.issued, self.refunds = self.inferences(), repeat(None, REFUNDS)
        self.namespace["steps"] = self.namespace["fuel"] = repeat(None, 0)

    def tick(self) -> None:
        if next(self.namespace["fuel"], True):
            self.refuel()
