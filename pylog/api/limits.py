"""What a query may spend."""

from __future__ import annotations

from collections import namedtuple
from time import monotonic

from pylog.engine.limits import NEVER, Budget, limit_exceeded
from pylog.engine.machine import Frame, Machine
from pylog.engine.watchdog import unwatch, watch

# The rows that compiled loops, which have no meter, may read before the machine takes over.
UNLIMITED = 3_000_000  # a bound on their memory
BRIEFLY = 2000  # about a millisecond


class Limits(namedtuple("Limits", ["seconds", "inferences", "memory"])):
    """Bounds on one query or one consult; None is no bound. `memory` is in bytes.

    Passing one raises `LimitExceeded`, which Prolog's `catch/3` cannot stop. The time between
    the answers of a query does not count.
    """

    __slots__ = ()

    def __new__(
        cls, seconds: float | None = None, inferences: int | None = None, memory: int | None = None
    ) -> Limits:
        for name, bound in zip(cls._fields, (seconds, inferences, memory), strict=True):
            if bound is not None and not (isinstance(bound, (int, float)) and bound > 0):
                raise ValueError(f"the limit on {name} must be a positive number, not {bound!r}")
        return super().__new__(cls, seconds, inferences, memory)


def checked_limits(limits: Limits | None) -> Limits | None:
    if limits is not None and not isinstance(limits, Limits):
        raise TypeError(f"limits= takes Limits, such as Limits(seconds=1), not {limits!r}")
    return limits


def fuel_within(limits: Limits | None) -> int:
    """How many rows may be read with no risk to these limits."""
    if not isinstance(limits, Limits):
        return 0
    return BRIEFLY if (limits.inferences or NEVER) > 50 * BRIEFLY else 0


class Meter:
    """`with meter:` charges a stretch of a machine's work to its limits.

    A query that is asked inside another cannot spend more than the `outer` one has left.
    """

    __slots__ = ("_budget", "_count", "_inferences_left", "_m", "_seconds_left")

    def __init__(self, m: Machine, limits: Limits | None, outer: Meter | None = None) -> None:
        limits = checked_limits(limits) or Limits()
        self._m = m
        self._budget = m.budget = Budget(memory=limits.memory)
        m.budget.set_stack_limit(m.world.flags["stack_limit"])
        self._count = m.world.linker.inferences
        self._seconds_left: float = limits.seconds or NEVER
        self._inferences_left: float = limits.inferences or NEVER
        if outer is not None:
            left = outer._budget
            self._seconds_left = min(self._seconds_left, left.deadline - monotonic())
            self._inferences_left = min(self._inferences_left, left.last_inference - self._count())
            self._budget.memory = limits.memory or left.memory

    def start(self) -> None:
        self._budget.deadline = monotonic() + self._seconds_left
        self._budget.last_inference = self._count() + self._inferences_left
        watch(self._m)

    __enter__ = start

    def stop(self) -> None:
        unwatch(self._m)

    def __exit__(self, raised: type | None, *_: object) -> None:
        self.stop()
        self._seconds_left = self._budget.deadline - monotonic()
        self._inferences_left = self._budget.last_inference - self._count()
        if self._inferences_left < 0 and raised is None:  # between two of the machine's polls
            raise limit_exceeded("inferences")

    def run(self, frame: Frame, base: int) -> bool:
        with self:
            return self._m.run(frame, base)

    def left(self) -> Limits:
        """What has not been spent. Raises if that is nothing."""
        if self._seconds_left <= 0 or self._inferences_left <= 0:
            raise limit_exceeded("seconds" if self._seconds_left <= 0 else "inferences")
        return Limits(self._seconds_left, self._inferences_left, self._budget.memory)  # type: ignore[arg-type]

    def close(self) -> None:
        """End the machine's query. Its cleanup handlers spend what is left."""
        if self._m.cleanups:
            with self:
                self._m.cut(0)
        self._m.cut(0)
        self._m.budget = Budget()
