"""Numerals, and the quantifiers that first-order logic lacks.

Each use becomes an atom. Axioms tie it to the individuals that it counts, and to the other uses.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, permutations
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
    replaced,
    rule,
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

    def axioms(self, individuals: int) -> Iterator[Form]:
        """A large number is spelled out only if the text has so many `individuals` to count."""
        for use in self._uses.values():
            yield from _meaning(use, max(SPELLED_OUT, individuals))
        for use, other in permutations(self._uses.values(), 2):
            yield from _relations(use, other.beside(use))


def _meaning(use: Use, countable: int) -> Iterator[Form]:
    if isinstance(use.quantifier, int):
        yield rule(use.atom, use.at_least(use.quantifier if use.quantifier <= SPELLED_OUT else 2))
        if use.quantifier <= countable:
            yield rule(use.at_least(use.quantifier), use.atom)
        return
    yield rule(use.atom, use.at_least(knowledge().least[use.quantifier]))
    if use.quantifier in ("most", "half"):
        yield rule(both(Term("exists", use.x, use.among), use.each(use.among, use.body)), use.atom)


def _relations(use: Use, other: Use) -> Iterator[Form]:
    same_noun = both(use.each(use.among, other.among), use.each(other.among, use.among))
    if _is_as_strong(use.quantifier, other.quantifier):
        noun = same_noun if other.quantifier in knowledge().fixed else "true"
        yield rule(both(use.atom, noun, use.each(use.members, other.members)), other.atom)
    if use.quantifier == "most" and other.quantifier in ("most", "half"):
        apart = use.each(use.members, denied(other.body))
        yield rule(both(use.atom, same_noun, apart), denied(other.atom))


def _is_as_strong(one: str | int, other: str | int) -> bool:
    if isinstance(one, int) and isinstance(other, int):
        return one >= other
    if isinstance(one, int):
        sizes = (size for size, weaker in knowledge().stronger if weaker == other)
        return any(isinstance(size, int) and one >= size for size in sizes)
    return one == other or (one, other) in knowledge().stronger
