"""The constraints among connected variables. Each change makes a new store from the old ones."""

from __future__ import annotations

from fractions import Fraction
from functools import reduce

from pylog.constraints.linear.inversion import POWERS, isolated
from pylog.constraints.linear.projection import project
from pylog.constraints.linear.tableau import (
    ONE,
    Row,
    Tableau,
    added,
    constant,
    new_unknown,
    scaled,
    unknowns,
)
from pylog.engine.arithmetic import EVALUABLES, evaluate
from pylog.engine.machine import Machine
from pylog.terms import (
    COMMA,
    CURLY,
    NUMBER_TYPES,
    Term,
    Trail,
    Undo,
    Var,
    compound,
    deref,
    is_cyclic,
    term_variables,
)
from pylog.terms.attributes import NativeAttribute, call_next, get_attribute, put_attribute
from pylog.terms.errors import type_error

# For each relation, what `Left - Right` is multiplied by, and how the result compares with 0.
RELATIONS = {
    "=": (1, "="), "=:=": (1, "="), "=\\=": (1, "=\\="), ">=": (1, ">="), ">": (1, ">"),
    "=<": (-1, ">="), "<=": (-1, ">="), "<": (-1, ">"),
}  # fmt: skip


class Undefined(Exception):
    """A division by zero, which no solution allows."""


class Home:
    """Where connected variables keep their store. The box has that, or a later home."""

    def __init__(self, store: Store) -> None:
        self.box: list[Term] = [store]

    def final(self) -> Home:
        home = self
        while type(home.box[0]) is Home:
            home = home.box[0]
        return home

    def put(self, content: Store | Home, trail: Trail) -> None:
        trail.append(Undo(self.box, 0, self.box[0]))
        self.box[0] = content


class Unknown(NativeAttribute):
    __slots__ = ("home", "key", "module")

    def __init__(self, home: Home, module: str) -> None:
        self.home, self.module, self.key = home, module, new_unknown()

    def unified(self, m: Term, value: Term, goals: list[Term]) -> bool:
        if self.key not in self.home.final().box[0].variables:
            return True  # the store itself has bound it
        if type(value) is not Var and type(value) not in NUMBER_TYPES:
            raise type_error("rational" if self.module == "clpq" else "real", value)
        store = Store(m, self.module)
        store.take_over(self.home)
        row = store.linear(value)
        assert row is not None
        return store.system.add_equation(added(row, {self.key: -store.one})) and store.settle()

    def residual_goals(self, variable: Var, seen: set[object]) -> list[Term]:
        """What relates it to the variables that came before it, so that no others appear."""
        store = self.home.final().box[0]
        if self.key not in store.variables:
            return []
        earlier = [
            each.key for each in seen if type(each) is Unknown and each.key in store.variables
        ]
        seen.add(self)
        goals = store.projected([*sorted(earlier), self.key], store.variables, self.key)
        for constraint in store.waiting:
            if id(constraint) not in seen and variable in term_variables(constraint):
                seen.add(id(constraint))
                goals.append(constraint)
        if not goals:
            return []
        return [
            compound(":", self.module, [CURLY, reduce(lambda b, a: [COMMA, a, b], goals[::-1])])
        ]


