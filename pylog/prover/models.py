"""A search for a finite model, one size after another.

Clauses are flattened so that a function is a relation between its arguments and its value. Their
instances over the domain then go to the propositional solver.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import combinations, count, product
from typing import NamedTuple

from pylog.prover.clauses import Clause, is_equation
from pylog.prover.formulas import Symbol, arguments, symbol_of
from pylog.prover.sat import Solver
from pylog.terms import Term, Var

MAX_INSTANCES = 500_000  # of all the clauses, for one size
PAUSE = 500  # instances between pauses

Row = tuple[int, ...]
Table = tuple[Symbol, bool]  # a symbol, and whether it is a function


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
        self.literals: list[tuple[bool, Table, Row]] = []
        self.equations: list[tuple[bool, int, int]] = []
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
    exponents = [len(flat.numbers) for flat in flats]
    exponents += [width + 1 for (_, is_function), width in widths.items() if is_function]
    for size in count(1):
        cost = sum(size**exponent for exponent in [*exponents, *widths.values()])
        if cost > MAX_INSTANCES or (size > 1 and not any(exponents)):
            break
        encoding = _Encoding(widths, size)
        solver = Solver(encoding.variables)
        for number, instance in enumerate(encoding.clauses(flats)):
            solver.add(instance)
            if solver.impossible:
                break
            if number % PAUSE == 0:
                yield
        if (yield from solver.solve()):
            return encoding.model(solver.true)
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
        self.variables = sum(map(len, self.cells.values()))

    def clauses(self, flats: list[_Flat]) -> Iterator[list[int]]:
        yield from self._constants_in_order()
        for table, width in self.widths.items():
            for row in product(self.domain, repeat=width - 1) if table[1] else ():
                values = [self.cells[table][*row, value] for value in self.domain]
                yield values
                yield from ([a + 1, b + 1] for a, b in combinations(values, 2))
        for flat in sorted(flats, key=lambda flat: len(flat.numbers)):
            yield from self._instances(flat)

    def _constants_in_order(self) -> Iterator[list[int]]:
        """Break symmetry: a constant takes a value only if an earlier one has the value before."""
        constants = [self.cells[t] for t, width in self.widths.items() if t[1] and width == 1]
        for place, cells in enumerate(constants):
            for value in self.domain[1:]:
                earlier = constants[value - 1 : place]
                yield [cells[value,] + 1, *[other[value - 1,] for other in earlier]]

    def _instances(self, flat: _Flat) -> Iterator[list[int]]:
        literals = [(self.cells[table], row, not sign) for sign, table, row in flat.literals]
        for values in product(self.domain, repeat=len(flat.numbers)):
            if not any((values[a] == values[b]) is sign for sign, a, b in flat.equations):
                pick = values.__getitem__
                yield [cells[tuple(map(pick, row))] + negated for cells, row, negated in literals]

    def model(self, true: list[bool]) -> Model:
        model = Model(self.size, {}, {})
        for (symbol, is_function), cells in self.cells.items():
            key = (symbol, 0) if isinstance(symbol, str) else (symbol.name, symbol.arity)
            rows = {row for row, literal in cells.items() if true[literal]}
            if is_function:
                model.functions[key] = {row[:-1]: row[-1] for row in sorted(rows)}
            else:
                model.predicates[key] = rows
        return model
