"""A table: the answers of one call, and of all its variants.

An answer is a row, with an item for each argument. A ground compound that the call was given is
not repeated in each answer: None stands for it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pylog.engine.tabling.rows import Row, thawed
from pylog.terms import Blob, Functor, Term, new_var

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.tabling.delays import Doubt
    from pylog.engine.tabling.evaluation import Consumer


class Table(Blob):
    """While it is being filled, `position` is its place among the incomplete tables."""

    __slots__ = (
        "call", "complete", "doubts", "functor", "given", "idle", "is_flat", "is_ground", "module",
        "position", "rows", "seen",
    )  # fmt: skip
    kind = "table"
    position: int

    def __init__(
        self, module: str, functor: Functor, call: Row, given: tuple[int, ...], is_ground: bool
    ) -> None:
        self.module, self.functor = module, functor
        self.call = call  # private terms, with None for a variable that occurs once
        self.given = given  # the positions of its ground compounds
        self.is_ground = is_ground
        self.is_flat = not given  # whether its rows can be handed out as they are
        self.complete = False
        self.rows: list[Row] = []  # the answers that are certain
        self.seen: Term = set()  # their keys
        self.doubts: Term = None  # the others, as `Doubts`
        self.idle: list[Consumer] = []  # consumers that have had every answer so far

    def since(self, count: int) -> list[Row]:
        """The answers that a consumer still needs, if it has had this many."""
        return self.rows[count:]

    def close(self) -> None:
        self.complete, self.seen = True, None
        self.idle.clear()

    def instances(self, rows: Sequence[Row], args: Row) -> Iterator[Row]:
        """Some of its rows, for a call with these arguments to unify with."""
        return iter(rows) if self.is_flat else _Copies(iter(rows), self.given, args)

    def undefined(self) -> list[Doubt]:
        """The answers that are neither true nor false, as far as is known."""
        return [doubt for doubt in self.doubts.log if doubt.is_open] if self.doubts else []

    def goal(self, row: Row | None = None) -> Term:
        """A fresh copy of the call, or of one of its answers."""
        args = [new_var() if arg is None else arg for arg in thawed(self.call)]
        if row:
            args = list(next(self.instances([row], args)))
        return [self.functor, *args] if args else self.functor.name


class _Copies:
    """Rows that are thawed one at a time, and completed from a call's arguments."""

    __slots__ = ("args", "given", "rows")

    def __init__(self, rows: Term, given: tuple[int, ...], args: Row) -> None:
        self.rows, self.given, self.args = rows, given, args

    def __iter__(self) -> _Copies:
        return self

    def __next__(self) -> Row:
        row = thawed(next(self.rows), self.args)
        for position in self.given:
            row[position] = self.args[position]
        return row

    def __length_hint__(self) -> int:
        return self.rows.__length_hint__()  # type: ignore[no-any-return]
