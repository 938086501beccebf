"""Limits on a query's time, inferences and memory."""

from __future__ import annotations

import mmap
import sys
from time import monotonic

from pylog.terms import Term, compound, new_var
from pylog.terms.errors import Thrown, Uncatchable, resource_error

DEFAULT_MEMORY = 2 << 30
MEMORY_INTERVAL = 0.01  # seconds between looks at the process's size
MEMORY_GRACE = 16 << 20  # room for a handler to run in, since freed memory may stay resident
# What cleanup handlers may spend, all together, once a limit is passed.
GRACE_SECONDS = 0.05
GRACE_INFERENCES = 1000
NEVER = float("inf")
INFERENCE_LIMIT_EXCEEDED = "inference_limit_exceeded"


def resident_bytes() -> int:
    """The size of this process; where the system does not tell, an estimate from the heap."""
    if sys.platform == "linux":
        with open("/proc/self/statm", "rb", buffering=0) as status:
            return int(status.read().split()[1]) * mmap.PAGESIZE
    return sys.getallocatedblocks() * 64


def limit_exceeded(what: str) -> Uncatchable:
    return Uncatchable(compound("error", compound("limit_exceeded", what), new_var()))


class TimeAlarm:
    """A ball to throw once the monotonic clock passes a deadline."""

    __slots__ = ("ball", "deadline")

    def __init__(self, seconds: float, ball: Term) -> None:
        self.deadline = monotonic() + seconds
        self.ball = ball


class Budget:
    """What one query may still spend.

    The host's limits cannot be caught in Prolog. The default memory limit can, and so can the
    alarms, which are the limits that the program sets itself. An alarm rings once.
    """

    __slots__ = (
        "ceiling", "deadline", "inference_alarm", "last_inference", "memory", "next_look",
        "passed", "stack_limit", "time_alarms",
    )  # fmt: skip

    def __init__(
        self, deadline: float = NEVER, last_inference: float = NEVER, memory: int | None = None
    ) -> None:
        self.deadline = deadline
        self.last_inference = last_inference
        self.memory = memory
        self.stack_limit = DEFAULT_MEMORY  # applies unless the host has set `memory`
        self.ceiling: int | None = None  # set at the first look, so that short queries never look
        self.next_look = 0.0
        self.passed: str | None = None  # the limit that has stopped the query
        self.inference_alarm = NEVER  # the earliest, when they nest
        self.time_alarms: list[TimeAlarm] = []  # outermost first

    def check_limits(self, inferences: int) -> None:
        now = monotonic()
        if now > self.deadline or inferences > self.last_inference:
            if self.passed is None:
                self.passed = "seconds" if now > self.deadline else "inferences"
                self.deadline = now + GRACE_SECONDS
                self.last_inference = inferences + GRACE_INFERENCES
            raise limit_exceeded(self.passed)
        if now > self.next_look:
            self.next_look = now + MEMORY_INTERVAL
            self.reserve(0)

    def check(self, inferences: int) -> None:
        self.check_limits(inferences)
        for alarm in self.time_alarms:
            if monotonic() > alarm.deadline:
                alarm.deadline = NEVER
                raise Thrown(alarm.ball)

    def inferences_before_alarm(self, inferences: int) -> float:
        """How many more calls may start; the alarm rings if that is none."""
        left = self.inference_alarm - inferences
        if left <= 0:
            self.inference_alarm = NEVER
            raise Thrown(INFERENCE_LIMIT_EXCEEDED)
        return left

    def reserve(self, size: int) -> None:
        resident = resident_bytes()
        if self.ceiling is None:
            self.ceiling = resident + (self.memory or self.stack_limit)
        if resident + size > self.ceiling:
            self.ceiling = max(self.ceiling, resident + MEMORY_GRACE)
            raise self.out_of_memory()

    def set_stack_limit(self, size: int) -> None:
        if self.ceiling is not None and not self.memory:
            self.ceiling += size - self.stack_limit
        self.stack_limit = size

    def expect_delay(self, seconds: float) -> None:
        if monotonic() + seconds > self.deadline:
            raise limit_exceeded("seconds")

    def out_of_memory(self) -> Thrown:
        return limit_exceeded("memory") if self.memory else resource_error("memory")
