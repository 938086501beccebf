"""Arithmetic: inline when every operand turns out to be an integer, else in a helper function."""

from __future__ import annotations

from pylog.engine.arithmetic import COMPARISONS, EVALUABLES
from pylog.engine.compiler.namespace import Namespace
from pylog.engine.compiler.scope import BOUND, INTEGER, Scope
from pylog.engine.compiler.source import Block
from pylog.terms import Functor, Term, Var, functor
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
_EXACT = {
    functor("+", 2): "({} + {})",
    functor("-", 2): "({} - {})",
    functor("*", 2): "({} * {})",
    functor("-", 1): "(-{})",
    functor("abs", 1): "abs({})",
    **RELATIONS,
}
_ON_INTEGERS = {
    **_EXACT,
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
_DIVIDE, _SQRT = functor("/", 2), functor("sqrt", 1)


def _is_literal(term: Term) -> bool:
    return type(term) is float or (type(term) is int and abs(term) < WORD)


def parse(term: Term, operand: Term) -> Expression:
    """`operand` names the local for a variable, or for a part that is left to `evaluate`."""
    if _is_literal(term):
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


def _float_text(expression: Expression, namespace: Namespace) -> str:
    """Python for an expression whose operands are floats. Any overflow reaches the result."""
    if type(expression) is str:
        return expression
    if type(expression) is float or (type(expression) is int and abs(expression) < 1 << 53):
        return namespace.constant(float(expression))
    if type(expression) is not tuple or not operands(expression):
        raise _Inapplicable
    principal, *parts = expression
    texts = [_float_text(part, namespace) for part in parts]
    if principal in RELATIONS:
        finite = [f"isfinite(s{i} := {text})" for i, text in enumerate(texts)]
        return f"{RELATIONS[principal].format('s0', 's1')} if {' and '.join(finite)} else None"
    if principal in _EXACT:
        return _EXACT[principal].format(*texts)
    if principal is _DIVIDE:
        divisor = texts[1] if type(parts[1]) is not tuple else f"finite({texts[1]})"
        return f"({texts[0]} / {divisor})"
    if principal is _SQRT:
        return f"sqrt({texts[0]})"
    raise _Inapplicable


def _any_numbers(expression: Expression, block: Block, scope: Namespace, guessing: bool) -> str:
    """Apply the table's functions, in SWI-Prolog's order: a function's right operand first."""
    if type(expression) is str:
        number = f"type({expression}) is int or type({expression}) is float"
        text = f"{expression} if {number} else evaluate(m, {expression}, {guessing})"
    elif type(expression) is tuple:
        principal, *parts = expression
        order = 1 if principal in RELATIONS else -1
        values = [_any_numbers(part, block, scope, guessing) for part in parts[::order]][::order]
        function = COMPARISONS.get(principal) or EVALUABLES[principal].function
        text = f"{scope.constant(function)}({', '.join(['m', *values])})"
    else:
        return scope.constant(expression)
    block.add(f"n{len(block.items)} = {text}")
    return f"n{len(block.items) - 1}"


def _helper_body(expression: Expression, namespace: Namespace, guessing: bool) -> Block:
    body, names = Block(), operands(expression)
    for name in names:
        body.add(f"while type({name}) is Var and {name}.ref is not None: {name} = {name}.ref")
    try:
        text = _float_text(expression, namespace)
        floats = body.nest(f"if {' and '.join(f'type({n}) is float' for n in names)}:")
        attempt = floats.nest("try:")
        attempt.add(f"result = {text}")
        good = "result is not None" if expression[0] in RELATIONS else "isfinite(result)"
        attempt.add(f"if {good}: return result")
        floats.add("except (ArithmeticError, ValueError): pass")
    except _Inapplicable:
        pass
    integers = IntegerCode(expression, namespace)
    if integers.text and names:
        body.add(f"if {integers.guard}: return {integers.text}")
    body.add(f"return {_any_numbers(expression, body, namespace, guessing)}")
    return body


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
    helper = namespace.helper(
        ("arithmetic", repr(shape), guessing),
        operands(shape),
        lambda: _helper_body(shape, namespace, guessing),
    )
    return f"{helper}({', '.join(names)})"


def _compile(scope: Scope, top: Functor | None, terms: Term, guessing: bool) -> tuple[str, bool]:
    """The Python expression, and whether its value is certainly an integer."""

    def operand(term: Term) -> Expression:
        # The direct tier passes values around, so a bound variable is rare there.
        name = scope.local(term) if guessing or type(term) is not Var else scope.value(term)
        return scope.known[name] if _is_literal(scope.known.get(name)) else name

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
