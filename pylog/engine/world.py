"""Everything that belongs to one engine."""

from __future__ import annotations

from pylog.engine.database import Database, Definition
from pylog.engine.flags import SYNTAX_FLAGS, SYNTAX_SWITCHES, initial_flags
from pylog.engine.linker import Linker
from pylog.engine.machine import Machine
from pylog.syntax import Syntax
from pylog.terms import Functor, Term

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO, TypeVar

    SomePart = TypeVar("SomePart", bound="Part")


class Part:
    """The state that one subject keeps in an engine: streams, global variables and so on."""

    def __init__(self, world: World) -> None:
        self.world = world

    def fork(self, world: World) -> Part | None:
        """This state, for a fork. None, the default, has the fork start afresh.

        The result shares nothing that either side changes. Pickling an engine pickles it.
        """
        return None


class World:
    def __init__(
        self,
        trusted: bool = False,
        stdin: TextIO | None = None,
        stdout: TextIO | None = None,
        stderr: TextIO | None = None,
    ) -> None:
        self.trusted = trusted
        self.stdin, self.stdout, self.stderr = stdin, stdout, stderr
        self.flags: dict[str, Term] = initial_flags()
        self.source_module = "user"
        self.parts: dict[type, Term] = {}
        self.linker = Linker(self)
        self.database = Database(self.linker.forget)
        # The machine that is running, or that ran last.
        self.machine = Machine(self)
        self.linker.attach(self.machine)

    def inherit(self, original: World) -> None:
        """Make this unused world a snapshot of another. Compiled code is not inherited."""
        self.flags.update(original.flags)
        self.linker.set_tier(self.flags["tier"])
        if original.flags["$watching"] == "true":
            self.linker.watch_bindings()
        self.database.inherit(original.database)
        for kind, part in original.parts.items():
            if (copy := part.fork(self)) is not None:
                self.parts[kind] = copy

    def part(self, kind: type[SomePart]) -> SomePart:
        """This engine's instance of a `Part`, made on first use."""
        found: SomePart | None = self.parts.get(kind)
        if found is None:
            found = self.parts[kind] = kind(self)
        return found

    def flag(self, name: str, module: str) -> Term:
        """A flag's value as a module sees it."""
        return self.database.module(module).flags.get(name, self.flags[name])

    def syntax(self, module: str) -> Syntax:
        """The settings for reading text in a module."""
        settings = {name: self.flag(name, module) for name in SYNTAX_FLAGS}
        settings |= {name: self.flag(name, module) == "true" for name in SYNTAX_SWITCHES}
        return Syntax(self.database.module(module).operators, **settings)

    def resolve(self, module: str, predicate: Functor) -> Definition | None:
        """What a call from this module runs, loading a library if that defines it."""
        found = self.database.lookup(module, predicate)
        if found is None:
            from pylog.engine.loader import autoload

            if autoload(self, predicate):
                found = self.database.lookup(module, predicate)
        return found
