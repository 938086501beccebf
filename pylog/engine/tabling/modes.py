"""Mode-directed tables, which combine all the answers that agree on the other arguments."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import itemgetter

from pylog.engine.arithmetic import evaluate
from pylog.engine.checks import must_be_atom, must_be_integer
from pylog.engine.machine import Machine
from pylog.engine.modules import strip_module
from pylog.engine.tabling.rows import NOT_OWN_KEY, Key, Row, key_of_row, thawed
from pylog.engine.tabling.tables import Table
from pylog.terms import (
    COLON,
    SLASH,
    Functor,
    Term,
    Var,
    compare,
    compound,
    copy_term,
    deref,
    functor,
    new_var,
    undo,
)
from pylog.terms.errors import domain_error, instantiation_error, uninstantiation_error
from pylog.terms.variant import is_variant

# Takes the value so far and a new one. Returns the value to keep, or None to refuse the answer.
Combine = Callable[[Machine, Term, Term], Term]

_LATTICE, _ORDER = functor("lattice", 1), functor("po", 1)


def _least(m: Machine, old: Term, new: Term) -> Term:
    if type(old) is int and type(new) is int:
        return new if new < old else old
    return new if compare(new, old) < 0 else old


def _greatest(m: Machine, old: Term, new: Term) -> Term:
    if type(old) is int and type(new) is int:
        return new if new > old else old
    return new if compare(new, old) > 0 else old


def _first(m: Machine, old: Term, new: Term) -> Term:
    return old


def _last(m: Machine, old: Term, new: Term) -> Term:
    return new


def _sum(m: Machine, old: Term, new: Term) -> Term:
    return evaluate(m, compound("+", old, new))


def _joined(module: str, join: Functor, m: Machine, old: Term, new: Term) -> Term:
    mark, result = len(m.trail), new_var()
    found = m.once([COLON, module, [join, copy_term(old), new, result]])
    joined = copy_term(result) if found else None
    undo(m.trail, mark)
    return joined


def _preferred(module: str, order: Functor, m: Machine, old: Term, new: Term) -> Term:
    mark = len(m.trail)
    found = m.once([COLON, module, [order, copy_term(old), new]])
    undo(m.trail, mark)
    return old if found else new


_NAMED: dict[str, Combine | None] = {
    "index": None, "+": None, "first": _first, "-": _first, "last": _last,
    "min": _least, "max": _greatest, "sum": _sum,
}  # fmt: skip


class Modes:
    """What a specification such as `path(_, _, min)` asks for."""

    def __init__(self, specification: Term, module: str) -> None:
        indexed = []
        self.combined: list[tuple[int, Combine]] = []
        self.helpers: list[tuple[str, Functor]] = []  # the predicates that combining calls
        for position, mode in enumerate(specification[1:]):
            combine = self._combiner(deref(mode), module)
            if combine is None:
                indexed.append(position)
            else:
                self.combined.append((position, combine))
        self.index_of = _picker(indexed)

    def _combiner(self, mode: Term, module: str) -> Combine | None:
        if type(mode) is Var:
            return None
        if type(mode) is str and mode in _NAMED:
            return _NAMED[mode]
        if type(mode) is not list or mode[0] not in (_LATTICE, _ORDER):
            raise domain_error("tabled_mode", mode)
        combine, arity = (_joined, 3) if mode[0] is _LATTICE else (_preferred, 2)
        module, helper = _helper(mode[1], module, arity)
        if helper.arity != arity:
            raise domain_error(f"{mode[0].name}_arity", helper.arity)
        self.helpers.append((module, helper))
        return partial(combine, module, helper)


def _picker(positions: list[int]) -> Callable[[Row], Key]:
    if len(positions) > 1:
        return itemgetter(*positions)
    return lambda row: (row[positions[0]],) if positions else ()


def _helper(term: Term, module: str, arity: int) -> tuple[str, Functor]:
    """The predicate that a name, an indicator or a head stands for."""
    module, term = strip_module(term, module)
    if type(term) is Var:
        raise instantiation_error()
    if type(term) is not list:
        return module, functor(must_be_atom(term), arity)
    if term[0] is not SLASH:
        return module, term[0]
    module, name = strip_module(term[1], module)
    return module, functor(must_be_atom(name), must_be_integer(deref(term[2])))


class ModedTable(Table):
    """`seen` has the best row for each key. Until completion, `rows` logs the keys that changed."""

    __slots__ = ("modes",)

    def __init__(
        self, modes: Modes, module: str, functor: Functor, call: Row, given: tuple[int, ...]
    ) -> None:
        for position, _ in modes.combined:
            if call[position] is not None and type(call[position]) is not Var:
                raise uninstantiation_error(thawed(call)[position])
        super().__init__(module, functor, call, given, False)
        self.modes, self.seen = modes, {}

    def improve(self, m: Machine, row: list[Term]) -> bool:
        """Take in an answer, and tell whether that changed anything."""
        key: Key = self.modes.index_of(row)
        if not NOT_OWN_KEY.isdisjoint(map(type, key)):
            key = key_of_row(key, {})
        if (best := self.seen.get(key)) is not None:
            changed = False
            for position, combine in self.modes.combined:
                old = best[position]
                row[position] = value = combine(m, old, row[position])
                if value is None:
                    return False
                changed = changed or (value is not old and not is_variant(value, old))
            if not changed:
                return False
        if list in map(type, row) or Var in map(type, row):
            self.is_flat, row = False, copy_term([None, *row])[1:]
        self.seen[key] = row
        self.rows.append(key)
        return True

    def since(self, count: int) -> list[Row]:
        return list(map(self.seen.__getitem__, dict.fromkeys(self.rows[count:])))

    def close(self) -> None:
        self.rows = list(self.seen.values())
        super().close()
