"""Running a toolkit's Python as a query runs: on a machine, under the engine's lock and limits."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext

from pylog.api.engine import Engine
from pylog.api.errors import raise_in_python
from pylog.api.limits import Limits, Meter
from pylog.engine.machine import Machine
from pylog.terms.errors import Halt, Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Value = TypeVar("Value")


def run_job(engine: Engine, job: Callable[[Machine], Value], limits: Limits | None = None) -> Value:
    """What `job` returns. Whatever it throws becomes a `PrologError`."""
    limits = limits or engine.limits
    results: list[Value] = []
    with engine._lock:
        m = Machine(engine.world)
        outer = engine._meter
        meter = engine._meter = Meter(m, limits, outer) if limits or outer else None
        try:
            with meter or nullcontext():
                m.run((lambda _: results.append(job(m)),), m.open())
        except (Thrown, Halt) as raised:
            raise_in_python(engine.world, raised, limits)
        finally:
            engine._meter = outer
            m.cut(0)
    return results[0]
