"""The process in which pylog is timed: `python -m benchmarks.pylog_child PROGRAM GOAL [TIER]`.

It uses pylog as a library, so the garbage collector keeps Python's default settings.
"""

import sys
from pathlib import Path

from benchmarks.suite import load

if __name__ == "__main__":
    program, goal, *tier = sys.argv[1:]
    load(Path(program), *tier).once(goal)
