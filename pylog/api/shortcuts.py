"""Choosing a way to answer a goal without the machine: a lookup or, once it is hot, loops."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from pylog import terms
from pylog.api.lookups import Lookup, calls_table, is_simple_call
from pylog.engine.body import leaves
from pylog.engine.clauses import Clause
from pylog.engine.limits import NEVER
from pylog.engine.linker import Linker
from pylog.engine.modules import Procedure
from pylog.terms import Var

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pylog.api.loops import Loops

    Bindings = Mapping[str, object]
    First = Callable[[Bindings, str, int], Any]

LARGE_TABLE = 5000  # rows; one scan of this many pays for compiling
MAX_WAIT = 5000  # calls before loops that went stale are made again


class Shortcuts:
    """The lookups and loops of one goal, for each set of given variables and form of result."""

    __slots__ = (
        "_clause",
        "_link",
        "_linker",
        "_lookups",
        "_loops",
        "_names",
        "_patience",
        "_wait",
    )

    def __init__(self, linker: Linker, clause: Clause, names: Mapping[Var, str]) -> None:
        self._linker, self._clause, self._names = linker, clause, names
        self._link = linker.link("user", clause.body[0]) if is_simple_call(clause.body) else None
        self._lookups: dict[tuple[str, ...], Lookup] = {}
        self._loops: dict[tuple[object, ...], Loops] = {}
        self._patience = 200
        self._wait: float | None = None

    def first(self, bindings: Bindings, form: str) -> First | None:
        """A function that gives the first result, None, or NotImplemented."""
        if self._link is not None and (lookup := self.lookup(bindings, form)):
            return lookup.first
        loops = self.loops(bindings, form, False)
        return None if loops is None else loops.start

    def lookup(self, bindings: Bindings, form: str) -> Lookup | None:
        """For a simple call of facts alone."""
        if self._link is None or not calls_table(self._link):
            return None
        key = (form, *bindings)
        found = self._lookups.get(key)
        if found is None and self._knows(bindings):
            found = Lookup(self._link, self._clause.body, self._names, bindings, form)
            self._lookups[key] = found
        return found

    def loops(self, bindings: Bindings, form: str, lazy: bool) -> Loops | None:
        if self._loops and (found := self._loops.get((form, lazy, *bindings))):
            if not found.run.stale:
                return found
            del self._loops[form, lazy, *bindings]
            self._wait = min(self._longer_wait(), MAX_WAIT)
        if self._wait is None:
            at_once = not bindings and _scans_large_table(self._linker, self._clause.body)
            self._wait = 0 if at_once else 4 * self._linker.hot_calls
        self._wait -= 1
        return self._compiled(bindings, form, lazy) if self._wait < 0 else None

    def _compiled(self, bindings: Bindings, form: str, lazy: bool) -> Loops | None:
        if self._linker.hot_calls == NEVER or not self._knows(bindings):
            return None
        from pylog.api.loops import compile_loops

        names = list(self._names.values())
        loops = compile_loops(self._linker, self._clause, names, bindings, form, lazy)
        if loops is None:
            self._wait = self._longer_wait()  # it may only lack a library that is not loaded yet
        else:
            self._loops[form, lazy, *bindings] = loops
        return loops

    def _longer_wait(self) -> int:
        self._patience *= 4
        return self._patience

    def _knows(self, bindings: Bindings) -> bool:
        return set(bindings) <= set(self._names.values())


def _scans_large_table(linker: Linker, body: terms.Term, depth: int = 4) -> bool:
    """Whether a body seems to begin by reading all of a large table."""
    goal = next(leaves(body))
    if type(goal) is not list or not depth:
        return False
    if goal[0].name in ("findall", "aggregate_all", "setof") and len(goal) == 4:
        return _scans_large_table(linker, goal[2], depth - 1)
    found = linker.lookup("user", goal[0]) if all(type(a) is Var for a in goal[1:]) else None
    if type(found) is not Procedure:
        return False
    if not found.store.rules:
        return len(found.store) >= LARGE_TABLE
    first = next(found.store.select(()), None)
    return first is not None and _scans_large_table(linker, first.body, depth - 1)
