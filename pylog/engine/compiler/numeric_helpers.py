"""Arithmetic on operands that are not plain integers: bound variables, floats and the rest.

Each shape of expression has one helper function. It starts out calling the table's functions,
and gains inline code for each of the first few mixtures of integers and floats that it meets.
"""

from __future__ import annotations

import math

from pylog.engine.arithmetic import COMPARISONS, EVALUABLES
from pylog.engine.compiler.expressions import (
    EXACT,
    RELATIONS,
    Expression,
    IntegerCode,
    operands,
)
from pylog.engine.compiler.namespace import Namespace, Unit
from pylog.engine.compiler.source import Block
from pylog.terms import Term, functor

MAX_SIGNATURES = 4

_DIVIDE = functor("/", 2)
_ON_FLOATS = {
    functor(name, 1): getattr(math, name) for name in ("sqrt", "sin", "cos", "atan", "exp", "log")
}


class Helper:
    def __init__(self, expression: Expression, namespace: Namespace, guessing: bool) -> None:
        self.expression, self.namespace, self.guessing = expression, namespace, guessing
        self.names = operands(expression)
        self.signatures: list[tuple[type, ...]] = []
        self.unit = Unit(namespace, "H", "arithmetic", lambda *_: (self.names, self._body()))

    def learn(self, *signature: type) -> None:
        if signature not in self.signatures and set(signature) <= {int, float}:
            self.signatures.append(signature)
            self.unit.discard()

    def _body(self) -> Block:
        body = Block()
        for name in self.names:
            body.add(f"while type({name}) is Var and {name}.ref is not None: {name} = {name}.ref")
        for signature in self.signatures:
            self._inline(dict(zip(self.names, signature, strict=True)), body)
        if len(self.signatures) < MAX_SIGNATURES:
            types = ", ".join(f"type({name})" for name in self.names)
            body.add(f"{self.namespace.constant(self)}.learn({types})")
        body.add(f"return {self._by_table(self.expression, body)}")
        return body

    def _inline(self, types: dict[str, type], body: Block) -> None:
        """Whatever goes wrong is left for the table's functions to report."""
        code = _TypedCode(types, self.namespace)
        text, kind = code.translate(self.expression)
        guards = [f"type({name}) is {each.__name__}" for name, each in types.items()]
        block = body.nest(f"if {' and '.join(dict.fromkeys(guards + code.guards)) or 'True'}:")
        attempt = block.nest("try:")
        attempt.add(f"if isfinite(r := {text}): return r" if kind is float else f"return {text}")
        block.add("except (ArithmeticError, ValueError, Thrown): pass")

    def _by_table(self, expression: Expression, block: Block) -> str:
        """Apply the table's functions, in SWI-Prolog's order: a function's right operand first."""
        if type(expression) is str:
            number = f"type({expression}) is int or type({expression}) is float"
            text = f"{expression} if {number} else evaluate(m, {expression}, {self.guessing})"
        elif type(expression) is tuple:
            principal, *parts = expression
            order = 1 if principal in RELATIONS else -1
            values = [self._by_table(part, block) for part in parts[::order]][::order]
            text = _table_call(principal, values, self.namespace)
        else:
            return self.namespace.constant(expression)
        block.add(f"n{len(block.items)} = {text}")
        return f"n{len(block.items) - 1}"


def _table_call(principal: Term, values: list[str], namespace: Namespace) -> str:
    function = COMPARISONS.get(principal) or EVALUABLES[principal].function
    return f"{namespace.constant(function)}({', '.join(['m', *values])})"


class _TypedCode:
    """Python for operands of known types. A float that overflows stays infinite up to a check."""

    def __init__(self, types: dict[str, type], namespace: Namespace) -> None:
        self.types, self.namespace = types, namespace
        self.guards: list[str] = []

    def translate(self, expression: Expression) -> tuple[str, type | None]:
        if type(expression) is str:
            return expression, self.types[expression]
        if type(expression) is not tuple:
            return self.namespace.constant(expression), type(expression)
        if all(self.types[name] is int for name in operands(expression)):
            integers = IntegerCode(expression, self.namespace, self.types)
            if integers.text:
                self.guards += integers.guards
                return f"({integers.text})", int
        principal, *parts = expression
        typed = [self.translate(part) for part in parts]
        texts, kinds = [text for text, _ in typed], [kind for _, kind in typed]
        checked = [
            f"finite({text})" if kind is float and type(part) is tuple else text
            for (text, kind), part in zip(typed, parts, strict=True)
        ]
        if float not in kinds:
            return _table_call(principal, texts, self.namespace), None
        if principal in RELATIONS:
            floats = [
                t if k is float else f"float({t})" for t, k in zip(checked, kinds, strict=True)
            ]
            return RELATIONS[principal].format(*floats), bool
        if principal in EXACT:
            return EXACT[principal].format(*texts), float
        if principal is _DIVIDE:
            return f"({texts[0]} / finite({texts[1]}))", float
        if principal in _ON_FLOATS:
            return f"{self.namespace.constant(_ON_FLOATS[principal])}(finite({texts[0]}))", float
        return _table_call(principal, checked, self.namespace), None
