"""Clause form, of a size linear in the formula's.

A subformula that would multiply the number of clauses gets a name, and a definition in the
directions that its place needs. A Skolem function takes only the variables that are free in its
own subformula.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, count, product
from math import prod

from pylog.prover.clauses import Clause, Literal, Step, is_equation, tidied
from pylog.prover.formulas import (
    ALL,
    AND,
    EXISTS,
    IFF,
    IMPLIES,
    NOT,
    OR,
    QUANTIFIERS,
    TRUE,
    Formula,
    Problem,
    Symbol,
    atoms,
    free_variables,
    is_distinct_object,
    joined,
    parts,
    quantified,
    symbols,
)
from pylog.terms import EQUALS, Term, Var, atom, copy_term, functor, new_var, term_variables

MAX_CLAUSES = 16  # from one subformula, before its parts are named

Counts = tuple[int, int]  # of the clauses of a formula's negation, and of its own
Signs = tuple[bool, ...]  # the polarities in which a subformula stands
Scope = dict[Var, Term]

_DUAL = {AND: OR, OR: AND, ALL: EXISTS, EXISTS: ALL}


def clausify(problem: Problem, poll: Callable[[], None], limit: int = MAX_CLAUSES) -> list[Clause]:
    steps = [Step(formula, role, name=name) for name, formula, role in problem.premises]
    if goals := [Step(each.formula, "conjecture", name=each.name) for each in problem.conjectures]:
        denial = NOT, joined(AND, [goal.statement for goal in goals])
        steps.append(Step(denial, "negation", goals))
    used = dict.fromkeys([symbol for step in steps for symbol in symbols(step.statement)])
    clausifier = _Clausifier(used, limit)
    clauses: list[Clause] = []
    for step in chain(steps, _distinctions(steps, used)):
        poll()
        clauses += clausifier.clauses(step)
    return clauses


def _distinctions(steps: list[Step], used: Iterable[Symbol]) -> Iterator[Step]:
    if any(is_equation(each) for step in steps for each in atoms(step.statement)):
        for pair in combinations(filter(is_distinct_object, used), 2):
            yield Step((NOT, [EQUALS, *pair]), "distinct")


class _Clausifier:
    def __init__(self, used: Iterable[Symbol], limit: int) -> None:
        self.taken = {each if isinstance(each, str) else each.name for each in used}
        self.limit = limit
        self.serials = count(1)
        self.names: dict[int, tuple[Term, Step]] = {}  # by the `id` of a subformula
        self.definitions: list[tuple[Step, Term, Formula, Signs]] = []
        self.cited: dict[Step, None] = {}

    def clauses(self, step: Step) -> Iterator[Clause]:
        self.names, self.definitions = {}, []
        self._count(step.statement, (True,))
        yield from self._distribute(step, self._normal(step.statement, True, {}))
        for definition, name, body, signs in self.definitions:
            scope: Scope = {var: new_var() for var in term_variables(name)}
            halves = [
                (OR, self._normal(name, not sign, scope), self._expand(body, sign, scope))
                if sign in signs
                else TRUE
                for sign in (True, False)
            ]
            normal = quantified(ALL, scope.values(), (AND, *halves))
            yield from self._distribute(definition, normal)

    def _fresh(self, prefix: str, variables: list[Var]) -> Term:
        name = next(name for n in self.serials if (name := f"{prefix}{n}") not in self.taken)
        return [functor(name, len(variables)), *variables] if variables else atom(name)

    def _count(self, formula: Formula, signs: Signs) -> Counts:
        """Name the largest parts until the formula gives few clauses, from the leaves up."""
        if type(formula) is not tuple:
            return 1, 1
        inner = parts(formula)
        inner_signs = [_signs_of(formula[0], place, signs) for place in range(len(inner))]
        counts = list(map(self._count, inner, inner_signs))
        sizes = [sum(c[sign] for sign in s) for c, s in zip(counts, inner_signs, strict=True)]
        for place in sorted(range(len(inner)), key=sizes.__getitem__, reverse=True):
            whole = _combined(formula[0], counts)
            if sum(whole[sign] for sign in signs) <= max(self.limit, sum(sizes)):
                break
            if sizes[place] > len(inner_signs[place]):
                self._name(inner[place], inner_signs[place])
                counts[place], sizes[place] = (1, 1), len(inner_signs[place])
        return _combined(formula[0], counts)

    def _name(self, formula: Formula, signs: Signs) -> None:
        variables = free_variables(formula)
        name = self._fresh("def", variables)
        definition = Step(quantified(ALL, variables, (IFF, name, formula)), "naming")
        self.names[id(formula)] = name, definition
        self.definitions.append((definition, name, formula, signs))

    def _normal(self, formula: Formula, sign: bool, scope: Scope) -> Formula:
        """Negation normal form, with a new variable for each quantifier."""
        if id(formula) in self.names:
            formula, definition = self.names[id(formula)]
            self.cited[definition] = None
        return self._expand(formula, sign, scope)

    def _expand(self, formula: Formula, sign: bool, scope: Scope) -> Formula:
        if type(formula) is not tuple:
            return copy_term(formula, scope) if sign else (NOT, copy_term(formula, scope))
        kind, normal = formula[0], self._normal
        if kind == NOT:
            return normal(formula[1], not sign, scope)
        if kind == IMPLIES:
            sides = normal(formula[1], not sign, scope), normal(formula[2], sign, scope)
            return OR if sign else AND, *sides
        if kind == IFF:
            _, left, right = formula
            forward = OR, normal(left, False, scope), normal(right, sign, scope)
            return AND, forward, (OR, normal(left, True, scope), normal(right, not sign, scope))
        kind = kind if sign else _DUAL[kind]
        if kind in QUANTIFIERS:
            var = new_var()
            return kind, var, normal(formula[2], sign, {**scope, formula[1]: var})
        return kind, *[normal(part, sign, scope) for part in formula[1:]]

    def _skolemise(self, formula: Formula, scope: Scope) -> Formula:
        if type(formula) is not tuple:
            return copy_term(formula, scope)
        if formula[0] == EXISTS:
            variables = term_variables([None, *[scope[var] for var in free_variables(formula)]])
            witness = self._fresh("sk", variables)
            return self._skolemise(formula[2], {**scope, formula[1]: witness})
        if formula[0] == ALL:
            return ALL, formula[1], self._skolemise(formula[2], {**scope, formula[1]: formula[1]})
        return formula[0], *[self._skolemise(part, scope) for part in formula[1:]]

    def _distribute(self, step: Step, normal: Formula) -> Iterator[Clause]:
        cited, self.cited = self.cited, {}
        existential = _has_existential(normal)
        if cited or existential:
            step = Step(normal, "normal_form", [step, *cited])
        if existential:
            normal = self._skolemise(normal, {})
            step = Step(normal, "skolemisation", [step])
        for literals in map(tidied, _disjunctions(normal)):
            if literals is not None:
                yield Clause(literals, "clause_form", [step])


def _signs_of(kind: str, place: int, signs: Signs) -> Signs:
    if kind == IFF:
        return True, False
    if kind == NOT or (kind == IMPLIES and place == 0):
        return tuple(not sign for sign in signs)
    return signs


def _combined(kind: str, counts: list[Counts]) -> Counts:
    denied, asserted = [each[0] for each in counts], [each[1] for each in counts]
    if kind == NOT:
        return asserted[0], denied[0]
    if kind == IMPLIES:
        return asserted[0] + denied[1], denied[0] * asserted[1]
    if kind == IFF:
        return prod(denied) + prod(asserted), denied[0] * asserted[1] + asserted[0] * denied[1]
    # A truth value counts as a clause, so that it cannot hide the size of its neighbours.
    if kind == OR:
        return sum(denied) or 1, prod(asserted)
    return prod(denied), sum(asserted) or 1


def _has_existential(formula: Formula) -> bool:
    return type(formula) is tuple and (
        formula[0] == EXISTS or any(map(_has_existential, parts(formula)))
    )


def _disjunctions(formula: Formula) -> list[list[Literal]]:
    if type(formula) is not tuple:
        return [[(True, formula)]]
    if formula[0] == NOT:
        return [[(False, formula[1])]]
    inner = list(map(_disjunctions, parts(formula)))
    if formula[0] == OR:
        return [list(chain(*choice)) for choice in product(*inner)]
    return list(chain(*inner))
