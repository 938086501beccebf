"""The predicates that `library(clpq)` and `library(clpr)` have in common."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from math import floor

from pylog.constraints.linear.store import Store, Undefined
from pylog.constraints.linear.tableau import ONE, Row, Tableau, added, scaled
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.terms import NIL, Term, Var, compound, copy_term, make_list, split_list, term_variables
from pylog.terms.errors import instantiation_error, type_error


def post(store: Store, constraint: Term) -> bool:
    return store.add(constraint) and store.settle()


def entailed(store: Store, constraint: Term) -> bool:
    """The constraints imply this linear one."""
    row, relation = store.parsed(constraint)
    if row is None:
        return False
    if relation == "=\\=":
        return not store.system.copy().add_equation(row)
    if relation == "=":
        return not store.system.expanded(row)
    return store.system.implies(row, strict=relation == ">")


def _row(store: Store, expression: Term) -> Row:
    try:
        row = store.linear(expression)
    except Undefined:
        raise type_error(f"{store.module}_expression", expression) from None
    if row is None:
        raise instantiation_error()
    return row


def _value(system: Tableau, row: Row) -> Term:
    return system.expanded(row).get(ONE, 0)


def inf(store: Store, expression: Term, vector: list[Term]) -> tuple[Term, Term] | None:
    """The greatest lower bound of a linear expression, and the values of variables there."""
    row, rows = _row(store, expression), [_row(store, each) for each in vector]
    if store.system.maximised(scaled(row, -1)) is None:
        return None
    least, *vertex = [store.term_of(_value(store.system, each)) for each in (row, *rows)]
    return least, make_list(vertex)


def bb_inf(store: Store, integers: list[Term], expression: Term, tolerance: Term) -> Term:
    """Branch and bound, depth first."""
    objective, rows = _row(store, expression), [_row(store, each) for each in integers]
    best, pending = None, [store.system.copy()]
    while pending:
        store.m.poll()
        system = pending.pop()
        if system.maximised(scaled(objective, -1)) is None:
            return None
        least, values = _value(system, objective), [_value(system, row) for row in rows]
        if best is not None and least >= best[0]:
            continue
        loose = [i for i, value in enumerate(values) if abs(value - round(value)) > tolerance]
        if loose:
            row, below = rows[loose[0]], floor(values[loose[0]])
            branches = [(row, below + 1, 1), (row, below, -1)]
        elif not (branches := _around_excluded(system, rows, values)):
            best = least, [round(value) for value in values]
        for row, bound, side in branches:
            branch = system.copy()
            if branch.add_inequality(scaled(added(row, {ONE: store.one}, -bound), side)):
                pending.append(branch)
    return best and (store.term_of(best[0]), make_list(best[1]))


def _around_excluded(
    system: Tableau, rows: list[Row], values: list[Term]
) -> list[tuple[Row, int, int]]:
    """The branches around a whole value that a strict inequality rules out, if there is one."""
    for row, value in zip(rows, values, strict=True):
        if not system.copy().add_equation(added(row, {ONE: system.one}, -value)):
            return [(row, round(value) + 1, 1), (row, round(value) - 1, -1)]
    return []


def dump(store: Store, targets: Term, names: Term) -> Term:
    """The constraints among a list of variables, written with the names in a second list."""
    (variables, tail), labels = split_list(targets), split_list(names)[0]
    if tail is not NIL or any(type(each) is not Var for each in variables):
        raise type_error(compound("list", "var"), targets)
    if len(variables) != len(labels):
        return None
    keys, renaming = [*map(store.key_of, variables)], dict(zip(variables, labels, strict=True))
    goals = store.projected(keys, dict(zip(keys, labels, strict=True)))
    waiting = [each for each in store.waiting if renaming.keys() & term_variables(each)]
    return make_list(goals + [copy_term(each, renaming) for each in waiting])


_SIGNATURES: dict[str, Term] = {
    "post(+nonvar)": post,
    "entailed(+nonvar)": entailed,
    "lowest(+term, +list, -term, -term)": inf,
    "branch_and_bound(+list, +term, +number, -term, -term)": bb_inf,
    "dump(+term, +term, -term)": dump,
}


def _on_store(module: str, function: Callable[..., Term]) -> Callable[..., Term]:
    @wraps(function)
    def predicate(m: Machine, *arguments: Term) -> Term:
        return function(Store(m, module), *arguments)

    return predicate


def declare(module: str) -> None:
    for signature, function in _SIGNATURES.items():
        builtin(signature, STATE, module=module)(_on_store(module, function))
