"""The libraries that come with pylog: where they are, and what each exports."""

from __future__ import annotations

import os
import re
from functools import cache

from pylog.terms import Functor, atom, functor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.world import World

# These must be asked for by name.
NOT_AUTOLOADED = (
    "aleph.pl",
    "dcg/",
    "clp/",
    "clpfd.pl",
    "chr",
    "clpb.pl",
    "clpq.pl",
    "clpr.pl",
    "http/",
    "ilp.pl",
    "knowledge.pl",
    "neural.pl",
    "nlp.pl",
    "planning.pl",
    "problog.pl",
    "search.pl",
    "uncertainty.pl",
)

_HEADER = r"^:-\s*module\(\s*[^,]+,\s*\[(.*?)\]\s*\)\s*\."
_EXPORT = r"(?:(\w+)|'([^']*)'|\(([^\s()]+)\)|([-#$&*+./:<=>?@^~\\]+?))\s*(//?)\s*(\d+)"


@cache
def library_folder() -> str:
    """`prolog`, which is inside the package once installed, and beside it in a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
    inside = os.path.join(package, "prolog")
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(package), "prolog")


def is_library(path: str) -> bool:
    return path.startswith(library_folder() + os.sep)


def may_name(world: World, path: str) -> bool:
    """A safe engine is not told where the libraries are."""
    return world.trusted or not is_library(path)


def library_name(path: str) -> str:
    """A library's path from the library folder, such as `dcg/basics.pl`."""
    return path[len(library_folder()) + 1 :].replace(os.sep, "/")


@cache
def library_index(autoloaded: bool = True) -> dict[Functor, str]:
    """The path of the library that a call to each predicate loads; or that it must ask for."""
    index: dict[Functor, str] = {}
    for folder, _, names in os.walk(library_folder()):
        for name in sorted(names):
            path = os.path.join(folder, name)
            if name.endswith(".pl") and library_name(path).startswith(NOT_AUTOLOADED) != autoloaded:
                for export in _exports(path):
                    index.setdefault(export, atom(path))
    return index


def autoloadable() -> list[tuple[str, int]]:
    """The name and arity of every predicate that is loaded on demand."""
    return [(predicate.name, predicate.arity) for predicate in library_index()]


def _exports(path: str) -> list[Functor]:
    with open(path, encoding="utf-8") as file:
        header = re.search(_HEADER, file.read(), re.DOTALL | re.MULTILINE)
    listed = re.sub(r"%.*", "", header[1]) if header else ""
    return [
        functor("".join(names).replace("\\\\", "\\"), int(arity) + 2 * (slashes == "//"))
        for *names, slashes, arity in re.findall(_EXPORT, listed)
    ]


def import_python_part(path: str) -> None:
    """Declare a library's built-ins, if it has any: `dcg/basics.pl` has them in `dcg_basics`."""
    from importlib import import_module

    stem = library_name(path).removesuffix(".pl").replace("/", "_")
    for name in (
        f"pylog.builtins.library.{stem}",
        f"pylog.constraints.{stem}",
        f"pylog.{stem}.library",
    ):
        try:
            import_module(name)
            return
        except ModuleNotFoundError as missing:
            if not f"{name}.".startswith(f"{missing.name}."):
                raise
