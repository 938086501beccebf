"""The report on whole programs: beside SWI-Prolog, janus and the peers, and on a newer Python."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from benchmarks import peers
from benchmarks.peers import Outcome, best_of
from benchmarks.processes import MeasurementError, output_of
from benchmarks.report.chart import Row, chart
from benchmarks.report.markdown import figure, table
from benchmarks.suite import programs
from benchmarks.timing import time_on_janus, time_on_pylog, time_on_swi

NEWER_PYTHON = "PYLOG_NEWER_PYTHON"
SECONDS = 0.5
TIMEOUT = 60

Times = dict[str, float]  # by engine
Results = dict[str, Any]  # each part's data


def times_of(
    program: Path, seconds: float = SECONDS, *, janus: bool = False, newer: str | None = None
) -> Times:
    try:
        times = {
            "swi": time_on_swi(program, seconds, TIMEOUT).warm,
            "pylog": time_on_pylog(program, seconds, TIMEOUT, None).warm,
        }
        if janus:
            times["janus"] = time_on_janus(program, seconds / 2, TIMEOUT).warm
        if newer:
            times["newer"] = time_on_pylog(program, seconds, TIMEOUT, None, newer).warm
    except MeasurementError as fault:
        raise MeasurementError(f"{program.stem}: {fault}") from None
    return times


def measure_suite(suite: str, **options: Any) -> dict[str, Times]:
    return {name: times_of(path, **options) for name, path in programs(suite).items()}


def measure_programs() -> dict[str, Any]:
    """Programs that are set aside are recorded without their names."""
    newer = os.environ.get(NEWER_PYTHON)
    return {
        "newer": newer and "C" + output_of([newer, "-V"], TIMEOUT).strip(),
        "tuned": measure_suite("programs", janus=bool(find_spec("janus_swi")), newer=newer),
        "held_out": sorted(measure_suite("held_out", newer=newer).values(), key=ratio),
    }


def measure_peers() -> dict[str, Any]:
    if not (names := peers.installed()):
        raise MeasurementError(f"set {' or '.join(peers.VARIABLES.values())}")
    paths = programs()
    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(peers.time_on_peers, paths.values()))
    return {
        "versions": {peer: peers.version_of(peer) for peer in names},
        "outcomes": {
            name: {peer: asdict(outcome) for peer, outcome in outcomes.items()}
            for name, outcomes in zip(paths, found, strict=True)
        },
    }


def ratio(times: Times, engine: str = "pylog") -> float:
    return times[engine] / times["swi"]


def mean_ratio(suite: list[Times], engine: str = "pylog") -> float:
    return geometric_mean(ratio(times, engine) for times in suite)


def suite_table(suite: dict[str, Times]) -> str:
    rows = [(name, t["swi"] * 1e3, t["pylog"] * 1e3, ratio(t)) for name, t in suite.items()]
    mean = ("**Geometric mean**", "", "", mean_ratio(list(suite.values())))
    return table(("Program", "SWI ms", "pylog ms", "pylog / SWI"), [*rows, mean])


def _outcomes(results: Results, program: str) -> dict[str, Outcome]:
    found = results.get("peers", {}).get("outcomes", {}).get(program, {})
    return {peer: Outcome(**outcome) for peer, outcome in found.items()}


def _best_peer(results: Results, program: str) -> Outcome:
    return best_of(list(_outcomes(results, program).values())) or Outcome()


def _leads(results: Results) -> dict[str, float]:
    """How many times as fast as the best peer pylog is, on each program that a peer runs."""
    return {
        name: seconds / times["pylog"]
        for name, times in results["programs"]["tuned"].items()
        if (seconds := _best_peer(results, name).seconds)
    }


def _peer_cell(outcome: Outcome | None) -> str:
    if outcome is None or outcome.seconds is None:
        return "–"
    return "> " * outcome.stopped + figure(outcome.seconds * 1e3)


def programs_table(results: Results) -> str:
    leads, rows = _leads(results), []
    for name, times in results["programs"]["tuned"].items():
        outcomes = _outcomes(results, name)
        lead = "> " * _best_peer(results, name).stopped + figure(leads.get(name, 0))
        rows.append(
            [name]
            + [times[each] * 1e3 if each in times else "–" for each in ("swi", "janus", "pylog")]
            + [_peer_cell(outcomes.get(peer)) for peer in peers.VARIABLES]
            + [ratio(times), lead if name in leads else "–"]
        )
    engines = ("SWI", "janus", "pylog", *peers.VARIABLES)
    heading = ("Program", *(f"{each} ms" for each in engines), "pylog / SWI", "Best peer / pylog")
    return table(heading, rows)


def summary(results: Results) -> str:
    data = results["programs"]
    tuned, held_out = list(data["tuned"].values()), data["held_out"]
    worst = max(data["tuned"], key=lambda name: ratio(data["tuned"][name]))
    lines = [
        f"pylog takes **{mean_ratio(tuned):.1f} times** SWI-Prolog's CPU time on these"
        f" {len(tuned)} programs, and at most {ratio(data['tuned'][worst]):.1f} times ({worst}).",
        f"On {len(held_out)} more that are set aside from tuning it takes"
        f" **{mean_ratio(held_out):.1f} times**, and at most {ratio(held_out[-1]):.1f} times.",
    ]
    if data["newer"]:
        lines.append(
            f"On {data['newer']} those means are {mean_ratio(tuned, 'newer'):.1f} and"
            f" {mean_ratio(held_out, 'newer'):.1f}."
        )
    if "janus" in tuned[0]:
        lines.append(f"janus takes {mean_ratio(tuned, 'janus'):.1f} times SWI-Prolog's time.")
    if leads := _leads(results):
        closest = min(leads, key=leads.__getitem__)
        lines.append(
            f"pylog is **{_lead_in_words(results)}** as fast as the best peer on the {len(leads)}"
            f" programs where a peer has a time, and {leads[closest]:.1f} times at the closest"
            f" ({closest})."
        )
    if exact := [lead for name, lead in leads.items() if not _best_peer(results, name).stopped]:
        lines.append(
            f"On the {len(exact)} of those that a peer finishes, it is"
            f" {geometric_mean(exact):.0f} times as fast."
        )
    return "\n".join(f"- {line}" for line in lines)


def _lead_in_words(results: Results) -> str:
    leads = _leads(results)
    is_bound = any(_best_peer(results, name).stopped for name in leads)
    return f"{'at least ' * is_bound}{int(geometric_mean(leads.values()))} times"


def headline(results: Results) -> str:
    data = results["programs"]
    both = [*data["tuned"].values(), *data["held_out"]]
    rows = [(f"{len(both)} ordinary programs", "SWI-Prolog", list(map(ratio, both)))]
    for part, work in ("datalog", "Datalog programs"), ("constraints", "CLP(FD) problems"):
        if suite := results.get(part):
            rows.append((f"{len(suite)} {work}", "SWI-Prolog", list(map(ratio, suite.values()))))
    if workloads := results.get("python"):
        ratios = [ours / next(iter(routes.values())) for ours, routes in workloads.values()]
        rows.append((f"{len(ratios)} knowledge-base tasks from Python", "janus", ratios))
    text = table(
        ("Work", "Beside", "pylog's CPU time (geometric mean)", "At worst"),
        [(work, peer, f"{geometric_mean(r):.2f}×", f"{max(r):.2f}×") for work, peer, r in rows],
    )
    if _leads(results):
        names = " and ".join(results["peers"]["versions"])
        text += f"\n\nIt is {_lead_in_words(results)} as fast as the better of {names}"
        text += ", the other Prologs on PyPI, on the programs that they can run."
    return text


def peers_text(data: dict[str, Any]) -> str:
    versions = ", and ".join(f"{peer} {version}" for peer, version in data["versions"].items())
    faults = [
        (name, peer, outcome["fault"])
        for name, outcomes in data["outcomes"].items()
        for peer, outcome in outcomes.items()
        if outcome["fault"]
    ]
    reasons = table(("Program", "Peer", "Why it has no time"), faults)
    return f"The peers are {versions}.\n\n{reasons}"


def programs_chart(results: Results) -> str:
    rows = []
    for name, times in results["programs"]["tuned"].items():
        best = _best_peer(results, name)
        peer = best.seconds and best.seconds / times["swi"]
        rows.append(Row(name, ratio(times), peer, best.stopped))
    return chart(rows)
