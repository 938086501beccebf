"""The planners on the public problems in PYLOG_CORPORA: `python -m benchmarks.planning [PART...]`.

Each problem runs in a process of its own. pyperplan, and unified-planning, which validates the
default planner's and the hierarchical plans, come with the `peers` extra.
"""

import csv
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import geometric_mean

from benchmarks.report.markdown import figure, table

ROOT = Path(__file__).parents[2]
DATA = Path(os.environ.get("PYLOG_CORPORA", ROOT.parent / "shared" / "data"))
SHORT, LONG = 5, 30  # CPU seconds for one problem
LEVELS = {"logistics-easy": 9, "rocket-ext-a": 7, "rocket-ext-b": 7, "logistics-a": 11}

Run = tuple[dict | None, float]  # the result, if there was time for one, and the CPU seconds
Rows = Iterator[tuple[str, str]]


def timed(command: list, limit: int) -> tuple[str | None, float]:
    """What a command prints, or None if it is stopped, and its CPU seconds."""
    with subprocess.Popen(
        [sys.executable, "-m", *map(str, command)],
        stdout=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (limit, limit)),
    ) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    return (None if status else output), usage.ru_utime + usage.ru_stime


def domain_of(problem: Path) -> Path:
    return problem.with_stem("domain")


@cache
def solve(problem: Path, limit: int, *options: str) -> Run:
    command = ["pylog", "plan", domain_of(problem), problem, "--format", "json", *options]
    output, seconds = timed(command, limit)
    print(problem.parent.name, problem.name, *options, f"{seconds:.2f} s", file=sys.stderr)
    return output and json.loads(output), seconds


def is_valid(problem: Path, steps: list[str]) -> bool:
    """For HDDL it checks the steps and the goal, and not the hierarchy."""
    from unified_planning.engines import SequentialPlanValidator
    from unified_planning.io import PDDLReader

    # Its reader refuses a repeated parameter name, and a variable with no space before it.
    domain = domain_of(problem).read_text().replace("(in ?obj ?obj)", "(in ?obj ?obj2)")
    reader, validator = PDDLReader(), SequentialPlanValidator()
    task = reader.parse_problem_string(domain.replace("?", " ?"), problem.read_text())
    validator.skip_checks = True
    plan = reader.parse_plan_string(task, "\n".join(steps))
    return validator.validate(task, plan).status.name == "VALID"


def competition() -> dict[Path, dict[str, str]]:
    with open(DATA / "pddl" / "reference.tsv") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {DATA / "pddl" / row["domain"] / row["problem"]: row for row in rows}


def solved(runs: list[Run], limit: int) -> str:
    times = [seconds for result, seconds in runs if result]
    return f"{len(times)} of {len(runs)} within {limit} s; the slowest in {max(times):.1f} s"


def accepted(runs: dict[Path, Run]) -> str:
    verdicts = [is_valid(each, result["steps"]) for each, (result, _) in runs.items() if result]
    return f"{sum(verdicts)} of {len(verdicts)}"


def default() -> Rows:
    rows = competition()
    runs = {problem: solve(problem, SHORT) for problem in rows}
    yield "Default planner: solved", solved(list(runs.values()), SHORT)
    yield "Plans that unified-planning accepts", accepted(runs)
    plans = {problem: result["steps"] for problem, (result, _) in runs.items() if result}
    ours, theirs = sum(map(len, plans.values())), sum(int(rows[p]["fd_length"]) for p in plans)
    yield "Steps in all; and by Fast Downward's `lama-first`", f"{ours:,}; {theirs:,}"


def pyperplan() -> Rows:
    """A run that is stopped counts as the limit, so its ratio is a lower bound."""
    groups: dict[str, list[float]] = {"under 1 s": [], f"1 to {SHORT} s": [], "longer": []}
    quick, slow, stopped = groups.values()
    for problem in [path for path, row in competition().items() if row["class"] == "strips"]:
        with tempfile.TemporaryDirectory() as folder:  # it writes its plan beside the problem
            files = domain_of(problem), shutil.copy(problem, folder)
            output, theirs = timed(["pyperplan", "-s", "gbf", "-H", "hff", *files], SHORT)
        group = stopped if output is None else slow if theirs > 1 else quick
        group.append(theirs / solve(problem, SHORT)[1])
    for name, ratios in groups.items():
        if ratios:
            ratio = "over " * (ratios is stopped) + figure(geometric_mean(ratios))
            yield f"pyperplan's time / pylog's, on the {len(ratios)} that take it {name}", ratio


def optimal() -> Rows:
    costs = {p: row["optimal_cost"] for p, row in competition().items()}
    runs = {p: solve(p, LONG, "--optimal") for p, cost in costs.items() if cost != "-"}
    least = [result["cost"] == int(costs[p]) for p, (result, _) in runs.items() if result]
    yield "`--optimal`: solved", solved(list(runs.values()), LONG)
    yield "Plans at the known least cost", f"{sum(least)} of {len(least)}"


def graphplan() -> Rows:
    folder = DATA / "textbook" / "blackbox-logistics"
    runs = {name: solve(folder / f"{name}.pddl", LONG, "--planner", "graphplan") for name in LEVELS}
    fewest = [result["levels"] == LEVELS[name] for name, (result, _) in runs.items() if result]
    yield "GraphPlan on Kautz and Selman's problems: solved", solved(list(runs.values()), LONG)
    yield "Plans with the known fewest levels", f"{sum(fewest)} of {len(fewest)}"


def htn() -> Rows:
    runs = {problem: solve(problem, SHORT) for problem in sorted(DATA.glob("hddl/*/p*.hddl"))}
    yield "HDDL: solved", solved(list(runs.values()), SHORT)
    yield "Plans whose steps unified-planning accepts", accepted(runs)


PARTS = {part.__name__: part for part in (default, pyperplan, optimal, graphplan, htn)}

if __name__ == "__main__":
    names = sys.argv[1:] or list(PARTS)
    if not set(names) <= set(PARTS):
        sys.exit(f"the parts are {', '.join(PARTS)}")
    print(table(("Measure", "Result"), [row for name in names for row in PARTS[name]()]))
