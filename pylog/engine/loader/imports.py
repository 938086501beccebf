"""Declaring modules, and importing from them.

An import is weak if it came with all of a module's exports: a local definition then wins.
"""

from __future__ import annotations

from pylog.engine.checks import must_be_atom, must_be_integer, wrong_type
from pylog.engine.database import qualified_indicator
from pylog.engine.declarations import BUILTINS
from pylog.engine.flags import DEFAULT_FLAGS, MODULE_FLAGS
from pylog.engine.loader.indicators import AS, members, parse_indicator
from pylog.engine.loader.libraries import is_library, library_name
from pylog.engine.loader.state import Load, Loader
from pylog.engine.machine import Machine
from pylog.engine.modules import Module
from pylog.engine.world import World
from pylog.syntax import STANDARD_OPERATORS
from pylog.terms import (
    COLON,
    NIL,
    Functor,
    Term,
    compound,
    deref,
    functor,
    indicator,
    is_compound,
    is_ground,
    list_items,
    new_var,
    unifiable,
)
from pylog.terms.errors import Thrown, error

OP = functor("op", 3)
EXCEPT = functor("except", 1)

Operator = tuple[int, str, Term]


def _refusal(action: Term, kind: str, culprit: Term, culprit_pi: Functor, why: Term) -> Thrown:
    formal = compound("permission_error", action, kind, culprit)
    return error(formal, compound("context", indicator(culprit_pi), why))


def declare_module(load: Load, name: str, exports: Term) -> None:
    """Obey a file's `:- module(Name, Exports)`."""
    world, items = load.world, list_items(exports)
    module = world.database.module(name)
    owner = module.properties.get("file", load.file.name)
    if owner != load.file.name or name == "system":
        why = "a system module" if name == "system" else f"Already loaded from {_shown(owner)}"
        raise _refusal("redefine", "module", name, functor("module", 2), why)
    if name != "user":
        module.exports = {}
        module.properties |= {"file": load.file.name, "line_count": load.line, "operators": ()}
        fixed = MODULE_FLAGS if load.is_library else MODULE_FLAGS - {"unknown"}
        module.flags |= {flag: DEFAULT_FLAGS[flag] for flag in fixed}
    if load.is_library:
        module.properties["class"] = "library"
        set_bases(world, module, ("system",))
        module.operators.parent = STANDARD_OPERATORS
    world.source_module = load.file.module = name
    for item in items:
        try:
            export(world, module, item)
        except Thrown as thrown:
            load.report("error", thrown)


def _shown(path: str) -> str:
    return f"library {library_name(path)}" if is_library(path) else path


def set_bases(world: World, module: Module, bases: tuple[str, ...]) -> None:
    """Choose the modules that a module inherits from. Operators come from the first."""
    database = world.database
    module.properties["bases"] = bases
    module.parent = database.module(bases[0] if bases else "system")
    module.operators.parent = module.parent.operators

    def relink() -> None:
        for predicate, links in list(world.linker.links.items()):
            if module.name in links or module.properties.get("class") != "library":
                database.changed(predicate)

    if database.journal is not None:
        database.journal[module, "bases"] = relink
    relink()


def export(world: World, module: Module, item: Term) -> None:
    if is_compound(item, OP):
        for operator in _operators(item):
            module.operators.define(*operator)
            module.properties["operators"] = (*module.properties.get("operators", ()), operator)
    else:
        module.exports[parse_indicator(item)[1]] = None


def _operators(op: Term) -> list[Operator]:
    priority, kind = must_be_integer(deref(op[1])), must_be_atom(deref(op[2]))
    return [(priority, kind, must_be_atom(name)) for _, name in members(op[3])]


def report_undefined_exports(load: Load, name: str) -> None:
    database = load.world.database
    module = database.module(name)
    for predicate in list(module.exports):
        if database.local(module, predicate) is None and predicate not in BUILTINS["system"]:
            load.report("error", compound("undefined_export", name, indicator(predicate)))


