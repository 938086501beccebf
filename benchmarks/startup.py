"""Time `pylog -g true -t halt` beside `python -c pass`, with bytecode cached."""

import argparse
import json
import sys
import sysconfig
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.processes import MeasurementError, output_of

PYTHON = [sys.executable, "-c", "pass"]
PYLOG = [str(Path(sysconfig.get_path("scripts"), "pylog")), "-g", "true", "-t", "halt"]
ROUNDS = 30


def wall_time(command: Sequence[str]) -> float:
    start = time.perf_counter()
    output_of(command, timeout=30)
    return time.perf_counter() - start


def best_times() -> tuple[float, float]:
    """The commands take turns, so that they share any load. The first round fills the caches."""
    rounds = [(wall_time(PYTHON), wall_time(PYLOG)) for _ in range(ROUNDS)]
    return min(python for python, _ in rounds), min(pylog for _, pylog in rounds)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.startup", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one object, in seconds")
    options = parser.parse_args(arguments)
    try:
        python, pylog = best_times()
    except MeasurementError as fault:
        print(f"start-up failed: {fault}", file=sys.stderr)
        return 1
    if options.json:
        print(json.dumps({"python": python, "pylog": pylog, "ratio": pylog / python}))
    else:
        print(f"python -c pass         {python * 1e3:6.1f} ms")
        print(f"pylog -g true -t halt  {pylog * 1e3:6.1f} ms")
        print(f"ratio                  {pylog / python:6.2f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
