"""The background program, seen as relations.

A table of constants is read through the engine's indexes. Any other goal is run under an
inference limit, once for each input, and its answers are remembered. An error or a passed limit
counts as failure, and leaves a note. All this happens in a fork, so the caller's engine is
never changed.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from time import monotonic

from pylog.api import Engine, Limits
from pylog.api.errors import python_exception
from pylog.engine.datalog import Facts
from pylog.engine.datalog.relations import Columns, Lookup, Row, Value, packer, unpacked
from pylog.engine.limits import NEVER, Budget
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure
from pylog.ilp.errors import LearningError, OutOfTime
from pylog.ilp.language import EQUAL, Schema
from pylog.ilp.values import Values, term_of
from pylog.syntax import format_term
from pylog.terms import Functor, Term, compound, indicator, new_var
from pylog.terms.errors import Halt, Thrown

MOST_ANSWERS = 10_000  # of one call
MOST_OVERRUNS = 5  # of the inference limit, before a way of calling a predicate is given up


class Background:
    def __init__(self, engine: Engine, inferences: int, limits: Limits | None = None) -> None:
        limits = limits or engine.limits or Limits()
        self.engine = engine.fork()
        self.values = Values()
        self.deadline = NEVER
        self.faults: dict[Functor, str] = {}  # the first of each predicate
        self.overruns = 0
        self.is_tabled = False  # the predicate that is being learned
        self._inferences = min(inferences, limits.inferences or inferences)
        self._machine = Machine(self.engine.world)
        self._machine.budget = Budget(memory=limits.memory)
        self._tables: dict[Schema, Facts | None] = {}
        self._calls: dict[Schema, dict[Columns, _Calls]] = {}

    def is_late(self) -> bool:
        return monotonic() > self.deadline

    def check_time(self) -> None:
        """The searches call this often, so it also looks at the engine's limit on memory."""
        if self.is_late():
            raise OutOfTime
        if self._machine.budget.memory:
            try:
                self._machine.budget.reserve(0)
            except Thrown as thrown:
                raise python_exception(self.engine.world, thrown) from None

    def table(self, schema: Schema) -> Facts | None:
        """The schema's facts, if they are all rows of constants."""
        if schema not in self._tables:
            found = self.engine.world.database.lookup("user", schema.functor)
            self._tables[schema] = None
            if schema.is_flat and isinstance(found, Procedure):
                clauses = found.store.clauses()
                if clauses and all(clause.row is not None for clause in clauses):
                    self._tables[schema] = Facts(found)
        return self._tables[schema]

    def lookup(self, schema: Schema, given: Columns) -> Lookup:
        """A function from the packed values of some slots to those of the others."""
        if schema is EQUAL and len(given) == 2:
            return _if_equal
        table = self.table(schema)
        if table is None:
            return self.calls(schema, given).__getitem__
        return table.lookup(given, other_slots(schema, given))

    def calls(self, schema: Schema, given: Columns) -> _Calls:
        """As `lookup`, but a mapping, with the answers in Prolog's order."""
        patterns = self._calls.setdefault(schema, {})
        if given not in patterns:
            patterns[given] = _Calls(self, schema, given)
        return patterns[given]

    def known_rows(self, schema: Schema) -> Iterator[Row]:
        """All the rows of a table; of any other goal, those that calls have met so far."""
        if (table := self.table(schema)) is not None:
            yield from table.rows(table.procedure.store.clauses())
            return
        for calls in self._calls.get(schema, {}).values():
            for key, answers in calls.items():
                yield from (calls.row(key, answer) for answer in answers)

    def forget(self, schema: Schema) -> None:
        self._tables[schema] = None
        self._calls.pop(schema, None)

    def define(self, predicate: Functor, clauses: Iterable[Term]) -> None:
        """Give a predicate these clauses and no others."""
        database = self.engine.world.database
        try:
            procedure = database.own("user", predicate)
            database.make_dynamic(procedure)
            for old in list(procedure.store.clauses()):
                database.erase(procedure, old)
            for clause in clauses:
                database.assert_clause(clause)
        except Thrown as thrown:
            reason = python_exception(self.engine.world, thrown)
            raise LearningError(f"{predicate} cannot be learned: {reason}") from None
        if self.is_tabled:
            self._machine.once("abolish_all_tables")

    def tabulate(self, predicate: Functor) -> None:
        """Table a predicate that has been defined, so that its recursion ends on cycles."""
        self._machine.once(compound("table", indicator(predicate)))
        self.is_tabled = True

    def proves(self, goal: Term) -> bool:
        return bool(self.answers(goal, (), 1))

    def answers(self, goal: Term, outputs: Sequence[Term], most: int) -> list[Row]:
        """The distinct, ground values that the first solutions give to some variables."""
        m, value_of = self._machine, self.values.of
        budget = m.budget
        budget.deadline, budget.passed = self.deadline, None
        budget.last_inference = m.world.linker.inferences() + self._inferences
        found: list[Row] = []
        try:
            with closing(m.solutions(goal)) as solutions:
                for _ in solutions:
                    found.append(tuple(map(value_of, outputs)))
                    if len(found) >= most:
                        break
        except (Thrown, Halt) as raised:
            self.check_time()
            self._note(goal, raised, budget.passed)
        return [row for row in dict.fromkeys(found) if None not in row]

    def _note(self, goal: Term, raised: Thrown | Halt, limit: str | None) -> None:
        self.overruns += limit is not None
        predicate = goal[0] if type(goal) is list else goal
        if limit is None and predicate in self.faults:
            return
        error = python_exception(self.engine.world, raised)
        if getattr(error, "limit", None) == "memory":
            raise error from None
        reason = f"passed {self._inferences:,} inferences" if limit else f"raised: {error}"
        shown = format_term(goal, quoted=True, max_depth=8)
        note = f"{shown} counts as false, as it {reason}"
        self.faults.setdefault(predicate, note.splitlines()[0])


def _if_equal(pair: Value) -> Collection[Value]:
    return ((),) if pair[0] == pair[1] else ()


def other_slots(schema: Schema, given: Columns) -> Columns:
    return tuple(slot for slot in range(schema.width) if slot not in given)


class _Calls(dict[Value, Collection[Value]]):
    """The answers of one way of calling a goal, found when they are first asked for."""

    def __init__(self, background: Background, schema: Schema, given: Columns) -> None:
        self.background, self.schema, self.given = background, schema, given
        self.wanted = other_slots(schema, given)
        self.pack = packer(tuple(range(len(self.wanted))))
        self.overruns = 0

    def __missing__(self, key: Value) -> Collection[Value]:
        if self.overruns >= MOST_OVERRUNS:
            return ()
        background, before = self.background, self.background.overruns
        outputs = [new_var() for _ in self.wanted]
        arguments = list(map(term_of, unpacked(key, len(self.given))))
        for slot, output in zip(self.wanted, outputs, strict=True):
            arguments.insert(slot, output)
        goal = self.schema.goal(arguments)
        rows = background.answers(goal, outputs, MOST_ANSWERS if outputs else 1)
        self.overruns += background.overruns > before or len(rows) == MOST_ANSWERS
        found = self[key] = tuple(map(self.pack, rows))
        return found

    def row(self, key: Value, answer: Value) -> Row:
        return whole_row(self.given, key, self.wanted, answer)


def whole_row(given: Columns, key: Value, wanted: Columns, answer: Value) -> Row:
    row = list(unpacked(key, len(given)))
    for slot, value in zip(wanted, unpacked(answer, len(wanted)), strict=True):
        row.insert(slot, value)
    return tuple(row)
