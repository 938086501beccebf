"""Goals given as text. Each is read once, and becomes a procedure that can get hot."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from operator import itemgetter

from pylog.api.shortcuts import Shortcuts
from pylog.api.templates import arguments_factory, result_factory, result_type
from pylog.engine.body import checked_body
from pylog.engine.clauses import Rule
from pylog.engine.flags import SYNTAX_FLAGS, SYNTAX_SWITCHES
from pylog.engine.goals import read_goal
from pylog.engine.links import Code
from pylog.engine.machine import Frame
from pylog.engine.modules import Procedure
from pylog.engine.world import World
from pylog.terms import Var, atom, functor, is_compound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pylog.api.loops import Loops
    from pylog.api.shortcuts import First

    Bindings = Mapping[str, object]

MAX_GOALS = 2000

_QUERY = functor("?-", 1)
_settings_in = itemgetter("tier", *SYNTAX_FLAGS, *SYNTAX_SWITCHES)

# Names, brackets and commas alone, which no operator or quoting flag can make read differently.
_PLAIN_ITEM = r"(?:\w+\()*+\w++\)*+"
_PLAIN_TEXT = rf"{_PLAIN_ITEM}(?:, *{_PLAIN_ITEM})*+\.?"


Reading = tuple[Rule, dict[Var, str]]  # a goal as a clause, and the name of each parameter


def _read(world: World, text: str) -> Reading:
    read = read_goal(text, world.syntax("user"))
    variables = {var: atom(name) for name, var in read.variable_names.items()}
    body = read.term[1] if is_compound(read.term, _QUERY) else read.term
    return Rule(tuple(variables), checked_body(body), "user"), variables


class Goal:
    """A procedure whose parameters are the goal's named variables.

    `arguments(bindings)` is what to call it with, and `results[form](arguments)` is the present
    solution. `shortcut` and `loops` are what `shortcuts` last gave, for one result and for all.
    """

    __slots__ = ("arguments", "code", "loops", "results", "shortcut", "shortcuts", "shown")

    def __init__(self, world: World, reading: Reading) -> None:
        clause, variables = reading
        names = list(variables.values())
        procedure = Procedure("user", functor("<meta-call>", len(names)))
        procedure.store.add(clause)
        self.code = Code(world.linker, procedure)
        self.shown = {at: name for at, name in enumerate(names) if name[0] != "_"}
        self.arguments = arguments_factory(len(names))(partial(_check_names, names), *names)
        self.results = _Results(self.shown)
        self.shortcuts = Shortcuts(world.linker, clause, variables)
        self.shortcut: First | None = None
        self.loops: Loops | None = None


class _Results(dict[str, "Callable[[Any], Any]"]):
    """The function that builds each form of result, made on first use."""

    def __init__(self, shown: dict[int, str]) -> None:
        self._shown = shown

    def __missing__(self, form: str) -> Callable[[Any], Any]:
        factory = result_factory(tuple(self._shown), form)
        self[form] = factory(result_type(self._shown.values(), form))
        return self[form]


def _check_names(variables: Collection[str], given: Bindings) -> None:
    for name in given:
        if name in variables:
            continue
        if name[:1].islower():
            raise TypeError(f"unknown option {name!r}; variables are capitalised")
        known = ", ".join(variables) or "none"
        raise TypeError(f"the goal has no variable {name} (it has {known})")


def enter(frame: Frame) -> Frame:
    """The frame `(enter, goal, arguments)` starts a query."""
    return frame[1].code.entry(*frame[2], None)


class Goals:
    """The goals that an engine has read, for as long as their text would read the same.

    Those in `plain` always would, so they may be taken from there without a check.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._start_afresh()

    def _start_afresh(self) -> None:
        user = self._world.database.modules["user"]
        self.plain: dict[str, Goal] = {}
        self._known: dict[str, Goal] = {}
        self._readings: dict[str, Reading] = {}
        self._operators = user.operators.definitions()
        self._settings = _settings_in(self._world.flags)
        self._module_flags = dict(user.flags)

    def share_readings(self, original: Goals) -> None:
        """Spare a fork the reading of what its parent or a sibling has read."""
        original._refresh()
        self._start_afresh()
        self._readings = original._readings

    def find(self, text: str) -> Goal:
        self._refresh()
        return self._known.get(text) or self._add(text)

    def _refresh(self) -> None:
        user = self._world.database.modules["user"]
        if (
            user.operators.definitions() is not self._operators
            or _settings_in(self._world.flags) != self._settings
            or user.flags != self._module_flags
        ):
            self._start_afresh()

    def _add(self, text: str) -> Goal:
        if not isinstance(text, str):
            raise TypeError(f"a goal is text, not {type(text).__name__}; try 'call(G)', G=...")
        if len(self._known) >= MAX_GOALS:
            oldest = next(iter(self._known))
            del self._known[oldest]
            self.plain.pop(oldest, None)
        reading = self._readings.get(text)
        if reading is None:
            if len(self._readings) >= MAX_GOALS:
                self._readings.clear()
            reading = self._readings[text] = _read(self._world, text)
        goal = self._known[text] = Goal(self._world, reading)
        if re.fullmatch(_PLAIN_TEXT, text):
            self.plain[text] = goal
        return goal
