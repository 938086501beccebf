"""The Python forms of the Prolog terms that Python has no type for.

Python's own `==`, `hash`, `repr` and `pickle` recurse, so `Term` brings its own.
"""

from __future__ import annotations

from fractions import Fraction

from pylog.terms import Blob, Nil
from pylog.terms.fold import fold
from pylog.terms.numerals import integer_text
from pylog.terms.unify import same_constant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Frozen:
    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} objects cannot be changed")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)


class String(str):
    """A Prolog string. A plain `str` is an atom."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"String({super().__repr__()})"


class Variable(Frozen):
    """An unbound variable. Those with the same name are the same, apart from `_`."""

    __slots__ = __match_args__ = ("name",)
    name: str

    def __init__(self, name: str = "_") -> None:
        object.__setattr__(self, "name", name)

    def __eq__(self, other: object) -> bool:
        return type(other) is Variable and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"Variable({self.name!r})"

    def __str__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, ...]:
        return Variable, (self.name,)


class Term(Frozen):
    """A compound: `Term("point", 1, 2)`, or `Term("point", (1, 2))` as in a `match` pattern.

    Terms are equal if Prolog's `==` would say so: `f(1)` is not `f(1.0)`.
    """

    __slots__ = __match_args__ = ("name", "args")
    name: str
    args: tuple[Any, ...]

    def __init__(self, name: str, *args: object) -> None:
        if not isinstance(name, (str, Nil, Blob)):  # Prolog allows `[](a)`
            raise TypeError(f"the name of a Term is a str, not {type(name).__name__}")
        object.__setattr__(self, "name", str.__str__(name) if isinstance(name, str) else name)
        spread = len(args) == 1 and type(args[0]) is tuple
        object.__setattr__(self, "args", args[0] if spread else args)

    def __eq__(self, other: object) -> bool:
        return _identical(self, other) if type(other) is Term else NotImplemented

    def __hash__(self) -> int:
        return fold(self, NESTED, parts_of, _hash_leaf, _hash_branch)  # type: ignore[no-any-return]

    def __repr__(self) -> str:
        return spell(self)

    def __str__(self) -> str:
        """The term as `writeq/1` shows it."""
        from pylog.api.conversion import to_text

        return to_text(self)

    def __reduce__(self) -> tuple[object, ...]:
        return _from_table, (_to_table(self),)


NESTED = frozenset((Term, list, tuple, dict))


def parts_of(value: Any) -> Sequence[Any]:
    """What a nested value holds. A dict's keys and values alternate."""
    if type(value) is dict:
        return [part for item in value.items() for part in item]
    return value.args if type(value) is Term else value


def _name_of(value: Any) -> Any:
    """A term's name, or the type of a container."""
    return value.name if type(value) is Term else type(value)


def _assemble(name: Any, parts: list[Any]) -> Any:
    if name is dict:
        return dict(zip(parts[::2], parts[1::2], strict=True))
    return name(parts) if name in (list, tuple) else Term(name, tuple(parts))


def _hash_leaf(value: object) -> int:
    return hash(value) if value == value else 0  # each NaN has a hash of its own


def _hash_branch(value: object, hashes: list[int]) -> int:
    return hash((_name_of(value), *hashes))


def _identical(a: Any, b: Any) -> bool:
    pending, visited = [(a, b)], set()
    while pending:
        a, b = pending.pop()
        if type(a) not in NESTED or type(b) not in NESTED:
            if not same_constant(a, b):
                return False
        elif a is not b and (id(a), id(b)) not in visited:
            visited.add((id(a), id(b)))
            if _name_of(a) != _name_of(b) or len(parts_of(a)) != len(parts_of(b)):
                return False
            pending += zip(parts_of(a), parts_of(b), strict=True)
    return True


def spell(term: object) -> str:
    """A nested value's `repr`. A repeated part is spelled again while the text is short."""
    pieces: list[str] = []
    visited: set[int] = set()
    pending: list[Any] = [term]
    while pending:
        item = pending.pop()
        if type(item) is str:
            pieces.append(item)
            continue
        if id(item) in visited and len(pieces) > _LONG_REPR:
            pieces.append("...")
            continue
        visited.add(id(item))
        pending += reversed(_outline(item))
    return "".join(pieces)


_BRACKETS = {Term: ("Term(", ")"), list: ("[", "]"), tuple: ("(", ")"), dict: ("{", "}")}


def _outline(value: Any) -> list[Any]:
    """The pieces of a value's `repr`: text, and the nested values that are still to be spelled."""
    kind, parts = type(value), parts_of(value)
    opening, closing = _BRACKETS[kind]
    if kind is Term:
        would_spread = len(parts) == 1 and type(parts[0]) is tuple
        parts = (value.name, parts) if would_spread else (value.name, *parts)
    pieces = [opening]
    for position, part in enumerate(parts):
        if position:
            pieces.append(": " if kind is dict and position % 2 else ", ")
        pieces.append(part if type(part) in NESTED else _spell_leaf(part))
    return [*pieces, ",)" if kind is tuple and len(parts) == 1 else closing]


_LONG_REPR = 100_000


def _spell_leaf(value: object) -> str:
    if type(value) is Fraction:
        return f"Fraction({integer_text(value.numerator)}, {integer_text(value.denominator)})"
    return integer_text(value) if type(value) is int else repr(value)


# For pickling: a row for each leaf, `(value,)`, and for each branch, `(name, rows of its parts)`.
Table = list[tuple["Any", ...]]


def _to_table(term: Term) -> Table:
    table: Table = []

    def add(*row: object) -> int:
        table.append(row)
        return len(table) - 1

    fold(term, NESTED, parts_of, add, lambda value, rows: add(_name_of(value), rows))
    return table


def _from_table(table: Table) -> Term:
    values: list[Any] = []
    for value, *rows in table:
        if rows:
            value = _assemble(value, [values[row] for row in rows[0]])
        values.append(value)
    return values[-1]  # type: ignore[no-any-return]
