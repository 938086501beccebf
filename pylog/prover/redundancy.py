"""Simplifying a clause by the active ones, and finding those that it simplifies in turn."""

from __future__ import annotations

from typing import Any

from pylog.prover.clauses import (
    Clause,
    Literal,
    Path,
    flipped,
    is_equation,
    positions,
    replaced,
    tidied,
    without,
)
from pylog.prover.index import Index
from pylog.prover.ordering import Ordering
from pylog.prover.subsumption import SUBSUMED, Pattern, Substitution, match
from pylog.terms import Term, Var, copy_term, term_variables

Rewrite = tuple[Term, Term, bool, Clause]  # from, to, whether always downwards, and the equation
Log = list[tuple[Path, Term, Clause]]

MAX_CONDENSED = 12  # literals; the test is cubic


class Simplifier:
    def __init__(self, ordering: Ordering, has_equality: bool) -> None:
        self.ordering, self.has_equality = ordering, has_equality
        self.patterns: dict[Clause, Pattern] = {}
        self.by_largest: Index[Clause] = Index()
        self.by_literal: Index[Clause] = Index()
        self.by_subterm: Index[tuple[Clause, Term]] = Index()
        self.rewrites: Index[Rewrite] = Index()
        self.units: Index[tuple[bool, Term, Clause]] = Index()

    def add(self, clause: Clause, pattern: Pattern) -> list[dict[Any, Any]]:
        """Returns the places in which the clause is now a key."""
        self.patterns[clause] = pattern
        places: list[dict[Any, Any]] = [self.patterns]
        places += [self.by_largest.add(pattern.largest_first[0][1], clause, clause)]
        for positive, atom in clause.literals:
            for form in _forms(atom):
                places.append(self.by_literal.add(form, clause, clause))
                if len(clause.literals) == 1:
                    places.append(self.units.add(form, clause, (positive, form, clause)))
            if self.has_equality:
                inner = [term for path, term in positions(atom) if path]
                places += [self.by_subterm.add(term, clause, (clause, term)) for term in inner]
        return places + [self.rewrites.add(r[0], clause, r) for r in self._rewrites_of(clause)]

    def by_units(self, clause: Clause) -> Clause | None:
        """The cheap part of `simplified`: rewriting, and unit clauses. None if it is redundant."""
        result = self._rewritten(clause) if self.rewrites.root else clause
        if result is None or not self.units.root:
            return result
        for place in reversed(range(len(result.literals))):
            positive, atom = result.literals[place]
            for sign, general, unit in self.units.generalisations(atom):
                if general == atom if self.patterns[unit].ground else match(general, atom, {}):
                    if sign is positive:
                        return None
                    result = Clause(without(result.literals, place), "resolution", (result, unit))
                    break
        return result

    def simplified(self, given: Clause) -> tuple[Clause, Pattern] | None:
        if (clause := self.by_units(given)) is None:
            return None
        while True:
            pattern = Pattern(clause.literals)
            forms = [form for _, atom in clause.literals for form in _forms(atom)]
            others = [other for form in forms for other in self.by_largest.generalisations(form)]
            for other in dict.fromkeys(others):
                if (cut := self.patterns[other].simplifies(pattern)) == SUBSUMED:
                    return None
                if cut is not None:
                    clause = Clause(without(clause.literals, cut), "resolution", (clause, other))
                    break
            else:
                if (shorter := _condensed(clause)) is None:
                    return clause, pattern
                clause = shorter

    def affected(self, clause: Clause, pattern: Pattern) -> dict[Clause, Clause | None]:
        """The active clauses that a new one simplifies, each with what should be tried instead."""
        found: dict[Clause, Clause | None] = {}
        for left, right, downwards, _ in self._rewrites_of(clause):
            for other, term in self.by_subterm.instances(left):
                if other not in found and self._apply(left, right, downwards, term) is not None:
                    found[other] = other
        for other in dict.fromkeys(self.by_literal.instances(pattern.largest_first[0][1])):
            if (cut := pattern.simplifies(self.patterns[other])) == SUBSUMED:
                found[other] = None
            elif cut is not None:
                found[other] = Clause(without(other.literals, cut), "resolution", (other, clause))
        return found

    # Rewriting

    def _rewrites_of(self, clause: Clause) -> list[Rewrite]:
        positive, atom = clause.literals[0]
        if len(clause.literals) > 1 or not (positive and is_equation(atom)):
            return []
        sides = self.ordering.large_sides(atom)
        return [
            (atom[side], atom[3 - side], len(sides) == 1, clause)
            for side in sides
            if set(term_variables(atom[3 - side])) <= set(term_variables(atom[side]))
        ]

    def _apply(self, left: Term, right: Term, downwards: bool, term: Term) -> Term:
        found: Substitution = {}
        if not match(left, term, found):
            return None
        result = copy_term(right, found)
        return result if downwards or self.ordering.greater(term, result) else None

    def _rewritten(self, clause: Clause) -> Clause | None:
        """The normal form, by way of a step of the proof for each rewrite."""
        result = clause
        for place, (positive, atom) in enumerate(clause.literals):
            log: Log = []
            guarded = positive and len(clause.literals) == 1 and is_equation(atom)
            for side in range(1, len(atom) if type(atom) is list else 0):
                self._normalise(atom[side], (side,), log, atom[3 - side] if guarded else None)
                for path, new, equation in log:
                    atom = replaced(atom, path, new)
                    literals = result.literals[:]
                    literals[place] = positive, atom
                    result = Clause(literals, "rewriting", (result, equation))
                log.clear()
        if result is clause:
            return clause
        tidy = tidied(result.literals)
        return None if tidy is None else Clause(tidy, result.rule, result.parents)

    def _normalise(self, term: Term, path: Path, log: Log, other_side: Term = None) -> Term:
        while type(term) is not Var:
            if type(term) is list:
                places = range(1, len(term))
                term = [term[0], *[self._normalise(term[i], (*path, i), log) for i in places]]
            for left, right, downwards, equation in self.rewrites.generalisations(term):
                new = self._apply(left, right, downwards, term)
                if new is None:
                    continue
                # Completeness: an equation may not be replaced by way of a larger one.
                guarded = other_side is not None and match(term, left, {})
                if not guarded or self.ordering.greater(other_side, new):
                    log.append((path, new, equation))
                    term = new
                    break
            else:
                break
        return term


def _forms(atom: Term) -> list[Term]:
    return [atom, flipped(atom)] if is_equation(atom) else [atom]


def _condensed(clause: Clause) -> Clause | None:
    """The clause without one literal, if an instance of it merges that with another."""
    literals = clause.literals
    for place, (positive, atom) in enumerate(literals if len(literals) <= MAX_CONDENSED else ()):
        for sign, other in literals:
            found: Substitution = {}
            if sign is positive and other is not atom and match(atom, other, found):
                rest = without(literals, place)
                if all(_instance(literal, found) in rest for literal in rest):
                    return Clause(rest, "factoring", (clause,))
    return None


def _instance(literal: Literal, found: Substitution) -> Literal:
    positive, atom = literal
    return positive, copy_term(atom, {var: found.get(var, var) for var in term_variables(atom)})
