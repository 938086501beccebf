"""The truth of a constraint as a variable in 0..1, and the connectives that combine these."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import product

from pylog.constraints.fd.domains import parse_domain, union
from pylog.constraints.fd.expressions import EXACT_QUOTIENT, RELATIONS, Reader, Sum
from pylog.constraints.fd.fdsets import parse_set
from pylog.constraints.fd.linear import Condition, Member
from pylog.constraints.fd.nonlinear import FUNCTIONS, POWER, Division
from pylog.constraints.fd.solver import (
    ON_DOMAIN,
    ON_FIX,
    Inconsistent,
    Propagator,
    Solver,
    constraint,
)
from pylog.constraints.fd.tables import Table, read_tables
from pylog.constraints.fd.variable import Variable, constant, new_variable, variable_of
from pylog.terms import Functor, Term, Var, compound, deref, functor, is_compound, is_cyclic
from pylog.terms.errors import domain_error

_NOT = functor("#\\", 1)
_OR = functor("#\\/", 2)
_IN = functor("in", 2)
_IN_SET = functor("in_set", 2)
_TUPLES_IN = functor("tuples_in", 2)

_CONNECTIVES: dict[str, tuple[Callable[[int, int], object], str]] = {
    "#/\\": (lambda p, q: p and q, "Both constraints hold."),
    "#\\/": (lambda p, q: p or q, "At least one of the constraints holds."),
    "#\\": (lambda p, q: p != q, "Exactly one of the constraints holds."),
    "#==>": (lambda p, q: p <= q, "If the first constraint holds, so does the second."),
    "#<==": (lambda p, q: p >= q, "If the second constraint holds, so does the first."),
    "#<==>": (lambda p, q: p == q, "Both constraints hold, or neither; either may be a 0 or 1."),
}


class Reified(Propagator):
    """Watches a condition until it is decided, or until its truth is."""

    __slots__ = ("condition", "truth")

    def __init__(self, condition: Condition, truth: Variable) -> None:
        self.variables = (*condition.variables, truth)
        self.condition, self.truth = condition, truth

    def run(self, s: Solver) -> None:
        truth = self.truth
        if truth.lo == truth.hi:
            self.retire(s)
            (self.condition if truth.lo else self.condition.negation()).post(s)
        elif (holds := self.condition.truth()) is not None:
            self.retire(s)
            truth.fix(s, int(holds))

    def goal(self) -> Term:
        return compound("#<==>", self.condition.goal(), self.truth.term)


class ReifiedOnDomain(Reified):
    """For a condition that a hole can decide."""

    __slots__ = ()
    event = ON_DOMAIN


@cache
def _consequences(connective: str, *ranges: int) -> tuple[list[tuple[int, int]], bool] | None:
    """The values that a gate forces, by position, and whether it then holds; None if it cannot.

    Each variable comes as `lo + hi`, which is 1 while it is unknown.
    """
    table = _CONNECTIVES[connective][0]
    rows = product(*[(0, 1) if each == 1 else (each // 2,) for each in ranges])
    allowed = [row for row in rows if table(row[0], row[1]) == row[2]]
    if not allowed:
        return None
    columns = [set(column) for column in zip(*allowed, strict=True)]
    forced = [(i, min(seen)) for i, seen in enumerate(columns) if len(seen) == 1 == ranges[i]]
    return forced, len(allowed) == len(list(product(*columns)))


class Gate(Propagator):
    """A connective. `parts` work out its operands, and are of no use once it holds."""

    __slots__ = ("connective", "parts", "truth")
    event = ON_FIX

    def __init__(self, connective: str, p: Variable, q: Variable, truth: Variable) -> None:
        self.variables = p, q, truth
        self.connective, self.truth = connective, truth
        self.parts: list[Gate | Reified] = []

    def run(self, s: Solver) -> None:
        p, q, r = variables = self.variables
        found = _consequences(self.connective, p.lo + p.hi, q.lo + q.hi, r.lo + r.hi)
        if found is None:
            raise Inconsistent
        for position, value in found[0]:
            variables[position].fix(s, value)
        if found[1]:
            self.retire(s)
            idle = self.parts[:]
            for part in idle:
                if part.truth.lo != part.truth.hi:
                    part.retire(s)
                    idle += part.parts if isinstance(part, Gate) else ()

    def goal(self) -> Term:
        p, q, r = [x.term for x in self.variables]
        formula = compound(self.connective, p, q)
        if self.connective == "#==>" and self.truth.lo:
            return formula
        return compound("#<==>", formula, r)


class _TotalReader(Reader):
    """Notes when each function is defined, and gives it harmless operands when it is not."""

    __slots__ = ("defined",)

    def __init__(self, s: Solver) -> None:
        super().__init__(s)
        self.defined: list[Variable] = []

    def apply(self, function: Functor, operands: list[Variable], result: Variable | None) -> Sum:
        x, y = operands[0], operands[-1]
        if function is EXACT_QUOTIENT:
            [(_, rest)], _ = self.apply(functor("mod", 2), [x, y], new_variable())
            self._require(compound("#=", rest.term, 0))
            return self.apply(functor("//", 2), operands, result)
        if function is POWER and y.lo < 0:
            small = compound("in", x.term, compound("..", -1, 1))
            defined = self._require([_OR, compound("#>=", y.term, 0), small])
            y = self._value_of(compound("*", y.term, defined))
        elif issubclass(FUNCTIONS[function], Division) and 0 in y:
            defined = self._require(compound("#\\=", y.term, 0))
            y = self._value_of(compound("-", compound("+", y.term, 1), defined))
        z = result or new_variable()
        FUNCTIONS[function](function, *operands[:-1], y, z).post(self.s)
        return [(1, z)], 0

    def _require(self, formula: Term) -> Term:
        self.defined.append(new_variable(0, 1))
        reify(self.s, formula, self.defined[-1])
        return self.defined[-1].term

    def _value_of(self, expression: Term) -> Variable:
        x = new_variable()
        Reader(self.s).comparison("#=", x.term, expression).post(self.s)
        return x


def reify(s: Solver, formula: Term, truth: Variable) -> None:
    if is_cyclic(formula):
        raise domain_error("clpfd_reifiable_expression", formula)
    _Reifier(s).run(formula, truth)


class _Reifier:
    """Works from the whole formula down to its comparisons, with a variable for each part."""

    def __init__(self, s: Solver) -> None:
        self.s = s
        self.pending: list[tuple[Term, Variable, list[Gate | Reified]]] = []

    def run(self, formula: Term, truth: Variable) -> None:
        self.pending.append((formula, truth, []))
        for term, truth, siblings in self.pending:
            self.s.m.world.linker.tick()
            propagator = self._propagator(deref(term), truth)
            if propagator is not None:
                siblings.append(propagator)
                propagator.post(self.s)

    def _propagator(self, term: Term, truth: Variable) -> Gate | Reified | None:
        if _is_truth_value(term):
            truth.equate(self.s, _boolean(self.s, term))
            return None
        if is_compound(term, _NOT):
            return self._gate("#\\", term[1], 1, truth)
        if type(term) is not list or len(term) != 3:
            raise domain_error("clpfd_reifiable_expression", term)
        name = term[0].name
        if member := self._membership(term):
            return self._reified(member, truth)
        if name in _CONNECTIVES:
            return self._gate(name, term[1], term[2], truth)
        if name in RELATIONS:
            reader = Reader(self.s) if truth.lo else _TotalReader(self.s)
            condition = reader.comparison(name, term[1], term[2])
            defined = reader.defined if isinstance(reader, _TotalReader) else []
            return self._all([condition], defined, truth)
        if term[0] is _TUPLES_IN:
            return self._all(read_tables(self.s, term[1], term[2]), [], truth)
        raise domain_error("clpfd_reifiable_expression", term)

    def _membership(self, term: Term) -> Member | None:
        """A domain, or a choice of values for one variable, as a single condition."""
        if term[0] is _IN or term[0] is _IN_SET:
            parse = parse_domain if term[0] is _IN else parse_set
            return Member(variable_of(self.s, term[1]), parse(deref(term[2])))
        choices = _choices_for_one_variable(term) if term[0] is _OR else None
        return choices and Member(variable_of(self.s, choices[0]), union(choices[1]))

    def _reified(self, condition: Condition, truth: Variable) -> Reified | None:
        if truth.lo == truth.hi:
            (condition if truth.lo else condition.negation()).post(self.s)
            return None
        on_domain = condition.event == ON_DOMAIN
        return (ReifiedOnDomain if on_domain else Reified)(condition, truth)

    def _all(
        self, conditions: list[Condition] | list[Table], truths: list[Variable], truth: Variable
    ) -> Gate | Reified | None:
        if len(conditions) == 1 and not truths:
            return self._reified(conditions[0], truth)
        for condition in conditions:
            truths.append(new_variable(0, 1))
            ReifiedOnDomain(condition, truths[-1]).post(self.s)
        formula: Term = 1
        for each in truths:
            formula = compound("#/\\", formula, each.term)
        return self._propagator(formula, truth)

    def _gate(self, connective: str, p: Term, q: Term, truth: Variable) -> Gate | None:
        p, q = deref(p), deref(q)
        if connective == "#<==>" and truth.lo:
            p, q = (q, p) if _is_truth_value(p) else (p, q)
            if _is_truth_value(q):
                self.pending.append((p, _boolean(self.s, q), []))
            else:
                shared = new_variable(0, 1)
                self.pending += (p, shared, []), (q, shared, [])
            return None
        parts: list[Gate | Reified] = []
        gate = Gate(connective, self._operand(p, parts), self._operand(q, parts), truth)
        gate.parts = parts
        return gate

    def _operand(self, term: Term, parts: list[Gate | Reified]) -> Variable:
        if _is_truth_value(term):
            return _boolean(self.s, term)
        truth = new_variable(0, 1)
        self.pending.append((term, truth, parts))
        return truth


def _is_truth_value(term: Term) -> bool:
    return type(term) is Var or (type(term) is int and 0 <= term <= 1)


def _boolean(s: Solver, term: Term) -> Variable:
    x = variable_of(s, term)
    x.narrow(s, 0, 1)
    return x


def _choices_for_one_variable(term: Term) -> tuple[Var, list[tuple[int, int]]] | None:
    """The variable and the values of `X #= 1 #\\/ X #= 3 #\\/ ...`, if the term has that form."""
    subject, values = None, []
    pending = [term]
    while pending:
        part = deref(pending.pop())
        if is_compound(part, _OR):
            pending += part[1:]
            continue
        if not is_compound(part, functor("#=", 2)):
            return None
        x, value = deref(part[1]), deref(part[2])
        x, value = (value, x) if type(x) is int else (x, value)
        if type(x) is not Var or type(value) is not int or subject not in (None, x):
            return None
        subject = x
        values.append((value, value))
    return None if subject is None else (subject, values)


def _declare(connective: str, description: str) -> None:
    def post(s: Solver, p: Term, q: Term) -> None:
        reify(s, compound(connective, p, q), constant(1))

    post.__doc__ = description
    constraint(f"{connective}(+term, +term)")(post)


for _connective, (_, _description) in _CONNECTIVES.items():
    _declare(_connective, _description)


@constraint("#\\(+term)")
def negation(s: Solver, formula: Term) -> None:
    """The constraint does not hold."""
    reify(s, formula, constant(0))
