"""Work that a Python program gives to Prolog, written for pylog and for janus.

`python -m benchmarks.python_workloads NAME [JANUS_ROUTE]` times one route in this process.
A route is a function that does the work and returns a checksum, on which all routes must agree.
"""

import json
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

RULES = Path(__file__).with_name("company.pl")
TEAMS = 1000
ROLES = ("viewer", "editor", "admin")
ACTIONS = ("read", "write", "delete")

Route = Callable[[Any, Any], int]


@dataclass(frozen=True)
class Workload:
    """`inputs(size)` is what a route is given, and `size` is the number of operations in it.

    The first of the janus routes is the one that does what pylog's does, in the same way.
    """

    description: str
    size: int
    inputs: Callable[[int], Any]
    pylog: Route
    janus: dict[str, Route]
    staff: int = 10_000
    rounds: int = 7


def employees(count: int) -> list[tuple[str, int, str]]:
    return [(f"e{n}", n, f"t{n % TEAMS}") for n in range(count)]


def tables(staff: int) -> dict[str, list[Any]]:
    return {
        "employee": employees(staff),
        "team": [(f"t{n}", f"s{n % 20}") for n in range(TEAMS)],
        "manager": [(f"e{n}", f"e{(n - 1) // 4}") for n in range(1, staff)],
        "role": [(f"e{n}", ROLES[n % 3]) for n in range(staff)],
        "grant": [(r, a, f"f{n}") for r, a in zip(ROLES, ACTIONS, strict=True) for n in range(50)],
        "suspended": [(f"e{n}",) for n in range(0, staff, 17)],
    }


def names(count: int) -> list[str]:
    return [f"e{n * 7919 % 10_000}" for n in range(count)]


def teams(count: int) -> list[str]:
    return [f"t{n % TEAMS}" for n in range(count)]


def requests(count: int) -> list[tuple[str, str, str]]:
    return [(name, ACTIONS[n % 5 % 3], f"f{n % 60}") for n, name in enumerate(names(count))]


def add_each(kb: Any, rows: list[Any]) -> int:
    for a, b, c in rows:
        kb.add_fact("event", a, b, c)
    return len(rows)


def janus_add_each(janus: Any, rows: list[Any]) -> int:
    for a, b, c in rows:
        janus.query_once("assertz(event(A, B, C))", {"A": a, "B": b, "C": c})
    return len(rows)


def janus_bulk(goal: str) -> Route:
    return lambda janus, rows: len(rows) * janus.query_once(goal, {"Rows": rows})["truth"]


LOOKUP = "employee(Name, Id, _)"
SCAN = "employee(Name, Id, Team)"
JOIN = "employee(Name, Id, Team), team(Team, Site)"
FIND_ALL = "findall(-(_N, _I, _T), employee(_N, _I, _T), Rows)"

