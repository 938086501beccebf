"""Forks and transactions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from pylog.engine.loader import atomic_load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.api.engine import Engine


def fork(engine: Engine) -> Engine:
    from pylog.api.engine import Engine

    world = engine.world
    copy = Engine(
        limits=engine.limits,
        stdin=world.stdin,
        stdout=world.stdout,
        stderr=world.stderr,
        trusted=world.trusted,
    )
    with engine._lock:
        copy.world.inherit(world)
    return copy


@contextmanager
def transaction(engine: Engine) -> Iterator[Engine]:
    with engine._lock, atomic_load(engine.world):
        yield engine
