"""What a system says about some of its unknowns alone."""

from __future__ import annotations

from pylog.constraints.linear.tableau import (
    TINY,
    Row,
    Tableau,
    added,
    scaled,
    unknowns,
    without,
)


def project(system: Tableau, targets: list[int]) -> tuple[dict[int, Row], list[tuple[Row, bool]]]:
    """The targets that earlier ones determine, with their rows; and inequalities over the others,
    each a row that is at least 0 and whether it is strict."""
    system, free = system.copy(), set()
    for target in targets:
        others = [key for key in unknowns(system.rows.get(target, {})) if key not in free]
        if others:
            system.pivot(target, max(others))
        if target not in system.rows:
            free.add(target)
    equations = {target: system.rows[target] for target in targets if target not in free}
    rows = [row for key, row in system.rows.items() if key < 0]
    rows += [{key: system.one} for key in {k for row in rows for k in unknowns(row) if k < 0}]
    rows = _connected(rows, free)
    while extra := {key for row in rows for key in unknowns(row)} - free:
        key = min(extra, key=lambda key: (_growth(rows, key), key))
        rows = _eliminated(rows, key, system)
    return equations, [_inequality(row) for row in _essential(rows, system)]


def _connected(rows: list[Row], start: set[int]) -> list[Row]:
    reached, size = set(start), -1
    while size < (size := len(reached)):
        for row in rows:
            if not reached.isdisjoint(row):
                reached.update(unknowns(row))
    return [row for row in rows if not reached.isdisjoint(row)]


def _growth(rows: list[Row], key: int) -> int:
    signs = [row[key] > 0 for row in rows if key in row]
    return signs.count(True) * signs.count(False) - len(signs)


def _eliminated(rows: list[Row], key: int, system: Tableau) -> list[Row]:
    """One step of Fourier and Motzkin's method."""
    lower = [scaled(row, 1 / row[key]) for row in rows if row.get(key, 0) > 0]
    upper = [scaled(row, -1 / row[key]) for row in rows if row.get(key, 0) < 0]
    result = [row for row in rows if key not in row]
    result += [added(without(a, key), without(b, key)) for a in lower for b in upper]
    return _essential(result, system) if len(result) > len(rows) else result


def _inequality(row: Row) -> tuple[Row, bool]:
    return without(row, TINY), TINY in row


def _essential(rows: list[Row], system: Tableau) -> list[Row]:
    """The rows without those that the rest imply."""
    kept = [row for row in rows if unknowns(row)]
    for place in reversed(range(len(kept))):
        rest = Tableau(system.one)
        for row in kept[:place] + kept[place + 1 :]:
            rest.add_inequality(*_inequality(_freed(row)))
        if rest.implies(*_inequality(_freed(kept[place]))):
            del kept[place]
    return kept


def _freed(row: Row) -> Row:
    """Slacks as free unknowns, since their own bounds are among the rows."""
    return {abs(key): value for key, value in row.items()}
