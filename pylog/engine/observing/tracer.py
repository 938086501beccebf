"""The four-port tracer. It observes only while it is tracing, or has spy points to look for."""

from __future__ import annotations

from pylog.engine.database import Definition
from pylog.engine.declarations import Builtin
from pylog.engine.machine import Frame
from pylog.engine.observing.observer import CLAUSES, GOALS, Box, Observer
from pylog.engine.observing.wording import abbreviated
from pylog.engine.streams import Streams
from pylog.engine.world import Part, World
from pylog.syntax import format_term
from pylog.terms import COLON, Functor, Term
from pylog.terms.errors import Uncatchable

PORTS = ("call", "exit", "redo", "fail", "exception")

_UNTRACED = ("trace", "notrace", "tracing", "debug", "nodebug")
_ACTIONS = {
    "c": "creep", " ": "creep", "\n": "creep", "\r": "creep", "s": "skip", "l": "leap",
    "r": "retry", "f": "fail", "a": "abort", "n": "nodebug", "": "nodebug", "\x04": "nodebug",
}  # fmt: skip
_HELP = """\
    c, space, Enter  creep: go to the next port
    s                skip: go to this goal's exit or failure
    l                leap: go to the next spy point
    r                retry: start this goal again
    f                fail: make this goal fail
    n                nodebug: go on without the debugger
    a                abort: abandon the query
    h, ?             help
"""


class Tracer(Observer, Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.tracing = False
        self.spied: dict[tuple[str, Functor], None] = {}  # by the module that defines them
        self.leashed, self.visible = set(PORTS), set(PORTS)
        self._skipping: Box | None = None

    def switch(self, tracing: bool, debugging: bool = True) -> None:
        """Set the mode, also for code that is running."""
        self.tracing, self._skipping = tracing, None
        self.world.flags["debug"] = "true" if debugging else "false"
        self.world.linker.set_debugger(self if debugging and (tracing or self.spied) else None)

    @property
    def debugging(self) -> bool:
        return bool(self.world.flags["debug"] == "true")

    # Ports

    def on_call(self, box: Box) -> Frame:
        return self._port("call", box)

    def on_exit(self, box: Box) -> Frame:
        return self._port("exit", box)

    def on_fail(self, box: Box) -> Frame:
        return self._port("fail", box)

    def on_exception(self, box: Box, ball: Term) -> None:
        self._port("exception", box)

    def on_redo(self, box: Box) -> Frame:
        owner: Box | None = box
        while owner is not None and owner.kind not in GOALS:
            owner = owner.parent
        if owner is None or not (owner.kind is CLAUSES or owner.outside):
            return None  # a leaf's own backtracking is its own business
        owner.outside = False
        return self._port("redo", owner)

    def _port(self, port: str, box: Box) -> Frame:
        if box.kind not in GOALS or not self._shows(port, box):
            return None
        output = self.world.part(Streams).user_error
        asks = port in self.leashed
        while True:
            output.write("\n" * (output.position.column > 0) + self._line(port, box))
            if not (asks and self.world.part(Streams).stdin.is_terminal()):
                output.write("\n")
                return self._act("creep", port, box) if asks else None
            if (action := self._ask(port)) is not None:
                return self._act(action, port, box)

    def _shows(self, port: str, box: Box) -> bool:
        if self._skipping is not None:
            if box.depth > self._skipping.depth or (box is self._skipping and port == "redo"):
                return False
            self._skipping = None
        found = box.definition
        if type(found) is Builtin and found.functor.name in _UNTRACED:
            return False
        is_spied = found is not None and (found.module, found.functor) in self.spied
        return port in self.visible and (self.tracing or (is_spied and self.debugging))

    def _line(self, port: str, box: Box) -> str:
        goal, found = abbreviated(box.goal), box.definition
        if found is not None and found.module not in ("user", "system"):
            goal = [COLON, found.module, goal]
        operators = self.world.database.module("user").operators
        text = format_term(goal, operators, quoted=True, numbervars=True, spacing="next_argument")
        return f"{'^' if _takes_goals(found) else ' '}  {port.title()}: ({box.depth}) {text}"

    # The user's choice

    def _ask(self, port: str) -> str | None:
        streams = self.world.part(Streams)
        streams.user_error.write(" ? ")
        streams.flush_all()
        action = _ACTIONS.get(streams.stdin.read_key())
        if port == "exception" and action in ("retry", "fail", "abort"):
            streams.user_error.write(f"cannot {action} while an exception is on its way\n")
            return None
        streams.user_error.write(f"{action}\n" if action else f"help\n{_HELP}")
        return action

    def _act(self, action: str, port: str, box: Box) -> Frame:
        self.switch(action not in ("leap", "nodebug", "abort"), action != "nodebug")
        if action == "abort":
            raise Uncatchable("$aborted")
        if action == "skip" and port in ("call", "redo"):
            self._skipping = box
        elif action == "retry":
            return self.retry(box)
        elif action == "fail" and port != "fail":
            return self.give_up(box)
        return None


def _takes_goals(definition: Definition | None) -> bool:
    if isinstance(definition, Builtin):
        return any(mode == ":" for mode, _ in definition.parameters)
    return definition is not None and bool(definition.meta)
