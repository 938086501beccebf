"""Forks and transactions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from pylog.engine.loader import atomic_load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.api.engine import Engine
    from pylog.api.limits import Limits
    from pylog.engine.linker import Linker


class _Lease:
    """Dies with a fork, and frees its compiled code.

    A world is full of cycles, so it waits for the collector, which seldom visits a large heap.
    """

    __slots__ = ("linker",)

    def __init__(self, linker: Linker) -> None:
        self.linker = linker

    def __del__(self) -> None:
        if program := vars(self.linker).get("program"):
            program.release()


def fork(engine: Engine, limits: Limits | None) -> Engine:
    from pylog.api.engine import Engine

    world = engine.world
    copy = Engine(
        limits=limits or engine.limits,
        stdin=world.stdin,
        stdout=world.stdout,
        stderr=world.stderr,
        trusted=world.trusted,
    )
    with engine._lock:
        copy.world.inherit(world)
        copy._goals.share_readings(engine._goals)
    copy._lease = _Lease(copy.world.linker)
    return copy


@contextmanager
def transaction(engine: Engine) -> Iterator[Engine]:
    with engine._lock, atomic_load(engine.world):
        yield engine
