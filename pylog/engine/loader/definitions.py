"""Adding a source's clauses to the database, and taking them out again."""

from __future__ import annotations

from pylog.engine import single_sided
from pylog.engine.body import conjunction
from pylog.engine.clauses import Origin, make_clause
from pylog.engine.database import functor_of, mixed_rules_error, qualified_indicator, split_clause
from pylog.engine.loader.imports import override_import
from pylog.engine.loader.state import Definition, Load, Loader, SourceFile
from pylog.engine.modules import Procedure
from pylog.engine.single_sided import ARROW, conjuncts, most_general
from pylog.engine.world import World
from pylog.terms import COLON, COMMA, Term, atom, compound, deref, functor, is_compound
from pylog.terms.errors import instantiation_error


def definition_of(term: Term, module: str, origin: Origin) -> Definition:
    """The clause that a term of a source stands for, after all expansion."""
    module, head, body_module, body = split_clause(term, module)
    is_rule = is_compound(head, ARROW)
    if is_rule:
        module, head, body = single_sided.translate_rule(head, module)
    if is_compound(head, COLON):
        raise instantiation_error()
    predicate = functor_of(head)
    clause = make_clause(head, _with_guard(body, head), body_module, origin)
    return Definition(module, predicate, clause, is_rule)


def _with_guard(body: Term, head: Term) -> Term:
    """Replace `$` by a cut, and a check that the rest of the body is deterministic."""
    rest = body
    while is_compound(rest, COMMA) and deref(rest[1]) != "$":
        rest = deref(rest[2])
    if not is_compound(rest, COMMA):
        return body
    goals = conjuncts(body)
    position = goals.index("$")
    checked = compound("$det", conjunction(goals[position + 1 :]), head, "guard")
    return conjunction([*goals[:position], "!", checked])


def define(load: Load, definition: Definition) -> None:
    procedure = load.current
    if (
        procedure is None
        or procedure.functor is not definition.functor
        or procedure.module != definition.module
    ):
        procedure = _turn_to(load, definition)
    database = load.world.database
    if "det" in procedure.properties:
        procedure = _behind_check(load, procedure)
    if definition.single_sided:
        database.add_single_sided(procedure, definition.clause)
    elif "ssu" in procedure.properties:
        raise mixed_rules_error(procedure)
    else:
        database.add(procedure, definition.clause)
    load.file.clauses.setdefault(procedure, []).append(definition.clause)


def _turn_to(load: Load, definition: Definition) -> Procedure:
    """Begin or resume a predicate."""
    database = load.world.database
    procedure = database.own(definition.module, definition.functor)
    if procedure in load.file.clauses:
        _warn_if_scattered(load, procedure)
    else:
        override_import(load.m, database.module(definition.module), definition.functor)
        _displace_python(load, procedure)
        if "multifile" not in procedure.properties:
            _take_over(load, procedure)
        load.file.clauses[procedure] = []
    load.current = procedure
    return procedure


def _name(procedure: Procedure) -> Term:
    return qualified_indicator(procedure.module, procedure.functor)


def _warn_if_scattered(load: Load, procedure: Procedure) -> None:
    if (
        load.current is not None
        and "discontiguous" in load.world.part(Loader).styles
        and procedure.properties.keys().isdisjoint(("discontiguous", "multifile"))
        and procedure not in load.scattered
    ):
        load.scattered.add(procedure)
        load.report("warning", compound("discontiguous", _name(procedure), _name(load.current)))


def _displace_python(load: Load, procedure: Procedure) -> None:
    if load.world.database.module(procedure.module).foreign.pop(procedure.functor, None):
        procedure.properties.pop("columns", None)
        load.report("warning", compound("redefined_python", _name(procedure)))


def _take_over(load: Load, procedure: Procedure) -> None:
    """Make the predicate this file's, removing what another file gave it. Added facts stay."""
    owner = procedure.properties.get("source_file", load.file.name)
    if owner != load.file.name and len(procedure.store):
        load.report("warning", compound("redefined_procedure", "static", _name(procedure)))
        earlier = load.world.part(Loader).files.get(owner)
        for clause in earlier.clauses.get(procedure, ()) if earlier else ():
            load.world.database.erase(procedure, clause)
        if "ssu" in procedure.properties:
            load.world.database.erase(procedure, procedure.properties.pop("ssu"))
    procedure.properties["source_file"] = load.file.name


def _behind_check(load: Load, checked: Procedure) -> Procedure:
    """Where the clauses of a `det` predicate go. Its own one clause calls them, and checks."""
    database, predicate = load.world.database, checked.functor
    hidden = functor(atom(f"$det {predicate.name}"), predicate.arity)
    procedure = database.own(checked.module, hidden)
    if not load.file.clauses[checked]:
        database.abolish(procedure)
        head = most_general(predicate)
        goal = [hidden, *head[1:]] if predicate.arity else hidden.name
        check = compound("$det", goal, head, "property")
        clause = make_clause(head, check, checked.module, load.place)
        database.add(checked, clause)
        load.file.clauses[checked].append(clause)
    return procedure


def unload(world: World, file: SourceFile) -> None:
    """Remove the clauses that a file added, and the declarations of what only it defined."""
    database = world.database
    for procedure, clauses in file.clauses.items():
        properties = procedure.properties
        for clause in clauses:
            database.erase(procedure, clause)
        if "ssu" in properties and len(procedure.store) <= 1:
            database.erase(procedure, properties["ssu"])
            del properties["ssu"]
        if properties.get("source_file") == file.name and not procedure.dynamic:
            database.abolish(procedure)
    world.part(Loader).record(file.name, None)
