"""Arithmetic: inline when every operand turns out to be an integer, else in a helper function."""

from __future__ import annotations

from pylog.engine.compiler.expressions import Expression, IntegerCode, is_literal, operands, parse
from pylog.engine.compiler.numeric_helpers import Helper
from pylog.engine.compiler.scope import BOUND, INTEGER, Scope
from pylog.terms import Functor, Term, Var


def _renamed(expression: Expression, names: list[str]) -> Expression:
    if type(expression) is tuple:
        return (expression[0], *[_renamed(part, names) for part in expression[1:]])
    return f"x{names.index(expression)}" if type(expression) is str else expression


def _helper_call(scope: Scope, expression: Expression, guessing: bool) -> str:
    namespace, names = scope.locals.namespace, operands(expression)
    if type(expression) is not tuple:
        text = expression if names else scope.constant(expression)
        return f"evaluate(m, {text}, {guessing})"
    shape = _renamed(expression, names)
    key = (repr(shape), guessing)
    if key not in namespace.helpers:
        namespace.helpers[key] = Helper(shape, namespace, guessing).unit
    return f"{namespace.helpers[key].name}({', '.join(names)})"


def _compile(scope: Scope, top: Functor | None, terms: Term, guessing: bool) -> tuple[str, bool]:
    """The Python expression, and whether its value is certainly an integer."""

    def operand(term: Term) -> Expression:
        plain = scope.locals.plain_values or type(term) is not Var
        name = scope.local(term) if plain else scope.value(term)
        return scope.known[name] if is_literal(scope.known.get(name)) else name

    parts = [parse(term, operand) for term in terms]
    expression = (top, *parts) if top else parts[0]
    integers = [name for name in operands(expression) if scope.known.get(name) is INTEGER]
    fast = IntegerCode(expression, scope.locals.namespace, integers)
    if fast.text and not fast.guards:
        return fast.text, True
    slow = _helper_call(scope, expression, guessing)
    return (f"{fast.text} if {fast.guard} else {slow}" if fast.text else slow), False


def evaluated(scope: Scope, term: Term, guessing: bool) -> str:
    """A local that holds the value of an arithmetic term."""
    text, is_integer = _compile(scope, None, [term], guessing)
    return scope.assign(text, INTEGER if is_integer else BOUND)


def comparison(scope: Scope, relation: Functor, left: Term, right: Term, guessing: bool) -> str:
    return _compile(scope, relation, [left, right], guessing)[0]
