"""The two engines behind one interface: load files, and run goals through `driver.pl`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from io import StringIO
from pathlib import Path
from typing import Protocol, Self, TextIO

from pylog.swi.outcome import Outcome
from pylog.swi.worker import Worker, quoted


class Runner(Protocol):
    alive: bool

    def run(self, goal: str, limit: int, timeout: float) -> Outcome: ...

    def close(self) -> None: ...


class Session:
    """One engine, in which each load and each goal may take `timeout` seconds.

    After a halt, a crash or a timeout, the next goal gets a new engine with the same files.
    """

    def __init__(self, start: Callable[[], Runner], timeout: float) -> None:
        self._start, self._timeout = start, timeout
        self._loads: list[str] = []
        self._runner = start()

    def load(self, file: Path) -> Outcome:
        """Consult a file, going on after any faults in it."""
        goal = f"consult({quoted(str(file.absolute()))})"
        outcome = self.run(goal, 1)
        if self._runner.alive:
            self._loads.append(goal)
        return outcome

    def run(self, goal: str, limit: int) -> Outcome:
        """Run a goal for at most `limit` answers."""
        if not self._runner.alive:
            self._runner.close()
            self._runner = self._start()
            for load in self._loads:
                self._runner.run(load, 1, self._timeout)
        return self._runner.run(goal, limit, self._timeout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._runner.close()


def swi_session(timeout: float, bridge: str | None = None, memory: int | None = None) -> Session:
    """SWI-Prolog through the bridge "janus" or "swipl"; by default, the first that works."""
    return Session(partial(Worker.start, bridge, Path.cwd(), memory), timeout)


def pylog_session(
    timeout: float, tier: str | None = None, memory: int | None = None, stderr: TextIO | None = None
) -> Session:
    """pylog, optionally held to one tier. Its warnings are dropped unless `stderr` is given."""
    from pylog.swi.in_process import InProcess

    return Session(partial(InProcess, tier, memory, stderr or StringIO()), timeout)
