"""A predicate's clauses, with hash indexes and the logical update view.

An index is built on first use. It splits a bucket of clauses by what stands at one path (an
argument, or an argument of an argument) into smaller buckets, which get indexes of their own.
So any combination of bound arguments, at any depth, is found by a few dictionary steps.

A scan sees the clauses that existed when it began. Lists are only appended to or replaced,
never edited, and erased clauses carry the number of their erasure, so no scan needs a copy.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pylog.engine.alternatives import Lookahead
from pylog.engine.clauses import Clause, Rule
from pylog.terms import Term, Var

Path = int | tuple[int, ...]  # an argument's position, or that and the steps down from it

SMALL_BUCKET = 8  # up to this many clauses, an index entry is a tuple, or the bare clause
MAX_PATHS = 64  # how far into compound arguments a lookup goes
SNAPSHOT_CREDIT = 32  # copying this many clauses costs about as much as one lazy scan

MEMO_PATIENCE = 32  # lookups since the last change, before it pays to remember them
MAX_MEMO = 20_000


def key_of(term: Term) -> Term:
    """What an index files a dereferenced term under; None for a variable."""
    kind = type(term)
    if kind is list:
        return term[0]
    if kind is float:
        return (term.hex(),)  # apart from the equal integer
    return None if kind is Var else term


def key_at(clause: Clause, path: Path) -> Term:
    """The key at a path in a clause's head; None if the path ends early."""
    if isinstance(path, int):
        term = (clause.row or clause.pattern)[path]
        return term if type(term) is str or type(term) is int else key_of(term)
    term = clause.pattern[path[0]]
    for step in path[1:]:
        if type(term) is not list or step >= len(term):
            return None
        term = term[step]
    return key_of(term)


class Bucket:
    """Clauses in order: the linked list `front`, then `items` from `start` on."""

    __slots__ = ("credit", "dead", "front", "indexes", "items", "live", "snapshot", "start")

    def __init__(self, clauses: list[Clause]) -> None:
        self.front: Term = None
        self.items = clauses
        self.start = self.dead = self.credit = 0
        self.live = len(clauses)
        self.indexes: dict[Path, Index] = {}
        self.snapshot: tuple[Clause, ...] | None = None

    def add(self, clause: Clause, first: bool) -> None:
        if first:
            self.front = (clause, self.front)
        else:
            self.items.append(clause)
        self.live += 1
        self.snapshot = None
        self.credit = 0
        if self.indexes:
            for index in self.indexes.values():
                index.add(clause, first)

    def remove(self, clause: Clause) -> None:
        self.live -= 1
        self.dead += 1
        self.snapshot = None
        self.credit = 0
        if self.dead > self.live:
            self.items, self.front, self.start, self.dead = self.clauses(), None, 0, 0
        else:
            while self.front and self.front[0].erased:
                self.front = self.front[1]
            items = self.items
            while self.start < len(items) and items[self.start].erased:
                self.start += 1
        if self.indexes:
            for index in self.indexes.values():
                index.remove(clause)

    def clauses(self) -> list[Clause]:
        if not self.live:
            return []
        clauses, front = [], self.front
        while front:
            clause, front = front
            clauses.append(clause)
        clauses += self.items
        return [clause for clause in clauses if not clause.erased] if self.dead else clauses

    def scan(self, now: int) -> Term:
        """Iterate lazily while the bucket keeps changing, and over a copy once that pays."""
        if self.snapshot is None:
            self.credit += SNAPSHOT_CREDIT
            if self.credit < self.live:
                visible = _visible(self.front, self.items, self.start, len(self.items), now)
                return Lookahead(visible)
            self.snapshot = tuple(self.clauses())
        return iter(self.snapshot)


def _visible(front: Term, items: list[Clause], start: int, end: int, now: int) -> Iterator[Clause]:
    while front:
        clause, front = front
        if not clause.erased or clause.erased > now:
            yield clause
    for position in range(start, end):
        clause = items[position]
        if not clause.erased or clause.erased > now:
            yield clause


class Index:
    """Maps each key at a path to the clauses that may match it.

    A clause with a variable there is in every entry, and in `wild`, for keys with no entry.
    When that would take too much room, the index gives up: `table` becomes None.
    """

    __slots__ = ("path", "table", "wild")

    def __init__(self, path: Path, clauses: Iterable[Clause]) -> None:
        self.path = path
        self.table: dict[Term, Term] | None = {}
        self.wild: tuple[Clause, ...] = ()
        for clause in clauses:
            self.add(clause, False)

    def add(self, clause: Clause, first: bool) -> None:
        table = self.table
        if table is None:
            return
        key = key_at(clause, self.path)
        if key is not None:
            entry = table.get(key, self.wild)
            table[key] = _with(entry, clause, first) if entry else clause
        elif len(self.wild) >= SMALL_BUCKET * (1 if len(table) > 1000 else 16):
            self.table = None
        else:
            self.wild = (clause, *self.wild) if first else (*self.wild, clause)
            for key, entry in table.items():
                table[key] = _with(entry, clause, first)

    def remove(self, clause: Clause) -> None:
        table = self.table
        if table is None:
            return
        key = key_at(clause, self.path)
        if key is None:
            self.wild = _without(self.wild, clause)
        for each in list(table) if key is None else (key,):
            if entry := _without(table[each], clause):
                table[each] = entry
            else:
                del table[each]


