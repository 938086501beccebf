"""Loads that change everything or nothing."""

from __future__ import annotations

from pylog.engine.journal import Journal, Restore
from pylog.engine.loader.state import Loader
from pylog.engine.world import World
from pylog.syntax import STANDARD_OPERATORS


class atomic_load:
    """If the body of the `with` statement raises, undo its changes to the program."""

    def __init__(self, world: World) -> None:
        self.world = world

    def __enter__(self) -> None:
        database = self.world.database
        self.outer = database.journal
        self.journal: Journal = {self.world: _settings_restorer(self.world)}
        database.journal = self.journal

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        database = self.world.database
        database.journal = None
        if kind is not None:
            self._roll_back()
        elif self.outer is not None:
            for touched, restore in self.journal.items():
                self.outer.setdefault(touched, restore)
        database.journal = self.outer

    def _roll_back(self) -> None:
        for restore in reversed(self.journal.values()):
            restore()
        for module in self.world.database.modules.values():
            if module.parent and module.operators.parent is not STANDARD_OPERATORS:
                module.operators.parent = module.parent.operators  # which may have been replaced


def _settings_restorer(world: World) -> Restore:
    loader, database = world.part(Loader), world.database
    flags, autoloaded = world.flags.copy(), database.autoloaded.copy()
    goals = loader.main, loader.programs

    def restore() -> None:
        if world.flags["tier"] != flags["tier"]:
            world.linker.set_tier(flags["tier"])
        world.flags.clear()
        world.flags.update(flags)
        loader.main, loader.programs = goals
        for predicate in database.autoloaded.keys() - autoloaded.keys():
            del database.autoloaded[predicate]
            database.changed(predicate)

    return restore
