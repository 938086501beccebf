"""A predicate's clauses, which forks and transactions share until one of them makes a change.

A clause may be in many stores. Its flag `erased` says only that some store has lost it.
"""

from __future__ import annotations

from operator import attrgetter
from types import NoneType

from pylog.engine.buckets import Bucket, key_of, select
from pylog.engine.clauses import Clause, Rule
from pylog.engine.overlay import Overlay, Table, added_since, changeable, settled
from pylog.terms import Term

__all__ = ["ClauseStore", "Follower", "key_of"]

MEMO_PATIENCE = 32  # lookups since the last change, before it pays to remember them
MAX_MEMO = 20_000
MAX_COMPLETE = 200_000  # clauses in a store whose memo may come to hold them all
REBUILD_COST = 4  # indexing a clause again, in steps through an overlay

_COPIED: Term = type(iter(()))


class Follower:
    """Is told of each change to one store, after it is made."""

    __slots__ = ()

    def added(self, clause: Clause) -> None: ...
    def erased(self, clause: Clause) -> None: ...
    def reverted(self) -> None: ...


class ClauseStore:
    """`all` has the clauses. So has `own`, unless they are shared: then it is None.

    `memo` has what `recall` found for calls with simple arguments, until the next change.
    It has every key that finds anything, if the types of the key's parts are among `complete`.
    """

    __slots__ = ("all", "complete", "follower", "memo", "own", "recalls", "rules", "waste")

    def __init__(self, shared: Table | None = None, rules: int = 0) -> None:
        self.all: Table = shared or Bucket([])
        self.own = None if shared else self.all
        self.memo: dict[tuple[Term, ...], tuple[Clause, ...]] = {}
        self.complete: tuple[tuple[type, ...], ...] = ()
        self.follower: Follower | None = None
        self.recalls = 0
        self.rules = rules  # how many have ever been added
        self.waste = [0]  # steps that a plain bucket would have saved

    def __len__(self) -> int:
        return self.all.live

    def __contains__(self, clause: Clause) -> bool:
        return clause in self.select(clause.pattern)

    def clauses(self) -> list[Clause]:
        return self.all.clauses()

    # Changing

    def add(self, clause: Clause, first: bool = False) -> None:
        if type(clause) is Rule:
            self.rules += 1
        try:
            (self.own or self._unshare()).add(clause, first)
        except BaseException:
            self._repair()
            raise
        if self.recalls:
            self._forget()
        if self.follower is not None:
            self.follower.added(clause)

    def add_facts(self, facts: list[Clause]) -> None:
        table = self.own
        if type(table) is not Bucket or table.indexes or self.recalls or self.follower:
            for fact in facts:
                self.add(fact)
            return
        try:
            table.extend(facts)
        except BaseException:
            self._repair()
            raise

    def erase(self, clause: Clause) -> None:
        """Remove a clause that this store has, or once had."""
        if not clause.erased or clause in self:
            clause.erased = 1
            try:
                (self.own or self._unshare()).remove(clause)
            except BaseException:
                self._repair()
                raise
            if self.recalls:
                self._forget()
            if self.follower is not None:
                self.follower.erased(clause)

    def expect_emptying(self) -> None:
        """Nearly every clause is about to go, so it is cheaper to make indexes again later."""
        if type(self.own) is Bucket:
            self.own.indexes = {}

    def _repair(self) -> None:
        """Ctrl-C has come in the middle of a change, and may have left the indexes half done."""
        self.all = self.own = Bucket(self.all.clauses())
        self._forget()

    def _forget(self) -> None:
        self.recalls = 0
        if self.memo:
            self.memo, self.complete = {}, ()

    # Sharing

    def share(self) -> Table:
        """The present clauses, in a table that will never change."""
        self.own = None
        return self.all

    def _unshare(self) -> Table:
        self.all = self.own = changeable(self.all)
        return self.own

    def revert(self, shared: Table) -> None:
        """Go back to what `share` gave."""
        if shared is not self.all:
            shared = settled(shared)
            for clause in added_since(shared, self.all):
                clause.erased = 1
            self.all, self.own = shared, None
            self._forget()
        if self.follower is not None:
            self.follower.reverted()

    # Finding

    def recall(self, key: tuple[Term, ...], args: tuple[Term, ...]) -> Term:
        """As `select`. The key has each atom or integer, None if unbound, and otherwise `...`."""
        table = self.all
        found = select(table, args) if type(table) is Bucket else self.select(args)
        self.recalls += 1
        if self.recalls < MEMO_PATIENCE or type(found) is not _COPIED or ... in key:
            return found
        if len(self.memo) >= MAX_MEMO:
            if self.recalls % MAX_MEMO == 0 and table.live <= min(self.recalls, MAX_COMPLETE):
                self._complete(tuple(map(type, key)))
            return found
        clauses = self.memo[key] = tuple(found)
        return iter(clauses)

    def _complete(self, kinds: tuple[type, ...]) -> None:
        """Remember every key with these types, so that one that is absent needs no search."""
        groups: dict[tuple[Term, ...], list[Clause]] = {}
        clauses = self.clauses()
        if not all(map(attrgetter("row"), clauses)):
            return
        for clause in clauses:
            pairs = zip(clause.args, kinds, strict=True)
            key = tuple([None if kind is NoneType else value for value, kind in pairs])
            if tuple(map(type, key)) == kinds:
                groups.setdefault(key, []).append(clause)
        self.memo.update(zip(groups, map(tuple, groups.values()), strict=True))
        self.complete = (*self.complete, kinds)

    def select(self, args: tuple[Term, ...]) -> Term:
        """The clauses that may match a call, as `alternatives`. None stands for a free variable."""
        table = self.all
        if type(table) is Bucket:
            return select(table, args)
        assert isinstance(table, Overlay)
        self.waste[0] += 1
        if self.waste[0] < REBUILD_COST * table.live:
            return table.select(args, self.waste)
        # The overlay has now cost as much as a copy would have.
        self.waste = [0]
        self.all = self.own = copy = Bucket(table.clauses())
        return select(copy, args)
