"""Run the planners on the public problems in PYLOG_CORPORA, one process at a time.

python -m benchmarks.planning {default,pyperplan,optimal,htn} [--limit CPU_SECONDS] [--check]

`pyperplan` and `--check`, which has unified-planning validate each plan, need the `peers` extra.
"""

import argparse
import csv
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

ROOT = Path(__file__).parents[2]
DATA = Path(os.environ.get("PYLOG_CORPORA", ROOT.parent / "shared" / "data"))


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


def solve(problem: Path, arguments: argparse.Namespace, *options: str) -> tuple[dict | None, float]:
    command = ["pylog", "plan", domain_of(problem), problem, "--format", "json", *options]
    output, seconds = timed(command, arguments.limit)
    result = output and json.loads(output)
    if result and arguments.check and not is_valid(problem, result["steps"]):
        sys.exit(f"unified-planning rejects the plan for {problem}")
    outcome = f"{len(result['steps'])} steps, cost {result['cost']}" if result else "unsolved"
    print(f"{problem.parent.name}/{problem.name}: {outcome}, {seconds:.2f} s", flush=True)
    return result, seconds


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


def summarise(runs: list[tuple[dict | None, float]]) -> None:
    times = [seconds for result, seconds in runs if result]
    print(f"Solved {len(times)} of {len(runs)}: {sum(times):.1f} s, at most {max(times):.2f} s")


def default(arguments: argparse.Namespace) -> None:
    rows = competition()
    runs = {problem: solve(problem, arguments) for problem in rows}
    summarise(list(runs.values()))
    solved = {problem: result for problem, (result, _) in runs.items() if result}
    ours = sum(len(result["steps"]) for result in solved.values())
    print(f"{ours} steps; Fast Downward: {sum(int(rows[each]['fd_length']) for each in solved)}")


def pyperplan(arguments: argparse.Namespace) -> None:
    """A run that is stopped counts as the limit, so its ratio is a lower bound."""
    finished, stopped = [], []
    for problem in [path for path, row in competition().items() if row["class"] == "strips"]:
        with tempfile.TemporaryDirectory() as folder:  # it writes its plan beside the problem
            files = domain_of(problem), shutil.copy(problem, folder)
            output, theirs = timed(["pyperplan", "-s", "gbf", "-H", "hff", *files], arguments.limit)
        if theirs > 1:
            print(f"pyperplan {theirs:.2f} s, ", end="")
            (stopped if output is None else finished).append(theirs / solve(problem, arguments)[1])
    for name, ratios in ("finished", finished), ("finished or stopped", finished + stopped):
        print(f"{len(ratios)} {name}: {geometric_mean(ratios):.1f} times as fast")


def optimal(arguments: argparse.Namespace) -> None:
    runs = []
    for problem, row in competition().items():
        if row["optimal_cost"] != "-":
            runs.append(run := solve(problem, arguments, "--optimal"))
            if run[0] and run[0]["cost"] != int(row["optimal_cost"]):
                sys.exit(f"the least cost is {row['optimal_cost']}")
    summarise(runs)


def htn(arguments: argparse.Namespace) -> None:
    summarise([solve(problem, arguments) for problem in sorted(DATA.glob("hddl/*/p*.hddl"))])


if __name__ == "__main__":
    suites = {suite.__name__: suite for suite in (default, pyperplan, optimal, htn)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=suites)
    parser.add_argument("--limit", type=int, default=60, metavar="CPU_SECONDS")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    suites[options.suite](options)
