"""Working memory: the facts of the module `user`, as the joins read them.

Each pattern has one `Memory`, shared by all its variants, with a row for each fact that it
matches: the clause, and then the values of the pattern's variables. A fact reaches its memories
by hashing on their constants, so patterns that it cannot match cost nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import Any

from pylog.engine.clauses import Clause, Origin, Rule, fact_of
from pylog.engine.database import functor_of
from pylog.engine.datalog.relations import Columns, Lookup, Row, Source, Value, packer
from pylog.engine.loader import library_index
from pylog.engine.modules import Procedure
from pylog.engine.world import World
from pylog.knowledge.errors import fault
from pylog.knowledge.state import State
from pylog.knowledge.values import (
    Key,
    NotGround,
    are_plain,
    arguments_of,
    decoded_all,
    encoded_all,
    key_of,
    term_with,
)
from pylog.terms import (
    COLON,
    NECK,
    Functor,
    Term,
    Trail,
    Var,
    copy_term,
    is_ground,
    make_list,
    term_variables,
    undo,
)
from pylog.terms.variant import variant_key

_WORTH_COPYING = 16


def is_goal(world: World, predicate: Functor, module: str = "user") -> bool:
    """Whether a condition is something to call, rather than a pattern for facts."""
    found = world.database.lookup(module, predicate)
    if found is None:
        return predicate in (COLON, NECK) or predicate in library_index()
    if not isinstance(found, Procedure) or found.module != "user":
        return True
    return bool(found.store.rules) and any(type(c) is Rule for c in found.store.clauses())


def fact_table(world: World, predicate: Functor, origin: Origin | None = None) -> Procedure:
    """The procedure that holds these facts, which becomes dynamic and observed."""
    database = world.database
    if is_goal(world, predicate):
        text = (
            f"{predicate} is a goal, not a table of facts; to call it from a rule, put it in {{}}"
        )
        if not isinstance(database.lookup("user", predicate), Procedure):
            text += "; to use its name for facts, declare it dynamic"
        raise fault("not_a_fact", text, origin)
    procedure = database.own("user", predicate)
    database.make_dynamic(procedure)
    world.part(State).observe(procedure)
    return procedure


class _Index:
    """The rows of a key are in a dictionary, by clause; but a lone row stands for itself."""

    def __init__(self, keys: Columns) -> None:
        self.key_in = packer(keys)
        self.entries: dict[Value, Any] = {}

    def file(self, rows: Iterable[Row]) -> None:
        key_in, entries = self.key_in, self.entries
        for row in rows:
            entry = entries.setdefault(key := key_in(row), row)
            if type(entry) is dict:
                entry[row[0]] = row
            elif entry is not row:
                entries[key] = {entry[0]: entry, row[0]: row}

    def unfile(self, row: Row) -> None:
        entry = self.entries[key := self.key_in(row)]
        if type(entry) is dict and len(entry) > 1:
            del entry[row[0]]
        else:
            del self.entries[key]

    def reader(self, wanted: Columns) -> Lookup:
        value_in, entry_for = packer(wanted), self.entries.get

        def read(key: Value) -> Any:
            if (entry := entry_for(key)) is None:
                return ()
            if type(entry) is not dict:
                return (value_in(entry),)
            if len(entry) > _WORTH_COPYING:
                return _Lazily(value_in, entry)
            return [*map(value_in, entry.values())]

        return read


class _Lazily:
    """Some columns of many rows, of which a join may need only the first."""

    def __init__(self, value_in: Callable[[Row], Value], rows: dict[Clause, Row]) -> None:
        self.value_in, self.rows = value_in, rows

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Value]:
        return map(self.value_in, self.rows.values())


class Memory(Source):
    """Every lookup must want the clause, so that no two rows give the same entry."""

    def __init__(self, pattern: Term) -> None:
        self.pattern = tuple(arguments_of(copy_term(pattern)))
        self.variables = term_variables(make_list(self.pattern))
        self.arity = 1 + len(self.variables)
        self.fixed = tuple(c for c, arg in enumerate(self.pattern) if is_ground(arg))
        free = [c for c, arg in enumerate(self.pattern) if type(arg) is Var]
        is_flat = len(free) == len(self.variables) == len(self.pattern) - len(self.fixed)
        self.free = free if is_flat else None
        self.rows: dict[Clause, Row] = {}
        self.indexes: dict[Columns, _Index] = {}
        self.triggers: list[Term] = []  # for the matcher

    def __len__(self) -> int:
        return len(self.rows)

    def row_for(self, clause: Clause, values: Row) -> Row | None:
        """The row of a fact that has the pattern's constants, if it matches."""
        if self.free is not None:
            return (clause, *[values[c] for c in self.free]) if self.fixed else (clause, *values)
        trail: Trail = []
        try:
            matches = clause.match(self.pattern, trail) is not None
            return (clause, *encoded_all(self.variables)) if matches else None
        finally:
            undo(trail, 0)

    def take_plain(self, clauses: list[Clause]) -> bool:
        """Fill the memory at once, if every fact matches and is its own row."""
        arguments = chain.from_iterable(map(attrgetter("args"), clauses))
        if self.fixed or self.free is None or not are_plain(arguments):
            return False
        self.rows = {clause: (clause, *clause.args) for clause in clauses}
        return True

    def lookup(self, keys: Columns, wanted: Columns) -> Lookup:
        if keys not in self.indexes:
            self.indexes[keys] = _Index(keys)
            self.indexes[keys].file(self.rows.values())
        return self.indexes[keys].reader(wanted)

    def insert(self, row: Row) -> None:
        self.rows[row[0]] = row
        for index in self.indexes.values():
            index.file((row,))

    def delete(self, row: Row) -> None:
        del self.rows[row[0]]
        for index in self.indexes.values():
            index.unfile(row)


