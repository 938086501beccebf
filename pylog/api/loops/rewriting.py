"""Goals that say the same as others, in the few constructs that the loops have."""

from __future__ import annotations

from pylog.api.loops.source import Unsupported
from pylog.engine.body import NOT, checked_body, conjunction
from pylog.engine.clauses import Clause
from pylog.engine.single_sided import conjuncts
from pylog.terms import (
    COLON,
    EQUALS,
    IF_THEN,
    NIL,
    SEMICOLON,
    Term,
    Var,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    new_var,
    term_variables,
)

_EXISTS = functor("^", 2)


def unfolded(clauses: list[Clause], args: list[Term], module: str) -> Term:
    """A call as one goal with no cut: a clause with a cut is an if-then-else."""
    goal: Term = None
    for clause in reversed(clauses):
        values: dict[Term, Term] = {}
        tests = []
        for pattern, arg in zip(clause.args, args, strict=True):
            if type(pattern) is Var and pattern not in values:
                values[pattern] = arg
            else:
                tests.append([EQUALS, arg, copy_term(pattern, values)])
        home = getattr(clause, "module", module)
        first, *later = [
            [COLON, home, copy_term(conjunction(part), values)] for part in _between_cuts(clause)
        ]
        body = conjunction([*tests, first])
        if later:
            committed = later.pop()
            for part in reversed(later):
                committed = [IF_THEN, part, committed]
            goal = [SEMICOLON, [IF_THEN, body, committed], goal or "fail"]
        else:
            goal = body if goal is None else [SEMICOLON, body, goal]
    return goal or "fail"


def _between_cuts(clause: Clause) -> list[list[Term]]:
    parts: list[list[Term]] = [[]]
    for goal in conjuncts(clause.body):
        if goal == "!":
            parts.append([])
        else:
            parts[-1].append(goal)
    return parts


def as_called(goal: Term) -> Term:
    """The body that `call/1` would make of a goal now, whatever its variables become later."""
    if type(deref(goal)) is Var:
        raise Unsupported
    return checked_body(copy_term(goal, {var: var for var in term_variables(goal)}))


def _system(name: str, *args: Term) -> Term:
    return [COLON, "system", compound(name, *args)]


def simpler(name: str, args: list[Term]) -> Term:
    """What a call of a built-in comes to, or None."""
    match name, args:
        case "call", [goal]:
            return as_called(goal)  # a cut in it will be refused
        case "\\=", [a, b]:
            return [NOT, [EQUALS, a, b]]
        case "bagof" | "setof", [template, goal, result]:
            found = new_var()
            last = _system("sort", found, result) if name == "setof" else [EQUALS, found, result]
            collect = compound("findall", template, _ungrouped(template, goal), found)
            _require_unbound(result)
            return conjunction([collect, _system("\\==", found, NIL), last])
        case "aggregate_all", [template, goal, result] if type(deref(template)) is list:
            principal, *parts = deref(template)
            if principal.name in ("bag", "set") and len(parts) == 1:
                found = new_var()
                last = [EQUALS, found, result]
                if principal.name == "set":
                    last = _system("sort", found, result)
                return conjunction([compound("findall", parts[0], goal, found), last])
    return None


def _require_unbound(term: Term) -> None:
    if type(deref(term)) is not Var:
        raise Unsupported


def _ungrouped(template: Term, goal: Term) -> Term:
    """The goal of a `bagof/3` that has no free variable, without its `^`."""
    bound = [None, template]
    while is_compound(goal := deref(goal), _EXISTS):
        bound.append(goal[1])
        goal = goal[2]
    if set(term_variables(goal)) - set(term_variables(bound)):
        raise Unsupported
    return goal
