"""What the linker hands out in place of links while a machine is observed."""

from __future__ import annotations

from pylog.engine.database import Definition
from pylog.engine.linker import PRIVATE, Linker
from pylog.engine.links import Link
from pylog.engine.machine import Frame
from pylog.engine.world import World
from pylog.terms import Functor, Term


class Probe:
    """A link that passes its calls to the observer. With no observer, it is as good as the link."""

    __slots__ = ("functor", "link", "linker", "module")

    def __init__(self, link: Link) -> None:
        self.link, self.linker = link, link.linker
        self.module, self.functor = link.module, link.functor

    @property
    def definition(self) -> Definition | None:
        """Hidden from the compiler while debugging, so that waiting code calls every goal here."""
        return self.link.definition if self.linker.debugger is None else None

    def resolve(self) -> Definition | None:
        """Hidden from the interpreter, which would otherwise run built-ins by itself."""
        found = self.link.resolve()
        return found if self.linker.observer is None else None

    def entry(self, *args: Term) -> Frame:
        observer = self.linker.observer
        if observer is None:
            return self.link.entry(*args)
        return observer.enter(self.link, args[:-1], args[-1])


class Probes(dict[Functor, "_ProbesByModule"]):
    """Shaped like the linker's table of links, and never lacking one."""

    def __init__(self, linker: Linker) -> None:
        self.linker = linker

    def __missing__(self, predicate: Functor) -> _ProbesByModule:
        return self.setdefault(predicate, _ProbesByModule(self.linker, predicate))


class _ProbesByModule(dict[str, Probe]):
    def __init__(self, linker: Linker, predicate: Functor) -> None:
        self.linker, self.predicate = linker, predicate

    def __missing__(self, module: str) -> Probe:
        return self.setdefault(module, Probe(self.linker.link(module, self.predicate)))


def is_users_module(world: World, name: str) -> bool:
    module = world.database.modules.get(name)
    is_library = module is not None and module.properties.get("class") == "library"
    return not is_library and name != "system" and name != PRIVATE
