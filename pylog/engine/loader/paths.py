"""From a file specification, such as `library(lists)`, to a path that may be loaded."""

from __future__ import annotations

import os
from collections.abc import Iterator

from pylog.engine.loader.libraries import is_library, library_folder
from pylog.engine.loader.state import Loader
from pylog.engine.machine import Machine
from pylog.engine.out_of_scope import LIBRARY, missing_error, why_left_out
from pylog.terms import (
    SLASH,
    Term,
    Var,
    atom,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    new_var,
)
from pylog.terms.errors import existence_error, instantiation_error, untrusted_error
from pylog.terms.text import maybe_atomic_text

PROLOG_EXTENSIONS = (".pl", ".prolog", ".pro", ".plt")
SOURCE_EXTENSIONS = (".pl", ".prolog", "")  # what is tried after a source's name
_LIBRARY = functor("library", 1)


def find_source(m: Machine, spec: Term) -> str:
    """The file to load for a specification. This is the one place that keeps loading safe."""
    loader = m.world.part(Loader)
    refused = False
    for path in candidates(m, spec, SOURCE_EXTENSIONS, base_folders(loader)):
        # Permission comes first, so that a safe engine cannot learn which files exist.
        if not _may_load(loader, path):
            refused = refused or bool(os.path.splitext(path)[1])
        elif os.path.isfile(path):
            return atom(path)
    if refused:
        raise untrusted_error(spec)
    if is_compound(deref(spec), _LIBRARY):
        why = why_left_out(_path_text(deref(spec)[1]) or "", LIBRARY)
        raise missing_error("source_sink", spec, new_var(), why)
    raise existence_error("source_sink", spec)


def _may_load(loader: Loader, path: str) -> bool:
    if loader.world.trusted:
        return True
    real = os.path.realpath(path)
    if not real.endswith(PROLOG_EXTENSIONS):
        return False
    if is_library(real):
        return True
    roots = [os.path.join(os.path.realpath(root), "") for root in loader.roots]
    return loader.consulting and real.startswith(tuple(roots))


def base_folders(loader: Loader) -> list[str]:
    """Where relative names start: beside the file being loaded, then in the working directory."""
    beside = [os.path.dirname(load.reading[-1]) for load in loader.loads[-1:]]
    beside = [folder for folder in beside if os.path.isabs(folder)]
    if loader.world.trusted:
        return [*beside, os.getcwd()]
    return beside or [os.path.abspath(root) for root in loader.roots] or [os.getcwd()]


def candidates(
    m: Machine, spec: Term, extensions: tuple[str, ...], folders: list[str]
) -> Iterator[str]:
    """The absolute paths that a specification may stand for, in order of preference."""
    for name in _expansions(m, spec, ()):
        if "\0" in name:
            continue
        if m.world.trusted:
            name = os.path.expanduser(name)
        endings = ("",) if name.endswith(tuple(filter(None, extensions))) else extensions
        for folder in folders[:1] if os.path.isabs(name) else folders:
            for ending in endings:
                yield os.path.abspath(os.path.join(folder, name + ending))


def _expansions(m: Machine, spec: Term, aliases: tuple[str, ...]) -> Iterator[str]:
    """Expand `alias(Name)`. `aliases` are those under way, which must not recur."""
    spec = deref(spec)
    if (text := _path_text(spec)) is not None:
        yield text
    elif len(spec) == 2 and (name := _path_text(spec[1])) is not None:
        alias = spec[0].name
        for folder in () if alias in aliases else _alias_folders(m, alias):
            for expanded in _expansions(m, folder, (*aliases, alias)):
                yield os.path.join(expanded, name)


def _alias_folders(m: Machine, alias: str) -> Iterator[Term]:
    folder = new_var()
    if alias == "library":
        yield library_folder()
        yield from _answers(m, folder, compound("library_directory", folder))
    yield from _answers(m, folder, compound("file_search_path", alias, folder))


def _answers(m: Machine, template: Var, goal: Term) -> list[Term]:
    return [copy_term(template) for _ in m.solutions(goal)]


def _path_text(term: Term) -> str | None:
    """The text of a name, or of segments joined by `/`; None for any other compound."""
    segments: list[str] = []
    seen = set()
    while True:
        term = deref(term)
        joined = is_compound(term, SLASH) and id(term) not in seen
        segment = deref(term[2]) if joined else term
        if type(segment) is Var:
            raise instantiation_error()
        if type(segment) is list:
            return None
        segments.append(maybe_atomic_text(segment) or "")
        if not joined:
            return "/".join(reversed(segments))
        seen.add(id(term))
        term = term[1]
