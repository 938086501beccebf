"""Goals given as text. Each is read once, and becomes a procedure that can get hot."""

from __future__ import annotations

import re
from collections.abc import Mapping
from operator import itemgetter

from pylog import terms
from pylog.api.answers import ANSWER, ROW, Answer
from pylog.api.conversion import to_prolog, to_python
from pylog.api.lookups import Lookup, is_simple_call
from pylog.engine.body import checked_body
from pylog.engine.flags import SYNTAX_FLAGS, SYNTAX_SWITCHES
from pylog.engine.goals import read_goal
from pylog.engine.linker import Code
from pylog.engine.machine import Frame
from pylog.engine.metacall import anonymous_procedure
from pylog.engine.modules import Procedure
from pylog.engine.world import World
from pylog.terms import Var, atom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pylog.engine.store import ClauseStore

MAX_GOALS = 2000

_settings_in = itemgetter("tier", *SYNTAX_FLAGS, *SYNTAX_SWITCHES)

# Names, brackets and commas alone, which no operator or quoting flag can make read differently.
_PLAIN_ITEM = r"(?:\w+\()*+\w++\)*+"
_PLAIN_TEXT = rf"{_PLAIN_ITEM}(?:, *{_PLAIN_ITEM})*+\.?"


class Goal:
    """A procedure whose parameters are the goal's named variables.

    If the goal is one simple call, `link` leads to what it calls.
    """

    __slots__ = ("_call", "_names", "code", "link", "lookups", "positions", "shown")

    def __init__(self, world: World, text: str) -> None:
        read = read_goal(text, world.syntax("user"))
        variables = read.variable_names
        procedure = anonymous_procedure(list(variables.values()), checked_body(read.term), "user")
        self.code = Code(world.linker, procedure)
        self.positions = {atom(name): position for position, name in enumerate(variables)}
        self.shown = [(name, at) for name, at in self.positions.items() if name[0] != "_"]
        self.link = world.linker.link("user", read.term[0]) if is_simple_call(read.term) else None
        self.lookups: dict[tuple[str, ...], Lookup] = {}  # by form, and then the given variables
        self._call = read.term
        self._names = {var: atom(name) for name, var in variables.items()}

    def table(self) -> ClauseStore | None:
        """The facts that answer this goal, if it is a simple call of facts alone."""
        link = self.link
        if link is None:
            return None
        found = link.definition
        if found is None and link.linker.lookup(link.module, link.functor) is not None:
            found = link.resolve()
        if type(found) is not Procedure or found.store.rules or found.meta:
            return None
        return found.store

    def lookup(self, form: str, bindings: Mapping[str, object]) -> Lookup:
        key = (form, *bindings)
        found = self.lookups.get(key)
        if found is None:
            self.check_names(key[1:])
            found = self.lookups[key] = Lookup(self._call[1:], self._names, key[1:], form)
        return found

    def arguments(self, bindings: Mapping[str, object]) -> list[terms.Term]:
        """What to call the procedure with: the given values, and otherwise fresh variables."""
        args: list[terms.Term] = []
        variables: dict[str, Var] = {}
        unused = len(bindings)
        for name in self.positions:
            if name in bindings:
                value = bindings[name]
                args.append(value if type(value) is int else to_prolog(value, variables))
                unused -= 1
            else:
                var = Var()
                var.ref = None
                args.append(var)
        if unused:
            self.check_names(tuple(bindings))
        return args

    def check_names(self, names: tuple[str, ...]) -> None:
        for name in names:
            if name in self.positions:
                continue
            if name[:1].islower():
                raise TypeError(f"unknown option {name!r}; variables are capitalised")
            known = ", ".join(self.positions) or "none"
            raise TypeError(f"the goal has no variable {name} (it has {known})")

    def result(self, args: list[terms.Term], form: str) -> Any:
        """What the caller gets for the present solution."""
        if form is not ANSWER:
            return tuple([to_python(args[at]) for _, at in self.shown]) if form is ROW else True
        answer = object.__new__(Answer)  # filled in place, which saves a copy and a call
        values = answer.__dict__
        for name, position in self.shown:
            value = args[position]
            if type(value) is Var:
                value = value.ref
            simple = type(value) is str or type(value) is int
            values[name] = value if simple else to_python(args[position])
        return answer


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
        self._operators = user.operators.definitions()
        self._settings = _settings_in(self._world.flags)
        self._module_flags = dict(user.flags)

    def find(self, text: str) -> Goal:
        user = self._world.database.modules["user"]
        if (
            user.operators.definitions() is not self._operators
            or _settings_in(self._world.flags) != self._settings
            or user.flags != self._module_flags
        ):
            self._start_afresh()
        return self._known.get(text) or self._read(text)

    def _read(self, text: str) -> Goal:
        if not isinstance(text, str):
            raise TypeError(f"a goal is text, not {type(text).__name__}; try 'call(G)', G=...")
        if len(self._known) >= MAX_GOALS:
            oldest = next(iter(self._known))
            del self._known[oldest]
            self.plain.pop(oldest, None)
        goal = self._known[text] = Goal(self._world, text)
        if re.fullmatch(_PLAIN_TEXT, text):
            self.plain[text] = goal
        return goal
