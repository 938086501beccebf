"""The superposition calculus: ordered resolution, and its like for equations.

Only a clause's selected negative literal takes part in inferences or, if it has none, its maximal
literals. Active clauses share no variables, so the engine's unifier binds them where they stand.
A conclusion is yielded while those bindings hold.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pylog.prover.clauses import (
    Clause,
    Literal,
    Path,
    is_equation,
    positions,
    renamed,
    replaced,
    without,
)
from pylog.prover.index import Index
from pylog.prover.ordering import Ordering
from pylog.terms import EQUALS, Term, Trail, Var, undo
from pylog.terms.unify import unify_with_occurs_check

Conclusion = tuple[list[Literal], str, tuple[Clause, ...]]
# A term, its clause, its literal, the path to it there, and the clause's other literals.
Site = tuple[Term, Clause, Literal, Path, list[Literal]]


class Calculus:
    def __init__(self, ordering: Ordering, has_equality: bool, inputs: list[Clause]) -> None:
        self.ordering, self.has_equality = ordering, has_equality
        self.atoms: tuple[Index[Site], Index[Site]] = Index(), Index()  # negative, positive
        self.sides: Index[Site] = Index()  # of positive equations
        self.subterms: Index[Site] = Index()
        self.trail: Trail = []
        # Input clauses such as `X = Y | ~subset(X, Y) | ~subset(Y, X)`: the equation, and the rest.
        self.extensionality = [
            (atom, clause, without(literals, place))
            for clause in inputs
            for literals in [renamed(clause.literals)]
            for place, (positive, atom) in enumerate(literals)
            if positive and is_equation(atom) and type(atom[1]) is type(atom[2]) is Var
        ]

    def add(self, clause: Clause, eligible: list[int]) -> list[dict[Any, Any]]:
        """Keep a copy of the clause. Returns the places in which it is now a key."""
        sites = self._sites(clause, renamed(clause.literals), eligible)
        return [index.add(site[0], clause, site) for index, site in sites]

    def conclusions(self, clause: Clause, eligible: list[int]) -> Iterator[Conclusion]:
        """All that follows in one step from a clause that has been added, and the active ones."""
        for index, site in self._sites(clause, clause.literals, eligible):
            term, _, (positive, _), _, rest = site
            if index is self.sides:
                for target in self.subterms.unifiable(term):
                    yield from self._superpose(site, target)
            elif index is self.subterms:
                for source in self.sides.unifiable(term):
                    if source[1] is not clause:
                        yield from self._superpose(source, site)
            else:
                for atom, other, _, _, others in self.atoms[not positive].unifiable(term):
                    if unify_with_occurs_check(term, atom, self.trail):
                        yield rest + others, "resolution", (clause, other)
                    undo(self.trail, 0)
        if clause.from_goal and len(clause.literals) == 1:
            yield from self._by_extensionality(clause)
        for place in eligible:
            for left, right, literals, rule in self._mergers(clause.literals, place):
                if unify_with_occurs_check(left, right, self.trail):
                    yield literals, rule, (clause,)
                undo(self.trail, 0)

    def _by_extensionality(self, goal: Clause) -> Iterator[Conclusion]:
        """To show two sets equal, compare their members. The ordering would put that off."""
        [(positive, atom)] = goal.literals
        for equation, axiom, rest in self.extensionality if not positive else ():
            if is_equation(atom) and unify_with_occurs_check(equation, atom, self.trail):
                yield rest, "resolution", (goal, axiom)
            undo(self.trail, 0)

    def _sites(
        self, clause: Clause, literals: list[Literal], eligible: list[int]
    ) -> Iterator[tuple[Index[Site], Site]]:
        for place in eligible:
            positive, atom = literal = literals[place]
            rest = without(literals, place)
            if is_equation(atom):
                sides = self.ordering.large_sides(atom)
                for side in sides if positive else ():
                    yield self.sides, (atom[side], clause, literal, (side,), rest)
            else:
                yield self.atoms[positive], (atom, clause, literal, (), rest)
                sides = list(range(1, len(atom))) if type(atom) is list else []
            for side in sides if self.has_equality else ():
                for path, term in positions(atom[side], (side,)):
                    yield self.subterms, (term, clause, literal, path, rest)

    def _superpose(self, source: Site, target: Site) -> Iterator[Conclusion]:
        left, giver, (_, equation), (side,), rest = source
        term, taker, (positive, atom), path, others = target
        right, greater = equation[3 - side], self.ordering.greater
        if (
            unify_with_occurs_check(left, term, self.trail)
            and not greater(right, left)
            and not (is_equation(atom) and greater(atom[3 - path[0]], atom[path[0]]))
        ):
            changed = positive, replaced(atom, path, right)
            yield [changed, *others, *rest], "superposition", (taker, giver)
        undo(self.trail, 0)

    def _mergers(
        self, literals: list[Literal], place: int
    ) -> Iterator[tuple[Term, Term, list[Literal], str]]:
        """Pairs of terms within a clause, each with what follows if they unify."""
        positive, atom = literals[place]
        rest = without(literals, place)
        if not positive:
            if is_equation(atom):
                yield atom[1], atom[2], rest, "equality_resolution"
            return
        for other in [other for sign, other in rest if sign and other[0] is atom[0]]:
            if not is_equation(atom):
                yield atom, other, rest, "factoring"
                continue
            for side in self.ordering.large_sides(atom):
                for its in 1, 2:
                    unless = False, [EQUALS, atom[3 - side], other[3 - its]]
                    yield atom[side], other[its], [unless, *rest], "equality_factoring"
