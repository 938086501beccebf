"""Adding and removing facts whose arguments are Python values. The caller holds the lock."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from sys import intern

from pylog import terms
from pylog.api.conversion import to_prolog
from pylog.api.errors import python_exception
from pylog.engine.clauses import Clause, Rule
from pylog.engine.database import Database, mixed_rules_error, static_procedure_error
from pylog.engine.modules import Procedure
from pylog.engine.world import World
from pylog.terms import Functor, Var, functor, new_var, undo
from pylog.terms.checkpoint import checkpoint
from pylog.terms.errors import Thrown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BATCH = 256  # rows that are converted together
UNKNOWN_ARITIES = range(1, 33)  # of an empty source, which does not say how many columns it has
_NOT_CONSTANT = frozenset((list, Var))
_CLAUSE_SYNTAX = (":-", "?-", "-->", "=>", ":")  # as text, such a fact would mean something else


def add_fact(world: World, name: str, values: Sequence[object]) -> None:
    if not values and isinstance(name, str) and "(" in name:
        raise ValueError("add_fact takes a name and values; for Prolog text, see consult_text")
    clause = fact_for(values)
    world.database.add(fact_table(world, name, len(values)), clause)


def add_facts(world: World, name: str, rows: Iterable[Any], arity: int | None = None) -> int:
    """Add every row or, if one is bad, none. No rows still define the predicate."""
    if arity is not None and not (type(arity) is int and arity >= 0):
        raise ValueError(f"an arity is a whole number, not {arity!r}")
    clauses = facts_for(name, rows, arity)
    if clauses:
        arity = len(clauses[0].args)
    if arity is not None:
        _add_all(world.database, fact_table(world, name, arity), clauses)
    elif not _takes_facts(world, name):
        define_unused_arities(world, name)
    return len(clauses)


def _takes_facts(world: World, name: str) -> bool:
    """Whether the name is a dynamic predicate at some arity."""
    found = (world.database.lookup("user", _predicate(name, n)) for n in UNKNOWN_ARITIES)
    return any(type(each) is Procedure and each.dynamic for each in found)


def define_unused_arities(world: World, name: str) -> None:
    for arity in UNKNOWN_ARITIES:
        if world.resolve("user", _predicate(name, arity)) is None:
            fact_table(world, name, arity)


def _add_all(database: Database, procedure: Procedure, clauses: list[Clause]) -> None:
    before = len(procedure.store)
    try:
        database.add_facts(procedure, clauses)
    except BaseException:  # such as Ctrl-C
        for clause in clauses[: len(procedure.store) - before]:
            database.erase(procedure, clause)
        raise


def remove_facts(world: World, name: str, values: Sequence[object]) -> int:
    """Erase the facts that match, where `...` matches anything. Rules stay."""
    variables: dict[str, Var] = {}
    pattern = tuple([new_var() if v is ... else to_prolog(v, variables) for v in values])
    if world.database.lookup("user", _predicate(name, len(pattern))) is None:
        return 0  # and it stays undefined, so that a misspelt name is still noticed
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
    predicate = functor(name, arity) if type(name) is str else _predicate(name, arity)
    found = world.database.modules["user"].procedures.get(predicate)
    if found is not None and found.dynamic and "ssu" not in found.properties:
        return found
    try:
        return _made_dynamic(world, predicate)
    except Thrown as thrown:
        raise python_exception(world, thrown) from None


def _predicate(name: object, arity: int) -> Functor:
    if not isinstance(name, str):
        raise TypeError(f"the name of a predicate is a str, not {type(name).__name__}")
    return functor(str.__str__(name), arity)


def _made_dynamic(world: World, predicate: Functor) -> Procedure:
    if predicate.name in _CLAUSE_SYNTAX and predicate.arity in (1, 2):
        raise static_procedure_error("user", predicate)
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
            row = tuple([to_prolog(each, variables) for each in values])  # private already
            return Clause(row, row if _NOT_CONSTANT.isdisjoint(map(type, row)) else None)
    row = tuple(args)
    return Clause(row, row)


def facts_for(name: str, rows: Iterable[Any], arity: int | None) -> list[Clause]:
    """A fact for each row. An error names the row, counting from 1."""
    clauses: list[Clause] = []
    source = iter(rows)
    # A list is copied at once, since a reader may fill the same one again.
    while batch := [tuple(row) if type(row) is list else row for row in islice(source, BATCH)]:
        checkpoint()
        if plain := _plain_rows(batch, arity):
            clauses += map(Clause, plain, plain)
        else:
            _add_each(clauses, name, batch, arity)
        arity = len(clauses[0].args)
    return clauses


def _plain_rows(batch: list[Any], arity: int | None) -> list[tuple[terms.Term, ...]] | None:
    """The rows as terms, made a column at a time, if each column is all text or all numbers."""
    if set(map(type, batch)) != {tuple} or set(map(len, batch)) != {arity}:
        return None
    columns: list[Iterable[terms.Term]] = []
    for column in zip(*batch, strict=True):
        kinds = set(map(type, column))
        if kinds != {str} and not kinds <= {int, float}:
            return None
        columns.append(map(intern, column) if str in kinds else column)
    return list(zip(*columns, strict=True))


def _add_each(clauses: list[Clause], name: str, batch: list[Any], arity: int | None) -> None:
    for row in batch:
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


def _values_in(row: Any) -> Sequence[object]:
    if isinstance(row, (str, bytes, Mapping, Set)) or not hasattr(row, "__len__"):
        advice = "for records, see load" if isinstance(row, Mapping) else "one value is (value,)"
        raise TypeError(f"a row is a tuple or a list of values, not {type(row).__name__}; {advice}")
    return tuple(row)
