"""Terms and clauses in a form that `pickle` handles without recursion."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from sys import intern

from pylog.engine.clauses import Clause, Rule
from pylog.terms import Term, Var, deref, new_var

# The roots, and then a cell for each compound, with None for each variable. Within a cell,
# `(n,)` stands for the nth cell.
Cells = list[Term]


def flatten(roots: Sequence[Term]) -> Cells:
    """Keeps sharing and cycles."""
    cells: Cells = [list(roots)]
    places: dict[int, tuple[int]] = {}
    for cell in cells:
        for position, arg in enumerate(cell or ()):
            arg = cell[position] = deref(arg)
            if type(arg) is list or type(arg) is Var:
                if id(arg) not in places:
                    places[id(arg)] = (len(cells),)
                    cells.append(arg[:] if type(arg) is list else None)
                cell[position] = places[id(arg)]
    return cells


def unflatten(cells: Cells) -> list[Term]:
    """The roots. The cells are used up."""
    nodes: list[Term] = [new_var() if cell is None else cell for cell in cells]
    for cell in filter(None, cells):
        for position, arg in enumerate(cell):
            if type(arg) is tuple:
                cell[position] = nodes[arg[0]]
            elif type(arg) is str:
                cell[position] = intern(arg)
    return nodes[0]  # type: ignore[no-any-return]


def flatten_clauses(clauses: Iterable[Clause]) -> list[Term]:
    return [(clause.row or _flatten_clause(clause), clause.origin) for clause in clauses]


def _flatten_clause(clause: Clause) -> Cells:
    module = clause.module if isinstance(clause, Rule) else None
    indexes_goals = clause.pattern is not clause.args
    return flatten((module, indexes_goals, clause.body, *clause.args))


def unflatten_clauses(entries: Iterable[Term]) -> list[Clause]:
    return [_unflatten_clause(*entry) for entry in entries]


def _unflatten_clause(flat: Term, origin: Term) -> Clause:
    origin = origin and (intern(origin[0]), origin[1])
    if type(flat) is tuple:
        row = tuple([intern(arg) if type(arg) is str else arg for arg in flat])
        return Clause(row, row, origin)
    module, indexes_goals, body, *args = unflatten(flat)
    if module is None:
        return Clause(tuple(args), None if args else (), origin)
    rule = Rule(tuple(args), body, module, origin)
    if indexes_goals:
        rule.index_first_goals()
    return rule
