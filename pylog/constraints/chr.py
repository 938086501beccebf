"""The store of Constraint Handling Rules. Backtracking undoes every change.

Each kind of constraint has a list of entries, newest first, and one more for each value of an
argument that rules look it up by. A removed entry stays in its lists until it is at the front or
half of them are removed, so rules can walk a list while they change the store.
"""

from __future__ import annotations

from itertools import count

from pylog.engine.checks import must_be_integer
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.terms import (
    CONS,
    NIL,
    Blob,
    Term,
    Trail,
    Undo,
    Var,
    compound,
    is_ground,
    list_items,
    make_list,
    term_variables,
)
from pylog.terms.attributes import NativeAttribute, get_attribute, put_attribute
from pylog.terms.errors import type_error
from pylog.terms.variant import variant_key

MODULE = "chr"
_EMPTY = (NIL, 0, 0)  # a list, its length, and how many of its entries are removed
_OPEN = None  # the key of an argument that had variables when it was stored
_ALIVE = "alive"

_ages = count()


class Entry(Blob):
    """A constraint in the store. `state` says whether it is alive, and which rules have fired."""

    __slots__ = ("age", "closure", "constraint", "keys", "rank", "state", "table")
    kind = "constraint"

    def __init__(self, table: str, rank: int, constraint: Term, closure: Term) -> None:
        self.table, self.constraint, self.closure = table, constraint, closure
        self.rank = rank  # the place of its declaration, which is the order of waking
        self.age = next(_ages)
        self.keys: list[Term] = [table]
        self.state: dict[Term, bool] = {_ALIVE: True}


class Store:
    """Each machine has its own, so that queries that are open together do not meet."""

    def __init__(self) -> None:
        self.lists: dict[Term, tuple[Term, int, int]] = {}
        self.locked = [False]  # while a guard runs


def _store(m: Machine) -> Store:
    store: Store = m.stores.get(Store) or m.stores.setdefault(Store, Store())
    return store


class Watchers(NativeAttribute):
    """The entries that a variable is in, oldest first."""

    __slots__ = ("entries",)

    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries

    def unified(self, m: Term, value: Term, goals: list[Term]) -> bool:
        if _store(m).locked[0]:
            return False
        for variable in term_variables(value):
            _watch(variable, self.entries, m.trail)
        woken = _watchers(value) if type(value) is Var else self.entries
        woken = sorted(woken, key=lambda entry: entry.rank)
        goals += [compound(":", MODULE, compound("wake", each, each.closure)) for each in woken]
        return True

    def residual_goals(self, variable: Var, seen: set[object]) -> list[Term]:
        return []  # an answer shows the whole store


def _watchers(variable: Var) -> list[Entry]:
    watchers = get_attribute(variable, MODULE)
    return [entry for entry in watchers.entries if entry.state[_ALIVE]] if watchers else []


def _watch(variable: Var, entries: list[Entry], trail: Trail) -> None:
    together = sorted({*_watchers(variable), *entries}, key=lambda entry: entry.age)
    put_attribute(variable, MODULE, Watchers(together), trail)


def _set(container: Term, key: Term, old: Term, new: Term, trail: Trail) -> bool:
    trail.append(Undo(container, key, old))
    container[key] = new
    return True


def _entry(term: Term) -> Entry:
    if type(term) is not Entry:
        raise type_error("chr_entry", term)
    return term


@builtin("insert(+atom, +integer, +list, +callable, +term, -term)", STATE, module=MODULE)
def insert(
    m: Machine, table: str, rank: int, positions: list[int], constraint: Term, closure: Term
) -> Entry:
    entry, lists = Entry(table, rank, constraint, closure), _store(m).lists
    variables = term_variables(constraint)
    for position in positions:
        if type(constraint) is not list or not 0 < must_be_integer(position) < len(constraint):
            raise type_error("chr_constraint", constraint)
        value = constraint[position]
        is_open = variables and not is_ground(value)
        entry.keys.append((table, position, _OPEN if is_open else variant_key(value)))
    for key in entry.keys:
        entries, length, removed = old = lists.get(key, _EMPTY)
        _set(lists, key, old, ([CONS, entry, entries], length + 1, removed), m.trail)
    for variable in variables:
        _watch(variable, [entry], m.trail)
    return entry


@builtin("remove(+term)", STATE, module=MODULE)
def remove(m: Machine, entry: Entry) -> bool:
    lists = _store(m).lists
    _set(_entry(entry).state, _ALIVE, True, False, m.trail)
    for key in entry.keys:
        entries, length, removed = old = lists[key]
        removed += 1
        while entries is not NIL and not entries[1].state[_ALIVE]:
            entries, length, removed = entries[2], length - 1, removed - 1
        if 2 * removed > length:
            living = [each for each in list_items(entries) if each.state[_ALIVE]]
            entries, length, removed = make_list(living), len(living), 0
        _set(lists, key, old, (entries, length, removed), m.trail)
    return True


@builtin("candidates(+atom, +integer, +term, -term)", STATE, module=MODULE)
def candidates(m: Machine, table: str, position: int, value: Term) -> Term:
    """A list that has every entry with this value at a position; at position 0, every entry."""
    lists = _store(m).lists
    if position:
        if variables := type(value) in (Var, list) and term_variables(value):
            return make_list(
                [each for each in _watchers(variables[0])[::-1] if each.table is table]
            )
        if lists.get((table, position, _OPEN), _EMPTY)[0] is NIL:
            return lists.get((table, position, variant_key(value)), _EMPTY)[0]
    return lists.get(table, _EMPTY)[0]


@builtin("alive(+term)", STATE, module=MODULE)
def alive(m: Machine, entry: Term) -> bool:
    return type(entry) is Entry and entry.state[_ALIVE]


@builtin("partner(+term, -term)", STATE, module=MODULE)
def partner(m: Machine, entry: Term) -> Term:
    return entry.constraint if type(entry) is Entry and entry.state[_ALIVE] else None


def _history(rule: int, entries: list[Term]) -> tuple[dict[Term, bool], Term]:
    """Where it is noted that a rule has fired on these entries: with the youngest of them."""
    ages = [_entry(entry).age for entry in entries]
    return entries[ages.index(max(ages))].state, (rule, *ages)


@builtin("is_new(+integer, +list)", STATE, module=MODULE)
def is_new(m: Machine, rule: int, entries: list[Term]) -> bool:
    state, key = _history(rule, entries)
    return not state.get(key)


@builtin("remember(+integer, +list)", STATE, module=MODULE)
def remember(m: Machine, rule: int, entries: list[Term]) -> bool:
    return _set(*_history(rule, entries), False, True, m.trail)


@builtin("lock(+bool)", STATE, module=MODULE)
def lock(m: Machine, locked: bool) -> bool:
    box = _store(m).locked
    return _set(box, 0, box[0], locked, m.trail)
