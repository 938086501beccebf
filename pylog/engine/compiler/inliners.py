"""Built-ins that compile to inline Python. Each inliner may decline, by returning False."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pylog.engine.body import Call
from pylog.engine.compiler import arithmetic
from pylog.engine.compiler.expressions import RELATIONS
from pylog.engine.compiler.scope import BOUND, INTEGER, Scope
from pylog.engine.compiler.unification import is_constant_test, match, unify_terms
from pylog.engine.declarations import BUILTINS
from pylog.terms import (
    CONS,
    NIL,
    Functor,
    Term,
    Var,
    functor,
    is_compound,
    split_list,
    term_variables,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.compiler.emitter import Emitter

Inliner = Callable[["Emitter", Scope, Call], bool | None]
INLINERS: dict[Functor, Inliner] = {}

TYPE_TESTS = {
    functor(name, 1): test
    for name, test in {
        "var": "type({0}) is Var",
        "nonvar": "type({0}) is not Var",
        "atom": "type({0}) is str",
        "integer": "type({0}) is int",
        "float": "type({0}) is float",
        "number": "type({0}) in NUMBER_TYPES",
        "atomic": "type({0}) is not list and type({0}) is not Var",
        "compound": "type({0}) is list",
    }.items()
}
ORDERINGS = {
    functor(name, 2): python
    for name, python in {"@<": "<", "@>": ">", "@=<": "<=", "@>=": ">="}.items()
}
_SAME_SIMPLE_TYPE = "type({0}) is type({1}) and (type({0}) is int or type({0}) is str)"


def inliner(name: str, arity: int) -> Callable[[Inliner], Inliner]:
    return partial(INLINERS.setdefault, functor(name, arity))


def _is_constant(term: Term) -> bool:
    return type(term) is not Var and type(term) is not list


@inliner("true", 0)
def _true(emitter: Emitter, scope: Scope, goal: Call) -> None:
    pass


@inliner("=", 2)
def _unify(emitter: Emitter, scope: Scope, goal: Call) -> None:
    # Only where nothing can call setarg/3 does it not matter when a term is built.
    unify_terms(scope, goal.args[0], goal.args[1], may_delay=emitter.guessing)


def _identical(scope: Scope, left: Term, right: Term) -> str:
    if _is_constant(left):
        left, right = right, left
    x = scope.value(left)
    if _is_constant(right):
        return is_constant_test(scope, x, right)
    y = scope.value(right)
    if not (x.isidentifier() and y.isidentifier()):
        return f"not compare({x}, {y})"
    other = f"type({x}) is not str and type({x}) is not Var and not compare({x}, {y})"
    inner = f"{x} == {y} if type({x}) is int else {other}"
    return f"{x} is {y} or type({x}) is type({y}) and ({inner})"


@inliner("==", 2)
def _equal(emitter: Emitter, scope: Scope, goal: Call) -> None:
    scope.require(_identical(scope, *goal.args))


@inliner("\\==", 2)
def _not_equal(emitter: Emitter, scope: Scope, goal: Call) -> None:
    scope.require(f"not ({_identical(scope, *goal.args)})")


@inliner("\\=", 2)
def _not_unifiable(emitter: Emitter, scope: Scope, goal: Call) -> None:
    left, right = goal.args[::-1] if _is_constant(goal.args[0]) else goal.args
    x = scope.value(left)
    if _is_constant(right):
        scope.require(f"type({x}) is not Var and not ({is_constant_test(scope, x, right)})")
    else:
        y = scope.value(right)
        simple = _SAME_SIMPLE_TYPE.format(x, y)
        scope.require(f"{x} != {y} if {simple} else not unifiable({x}, {y}, trail)")


def _ordering(emitter: Emitter, scope: Scope, goal: Call) -> None:
    x, y = map(scope.value, goal.args)
    python, simple = ORDERINGS[goal.functor], _SAME_SIMPLE_TYPE.format(x, y)
    scope.require(f"{x} {python} {y} if {simple} else compare({x}, {y}) {python} 0")


@inliner("compare", 3)
def _compare(emitter: Emitter, scope: Scope, goal: Call) -> bool:
    order, left, right = goal.args
    if not scope.is_fresh(order) and order not in ("<", "=", ">"):
        return False
    x, y = scope.value(left), scope.value(right)
    less, equal, greater = map(scope.constant, "<=>")
    simple = f"{less} if {x} < {y} else {greater} if {x} > {y} else {equal}"
    general = f"({equal}, {greater}, {less})[compare({x}, {y})]"
    result = f"({simple}) if {_SAME_SIMPLE_TYPE.format(x, y)} else {general}"
    match(scope, order, scope.assign(result, BOUND))
    return True


def _type_test(emitter: Emitter, scope: Scope, goal: Call) -> None:
    if scope.is_fresh(goal.args[0]):  # the answer is known, and the variable can stay an output
        if goal.functor.name != "var":
            scope.require("False")
        return
    name = scope.value(goal.args[0])
    scope.require(TYPE_TESTS[goal.functor].format(name))
    if goal.functor.name == "var":
        if name not in scope.known:
            scope.unbound[name] = scope.bindings
    elif not scope.is_unbound(name):
        scope.known.setdefault(name, INTEGER if goal.functor.name == "integer" else BOUND)


@inliner("is", 2)
def _is(emitter: Emitter, scope: Scope, goal: Call) -> None:
    match(scope, goal.args[0], arithmetic.evaluated(scope, goal.args[1], emitter.guessing))


def _comparison(emitter: Emitter, scope: Scope, goal: Call) -> None:
    left, right = goal.args
    scope.require(arithmetic.comparison(scope, goal.functor, left, right, emitter.guessing))


@inliner("functor", 3)
def _functor(emitter: Emitter, scope: Scope, goal: Call) -> bool:
    term, name, arity = goal.args
    if scope.is_fresh(term):
        if scope.is_fresh(name) or scope.is_fresh(arity):
            return False
        match(
            scope,
            term,
            scope.assign(f"skeleton(m, {scope.value(name)}, {scope.value(arity)})", BOUND),
        )
        return True
    x = scope.value(term)
    if not x.isidentifier():
        return False
    found_name, found_arity = scope.locals.fresh(), scope.locals.fresh()
    has_arguments = f"type({x}) is list and ({found_arity} := len({x}) - 1)"
    scope.emit(f"if {has_arguments}: {found_name} = {x}[0].name")
    unusual = scope.nested(f"elif type({x}) is Var or type({x}) is list:")
    args = f"{x}, {unusual.value(name)}, {unusual.value(arity)}"
    function = scope.constant(BUILTINS["system"][goal.functor].function)
    built = unusual.locals.fresh()
    unusual.emit(f"{built}, {found_name}, {found_arity} = {function}(m, {args})")
    unusual.emit(f"trail.append({x}); {x}.ref = {built}")
    scope.emit(f"else: {found_name} = {x}; {found_arity} = 0")
    scope.may_have_bound()
    scope.known.update({found_name: BOUND, found_arity: INTEGER})
    match(scope, name, found_name)
    match(scope, arity, found_arity)
    return True


@inliner("=..", 2)
def _univ(emitter: Emitter, scope: Scope, goal: Call) -> bool:
    """Between a compound and `[Name|Arguments]`, without building that first cell."""
    term, parts = goal.args
    if type(term) is not Var or not is_compound(parts, CONS):
        return False
    name, arguments = parts[1:]
    if scope.is_fresh(term):
        if scope.is_fresh(name) or term in term_variables(scope.expand(parts)):
            return False
        built = scope.assign(f"from_parts(m, {scope.value(name)}, {scope.build(arguments)})", BOUND)
        match(scope, term, built)
        return True
    x = scope.value(term)
    items, tail = split_list(arguments)
    takes_all = (
        scope.is_fresh(tail) and not items and tail not in term_variables(scope.expand(name))
    )
    if not x.isidentifier() or not (tail is NIL or takes_all):
        return False
    found_name, found = scope.locals.fresh(), scope.locals.fresh()
    usual = scope.nested(f"if type({x}) is list and len({x}) > 1:")
    usual.emit(f"{found_name} = {x}[0].name; {found} = {x}")
    unusual = scope.nested("else:")
    function = scope.constant(BUILTINS["system"][goal.functor].function)
    unusual.may_have_bound()
    both = unusual.assign(f"{function}(m, {x}, {unusual.build(parts)})")
    unusual.require(f"{both} is not None")
    built = unusual.assign(f"{both}[0]")
    unusual.emit(f"unify({x}, {built}, trail)")
    unusual.emit(f"{found} = {built} if type({built}) is list else [None]")
    unusual.emit(f"{found_name} = {built}[0].name if type({built}) is list else {built}")
    scope.may_have_bound()
    scope.known[found_name] = BOUND
    match(scope, name, found_name)
    if tail is not NIL:
        match(scope, tail, scope.assign(f"arguments_list({found})", BOUND))
        return True
    scope.require(f"len({found}) == {len(items) + 1}")
    for position, item in enumerate(items, 1):
        match(scope, item, scope.assign(f"{found}[{position}]"))
    return True


@inliner("arg", 3)
def _arg(emitter: Emitter, scope: Scope, goal: Call) -> bool:
    position, term, argument = goal.args
    if scope.is_fresh(position) or _is_constant(term) or type(position) not in (Var, int):
        return False
    n, x = scope.value(position), scope.value(term)
    if not x.isidentifier():
        return False
    is_integer = type(position) is int or scope.known.get(n) is INTEGER
    tests = [f"type({n}) is int"] * (not is_integer) + [f"type({x}) is list", f"{n} >= 0"]
    emitter.call_by_link(goal, scope.nested(f"if not ({' and '.join(tests)}):"))
    scope.require(f"0 < {n} < len({x})")
    for name, knowledge in (n, INTEGER), (x, BOUND):
        if not scope.is_unbound(name):
            scope.known.setdefault(name, knowledge)
    match(scope, argument, scope.assign(f"{x}[{n}]"))
    return True


INLINERS.update(dict.fromkeys(TYPE_TESTS, _type_test))
INLINERS.update(dict.fromkeys(ORDERINGS, _ordering))
INLINERS.update(dict.fromkeys(RELATIONS, _comparison))
