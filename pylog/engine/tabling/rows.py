"""The arguments of calls and answers, as keys and as the private copies that tables keep.

Grammars pass long lists of constants around, so those have forms of their own. Such a list's key
is None and then its items, last first. It is kept as a tuple of those items, or as a `Suffix`.
"""

from __future__ import annotations

from collections.abc import Sequence

from pylog.terms import CONS, NIL, Term, Var, copy_term, split_list
from pylog.terms.variant import variant_key

Key = tuple[Term, ...]
Row = Sequence[Term]

NOT_OWN_KEY = frozenset((list, Var, float))  # to Python, 1.0 is equal to 1


class KnownLists(dict[int, tuple[Term, Key, int]]):
    """Private lists of constants that nothing will change, so their keys need no walk.

    For the `id` of each cell: the cell, the key of its whole list, and the length of its own key.
    """

    def private_arguments(self, terms: Row, key: Key, call: Row) -> list[Term]:
        """As `thawed(call)`. Lists that are known are shared, and the others become known."""
        args = thawed(
            [None if id(t) in self else part for t, part in zip(terms, call, strict=True)]
        )
        for position, cell in enumerate(args):
            if cell is None:
                args[position] = terms[position]
            elif type(call[position]) is tuple:
                for length in range(len(key[position]), 1, -1):
                    self[id(cell)] = cell, key[position], length
                    cell = cell[2]
        return args


def key_of_row(row: Row, variables: dict[Var, int], known: KnownLists | None = None) -> Key:
    """A key that the variants of these dereferenced terms share. `variables` gets their own."""
    key = []
    for term in row:
        if type(term) in NOT_OWN_KEY:
            place = known and known.get(id(term))
            term = place[1][: place[2]] if place else _key(term, variables)
        key.append(term)
    return tuple(key)


def _key(term: Term, variables: dict[Var, int]) -> Key:
    if type(term) is list and term[0] is CONS:
        items, tail = split_list(term)
        if tail is NIL and NOT_OWN_KEY.isdisjoint(map(type, items)):
            return (None, *reversed(items))
    elif type(term) is Var:
        return Var, variables.setdefault(term, len(variables))
    return variant_key(term, variables)


class Suffix:
    """The end of a list that the call was given, such as what a grammar leaves of its input."""

    __slots__ = ("position", "skipped")

    def __init__(self, position: int, skipped: int) -> None:
        self.position, self.skipped = position, skipped


def frozen(row: Row, key: Key, call: Row = ()) -> Row:
    """A private copy of a row that has this key."""
    kept = [
        _frozen_list(part[1:], call) if type(part) is tuple and part[0] is None else term
        for term, part in zip(row, key, strict=True)
    ]
    return copy_term([None, *kept])[1:]  # type: ignore[no-any-return]


def _frozen_list(backwards: Key, call: Row) -> Key | Suffix:
    for position, given in enumerate(call):
        if type(given) is tuple and given[: len(backwards)] == backwards:
            return Suffix(position, len(given) - len(backwards))
    return backwards


def thawed(row: Row, args: Row = ()) -> list[Term]:
    """Terms that share nothing with a table's row, for a call with these arguments."""
    terms = []
    renaming: dict[Term, Term] = {}
    for term in row:
        kind = type(term)
        if kind is Suffix:
            cells, term = range(term.skipped), args[term.position]
            for _ in cells:
                while type(term) is Var:
                    term = term.ref
                term = term[2]
        elif kind is tuple:
            items, term = term, NIL
            for item in items:
                term = [CONS, item, term]
        elif kind is list or kind is Var:
            term = copy_term(term, renaming)
        terms.append(term)
    return terms
