"""Adding and removing facts whose arguments are Python values. The caller holds the lock."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from sys import intern

from pylog import terms
from pylog.api.conversion import to_prolog
from pylog.api.errors import python_exception
from pylog.engine.clauses import Clause, Rule, fact_of
from pylog.engine.database import mixed_rules_error, static_procedure_error
from pylog.engine.modules import Procedure
from pylog.engine.world import World
from pylog.terms import Functor, Var, functor, new_var, undo
from pylog.terms.errors import Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def add_fact(world: World, name: str, values: Sequence[object]) -> None:
    clause = fact_for(values)
    world.database.add(fact_table(world, name, len(values)), clause)


def add_facts(world: World, name: str, rows: Iterable[Any], arity: int | None = None) -> int:
    """Add every row or, if one is bad, none. With an arity, no rows still define the predicate."""
    clauses = facts_for(name, rows, arity)
    if clauses:
        arity = len(clauses[0].args)
    if arity is not None:
        procedure, add = fact_table(world, name, arity), world.database.add
        for clause in clauses:
            add(procedure, clause)
    return len(clauses)


def remove_facts(world: World, name: str, values: Sequence[object]) -> int:
    """Erase the facts that match, where `...` matches anything. Rules stay."""
    variables: dict[str, Var] = {}
    pattern = tuple([new_var() if v is ... else to_prolog(v, variables) for v in values])
    procedure = fact_table(world, name, len(pattern))
    trail: terms.Trail = []
    matching = []
    for clause in procedure.store.select(pattern):
        if type(clause) is not Rule and clause.match(pattern, trail) is not None:
            matching.append(clause)
        undo(trail, 0)
    for clause in matching:
        world.database.erase(procedure, clause)
    return len(matching)


def fact_table(world: World, name: str, arity: int) -> Procedure:
    """The procedure that takes these facts. It becomes dynamic, even if a file defined it."""
    if not isinstance(name, str):
        raise TypeError(f"the name of a predicate is a str, not {type(name).__name__}")
    try:
        return _made_dynamic(world, functor(str.__str__(name), arity))
    except Thrown as thrown:
        raise python_exception(world, thrown) from None


def _made_dynamic(world: World, predicate: Functor) -> Procedure:
    database = world.database
    found = database.local(database.module("user"), predicate) or database.own("user", predicate)
    is_library = database.module(found.module).properties.get("class") == "library"
    if type(found) is not Procedure or (is_library and not found.dynamic):
        raise static_procedure_error(found.module, found.functor)
    if "ssu" in found.properties:
        raise mixed_rules_error(found)
    database.make_dynamic(found)
    return found


def fact_for(values: Sequence[object]) -> Clause:
    args = []
    for value in values:
        if type(value) is str:
            args.append(intern(value))
        elif type(value) is int or type(value) is float:
            args.append(value)  # type: ignore[arg-type]
        else:
            variables: dict[str, Var] = {}
            return fact_of(tuple([to_prolog(each, variables) for each in values]))
    row = tuple(args)
    return Clause(row, row)


def facts_for(name: str, rows: Iterable[Any], arity: int | None) -> list[Clause]:
    """A fact for each row. An error names the row, counting from 1."""
    clauses: list[Clause] = []
    for row in rows:
        try:
            values = row if type(row) is tuple else _values_in(row)
            if len(values) != arity:
                if arity is not None:
                    raise ValueError(f"expected {arity} values, found {len(values)}")
                arity = len(values)
            clauses.append(fact_for(values))
        except (TypeError, ValueError) as fault:
            from reprlib import repr as brief

            kind = TypeError if isinstance(fault, TypeError) else ValueError
            raise kind(f"row {len(clauses) + 1} of {name}, {brief(row)}: {fault}") from None
    return clauses


def _values_in(row: Any) -> Sequence[object]:
    if isinstance(row, (str, bytes, Mapping, Set)) or not hasattr(row, "__len__"):
        raise TypeError(f"a row is a tuple or a list of values, not {type(row).__name__}")
    return tuple(row)
