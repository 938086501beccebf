"""Loading one source from start to finish."""

from __future__ import annotations

import os
from collections.abc import Callable

from pylog.engine.clauses import Clause, Rule
from pylog.engine.flags import FILE_FLAGS
from pylog.engine.loader.atomic import atomic_load
from pylog.engine.loader.definitions import unload
from pylog.engine.loader.directives import run_initialization
from pylog.engine.loader.imports import import_from, report_undefined_exports
from pylog.engine.loader.libraries import import_python_part, is_library, library_of
from pylog.engine.loader.paths import SOURCE_EXTENSIONS, candidates
from pylog.engine.loader.reading import TextReader, perform, source_text
from pylog.engine.loader.state import STYLES, Definition, Load, Loader, SourceFile, Step
from pylog.engine.machine import Machine
from pylog.engine.world import World
from pylog.terms import Functor, Term, atom, compound, copy_term
from pylog.terms.errors import error_with_message, existence_error, permission_error

LIBRARY_STACK = 100  # Python frames that loading a library may need

# What each library came to, once read and expanded. Engines share it, and never change it.
_scripts: dict[str, list[Step]] = {}


class Options:
    """How to load. `condition` is `true`, `changed` or `not_loaded`, as for `load_files/2`."""

    def __init__(
        self,
        condition: str = "true",
        imports: Term = "all",
        must_be_module: bool = False,
        reexport: bool = False,
    ) -> None:
        self.condition = condition
        self.imports = imports
        self.must_be_module = must_be_module
        self.reexport = reexport


def load_file(
    m: Machine, path: str | os.PathLike[str], module: str = "user", condition: str = "true"
) -> None:
    """Consult a file on Python's behalf. The extension `.pl` may be left out."""
    name = atom(os.fspath(path))
    paths = [os.path.abspath(name), *candidates(m, name, SOURCE_EXTENSIONS, [os.getcwd()])]
    found = next((p for p in paths if os.path.exists(p) and not os.path.isdir(p)), None)
    if found is None:
        raise existence_error("source_sink", name)
    _consult(m, lambda: load_path(m, atom(found), module, Options(condition)))


def load_text(m: Machine, text: str, name: str, module: str = "user") -> None:
    """Consult text on Python's behalf. It replaces any earlier text of the same name."""
    _consult(m, lambda: load_source(m, text, atom(name), module, Options()))


def _consult(m: Machine, action: Callable[[], None]) -> None:
    loader = m.world.part(Loader)
    outer, loader.consulting = loader.consulting, True
    try:
        action()
    finally:
        loader.consulting = outer


def autoload(world: World, predicate: Functor) -> bool:
    """Load the library that exports a predicate, and say whether there is one."""
    path = library_of(predicate)
    module = path and _library(world, path).module
    if module:
        world.database.autoloaded[predicate] = module
    return bool(module)


def load_path(m: Machine, path: str, module: str, options: Options) -> None:
    """Load a file that has been found and allowed, and import what it exports."""
    file = _library(m.world, path) if is_library(path) else m.world.part(Loader).files.get(path)
    if file is not None and file.module is None and file.context != module:
        formal = compound("permission_error", "load", "source", path)
        why = f"it is not a module, and is already loaded into {file.context}"
        raise error_with_message(formal, why)
    if file is None or (not is_library(path) and _is_stale(file, options)):
        text = source_text(path)
        _load(m, SourceFile(path, os.path.getmtime(path)), text, module, options)
    elif file.module is not None:
        import_from(m, file.module, module, options.imports, options.reexport)


def _is_stale(file: SourceFile, options: Options) -> bool:
    if options.condition == "changed":
        return file.modified != os.path.getmtime(file.name)
    return options.condition == "true"


def load_source(m: Machine, text: str, name: str, module: str, options: Options) -> None:
    _load(m, SourceFile(name), text, module, options)


def _load(m: Machine, file: SourceFile, text: str, module: str, options: Options) -> None:
    loader = m.world.part(Loader)
    if any(load.file.name == file.name for load in loader.loads):
        raise permission_error("load", "source_sink", file.name)
    load = Load(m, file)
    load.must_be_module = options.must_be_module
    if file.name in loader.files:
        load.reloading = True
        unload(m.world, loader.files[file.name])
    _run(load, module, lambda: TextReader(load, text).run())
    if file.module is not None:
        import_from(m, file.module, module, options.imports, options.reexport)
    _initialize(load)


def _library(world: World, path: str) -> SourceFile:
    """A library, loaded once, on a machine of its own that no query's limits apply to."""
    file = world.part(Loader).files.get(path)
    if file is not None:
        return file
    _descend(LIBRARY_STACK)
    import_python_part(path)
    load = Load(Machine(world), SourceFile(path), is_library=True)
    caller = world.machine
    try:
        with atomic_load(world):  # an interrupt must not leave half a library
            _run(load, "system", lambda: _feed_library(load, path))
            _initialize(load)
    finally:
        world.linker.attach(caller)
    return load.file


def _descend(levels: int) -> None:
    """Run out of Python's stack now, if at all, and not in the middle of a directive."""
    if levels:
        _descend(levels - 1)


def _feed_library(load: Load, path: str) -> None:
    if path in _scripts:
        _replay(load, _scripts[path])
        return
    script = load.script = []
    TextReader(load, source_text(path)).run()
    if not load.faults:
        _scripts[path] = script


def _replay(load: Load, script: list[Step]) -> None:
    for load.line, step in script:
        if type(step) is Definition:
            clause = _unerased(step.clause)
            perform(load, Definition(step.module, step.functor, clause, step.single_sided))
        else:
            perform(load, copy_term(step))


def _unerased(clause: Clause) -> Clause:
    """A clause that shares its terms with another, but is erased on its own."""
    if type(clause) is Rule:
        return Rule(clause.args, clause.body, clause.module, clause.origin)
    return Clause(clause.args, clause.row, clause.origin)


def _run(load: Load, module: str, feed: Callable[[], None]) -> None:
    """Feed a load its terms, and then put back the settings that end with a file."""
    world, file = load.world, load.file
    loader = world.part(Loader)
    saved = world.source_module, loader.styles
    flags = {name: world.flags[name] for name in FILE_FLAGS}
    world.source_module = file.context = module
    loader.record(file.name, file)
    loader.loads.append(load)
    if load.is_library:
        loader.styles = STYLES
    try:
        feed()
        if file.module is not None:
            report_undefined_exports(load, file.module)
    except BaseException:
        if not load.started:
            loader.record(file.name, None)
        raise
    finally:
        loader.loads.pop()
        world.source_module, loader.styles = saved
        world.flags.update(flags)
        load.progress.hide()


def _initialize(load: Load) -> None:
    for goal, place in load.initializations:
        run_initialization(load.m, goal, place)
