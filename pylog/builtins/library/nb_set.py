"""Adding to a set. Each bucket is a list of `Hash-Key`, and no change is trailed."""

from __future__ import annotations

from pylog.builtins.measures import variant_hash
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.terms import (
    CONS,
    NIL,
    PAIR,
    Term,
    copy_term,
    deref,
    functor,
    is_compound,
    list_items,
)
from pylog.terms.errors import type_error
from pylog.terms.variant import is_variant

_SET = functor("nb_set", 2)
_GROWTH = 4


@builtin("add_nb_set(+term, +compound, ?term)", STATE, module="nb_set")
def add_nb_set(m: Machine, key: Term, members: Term, new: Term) -> str | None:
    """Add a copy of the key to a set, and tell whether it was new: `true` or `false`."""
    size, buckets = _parts(members)
    code = variant_hash(m, key)
    entries = _entries(members, buckets[_slot(buckets, code)])
    if any(entry[1] == code and is_variant(entry[2], key) for entry in entries):
        return "false"
    if not m.unify(new, "true"):
        return None
    if size >= len(buckets) - 1:
        members[2] = buckets = _grown(members, buckets)
    _insert(buckets, [PAIR, code, copy_term(key)])
    members[1] = size + 1
    return "true"


def _parts(members: Term) -> tuple[int, Term]:
    if members[0] is _SET:
        size, buckets = deref(members[1]), deref(members[2])
        if type(size) is int and type(buckets) is list and len(buckets) > 1:
            return size, buckets
    raise type_error("nb_set", members)


def _entries(members: Term, bucket: Term) -> list[Term]:
    entries = list_items(bucket)
    if not all(is_compound(entry, PAIR) and type(entry[1]) is int for entry in entries):
        raise type_error("nb_set", members)
    return entries


def _slot(buckets: Term, code: int) -> int:
    return code % (len(buckets) - 1) + 1


def _insert(buckets: Term, entry: Term) -> None:
    slot = _slot(buckets, entry[1])
    buckets[slot] = [CONS, entry, buckets[slot]]


def _grown(members: Term, buckets: Term) -> Term:
    count = (len(buckets) - 1) * _GROWTH
    larger = [functor("buckets", count), *[NIL] * count]
    for bucket in buckets[1:]:
        for entry in _entries(members, bucket):
            _insert(larger, entry)
    return larger
