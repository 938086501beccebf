"""Clauses, and the steps that derive them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence

from pylog.prover.formulas import NOT, OR, Formula, arguments, joined
from pylog.terms import EQUALS, Term, Var, copy_term, term_variables
from pylog.terms.copy import copy_if_small

Literal = tuple[bool, Term]  # whether it is positive, and its atom
Path = tuple[int, ...]
Fact = tuple[Term, ...]  # a predicate and its constants


class TooLarge(Exception):
    """A literal has grown past what a search can handle."""


class Step:
    """A line of a proof. One without parents is given, and then its `rule` is its role."""

    __slots__ = ("from_goal", "name", "parents", "rule", "statement")

    def __init__(
        self, statement: Formula, rule: str, parents: Sequence[Step] = (), name: Hashable = None
    ) -> None:
        self.statement, self.rule, self.parents, self.name = statement, rule, parents, name
        self.from_goal: bool = rule.endswith("conjecture") or any(p.from_goal for p in parents)

    def formula(self) -> Formula:
        return self.statement


class Clause(Step):
    __slots__ = ("literals",)

    def __init__(self, literals: list[Literal], rule: str, parents: Sequence[Step]) -> None:
        self.literals, self.rule, self.parents = literals, rule, parents
        self.from_goal = any(parent.from_goal for parent in parents)

    def formula(self) -> Formula:
        return joined(OR, [atom if positive else (NOT, atom) for positive, atom in self.literals])

    def variables(self) -> list[Var]:
        return term_variables([None, *[atom for _, atom in self.literals]])


def is_function_free(clause: Clause) -> bool:
    """Whether it has neither a function nor an equation."""
    return not any(
        is_equation(atom) or list in map(type, arguments(atom)) for _, atom in clause.literals
    )


def fact_of(atom: Term) -> Fact:
    return tuple(atom) if type(atom) is list else (atom,)


def is_equation(atom: Term) -> bool:
    return atom[0] is EQUALS  # the text of a proposition is never empty


def flipped(equation: Term) -> Term:
    return [EQUALS, equation[2], equation[1]]


def tidied(literals: Iterable[Literal]) -> list[Literal] | None:
    """A copy under the present bindings, without repeats or `t != t`; None for a tautology."""
    renaming: dict[Term, Term] = {}
    signs: list[bool] = []
    kept: list[Term] = []
    for positive, atom in literals:
        if type(atom) is list:
            if (atom := copy_if_small(atom, renaming)) is None:
                raise TooLarge
            if atom[0] is EQUALS:
                if atom[1] == atom[2]:
                    if positive:
                        return None
                    continue
                if (mirror := flipped(atom)) in kept:
                    atom = mirror
        if atom not in kept:
            signs.append(positive)
            kept.append(atom)
        elif signs[kept.index(atom)] is not positive:
            return None
    return list(zip(signs, kept, strict=True))


def renamed(literals: Iterable[Literal]) -> list[Literal]:
    renaming: dict[Term, Term] = {}
    return [(positive, copy_term(atom, renaming)) for positive, atom in literals]


def without(literals: list[Literal], place: int) -> list[Literal]:
    return literals[:place] + literals[place + 1 :]


def positions(term: Term, path: Path = ()) -> Iterator[tuple[Path, Term]]:
    """The subterms that are not variables, each with the way to it."""
    if type(term) is not Var:
        yield path, term
        if type(term) is list:
            for place in range(1, len(term)):
                yield from positions(term[place], (*path, place))


def replaced(term: Term, path: Path, new: Term) -> Term:
    if not path:
        return new
    copy = term[:]
    copy[path[0]] = replaced(term[path[0]], path[1:], new)
    return copy
