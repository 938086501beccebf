"""What the sources say about each built-in and library predicate."""

from __future__ import annotations

from functools import cache

from pylog.engine.declarations import BUILTINS, PURE, nondeterministic
from pylog.engine.loader.comments import comments, docstring
from pylog.engine.loader.libraries import import_python_part, library_index
from pylog.engine.machine import Machine
from pylog.terms import Functor, Term, atom, indicator


@cache
def _descriptions() -> dict[Functor, tuple[str, str]]:
    """Of the built-ins, and of the libraries that load on demand."""
    exported, found = library_index(), dict[Functor, tuple[str, str]]()
    for path in set(exported.values()):
        import_python_part(path)
        found |= {name: words for name, words in comments(path) if exported.get(name) is path}
    for module, builtins in BUILTINS.items():
        for name, builtin in builtins.items():
            if builtin.function.__doc__ and (module == "system" or name in exported):
                found.setdefault(name, docstring(builtin))
    return found


@nondeterministic("described(-term, -term, -term)", PURE, module="help")
def described(m: Machine) -> list[tuple[Term, ...]]:
    return [(indicator(name), *map(atom, words)) for name, words in _descriptions().items()]
