"""Where a program spends its time, by predicate.

A second thread looks at the running thread's Python stack every few milliseconds, so the code
that is measured is the code that always runs. A predicate that the compiler has written into its
caller counts as part of that caller.
"""

from __future__ import annotations

import sys
import threading
from collections import Counter
from time import process_time
from types import FrameType

from pylog.engine.body import Node
from pylog.engine.declarations import BUILTINS, Builtin
from pylog.engine.interpreter import _run
from pylog.engine.links import Code
from pylog.engine.observing.backtrace import owners_of_nodes
from pylog.engine.world import World
from pylog.syntax import quote_atom
from pylog.terms import Term

INTERVAL = 0.002  # seconds; Python's own thread switching may make it longer


class Profiler:
    """Samples the current thread for as long as a `with` lasts."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.samples: Counter[tuple[Term, str]] = Counter()  # what was running, and how
        self.seconds = 0.0
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._sample, args=(threading.get_ident(),))
        self._builtins = {
            builtin.function.__code__: builtin
            for module in BUILTINS.values()
            for builtin in module.values()
        }

    def __enter__(self) -> Profiler:
        self.seconds = -process_time()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._thread.join()
        self.seconds += process_time()

    def _sample(self, thread: int) -> None:
        while not self._stopped.wait(INTERVAL):
            self.samples[self._running(sys._current_frames().get(thread))] += 1

    def _running(self, frame: FrameType | None) -> tuple[Term, str]:
        while frame is not None:
            code = frame.f_code
            if frame.f_globals is self.world.linker.namespace:
                unit = self.world.linker.program.namespace.units.get(code.co_name)
                if unit is not None and (unit.owner or unit.node):
                    return unit.owner or unit.node, "direct" if unit.guess else "general"
            elif code in self._builtins:
                return self._builtins[code], "built in"
            elif code is _run.__code__:
                return frame.f_locals["node"], "stored"
            elif code is Code.interpret.__code__:
                return frame.f_locals["self"].procedure, "stored"
            elif code.co_qualname == "Unit.compile":
                return "(compiling)", ""
            elif code.co_qualname == "Machine._trampoline":
                break
            frame = frame.f_back
        return "(backtracking and returning)", ""

    def report(self, top: int = 25) -> str:
        owners = owners_of_nodes(self.world)
        rows: Counter[tuple[str, str]] = Counter()
        for (what, tier), count in self.samples.items():
            if what is None or isinstance(what, Node):
                what = owners[what][0] if what in owners else "(goals and libraries)"
            rows[_name(what), tier] += count
        total = self.samples.total()
        lines = [f"{self.seconds:.2f} seconds of CPU time, {total} samples"]
        lines.append(f"{'Time':>6}  {'Tier':8}  Predicate")
        lines += [
            f"{n / total:6.1%}  {tier:8}  {name}" for (name, tier), n in rows.most_common(top)
        ]
        return "\n".join(lines) + "\n"


def _name(what: Term) -> str:
    if type(what) is str:
        return what
    module = "" if what.module == "user" or type(what) is Builtin else f"{what.module}:"
    return f"{module}{quote_atom(str(what.functor.name))}/{what.functor.arity}"
