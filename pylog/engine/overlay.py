"""Changing clauses that others can see: copy on write, by row.

An overlay holds additions and removals over a base that never changes again. When an overlay
is shared in its turn it becomes a base, and is merged into any layer below that is not much
larger. So layers shrink geometrically, and each change is copied a logarithmic number of times.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse

from pylog.engine.alternatives import Lookahead
from pylog.engine.buckets import Bucket, select
from pylog.engine.clauses import Clause
from pylog.terms import Term

SMALL_TABLE = 64  # up to this many clauses, a copy is as cheap as an overlay
LAYER_RATIO = 4


class Overlay:
    """`before`, then the base less what is `hidden`, then `after`.

    `added` gives the bucket of each own clause, and `hidden` numbers its clauses in order of
    removal. `buckets` and `hidden_below` flatten all the layers.
    """

    __slots__ = (
        "added", "after", "base", "before", "buckets", "hidden", "hidden_below", "live", "merged",
    )  # fmt: skip

    def __init__(self, base: Table) -> None:
        self.base = base
        self.live: int = base.live
        self.before, self.after = Bucket([]), Bucket([])
        self.added: dict[Clause, Bucket] = {}
        self.hidden: dict[Clause, int] = {}
        self.merged: Table | None = None
        below = [bucket for bucket in _buckets_of(base) if bucket.live]
        self.buckets: list[Bucket] = [self.before, *below, self.after]
        self.hidden_below: list[dict[Clause, int]] = []
        if isinstance(base, Overlay):
            self.hidden_below = list(filter(None, (base.hidden, *base.hidden_below)))

    def add(self, clause: Clause, first: bool) -> None:
        bucket = self.added[clause] = self.before if first else self.after
        bucket.add(clause, first)
        self.live += 1

    def remove(self, clause: Clause) -> None:
        bucket = self.added.pop(clause, None)
        if bucket is None:
            self.hidden[clause] = len(self.hidden)
        else:
            bucket.remove(clause)
        self.live -= 1

    def clauses(self) -> list[Clause]:
        clauses: Iterable[Clause] = chain.from_iterable(map(Bucket.clauses, self.buckets))
        for hidden in filter(None, (self.hidden, *self.hidden_below)):
            clauses = filterfalse(hidden.__contains__, clauses)
        return list(clauses)

    def select(self, args: tuple[Term, ...], waste: list[int]) -> Term:
        """As for a bucket. Each hidden clause that has to be passed adds one to `waste[0]`."""
        scans, count = [], 0
        for bucket in self.buckets:
            if bucket.live and (size := (scan := select(bucket, args)).__length_hint__()):
                scans.append(scan)
                count += size
        if len(scans) == 1 and not self.hidden and not self.hidden_below:
            return scans[0]
        visible = self._visible(scans, len(self.hidden), waste)
        return iter(tuple(visible)) if count <= SMALL_TABLE // 4 else Lookahead(visible)

    def _visible(self, scans: list[Term], now: int, waste: list[int]) -> Iterator[Clause]:
        own, below = self.hidden, self.hidden_below
        for clause in chain(*scans):
            if own.get(clause, now) >= now:
                for hidden in below:
                    if clause in hidden:
                        break
                else:
                    yield clause
                    continue
            waste[0] += 1


Table = Bucket | Overlay


def _buckets_of(table: Table) -> list[Bucket]:
    return table.buckets if isinstance(table, Overlay) else [table]


def _weight(table: Table) -> int:
    return len(table.added) + len(table.hidden) if isinstance(table, Overlay) else table.live


def settled(shared: Table) -> Table:
    """The same clauses, in layers that shrink geometrically. Worked out once for all sharers."""
    if isinstance(shared, Bucket):
        return shared
    if shared.merged is not None:
        return shared.merged
    if _weight(shared.base) > LAYER_RATIO * _weight(shared) + SMALL_TABLE // 4:
        return shared if _weight(shared) else shared.base
    merged = shared.merged = settled(_merged(shared))
    return merged


def _merged(top: Overlay) -> Table:
    below = top.base
    if isinstance(below, Bucket):
        return Bucket(top.clauses())
    merged = Overlay(below.base)
    for layer in below, top:
        for clause in reversed(layer.before.clauses()):
            merged.add(clause, True)
        for clause in layer.after.clauses():
            merged.add(clause, False)
        for clause in layer.hidden:
            merged.remove(clause)
    return merged


def changeable(shared: Table) -> Table:
    """The same clauses, in a table that may be changed."""
    return Bucket(shared.clauses()) if shared.live <= SMALL_TABLE else Overlay(settled(shared))


def added_since(old: Table, new: Table) -> set[Clause]:
    """The clauses that a table has gained. Layers that the two share are not looked at."""
    before, after = set(_buckets_of(old)), set(_buckets_of(new))
    gained = set(chain.from_iterable(map(Bucket.clauses, after - before)))
    return gained.difference(*map(Bucket.clauses, before - after)) if gained else gained
