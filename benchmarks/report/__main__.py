"""Run the measurements, and rewrite the figures in the README and the docs."""

import argparse
import json
import os
import platform
import re
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.processes import MeasurementError, output_of
from benchmarks.report import programs
from benchmarks.report.markdown import rewrite, table
from benchmarks.report.parts import PARTS
from benchmarks.suite import FOLDER

ROOT = FOLDER.parent
RESULTS = "benchmarks/results.json"
CHART = "docs/performance.svg"
CPU_INFO = Path("/proc/cpuinfo")


def machine() -> str:
    model = CPU_INFO.exists() and re.search(r"model name\s*: (.*)", CPU_INFO.read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    swi = output_of(["swipl", "--version"], 30).split()[2]
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} logical CPUs,"
        f" {memory:.0f} GB, {platform.system()};"
        f" {platform.python_implementation()} {platform.python_version()}, SWI-Prolog {swi}"
    )


def recorded(root: Path) -> dict[str, Any]:
    path = root / RESULTS
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def measure(name: str, root: Path) -> None:
    """Measure one part, and record it beside the latest results of the others."""
    entry = {"machine": machine(), "data": PARTS[name].measure()}
    entry["load"] = round(os.getloadavg()[0], 1)
    text = json.dumps(recorded(root) | {name: entry}, indent=1, ensure_ascii=False)
    (root / RESULTS).write_text(text + "\n", encoding="utf-8")


def machines_table(entries: dict[str, Any]) -> str:
    rows = []
    for description in dict.fromkeys(entry["machine"] for entry in entries.values()):
        loads = {name: e["load"] for name, e in entries.items() if e["machine"] == description}
        span = f"{min(loads.values())} to {max(loads.values())}"
        rows.append((description, ", ".join(name for name in PARTS if name in loads), span))
    return table(("Machine", "Parts", "Load average"), rows)


def write_pages(root: Path) -> None:
    entries = recorded(root)
    results = {name: entry["data"] for name, entry in entries.items()}
    for name, part in PARTS.items():
        if part.show and name in results:
            rewrite(root, name, part.show(results[name]))
    rewrite(root, "machines", machines_table(entries))
    if "programs" in results:
        rewrite(root, "summary", programs.summary(results))
        rewrite(root, "programs", programs.programs_table(results))
        rewrite(root, "headline", programs.headline(results))
        (root / CHART).write_text(programs.programs_chart(results), encoding="utf-8")


def main(arguments: Sequence[str] | None = None, root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.report", description=__doc__)
    choice = parser.add_mutually_exclusive_group().add_argument
    choice("--only", nargs="+", choices=PARTS, metavar="PART", help=", ".join(PARTS))
    choice("--no-measure", action="store_true", help="write the pages from the recorded results")
    options = parser.parse_args(arguments)
    usual = [name for name, part in PARTS.items() if not part.on_request]
    status = 0
    for name in [] if options.no_measure else options.only or usual:
        start = time.perf_counter()
        try:
            measure(name, root)
            print(f"{name}: measured in {time.perf_counter() - start:.0f} s", file=sys.stderr)
        except MeasurementError as fault:
            print(f"{name}: failed, and keeps its old figures: {fault}", file=sys.stderr)
            status = 1
    try:
        write_pages(root)
    except LookupError as fault:
        parser.exit(2, f"{fault}\n")
    return status


if __name__ == "__main__":
    sys.exit(main())
