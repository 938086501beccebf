"""A search for a finite model, one size after another.

Clauses are flattened so that a function is a relation between its arguments and its value. Their
instances over the domain then go to the propositional solver. Of a clause with very many
instances, only those are added that the solver's models break.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from functools import cached_property
from itertools import combinations, count, product
from typing import NamedTuple

from pylog.prover.clauses import Clause, is_equation
from pylog.prover.formulas import Symbol, arguments, symbol_of
from pylog.prover.sat import PAUSE, Solver
from pylog.terms import Term, Var

MAX_INSTANCES = 500_000  # ground clauses that may be made at once
FEW_INSTANCES = 1000  # of one clause; more are added lazily
BATCH = 20  # broken instances of one clause that are added at a time

Row = tuple[int, ...]
Table = tuple[Symbol, bool]  # a symbol, and whether it is a function
FlatLiteral = tuple[bool, Table, Row]
Equation = tuple[bool, int, int]


class Model(NamedTuple):
    """The domain is `range(size)`. A symbol that is left out may mean anything.

    Symbols are keyed by their TPTP spelling and their arity.
    """

    size: int
    functions: dict[tuple[str, int], dict[Row, int]]
    predicates: dict[tuple[str, int], set[Row]]


class _Flat:
    """A clause whose arguments are all variables, numbered from 0."""

    def __init__(self, clause: Clause) -> None:
        self.numbers: dict[object, int] = {}
        self.literals: list[FlatLiteral] = []
        self.equations: list[Equation] = []
        for positive, atom in clause.literals:
            if not is_equation(atom):
                self.literals.append((positive, (symbol_of(atom), False), self._row(atom)))
                continue
            left, right = sorted(atom[1:], key=lambda side: type(side) is Var)
            if type(left) is Var:
                self.equations.append((positive, self._number(left), self._number(right)))
            else:
                row = *self._row(left), self._number(right)
                self.literals.append((positive, (symbol_of(left), True), row))

    @cached_property
    def twins(self) -> dict[int, int]:
        """For a variable, an earlier one that it is compared to and can swap with."""
        own = self._swapped({})
        pairs = sorted(sorted(pair) for _, *pair in self.equations)
        return {b: a for a, b in pairs if a < b and self._swapped({a: b, b: a}) == own}

    def _swapped(self, swap: dict[int, int]) -> set[object]:
        rows = {(*kind, *map(swap.get, row, row)) for *kind, row in self.literals}
        return {*rows, *[(sign, frozenset(map(swap.get, x, x))) for sign, *x in self.equations]}

    def _row(self, term: Term) -> Row:
        return tuple(map(self._number, arguments(term)))

    def _number(self, term: Term) -> int:
        if type(term) is Var:
            return self.numbers.setdefault(term, len(self.numbers))
        symbol, row = key = symbol_of(term), self._row(term)
        if key not in self.numbers:
            self.numbers[key] = value = len(self.numbers)
            self.literals.append((False, (symbol, True), (*row, value)))
        return self.numbers[key]


def find_model(clauses: list[Clause]) -> Generator[None, None, Model | None]:
    """Pauses often. Returns None once the sizes that are left are too large to try."""
    flats = [_Flat(clause) for clause in clauses]
    widths = {table: len(row) for flat in flats for _, table, row in flat.literals}
    for size in count(1):
        if (
            size + sum(size ** (width + table[1]) for table, width in widths.items())
            > MAX_INSTANCES
        ):
            break
        if model := (yield from _Encoding(widths, size).solve(flats)):
            return model
    return None


class _Encoding:
    """A propositional variable for each row of each table."""

    def __init__(self, widths: dict[Table, int], size: int) -> None:
        self.widths, self.size, self.domain = widths, size, range(size)
        serials = count(0, 2)
        self.cells = {
            table: dict(zip(product(self.domain, repeat=width), serials, strict=False))
            for table, width in widths.items()
        }
        self.solver = Solver(sum(map(len, self.cells.values())))

    def solve(self, flats: list[_Flat]) -> Generator[None, None, Model | None]:
        lazy = [flat for flat in flats if self.size ** len(flat.numbers) > FEW_INSTANCES]
        eager = [flat for flat in flats if self.size ** len(flat.numbers) <= FEW_INSTANCES]
        yield from self.solver.add_all(self._clauses(eager))
        while (yield from self.solver.solve()):
            broken: list[list[int]] = []
            for flat in lazy:
                broken += yield from self._broken(flat)
            if not broken:
                return self._model()
            yield from self.solver.add_all(broken)
        return None

    def _clauses(self, flats: list[_Flat]) -> Iterator[list[int]]:
        yield from self._constants_in_order()
        for table, width in self.widths.items():
            for row in product(self.domain, repeat=width - 1) if table[1] else ():
                cells = [self.cells[table][*row, value] for value in self.domain]
                yield from ([a + 1, b + 1] for a, b in combinations(cells, 2))
                yield cells
        for flat in sorted(flats, key=lambda flat: len(flat.numbers)):
            for values in product(self.domain, repeat=len(flat.numbers)):
                if not _any_holds(flat.equations, values):
                    yield self._instance(flat.literals, values)

    def _constants_in_order(self) -> Iterator[list[int]]:
        """Break symmetry: a constant takes a value only if an earlier one has the value before."""
        constants = [self.cells[t] for t, width in self.widths.items() if t[1] and width == 1]
        for place, cells in enumerate(constants):
            for value in self.domain[1:]:
                earlier = constants[value - 1 : place]
                yield [cells[value,] + 1, *[other[value - 1,] for other in earlier]]

    def _instance(self, literals: list[FlatLiteral], values: Sequence[int]) -> list[int]:
        cells, pick = self.cells, values.__getitem__
        return [cells[table][tuple(map(pick, row))] + (not sign) for sign, table, row in literals]

    def _broken(self, flat: _Flat) -> Generator[None, None, list[list[int]]]:
        """Some false instances. Each literal is tested as soon as its variables have values."""
        literals, equations = defaultdict(list), defaultdict(list)  # by the values that they need
        for literal in flat.literals:
            literals[max(literal[2], default=-1) + 1].append(literal)
        for equation in flat.equations:
            equations[max(equation[1:]) + 1].append(equation)
        is_true = self.solver.true.__getitem__
        found: list[list[int]] = []
        pending: list[Row] = [()]
        for tries in count():
            if not pending or len(found) == BATCH:
                break
            if tries % PAUSE == 0:
                yield
            known = len(values := pending.pop())
            if _any_holds(equations[known], values):
                continue
            if any(map(is_true, self._instance(literals[known], values))):
                continue
            if known == len(flat.numbers):
                found.append(self._instance(flat.literals, values))
            else:
                least = values[flat.twins[known]] if known in flat.twins else 0
                pending += [(*values, value) for value in self.domain[least:]]
        return found

    def _model(self) -> Model:
        model, true = Model(self.size, {}, {}), self.solver.true
        for (symbol, is_function), cells in self.cells.items():
            key = (symbol, 0) if isinstance(symbol, str) else (symbol.name, symbol.arity)
            rows = {row for row, literal in cells.items() if true[literal]}
            if is_function:
                model.functions[key] = {row[:-1]: row[-1] for row in sorted(rows)}
            else:
                model.predicates[key] = rows
        return model


def _any_holds(equations: list[Equation], values: Sequence[int]) -> bool:
    return any((values[a] == values[b]) is sign for sign, a, b in equations)
