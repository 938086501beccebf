"""Tables whose keys are terms, up to variants. Backtracking does not undo a change."""

from __future__ import annotations

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from pylog.engine.checks import wrong_type
from pylog.engine.declarations import STATE, builtin, nondeterministic
from pylog.engine.machine import Machine
from pylog.engine.wakeups import unifier
from pylog.engine.world import Part, World
from pylog.terms import Blob, Term, copy_term, is_ground
from pylog.terms.errors import existence_error, permission_error
from pylog.terms.variant import is_variant, variant_key


class Trie(Blob):
    """Only a name, so that forks can share it. Each engine keeps the contents for itself."""

    kind = "trie"

    def __reduce__(self) -> Term:
        from pickle import PicklingError

        raise PicklingError(f"it holds {self}, which means nothing to another engine")


class Table:
    def __init__(self, original: Table | None = None) -> None:
        # Each key and value, by `variant_key`.
        self.entries: dict[Term, tuple[Term, Term]] = original.entries.copy() if original else {}
        self.has_open_keys: bool = original.has_open_keys if original else False


class Tries(Part):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.tables: WeakKeyDictionary[Trie, Table] = WeakKeyDictionary()

    def fork(self, world: World) -> Tries:
        copy = Tries(world)
        copy.tables.update({trie: Table(table) for trie, table in self.tables.items()})
        return copy

    def __reduce__(self) -> Term:
        return Tries, (self.world,)


def _table(m: Machine, trie: Term) -> Table:
    if type(trie) is not Trie:
        raise wrong_type("trie", trie)
    table = m.world.part(Tries).tables.get(trie)
    if table is None:
        raise existence_error("trie", trie)
    return table


@builtin("trie_new(-term)", STATE, module="tries")
def trie_new(m: Machine) -> Trie:
    """Make an empty trie."""
    trie = Trie()
    m.world.part(Tries).tables[trie] = Table()
    return trie


@builtin("trie_destroy(+term)", STATE, module="tries")
def trie_destroy(m: Machine, trie: Term) -> bool:
    """Discard a trie."""
    _table(m, trie)
    del m.world.part(Tries).tables[trie]
    return True


@builtin("is_trie(+term)", STATE, module="tries")
def is_trie(m: Machine, term: Term) -> bool:
    """The term is a trie that has not been destroyed."""
    return type(term) is Trie and term in m.world.part(Tries).tables


@builtin("trie_insert(+term, +term)", STATE, module="tries")
@builtin("trie_insert(+term, +term, +term)", STATE, module="tries")
def trie_insert(m: Machine, trie: Term, key: Term, value: Term = "trie") -> bool:
    """Add a key. Fails if it is there with this value, and is an error if it has another."""
    entry = _table(m, trie).entries.get(variant_key(key))
    if entry is not None and not is_variant(entry[1], value):
        raise permission_error("modify", "trie_key", key)
    return entry is None and trie_update(m, trie, key, value)


@builtin("trie_update(+term, +term, +term)", STATE, module="tries")
def trie_update(m: Machine, trie: Term, key: Term, value: Term) -> bool:
    """Give a key a value, whether or not it has one."""
    table = _table(m, trie)
    table.entries[variant_key(key)] = copy_term(key), copy_term(value)
    table.has_open_keys = table.has_open_keys or not is_ground(key)
    return True


@builtin("trie_lookup(+term, +term, -term)", STATE, module="tries")
def trie_lookup(m: Machine, trie: Term, key: Term) -> Term:
    """The value of a variant of the key."""
    entry = _table(m, trie).entries.get(variant_key(key))
    return entry and copy_term(entry[1])


@builtin("trie_delete(+term, +term, +term)", STATE, module="tries")
def trie_delete(m: Machine, trie: Term, key: Term, value: Term) -> bool:
    """Remove a key if its value unifies."""
    found = trie_lookup(m, trie, key)
    if found is None or not m.unify(value, found):
        return False
    del _table(m, trie).entries[variant_key(key)]
    return True


@nondeterministic("trie_gen(+term, ?term, -term)", STATE, module="tries")
def trie_gen(m: Machine, trie: Term, key: Term) -> Iterator[tuple[Term, Term]]:
    """A key that unifies, and its value."""
    table = _table(m, trie)
    if is_ground(key) and not table.has_open_keys:
        entries = [*filter(None, [table.entries.get(variant_key(key))])]
    else:
        entries = [
            entry for entry in table.entries.values() if unifier(m, key, entry[0]) is not None
        ]
    return ((copy_term(found), copy_term(value)) for found, value in entries)


@builtin("size(+term, -term)", STATE, module="tries")
def size(m: Machine, trie: Term) -> int:
    return len(_table(m, trie).entries)
