"""The process in which a peer is timed. It runs in the peer's own environment, without pylog.

`python child.py PEER` prints the names of the built-ins that must not be supplied to it.
`python child.py PEER FILE SECONDS` prints `timed COLD WARM`, `fault WHY`, or `slower` if the first
run takes more CPU time than that.
"""

import os
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path

LOADING = 10  # CPU seconds for loading, and for the program's directives
REPEATING = 1.5  # runs are repeated until they have taken this long


def clausal_names() -> list[str]:
    import clausal

    lowered = ["findall", "bagof", "setof", "forall", "once", "halt"]  # by its compiler
    narrower = {"must_be"}  # it has no list(Type)
    return [*(clausal._BUILTIN_CLASSES.keys() - narrower), *lowered]


def clausal_check(program: Path) -> Callable[[], str]:
    import clausal
    from clausal.testing import load_clausal_module

    module = load_clausal_module(str(program))
    clausal.once("peer_start", module)

    def check() -> str:
        outcome = clausal.Var()
        clausal.once(("peer_check", outcome), module)
        match clausal.to_python(outcome):
            case ("error", ("existence_error", "procedure", (_, name, arity)), _):
                return f"lacks({name}/{arity})"
            case ("lacks", (_, name, arity)):
                return f"lacks({name}/{arity})"
            case ("error", (kind, *_), ("/", name, arity)):
                return f"raises {kind} in {name}/{arity}"
            case other:
                return str(other)

    return check


def uc_prolog_check(program: Path) -> Callable[[], str]:
    from uc_prolog import Engine

    engine = Engine()
    conjunction = "','(A, B) :- call(A), call(B)."  # which it lacks inside control constructs
    for text in conjunction, program.read_text(encoding="utf-8"), "?- peer_start.":
        if (reply := engine.eval(text)).startswith("Error"):
            raise RuntimeError(reply)
    return lambda: engine.eval("?- once(peer_check(X)).").removeprefix("X = ").rstrip(".")


# uc-prolog prefers its own built-ins to a program's clauses, so it can be given everything.
PEERS = {"clausal": (clausal_names, clausal_check), "uc-prolog": (list, uc_prolog_check)}


def finish(report: str) -> None:
    print("\n" + " ".join(report.split())[:200], flush=True)
    os._exit(0)


def stop_after(seconds: float, report: str) -> None:
    signal.signal(signal.SIGPROF, lambda *_: finish(report))
    signal.setitimer(signal.ITIMER_PROF, seconds)


def timed(check: Callable[[], str]) -> float:
    start = time.process_time()
    if (outcome := check()) != "right":
        finish(f"fault {outcome}")
    return time.process_time() - start


def measure(load: Callable[[Path], Callable[[], str]], program: Path, seconds: float) -> None:
    sys.setrecursionlimit(100_000)  # both peers recurse on the depth of terms
    try:
        stop_after(LOADING, f"fault loading takes over {LOADING} s")
        check = load(program)
        stop_after(seconds, "slower")
        times = [timed(check)]
        signal.setitimer(signal.ITIMER_PROF, 0)
        while sum(times) < REPEATING:
            times.append(timed(check))
    except Exception as error:
        finish(f"fault {type(error).__name__}: {error}")
    finish(f"timed {times[0]} {min(times)}")


if __name__ == "__main__":
    names, load = PEERS[sys.argv[1]]
    if len(sys.argv) == 2:
        print(*names())
    else:
        measure(load, Path(sys.argv[2]), float(sys.argv[3]))
