"""Working memory: the facts of the module `user`, as the joins read them.

Each pattern has one `Memory`, shared by all its variants, with a row for each fact that it
matches: the clause, and then the values of the pattern's variables. A fact reaches its memories
by hashing on their constants, so patterns that it cannot match cost nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable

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
    arguments_of,
    decoded_all,
    encoded_all,
    key_of,
    term_with,
)
from pylog.terms import Functor, Term, Trail, Var, copy_term, is_ground, term_variables, undo
from pylog.terms.build import most_general_term
from pylog.terms.variant import variant_key


def is_goal(world: World, predicate: Functor, module: str = "user") -> bool:
    """Whether a condition is something to call, rather than a pattern for facts."""
    found = world.database.lookup(module, predicate)
    if found is None:
        return predicate in library_index()
    if not isinstance(found, Procedure) or found.module != "user":
        return True
    return bool(found.store.rules) and any(type(c) is Rule for c in found.store.clauses())


def fact_table(world: World, predicate: Functor, origin: Origin | None = None) -> Procedure:
    """The procedure that holds these facts, which becomes dynamic and observed."""
    database = world.database
    if database.lookup("user", predicate) is not None and is_goal(world, predicate):
        text = f"{predicate} is not made of facts alone; to call it from a rule, put it in {{}}"
        raise fault("not_a_fact", text, origin)
    procedure = database.own("user", predicate)
    database.make_dynamic(procedure)
    world.part(State).observe(procedure)
    return procedure


class _Index(dict[Value, dict[Value, None]]):
    __slots__ = ()

    def __missing__(self, key: Value) -> tuple[()]:
        return ()


class Memory(Source):
    """Every lookup must want the clause, so that no two rows give the same entry."""

    def __init__(self, pattern: Term) -> None:
        self.pattern = tuple(arguments_of(copy_term(pattern)))
        self.variables = term_variables([None, *self.pattern])
        self.arity = 1 + len(self.variables)
        self.fixed = tuple(c for c, arg in enumerate(self.pattern) if is_ground(arg))
        free = [c for c, arg in enumerate(self.pattern) if type(arg) is Var]
        is_flat = len(free) == len(self.variables) == len(self.pattern) - len(self.fixed)
        self.free = free if is_flat else None
        self.rows: dict[Clause, Row] = {}
        self.indexes: dict[tuple[Columns, Columns], tuple[_Index, Lookup, Lookup]] = {}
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

    def lookup(self, keys: Columns, wanted: Columns) -> Lookup:
        if (keys, wanted) not in self.indexes:
            index, key_in, value_in = _Index(), packer(keys), packer(wanted)
            for row in self.rows.values():
                index.setdefault(key_in(row), {})[value_in(row)] = None
            self.indexes[keys, wanted] = index, key_in, value_in
        return self.indexes[keys, wanted][0].__getitem__

    def insert(self, row: Row) -> None:
        self.rows[row[0]] = row
        for index, key_in, value_in in self.indexes.values():
            index.setdefault(key_in(row), {})[value_in(row)] = None

    def delete(self, row: Row) -> None:
        del self.rows[row[0]]
        for index, key_in, value_in in self.indexes.values():
            entries = index[key := key_in(row)]
            del entries[value_in(row)]
            if not entries:
                del index[key]


Routes = dict[Columns, tuple[Callable[[Row], Value], dict[Value, list[Memory]]]]


class WorkingMemory:
    """Memories may be made, and facts looked up, only when no change is waiting."""

    def __init__(self, state: State) -> None:
        self.state, self.world = state, state.world
        self.tables: dict[Functor, Procedure] = {}
        self.memories: dict[tuple[Term, ...], Memory] = {}
        self.routes: dict[Functor, Routes] = {}
        self.finders: dict[Functor, Lookup] = {}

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
            for clause in store.select(memory.pattern):
                values = values_of(predicate, clause)
                if constants_in(values) == constants and (row := memory.row_for(clause, values)):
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

    def clauses(self, key: Key) -> Collection[Clause]:
        """The copies of a fact that the engine has."""
        find = self.finders.get(key[0])
        if find is None:
            memory = self.memory(most_general_term(key[0]))
            find = self.finders[key[0]] = memory.lookup(tuple(range(1, len(key))), (0,))
        return find(key[1] if len(key) == 2 else key[1:])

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
        clause = fact_of(decoded_all(key[1:]), origin)
        self.world.database.add(self.table(key[0]), clause)
        return clause

    def erase(self, predicate: Functor, clauses: Iterable[Clause]) -> None:
        for clause in list(clauses):
            self.world.database.erase(self.table(predicate), clause)


def values_of(predicate: Functor, clause: Clause) -> Row:
    try:
        return encoded_all(clause.args)
    except NotGround:
        return key_of(term_with(predicate, clause.args), clause.origin)[1:]  # which words the error
