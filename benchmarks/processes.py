"""Running the commands under measurement."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

from benchmarks.suite import FOLDER

MISSED = 3  # the exit status when all was measured, but a figure misses its bound


class MeasurementError(Exception):
    """A command gave no usable result. The message says why, in one line."""


def output_of(command: Sequence[str], timeout: float, statuses: Sequence[int] = (0,)) -> str:
    """What the command prints, when run from the checkout with bytecode caching on."""
    try:
        finished = subprocess.run(
            command,
            cwd=FOLDER.parent,
            env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=timeout,
        )
    except FileNotFoundError:
        raise MeasurementError(f"{command[0]} is not installed") from None
    except subprocess.TimeoutExpired:
        raise MeasurementError(f"no result in {timeout:g} s") from None
    if finished.returncode not in statuses:
        raise MeasurementError(f"exit status {finished.returncode}: {last_line(finished.stderr)}")
    return finished.stdout


def json_lines_of(benchmark: str, *options: str) -> list[Any]:
    """What a benchmark command prints with `--json`, even if a figure misses its bound."""
    command = [sys.executable, "-m", f"benchmarks.{benchmark}", "--json", *options]
    return [json.loads(line) for line in output_of(command, 600, (0, MISSED)).splitlines()]


def last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2]
