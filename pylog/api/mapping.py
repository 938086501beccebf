"""One goal for many inputs, on any `concurrent.futures` executor.

An executor cannot address its workers. So batches go out without the knowledge base, a worker
that lacks it says so, and only then is it sent. Threads find it here, and need no pickle.
"""

from __future__ import annotations

import os
import pickle
import socket
from collections import Counter
from collections.abc import Iterable, Mapping
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from threading import Lock
from typing import Any
from uuid import uuid4

from pylog.api.answers import Answer
from pylog.api.engine import Engine
from pylog.api.limits import Limits

BATCHES = 32
KEPT_BY_A_WORKER = 2
TRIES_FOR_A_WORKER = 3  # the executor may hand a copy to a worker that has one

Results = list[list[Answer]]

# Snapshots by key, which are only ever forked: those of calls in progress in this process,
# and the latest that were sent to it.
_offered: dict[str, Engine] = {}
_received: dict[str, Engine] = {}
_receiving = Lock()


@dataclass(frozen=True)
class Batch:
    key: str
    goal: str
    limits: Limits | None
    start: int
    inputs: list[dict[str, Any]]
    attempt: int = 0  # keeps an executor that caches results from repeating a miss
    pickled: bytes | None = field(default=None, repr=False)


def map_goal(
    engine: Engine,
    goal: str,
    inputs: Iterable[Mapping[str, object]],
    executor: Executor | None,
    limits: Limits | None,
) -> Results:
    rows = [_bindings(number, row) for number, row in enumerate(inputs, 1)]
    snapshot, key = engine.fork(), uuid4().hex
    if executor is None:
        return _answers(snapshot, Batch(key, goal, limits, 0, rows))
    size = len(rows) // BATCHES + 1
    batches = [Batch(key, goal, limits, n, rows[n : n + size]) for n in range(0, len(rows), size)]
    _offered[key] = snapshot
    try:
        done = _Dispatcher(executor, snapshot).run(batches)
    finally:
        del _offered[key]
    return [answers for batch in batches for answers in done[batch.start]]


def _bindings(number: int, row: Mapping[str, object]) -> dict[str, object]:
    if not isinstance(row, Mapping):
        raise TypeError(f"input {number} is a {type(row).__name__}, not a dict of variables")
    return dict(row)


class _Dispatcher:
    def __init__(self, executor: Executor, snapshot: Engine) -> None:
        self.executor, self.snapshot = executor, snapshot
        self.running: dict[Future[tuple[str, Results | None]], Batch] = {}
        self.returned: list[Batch] = []  # until some worker is free
        self.supplied: Counter[str] = Counter()  # copies sent for each worker
        self.holders: set[str] = set()
        self.done: dict[int, Results] = {}
        self.attempts = count()

    @cached_property
    def pickled(self) -> bytes:
        return pickle.dumps(self.snapshot)

    def run(self, batches: list[Batch]) -> dict[int, Results]:
        try:
            for batch in batches:
                self._submit(batch)
            while self.running:
                for future in wait(self.running, return_when=FIRST_COMPLETED).done:
                    self._take(self.running.pop(future), *future.result())
                if self.returned and not self.running:  # every copy went astray
                    self._submit(self.returned.pop(), self.pickled)
        finally:
            for future in self.running:
                future.cancel()
        return self.done

    def _submit(self, batch: Batch, pickled: bytes | None = None) -> None:
        attempt = replace(batch, attempt=next(self.attempts), pickled=pickled)
        self.running[self.executor.submit(run_batch, attempt)] = attempt

    def _take(self, batch: Batch, worker: str, results: Results | None) -> None:
        if results is not None:
            self.done[batch.start] = results
            self.holders.add(worker)
            while self.returned:
                self._submit(self.returned.pop())
            return
        if worker in self.holders:  # it has been supplied since
            self._submit(batch)
            return
        lacking = len({worker, *self.supplied} - self.holders)
        on_the_way = sum(each.pickled is not None for each in self.running.values())
        if on_the_way < lacking and self.supplied[worker] < TRIES_FOR_A_WORKER:
            self.supplied[worker] += 1
            self._submit(batch, self.pickled)
        else:
            self.returned.append(batch)


def run_batch(batch: Batch) -> tuple[str, Results | None]:
    """This worker's name, and the answers for each input unless it lacks the knowledge base."""
    snapshot = _offered.get(batch.key) or _receive(batch)
    results = None if snapshot is None else _answers(snapshot, batch)
    return f"{socket.gethostname()}:{os.getpid()}", results


def _receive(batch: Batch) -> Engine | None:
    with _receiving:
        if batch.pickled is not None and batch.key not in _received:
            if len(_received) >= KEPT_BY_A_WORKER:
                del _received[next(iter(_received))]
            _received[batch.key] = pickle.loads(batch.pickled)
        return _received.get(batch.key)


def _answers(snapshot: Engine, batch: Batch) -> Results:
    """Inputs share a fork, and so its compiled code, until one of them changes the program."""
    engine, results = snapshot.fork(), []
    for number, bindings in enumerate(batch.inputs, batch.start + 1):
        try:
            results.append(list(engine.query(batch.goal, limits=batch.limits, **bindings)))
        except Exception as fault:
            fault.add_note(f"with input {number} of the map")
            raise
        if _has_changed(engine):
            engine = snapshot.fork()
    return results


def _has_changed(engine: Engine) -> bool:
    modules = engine.world.database.modules.values()
    return any(m.stale and m.properties.get("class") != "library" for m in modules)
