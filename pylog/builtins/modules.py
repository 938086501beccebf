"""Modules: their interfaces, their properties and the calling context."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.builtins.options import choice
from pylog.engine.checks import must_be_atom, must_be_compound
from pylog.engine.database import functor_of
from pylog.engine.declarations import PURE, STATE, Builtin, builtin, control, nondeterministic
from pylog.engine.loader import imports
from pylog.engine.loader.indicators import members, parse_indicator
from pylog.engine.loader.libraries import may_name
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import Module, Procedure, qualify, strip_module
from pylog.engine.transparency import is_transparent
from pylog.terms import (
    COLON,
    SLASH,
    Term,
    Var,
    compound,
    deref,
    functor,
    indicator,
    is_compound,
    make_list,
)
from pylog.terms.errors import domain_error, error_with_message

_CLASSES = ("user", "system", "library", "debug", "test", "development")


@builtin("strip_module(:term, -term, -term)", PURE)
def strip_module_(m: Machine, term: Term) -> tuple[str, Term]:
    """The innermost module that qualifies a term, or else the caller's, and the plain term."""
    return strip_module(term)


@builtin("context_module(:term)", PURE)
def context_module(m: Machine, qualified: Term) -> bool:
    """The module that this call is made from."""
    return m.unify(qualified[1], qualified[2])


@control("@(:term, +atom)", PURE)
def call_in_context(m: Machine, qualified: Term, context: str, k: Frame) -> Frame:
    """Call a goal as if from another module, which its meta-arguments are then looked up in."""
    module, goal = strip_module(qualified)
    found = m.world.resolve(module, functor_of(goal))
    if found is not None and type(goal) is list:
        if isinstance(found, Builtin):
            meta = tuple([i for i, (mode, _) in enumerate(found.parameters) if mode == ":"])
        else:
            meta = found.meta
        goal = [goal[0], *[qualify(context, a) if i in meta else a for i, a in enumerate(goal[1:])]]
    if type(found) is Procedure and is_transparent(found):
        database = m.world.database
        callee = database.called_from(context, database.counterpart(found) or found)
        return m.world.linker.code(callee).entry(*goal[1:] if type(goal) is list else (), k)
    return m.call([COLON, module, goal], k)


@nondeterministic("current_module(?term)", PURE)
def current_module(m: Machine, name: Term) -> list[str]:
    """A module that exists."""
    return [module.name for module in _modules(m, name)]


def _modules(m: Machine, name: Term) -> list[Module]:
    modules = m.world.database.modules
    if type(name) is Var:
        return list(modules.values())
    return [modules[name]] if type(name) is str and name in modules else []


@nondeterministic("module_property(?term, ?term)", PURE)
def module_property(m: Machine, name: Term, wanted: Term) -> list[tuple[str, Term]]:
    """A module's `class`, `file`, `line_count`, `exports` or `exported_operators`."""
    return [
        (module.name, compound(kind, value))
        for module in _modules(m, name)
        for kind, value in _properties(m, module)
        if type(wanted) is Var or is_compound(wanted, functor(kind, 1))
    ]


def _properties(m: Machine, module: Module) -> Iterator[tuple[str, Term]]:
    properties = module.properties
    kind = properties.get("class", "system" if module.name == "system" else "user")
    yield "class", kind
    if "file" in properties and may_name(m.world, properties["file"]):
        yield "file", properties["file"]
        yield "line_count", properties["line_count"]
    yield "exports", make_list([indicator(predicate) for predicate in module.exports])
    operators = [compound("op", *operator) for operator in properties.get("operators", ())]
    yield "exported_operators", make_list(operators)


@builtin("export(:term)", STATE)
def export(m: Machine, specs: Term) -> bool:
    """Add predicates to the calling module's exports."""
    for module, spec in members(specs):
        imports.export(m.world, m.world.database.module(module), spec)
    return True


@builtin("import(:term)", STATE)
def import_(m: Machine, spec: Term) -> bool:
    """Import `Module:Name/Arity` into the module being loaded, or else into `user`."""
    database, context = m.world.database, m.world.source_module
    module, plain = strip_module(spec)
    if is_compound(plain, SLASH) or is_compound(plain, functor("//", 2)):
        module, predicate = parse_indicator(plain, module)
    else:
        predicate = functor_of(plain)
    if module != context:
        source, target = database.module(module), database.module(context)
        imports.import_predicate(m, source, predicate, target, predicate, weak=False)
    return True


@nondeterministic("import_module(+atom, -term)", PURE)
def import_module(m: Machine, name: str) -> tuple[str, ...]:
    """A module that the first inherits from directly."""
    return m.world.database.bases(m.world.database.module(name))


@nondeterministic("default_module(+atom, -term)", PURE)
def default_module(m: Machine, name: str) -> list[str]:
    """The module itself, or one that it inherits from."""
    return [module.name for module in m.world.database.ancestry(name)]


def _inherit(m: Machine, name: str, bases: tuple[str, ...]) -> bool:
    database = m.world.database
    module = database.module(name)
    if any(module in database.ancestry(base) for base in bases):
        formal = compound("permission_error", "add_import", "module", name)
        raise error_with_message(formal, "would create a cycle")
    imports.set_bases(m.world, module, bases)
    return True


@builtin("add_import_module(+atom, +atom, +atom)", STATE)
def add_import_module(m: Machine, name: str, base: str, where: str) -> bool:
    """Let a module inherit from another, searched at the `start` or the `end`."""
    bases = import_module(m, name)
    if base in bases:
        return True
    return _inherit(m, name, (base, *bases) if where == "start" else (*bases, base))


@builtin("delete_import_module(+atom, +atom)", STATE)
def delete_import_module(m: Machine, name: str, base: str) -> bool:
    """Stop a module inheriting from another. Fails if it does not."""
    bases = import_module(m, name)
    return base in bases and _inherit(m, name, tuple([each for each in bases if each != base]))


@builtin("set_module(:term)", STATE)
def set_module(m: Machine, setting: Term) -> bool:
    """Set a module's `base(Module)` or `class(Class)`."""
    name, setting = strip_module(setting)
    if len(must_be_compound(setting)) != 2 or setting[0].name not in ("base", "class"):
        raise domain_error("module_property", setting)
    value = must_be_atom(deref(setting[1]))
    if setting[0].name == "base":
        return _inherit(m, name, (value,))
    m.world.database.module(name).properties["class"] = choice(value, "module_class", _CLASSES)
    return True


@builtin("module(+atom)", STATE)
@builtin("$set_source_module(+atom)", STATE)
def set_source_module(m: Machine, name: str) -> bool:
    """Make a module the one that text is read in."""
    m.world.source_module = m.world.database.module(name).name
    return True


@builtin("$set_source_module(+term, +atom)", STATE)
def swap_source_module(m: Machine, old: Term, new: str) -> bool:
    return m.unify(old, m.world.source_module) and set_source_module(m, new)


@builtin("$current_source_module(-term)", PURE)
def current_source_module(m: Machine) -> str:
    return m.world.source_module
