"""Prolog goals in the conditions and actions of rules."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import closing

from pylog.engine.arithmetic import COMPARISONS, evaluate
from pylog.engine.database import functor_of
from pylog.engine.datalog import Atom, Test, Variable
from pylog.engine.datalog.relations import Columns, Lookup, Row, Source, Value, packer, unpacked
from pylog.engine.datalog.rules import Literal
from pylog.engine.messages import placed
from pylog.knowledge.productions.rules import Production
from pylog.knowledge.values import NotGround, decoded_all, encoded_all, text_of
from pylog.terms import COLON, Term, Var, compound, copy_term, deref, functor, is_compound, new_var
from pylog.terms.errors import Thrown

_ERROR, _CONTEXT = functor("error", 2), functor("context", 2)


def blame(thrown: Thrown, rule: Production) -> None:
    """Name the rule in a standard error that has no words of its own."""
    ball = deref(thrown.ball)
    if type(thrown) is Thrown and is_compound(ball, _ERROR):
        context = deref(ball[2])
        if type(context) is Var:
            context = [_CONTEXT, new_var(), new_var()]
        if is_compound(context, _CONTEXT) and type(deref(context[2])) is Var:
            file, line = rule.origin or (None, None)
            place = placed(rule.title, file, line, None)
            thrown.ball = [_ERROR, ball[1], compound("context", context[1], place)]
            thrown.complete = True


class Call:
    """A goal as a function from the values of its inputs to the rows of its outputs."""

    def __init__(self, rule: Production, goal: Term, inputs: list[Var], outputs: list[Var]) -> None:
        self.rule, self.goal, self.inputs, self.outputs = rule, goal, inputs, outputs
        self.comparison = None if outputs else COMPARISONS.get(functor_of(goal))

    def literals(self, given: list[Variable], found: list[Variable]) -> list[Literal]:
        """It runs once all that is `given` is bound. `found` is a solution, and its outputs."""
        solutions = Variable()
        return [Test(self.solve, given, solutions), _Choice(solutions, found)]

    def solve(self, *values: Value) -> tuple[Row, ...]:
        """Each distinct solution, as its row and then the values in it."""
        renaming = dict(zip(self.inputs, decoded_all(values[: len(self.inputs)]), strict=True))
        goal, m = copy_term(self.goal, renaming), self.rule.world.machine
        try:
            if self.comparison is not None:
                holds = self.comparison(m, evaluate(m, goal[1]), evaluate(m, goal[2]))
                return (((),),) if holds else ()
            outputs, rows = [renaming[each] for each in self.outputs], {}
            with closing(m.solutions([COLON, self.rule.module, goal])) as solutions:
                for _ in solutions:
                    row = encoded_all(outputs)
                    rows[row] = (row, *row)
                    if not outputs:
                        break
            return tuple(rows.values())
        except NotGround:
            raise self.rule.fault(f"{text_of(goal)} leaves a variable unbound") from None
        except Thrown as thrown:
            blame(thrown, self.rule)
            raise


class _Solutions(Source):
    """The first column is a tuple of rows, and the others are one of those rows."""

    def __init__(self, arity: int) -> None:
        self.arity = arity

    def __len__(self) -> int:
        return 1

    def lookup(self, keys: Columns, wanted: Columns) -> Lookup:
        key_in, value_in = packer(keys), packer(wanted)

        def find(key: Value) -> Collection[Value]:
            solutions = unpacked(key, len(keys))[0]
            rows = [(solutions, *row) for row in solutions]
            return [value_in(row) for row in rows if len(keys) == 1 or key_in(row) == key]

        return find


class _Choice(Atom):
    def __init__(self, solutions: Variable, found: list[Variable]) -> None:
        super().__init__(_Solutions(1 + len(found)), [solutions, *found])

    def is_ready(self, bound: Value) -> bool:
        return self.args[0] in bound
