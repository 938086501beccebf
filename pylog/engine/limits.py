"""Limits on a query's time, inferences and memory."""

from __future__ import annotations

import mmap
import sys
from time import monotonic

from pylog.terms import compound, new_var
from pylog.terms.errors import Thrown, Uncatchable, resource_error

DEFAULT_MEMORY = 2 << 30
MEMORY_INTERVAL = 0.01  # seconds between looks at the process's size
MEMORY_GRACE = 16 << 20  # room for a handler to run in, since freed memory may stay resident
NEVER = float("inf")


def resident_bytes() -> int:
    """The size of this process; where the system does not tell, an estimate from the heap."""
    if sys.platform == "linux":
        with open("/proc/self/statm", "rb", buffering=0) as status:
            return int(status.read().split()[1]) * mmap.PAGESIZE
    return sys.getallocatedblocks() * 64


def limit_exceeded(what: str) -> Uncatchable:
    return Uncatchable(compound("error", compound("limit_exceeded", what), new_var()))


class Budget:
    """What one query may still spend. Only the default memory limit can be caught in Prolog."""

    __slots__ = ("ceiling", "deadline", "last_inference", "memory", "next_look")

    def __init__(
        self, deadline: float = NEVER, last_inference: float = NEVER, memory: int | None = None
    ) -> None:
        self.deadline = deadline
        self.last_inference = last_inference
        self.memory = memory
        self.ceiling: int | None = None  # set at the first look, so that short queries never look
        self.next_look = 0.0

    def check(self, inferences: int) -> None:
        now = monotonic()
        if now > self.deadline:
            raise limit_exceeded("seconds")
        if inferences > self.last_inference:
            raise limit_exceeded("inferences")
        if now > self.next_look:
            self.next_look = now + MEMORY_INTERVAL
            self.reserve(0)

    def reserve(self, size: int) -> None:
        resident = resident_bytes()
        if self.ceiling is None:
            self.ceiling = resident + (self.memory or DEFAULT_MEMORY)
        if resident + size > self.ceiling:
            self.ceiling = max(self.ceiling, resident + MEMORY_GRACE)
            raise self.out_of_memory()

    def expect_delay(self, seconds: float) -> None:
        if monotonic() + seconds > self.deadline:
            raise limit_exceeded("seconds")

    def out_of_memory(self) -> Thrown:
        return limit_exceeded("memory") if self.memory else resource_error("memory")
