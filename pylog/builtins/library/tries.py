"""Tables whose keys are terms, up to variants. Backtracking does not undo a change."""

from __future__ import annotations

from collections.abc import Iterator

from pylog.engine.checks import check, wrong_type
from pylog.engine.declarations import STATE, builtin, nondeterministic
from pylog.engine.machine import Machine
from pylog.engine.wakeups import unifier
from pylog.terms import Blob, Term, copy_term, is_ground
from pylog.terms.errors import existence_error, permission_error
from pylog.terms.variant import is_variant, variant_key


class Trie(Blob):
    kind = "trie"

    def __init__(self) -> None:
        self.entries: dict[Term, tuple[Term, Term]] = {}  # each key and value, by `variant_key`
        self.has_open_keys = False
        self.destroyed = False


@check("trie")
def must_be_trie(term: Term) -> Trie:
    if type(term) is not Trie:
        raise wrong_type("trie", term)
    if term.destroyed:
        raise existence_error("trie", term)
    return term


@builtin("trie_new(-term)", STATE, module="tries")
def trie_new(m: Machine) -> Trie:
    """Make an empty trie."""
    return Trie()


@builtin("trie_destroy(+trie)", STATE, module="tries")
def trie_destroy(m: Machine, trie: Trie) -> bool:
    """Discard a trie."""
    trie.entries, trie.destroyed = {}, True
    return True


@builtin("is_trie(+term)", STATE, module="tries")
def is_trie(m: Machine, term: Term) -> bool:
    """The term is a trie that has not been destroyed."""
    return type(term) is Trie and not term.destroyed


@builtin("trie_insert(+trie, +term)", STATE, module="tries")
@builtin("trie_insert(+trie, +term, +term)", STATE, module="tries")
def trie_insert(m: Machine, trie: Trie, key: Term, value: Term = "trie") -> bool:
    """Add a key. Fails if it is there with this value, and is an error if it has another."""
    entry = trie.entries.get(variant_key(key))
    if entry is not None and not is_variant(entry[1], value):
        raise permission_error("modify", "trie_key", key)
    return entry is None and trie_update(m, trie, key, value)


@builtin("trie_update(+trie, +term, +term)", STATE, module="tries")
def trie_update(m: Machine, trie: Trie, key: Term, value: Term) -> bool:
    """Give a key a value, whether or not it has one."""
    trie.entries[variant_key(key)] = copy_term(key), copy_term(value)
    trie.has_open_keys = trie.has_open_keys or not is_ground(key)
    return True


@builtin("trie_lookup(+trie, +term, -term)", STATE, module="tries")
def trie_lookup(m: Machine, trie: Trie, key: Term) -> Term:
    """The value of a variant of the key."""
    entry = trie.entries.get(variant_key(key))
    return entry and copy_term(entry[1])


@builtin("trie_delete(+trie, +term, +term)", STATE, module="tries")
def trie_delete(m: Machine, trie: Trie, key: Term, value: Term) -> bool:
    """Remove a key if its value unifies."""
    found = trie_lookup(m, trie, key)
    return found is not None and m.unify(value, found) and bool(trie.entries.pop(variant_key(key)))


@nondeterministic("trie_gen(+trie, ?term, -term)", STATE, module="tries")
def trie_gen(m: Machine, trie: Trie, key: Term) -> Iterator[tuple[Term, Term]]:
    """A key that unifies, and its value."""
    if is_ground(key) and not trie.has_open_keys:
        entries = [*filter(None, [trie.entries.get(variant_key(key))])]
    else:
        entries = [
            entry for entry in trie.entries.values() if unifier(m, key, entry[0]) is not None
        ]
    return ((copy_term(found), copy_term(value)) for found, value in entries)


@builtin("size(+trie, -term)", STATE, module="tries")
def size(m: Machine, trie: Trie) -> int:
    return len(trie.entries)
