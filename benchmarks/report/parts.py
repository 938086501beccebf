"""The parts of the report.

To add one, give `PARTS` an entry and a page of the docs a region with the same name.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from typing import Any

from benchmarks import loading, python_vs_janus, startup
from benchmarks.processes import json_lines_of, output_of
from benchmarks.python_workloads import WORKLOADS
from benchmarks.report import programs
from benchmarks.report.markdown import figure, table

RUNAWAY_SECONDS = 0.25
TOOLKIT_BENCHMARKS = (
    "english",
    "parsing",
    "asking",
    "entailment",
    "proving",
    "planning",
    "learning",
    "uncertainty",
    "rules_vs_clips",
    "neural",
)


@dataclass(frozen=True)
class Part:
    """`measure` gives data that JSON can hold, and `show` turns it into Markdown.

    A part that is `on_request` is measured only when `--only` names it.
    """

    measure: Callable[[], Any]
    show: Callable[[Any], str] | None
    on_request: bool = False


def suite(folder: str, seconds: float = programs.SECONDS) -> Part:
    """A folder of programs, timed beside SWI-Prolog. With no seconds, each runs only once."""
    return Part(lambda: programs.measure_suite(folder, seconds=seconds), programs.suite_table)


def printed(benchmark: str) -> Part:
    """The Markdown that a benchmark command prints."""
    command = [sys.executable, "-m", f"benchmarks.{benchmark}"]
    return Part(lambda: output_of(command, 1800), str.strip)


def show_loading(data: dict[str, dict[str, float]]) -> str:
    heading = ("Text", "SWI s", "API s", "Command line s", "API / SWI", "Command line / SWI")
    rows = []
    for name, times in data.items():
        swi, api, command = seconds = [times[route] for route in loading.ROUTES]
        description = loading.TEXTS[name].description
        rows.append([description, *(f"{s:.3f}" for s in seconds), api / swi, command / swi])
    return table(heading, rows)


def show_startup(data: list[float]) -> str:
    commands = ("`python -c pass`", "`pylog -g true -t halt`")
    return table(("Command", "Wall ms"), zip(commands, (s * 1e3 for s in data), strict=True))


def show_python(data: dict[str, Any]) -> str:
    rows = []
    for name, (ours, routes) in data.items():
        (_, same), *others = routes.items()
        narrower = ", ".join(f"`{route}`: {figure(seconds * 1e6)}" for route, seconds in others)
        work = WORKLOADS[name].description.capitalize()
        rows.append((work, ours * 1e6, same * 1e6, ours / same, narrower))
    return table(("Work", "pylog µs", "janus µs", "pylog / janus", "Other janus routes, µs"), rows)


def show_isolation(figures: list[dict[str, Any]]) -> str:
    rows = [
        (each["name"], each["value"], each["bound"] or "", each["unit"])
        for each in figures
        if not each["name"].startswith("a step of")
    ]
    return table(("Measurement", "Value", "Bound", "Unit"), rows)


def measure_limits() -> dict[str, float]:
    endings = json_lines_of("limits", "--seconds", str(RUNAWAY_SECONDS))
    return {ending["name"]: ending["seconds"] for ending in endings}


def show_limits(data: dict[str, float]) -> str:
    last = max(data, key=data.__getitem__)
    late = sum(seconds > 2 * RUNAWAY_SECONDS for seconds in data.values())
    return (
        f"With a limit of {RUNAWAY_SECONDS} s, {len(data)} runaway goals stop after a median of"
        f" {median(data.values()):.2f} s. The latest (`{last}`) takes {data[last]:.2f} s, and"
        f" {late or 'none'} take more than twice the limit."
    )


PARTS = {
    "programs": Part(programs.measure_programs, None),  # shown together with the peers' times
    "peers": Part(programs.measure_peers, programs.peers_text, on_request=True),
    "tabling": suite("tabling"),
    "datalog": suite("datalog", seconds=0),
    "bound_calls": printed("bound_calls"),
    "constraints": suite("constraints"),
    "loading": Part(lambda: {name: loading.times_of(name) for name in loading.TEXTS}, show_loading),
    "startup": Part(startup.best_times, show_startup),
    "python": Part(lambda: {n: python_vs_janus.times_of(n) for n in WORKLOADS}, show_python),
    "isolation": Part(lambda: json_lines_of("isolation"), show_isolation),
    "limits": Part(measure_limits, show_limits),
    **{name: printed(name) for name in TOOLKIT_BENCHMARKS},
}
