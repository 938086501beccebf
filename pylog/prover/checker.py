"""Checks a printed proof against its problem, clause form included.

It shares the reader and the engine's unifier with the prover, and nothing of the search. A clause
is checked by making its variables new constants and supposing it false: some instance of the
parents must then be false too.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, product

from pylog.prover.errors import InvalidProof
from pylog.prover.formulas import (
    ALL,
    AND,
    EXISTS,
    FALSE,
    IFF,
    IMPLIES,
    NOT,
    OR,
    QUANTIFIERS,
    TRUE,
    Formula,
    Problem,
    Symbol,
    arguments,
    free_variables,
    is_distinct_object,
    joined,
    subterms,
    symbol_of,
    symbols,
)
from pylog.prover.tptp import Annotated, parse_formulas
from pylog.terms import EQUALS, Term, Trail, Var, atom, copy_term, is_compound, new_var, undo
from pylog.terms.unify import unify_with_occurs_check

Scope = dict[Var, Term]
Signed = tuple[bool, Formula]
Goal = tuple[bool, Formula, Scope]

_DUAL = {AND: OR, OR: AND, ALL: EXISTS, EXISTS: ALL}


def check_proof(problem: Problem, text: str, file: str = "<proof>") -> int:
    """The number of steps, if they refute the premises and the negated conjecture."""
    checker, steps = _Checker(problem), parse_formulas(text, file)
    for step in steps:
        try:
            valid = step.name not in checker.known and checker.accepts(step)
        except RecursionError:
            raise InvalidProof(f"step {step.name} is too deep to check", file, step.line) from None
        if not valid:
            raise InvalidProof(f"step {step.name} does not follow", file, step.line)
    if FALSE not in checker.known.values():
        raise InvalidProof("the proof does not reach $false", file)
    return len(steps)


def _opened(sign: bool, formula: Formula) -> tuple[str | None, list[Signed]]:
    """The main connective once negations are moved in, and the signed parts; None for a literal."""
    while type(formula) is tuple and formula[0] == NOT:
        sign, formula = not sign, formula[1]
    if type(formula) is not tuple:
        return None, [(sign, formula)]
    kind, *inner = formula
    if kind == IFF:
        left, right = inner[0], inner[1] if sign else (NOT, inner[1])
        return AND, [(True, (IMPLIES, left, right)), (True, (OR, left, (NOT, right)))]
    if kind == IMPLIES:
        return OR if sign else AND, [(not sign, inner[0]), (sign, inner[1])]
    return kind if sign else _DUAL[kind], [(sign, part) for part in inner]


def _literals(clause: Formula, scope: Scope) -> list[Signed]:
    """A clause's literals. Variables that the scope lacks are renamed."""
    while type(clause) is tuple and clause[0] == ALL:
        clause = clause[2]
    found = [_opened(True, part) for part in (clause[1:] if clause[0] == OR else [clause])]
    if any(kind for kind, _ in found):
        raise ValueError("not a clause")
    return [(sign, copy_term(each, scope)) for _, [(sign, each)] in found]


def _picks(literals: list[Signed]) -> list[tuple[bool, Term, list[Signed]]]:
    return [(*each, literals[:i] + literals[i + 1 :]) for i, each in enumerate(literals)]


def _forms(each: Term) -> list[Term]:
    return [each, [EQUALS, each[2], each[1]]] if is_compound(each, EQUALS) else [each]


def _replacements(term: Term, new: Term) -> Iterator[tuple[Term, Term]]:
    """Each proper subterm, and the term with `new` in its place."""
    for place, part in enumerate(arguments(term), 1):
        for old, changed in [(part, new), *_replacements(part, new)]:
            yield old, [*term[:place], changed, *term[place + 1 :]]


