"""Numerals, and the quantifiers that first-order logic lacks.

Each use becomes an atom. Axioms tie it to the individuals that it counts, and to the other uses.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, permutations, product
from typing import NamedTuple

from pylog.api import Term, Variable
from pylog.nlp.entailment.forms import (
    Form,
    abstracted,
    both,
    bound,
    denied,
    differ,
    free_variables,
    implies,
    name_of,
    replaced,
    rule,
    signs,
)
from pylog.nlp.entailment.knowledge import knowledge

SPELLED_OUT = 5  # counting by equality takes a search that is exponential in the number


class Use(NamedTuple):
    """`quantifier` is a word, or a number for "at least". `atom` stands for the whole."""

    quantifier: str | int
    x: Variable
    among: Form
    body: Form
    atom: Form

    @property
    def members(self) -> Form:
        return both(self.among, self.body)

    def at_least(self, size: int) -> Form:
        members = [Variable(f"{self.x}_{place}") for place in range(size)]
        facts = [replaced(self.members, {self.x: member}) for member in members]
        distinct = [differ(*pair) for pair in combinations(members, 2)]
        return bound("exists", members, both(*facts, *distinct))

    def beside(self, other: Use) -> Use:
        """About the other's variable, and sharing no other with it."""
        names = {y: Variable(f"{y}_other") for y in free_variables(self.atom)} | {self.x: other.x}
        return Use(self.quantifier, other.x, *(replaced(form, names) for form in self[2:]))

    def each(self, condition: Form, result: Form) -> Form:
        return Term("all", self.x, implies(condition, result))


class Quantities:
    def __init__(self) -> None:
        self._uses: dict[Form, Use] = {}

    def formula(self, quantifier: str | int, x: Variable, among: Form, body: Form) -> Form:
        if quantifier in (0, 1):
            return Term("exists", x, both(among, body)) if quantifier else "true"
        atom = abstracted(str(quantifier), [among], [body], own=[x])
        self._uses.setdefault(atom, Use(quantifier, x, among, body, atom))
        return atom

    def axioms(self, occurring: set[tuple[str, bool]], individuals: int) -> Iterator[Form]:
        """Only those that can matter, given the `signs` of the problem.

        A large number is spelled out only if the text has so many `individuals` to count.
        """
        uses = self._uses.values()
        nested = [use.members for use in uses]
        occurring = occurring | signs(nested) | signs(nested, positive=False)
        claimed = [use for use in uses if (name_of(use.atom), True) in occurring]
        wanted = [use for use in uses if (name_of(use.atom), False) in occurring]
        yield from map(_consequence, claimed)
        for use in wanted:
            yield from _grounds(use, max(SPELLED_OUT, individuals))
        for use, other in product(claimed, wanted):
            if use is not other and _is_as_strong(use.quantifier, other.quantifier):
                yield _widening(use, other.beside(use))
        for use, other in permutations(claimed, 2):
            if use.quantifier == "most" and other.quantifier in ("most", "half"):
                yield _overlap(use, other.beside(use))


def _consequence(use: Use) -> Form:
    if isinstance(use.quantifier, int):
        return rule(use.atom, use.at_least(use.quantifier if use.quantifier <= SPELLED_OUT else 2))
    return rule(use.atom, use.at_least(knowledge().least[use.quantifier]))


def _grounds(use: Use, countable: int) -> Iterator[Form]:
    if isinstance(use.quantifier, int) and use.quantifier <= countable:
        yield rule(use.at_least(use.quantifier), use.atom)
    if use.quantifier in ("most", "half"):
        yield rule(both(Term("exists", use.x, use.among), use.each(use.among, use.body)), use.atom)


def _same_noun(use: Use, other: Use) -> Form:
    return both(use.each(use.among, other.among), use.each(other.among, use.among))


def _widening(use: Use, other: Use) -> Form:
    noun = _same_noun(use, other) if other.quantifier in knowledge().fixed else "true"
    return rule(both(use.atom, noun, use.each(use.members, other.members)), other.atom)


def _overlap(use: Use, other: Use) -> Form:
    apart = use.each(use.members, denied(other.body))
    return rule(both(use.atom, _same_noun(use, other), apart), denied(other.atom))


def _is_as_strong(one: str | int, other: str | int) -> bool:
    if isinstance(one, int) and isinstance(other, int):
        return one >= other
    if isinstance(one, int):
        sizes = (size for size, weaker in knowledge().stronger if weaker == other)
        return any(isinstance(size, int) and one >= size for size in sizes)
    return one == other or (one, other) in knowledge().stronger