class Store:
    """`waiting` has the constraints that are not linear yet, and undecided disequations."""

    def __init__(self, m: Machine, module: str) -> None:
        self.m, self.module = m, module
        self.one: Term = Fraction(1) if module == "clpq" else 1.0
        self.system = Tableau(self.one)
        self.variables: dict[int, Term] = {}
        self.waiting: list[Term] = []
        self.home = Home(self)

    def take_over(self, home: Home) -> None:
        """Add the constraints of another home. The smaller of the two will point to the larger."""
        other = (home := home.final()).box[0]
        if other is self:
            return
        if len(other.variables) > len(self.variables):
            home, self.home = self.home, home
            self.home.put(self, self.m.trail)
        home.put(self.home, self.m.trail)
        self.system.rows |= other.system.rows
        self.variables |= other.variables
        self.waiting += other.waiting

    # Numbers and expressions

    def number(self, term: Term) -> Term:
        if self.module == "clpr":
            return term if type(term) is float else evaluate(self.m, compound("float", term))
        return Fraction(
            evaluate(self.m, compound("rationalize", term)) if type(term) is float else term
        )

    def term_of(self, number: Term) -> Term:
        number = number * self.one
        return number.numerator if type(number) is Fraction and number.denominator == 1 else number

    def key_of(self, variable: Var) -> int:
        unknown = get_attribute(variable, self.module)
        if unknown is not None:
            self.take_over(unknown.home)
        if unknown is None or unknown.key not in self.variables:
            unknown = Unknown(self.home, self.module)
            put_attribute(variable, self.module, unknown, self.m.trail)
            self.variables[unknown.key] = variable
        return int(unknown.key)

    def linear(self, expression: Term) -> Row | None:
        """An expression's row, or None if it is not linear."""
        return self._rows(expression)[id(deref(expression))]

    def _rows(self, expression: Term) -> dict[int, Row | None]:
        """Those of an expression and of each of its parts, by `id`."""
        if is_cyclic(expression):
            raise type_error(f"{self.module}_expression", expression)
        parts = [deref(expression)]
        for part in parts:
            self.m.world.linker.tick()
            if type(part) is list and (part[0] in EVALUABLES or part[0].name in POWERS):
                parts += map(deref, part[1:])
            elif type(part) is not Var and type(part) not in NUMBER_TYPES:
                raise type_error(f"{self.module}_expression", part)
        for variable in term_variables(expression):  # from the left, which answers keep to
            self.key_of(variable)
        rows: dict[int, Row | None] = {}
        for part in reversed(parts):
            if type(part) is list:
                operands = [rows[id(deref(each))] for each in part[1:]]
                known = [row for row in operands if row is not None]
                rows[id(part)] = self._applied(part[0].name, known) if known == operands else None
            elif type(part) is Var:
                rows[id(part)] = {self.key_of(part): self.one}
            else:
                rows[id(part)] = scaled({ONE: self.one}, self.number(part))
        return rows

    def _applied(self, name: str, rows: list[Row]) -> Row | None:
        if name in ("+", "-"):
            return added(rows[0] if len(rows) == 2 else {}, rows[-1], 1 if name == "+" else -1)
        values = [*map(constant, rows)]
        if name == "*" and values != [None, None]:
            return scaled(rows[0], values[1]) if values[0] is None else scaled(rows[1], values[0])
        if name == "/" and values[1] is not None:
            if not values[1]:
                raise Undefined
            return scaled(rows[0], 1 / values[1])
        if name in POWERS and len(rows) == 2:
            if values[1] in (0, 1):
                return rows[0] if values[1] else {ONE: self.one}
            name = "**"
        if None in values:
            return None
        result = evaluate(self.m, compound(name, *map(self.term_of, values)))
        return scaled({ONE: self.one}, self.number(result))

    # Constraints

    def parsed(self, constraint: Term) -> tuple[Row | None, str]:
        """A constraint as a row, and how that compares with 0."""
        if (
            type(constraint) is not list
            or len(constraint) != 3
            or constraint[0].name not in RELATIONS
        ):
            raise type_error(f"{self.module}_constraint", constraint)
        factor, relation = RELATIONS[constraint[0].name]
        row = self.linear(compound("-", *constraint[1:]))
        return row and scaled(row, factor), relation

    def add(self, constraint: Term) -> bool:
        try:
            row, relation = self.parsed(constraint)
        except Undefined:
            return False
        if row is None and relation == "=":
            return self._add_nonlinear_equation(constraint)
        if row is None or (relation == "=\\=" and unknowns(row := self.system.expanded(row))):
            self.waiting.append(constraint)
            return True
        if relation == "=\\=":
            return bool(row)
        if relation == "=":
            return self.system.add_equation(row)
        return self.system.add_inequality(row, strict=relation == ">")

    def _add_nonlinear_equation(self, equation: Term) -> bool:
        difference = compound("-", *equation[1:])
        found = isolated(difference, self._rows(difference), self.one * 0)
        if found is None:
            self.waiting.append(equation)
            return True
        choices = [compound("=", found[0], self.term_of(value)) for value in found[1]]
        if len(choices) < 2:
            return any(map(self.add, choices))
        call_next(compound(":", self.module, [CURLY, compound(";", *choices)]), self.m.trail)
        return True

    def settle(self) -> bool:
        """Bind the variables that have one value, and try again what was waiting."""
        system = self.system
        while system.changed:
            changed, system.changed = system.changed, set()
            for key in changed:
                row = system.rows.get(key)
                if key in self.variables and row is not None and not unknowns(row):
                    del system.rows[key]
                    if not self._fix(deref(self.variables.pop(key)), row):
                        return False
            waiting, self.waiting = self.waiting, []
            if not all(map(self.add, waiting)):
                return False
        return True

    def _fix(self, variable: Term, row: Row) -> bool:
        if type(variable) is Var:
            return self.m.unify(variable, self.term_of(row.get(ONE, 0)))
        given = self.linear(variable)
        return given is not None and not added(given, row, -1)

    # Answers

    def projected(
        self, keys: list[int], names: dict[int, Term], only: int | None = None
    ) -> list[Term]:
        """The linear constraints among some unknowns; with `only`, those that mention it."""
        equations, inequalities = project(self.system, keys)
        goals = [
            compound("=", names[key], self._sum(row, [ONE, *keys], names))
            for key, row in equations.items()
            if only in (None, key)
        ]
        bounds = []
        for row, strict in inequalities:
            if only is None or only in row:
                lead = row[next(key for key in keys if key in row)]
                relation = (">=", ">", "=<", "<")[2 * (lead < 0) + strict]
                row = scaled(row, 1 / lead)
                right = self.term_of(0 - row.get(ONE, 0))
                bounds.append((lead < 0, compound(relation, self._sum(row, keys, names), right)))
        return goals + [goal for _, goal in sorted(bounds, key=lambda bound: bound[0])]

    def _sum(self, row: Row, keys: list[int], names: dict[int, Term]) -> Term:
        total = None
        for key in filter(row.__contains__, keys):
            factor = row[key] if total is None else abs(row[key])
            if key == ONE:
                part = self.term_of(factor)
            elif abs(factor) == 1:
                part = names[key] if factor == 1 else compound("-", names[key])
            else:
                part = compound("*", self.term_of(factor), names[key])
            total = part if total is None else compound("+" if row[key] > 0 else "-", total, part)
        return self.term_of(0) if total is None else total
