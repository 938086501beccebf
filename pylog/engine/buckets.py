"""Clauses in order, with hash indexes and the logical update view.

An index is built on first use. It splits a bucket of clauses by what stands at one path (an
argument, or an argument of an argument) into smaller buckets, which get indexes of their own.
So any combination of bound arguments, at any depth, is found by a few dictionary steps.

A scan sees the clauses that existed when it began. Lists are only appended to or replaced,
never edited, and removals are numbered, so no scan needs a copy. Reading publishes whatever it
builds in one assignment, so threads may share a bucket that nobody changes.
"""

from __future__ import annotations

from collections.abc import Iterable

from pylog.engine.clauses import Clause
from pylog.terms import Term, Var

Path = int | tuple[int, ...]  # an argument's position, or that and the steps down from it

SMALL_BUCKET = 8  # up to this many clauses, an index entry is a tuple, or the bare clause
MAX_PATHS = 64  # how far into compound arguments a lookup goes
SNAPSHOT_CREDIT = 16  # copying this many clauses costs about as much as one lazy scan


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
    if type(path) is int:
        term = clause.pattern[path]
    else:
        term = clause.pattern[path[0]]  # type: ignore[index]
        for step in path[1:]:  # type: ignore[index]
            if type(term) is not list or step >= len(term):
                return None
            term = term[step]
    if type(term) is str or type(term) is int:
        return term
    return term[0] if type(term) is list else key_of(term)


class Bucket:
    """The linked list `front`, then `items` from `start` on, less those that are `dead`.

    `dead` numbers its clauses in order of removal. `reach` is how far a scan has had to wade
    through them, and `credit` what lazy scans have cost since the last change.
    """

    __slots__ = (
        "credit", "dead", "front", "indexes", "items", "live", "reach", "snapshot", "start",
    )  # fmt: skip

    def __init__(self, clauses: list[Clause]) -> None:
        self.front: Term = None
        self.items = clauses
        self.start = self.credit = self.reach = 0
        self.live = len(clauses)
        self.dead: dict[Clause, int] = {}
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

    def extend(self, clauses: list[Clause]) -> None:
        """Add many at the end. Only for a bucket without indexes."""
        self.items += clauses
        self.live += len(clauses)
        self.snapshot = None
        self.credit = 0

    def remove(self, clause: Clause) -> None:
        self.live = live = self.live - 1
        self.snapshot = None
        self.credit = 0
        front, dead = self.front, self.dead
        if not live and not dead:  # as for a counter, so worth keeping short
            self.items, self.front, self.start = [], None, 0
        elif front and front[0] is clause:
            self.front = front[1]
        else:
            if self.start < len(self.items) and self.items[self.start] is clause:
                self.start += 1
            else:
                dead[clause] = len(dead)
            if self.start + len(dead) > live:
                self._reset(self.clauses())
        if self.reach > SMALL_BUCKET:
            self._sweep()
        if self.indexes:
            for index in self.indexes.values():
                index.remove(clause)

    def _reset(self, clauses: list[Clause]) -> None:
        self.items, self.front = clauses, None
        self.start = self.reach = 0
        if self.dead:
            self.dead = {}

    def _sweep(self) -> None:
        """Drop the dead clauses that a scan passed, so that draining a queue stays linear."""
        front, steps = self.front, self.reach
        passed: list[Clause] = []
        while front and len(passed) < steps:
            clause, front = front
            passed.append(clause)
        rest = self.items[self.start : self.start + steps - len(passed)]
        for clause in reversed(passed + rest):
            if clause not in self.dead:
                front = (clause, front)
        self.front, self.start, self.reach = front, self.start + len(rest), 0

    def clauses(self) -> list[Clause]:
        clauses, front, dead = self.items[self.start :], self.front, self.dead
        if front:
            before = []
            while front:
                clause, front = front
                before.append(clause)
            clauses = before + clauses
        return [clause for clause in clauses if clause not in dead] if dead else clauses

    def scan(self) -> Term:
        """Iterate lazily while the bucket keeps changing, and over a copy once that pays."""
        if self.snapshot is None:
            if self.live == len(self.items) == 1 and not self.front:
                return iter((self.items[0],))
            self.credit += SNAPSHOT_CREDIT
            if self.credit < self.live:
                return Cursor(self)
            self.snapshot = tuple(self.clauses())
        return iter(self.snapshot)


