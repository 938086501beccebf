"""SWI-Prolog in a process of its own, so that nothing a program does can harm the caller."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from secrets import token_hex
from threading import Timer

from pylog.api.toolkit_errors import ToolkitError
from pylog.swi.outcome import TIMED_OUT, Outcome, halted

HERE = Path(__file__).parent
START_SECONDS = 60
INSTALL_ADVICE = (
    "SWI-Prolog was not found, or did not start. Install it (`apt install swi-prolog`, "
    "`brew install swi-prolog` or `conda install -c conda-forge swi-prolog`) so that `swipl` is "
    "on PATH. With version 9.1.12 or later, `pip install janus-swi` adds its Python bridge."
)


class SwiUnavailable(ToolkitError):
    """SWI-Prolog is not installed, or does not start."""

    name = "swi_unavailable"


def bridges() -> list[str]:
    """The ways to reach SWI-Prolog that are installed, best first."""
    found = {"janus": find_spec("janus_swi"), "swipl": shutil.which("swipl")}
    return [name for name, place in found.items() if place]


def quoted(text: str) -> str:
    """A Prolog atom with this text, in ASCII."""
    escaped = (c if c.isascii() and c.isalnum() else f"\\x{ord(c):x}\\" for c in text)
    return f"'{''.join(escaped)}'"


class Worker:
    """One process that runs `server.pl`."""

    def __init__(self, bridge: str, folder: Path) -> None:
        marker = f"end_{token_hex(8)}"
        self._marker = f"{marker}\n".encode()
        self.alive = True
        self._timed_out = False
        server, goal = str(HERE / "server.pl"), f"pylog_server:serve({marker})"
        commands = {
            "janus": [sys.executable, "-P", str(HERE / "janus_worker.py"), server, goal],
            "swipl": ["swipl", "-q", "-f", "none", "--no-tty", "-g", goal, "-t", "halt", server],
        }
        self._process = subprocess.Popen(
            commands[bridge],
            cwd=folder,
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    @classmethod
    def start(cls, bridge: str | None, folder: Path, memory: int | None) -> Worker:
        """The first worker that answers: janus aborts beside a `swipl` it was not built for."""
        if bridge not in (None, "janus", "swipl"):
            raise ValueError(f"bridge= is 'janus' or 'swipl', not {bridge!r}")
        for candidate in bridges():
            if bridge in (None, candidate):
                worker = cls(candidate, folder)
                if worker.run("true", 1, START_SECONDS).answers:
                    if memory is not None:
                        worker.run(f"set_prolog_flag(stack_limit, {memory})", 1, START_SECONDS)
                    return worker
                worker.close()
        raise SwiUnavailable(INSTALL_ADVICE)

    def run(self, goal: str, limit: int, timeout: float) -> Outcome:
        assert self._process.stdin
        watchdog = Timer(timeout, self._time_out)
        watchdog.start()
        try:
            with suppress(BrokenPipeError):  # reading finds out why
                self._process.stdin.write(f"run({quoted(goal)}, {limit}).\n".encode())
                self._process.stdin.flush()
            output, _ = self._read_part()
            report, complete = self._read_part()
            if complete:
                return Outcome.reported(report, output)
            return Outcome.stopped(self._cause_of_death(), output)
        finally:
            watchdog.cancel()

    def close(self) -> None:
        with suppress(BrokenPipeError), self._process:
            self._process.kill()

    def _read_part(self) -> tuple[str, bool]:
        """The text up to the next marker, and whether that marker came."""
        assert self._process.stdout
        data = bytearray()
        while not data.endswith(self._marker) and (line := self._process.stdout.readline()):
            data += line
        text = data.removesuffix(self._marker).decode(errors="replace")
        return text, data.endswith(self._marker)

    def _time_out(self) -> None:
        self._timed_out, self.alive = True, False
        self._process.kill()

    def _cause_of_death(self) -> str:
        self.alive = False
        status = self._process.wait()
        if self._timed_out:
            return TIMED_OUT
        return halted(status) if status >= 0 else f"crashed with signal {-status}"
