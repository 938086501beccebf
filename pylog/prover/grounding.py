"""Clauses without functions or equations, decided by giving all their instances to the solver."""

from __future__ import annotations

from collections.abc import Generator
from itertools import product

from pylog.prover.clauses import Clause, Fact, Literal, fact_of, is_function_free
from pylog.prover.formulas import arguments
from pylog.prover.models import MAX_INSTANCES
from pylog.prover.sat import PAUSE, Solver
from pylog.terms import Term, Var, atom


def is_feasible(clauses: list[Clause]) -> bool:
    if not all(map(is_function_free, clauses)):
        return False
    size = len(_constants(clauses))
    return sum(size ** len(clause.variables()) for clause in clauses) <= MAX_INSTANCES


def refutation(clauses: list[Clause]) -> Generator[None, None, Clause | None]:
    """Pauses often. Returns the empty clause, or None if there is a model."""
    constants = _constants(clauses)
    numbers: dict[Fact, int] = {}
    instances: list[tuple[list[int], Clause]] = []
    for clause in clauses:
        variables = clause.variables()
        patterns = [(fact_of(each), not positive) for positive, each in clause.literals]
        for values in product(constants, repeat=len(variables)):
            value = dict(zip(variables, values, strict=True)).get
            facts = [(tuple(map(value, terms, terms)), negated) for terms, negated in patterns]
            instances.append(
                ([2 * numbers.setdefault(f, len(numbers)) + n for f, n in facts], clause)
            )
            if len(instances) % PAUSE == 0:
                yield
    solver = Solver(len(numbers))
    yield from solver.add_all(literals for literals, _ in instances)
    if (yield from solver.solve()):
        return None
    return _proof(solver, {id(literals): clause for literals, clause in instances}, list(numbers))


def _constants(clauses: list[Clause]) -> list[Term]:
    terms = [term for clause in clauses for _, each in clause.literals for term in arguments(each)]
    return list(dict.fromkeys(term for term in terms if type(term) is not Var)) or [atom("any")]


def _proof(solver: Solver, sources: dict[int, Clause], facts: list[Fact]) -> Clause:
    """Replay the solver's derivations. Its clauses are known by their `id`."""
    steps: dict[int, Clause] = {}

    def literal(number: int) -> Literal:
        fact = facts[number >> 1]
        return not number & 1, list(fact) if fact[1:] else fact[0]

    def step_of(numbers: list[int]) -> Clause:
        if id(numbers) not in steps:
            source = sources[id(numbers)]
            instance = Clause(list(map(literal, numbers)), "instance", (source,))
            steps[id(numbers)] = instance if source.variables() else source
        return steps[id(numbers)]

    for derived, (first, *others) in solver.core():
        step, current = step_of(first), first
        for other in others:
            pivot = next(number for number in other if number ^ 1 in current)
            current = [n for n in dict.fromkeys(current + other) if n >> 1 != pivot >> 1]
            step = Clause(list(map(literal, current)), "resolution", (step, step_of(other)))
        steps[id(derived)] = step
    return step
