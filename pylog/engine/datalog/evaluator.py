"""Answers the calls of a tabled predicate a set at a time, when that cannot change the outcome.

What one call derives is kept for the next, so an evaluator is good only until something that it
has read changes.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from sys import getsizeof

from pylog.engine.datalog.analysis import analyse
from pylog.engine.datalog.answers import matching
from pylog.engine.datalog.factoring import factored
from pylog.engine.datalog.fixpoint import Program
from pylog.engine.datalog.magic import Mode, Rewriting
from pylog.engine.datalog.meter import Meter, Overspent
from pylog.engine.datalog.relations import Columns, Lookup, Relation, Row, Source, Value, unpacked
from pylog.engine.datalog.translation import Predicate, Translation
from pylog.engine.datalog.values import Unsuitable, encoded
from pylog.engine.modules import Procedure
from pylog.terms import Term, Var

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine
    from pylog.engine.world import World

SMALL_CALL = 50  # rows
PATIENCE = 100  # calls
FIRST_TRIAL = 20_000  # rows that factored calls handle before sharing their work is tried


def evaluator_for(world: World, procedure: Procedure) -> Evaluator | None:
    """None unless the procedure, with all that it calls, is stratified Datalog."""
    try:
        root = Translation(world).run(procedure)
        if not isinstance(root, Predicate):
            return None
        analyse(root)
    except (Unsuitable, RecursionError):
        return None
    return Evaluator(root)


class Evaluator:
    def __init__(self, root: Predicate) -> None:
        self.root = root
        self.is_recursive = not root.component.isdisjoint(root.callees())
        self.small_calls: Counter[Mode] = Counter()  # in a row
        self.queries: dict[tuple[Predicate, Mode], _Query] = {}
        self.declined: set[Mode] = set()
        self.meter = Meter()
        self.row_bytes = getsizeof((None,) * root.arity)

    def rows(self, m: Machine, args: Sequence[Term]) -> Collection[Row] | None:
        """The ground instances of a call with these dereferenced arguments; None to decline."""
        mode = tuple([column for column, arg in enumerate(args) if type(arg) is not Var])
        if mode in self.declined or list in map(type, args):
            return None
        values = tuple([encoded(args[column]) for column in mode])
        self.meter = meter = Meter(m)
        try:
            relation = self._solve(mode, values)
        except BaseException as error:
            self.queries = {}  # they may be half done
            if not isinstance(error, Unsuitable | RecursionError):
                raise
            self.declined.add(mode)
            return None
        meter.settle()
        if not self.is_recursive:
            self._review(mode, meter.spent)
        rows = matching(relation, mode, values)
        m.reserve(len(rows) * self.row_bytes)  # the caller may keep them all
        return _with_repeats(rows, args) if len(args) > len(mode) + 1 else rows

    def _review(self, mode: Mode, spent: int) -> None:
        """Resolution is quicker at calls that join a few rows and share nothing."""
        self.small_calls[mode] = self.small_calls[mode] + 1 if spent < SMALL_CALL else 0
        if self.small_calls[mode] > PATIENCE:
            self.declined.add(mode)

    def _solve(self, mode: Mode, values: Row) -> Relation:
        query = self.query(self.root, mode)  # which checks that the mode is safe
        everything = self.queries.get((self.root, ()))
        return query.solve(values) if everything is None else everything.solve(())

    def query(self, predicate: Predicate, mode: Mode) -> _Query:
        if (predicate, mode) not in self.queries:
            other = factored(predicate, mode)
            self.queries[predicate, mode] = (
                _Factored(self, predicate, other, mode)
                if other is not None
                else _Query(self, predicate, mode)
            )
        return self.queries[predicate, mode]


def _with_repeats(rows: Collection[Row], args: Sequence[Term]) -> Collection[Row]:
    """Keep the rows that agree wherever the call has the same variable."""
    for column, arg in enumerate(args):
        if type(arg) is Var and (first := args.index(arg)) < column:
            rows = [row for row in rows if encoded(row[first]) == encoded(row[column])]
    return rows


class _Query(Source):
    """The program for a predicate in one mode. Negations read it as a source."""

    def __init__(self, evaluator: Evaluator, predicate: Predicate, mode: Mode) -> None:
        rewriting = Rewriting(predicate, mode, evaluator.query)
        self.evaluator = evaluator
        self.arity = predicate.arity
        self.version = rewriting.root
        self.program = Program(rewriting.rules)

    def solve(self, values: Row, meter: Meter | None = None) -> Relation:
        """A relation that has every answer for these bound arguments, among others."""
        if values not in self.version.demand:
            self.program.add(self.version.demand, values)
            self.program.run(meter or self.evaluator.meter)
        return self.version.answers

    def lookup(self, keys: Columns, wanted: Columns) -> Lookup:
        def find(key: Value) -> Collection[Value]:
            return self.solve(unpacked(key, len(keys))).lookup(keys, wanted)(key)

        return find


class _Factored(_Query):
    """Factoring suits one call, but many calls may repeat each other's work, as magic sets do not.

    Nothing tells in advance which is cheaper. So from time to time plain magic sets get a trial,
    which lasts while they spend no more than factoring would have.
    """

    def __init__(
        self, evaluator: Evaluator, original: Predicate, factored: Predicate, mode: Mode
    ) -> None:
        super().__init__(evaluator, factored, mode)
        self.original = original
        self.rival: _Query | None = None
        self.calls = self.spent = self.credit = 0
        self.next_trial = FIRST_TRIAL

    def solve(self, values: Row, meter: Meter | None = None) -> Relation:
        if values in self.version.demand:
            return self.version.answers
        m = self.evaluator.meter.m
        if self.rival is None and self.calls > 1 and self.spent > self.next_trial:
            self.rival = _Query(self.evaluator, self.original, self.version.mode)
            self.credit, self.next_trial = self.spent, 4 * self.spent
        if self.rival is not None:
            meter = Meter(m, self.credit + self.spent // self.calls)
            try:
                answers = self.rival.solve(values, meter)
                meter.settle()
                self.credit = int(meter.allowance) - meter.spent
                return answers
            except Overspent:
                self.rival = None
        answers = super().solve(values, meter := Meter(m))
        meter.settle()
        self.calls, self.spent = self.calls + 1, self.spent + meter.spent
        return answers
