"""Constraints given by a list: `element/3` and `tuples_in/2`."""

from __future__ import annotations

from pylog.constraints.fd import domains
from pylog.constraints.fd.linear import Condition
from pylog.constraints.fd.solver import ON_DOMAIN, Inconsistent, Propagator, Solver, constraint
from pylog.constraints.fd.variable import Variable, list_term, variable_of, variables_of
from pylog.engine.checks import must_be_integer
from pylog.terms import Term, Undo, compound, list_items, make_list

Row = tuple[int, ...]


class Element(Propagator):
    __slots__ = ()
    event = ON_DOMAIN

    def __init__(self, index: Variable, items: list[Variable], value: Variable) -> None:
        self.variables = [index, *items, value]  # so that an item is at its own index

    def run(self, s: Solver) -> None:
        variables = self.variables
        index, value = variables[0], variables[-1]
        if index.lo == index.hi:
            self.retire(s)
            value.equate(s, variables[index.lo])
            return
        wanted = value.domain()
        places = []
        reached: list[domains.Interval] = []
        for place in domains.values_of(index.domain()):
            item = variables[place]
            if item.lo != item.hi:
                if common := domains.intersection(item.domain(), wanted):
                    places.append(place)
                    reached += common
            elif item.lo in value:
                places.append(place)
                reached.append((item.lo, item.lo))
        if len(places) < index.size():
            index.restrict(s, domains.from_values(places))
        value.restrict(s, domains.union(reached))

    def goal(self) -> Term:
        index, *items, value = self.variables
        return compound("element", index.term, list_term(items), value.term)


@constraint("element(+term, +term, +term)")
def element(s: Solver, index: Term, items: Term, value: Term) -> None:
    """The value is at this position in the list, counting from 1."""
    choices = variables_of(s, items)
    position, found = variable_of(s, index), variable_of(s, value)
    position.narrow(s, 1, len(choices))
    Element(position, choices, found).post(s)


class Table(Condition):
    """The variables are one of the rows. Rows that no longer fit are dropped as it runs."""

    __slots__ = ("rows",)
    event = ON_DOMAIN

    def __init__(self, variables: list[Variable], rows: list[Row]) -> None:
        self.variables = variables
        self.rows = [rows]  # a cell, for the trail

    def fitting_rows(self) -> list[Row]:
        rows = self.rows[0]
        for i, x in enumerate(self.variables):
            lost = {value for value in {row[i] for row in rows} if value not in x}
            if lost:
                rows = [row for row in rows if row[i] not in lost]
        return rows

    def run(self, s: Solver) -> None:
        rows = self.fitting_rows()
        if not rows:
            raise Inconsistent
        if rows is not self.rows[0]:
            s.trail.append(Undo(self.rows, 0, self.rows[0]))
            self.rows[0] = rows
        for x, column in zip(self.variables, zip(*rows, strict=True), strict=True):
            values = set(column)
            if len(values) < x.size():
                x.restrict(s, domains.from_values(values))
        s.at_fixpoint(self)
        if sum([x.lo != x.hi for x in self.variables]) <= 1:
            self.retire(s)

    def truth(self) -> bool | None:
        if not self.fitting_rows():
            return False
        return True if all(x.lo == x.hi for x in self.variables) else None

    def negation(self) -> Condition:
        return NotInTable(self)

    def goal(self) -> Term:
        rows = make_list([make_list(row) for row in self.rows[0]])
        return compound("tuples_in", make_list([list_term(self.variables)]), rows)


class NotInTable(Condition):
    __slots__ = ("table",)
    event = ON_DOMAIN

    def __init__(self, table: Table) -> None:
        self.variables = table.variables
        self.table = table

    def run(self, s: Solver) -> None:
        unknown = [(i, x) for i, x in enumerate(self.variables) if x.lo != x.hi]
        if len(unknown) > 1:
            return
        self.retire(s)
        for row in self.table.fitting_rows():
            if not unknown:
                raise Inconsistent
            position, x = unknown[0]
            x.remove(s, row[position])

    def goal(self) -> Term:
        return compound("#\\", self.table.goal())


def read_tables(s: Solver, tuples: Term, relation: Term) -> list[Table]:
    all_variables = [variables_of(s, each) for each in list_items(tuples)]
    rows = [tuple(map(must_be_integer, list_items(row))) for row in list_items(relation)]
    return [Table(variables, _rows_for(variables, rows)) for variables in all_variables]


def _rows_for(variables: list[Variable], rows: list[Row]) -> list[Row]:
    """The rows of the right length that agree wherever a variable is repeated."""
    rows = [row for row in rows if len(row) == len(variables)]
    first: dict[Variable, int] = {}
    for i, x in enumerate(variables):
        if (j := first.setdefault(x, i)) != i:
            rows = [row for row in rows if row[i] == row[j]]
    return rows


@constraint("tuples_in(+term, +term)")
def tuples_in(s: Solver, tuples: Term, relation: Term) -> None:
    """Each list of variables is one of the lists of integers."""
    for table in read_tables(s, tuples, relation):
        table.post(s)
