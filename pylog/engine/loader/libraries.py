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
    "simplex.pl",
    "uncertainty.pl",
)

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
def _paths(autoloaded: bool) -> list[str]:
    paths = [
        folder + os.sep + name for folder, _, names in os.walk(library_folder()) for name in names
    ]
    return sorted(
        atom(path)
        for path in paths
        if path.endswith(".pl") and library_name(path).startswith(NOT_AUTOLOADED) != autoloaded
    )


def library_of(predicate: Functor, autoloaded: bool = True) -> str | None:
    """The path of the library that a call to a predicate loads; or that it must ask for."""
    if type(predicate.name) is not str:
        return None
    word = predicate.name.partition("\\")[0]  # spares most headers from being parsed
    paths = _paths(autoloaded)
    return next((p for p in paths if word in _header(p) and predicate in _exports(p)), None)


@cache
def library_index() -> dict[Functor, str]:
    """Every predicate that is loaded on demand, and the path of its library."""
    return {each: path for path in reversed(_paths(True)) for each in _exports(path)}


@cache
def _header(path: str) -> str:
    """A library's text, up to the end of its list of exports."""
    with open(path, "rb", buffering=0) as file:
        text = file.read()
    start = text.find(b":- module(")
    return text[start : text.find(b").", start)].decode() if start >= 0 else ""


@cache
def _exports(path: str) -> list[Functor]:
    listed = re.sub(r"%.*", "", _header(path).partition("[")[2])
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
