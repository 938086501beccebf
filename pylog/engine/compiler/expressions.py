"""Arithmetic expressions, and the Python that computes them when all operands are integers."""

from __future__ import annotations

from pylog.engine.arithmetic import EVALUABLES
from pylog.engine.compiler.namespace import Namespace
from pylog.terms import Term, functor
from pylog.terms.walk import is_small

# An expression is a number, the name of a local, or a tuple (functor, operands...).
Expression = Term

MAX_OPERATIONS = 40
WORD = 1 << 62  # a product with a factor below this cannot grow out of hand in one step

RELATIONS = {
    functor(name, 2): f"{{}} {python} {{}}"
    for name, python in {
        "<": "<", ">": ">", "=<": "<=", ">=": ">=", "=:=": "==", "=\\=": "!=",
    }.items()
}  # fmt: skip
EXACT = {
    functor("+", 2): "({} + {})",
    functor("-", 2): "({} - {})",
    functor("*", 2): "({} * {})",
    functor("-", 1): "(-{})",
    functor("abs", 1): "abs({})",
    **RELATIONS,
}
_ON_INTEGERS = {
    **EXACT,
    functor("/\\", 2): "({} & {})",
    functor("\\/", 2): "({} | {})",
    functor("xor", 2): "({} ^ {})",
    functor("\\", 1): "(~{})",
}
# These are Python's operators if the right operand is positive and, for some, small.
_BY_POSITIVE = {"mod": "({} % {})", "div": "({} // {})", ">>": "({} >> {})"}
_INTEGER_VALUED = frozenset(
    functor(name, 2) for name in ("//", "mod", "rem", "div", "min", "max", "gcd", "<<", ">>")
)


def is_literal(term: Term) -> bool:
    return type(term) is float or (type(term) is int and abs(term) < WORD)


def parse(term: Term, operand: Term) -> Expression:
    """`operand` names the local for a variable, or for a part that is left to `evaluate`."""
    if is_literal(term):
        return term
    if type(term) is not list and type(term) is not str:
        return operand(term)
    principal = term[0] if type(term) is list else functor(term, 0)
    found = EVALUABLES.get(principal)
    if found is None or found.special or not found.pure or not is_small(term, MAX_OPERATIONS):
        return operand(term)
    return (principal, *[parse(part, operand) for part in (term[1:] if principal.arity else ())])


def operands(expression: Expression) -> list[str]:
    if type(expression) is tuple:
        return list(dict.fromkeys(name for part in expression[1:] for name in operands(part)))
    return [expression] if type(expression) is str else []


class _Inapplicable(Exception):
    pass


class IntegerCode:
    """Python that computes an expression, given that all of `guards` hold."""

    def __init__(self, expression: Expression, namespace: Namespace, known: Term = ()) -> None:
        self.namespace = namespace
        self.guards = [f"type({n}) is int" for n in operands(expression) if n not in known]
        self.spares = 0
        self.may_raise = False
        try:
            self.text: str | None = self.translate(expression)
        except _Inapplicable:
            self.text = None

    @property
    def guard(self) -> str:
        return " and ".join(dict.fromkeys(self.guards))

    def translate(self, expression: Expression) -> str:
        if type(expression) is str:
            return expression
        if type(expression) is int:
            return self.namespace.constant(expression)
        if type(expression) is not tuple:
            raise _Inapplicable
        principal, *parts = expression
        texts = [self.translate(part) for part in parts]
        if principal.name == "*" and (factors := min(map(operands, parts), key=len)):
            self.guards += [f"-{WORD} < {name} < {WORD}" for name in factors]
        if principal in _ON_INTEGERS:
            return _ON_INTEGERS[principal].format(*texts)
        if principal not in _INTEGER_VALUED:
            raise _Inapplicable
        if text := self.special_case(principal.name, parts[1], *texts):
            return text
        self.may_raise = True
        return f"{self.namespace.constant(EVALUABLES[principal].function)}(m, {', '.join(texts)})"

    def special_case(self, name: str, right: Expression, x: str, y: str) -> str | None:
        if name in ("min", "max"):
            (x, keep_x), (y, keep_y) = self.once(x), self.once(y)
            return f"({x} if {keep_x} {'<' if name == 'min' else '>'} {keep_y} else {y})"
        if name == "<<":
            return f"({x} << {y})" if type(right) is int and 0 <= right < 64 else None
        if name == "gcd" or not (type(right) is str or (type(right) is int and 0 < right < WORD)):
            return None
        if type(right) is str:
            self.guards.append(f"0 < {y} < {WORD}")
        if name in _BY_POSITIVE:
            return _BY_POSITIVE[name].format(x, y)
        x, keep_x = self.once(x)  # `//` and `rem` truncate, where Python floors
        operator = "//" if name == "//" else "%"
        return f"({x} {operator} {y} if {keep_x} >= 0 else -(-{x} {operator} {y}))"

    def once(self, text: str) -> tuple[str, str]:
        """A name for a value that is used twice, and the expression that sets it."""
        if text.isalnum():
            return text, text
        self.spares += 1
        return f"s{self.spares}", f"(s{self.spares} := {text})"
