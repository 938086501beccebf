"""Timing one program on one engine, in a process of its own."""

import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.processes import MeasurementError, last_line, output_of
from benchmarks.suite import HARNESS


@dataclass(frozen=True)
class Timing:
    """CPU seconds of the first call of `run/1`, and of a call after warming up."""

    cold: float
    warm: float


def time_on_swi(program: Path, seconds: float, timeout: float) -> Timing:
    command = ["swipl", "-g", _goal(seconds), "-t", "halt", str(program), str(HARNESS)]
    return read_report(output_of(command, timeout))


def time_on_janus(program: Path, seconds: float, timeout: float) -> Timing:
    script = "import sys, janus_swi as j; *map(j.consult, sys.argv[2:]), j.query_once(sys.argv[1])"
    command = [sys.executable, "-c", script, _goal(seconds), str(program), str(HARNESS)]
    return read_report(output_of(command, timeout))


def time_on_pylog(
    program: Path, seconds: float, timeout: float, tier: str | None, python: str = sys.executable
) -> Timing:
    command = [python, "-m", "benchmarks.pylog_child", str(program), _goal(seconds)]
    return read_report(output_of([*command, tier] if tier else command, timeout))


def _goal(seconds: float) -> str:
    return f"harness_report({seconds:f})"


def read_report(output: str) -> Timing:
    report = last_line(output)
    match report.split():
        case ["timed", cold, warm]:
            return Timing(float(cold), float(warm))
        case _:
            raise MeasurementError(report.removeprefix("fault ") or "the harness printed nothing")
