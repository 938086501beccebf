"""Time the benchmark programs on pylog and on the other Prologs that run inside Python."""

import argparse
import sys
from collections.abc import Sequence
from statistics import geometric_mean

from benchmarks.peers import LIMIT, VARIABLES, best_of, installed, time_on_peers
from benchmarks.processes import MeasurementError
from benchmarks.suite import programs, suites
from benchmarks.timing import time_on_pylog


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.peers", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="programs to time (default: all)")
    add("--suite", choices=suites(), default="programs", help="the folder of programs")
    add("--limit", type=float, default=LIMIT, metavar="S", help="CPU time for a peer's run")
    options = parser.parse_args(arguments)
    available = programs(options.suite)
    if unknown := [name for name in options.names if name not in available]:
        parser.error(f"no program named {', '.join(unknown)}; choose from {', '.join(available)}")
    if not installed():
        parser.error(f"set {' or '.join(VARIABLES.values())} to a Python that has that peer")

    ratios = []
    for name in options.names or available:
        ours = time_on_pylog(available[name], 1, 120, None).warm
        theirs = time_on_peers(available[name], options.limit)
        line = f"{name:18}pylog {ours:.3g} s; " + "; ".join(f"{p} {o}" for p, o in theirs.items())
        if (best := best_of(list(theirs.values()))) and best.seconds:
            ratios.append(best.seconds / ours)
            line += f"; best peer / pylog {'over ' * best.stopped}{ratios[-1]:.1f}"
        print(line, flush=True)
    if ratios:
        print(f"\ngeometric mean of {len(ratios)}: at least {geometric_mean(ratios):.1f}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except MeasurementError as fault:
        sys.exit(f"the measurement failed: {fault}")
