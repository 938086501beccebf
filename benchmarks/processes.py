"""Running the commands under measurement."""

import os
import subprocess
from collections.abc import Sequence

from benchmarks.suite import FOLDER


class MeasurementError(Exception):
    """A command gave no usable result. The message says why, in one line."""


def output_of(command: Sequence[str], timeout: float) -> str:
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
    if finished.returncode != 0:
        raise MeasurementError(f"exit status {finished.returncode}: {last_line(finished.stderr)}")
    return finished.stdout


def last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2]