Routes = dict[Columns, tuple[Callable[[Row], Value], dict[Value, list[Memory]]]]


class WorkingMemory:
    """Memories may be made, and facts looked up, only when no change is waiting."""

    def __init__(self, state: State) -> None:
        self.state, self.world = state, state.world
        self.tables: dict[Functor, Procedure] = {}
        self.memories: dict[tuple[Term, ...], Memory] = {}
        self.routes: dict[Functor, Routes] = {}
        self.copies: dict[Functor, dict[Row, Clause]] = {}  # the first of each fact
        self.spares: dict[Clause, dict[Clause, None]] = {}  # the later copies, by the first

    def table(self, predicate: Functor, origin: Origin | None = None) -> Procedure:
        if predicate not in self.tables:
            self.tables[predicate] = fact_table(self.world, predicate, origin)
        return self.tables[predicate]

    def memory(self, pattern: Term, origin: Origin | None = None) -> Memory:
        if (name := variant_key(pattern)) not in self.memories:
            predicate, memory = functor_of(pattern), Memory(pattern)
            store, constants_in = self.table(predicate, origin).store, packer(memory.fixed)
            shape = [arg if c in memory.fixed else 0 for c, arg in enumerate(memory.pattern)]
            constants = constants_in(encoded_all(shape))
            if not memory.take_plain(clauses := list(store.select(memory.pattern))):
                for clause in clauses:
                    values = values_of(predicate, clause)
                    fits = not memory.fixed or constants_in(values) == constants
                    if fits and (row := memory.row_for(clause, values)):
                        memory.rows[clause] = row
            routes = self.routes.setdefault(predicate, {})
            by_constants = routes.setdefault(memory.fixed, (constants_in, {}))[1]
            by_constants.setdefault(constants, []).append(memory)
            self.memories[name] = memory
        return self.memories[name]

    def rows_for(self, predicate: Functor, clause: Clause) -> list[tuple[Memory, Row]]:
        """The fact's row in each memory that it belongs to."""
        found = []
        if predicate in self.routes:
            values = values_of(predicate, clause)
            for constants_in, memories in self.routes[predicate].values():
                for memory in memories.get(constants_in(values), ()):
                    if row := memory.row_for(clause, values):
                        found.append((memory, row))
        return found

    def clauses(self, key: Key) -> tuple[Clause, ...]:
        """The copies of a fact that the engine has."""
        if (predicate := key[0]) not in self.copies:
            clauses, self.copies[predicate] = self.table(predicate).store.clauses(), {}
            for clause in clauses:
                self.note_gain(predicate, clause)
        first = self.copies[predicate].get(key[1:])
        return () if first is None else (first, *self.spares.get(first, ()))

    def note_gain(self, predicate: Functor, clause: Clause) -> None:
        if (copies := self.copies.get(predicate)) is not None:
            first = copies.setdefault(values_of(predicate, clause), clause)
            if first is not clause:
                self.spares.setdefault(first, {})[clause] = None

    def note_loss(self, predicate: Functor, clause: Clause) -> None:
        copies = self.copies.get(predicate)
        if copies and (first := copies.get(values := values_of(predicate, clause))):
            if first is not clause:
                self.spares.get(first, {}).pop(clause, None)
            elif spares := self.spares.pop(first, None):
                copies[values] = successor = spares.popitem()[0]
                self.spares[successor] = spares
            else:
                del copies[values]

    def matching(self, pattern: Term) -> list[Clause]:
        """The facts that unify with a pattern."""
        trail: Trail = []
        found, arguments = [], tuple(arguments_of(copy_term(pattern)))
        for clause in self.table(functor_of(pattern)).store.select(arguments):
            if clause.match(arguments, trail) is not None:
                found.append(clause)
            undo(trail, 0)
        return found

    def add(self, key: Key, origin: Origin | None = None) -> Clause:
        """Add a fact that `clauses` has just found to be absent."""
        predicate, values = key[0], key[1:]
        arguments = decoded_all(values)
        is_row = arguments is values
        clause = Clause(values, values, origin) if is_row else fact_of(arguments, origin)
        self.world.database.add(self.tables[predicate], clause)
        self.copies[predicate][values] = clause
        return clause

    def erase(self, predicate: Functor, clauses: Iterable[Clause]) -> None:
        for clause in list(clauses):
            self.world.database.erase(self.table(predicate), clause)


def values_of(predicate: Functor, clause: Clause) -> Row:
    try:
        return encoded_all(clause.args)
    except NotGround:
        return key_of(term_with(predicate, clause.args), clause.origin)[1:]  # which words the error
