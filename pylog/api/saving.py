"""An engine's program as plain Prolog text.

All of it is written with the standard operators and flags. Whatever changes how text is read
takes effect only once the file has been loaded, and the expansion hooks come last.
"""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from uuid import uuid4

from pylog.builtins.flags import CreatedFlags
from pylog.engine.body import conjunction
from pylog.engine.clauses import Clause, Rule
from pylog.engine.database import HOOKS, qualified_indicator
from pylog.engine.flags import DEFAULT_FLAGS
from pylog.engine.loader.libraries import is_library, library_name
from pylog.engine.modules import Module, Procedure
from pylog.engine.single_sided import ARROW, most_general, written_rule
from pylog.engine.world import World
from pylog.syntax import variable_name
from pylog.syntax.writer import _repeated_variables, format_term
from pylog.terms import (
    COLON,
    COMMA,
    NECK,
    Blob,
    Functor,
    String,
    Term,
    compound,
    functor,
    indicator,
    is_compound,
    make_list,
    term_variables,
)

# Each property of a procedure, and the directive that gives it.
_DECLARATIONS = {
    "multifile": "multifile", "discontiguous": "discontiguous", "public": "public",
    "volatile": "volatile", "transparent": "module_transparent", "det": "det",
    "non_terminal": "non_terminal",
}  # fmt: skip
_UNSAVED_FLAGS = ("argv", "tier")
# As a fact, each of these would be read as something else.
_SPECIAL_HEADS = {functor(":-", 1), functor("?-", 1), functor("-->", 2), functor("[|]", 2)}
_SPECIAL_HEADS |= {functor("end_of_file", 0), functor("begin_of_file", 0), NECK}
_SURROGATE = re.compile("[\ud800-\udfff]")
_DET_CHECK = functor("$det", 3)


def save(world: World, path: str) -> None:
    """Replace a file in one step. Nothing else may be using the world."""
    path = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(path), f".{uuid4().hex}.tmp")
    try:
        with open(draft, "x", encoding="utf-8", newline="\n") as file:
            if os.path.exists(path):
                shutil.copymode(path, draft)
            file.writelines(_program(world))
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError as fault:
        raise OSError(fault.errno, fault.strerror, path) from None
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def _program(world: World) -> Iterator[str]:
    modules = list(world.database.modules.values())
    procedures = [p for module in modules for p in module.procedures.values() if p.defined]
    hooks = [p for p in procedures if p.functor.name in ("term_expansion", "goal_expansion")]
    own = [module for module in modules if not _is_library(module) and module.name != "system"]
    yield ":- encoding(utf8).\n"
    for procedure in procedures:
        if procedure not in hooks:
            yield from _procedure(world, procedure)
    yield "\n"
    for module in own:
        yield from map(_directive, _interface(module))
    for module in own:
        yield from _imports(world, module)
        yield from map(_after_loading, _syntax(module))
    yield from map(_after_loading, _flags(world))
    for procedure in hooks:
        yield from _procedure(world, procedure)


def _is_library(module: Module) -> bool:
    return is_library(module.properties.get("file", ""))


def _within(module: str, term: Term) -> Term:
    return term if module == "user" else [COLON, module, term]


# Procedures


def _procedure(world: World, procedure: Procedure) -> Iterator[str]:
    predicate, properties = procedure.functor, procedure.properties
    is_given = _is_library(world.database.module(procedure.module))
    is_given |= procedure.module == "user" and (predicate.name, predicate.arity) in HOOKS
    is_given |= is_library(properties.get("source_file", ""))
    if str(predicate.name).startswith("$det ") or (is_given and "multifile" not in properties):
        return
    holder = _holder(world, procedure)
    clauses = [] if "volatile" in properties else list(filter(_is_own, holder.store.clauses()))
    if is_given and not clauses:
        return
    yield "\n"
    yield from map(_directive, _declarations(procedure))
    last_resort = holder.properties.get("ssu")
    try:
        for clause in clauses:
            if clause is last_resort:
                continue
            term = _clause_term(procedure, clause, last_resort is not None)
            if last_resort is not None and is_compound(term, COLON):
                yield from _read_in(term[1], [_clause_text(term[2])])
            else:
                yield _clause_text(term)
    except ValueError as fault:
        name = format_term(qualified_indicator(procedure.module, predicate), quoted=True)
        raise ValueError(f"cannot save {name}: {fault}") from None


def _holder(world: World, procedure: Procedure) -> Procedure:
    """Where the clauses are: those of a `det` predicate stand behind its check."""
    hidden = functor(f"$det {procedure.functor.name}", procedure.functor.arity)
    return world.database.module(procedure.module).procedures.get(hidden, procedure)


def _is_own(clause: Clause) -> bool:
    return clause.origin is None or not is_library(clause.origin[0])


def _declarations(procedure: Procedure) -> Iterator[Term]:
    name = qualified_indicator(procedure.module, procedure.functor)
    properties = procedure.properties
    if procedure.dynamic:
        incremental = "incremental" in properties
        yield compound("dynamic", compound("as", name, "incremental") if incremental else name)
    yield from (compound(text, name) for key, text in _DECLARATIONS.items() if key in properties)
    if (modes := properties.get("tabled")) is not None:
        yield compound("table", _within(procedure.module, modes) if type(modes) is list else name)
    if "meta_predicate" in properties:
        yield compound("meta_predicate", _within(procedure.module, properties["meta_predicate"]))


