"""Time the Python API beside janus, each route in a fresh process, and check that they agree."""

import argparse
import json
import sys
from collections.abc import Sequence

from benchmarks.processes import MeasurementError, last_line, output_of
from benchmarks.python_workloads import WORKLOADS


def times_of(name: str) -> tuple[float, dict[str, float]]:
    """Seconds for one operation: in pylog, and by each route in janus."""
    command = [sys.executable, "-m", "benchmarks.python_workloads", name]
    ours = json.loads(last_line(output_of(command, timeout=120)))
    routes = {}
    for route in WORKLOADS[name].janus:
        theirs = json.loads(last_line(output_of([*command, route], timeout=120)))
        if theirs["checksum"] != ours["checksum"]:
            raise MeasurementError(f"pylog gave {ours['checksum']}, janus {theirs['checksum']}")
        routes[route] = theirs["seconds"]
    return ours["seconds"], routes


def table_row(name: str, pylog: float, routes: dict[str, float]) -> str:
    janus = ", ".join(
        f"{route} {seconds * 1e6:.2f} ({pylog / seconds:.2f})" for route, seconds in routes.items()
    )
    return f"{name:10} {WORKLOADS[name].description:40} {pylog * 1e6:8.2f}  {janus}"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.python_vs_janus", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(WORKLOADS))
    parser.add_argument("--json", action="store_true", help="print one object a line, in seconds")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in WORKLOADS]:
        parser.error(f"no workload is called {unknown[0]}")
    if not options.json:
        print(f"{'':51} pylog µs  janus µs (pylog / janus)")
    status = 0
    for name in options.names or WORKLOADS:
        try:
            pylog, routes = times_of(name)
        except MeasurementError as fault:
            print(f"{name} failed: {fault}", file=sys.stderr)
            status = 1
            continue
        found = {"name": name, "pylog": pylog, "janus": routes}
        print(json.dumps(found) if options.json else table_row(name, pylog, routes), flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
