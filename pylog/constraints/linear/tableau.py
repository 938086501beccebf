"""A system of linear equations and inequalities, kept solved and feasible by the simplex method.

A row maps each unknown to its coefficient. Positive unknowns are the program's, and are free.
Negative ones are slacks, which are at least 0. `ONE` holds the constant, and `TINY` stands for a
positive number that is as small as need be, which makes an inequality strict.

Each basic unknown has a row in terms of the others, and a slack's row has only slacks. No
inequality is left that can only hold as an equation, so a fixed unknown has a constant row.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from pylog.terms import Term
from pylog.terms.checkpoint import checkpoint

Row = dict[int, Term]

ONE, TINY = 0, 1
_PRECISION = 1e-10  # a sum of floats that is this much smaller than its parts is 0

_numbers = count(2)


def new_unknown() -> int:
    return next(_numbers)


def unknowns(row: Row) -> list[int]:
    return [key for key in row if not ONE <= key <= TINY]


def constant(row: Row | None) -> Term:
    """The value of a row that has no unknowns, and otherwise None."""
    return None if row is None or unknowns(row) else row.get(ONE, 0)


def scaled(row: Row, factor: Term) -> Row:
    return {key: value * factor for key, value in row.items()} if factor else {}


def added(row: Row, other: Row, factor: Term = 1) -> Row:
    """`row + factor * other`."""
    total = row.copy()
    for key, value in other.items():
        value *= factor
        together = total.get(key, 0) + value
        if together and (type(together) is not float or abs(together) > _PRECISION * abs(value)):
            total[key] = together
        else:
            total.pop(key, None)
    return total


def without(row: Row, key: int) -> Row:
    return {other: value for other, value in row.items() if other != key}


def sign(row: Row) -> int:
    """Of a row's value when its unknowns are 0."""
    value = row.get(ONE) or row.get(TINY, 0)
    return int(value > 0) - int(value < 0)


class Tableau:
    """A method that returns False leaves it unusable. Rows are replaced, and never changed."""

    def __init__(self, one: Term, rows: dict[int, Row] | None = None) -> None:
        self.one = one  # of the type of its numbers
        self.rows = rows or {}
        self.changed: set[int] = set()

    def copy(self) -> Tableau:
        return Tableau(self.one, self.rows.copy())

    def expanded(self, row: Row) -> Row:
        """The row with no basic unknown."""
        for key in [key for key in row if key in self.rows]:
            row = added(without(row, key), self.rows[key], row[key])
        return row

    def solve_for(self, key: int, zero: Row) -> None:
        """Make an unknown basic, given a row that is 0 and has no basic unknown."""
        checkpoint()
        solution = scaled(without(zero, key), -self.one / zero[key])
        for basic in [basic for basic, row in self.rows.items() if key in row]:
            row = self.rows[basic]
            self.rows[basic] = added(without(row, key), solution, row[key])
            self.changed.add(basic)
        self.rows[key] = solution
        self.changed.add(key)

    def pivot(self, leaving: int, entering: int) -> None:
        self.solve_for(entering, self.rows.pop(leaving) | {leaving: -self.one})

    def _slack_rows(self) -> Iterator[tuple[int, Row]]:
        return ((key, row) for key, row in self.rows.items() if key < 0)

    def maximised(self, row: Row, until_positive: bool = False) -> Row | None:
        """The row at its greatest, which is then its constant; None if there is no greatest.

        Always choosing the highest unknown is Bland's rule, which never goes round in circles.
        """
        while True:
            row = self.expanded(row)
            if until_positive and sign(row) > 0:
                return row
            entering = max((key for key in unknowns(row) if key > 0 or row[key] > 0), default=None)
            if entering is None:
                return row
            limits = [
                (each.get(ONE, 0) / -each[entering], each.get(TINY, 0) / -each[entering], -key)
                for key, each in self._slack_rows()
                if each.get(entering, 0) < 0
            ]
            if not limits:
                return None
            self.pivot(-min(limits)[2], entering)

    def _repair(self) -> bool:
        while short := [key for key, row in self._slack_rows() if sign(row) < 0]:
            row = self.rows[max(short)]
            if not (rising := [key for key in unknowns(row) if row[key] > 0]):
                return False
            self.pivot(max(short), max(rising))
        return True

    def _room(self, row: Row) -> int:
        """The sign of a row's greatest value. If that is 0, the row is made 0."""
        best = self.maximised(row, until_positive=True)
        if best is None or sign(best):
            return 1 if best is None else sign(best)
        while best and unknowns(best):
            for slack in unknowns(best):
                self.solve_for(slack, {slack: self.one})
                del self.rows[slack]
            best = self._stuck_slack()
        return 0

    def _stuck_slack(self) -> Row | None:
        """At its greatest, the row of a slack that is not constant and yet cannot leave 0."""
        slacks = {key for basic, row in self._slack_rows() for key in (basic, *unknowns(row))}
        for slack in slacks:
            best = self.maximised({slack: self.one}, until_positive=True)
            if best and not sign(best):
                return best
        return None

    def add_equation(self, zero: Row) -> bool:
        zero = self.expanded(zero)
        if not (keys := unknowns(zero)):
            return not zero
        if max(keys) < 0:
            for row in zero, scaled(zero, -1):
                if (room := self._room(row)) <= 0:
                    return room == 0
            zero = self.expanded(zero)
        key = max(unknowns(zero))
        self.solve_for(key, zero)
        return key > 0 or self._repair()

    def add_inequality(self, row: Row, strict: bool = False) -> bool:
        """The row is at least 0, or above it."""
        row = self.expanded(row)
        if not (keys := unknowns(row)):
            return sign(row) >= strict
        if strict:
            row = added(row, {TINY: -self.one})
        slack = -new_unknown()
        if max(keys) > 0:
            self.solve_for(max(keys), row | {slack: -self.one})
            return True
        if (room := self._room(row)) <= 0:
            return room == 0
        self.rows[slack] = self.expanded(row)
        return self._repair()

    def implies(self, row: Row, strict: bool = False) -> bool:
        return not self.copy().add_inequality(scaled(row, -1), not strict)