def import_from(m: Machine, source_name: str, target_name: str, imports: Term, again: bool) -> None:
    """Import `all`, a list or `except(List)`. With `again`, the target exports them in turn."""
    database, loader = m.world.database, m.world.part(Loader)
    source, target = database.module(source_name), database.module(target_name)
    if source is target:
        return
    weak = imports == "all" or is_compound(imports, EXCEPT)
    predicates, operators = _all_but(m, source, imports) if weak else _listed(m, source, imports)
    for operator in operators:
        target.operators.define(*operator)
    if again:
        target.properties["operators"] = (*target.properties.get("operators", ()), *operators)
    for predicate, local_name in predicates:
        try:
            import_predicate(m, source, predicate, target, local_name, weak)
        except Thrown as thrown:
            loader.report(m, "error", thrown)
        if again:
            target.exports[local_name] = None


Selection = tuple[list[tuple[Functor, Functor]], list[Operator]]


def _renaming(item: Term) -> tuple[Functor, Functor]:
    """The predicate that `PI` or `PI as Name` names, and its name in the importing module."""
    if not is_compound(item, AS):
        return (parse_indicator(item)[1],) * 2
    predicate = parse_indicator(item[1])[1]
    return predicate, functor(must_be_atom(deref(item[2])), predicate.arity)


def _matching(source: Module, pattern: Term) -> list[Operator]:
    exported = source.properties.get("operators", ())
    return [op for op in exported if unifiable(pattern, [OP, *op], [])]


def _all_but(m: Machine, source: Module, imports: Term) -> Selection:
    names = {predicate: predicate for predicate in source.exports}
    operators = list(source.properties.get("operators", ()))
    for item in list_items(NIL if imports == "all" else imports[1]):
        if is_compound(item, OP):
            operators = [op for op in operators if op not in _matching(source, item)]
            continue
        predicate, local_name = _renaming(item)
        if predicate not in source.exports:
            formal = compound("existence_error", "export", item, compound("module", source.name))
            m.world.part(Loader).report(m, "warning", compound("error", formal, new_var()))
        elif local_name is predicate:
            names.pop(predicate, None)
        else:
            names[predicate] = local_name
    return list(names.items()), operators


def _listed(m: Machine, source: Module, imports: Term) -> Selection:
    if type(imports) is not list and imports is not NIL:
        raise wrong_type("import_specifier", imports)
    predicates, operators = [], []
    for item in list_items(imports):
        if is_compound(item, OP):
            operators += _operators(item) if is_ground(item) else _matching(source, item)
        else:
            predicates.append(_renaming([functor("/", 2), item, 0] if type(item) is str else item))
    return predicates, operators


def import_predicate(
    m: Machine, source: Module, predicate: Functor, target: Module, name: Functor, weak: bool
) -> None:
    database, loader = m.world.database, m.world.part(Loader)
    culprit = [COLON, source.name, indicator(predicate)]
    if predicate not in source.exports:
        # What a library exports in SWI-Prolog may be a built-in here, or in another library.
        if source.properties.get("class") == "library" and (
            found := m.world.resolve(source.name, predicate)
        ):
            if found.module == "system" and name is predicate:
                return
            source = database.module(found.module)
        else:
            loader.report(m, "warning", compound("import_private", target.name, culprit))
    existing = database.local(target, name)
    if existing is None:
        database.add_import(target, name, source.name, predicate)
    elif existing is not database.local(source, predicate):
        imported = existing.module != target.name
        if weak and not imported:
            _warn_of_override(m, target, culprit)
            return
        why = compound("already_from", existing.module) if imported else "name clash"
        action = compound("import_into", target.name)
        raise _refusal(action, "procedure", culprit, functor("import", 1), why)
    if not weak:
        target.properties["strong"] = target.properties.get("strong", frozenset()) | {name}


def override_import(m: Machine, module: Module, predicate: Functor) -> None:
    """Make way for a module's own definition of a predicate that it may have imported."""
    if predicate not in module.imports:
        return
    source, original = module.imports[predicate]
    if predicate in module.properties.get("strong", ()):
        culprit = qualified_indicator(source, original)
        raise error(compound("permission_error", "redefine", "imported_procedure", culprit))
    del module.imports[predicate]
    m.world.database.changed(predicate)
    _warn_of_override(m, module, [COLON, source, indicator(original)])


def _warn_of_override(m: Machine, module: Module, culprit: Term) -> None:
    if m.world.flags["warn_override_implicit_import"] == "true":
        warning = compound("ignored_weak_import", module.name, culprit)
        m.world.part(Loader).report(m, "warning", warning)
