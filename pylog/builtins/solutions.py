"""Collecting solutions. These are macros over `findall/3`, so they neither nest nor recurse."""

from __future__ import annotations

from itertools import groupby

from pylog.builtins.control import Bag, add_to_bag
from pylog.engine.body import CALL, conjunction
from pylog.engine.checks import must_be_count
from pylog.engine.declarations import PURE, builtin, macro, nondeterministic
from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.terms import (
    COLON,
    COMMA,
    IF_THEN,
    NIL,
    PAIR,
    SEMICOLON,
    Term,
    Trail,
    Var,
    compound,
    deref,
    functor,
    is_compound,
    list_items,
    make_list,
    new_var,
    serial_of,
    term_variables,
)
from pylog.terms.attributes import attributes_of
from pylog.terms.build import fresh_variables
from pylog.terms.errors import representation_error
from pylog.terms.sorting import native_keys

_EXISTS = functor("^", 2)
_MAX_QUANTIFIERS = 16
_COUNT = functor("count", 1)


@macro("findall(+term, :goal, -term, +term)")
def findall_with_tail(template: Term, goal: Term, results: Term, tail: Term) -> Term:
    """Like `findall/3`, but the list ends in the given tail."""
    found = new_var()
    return conjunction(
        [compound("findall", template, goal, found), compound("$with_tail", found, tail, results)]
    )


@builtin("$with_tail(+list, +term, -term)", PURE, iso=True)
def with_tail(m: Machine, items: list[Term], tail: Term) -> Term:
    return make_list(items, tail)


@macro("bagof(+term, :goal, -term)", iso=True)
def bagof(template: Term, goal: Term, bag: Term) -> Term:
    """The solutions of a goal, as a list for each binding of its free variables.

    A variable is free unless it is in the template, or in `Var` of `Var^Goal`. There is no
    empty list: with no solutions it fails.
    """
    witness, item, inner, items = fresh_variables(4)
    finding = compound("$free_variables", template, goal, witness, item, inner)
    for _ in range(_MAX_QUANTIFIERS):  # a goal that stands in the clause is compiled with it
        if not is_compound(goal, _EXISTS):
            if type(goal) is list and goal[0] is not COLON:
                inner = goal
            break
        goal = goal[2]
    return conjunction(
        [
            finding,
            compound("findall", item, inner, items),
            compound("$group", items, witness, bag),
        ]
    )


@macro("setof(+term, :goal, -term)", iso=True)
def setof(template: Term, goal: Term, members: Term) -> Term:
    """Like `bagof/3`, but each list is sorted and has no duplicates."""
    bag = new_var()
    return conjunction([bagof(template, goal, bag), compound("sort", bag, members)])


@builtin("$free_variables(+term, :term, -term, -term, -term)", PURE, iso=True)
def free_variables(m: Machine, template: Term, goal: Term) -> tuple[Term, Term, Term]:
    """A witness that holds the free variables, what to collect, and the unquantified goal.

    With no free variables the witness is `[]`, and the template is collected on its own.
    """
    bound = {template} if type(template) is Var else set(term_variables(template))
    quantifiers: set[int] = set()
    module, goal = strip_module(goal)
    while is_compound(goal, _EXISTS):
        if id(goal) in quantifiers:
            raise representation_error("acyclic_term")
        quantifiers.add(id(goal))
        bound.update(term_variables(goal[1]))
        module, goal = strip_module(goal[2], module)
    free = [var for var in term_variables(goal) if var not in bound]
    witness = compound("v", *free) if free else NIL
    return witness, [PAIR, witness, template] if free else template, [COLON, module, goal]


@nondeterministic("$group(+term, ?term, -term)", PURE, iso=True)
def group(m: Machine, found: Term, witness: Term) -> list[tuple[Term, Term]]:
    """Each witness, in the standard order, with the templates that came with its variants."""
    if witness is NIL:
        return [] if found is NIL else [(NIL, found)]
    pairs = list_items(found)
    if not pairs or not all(is_compound(pair, PAIR) for pair in pairs):
        return []
    witnesses = [pair[1] for pair in pairs]
    _align_variables(witnesses, m.trail)
    key_at = native_keys(witnesses).__getitem__
    runs = (list(run) for _, run in groupby(sorted(range(len(pairs)), key=key_at), key_at))
    return [(witnesses[run[0]], make_list([pairs[index][2] for index in run])) for run in runs]


def _align_variables(witnesses: list[Term], trail: Trail) -> None:
    """Give all witnesses the same first variable, second variable and so on.

    Variants then are identical. These are private copies, so a binding is trailed only to wake it.
    """
    shared: list[Var] = []
    for witness in witnesses:
        if type(witness) is list and {list, Var}.isdisjoint(map(type, witness)):
            continue
        for position, var in enumerate(term_variables(witness)):
            if position < len(shared):
                if attributes_of(var):
                    trail.append(var)
                var.ref = shared[position]
            else:
                serial_of(var)
                shared.append(var)


@macro("findnsols(+term, +term, :goal, -term)")
def findnsols(size: Term, template: Term, goal: Term, chunk: Term) -> Term:
    """Like `findall/3`, but it gives so many solutions at a time, and more on backtracking.

    The size is an integer, or `count(N)`, which `nb_setarg/3` may change between chunks.
    """
    return findnsols_with_tail(size, template, goal, chunk, NIL)


@macro("findnsols(+term, +term, :goal, -term, +term)")
def findnsols_with_tail(size: Term, template: Term, goal: Term, chunk: Term, tail: Term) -> Term:
    """Like `findnsols/4`, but each list ends in the given tail."""
    bag, own_template, own_goal, finished = fresh_variables(4)
    take = compound("$take_chunk", bag, tail, chunk)
    chunks = conjunction(
        [
            compound("call_cleanup", own_goal, compound("=", finished, "true")),
            compound("$fill_chunk", bag, own_template, size),
            [SEMICOLON, [IF_THEN, compound("nonvar", finished), "!"], "true"],
        ]
    )
    search = [CALL, [COMMA, [SEMICOLON, chunks, "true"], take]]
    return conjunction(
        [
            compound("$new_bag", bag),
            compound("copy_term", [PAIR, template, goal], [PAIR, own_template, own_goal]),
            [SEMICOLON, [IF_THEN, compound("$chunk_size", size, 0), take], search],
        ]
    )


@builtin("$chunk_size(+term, -term)", PURE, iso=True)
def chunk_size(m: Machine, size: Term) -> int:
    return must_be_count(deref(size[1]) if is_compound(size, _COUNT) else size)


@builtin("$fill_chunk(+term, +term, +term)", PURE, iso=True)
def fill_chunk(m: Machine, bag: Term, item: Term, size: Term) -> bool:
    """Add a solution, and tell whether the chunk is full."""
    return add_to_bag(m, bag, item) and len(bag.items) >= chunk_size(m, size)


@builtin("$take_chunk(+term, +term, -term)", PURE, iso=True)
def take_chunk(m: Machine, bag: Term, tail: Term) -> Term:
    if type(bag) is not Bag:
        return None
    items, bag.items = bag.items, []
    return make_list(items, tail)
