"""What an unknown predicate may have been meant to be."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.engine.declarations import BUILTINS
from pylog.engine.loader.libraries import library_index
from pylog.engine.modules import Module
from pylog.engine.world import World
from pylog.terms import Functor

MAX_SUGGESTIONS = 5
LIKENESS = 0.74  # two letters swapped in a name of four


def callable_predicates(world: World, module_name: str = "user") -> Iterator[Functor]:
    """All that a module can call: its own, imported, built in, or loaded on demand."""
    module: Module | None = world.database.module(module_name)
    while module is not None:
        yield from (name for name, procedure in module.procedures.items() if procedure.defined)
        yield from module.foreign
        yield from module.imports
        module = module.parent
    for declared in BUILTINS.values():
        yield from declared
    yield from library_index()


def near_predicates(world: World, module: str, name: str, arity: int) -> list[Functor]:
    """Other arities of the name, and then similar names, the likeliest first."""
    from difflib import get_close_matches

    by_name: dict[str, dict[Functor, None]] = {}
    for predicate in callable_predicates(world, module):
        if type(predicate.name) is str and not predicate.name.startswith("$"):
            by_name.setdefault(predicate.name.lower(), {})[predicate] = None
    names = get_close_matches(name.lower(), by_name, MAX_SUGGESTIONS, LIKENESS)
    found = [p for near in names for p in by_name[near] if (p.name, p.arity) != (name, arity)]
    found.sort(key=lambda p: (p.name != name, abs(p.arity - arity)))
    likeliest = [p for p in found if p.name == name or p.arity == arity]
    return (likeliest or found)[:MAX_SUGGESTIONS]
