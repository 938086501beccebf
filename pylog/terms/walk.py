"""Questions about a whole term. Each survives any depth, sharing and cycles."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.terms.types import Term, Var, deref
from pylog.terms.unrolled import unrolled

# A walk starts to look out for shared and cyclic subterms after this many compounds.
SMALL_TERM = 2000
STEPS = (None,) * SMALL_TERM  # a quick walk counts on an iterator over this, the cheapest to make


def variable_occurrences(term: Term) -> Iterator[Var]:
    """Unbound variables, depth first from the left. Large terms skip repeated subterms."""
    pending = [term]
    budget = SMALL_TERM
    visited: set[int] = set()
    while pending:
        term = pending.pop()
        while type(term) is Var:
            if term.ref is None:
                yield term
                break
            term = term.ref
        if type(term) is list:
            if budget:
                budget -= 1
            elif id(term) in visited:
                continue
            else:
                visited.add(id(term))
            pending += term[:0:-1]


def term_variables(term: Term) -> list[Var]:
    """The distinct unbound variables, in order of first appearance."""
    found: dict[Var, None] = {}
    try:
        _collect_variables[2]([None, term], found, iter(STEPS))
    except (StopIteration, RecursionError, IndexError):
        found = dict.fromkeys(variable_occurrences(term))
    return list(found)


_collect_variables = unrolled(
    """
def walk(term, found, steps):
    for _ in steps:
        _, {xs} = term
        {steps}
        return
    raise StopIteration
""",
    """
        while type({x}) is Var:
            if {x}.ref is None: found[{x}] = None
            {x} = {x}.ref
        if type({x}) is list:
            if {tail} and {x}[0] is CONS: term = {x}; continue
            walks[len({x})]({x}, found, steps)
""",
)


def is_ground(term: Term) -> bool:
    queue = [[term]]
    for cell in queue:
        for part in cell:
            while type(part) is Var:
                part = part.ref
                if part is None:
                    return False
            if type(part) is list:
                queue.append(part)
        if len(queue) > SMALL_TERM:
            return next(variable_occurrences(term), None) is None
    return True


def is_small(term: Term, limit: int = SMALL_TERM) -> bool:
    """Whether the term, written out as a tree, has at most `limit` compounds."""
    term = deref(term)
    if type(term) is not list:
        return True
    queue = [term]
    for cell in queue:
        for arg in cell:
            while type(arg) is Var:
                arg = arg.ref
            if type(arg) is list:
                queue.append(arg)
        if len(queue) > limit:
            return False
    return True


def is_cyclic(term: Term) -> bool:
    if is_small(term):
        return False
    on_path: dict[int, bool] = {}
    pending = [term]
    while pending:
        term = deref(pending.pop())
        if type(term) is tuple:  # every argument of this compound is done
            on_path[term[0]] = False
        elif type(term) is list:
            state = on_path.get(id(term))
            if state:
                return True
            if state is None:
                on_path[id(term)] = True
                pending.append((id(term),))
                pending += term[1:]
    return False