def _with(entry: Term, clause: Clause, first: bool) -> Term:
    if type(entry) is Bucket:
        entry.add(clause, first)
        return entry
    if type(entry) is not tuple:
        entry = (entry,)
    entry = (clause, *entry) if first else (*entry, clause)
    return entry if len(entry) <= SMALL_BUCKET else Bucket(list(entry))


def _without(entry: Term, clause: Clause) -> Term:
    if type(entry) is Bucket:
        entry.remove(clause)
        return entry if entry.live else ()
    if type(entry) is not tuple:
        return ()
    position = entry.index(clause)
    return entry[:position] + entry[position + 1 :]


class ClauseStore:
    """`memo` has what `recall` found for calls with simple arguments, until the next change."""

    __slots__ = ("all", "erasures", "memo", "recalls", "rules")

    def __init__(self) -> None:
        self.all = Bucket([])
        self.memo: dict[tuple[Term, ...], tuple[Clause, ...]] = {}
        self.erasures = self.recalls = 0
        self.rules = 0  # how many have ever been added

    def __len__(self) -> int:
        return self.all.live

    def clauses(self) -> list[Clause]:
        return self.all.clauses()

    def add(self, clause: Clause, first: bool = False) -> None:
        if type(clause) is Rule:
            self.rules += 1
        self.all.add(clause, first)
        if self.recalls:
            self._forget()

    def erase(self, clause: Clause) -> None:
        if not clause.erased:
            clause.erased = self.erasures = self.erasures + 1
            self.all.remove(clause)
            if self.recalls:
                self._forget()

    def replace(self, clauses: list[Clause]) -> None:
        self.all = Bucket(clauses)
        self._forget()

    def _forget(self) -> None:
        self.recalls = 0
        if self.memo:
            self.memo = {}

    def recall(self, key: tuple[Term, ...], args: tuple[Term, ...]) -> Term:
        """As `select`. The key has each atom or integer, None if unbound, and otherwise `...`."""
        found = self.select(args)
        self.recalls += 1
        if self.recalls < MEMO_PATIENCE or type(found) is Lookahead or ... in key:
            return found
        if len(self.memo) >= MAX_MEMO:
            return found
        clauses = self.memo[key] = tuple(found)
        return iter(clauses)

    def select(self, args: Iterable[Term]) -> Term:
        """The clauses that may match a call, as `alternatives`. None stands for a free variable."""
        found: Term = self.all
        inner: list[tuple[Path, Term]] | None = None
        position = -1
        for arg in args:
            position += 1
            while type(arg) is Var:
                arg = arg.ref
            if arg is None:
                continue
            if type(arg) is str or type(arg) is int:
                key = arg
            else:
                key = key_of(arg)
                if type(arg) is list:
                    inner = [*(inner or ()), (position, arg)]
            found = _narrow(found, position, key)
            if type(found) is not Bucket:
                if type(found) is not tuple:
                    return iter((found,))
                if len(found) < 2:
                    return iter(found)
        if inner:
            found = _narrow_inside(found, inner)
        if type(found) is Bucket:
            return found.scan(self.erasures)
        return iter(found if type(found) is tuple else (found,))


def _narrow(found: Term, path: Path, key: Term) -> Term:
    if type(found) is tuple:
        return tuple([c for c in found if (own := key_at(c, path)) is None or own == key])
    index = found.indexes.get(path)
    if index is None:
        index = found.indexes[path] = Index(path, found.clauses())
    return found if index.table is None else index.table.get(key, index.wild)


def _narrow_inside(found: Term, compounds: list[tuple[Path, Term]]) -> Term:
    """Narrow by the arguments of a call's compounds, breadth first."""
    budget = MAX_PATHS
    for above, term in compounds:
        steps = (above,) if isinstance(above, int) else above
        for position in range(1, len(term)):
            arg = term[position]
            while type(arg) is Var:
                arg = arg.ref
            if arg is None:
                continue
            path = (*steps, position)
            found = _narrow(found, path, key_of(arg))
            budget -= 1
            if type(found) is not Bucket and (type(found) is not tuple or len(found) < 2):
                return found
            if not budget:
                return found
            if type(arg) is list:
                compounds.append((path, arg))
    return found
