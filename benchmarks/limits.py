"""Time how soon each goal of runaways.pl stops: `python -m benchmarks.limits [NAME...]`.

The exit status is 3 if any goal takes more than twice its limit.
"""

import argparse
import io
import json
import multiprocessing
import resource
import sys
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.processes import MISSED
from pylog import Engine, LimitExceeded, Limits, PrologError

PROGRAM = Path(__file__).with_name("runaways.pl")
MEMORY = 200 << 20
ADDRESS_SPACE = 600 << 20  # beyond the child's own, in case the memory limit does not hold
PATIENCE = 2  # seconds beyond the limit, after which the child is killed


class Ending(NamedTuple):
    reason: str  # the limit that stopped the goal, or what happened instead
    seconds: float = float("inf")
    growth: int = 0  # of the process's peak size, in bytes


class Discard(io.TextIOBase):
    def write(self, text):
        return len(text)


def loaded_engine():
    engine = Engine(stdin=io.StringIO(), stdout=Discard(), stderr=Discard())
    engine.consult(PROGRAM)
    return engine


def runaway_names():
    return [answer.Name for answer in loaded_engine().query("runaway(Name, _Goal)")]


def run_away(name, limits, patience=PATIENCE):
    """Run one goal in a process of its own, which can be killed if nothing else stops it."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=lambda: sender.send(_measure(name, limits)))
    child.start()
    sender.close()
    try:
        stopped = receiver.poll((limits.seconds or 0) + patience)
        return receiver.recv() if stopped else Ending("still running")
    except EOFError:
        return Ending("crashed")
    finally:
        child.kill()
        child.join()


def _measure(name, limits):
    engine = loaded_engine()
    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (mapped + ADDRESS_SPACE,) * 2)
    size, start = _peak_size(), time.perf_counter()
    try:
        reason = str(engine.holds("runaway(Name, Goal), Goal", Name=name, limits=limits))
    except LimitExceeded as error:
        reason = error.limit
    except PrologError as error:
        reason = getattr(error.term.args[0], "name", error.term.args[0])
    return Ending(reason, time.perf_counter() - start, _peak_size() - size)


def _peak_size():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss << 10


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="by default, all")
    parser.add_argument("--seconds", type=float, default=0.5, help="the time limit")
    parser.add_argument("--json", action="store_true", help="print one object a goal")
    options = parser.parse_args()
    late = 0
    for name in options.names or runaway_names():
        reason, seconds, growth = run_away(name, Limits(options.seconds, memory=MEMORY))
        ratio = seconds / options.seconds
        late += ratio > 2
        found = {"name": name, "reason": reason, "seconds": seconds, "growth": growth}
        row = f"{name:24} {reason:22} {ratio:5.2f} x limit {growth >> 20:5} MB"
        print(json.dumps(found) if options.json else row, flush=True)
    print(f"{late} took more than twice the limit", file=sys.stderr)
    return MISSED if late else 0


if __name__ == "__main__":
    sys.exit(main())
