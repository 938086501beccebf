"""An engine's tabled predicates: finding the table for a call, and dropping those gone stale."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from pylog.engine import datalog
from pylog.engine.body import CALL
from pylog.engine.clauses import Rule
from pylog.engine.links import Code
from pylog.engine.machine import Frame, Machine
from pylog.engine.modules import Procedure
from pylog.engine.tabling.bindings import refuse_attributes
from pylog.engine.tabling.dependencies import OUTSIDE, Dependencies
from pylog.engine.tabling.evaluation import (
    Agenda,
    Generator,
    Loop,
    answer,
    each_row,
)
from pylog.engine.tabling.modes import ModedTable, Modes
from pylog.engine.tabling.rows import Key, KnownLists, Row, frozen, key_of_row, thawed
from pylog.engine.tabling.tables import Table
from pylog.engine.world import Part, World
from pylog.terms import Functor, Term, Var, deref, functor, new_var


class Tabling(Part):
    """Changes that happen while tables are being filled take effect when that is over."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.predicates: dict[Procedure, Tabled] = {}
        self.dependencies = Dependencies(world)
        self.agenda = Agenda(self._catch_up)
        self.changes: dict[Functor, None] = {}  # that have not taken effect
        self.abolished: list[tuple[Tabled, Key]] = []  # likewise
        self.query: Frame = None  # the bottom choicepoint of the query that last used a table
        world.database.on_change = self._changed

    def of(self, procedure: Procedure) -> Tabled:
        found = self.predicates.get(procedure)
        if found is None:
            found = self.predicates[procedure] = Tabled(self, procedure)
        return found

    def enter_query(self, m: Machine) -> None:
        """What was read from outside the database lasts for one query."""
        if not self.agenda.tables and m.choices[0] is not self.query:
            self.query = m.choices[0]
            if OUTSIDE in self.dependencies.readers:
                self._changed(OUTSIDE)

    @cached_property
    def any_goal(self) -> Tabled:
        """A tabled `call/1`."""
        goal = new_var()
        procedure = Procedure("system", functor("tabled_call", 1))
        procedure.store.add(Rule((goal,), [CALL, goal], "system"))
        return self.of(procedure)

    def _changed(self, predicate: Functor) -> None:
        if self.agenda.tables:
            self.changes[predicate] = None
        elif self.dependencies.watched:
            for procedure in self.dependencies.release(predicate):
                if procedure in self.predicates:
                    self.predicates[procedure].reset()

    def _catch_up(self) -> None:
        """A predicate's own bookkeeping, such as a count of its calls, leaves its tables alone."""
        while self.abolished:
            tabled, key = self.abolished.pop()
            tabled.tables.pop(key, None)
        if not self.changes:
            return
        changers = {predicate: self.dependencies.changers(predicate) for predicate in self.changes}
        self.changes = {}
        stale, spared = set(), set()
        for predicate, responsible in changers.items():
            readers = self.dependencies.readers_of(predicate)
            stale |= readers - responsible
            spared |= readers
        for predicate in changers:
            self.dependencies.release(predicate)
        for procedure in stale & self.predicates.keys():
            self.predicates[procedure].reset()
        for procedure in (spared - stale) & self.predicates.keys():
            self.predicates[procedure].prepare()


_NOT_ASKED: Term = object()


