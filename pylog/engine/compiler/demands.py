"""What a clause demands through its first call, as a parser's FIRST sets do.

In `np --> det, noun`, the clause can only succeed if the list starts with one of the words that
`det` accepts. Knowing that, the clause is neither tried nor left as a choicepoint for others.
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.engine.body import Call
from pylog.engine.compiler.heads import Head, Path
from pylog.terms import CONS, Functor, Term, Var

# The keys that may stand at each path. A path that is absent may hold anything.
Demands = dict[Path, frozenset[Term]]


def demands_of(heads: list[Head]) -> Demands:
    """What a call must meet for any of these clauses to succeed."""
    each = [{p: frozenset([key]) for p, key in h.keys.items()} | h.admitted for h in heads]
    return {
        path: frozenset().union(*[demands[path] for demands in each])
        for path in each[0]
        if all(path in demands for demands in each) and _is_tracked(path, heads)
    }


def _is_tracked(path: Path, heads: list[Head]) -> bool:
    """An argument, or the first element of one that is always a list."""
    if len(path) == 1:
        return True
    return path[1:] == (1,) and all(head.keys.get(path[:1]) is CONS for head in heads)


def add_first_call(head: Head, demands_of_callee: Callable[[Call], Demands]) -> None:
    goal = head.guards
    if type(goal) is not Call:
        return
    for (position, *below), keys in demands_of_callee(goal).items():
        arg = goal.args[position]
        if type(arg) is not Var or arg not in head.places or any(type(k) is tuple for k in keys):
            continue
        path = (*head.places[arg], *below)
        if path in head.keys or (below and head.keys.get(path[:-1]) is not CONS):
            continue
        if len(keys) == 1:
            (head.keys[path],) = keys
        elif not any(type(key) is Functor for key in keys):  # a vocabulary, not a data type
            head.admitted[path] = keys
