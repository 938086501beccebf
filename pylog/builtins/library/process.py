"""Starting other programs, and waiting for them."""

from __future__ import annotations

import os
import shutil
import subprocess
from io import TextIOWrapper
from time import monotonic

from pylog.builtins.library.signals import signal_number
from pylog.builtins.options import must_be_path, option_values
from pylog.engine.checks import must_be_number
from pylog.engine.declarations import HOST, builtin
from pylog.engine.machine import Machine
from pylog.engine.streams import InputStream, OutputStream, Streams, os_error
from pylog.engine.world import Part, World
from pylog.terms import NIL, Term, compound, deref, functor, is_compound
from pylog.terms.errors import domain_error, existence_error
from pylog.terms.text import text_of

_PATH = functor("path", 1)
_PIPES = (functor("pipe", 1), functor("pipe", 2))
_CHANNELS = ("stdin", "stdout", "stderr")
_WAIT_STEP = 0.05  # seconds between looks at the limits


class Children(Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.running: dict[int, subprocess.Popen[bytes]] = {}

    def get(self, pid: int) -> subprocess.Popen[bytes]:
        if pid not in self.running:
            raise existence_error("process", pid)
        return self.running[pid]


def _executable(program: Term) -> str:
    if is_compound(program, _PATH):
        found = shutil.which(must_be_path(deref(program[1])))
    else:
        found = shutil.which(os.path.abspath(must_be_path(program)))
    if found is None:
        raise existence_error("source_sink", program)
    return found


def _is_pipe(spec: Term) -> bool:
    return type(spec) is list and spec[0] in _PIPES


def _connection(spec: Term) -> int | None:
    if _is_pipe(spec):
        return subprocess.PIPE
    if spec not in ("std", "null"):
        raise domain_error("process_stream", spec)
    return subprocess.DEVNULL if spec == "null" else None


def _environment(options: dict[str, Term]) -> dict[str, str]:
    given = option_values(options.get("env", options.get("environment", NIL)))
    inherited = {} if "env" in options else dict(os.environ)
    return inherited | {name: text_of(value) for name, value in given.items()}


@builtin("start(+term, +list, +term, -term, -term)", HOST, module="process")
def start(m: Machine, program: Term, arguments: list[Term], option_list: Term) -> Term:
    options, streams = option_values(option_list), m.world.part(Streams)
    specs = {channel: options.get(channel, "std") for channel in _CHANNELS}
    stdin, stdout, stderr = map(_connection, specs.values())
    command = [_executable(program), *map(must_be_path, arguments)]
    folder = must_be_path(options["cwd"]) if "cwd" in options else None
    streams.flush_all()
    try:
        child = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=folder,
            env=_environment(options),
        )
    except OSError as fault:
        raise os_error(fault, "execute", "source_sink", program) from None
    except ValueError:
        raise domain_error("process_option", option_list) from None
    m.world.part(Children).running[child.pid] = child
    pipes = {channel: spec for channel, spec in specs.items() if _is_pipe(spec)}
    for channel, spec in pipes.items():
        file = TextIOWrapper(getattr(child, channel), encoding="utf-8")
        stream = streams.add((OutputStream if channel == "stdin" else InputStream)(file))
        if not m.unify(spec[1], stream):
            return None
    return child.pid, "true" if pipes else "false"


@builtin("process_wait(+integer, -term)", HOST, module="process")
@builtin("process_wait(+integer, -term, +term)", HOST, module="process")
def process_wait(m: Machine, pid: int, options: Term = NIL) -> Term:
    """Wait for a process: its status is `exit(N)`, `killed(Signal)` or, after the seconds of the
    option `timeout`, `timeout`."""
    children, timeout = m.world.part(Children), option_values(options).get("timeout", "infinite")
    deadline = monotonic() + (float("inf") if timeout == "infinite" else must_be_number(timeout))
    while True:
        try:
            status = children.get(pid).wait(max(0, min(_WAIT_STEP, deadline - monotonic())))
        except subprocess.TimeoutExpired:
            m.poll()
            if monotonic() >= deadline:
                return "timeout"
        else:
            del children.running[pid]
            return compound("exit", status) if status >= 0 else compound("killed", -status)


@builtin("process_kill(+integer)", HOST, module="process")
@builtin("process_kill(+integer, +term)", HOST, module="process")
def process_kill(m: Machine, pid: int, signal: Term = "term") -> bool:
    """Send a signal, by default `term`, to a process that `process_create/3` started."""
    m.world.part(Children).get(pid).send_signal(signal_number(signal))
    return True
