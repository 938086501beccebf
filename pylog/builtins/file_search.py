"""Finding files by name, alias and type."""

from __future__ import annotations

import os

from pylog.builtins.files import access_file
from pylog.builtins.options import choice, must_be_path, option_values
from pylog.engine.declarations import HOST, builtin, nondeterministic
from pylog.engine.loader.paths import SOURCE_EXTENSIONS, base_folders, candidates
from pylog.engine.loader.state import Loader
from pylog.engine.machine import Machine
from pylog.terms import CONS, NIL, Term, atom, is_compound, list_items
from pylog.terms.errors import existence_error

_ACCESS = ("none", "read", "write", "append", "execute", "exist", "search")
_FILE_TYPES = {
    "txt": ("",), "regular": ("",), "directory": ("",), "executable": (".so", ""),
    "prolog": SOURCE_EXTENSIONS, "source": SOURCE_EXTENSIONS, "qlf": (".qlf", ""),
}  # fmt: skip


@builtin("absolute_file_name(+nonvar, -term)", HOST)
def absolute_file_name(m: Machine, spec: Term) -> str | None:
    """The absolute path for a file name, or for `Alias(Name)` by `file_search_path/2`."""
    return next(map(atom, candidates(m, spec, ("",), [os.getcwd()])), None)


@nondeterministic("absolute_file_name(+nonvar, ?term, ?term)", HOST)
def search_file(m: Machine, spec: Term, second: Term, third: Term) -> list[tuple[Term, Term]]:
    """As `absolute_file_name/2`, with the options `extensions`, `file_type`, `access`,
    `relative_to`, `file_errors` and `solutions`."""
    if is_compound(second, CONS) or second is NIL:  # the old order of arguments
        return [(second, path) for path in _search(m, spec, option_values(second))]
    return [(path, third) for path in _search(m, spec, option_values(third))]


def _search(m: Machine, spec: Term, options: dict[str, Term]) -> list[str]:
    kind = choice(options.get("file_type", "regular"), "file_type", _FILE_TYPES)
    extensions: tuple[str, ...] = _FILE_TYPES[kind]
    if "extensions" in options:
        names = map(must_be_path, list_items(options["extensions"]))
        extensions = tuple([name and "." + name.removeprefix(".") for name in names]) or ("",)
    access = options.get("access", "none")
    modes = [choice(mode, "io_mode", _ACCESS) for mode in _one_or_more(access)]
    paths = dict.fromkeys(candidates(m, spec, extensions, _folders(m, options)))
    found = [atom(path) for path in paths if _suits(m, path, kind, modes)]
    if not found and options.get("file_errors", "error") == "error":
        raise existence_error("source_sink", spec)
    return found if options.get("solutions") == "all" else found[:1]


def _one_or_more(term: Term) -> list[Term]:
    return list_items(term) if term is NIL or is_compound(term, CONS) else [term]


def _folders(m: Machine, options: dict[str, Term]) -> list[str]:
    if "relative_to" not in options:
        return base_folders(m.world.part(Loader))
    base = os.path.abspath(must_be_path(options["relative_to"]))
    return [base if os.path.isdir(base) else os.path.dirname(base)]


def _suits(m: Machine, path: str, kind: str, modes: list[str]) -> bool:
    if kind == "directory":
        is_right_kind = os.path.isdir(path)
    else:
        is_right_kind = modes == ["none"] or not os.path.isdir(path)
    return is_right_kind and all(access_file(m, path, mode) for mode in modes)