class _Checker:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.given: dict[str, list[Formula]] = {}
        for name, formula, _ in problem.premises:
            self.given.setdefault(str(name), []).append(formula)
        everything = problem.premises + problem.conjectures
        self.used = {symbol for each in everything for symbol in symbols(each.formula)}
        self.known: dict[str, Formula] = {}  # never a conjecture
        self.definitions: dict[Symbol, tuple[list[Var], Formula]] = {}
        self.constants = (atom(f"#{n}") for n in count())  # no TPTP symbol is spelled so
        self.trail: Trail = []
        self.false: list[Signed] = []

    def accepts(self, step: Annotated) -> bool:
        formula = step.formula
        match step.source:
            case ("file", _, _) if step.role == "conjecture":
                return any(self.alike(each.formula, formula) for each in self.problem.conjectures)
            case ("file", _, str(name)):
                valid = any(self.alike(each, formula) for each in self.given.get(name, ()))
            case ("introduced", "naming"):
                valid = self.defines(formula)
            case ("introduced", "distinct"):
                valid = self.distinguishes(formula)
            case ("inference", "negation", _, _):
                goal = joined(AND, [each.formula for each in self.problem.conjectures])
                valid = bool(self.problem.conjectures) and self.alike((NOT, goal), formula)
            case ("inference", str(rule), _, [*names]) if names:
                parents = [self.known.get(str(name)) for name in names]
                valid = None not in parents and self.follows(rule, parents, formula)
            case _:
                return False
        self.known[step.name] = formula
        self.used.update(symbols(formula))
        return valid

    def follows(self, rule: str, parents: list[Formula], formula: Formula) -> bool:
        if rule == "normal_form":
            return self.alike(parents[0], formula, weaker=True)
        if rule == "skolemisation":
            return self.skolemises(parents[0], formula)
        try:
            self.false = _literals(formula, self.frozen(formula))
            if len(parents) == 1:
                ways = self.falsified([(True, parents[0], {})])
            else:
                ways = self.combined(_literals(parents[0], {}), _literals(parents[1], {}))
            return any(True for _ in ways)
        except ValueError:
            return False

    def frozen(self, formula: Formula) -> Scope:
        scope = {}
        while type(formula) is tuple and formula[0] == ALL:
            scope[formula[1]], formula = next(self.constants), formula[2]
        return scope

    # Formulas

    def alike(self, first: Formula, second: Formula, weaker: bool = False) -> bool:
        """Whether they have one normal form. If `weaker`, the second may omit or name parts."""
        return self._alike((True, first, {}), (True, second, {}), weaker)

    def _alike(self, first: Goal, second: Goal, weaker: bool) -> bool:
        (sign, a, ours), (other_sign, b, theirs) = first, second
        if weaker and b == TRUE and other_sign:
            return True
        (kind, inner), (other_kind, others) = _opened(sign, a), _opened(other_sign, b)
        if other_kind is None:
            other_sign, b = others[0][0], copy_term(others[0][1], theirs)
            if kind is None and (inner[0][0], copy_term(inner[0][1], ours)) == (other_sign, b):
                return True
            if not (weaker and symbol_of(b) in self.definitions):
                return False
            variables, body = self.definitions[symbol_of(b)]
            scope = dict(zip(variables, arguments(b), strict=True))
            return self._alike(first, (other_sign, body, scope), False)
        if kind != other_kind or len(inner) != len(others):
            return False
        if kind in QUANTIFIERS:
            constant = next(self.constants)
            ours, theirs = (
                {**ours, inner.pop(0)[1]: constant},
                {**theirs, others.pop(0)[1]: constant},
            )
        elif not weaker and (same := _equivalences(sign, a, other_sign, b)):
            inner, others = same
        pairs = zip(inner, others, strict=True)
        return all(self._alike((*x, ours), (*y, theirs), weaker) for x, y in pairs)

    def defines(self, formula: Formula) -> bool:
        """A new predicate of distinct variables is equivalent to a formula of those alone."""
        while type(formula) is tuple and formula[0] == ALL:
            formula = formula[2]
        if type(formula) is not tuple or formula[0] != IFF or type(formula[1]) is tuple:
            return False
        _, name, body = formula
        variables = free_variables(name)
        self.definitions[symbol_of(name)] = variables, body
        new = symbol_of(name) not in {EQUALS, *self.used, *symbols(body)}
        return new and arguments(name) == variables and set(free_variables(body)) <= set(variables)

    def distinguishes(self, formula: Formula) -> bool:
        kind, inner = _opened(False, formula)
        if kind or not (inner[0][0] and is_compound(inner[0][1], EQUALS)):
            return False
        _, left, right = inner[0][1]
        return left != right and is_distinct_object(left) and is_distinct_object(right)

    def skolemises(self, parent: Formula, formula: Formula) -> bool:
        """Each witness is a new function of variables in scope, among them all that matter."""
        witnesses: list[tuple[Var, list[Term], list[Term]]] = []

        def walk(a: Formula, ours: Scope, b: Formula, theirs: Scope, bound: list[Term]) -> bool:
            kind, inner = _opened(True, a)
            if kind == EXISTS:
                var = new_var()
                witnesses.append((var, [ours[each] for each in free_variables(a)], bound))
                return walk(_signed(inner[1]), {**ours, inner[0][1]: var}, b, theirs, bound)
            other_kind, others = _opened(True, b)
            if kind != other_kind or len(inner) != len(others):
                return False
            if kind is None:
                atoms = copy_term(inner[0][1], ours), copy_term(others[0][1], theirs)
                return inner[0][0] is others[0][0] and unify_with_occurs_check(*atoms, self.trail)
            if kind == ALL:
                bound = [*bound, next(self.constants)]
                ours = {**ours, inner.pop(0)[1]: bound[-1]}
                theirs = {**theirs, others.pop(0)[1]: bound[-1]}
            pairs = zip(inner, others, strict=True)
            return all(walk(_signed(x), ours, _signed(y), theirs, bound) for x, y in pairs)

        return walk(parent, {}, formula, {}, []) and all(self.is_new(*each) for each in witnesses)

    def is_new(self, var: Var, free: list[Term], bound: list[Term]) -> bool:
        if type(witness := copy_term(var)) is Var:  # the variable was never used
            return True
        symbol, given = symbol_of(witness), arguments(witness)
        needed = [term for term in subterms(copy_term([None, *free]))[1:] if term in bound]
        if symbol in self.used or is_distinct_object(symbol) or str(symbol)[0] == "#":
            return False
        self.used.add(symbol)
        return all(each in bound for each in given) and all(each in given for each in needed)

    # Clauses

    def unified(self, a: Term, b: Term) -> Iterator[None]:
        mark = len(self.trail)
        if unify_with_occurs_check(a, b, self.trail):
            yield
        undo(self.trail, mark)

    def falsified(self, goals: Sequence[Goal]) -> Iterator[None]:
        """Yields for each instance in which all the goals are false."""
        if not goals:
            yield
            return
        ways = [self._falsified(*goals[0])]
        while ways:
            if next(ways[-1], False) is False:
                ways.pop()
            elif len(ways) == len(goals):
                yield
            else:
                ways.append(self._falsified(*goals[len(ways)]))

    def _falsified(self, sign: bool, formula: Formula, scope: Scope) -> Iterator[None]:
        kind, inner = _opened(sign, formula)
        if kind is None:
            yield from self.false_literal(inner[0][0], copy_term(inner[0][1], scope))
        elif kind == ALL:
            yield from self._falsified(*inner[1], {**scope, inner[0][1]: new_var()})
        elif kind == OR:
            yield from self.falsified([(*part, scope) for part in inner])
        elif kind == AND:
            for part in inner:
                yield from self._falsified(*part, scope)

    def false_literal(self, sign: bool, each: Term) -> Iterator[None]:
        for other in [other for its, other in self.false if its is sign]:
            for form in _forms(other):
                yield from self.unified(each, form)
        if is_compound(each, EQUALS) and not sign:
            yield from self.unified(each[1], each[2])
        elif is_compound(each, EQUALS):  # s = t is false if s = u is, and u = t is true
            equations = [(its, form) for its, other in self.false for form in _forms(other)]
            equations = [(its, form) for its, form in equations if is_compound(form, EQUALS)]
            for (first, a), (second, b), form in product(equations, equations, _forms(each)):
                if first and not second and a[2] == b[1]:
                    yield from self.unified(form, [EQUALS, a[1], b[2]])

    def combined(self, first: list[Signed], second: list[Signed]) -> Iterator[None]:
        """Resolve the clauses, or apply an equation of the second inside the first."""
        for (sign, a, ours), (other_sign, b, theirs) in product(_picks(first), _picks(second)):
            for form in _forms(b):
                ways: list[Term] = [(a, form, [])] if sign is not other_sign else []
                if other_sign and is_compound(form, EQUALS):
                    ways += [
                        (old, form[1], [(sign, new)]) for old, new in _replacements(a, form[2])
                    ]
                for x, y, changed in ways:
                    for _ in self.unified(x, y):
                        yield from self.all_false([*changed, *ours, *theirs])

    def all_false(self, literals: list[Signed]) -> Iterator[None]:
        same = {var: var for _, each in literals for var in free_variables(each)}
        return self.falsified([(*literal, same) for literal in literals])


def _signed(part: Signed) -> Formula:
    return part[1] if part[0] else (NOT, part[1])


def _equivalences(
    sign: bool, a: Formula, other_sign: bool, b: Formula
) -> tuple[list[Signed], list[Signed]] | None:
    """The sides of two equivalences. To compare their expansions would take exponential time."""
    while a[0] == NOT:
        sign, a = not sign, a[1]
    while b[0] == NOT:
        other_sign, b = not other_sign, b[1]
    if a[0] == b[0] == IFF:
        return [(True, a[1]), (sign, a[2])], [(True, b[1]), (other_sign, b[2])]
    return None
