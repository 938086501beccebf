"""Every predicate that pylog provides, from the declarations and the libraries' comments."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pylog import Engine
from pylog.engine.declarations import BUILTINS, HOST, Builtin
from pylog.engine.loader.comments import comments, docstring
from pylog.engine.loader.libraries import library_folder
from pylog.terms import deref, functor

_MODULE = re.compile(r"^:-\s*module\(\s*(\w+)", re.MULTILINE)


class Predicate(NamedTuple):
    section: str  # a subject of the built-ins, or the name of a library
    module: str
    name: str
    arity: int
    usage: str
    text: str
    reaches_host: bool

    @property
    def indicator(self):
        return f"{self.name}/{self.arity}"

    @property
    def is_internal(self):
        return re.match(r"\$\w", self.name) is not None


@cache
def built_ins():
    Engine()
    return [
        _declared(builtin, _subject(builtin), "system") for builtin in BUILTINS["system"].values()
    ]


@cache
def library_exports():
    """What each library defines and exports, without what it passes on from elsewhere."""
    return [predicate for library in libraries() for predicate in _exports(library)]


def public_predicates():
    return [each for each in built_ins() + library_exports() if not each.is_internal]


def libraries():
    """The name, module and source of each library."""
    folder = Path(library_folder())
    for path in sorted(folder.rglob("*.pl")):
        source = path.read_text(encoding="utf-8")
        if header := _MODULE.search(source):
            yield path.relative_to(folder).with_suffix("").as_posix(), header[1], source


def subterms(term):
    """The atoms and compounds in a term, each as (name, arity)."""
    pending = [term]
    while pending:
        term = deref(pending.pop())
        if type(term) is list:
            yield term[0].name, len(term) - 1
            pending += term[1:]
        elif type(term) is str:
            yield term, 0


def _subject(builtin):
    stem = builtin.function.__module__.rpartition(".")[2]
    return stem.replace("_io", " input and output").replace("_", " ").capitalize()


def _declared(builtin, section, module):
    name, arity = builtin.functor.name, builtin.functor.arity
    usage, text = docstring(builtin)
    return Predicate(section, module, name, arity, usage, text, builtin.effect is HOST)


def _exports(library):
    name, module, _ = library
    engine = Engine()
    engine.once("use_module(library(Name), [])", Name=name)
    database, described = engine.world.database, dict(comments(f"{library_folder()}/{name}.pl"))
    for export in database.module(module).exports:
        definition = database.lookup(module, export)
        if definition is not None and definition.module != module:
            continue
        if isinstance(definition, Builtin):
            yield _declared(definition, name, module)
        else:
            usage, text = described.get(export, ("", ""))
            reaches_host = _reaches_host(engine.world, definition, set())
            yield Predicate(name, module, export.name, export.arity, usage, text, reaches_host)


def _reaches_host(world, definition, seen):
    if isinstance(definition, Builtin):
        return definition.effect is HOST
    if definition is None or definition in seen:
        return False
    seen.add(definition)
    return any(
        _reaches_host(world, world.resolve(definition.module, functor(*called)), seen)
        for clause in definition.store.clauses()
        for called in subterms(clause.body)
        if called != ("append", 1)  # more often a closure than Edinburgh's file predicate
    )