class Tabled:
    """A tabled predicate. Its clauses run as a procedure of their own, which shares the store."""

    def __init__(self, tabling: Tabling, procedure: Procedure) -> None:
        self.tabling, self.procedure = tabling, procedure
        self.world = tabling.world
        self.code = self.world.linker.code(procedure)
        self.modes: Modes | None = None
        self.reset()

    def reset(self) -> None:
        self.tables: dict[Key, Table] = {}
        self.evaluator: Term = _NOT_ASKED
        self.is_prepared = False

    def prepare(self) -> None:
        procedure = self.procedure
        specification = procedure.properties.get("tabled")
        self.modes = Modes(specification, procedure.module) if type(specification) is list else None
        self.tabling.dependencies.watch(procedure, self.modes.helpers if self.modes else ())
        self.is_prepared = True

    def abolish(self, keys: Sequence[Key]) -> None:
        self.evaluator = _NOT_ASKED
        for key in keys:
            if self.tables[key].complete:
                del self.tables[key]
            else:
                self.tabling.abolished.append((self, key))

    def variants(self, args: Row) -> list[Table]:
        """The table for a call, if there is one."""
        terms, key, variables = _general_key(args)
        if _is_simple(terms, variables) and float not in map(type, terms):
            key = tuple([None if type(term) is Var else term for term in terms])
        return [self.tables[key]] if key in self.tables else []

    # Calling

    def entry(self, *args: Term) -> Frame:
        m, goal_args = self.world.machine, args[:-1]
        return self.solve(m, goal_args, each_row, (m, goal_args, args[-1]))

    def solve(self, m: Machine, args: Row, function: Loop, rest: Term) -> Frame:
        """Run a loop over the answers of a call. An argument may be None, for a fresh variable."""
        if m.choices[0] is not self.tabling.query:
            self.tabling.enter_query(m)
        parts: list[Term] = []
        variables = None
        for arg in args:
            while type(arg) is Var:
                if arg.ref is not None:
                    arg = arg.ref
                elif variables is None:
                    variables, arg = [arg], None
                elif arg in variables:
                    return self._solve_in_general(m, args, function, rest)
                else:
                    variables.append(arg)
                    arg = None
            if type(arg) is list or type(arg) is float:
                return self._solve_in_general(m, args, function, rest)
            parts.append(arg)
        key = tuple(parts)
        table = self.tables.get(key)
        if variables and self.world.linker.watching:
            refuse_attributes(self.procedure.functor, args)
        if table is None:
            fresh = [new_var() if arg is None else arg for arg in key]
            table = self._new_table(key, (), None not in key)
            if not self._evaluate_as_sets(m, key, table, fresh):
                return self._generate(m, key, table, fresh, args, function, rest)
        return answer(m, self.tabling.agenda, table, args, function, rest)

    def _solve_in_general(self, m: Machine, args: Row, function: Loop, rest: Term) -> Frame:
        lists = self.tabling.agenda.lists
        terms, key, variables = _general_key(args, lists)
        if variables and self.world.linker.watching:
            refuse_attributes(self.procedure.functor, args)
        table = self.tables.get(key)
        if table is None:
            call = frozen(terms, key)
            given = tuple([i for i, t in enumerate(terms) if type(t) is list and Var not in key[i]])
            table = self._new_table(call, given, not variables)
            may_share = self.tabling.dependencies.leaves_terms_alone()
            fresh = lists.private_arguments(terms, key, call) if may_share else thawed(call)
            if not (_is_simple(terms, variables) and self._evaluate_as_sets(m, key, table, fresh)):
                return self._generate(m, key, table, fresh, args, function, rest)
        return answer(m, self.tabling.agenda, table, args, function, rest)

    # New tables

    def _new_table(self, call: Row, given: tuple[int, ...], is_ground: bool) -> Table:
        if not self.is_prepared:
            self.prepare()
        procedure = self.procedure
        if self.modes is None:
            return Table(procedure.module, procedure.functor, call, given, is_ground)
        return ModedTable(self.modes, procedure.module, procedure.functor, call, given)

    def _evaluate_as_sets(self, m: Machine, key: Key, table: Table, args: Row) -> bool:
        """Fill a table at once, if the predicate is Datalog."""
        if self.evaluator is None or self.modes or self.world.flags["datalog"] != "true":
            return False
        if self.tabling.changes:  # an evaluator's own relations may be stale by now
            return False
        if self.evaluator is _NOT_ASKED:
            self.evaluator = datalog.evaluator_for(self.world, self.procedure)
        rows = None if self.evaluator is None else self.evaluator.rows(m, tuple(args))
        if rows is None:
            return False
        table.rows = list(rows)
        table.close()
        self.tables[key] = table
        return True

    def _generate(
        self, m: Machine, key: Key, table: Table, fresh: list[Term],
        args: Row, function: Loop, rest: Term,
    ) -> Frame:  # fmt: skip
        worker = self.code.worker or self._new_worker()
        generator = Generator(m, self.tabling.agenda, table, args, function, rest)
        return generator.start(worker.entry, fresh, self.tables, key)

    def _new_worker(self) -> Code:
        procedure, linker = self.procedure, self.world.linker
        linker.link(procedure.module, procedure.functor).resolve()  # so a change resets the code
        clauses = Procedure(procedure.module, procedure.functor, procedure.store)
        worker = self.code.worker = Code(linker, clauses)
        worker.patience, procedure.watched = self.code.patience, True
        return worker


def _general_key(
    args: Row, lists: KnownLists | None = None
) -> tuple[list[Term], Key, dict[Var, int]]:
    """A call's dereferenced arguments, their key and their variables."""
    terms = [new_var() if arg is None else deref(arg) for arg in args]
    variables: dict[Var, int] = {}
    return terms, key_of_row(terms, variables, lists), variables


def _is_simple(terms: list[Term], variables: dict[Var, int]) -> bool:
    """Whether a call has only constants and distinct variables."""
    kinds = list(map(type, terms))
    return list not in kinds and kinds.count(Var) == len(variables)
