"""Keeping the trail short in a deterministic loop.

Every binding is trailed, which is cheaper than asking whether it needs to be. Now and then the
entries above the newest mark are sifted: resetting a variable that nothing else refers to
cannot be observed, and the reference count says which those are.
"""

from __future__ import annotations

import sys
from collections import Counter

from pylog.terms import Trail, Undo, Var, new_var

TRAIL_SLACK = 20_000  # entries that may pile up before it is worth sifting them

SCANNED = new_var()  # marks how far the trail has been searched for goals to wake
_SPENT = new_var()
# An implementation without reference counts keeps every entry.
_references = getattr(sys, "getrefcount", lambda _: sys.maxsize)


def tidy(trail: Trail, floor: int) -> int:
    """Drop needless entries above `floor`; return the length at which to try again.

    No goal may be waiting to be woken.
    """
    kept = floor
    restored: set[tuple[int, object]] = set()
    holders = Counter(id(entry.container) for entry in trail[floor:] if isinstance(entry, Undo))
    last = len(trail) - 1
    for position in range(floor, len(trail)):
        if trail[position] is SCANNED:
            needed = position == last
        elif type(trail[position]) is Var:
            needed = _references(trail[position]) > 2  # the trail's own, and the argument
        else:
            needed = _must_restore(trail[position], restored, holders)
        if not needed:
            trail[position] = _SPENT  # frees its value, and so perhaps later entries
        else:
            trail[position], trail[kept] = _SPENT, trail[position]
            kept += 1
    del trail[kept:]
    return kept + (kept - floor) + TRAIL_SLACK


def _must_restore(record: object, restored: set[tuple[int, object]], holders: Counter[int]) -> bool:
    """Only the oldest `Undo` for a place matters, and only if the place is still in use."""
    if not isinstance(record, Undo):
        return True
    place = (id(record.container), record.key)
    if place in restored or _references(record.container) <= holders[place[0]] + 1:
        holders[place[0]] -= 1
        return False
    restored.add(place)
    return True
