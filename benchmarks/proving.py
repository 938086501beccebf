"""Runs `pylog prove` on a collection of TPTP problems, and counts what it settles in time.

The collection's `index.jsonl` gives each problem's `file` and `status`. Times are the CPU seconds
of the whole command: start-up, reading, search and the check of the proof.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from benchmarks.report.markdown import table

PROVED = {"Theorem", "ContradictoryAxioms", "Unsatisfiable"}
REJECTED = {"CounterSatisfiable", "Satisfiable"}
TITLES = {"pelletier": "Pelletier's", "puzzles": "Puzzles", "nontheorems": "Non-theorems"}
PATIENCE = 4  # wall seconds for each CPU second, since the machine may be busy


def children_seconds():
    times = os.times()
    return times.children_user + times.children_system


def attempt(path, seconds):
    options = ["--format", "json", "--timeout", str(seconds * PATIENCE)]
    before = children_seconds()
    done = subprocess.run(
        [sys.executable, "-m", "pylog", "prove", path, *options], capture_output=True, text=True
    )
    if not done.stdout:
        sys.exit(done.stderr)
    return json.loads(done.stdout)["status"], children_seconds() - before


def main():
    corpora = Path(os.environ.get("PYLOG_CORPORA", "../shared/data"))
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=corpora / "tptp")
    parser.add_argument("--seconds", type=float, default=2)
    arguments = parser.parse_args()
    groups, wrong = defaultdict(list), Counter()
    for entry in map(json.loads, (arguments.folder / "index.jsonl").read_text().splitlines()):
        status, seconds = attempt(arguments.folder / entry["file"], arguments.seconds)
        right, opposite = (PROVED, REJECTED) if entry["status"] in PROVED else (REJECTED, PROVED)
        solved = status in right and seconds <= arguments.seconds
        folder = Path(entry["file"]).parent.name
        wrong[folder] += status in opposite
        if not solved:
            print(
                f"{entry['file']}: {status} after {seconds:.2f} s, expected {entry['status']}",
                file=sys.stderr,
            )
        groups[folder].append(seconds if solved else None)
    rows = []
    for name, results in groups.items():
        times = [seconds for seconds in results if seconds is not None]
        counts = len(results), len(times), wrong[name]
        spread = (median(times), max(times)) if times else ("", "")
        rows.append([TITLES.get(name, name), *map(str, counts), *spread])
    print(table(["Problems", "Number", "Settled", "Wrong", "Median, s", "Slowest, s"], rows))
    return 1 if wrong.total() else 0


if __name__ == "__main__":
    sys.exit(main())