class Cursor:
    """A bucket's clauses as they were when this was made, as `alternatives`."""

    __slots__ = ("bucket", "dead", "front", "items", "left", "now", "position", "steps")

    def __init__(self, bucket: Bucket) -> None:
        self.bucket = bucket
        self.front = bucket.front
        self.items = bucket.items
        self.position = bucket.start
        self.left = bucket.live
        self.dead = bucket.dead
        self.now = len(bucket.dead)
        self.steps = 0

    def __iter__(self) -> Cursor:
        return self

    def __next__(self) -> Clause:
        if not self.left:
            raise StopIteration
        self.left -= 1
        now = self.now
        clause: Clause
        while True:
            if self.front:
                clause, self.front = self.front
            else:
                clause = self.items[self.position]
                self.position += 1
            if not now:
                return clause
            self.steps += 1
            if self.dead.get(clause, now) >= now:
                return clause
            self.bucket.reach = self.steps

    def __length_hint__(self) -> int:
        return self.left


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
            if not entry:
                table[key] = clause
            elif type(entry) is Bucket:
                entry.add(clause, first)
            else:
                table[key] = _with(entry, clause, first)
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
            self.wild = tuple([each for each in self.wild if each is not clause])
        elif table[key] is clause:
            del table[key]
            return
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
    rest = entry[:position] + entry[position + 1 :]
    return rest[0] if len(rest) == 1 else rest


def select(bucket: Bucket, args: Iterable[Term]) -> Term:
    """The clauses that may match a call, as `alternatives`. None stands for a free variable."""
    found: Term = bucket
    inner: list[tuple[tuple[int, ...], Term]] | None = None
    position = -1
    for key in args:
        position += 1
        while type(key) is Var:
            key = key.ref
        if key is None:
            continue
        if type(key) is list:
            inner = [*inner, ((position,), key)] if inner else [((position,), key)]
            key = key[0]
        elif type(key) is float:
            key = key_of(key)
        if type(found) is Bucket and (index := found.indexes.get(position)) and index.table:
            found = index.table.get(key, index.wild)
        else:
            found = _narrow(found, position, key)
        if type(found) is not Bucket:
            if type(found) is not tuple:
                return iter((found,))
            if len(found) < 2:
                return iter(found)
    if inner:
        found = _narrow_inside(found, inner)
    if type(found) is Bucket:
        return found.scan()
    return iter(found if type(found) is tuple else (found,))


def _narrow(found: Term, path: Path, key: Term) -> Term:
    if type(found) is tuple:
        kept = []
        for clause in found:
            own = key_at(clause, path)
            if own is None or own == key:
                kept.append(clause)
        return tuple(kept)
    index = found.indexes.get(path)
    if index is None:
        if found.live < 2:  # a changing state need not pay for an index
            return found
        index = found.indexes[path] = Index(path, found.clauses())
    return found if index.table is None else index.table.get(key, index.wild)


def _narrow_inside(found: Term, compounds: list[tuple[tuple[int, ...], Term]]) -> Term:
    """Narrow by the arguments of a call's compounds, breadth first."""
    budget = MAX_PATHS
    for above, term in compounds:
        if type(found) is tuple and not _look_inside(found, above):
            continue
        position = -1
        for key in term:
            if not (position := position + 1):
                continue
            while type(key) is Var:
                key = key.ref
            if key is None:
                continue
            path = above + (position,)  # noqa: RUF005 (unpacking is slower)
            if type(key) is list:
                compounds.append((path, key))
                key = key[0]
            elif type(key) is float:
                key = key_of(key)
            if type(found) is Bucket and (index := found.indexes.get(path)) and index.table:
                found = index.table.get(key, index.wild)
            else:
                found = _narrow(found, path, key)
            if type(found) is not Bucket and (type(found) is not tuple or len(found) < 2):
                return found
            if not (budget := budget - 1):
                return found
    return found


def _look_inside(clauses: tuple[Clause, ...], path: Path) -> bool:
    for clause in clauses:  # noqa: SIM110 (a generator would take twice as long)
        if key_at(clause, path) is not None:
            return True
    return False
