"""Large tables, forks and threads: each figure beside its bound."""

import argparse
import gc
import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from timeit import repeat

from benchmarks.processes import MISSED, MeasurementError
from benchmarks.startup import PYTHON, wall_time
from pylog import Engine
from pylog.engine.limits import resident_bytes

THREADS = 8
MB = 1 << 20
POLICY = """
allowed(User, Action) :- role(User, Role), grants(Role, Action), \\+ suspended(User).
grants(admin, _).
grants(editor, Action) :- member(Action, [read, write]).
:- dynamic role/2, suspended/1.
"""
FILL = "forall(between(1, N, I), {}(q(I)))"
DRAIN = "forall(between(1, N, _), once((q(X), X > 0, retract(q(X)))))"
# What to do first, and the goal that must take time in proportion to N.
WORKLOADS = {
    "assert and query": ("true", "forall(between(1, N, I), (assertz(q(I)), q(I), once(q(_))))"),
    "drain": (FILL.format("assertz"), "forall(between(1, N, _), once(retract(q(_))))"),
    "drain after asserta": (FILL.format("asserta"), DRAIN),
    "drain behind a first clause": (f"assertz(q(0)), {FILL.format('assertz')}", DRAIN),
    "drain behind a first clause, asserta": (f"{FILL.format('asserta')}, asserta(q(0))", DRAIN),
}


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    bound: float | None = None

    @property
    def is_met(self) -> bool:
        return self.bound is None or self.value <= self.bound

    def __str__(self) -> str:
        bound = "" if self.bound is None else f"at most {self.bound:.4g}"
        line = f"{self.name:58}{self.value:9.2f} {self.unit:3} {bound}"
        return line.rstrip() + ("" if self.is_met else "  MISSED")


def microseconds(action: Callable[[], object], number: int) -> float:
    times = repeat(action, "import gc; gc.enable()", time.process_time, 5, number)
    return min(times) / number * 1e6


def check(condition: object) -> None:
    if not condition:
        raise MeasurementError("a wrong answer")


def table(size: int) -> Engine:
    kb = Engine()
    kb.add_facts("item", ((f"key {n}", n, f"group {n % 1000}") for n in range(size)))
    check(kb.holds("item('key 7', _, _), item(_, 7, _), item(_, _, 'group 7')"))
    return kb


def lookup_time(kb: Engine, size: int, variable: str) -> float:
    rows = range(0, size, size // 1000)
    keys = {"K": [f"key {n}" for n in rows], "N": rows, "G": [f"group {n}" for n in range(1000)]}
    calls = [{variable: key} for key in keys[variable]]
    return microseconds(lambda: [check(kb.once("item(K, N, G)", **c)) for c in calls], 5) / 1000


def large_table(size: int) -> Iterator[Figure]:
    kb, small = table(size), table(1000)
    yield Figure(f"process with {size:,} indexed facts", resident_bytes() / MB, "MB", 400)
    for variable, label in ("K", "unique atom"), ("N", "integer"), ("G", "common atom"):
        bound = 2 * lookup_time(small, 1000, variable)
        yield Figure(f"one answer by {label}", lookup_time(kb, size, variable), "µs", bound)
    bound = min(wall_time(PYTHON) for _ in range(10)) / 10 * 1e6
    small.fork()  # imports the code
    start = time.perf_counter()
    kb.fork()
    yield Figure("first fork()", (time.perf_counter() - start) * 1e6, "µs", bound)
    yield Figure("fork()", microseconds(kb.fork, 100), "µs", bound)
    yield Figure("Engine()", microseconds(Engine, 100), "µs", bound)
    yield from changes_to(kb)
    yield from threads(kb, size)


def changes_to(kb: Engine) -> Iterator[Figure]:
    def add_and_fork() -> None:
        kb.add_fact("item", "extra", -1, "extra")
        kb.fork()

    def transact() -> None:
        with kb.transaction():
            kb.add_fact("item", "extra", -1, "extra")

    yield Figure("add a fact and fork", microseconds(add_and_fork, 2000), "µs")
    yield Figure("transaction that adds a fact", microseconds(transact, 2000), "µs")


def threads(kb: Engine, size: int) -> Iterator[Figure]:
    def ask(thread: int, forking: bool) -> None:
        engine = kb
        for query in range(size // 10 // THREADS):
            if forking and query % 100 == 0:
                engine = kb.fork()
                engine.add_fact("item", "mine", thread, "own")
            n = (query * 7919 + thread) % size
            check(n + 1 == engine.once("item(K, N, _), M is N + 1", K=f"key {n}").M)
            check(not forking or [a.N for a in engine.query("item(mine, N, _)")] == [thread])

    for label, forking in ("one engine", False), ("forks", True):
        with ThreadPoolExecutor(THREADS) as pool:
            list(pool.map(ask, range(THREADS), [forking] * THREADS))
            gc.collect()  # dropped forks are cycles, and a large heap is seldom collected
            before = resident_bytes()
            list(pool.map(ask, range(THREADS), [forking] * THREADS))
        name = f"growth in {size // 10:,} queries, {THREADS} threads on {label}"
        yield Figure(name, (resident_bytes() - before) / MB, "MB", 10)


def requests() -> Iterator[Figure]:
    kb = Engine()
    kb.consult_text(POLICY + "".join(f"rule{n}(X) :- grants(X, {n}).\n" for n in range(5000)))
    for library in "lists", "apply", "assoc", "aggregate", "ordsets", "pairs", "dcg/basics":
        check(kb.holds(f"use_module(library({library}))"))

    def request() -> None:
        fork = kb.fork()
        fork.add_facts("role", [("ann", "editor"), ("bob", "admin")])
        check(fork.holds("allowed(User, write)", User="ann"))

    yield Figure("first fork(), 5,000 predicates, 7 libraries", _once(kb.fork) * 1e6, "µs")
    yield Figure("later fork()", microseconds(kb.fork, 200), "µs")
    yield Figure("fork, add facts, ask, drop", microseconds(request, 400), "µs")
    gc.collect()  # or earlier measurements are freed during this one
    before = resident_bytes()
    microseconds(request, 1000)
    yield Figure("growth in 5,000 such requests", (resident_bytes() - before) / MB, "MB", 10)


def _once(action: Callable[[], object]) -> float:
    start = time.process_time()
    check(action())
    return time.process_time() - start


def step_time(setup: str, goal: str, size: int, forked: bool) -> float:
    kb = Engine()
    check(kb.holds(f"integer(N), dynamic(q/1), {setup}", N=size))
    engine = kb.fork() if forked else kb
    gc.collect()  # or earlier measurements are freed during this one
    return _once(lambda: engine.holds(goal, N=size)) / size * 1e6


def scaling(size: int) -> Iterator[Figure]:
    for name, (setup, goal) in WORKLOADS.items():
        for forked in False, True:
            bound = 2 * step_time(setup, goal, size // 10, forked)
            label = f"a step of: {name}{', in a fork' if forked else ''}"
            yield Figure(label, step_time(setup, goal, size, forked), "µs", bound)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.isolation", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the facts and queries")
    parser.add_argument("--json", action="store_true", help="print one object a figure")
    options = parser.parse_args(arguments)
    size, met = 100_000 if options.quick else 1_000_000, True
    try:
        for figures in large_table(size), requests(), scaling(size // 10):
            for figure in figures:
                print(json.dumps(asdict(figure)) if options.json else figure, flush=True)
                met &= figure.is_met
    except MeasurementError as fault:
        print(f"the measurement failed: {fault}", file=sys.stderr)
        return 1
    return 0 if met else MISSED


if __name__ == "__main__":
    sys.exit(main())