def _clause_term(procedure: Procedure, clause: Clause, single_sided: bool) -> Term:
    predicate, module = procedure.functor, procedure.module
    head = [predicate, *clause.args] if clause.args else predicate.name
    if not isinstance(clause, Rule):
        return _within(module, [NECK, head, "true"] if predicate in _SPECIAL_HEADS else head)
    neck, head, body = (
        written_rule(head, clause.body) if single_sided else (NECK, head, clause.body)
    )
    if clause.module != module and is_compound(head, COMMA):
        head = [COMMA, [COLON, module, head[1]], head[2]]
    elif clause.module != module:
        head = [COLON, module, head]
    goals = _goals(body)
    if goals[-2:-1] == ["!"] and is_compound(goals[-1], _DET_CHECK):
        body = conjunction([*goals[:-2], "$", goals[-1][1]])
    return _within(clause.module, [neck, head, body])


def _goals(body: Term) -> list[Term]:
    """The goals along a conjunction's right side, so that other brackets are kept."""
    goals = []
    while is_compound(body, COMMA):
        _, goal, body = body
        goals.append(goal)
    return [*goals, body]


# Modules, operators and flags


def _interface(module: Module) -> Iterator[Term]:
    bases = module.properties.get("bases", ())
    if bases:
        yield compound("set_module", [COLON, module.name, compound("base", bases[0])])
    yield from (compound("add_import_module", module.name, base, "end") for base in bases[1:])
    for predicate in module.exports:
        yield _within(module.name, compound("export", indicator(predicate)))


def _imports(world: World, module: Module) -> Iterator[str]:
    by_source: dict[str, dict[Functor, Functor]] = {}
    for name, (source, original) in module.imports.items():
        by_source.setdefault(source, {})[name] = original
    for source, names in by_source.items():
        if _is_library(exporter := world.database.module(source)):
            yield _after_loading(_within(module.name, _library_import(exporter, names)))
        else:
            yield from _read_in(module.name, _own_imports(source, names))


def _library_import(library: Module, names: dict[Functor, Functor]) -> Term:
    file = library_name(library.properties["file"]).removesuffix(".pl")
    if names == {predicate: predicate for predicate in library.exports}:
        return compound("use_module", compound("library", file))
    items = [
        indicator(name) if name is original else compound("as", indicator(original), name.name)
        for name, original in names.items()
    ]
    return compound("use_module", compound("library", file), make_list(items))


def _own_imports(source: str, names: dict[Functor, Functor]) -> Iterator[str]:
    for name, original in names.items():
        if name is original:
            yield _directive(compound("import", [COLON, source, indicator(name)]))
        else:  # only a file's predicates can be imported under another name
            head = most_general(name)
            goal = [original, *head[1:]] if name.arity else original.name
            yield _clause_text([NECK, head, [COLON, source, goal]])


def _read_in(module: str, texts: Iterable[str]) -> Iterator[str]:
    """For what cannot simply be qualified by its module."""
    if module != "user":
        yield _directive(compound("$set_source_module", module))
    yield from texts
    if module != "user":
        yield _directive(compound("$set_source_module", "user"))


def _syntax(module: Module) -> Iterator[Term]:
    own, inherited = list(module.operators), list(module.operators.parent or ())
    hidden = [(0, kind, name) for p, kind, name in inherited if (p, kind, name) not in own]
    for priority, kind, name in *hidden, *[each for each in own if each not in inherited]:
        yield compound("op", priority, kind, [COLON, module.name, name])
    for name, value in module.flags.items():
        if value != DEFAULT_FLAGS[name]:
            yield compound("set_prolog_flag", [COLON, module.name, name], value)


def _flags(world: World) -> Iterator[Term]:
    created = world.part(CreatedFlags)
    for name, value in world.flags.items():
        if name.startswith("$"):  # the engine's own business
            continue
        if name not in DEFAULT_FLAGS:
            options = [compound("type", created.types[name])] if name in created.types else []
            options += [compound("access", "read_only")] * (name in created.read_only)
            yield compound("create_prolog_flag", name, value, make_list(options))
        elif value != DEFAULT_FLAGS[name] and name not in _UNSAVED_FLAGS:
            yield compound("set_prolog_flag", name, value)


# Text


def _directive(goal: Term) -> str:
    return f":- {_text(goal, _variable_names(goal), 1199, fullstop=True, nl=True)}"


def _after_loading(goal: Term) -> str:
    return _directive(compound("initialization", goal))


def _clause_text(clause: Term) -> str:
    names = _variable_names(clause)
    if not is_compound(clause, NECK) and not is_compound(clause, ARROW):
        return _text(clause, names, 1199, fullstop=True, nl=True)
    *goals, last = _goals(clause[2])
    lines = [f"{_text(clause[1], names, 1199)} {clause[0].name}\n"]
    lines += [f"{_text(goal, names, 999)},\n" for goal in goals]
    return "    ".join([*lines, _text(last, names, 999, fullstop=True, nl=True)])


def _variable_names(term: Term) -> dict[Term, str]:
    variables = term_variables(term)
    if not variables:
        return {}
    repeated = filter(_repeated_variables(term).__contains__, variables)
    return dict.fromkeys(variables, "_") | {v: variable_name(n) for n, v in enumerate(repeated)}


def _text(term: Term, names: dict[Term, str], priority: int, **ending: Term) -> str:
    return format_term(
        term,
        priority=priority,
        quoted=True,
        spacing="next_argument",
        variable_names=names,
        portray=_refuse_unreadable,
        **ending,
    )


def _refuse_unreadable(term: Term) -> None:
    text = term.text if type(term) is String else term[0].name if type(term) is list else term
    if type(text) is str and not text.isascii() and _SURROGATE.search(text):
        raise ValueError(f"{text!a} cannot be saved: half a surrogate pair is not a character")
    if isinstance(term, Blob):
        raise ValueError(f"a clause holds {term}, which cannot be written as Prolog text")
