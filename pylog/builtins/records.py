"""The recorded database: chains of terms under keys.

Unlike clauses, records have no logical update view: a search sees what is added while it runs.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pylog.engine.checks import check, wrong_type
from pylog.engine.declarations import PURE, STATE, builtin, nondeterministic
from pylog.engine.machine import Machine
from pylog.engine.references import Reference
from pylog.engine.world import Part, World
from pylog.terms import NIL, Blob, Functor, Term, Var
from pylog.terms.build import fresh_variables

_KEY_LIMIT = 1 << 56


class Record(Reference):
    """A link in a ring. Its term is None once it is erased, and in the ring's head.

    A fork has copies, so to any engine but its `owner` it counts as erased.
    """

    __slots__ = ("key", "next", "owner", "previous", "term")
    kind = "record"

    def __init__(self, key: Term, term: Term, owner: World | None = None) -> None:
        self.owner = owner
        self.key = key
        self.term = term
        self.next = self.previous = self

    def insert_after(self, previous: Record) -> Record:
        self.owner, self.previous, self.next = previous.owner, previous, previous.next
        self.previous.next = self.next.previous = self
        return self

    def erase(self, m: Machine) -> bool:
        if self.term is None or self.owner is not m.world:
            return False
        # It keeps its own links, for a search that stands on it.
        self.previous.next, self.next.previous = self.next, self.previous
        self.term = None
        return True

    def instance(self, m: Machine) -> Term:
        return m.copy(self.term) if self.owner is m.world else None


class Records(Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.heads: dict[Term, Record] = {}

    def head(self, key: Term) -> Record:
        return self.heads.get(key) or self.heads.setdefault(key, Record(key, None, self.world))

    def fork(self, world: World) -> Records:
        return Records.holding(world, self.contents())

    def contents(self) -> list[tuple[Term, Term]]:
        """Each key and term, in order. Recorded terms never change, so they can be shared."""
        found = []
        for head in self.heads.values():
            record = head.next
            while record is not head:
                found.append((head.key, record.term))
                record = record.next
        return found

    @classmethod
    def holding(cls, world: World, contents: Iterable[tuple[Term, Term]]) -> Records:
        records = cls(world)
        for key, term in contents:
            Record(key, term).insert_after(records.head(key).previous)
        return records


@check("key")
def must_be_key(term: Term) -> Term:
    """An atom or a small integer; of a compound, only the name and arity count."""
    if type(term) is list:
        return term[0]
    is_small_integer = type(term) is int and -_KEY_LIMIT <= term < _KEY_LIMIT
    if type(term) is str or term is NIL or is_small_integer or isinstance(term, Blob):
        return term
    raise wrong_type("key", term)


def key_term(key: Term) -> Term:
    return [key, *fresh_variables(key.arity)] if type(key) is Functor else key


@check("db_reference")
def must_be_reference(term: Term) -> Reference:
    if not isinstance(term, Reference):
        raise wrong_type("db_reference", term)
    return term


@builtin("recorda(+key, +term)", STATE)
@builtin("recorda(+key, +term, -var)", STATE)
def recorda(m: Machine, key: Term, term: Term) -> Record:
    """Record a copy of the term before all others under the key."""
    return Record(key, m.copy(term)).insert_after(m.world.part(Records).head(key))


@builtin("recordz(+key, +term)", STATE)
@builtin("recordz(+key, +term, -var)", STATE)
def recordz(m: Machine, key: Term, term: Term) -> Record:
    """Record a copy of the term after all others under the key."""
    return Record(key, m.copy(term)).insert_after(m.world.part(Records).head(key).previous)


@nondeterministic("recorded(?term, -term)", PURE)
def recorded(m: Machine, key: Term) -> Iterable[tuple[Term, Term]]:
    """A term that is recorded under the key."""
    return (solution[:2] for solution in _solutions(m, key))


@nondeterministic("recorded(?term, -term, ?db_reference)", PURE)
def recorded_at(m: Machine, key: Term, reference: Term) -> Iterable[tuple[Term, Term, Record]]:
    """A term that is recorded under the key, and the reference to its record."""
    if type(reference) is Var:
        return _solutions(m, key)
    if type(reference) is not Record or reference.term is None or reference.owner is not m.world:
        return ()
    return ((key_term(reference.key), reference.instance(m), reference),)


def _heads(m: Machine, key: Term) -> list[Record]:
    heads = m.world.part(Records).heads
    if type(key) is Var:
        return list(heads.values())
    head = heads.get(must_be_key(key))
    return [head] if head else []


def _solutions(m: Machine, key: Term) -> Iterator[tuple[Term, Term, Record]]:
    for head in _heads(m, key):
        record = head.next
        while record is not head:
            if record.term is not None:
                yield key_term(head.key), m.copy(record.term), record
            record = record.next


@nondeterministic("current_key(?term)", PURE)
def current_key(m: Machine, key: Term) -> list[Term]:
    """A key under which something is recorded."""
    return [key_term(head.key) for head in _heads(m, key) if head.next is not head]


@builtin("erase(+db_reference)", STATE)
def erase(m: Machine, reference: Reference) -> bool:
    """Remove the record or the clause that the reference names."""
    return reference.erase(m)


@builtin("instance(+db_reference, -term)", PURE)
def instance(m: Machine, reference: Reference) -> Term:
    """A copy of the record or the clause that the reference names."""
    return reference.instance(m)
