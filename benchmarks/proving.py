"""Runs `pylog prove` on a collection of TPTP problems, and counts what it settles in time.

The collection's `index.jsonl` gives each problem's `file` and `status`. Times are the CPU seconds
of the whole command: start-up, reading, search and the check of the proof.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from statistics import median

PROVED = {"Theorem", "ContradictoryAxioms", "Unsatisfiable"}
REJECTED = {"CounterSatisfiable", "Satisfiable"}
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
    groups, wrong = defaultdict(list), 0
    for entry in map(json.loads, (arguments.folder / "index.jsonl").read_text().splitlines()):
        status, seconds = attempt(arguments.folder / entry["file"], arguments.seconds)
        right, opposite = (PROVED, REJECTED) if entry["status"] in PROVED else (REJECTED, PROVED)
        solved = status in right and seconds <= arguments.seconds
        wrong += status in opposite
        if not solved:
            print(f"{entry['file']}: {status} after {seconds:.2f} s, expected {entry['status']}")
        groups[Path(entry["file"]).parent.name].append(seconds if solved else None)
    for name, results in groups.items():
        times = [seconds for seconds in results if seconds is not None]
        spread = f", median {median(times):.2f} s, slowest {max(times):.2f} s" if times else ""
        print(f"{name}: {len(times)} of {len(results)}{spread}")
    print(f"wrong answers: {wrong}")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
