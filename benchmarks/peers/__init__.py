"""The other Prologs that run inside Python, and how a program is timed on one."""

import os
import re
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.peers.child import LOADING
from benchmarks.peers.porting import ported
from benchmarks.processes import MeasurementError, last_line, output_of
from benchmarks.timing import read_report

CHILD = str(Path(__file__).with_name("child.py"))
# Each variable names the Python of an environment that has the peer.
VARIABLES = {"clausal": "PYLOG_CLAUSAL_PYTHON", "uc-prolog": "PYLOG_UC_PROLOG_PYTHON"}
LIMIT = 10.0  # CPU seconds for one run


@dataclass(frozen=True)
class Outcome:
    """The CPU seconds of a peer's best run, or those after which it was stopped, or a fault."""

    seconds: float | None = None
    stopped: bool = False
    fault: str | None = None

    def __str__(self) -> str:
        return self.fault or f"{'over ' * self.stopped}{self.seconds:.3g} s"


def installed() -> dict[str, str]:
    """The Python of each peer that has been named."""
    return {peer: os.environ[name] for peer, name in VARIABLES.items() if os.environ.get(name)}


def version_of(peer: str) -> str:
    script = (
        "import importlib.metadata as m, platform;"
        f"print(m.version({peer!r}), 'on CPython', platform.python_version())"
    )
    return output_of([installed()[peer], "-c", script], LOADING).strip()


def time_on_peers(program: Path, limit: float = LIMIT) -> dict[str, Outcome]:
    """A peer is stopped at the limit, or as soon as it is slower than an earlier one."""
    outcomes = {}
    for peer in installed():
        outcomes[peer] = time_on_peer(peer, program, limit)
        limit = outcomes[peer].seconds or limit
    return outcomes


def time_on_peer(peer: str, program: Path, limit: float) -> Outcome:
    command = [installed()[peer], "-P", CHILD, peer]
    with tempfile.TemporaryDirectory() as folder:
        port = Path(folder, "ported_program.pl")
        port.write_text(ported(program, _provided(*command)), encoding="utf-8")
        try:
            output = output_of([*command, str(port), str(limit)], 10 * (LOADING + limit))
            if last_line(output) == "slower":
                return Outcome(limit, stopped=True)
            return Outcome(read_report(output).warm)
        except MeasurementError as fault:
            return Outcome(fault=_in_words(str(fault)))


def best_of(outcomes: list[Outcome]) -> Outcome | None:
    """The quickest, if any peer ran the program. If that was stopped, its time is a lower bound."""
    timed = [outcome for outcome in outcomes if outcome.seconds]
    return min(timed, key=lambda outcome: (outcome.seconds, outcome.stopped), default=None)


def _in_words(fault: str) -> str:
    fault = re.sub(r"^lacks\((\S+?) ?/ ?(\d+)\)$", r"lacks \1/\2", fault)
    fault = re.sub(r"^error\((\w+).*", r"raises \1", fault)
    return {"no_answer": "fails", "wrong_answer": "gives a wrong answer"}.get(fault, fault)


@cache
def _provided(*command: str) -> frozenset[str]:
    return frozenset(output_of(command, 5 * LOADING).split())
