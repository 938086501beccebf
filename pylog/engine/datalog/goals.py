"""The built-in tests and arithmetic that a join can run, as literals."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import partial

from pylog.engine.arithmetic import COMPARISONS, EVALUABLES
from pylog.engine.datalog.relations import Value
from pylog.engine.datalog.rules import Equal, Literal, Test, Variable
from pylog.engine.datalog.values import Unsuitable, encoded, term_of
from pylog.engine.declarations import Builtin
from pylog.terms import NUMBER_TYPES, Functor, Term, compare, functor
from pylog.terms.errors import Thrown, Uncatchable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.world import World

IS = functor("is", 2)
TYPE_TESTS = frozenset((
    "atom", "atomic", "callable", "compound", "float", "ground", "integer", "is_list", "nonvar",
    "number", "rational", "string", "var",
))  # fmt: skip
TESTS: dict[str, Callable[..., bool]] = {
    "\\=": operator.ne,
    "\\==": operator.ne,
    "==": operator.eq,
    "@<": lambda a, b: compare(term_of(a), term_of(b)) < 0,
    "@>": lambda a, b: compare(term_of(a), term_of(b)) > 0,
    "@=<": lambda a, b: compare(term_of(a), term_of(b)) <= 0,
    "@>=": lambda a, b: compare(term_of(a), term_of(b)) >= 0,
}


class BuiltinGoals:
    """`argument` turns a clause's variable or constant into a rule's."""

    def __init__(self, world: World, argument: Callable[[Term], Value]) -> None:
        self.world = world
        self.argument = argument

    def literals(self, builtin: Builtin, args: list[Term]) -> list[Literal]:
        predicate, name = builtin.functor, builtin.functor.name
        if predicate is IS or predicate in COMPARISONS:
            return self.arithmetic(predicate, *args)
        values = [self.argument(arg) for arg in args]
        if len(args) == 2 and name == "=":
            return [Equal(*values)]
        if len(args) == 2 and name in TESTS:
            return [Test(TESTS[name], values)]
        if len(args) == 1 and name in TYPE_TESTS:
            world, holds = self.world, builtin.function
            return [Test(lambda value: holds(world.machine, term_of(value)), values)]
        if not args and name in ("true", "fail", "false"):
            return [] if name == "true" else [Test(bool, [False])]
        raise Unsuitable

    def arithmetic(self, predicate: Functor, left: Term, right: Term) -> list[Literal]:
        steps: list[Literal] = []
        if predicate is IS:
            result = self.apply(lambda m, number: number, [right], steps)
            return [*steps, Equal(self.argument(left), result)]
        inputs = [self.operand(side, steps) for side in (left, right)]
        holds = partial(_calculate, self.world, COMPARISONS[predicate])
        return [*steps, Test(holds, inputs, may_raise=True)]

    def operand(self, expression: Term, steps: list[Literal]) -> Value:
        """Add the steps that evaluate an expression, and return what holds its value."""
        if type(expression) is str:
            expression = [functor(expression, 0)]
        if type(expression) is not list:
            return self.argument(expression)
        found = EVALUABLES.get(expression[0])
        if found is None or found.special or not found.pure:
            raise Unsuitable
        return self.apply(found.function, expression[1:], steps)

    def apply(self, function: Callable[..., Term], args: list[Term], steps: list[Literal]) -> Value:
        inputs, result = [self.operand(arg, steps) for arg in args], Variable()
        steps.append(Test(partial(_calculate, self.world, function), inputs, result, True))
        return result


def _calculate(world: World, function: Callable[..., Term], *values: Value) -> Value:
    """Errors are left to resolution, which knows whether they arise and which comes first."""
    for value in values:
        if type(value) is not int:
            values = tuple(map(term_of, values))
            if not NUMBER_TYPES.issuperset(map(type, values)):
                raise Unsuitable
            break
    try:
        result = function(world.machine, *values)
    except Thrown as thrown:
        if isinstance(thrown, Uncatchable) or type(thrown.ball) is not list:
            raise  # a limit
        raise Unsuitable from None
    return encoded(result) if type(result) is float else result
