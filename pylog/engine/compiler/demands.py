"""What a clause demands through its first call, as a parser's FIRST sets do.

In `np --> det, noun`, the clause can only succeed if the list starts with one of the words that
`det` accepts. Knowing that, the clause is neither tried nor left as a choicepoint for others.
"""

from __future__ import annotations

from collections import defaultdict

from pylog.engine.body import Call
from pylog.engine.clauses import Clause
from pylog.engine.compiler.heads import Head, Path
from pylog.engine.linker import Linker
from pylog.engine.modules import Procedure
from pylog.terms import CONS, Functor, Term, Var

MAX_DEPTH = 8
MAX_CLAUSES = 3000

# The keys that may stand at each path. A path that is absent may hold anything.
Demands = dict[Path, frozenset[Term]]


class FirstCalls:
    """The demands of an engine's static procedures, and who has relied on them."""

    def __init__(self, linker: Linker) -> None:
        self.linker = linker
        self.known: dict[Procedure, Demands] = {}
        self.callers: dict[Functor, set[Functor]] = defaultdict(set)

    def heads(self, procedure: Procedure, clauses: list[Clause], depth: int = 0) -> list[Head]:
        """The heads of these clauses, each with the demands of its first call added."""
        heads = list(map(Head, clauses))
        for head in heads:
            if type(head.guards) is Call and depth < MAX_DEPTH:
                self.callers[head.guards.functor].add(procedure.functor)
                _add_demands(head, head.guards, self._of(head.guards, depth + 1))
        return heads

    def _of(self, goal: Call, depth: int) -> Demands:
        link = self.linker.link(goal.module, goal.functor)
        callee = self.linker.lookup(goal.module, goal.functor) and link.resolve()
        if type(callee) is not Procedure or callee.dynamic or callee.meta:
            return {}
        if callee not in self.known:
            self.known[callee] = {}  # what left recursion sees
            if 0 < len(callee.store) <= MAX_CLAUSES and "tabled" not in callee.properties:
                self.known[callee] = _demands_of(self.heads(callee, callee.store.clauses(), depth))
        return self.known[callee]

    def forget(self, predicate: Functor) -> None:
        if predicate in self.callers:
            self.known.clear()
            for caller in self.callers.pop(predicate):
                self.linker.forget(caller)


def _demands_of(heads: list[Head]) -> Demands:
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


def _add_demands(head: Head, goal: Call, demands: Demands) -> None:
    for (position, *below), keys in demands.items():
        arg = goal.args[position]
        if type(arg) is not Var or any(type(key) is tuple for key in keys):
            continue
        for place in head.places_of(arg):
            path = (*place, *below)
            if path in head.keys or (below and head.keys.get(place) is not CONS):
                continue
            if len(keys) == 1:
                (head.keys[path],) = keys
            elif not any(type(key) is Functor for key in keys):  # a vocabulary, not a data type
                head.admitted[path] = keys
