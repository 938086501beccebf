"""Unification, compiled against the side that is known."""

from __future__ import annotations

from pylog.engine.compiler.scope import BOUND, INTEGER, MAX_LITERAL, Scope
from pylog.terms import Functor, Nil, Term, Var, term_variables
from pylog.terms.unify import same_constant
from pylog.terms.walk import is_small

MAX_PATTERN_DEPTH = 6  # each level writes out the levels below it once more


def is_constant_test(scope: Scope, name: str, constant: Term) -> str:
    """The Python test of whether a dereferenced local is this constant."""
    text = scope.constant(constant)
    if type(constant) is str or type(constant) is Nil:
        return f"{name} is {text}" if name[0].isalpha() else "False"
    if type(constant) is int:
        return f"{name} == {text} and type({name}) is int"
    return f"same_constant({name}, {text})"


def match(scope: Scope, pattern: Term, name: str, depth: int = 0) -> None:
    """Unify a term of the clause with the value of a local."""
    if scope.is_fresh(pattern):
        scope.values[pattern] = name
    elif type(pattern) is Var:
        unify_locals(scope, scope.local(pattern), name)
    elif type(pattern) is not list:
        _match_constant(scope, pattern, scope.most_direct(name))
    elif depth < MAX_PATTERN_DEPTH and is_small(pattern, MAX_LITERAL):
        _match_compound(scope, pattern, scope.deref(name), depth)
    else:
        unify_locals(scope, scope.local(pattern), name)


def unify_terms(scope: Scope, left: Term, right: Term, may_delay: bool) -> None:
    """Compile `left = right`. Delaying lets a term be built once its parts are known."""
    if scope.is_fresh(right) or (type(left) is not Var and type(right) is Var):
        left, right = right, left
    if scope.is_fresh(left) and left not in term_variables(scope.expand(right)):
        incomplete = any(map(scope.is_fresh, term_variables(scope.expand(right))))
        if may_delay and incomplete and is_small(scope.expand(right), MAX_LITERAL):
            scope.delayed[left] = right
        else:
            scope.values[left] = scope.local(right)
    else:
        match(scope, right, scope.local(left))


def _bind(scope: Scope, name: str, value: str) -> None:
    scope.emit(f"trail.append({name}); {name}.ref = {value}")


def _match_constant(scope: Scope, constant: Term, name: str) -> None:
    known = scope.known.get(name)
    if known is not None and known is not BOUND and known is not INTEGER:
        if not same_constant(known, constant):
            scope.require("False")
    elif known is not None:
        scope.require(is_constant_test(scope, name, constant))
    elif scope.is_unbound(name):
        _bind(scope, name, scope.constant(constant))
        scope.may_have_bound()
    else:
        _match_unknown(scope, constant, name)


def _match_unknown(scope: Scope, constant: Term, name: str) -> None:
    """One binding is followed in line, and a longer chain is left to `unify`."""
    text = scope.constant(constant)
    variable = scope.nested(f"if type({name}) is Var:")
    _bind(variable.nested(f"if {name}.ref is None:"), name, text)
    chained = f"type({name}.ref) is Var and unify({name}, {text}, trail)"
    same = is_constant_test(scope, f"{name}.ref", constant)
    variable.nested(f"elif not ({same} or {chained}):").fail()
    scope.nested(f"elif not ({is_constant_test(scope, name, constant)}):").fail()
    scope.may_have_bound()


def _match_compound(scope: Scope, pattern: Term, name: str, depth: int) -> None:
    principal: Functor = pattern[0]
    known = scope.known.get(name)
    if scope.is_unbound(name):
        _bind(scope, name, scope.build(pattern))
        scope.may_have_bound()
        return
    test = f"type({name}) is list and {name}[0] is {scope.constant(principal)}"
    if known is not None:
        if known is not principal:
            scope.require(test if known is BOUND else "False")
            name = scope.assign(name, principal)
        for argument, part in zip(pattern[1:], scope.unpack(name, principal), strict=True):
            match(scope, argument, part, depth)
        return

    for variable in term_variables(pattern):
        if variable in scope.delayed:
            scope.build(variable)
    fresh = [variable for variable in term_variables(pattern) if scope.is_fresh(variable)]
    _read(scope.nested(f"if {test}:"), pattern, name, depth)
    writing = scope.nested(f"elif type({name}) is Var:")
    _bind(writing, name, writing.build(pattern))
    scope.nested("else:").fail()
    scope.values.update((variable, scope.locals.of(variable)) for variable in fresh)
    scope.may_have_bound()


def _read(scope: Scope, pattern: Term, name: str, depth: int) -> None:
    """Take a compound apart, leaving fresh variables where building it would leave them."""
    targets, nested = ["_"], []
    for argument in pattern[1:]:
        if scope.is_fresh(argument):
            scope.values[argument] = scope.locals.of(argument)
            targets.append(scope.values[argument])
        else:
            targets.append(scope.locals.fresh())
            nested.append((argument, targets[-1]))
    if len(targets) > 1:
        scope.emit(f"{', '.join(targets)} = {name}")
    for argument, part in nested:
        match(scope, argument, part, depth + 1)


def unify_locals(scope: Scope, x: str, y: str) -> None:
    if x == y:
        return
    x = scope.deref(x)
    may_join = x not in scope.known and not scope.is_dereferenced(y)
    given = scope.assign(scope.most_direct(y)) if may_join else None
    y = scope.deref(y)
    if y in scope.known:
        x, y = y, x
    known = scope.known.get(x)
    if known is not None and not (known is BOUND or known is INTEGER or type(known) is Functor):
        _match_constant(scope, known, y)
        return
    if known is INTEGER and y in scope.known:
        scope.require(f"{x} == {y} and type({y}) is int")
        return
    outer = scope
    if known is None:
        scope = scope.nested(f"if {x} is not {y}:")
        free = scope.nested(f"if type({y}) is Var:")
        _bind(free.nested(f"if type({x}) is not Var:"), y, x)
        if given:  # binding the end of a chain would make the chain longer
            free.emit(f"elif {y} is not {given}: join_variables({x}, {y}, trail)")
        free.emit(f"else: join_variables({y}, {x}, trail)")
        _bind(scope.nested(f"elif type({x}) is Var:"), x, y)
    elif y in scope.known:
        scope.require_unified(x, y)
        return
    else:
        _bind(scope.nested(f"if type({y}) is Var:"), y, x)
    if known is INTEGER:
        scope.nested(f"elif {x} != {y} or type({y}) is not int:").fail()
    else:
        if known is None:
            differ = f"type({x}) is str or type({x}) is int and {x} != {y}"
            scope.nested(f"elif {differ}:").fail()
        scope.nested("else:" if known is None else f"elif {x} is not {y}:").require_unified(x, y)
    outer.may_have_bound()
