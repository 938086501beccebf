"""Time the benchmark programs on pylog and on SWI-Prolog, checking every answer."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import geometric_mean

from benchmarks.processes import MeasurementError
from benchmarks.suite import TIERS, programs, suites
from benchmarks.timing import Timing, time_on_pylog, time_on_swi

SECONDS = 1.5
QUICK_SECONDS = 0.3
ROW = "{:<18}{:>10}{:>10}{:>8}{:>12}{:>12}"
HEADING = ROW.format("program", "swi ms", "pylog ms", "ratio", "swi cold", "pylog cold")


@dataclass
class Comparison:
    """One program's outcome: each engine has either a timing or a fault."""

    program: str
    timings: dict[str, Timing] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)

    @property
    def ratio(self) -> float | None:
        return None if self.faults else self.timings["pylog"].warm / self.timings["swi"].warm

    def as_json(self) -> str:
        return json.dumps(asdict(self) | {"ratio": self.ratio})

    def as_row(self) -> str:
        if self.faults:
            faults = "; ".join(f"{engine}: {fault}" for engine, fault in self.faults.items())
            return f"{self.program:<18}FAILED on {faults}"
        swi, pylog = self.timings["swi"], self.timings["pylog"]
        figures = swi.warm * 1e3, pylog.warm * 1e3, self.ratio, swi.cold * 1e3, pylog.cold * 1e3
        return ROW.format(self.program, *(f"{figure:.2f}" for figure in figures))


@dataclass
class Summary:
    """The ratios of the programs that both engines got right, and the names of the rest."""

    measured: int
    geometric_mean: float | None
    worst: str | None
    worst_ratio: float | None
    failed: list[str]

    def as_json(self) -> str:
        return json.dumps(asdict(self))

    def as_text(self) -> str:
        lines = [""]
        if self.measured:
            lines.append(f"geometric mean of {self.measured}: {self.geometric_mean:.2f}")
            lines.append(f"worst: {self.worst_ratio:.2f} ({self.worst})")
        if self.failed:
            lines.append(f"failed: {', '.join(self.failed)}")
        return "\n".join(lines)


def compare(program: Path, seconds: float, timeout: float, tier: str | None) -> Comparison:
    timers: dict[str, Callable[[], Timing]] = {
        "swi": lambda: time_on_swi(program, seconds, timeout),
        "pylog": lambda: time_on_pylog(program, seconds, timeout, tier),
    }
    comparison = Comparison(program.stem)
    for engine, timer in timers.items():
        try:
            comparison.timings[engine] = timer()
        except MeasurementError as fault:
            comparison.faults[engine] = str(fault)
    return comparison


def summarise(comparisons: Sequence[Comparison]) -> Summary:
    ratios = {each.program: each.ratio for each in comparisons if each.ratio is not None}
    failed = [each.program for each in comparisons if each.faults]
    if not ratios:
        return Summary(0, None, None, None, failed)
    worst = max(ratios, key=ratios.__getitem__)
    return Summary(len(ratios), geometric_mean(ratios.values()), worst, ratios[worst], failed)


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m benchmarks.programs_vs_swi", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="programs to time (default: all)")
    add("--suite", choices=suites(), default="programs", help="the folder of programs to use")
    add("--held-out", dest="suite", action="store_const", const="held_out", help="--suite held_out")
    add("--tier", choices=TIERS, help="force one of pylog's tiers")
    add("--quick", action="store_true", help=f"measure for {QUICK_SECONDS} s, not {SECONDS} s")
    add("--timeout", type=float, default=120, metavar="S", help="limit for each process")
    add("--json", action="store_true", help="print one object a program, then the summary")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argument_parser()
    options = parser.parse_args(arguments)
    available = programs(options.suite)
    if unknown := [name for name in options.names if name not in available]:
        parser.error(f"no program named {', '.join(unknown)}; choose from {', '.join(available)}")
    seconds = QUICK_SECONDS if options.quick else SECONDS

    if not options.json:
        print(HEADING)
    comparisons = []
    for name in options.names or available:
        comparison = compare(available[name], seconds, options.timeout, options.tier)
        comparisons.append(comparison)
        print(comparison.as_json() if options.json else comparison.as_row(), flush=True)
    summary = summarise(comparisons)
    print(summary.as_json() if options.json else summary.as_text())
    return 1 if summary.failed else 0


if __name__ == "__main__":
    sys.exit(main())
