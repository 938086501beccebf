"""The two engines behind one interface: load files, and run goals through `driver.pl`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Self

from pylog.swi.outcome import Outcome
from pylog.swi.worker import Worker, quoted


class Session(ABC):
    """One engine. Each load and each goal may take `timeout` seconds."""

    @abstractmethod
    def load(self, file: Path) -> Outcome:
        """Consult a file, going on after any faults in it."""

    @abstractmethod
    def run(self, goal: str, limit: int) -> Outcome:
        """Run a goal for at most `limit` answers."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class SwiSession(Session):
    """If a goal ends the worker, the next gets a new one, with the same files loaded."""

    def __init__(self, timeout: float, bridge: str | None = None) -> None:
        self._timeout, self._bridge, self._folder = timeout, bridge, Path.cwd()
        self._loads: list[str] = []
        self._worker = Worker.start(bridge, self._folder)

    def load(self, file: Path) -> Outcome:
        request = f"run({quoted(f'consult({quoted(str(file.absolute()))})')}, 1)"
        outcome = self._ask(request)
        if self._worker.alive:
            self._loads.append(request)
        return outcome

    def run(self, goal: str, limit: int) -> Outcome:
        return self._ask(f"run({quoted(goal)}, {limit})")

    def close(self) -> None:
        self._worker.close()

    def _ask(self, request: str) -> Outcome:
        if not self._worker.alive:
            self._worker.close()
            self._worker = Worker.start(self._bridge, self._folder)
            for load in self._loads:
                self._worker.ask(load, self._timeout)
        return self._worker.ask(request, self._timeout)
