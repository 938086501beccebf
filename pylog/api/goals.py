"""Goals given as text. Each is read once, and becomes a procedure that can get hot."""

from __future__ import annotations

from collections.abc import Mapping
from operator import itemgetter

from pylog import terms
from pylog.api.answers import Answer
from pylog.api.conversion import to_prolog, to_python
from pylog.engine.body import checked_body
from pylog.engine.flags import SYNTAX_FLAGS
from pylog.engine.goals import read_goal
from pylog.engine.linker import Code
from pylog.engine.machine import Frame
from pylog.engine.metacall import anonymous_procedure
from pylog.engine.world import World
from pylog.terms import Var

MAX_GOALS = 2000

_settings_in = itemgetter("tier", *SYNTAX_FLAGS)


class Goal:
    """A procedure whose parameters are the goal's named variables."""

    __slots__ = ("code", "positions", "shown")

    def __init__(self, world: World, text: str) -> None:
        read = read_goal(text, world.syntax("user"))
        variables = read.variable_names
        procedure = anonymous_procedure(list(variables.values()), checked_body(read.term), "user")
        self.code = Code(world.linker, procedure)
        self.positions = {name: position for position, name in enumerate(variables)}
        self.shown = [(name, at) for name, at in self.positions.items() if name[0] != "_"]

    def arguments(self, bindings: Mapping[str, object]) -> list[terms.Term]:
        """What to call the procedure with: the given values, and otherwise fresh variables."""
        args: list[terms.Term] = []
        for _ in self.positions:
            var = Var()
            var.ref = None
            args.append(var)
        if bindings:
            variables: dict[str, Var] = {}
            for name in bindings:
                if name not in self.positions:
                    raise self._unknown_keyword(name)
                args[self.positions[name]] = to_prolog(bindings[name], variables)
        return args

    def _unknown_keyword(self, name: str) -> TypeError:
        if name[:1].islower():
            return TypeError(f"unknown option {name!r}; variables are capitalised")
        known = ", ".join(self.positions) or "none"
        return TypeError(f"the goal has no variable {name} (it has {known})")

    def answer(self, args: list[terms.Term]) -> Answer:
        answer = object.__new__(Answer)  # filled in place, which saves a copy and a call
        values = answer.__dict__
        for name, position in self.shown:
            values[name] = to_python(args[position])
        return answer


def enter(frame: Frame) -> Frame:
    """The frame `(enter, goal, arguments)` starts a query."""
    return frame[1].code.entry(*frame[2], None)


class Goals:
    """The goals that an engine has read, for as long as their text would read the same."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._user = world.database.module("user")
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._known: dict[str, Goal] = {}
        self._operators = self._user.operators.definitions()
        self._settings = _settings_in(self._world.flags)
        self._module_flags = dict(self._user.flags)

    def find(self, text: str) -> Goal:
        user = self._user
        if (
            user.operators.definitions() is not self._operators
            or _settings_in(self._world.flags) != self._settings
            or user.flags != self._module_flags
        ):
            self._start_afresh()
        goal = self._known.get(text)
        if goal is None:
            if not isinstance(text, str):
                raise TypeError(f"a goal is text, not {type(text).__name__}; try 'call(G)', G=...")
            if len(self._known) >= MAX_GOALS:
                del self._known[next(iter(self._known))]
            goal = self._known[text] = Goal(self._world, text)
        return goal
