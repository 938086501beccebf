"""Time built-ins and libraries at sizes n and 10n, on pylog and on SWI-Prolog."""

import argparse
import re
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from statistics import geometric_mean

from benchmarks.processes import output_of
from benchmarks.scaling_coverage import forgotten
from benchmarks.suite import FOLDER

HARNESS = FOLDER / "growth" / "harness.pl"
GOALS = FOLDER / "growth" / "goals.pl"
# Caches and Python's collector alone can make ten times the work take twice as long as it should.
NOISE = 2.5
BRIEF = 2e-4  # seconds; a quicker goal mostly times the harness, so its ratio is left out
RETRIES = 2
TIMEOUT = 900
ROW = "{:>9}{:>10}{:>8}{:>12}{:>14}  {}"
HEADING = ROW.format("swi ms", "pylog ms", "ratio", "swi growth", "pylog growth", "goal")


@dataclass(frozen=True)
class Times:
    """CPU seconds at sizes n and 10n."""

    small: float
    large: float

    @property
    def growth(self) -> float:
        return self.large / self.small

    def best(self, other: "Times") -> "Times":
        return Times(min(self.small, other.small), min(self.large, other.large))


@dataclass(frozen=True)
class Comparison:
    goal: str
    swi: Times
    pylog: Times

    @property
    def ratio(self) -> float:
        return self.pylog.large / self.swi.large

    @property
    def grows_faster(self) -> bool:
        # The fixed cost of a run hides part of the growth of whatever SWI-Prolog does very fast.
        allowed = self.swi.growth if self.swi.growth < 2 else max(self.swi.growth, 10)
        return self.pylog.growth > NOISE * allowed

    def best(self, other: "Comparison") -> "Comparison":
        return Comparison(self.goal, self.swi.best(other.swi), self.pylog.best(other.pylog))

    def as_row(self) -> str:
        times = (f"{each.large * 1e3:.3f}" for each in (self.swi, self.pylog))
        factors = (f"{each:.1f}" for each in (self.ratio, self.swi.growth, self.pylog.growth))
        return ROW.format(*times, *factors, self.goal)


def read_goals(words: Sequence[str]) -> dict[int, str]:
    """The goals that contain any of the words, or else all of them, by line number."""
    return {
        number: line
        for number, line in enumerate(GOALS.read_text(encoding="utf-8").splitlines(), 1)
        if line and not line.startswith("%") and (not words or any(w in line for w in words))
    }


def run_harness(engine: str, lines: Iterable[int]) -> dict[int, Times | str]:
    """The times of the goals at these lines, or what went wrong."""
    goal = f"growth_report('{GOALS.relative_to(FOLDER.parent).as_posix()}', {list(lines)})"
    program = ["swipl"] if engine == "swi" else [sys.executable, "-m", "pylog"]
    output = output_of([*program, "-g", goal, "-t", "halt", str(HARNESS)], TIMEOUT)
    reports = re.findall(r"(?m)^(\d+) (timed|fault) (.*)$", output)
    return {
        int(number): Times(*map(float, rest.split())) if kind == "timed" else f"{engine}: {rest}"
        for number, kind, rest in reports
    }


def compare(goals: dict[int, str]) -> tuple[dict[int, Comparison], list[str]]:
    """The goals that both engines ran, and a line about each of the others."""
    with ThreadPoolExecutor() as pool:
        on_swi, on_pylog = pool.map(run_harness, ("swi", "pylog"), (goals, goals))
    comparisons, faults = {}, []
    for line, goal in goals.items():
        swi, pylog = on_swi.get(line, "swi: no report"), on_pylog.get(line, "pylog: no report")
        if isinstance(swi, Times) and isinstance(pylog, Times):
            comparisons[line] = Comparison(goal, swi, pylog)
        faults += [f"{goal}  {each}" for each in (swi, pylog) if isinstance(each, str)]
    return comparisons, faults


def measure(goals: dict[int, str]) -> tuple[list[Comparison], list[str]]:
    """Compare the goals, and time again those that seem to grow faster."""
    comparisons, faults = compare(goals)
    for _ in range(RETRIES):
        if suspects := {line: each.goal for line, each in comparisons.items() if each.grows_faster}:
            for line, again in compare(suspects)[0].items():
                comparisons[line] = comparisons[line].best(again)
    return list(comparisons.values()), faults


def print_section(title: str, lines: Sequence[str], heading: Sequence[str] = ()) -> None:
    print(f"{title}:", *([*heading, *lines] if lines else ["none"]), "", sep="\n")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.scaling", description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD", help="time the goals that contain it")
    parser.add_argument("--worst", type=int, default=25, metavar="N", help="ratios to show")
    options = parser.parse_args(arguments)
    if not (goals := read_goals(options.words)):
        parser.error(f"no goal contains {' or '.join(options.words)}")

    comparisons, faults = measure(goals)
    if not options.words:
        faults += [f"{each} is not in the table" for each in forgotten(GOALS.read_text("utf-8"))]
    comparisons.sort(key=lambda each: each.ratio, reverse=True)
    faster = [each.as_row() for each in comparisons if each.grows_faster]
    lengthy = [each for each in comparisons if each.pylog.large > BRIEF]
    worst = [each.as_row() for each in lengthy[: options.worst]]
    print_section("Worst ratios at size 10n", worst, [HEADING])
    print_section("Growing faster than in SWI-Prolog", faster, [HEADING])
    print_section("Not timed", faults)
    print(f"goals timed: {len(comparisons)}")
    if lengthy:
        mean = geometric_mean(each.ratio for each in lengthy)
        print(f"geometric mean of {len(lengthy)} ratios: {mean:.2f}")
    return 1 if faster or faults else 0


if __name__ == "__main__":
    sys.exit(main())