WORKLOADS = {
    "lookup": Workload(
        "a small repeated query", 20_000, names,
        lambda kb, keys: sum(kb.once(LOOKUP, Name=key)["Id"] for key in keys),
        {"query_once": lambda j, keys: sum(j.query_once(LOOKUP, {"Name": k})["Id"] for k in keys),
         "apply_once": lambda j, keys: sum(j.apply_once("user", "id", key) for key in keys)},
    ),
    "add_fact": Workload(
        "one added fact", 20_000, employees, add_each, {"query_once": janus_add_each}, staff=0,
    ),
    "scan": Workload(
        "each answer of a scan of 100,000", 100_000, int,
        lambda kb, _: sum(answer["Id"] for answer in kb.query(SCAN)),
        {"query": lambda j, _: sum(answer["Id"] for answer in j.query(SCAN)),
         "findall": lambda j, _: sum(row[1] for row in j.query_once(FIND_ALL)["Rows"])},
        staff=100_000,
    ),
    "add_facts": Workload(
        "each row of a million, in bulk", 1_000_000, employees,
        lambda kb, rows: kb.add_facts("event", rows),
        {"recursion": janus_bulk("add_events(Rows)"),
         "forall": janus_bulk("forall(member(-(_A, _B, _C), Rows), assertz(event(_A, _B, _C)))")},
        staff=0, rounds=1,
    ),
    "join_one": Workload(
        "a join from a key", 10_000, names,
        lambda kb, keys: sum(len(kb.once(JOIN, Name=key)["Site"]) for key in keys),
        {"query_once": lambda j, keys: sum(
            len(j.query_once(JOIN, {"Name": key})["Site"]) for key in keys)},
    ),
    "join_all": Workload(
        "each answer of a whole join", 10_000, int,
        lambda kb, _: sum(len(answer["Site"]) for answer in kb.query(JOIN)),
        {"query": lambda j, _: sum(len(answer["Site"]) for answer in j.query(JOIN))},
    ),
    "policy": Workload(
        "an access check by rules", 10_000, requests,
        lambda kb, asks: sum(kb.holds("may(U, A, F)", U=u, A=a, F=f) for u, a, f in asks),
        {"query_once": lambda j, asks: sum(
            j.query_once("may(U, A, F)", {"U": u, "A": a, "F": f})["truth"] for u, a, f in asks)},
    ),
    "ancestors": Workload(
        "a recursive query, with all its answers", 3_000, names,
        lambda kb, keys: sum(len(list(kb.query("above(N, B)", N=key))) for key in keys),
        {"query": lambda j, keys: sum(len(list(j.query("above(N, B)", {"N": k}))) for k in keys)},
    ),
    "aggregate": Workload(
        "a count of ten rows", 5_000, teams,
        lambda kb, keys: sum(kb.once("team_size(T, N)", T=key)["N"] for key in keys),
        {"query_once": lambda j, keys: sum(
            j.query_once("team_size(T, N)", {"T": key})["N"] for key in keys)},
    ),
    "join_cold": Workload(
        "a join from keys never asked before", 100_000, lambda n: [f"e{k}" for k in range(n)],
        lambda kb, keys: sum(len(kb.once(JOIN, Name=key)["Site"]) for key in keys),
        {"query_once": lambda j, keys: sum(
            len(j.query_once(JOIN, {"Name": key})["Site"]) for key in keys)},
        staff=100_000, rounds=1,
    ),
    "depth": Workload(
        "a recursion that is not a last call", 5_000, names,
        lambda kb, keys: sum(kb.once("level(N, L)", N=key)["L"] for key in keys),
        {"query_once": lambda j, keys: sum(
            j.query_once("level(N, L)", {"N": key})["L"] for key in keys)},
    ),
    "tabled": Workload(
        "a new tabled call, with all its answers", 10_000, names,
        lambda kb, keys: sum(len(list(kb.query("reports_to(N, B)", N=key))) for key in keys),
        {"query": lambda j, keys: sum(
            len(list(j.query("reports_to(N, B)", {"N": key}))) for key in keys)},
        rounds=1,
    ),
}  # fmt: skip


def pylog_engine(staff: int) -> Any:
    from pylog import Engine

    kb = Engine()
    kb.consult(RULES)
    for name, rows in tables(staff).items():
        kb.add_facts(name, rows)
    return kb


def janus_engine(staff: int) -> Any:
    import janus_swi

    janus_swi.consult(str(RULES))
    add = "forall(member(_R, Rows), (_R =.. [_|_As], _F =.. [Name|_As], assertz(_F)))"
    for name, rows in tables(staff).items():
        janus_swi.query_once(add, {"Name": name, "Rows": rows})
    return janus_swi


def measure(name: str, janus_route: str | None = None) -> dict[str, float]:
    """The best CPU seconds for one operation, and the checksum."""
    workload = WORKLOADS[name]
    engine = (janus_engine if janus_route else pylog_engine)(workload.staff)
    route = workload.janus[janus_route] if janus_route else workload.pylog
    inputs = workload.inputs(workload.size)
    times = []
    for _ in range(workload.rounds):
        start = time.process_time()
        checksum = route(engine, inputs)
        times.append(time.process_time() - start)
    return {"seconds": min(times) / workload.size, "checksum": checksum}


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:])))
