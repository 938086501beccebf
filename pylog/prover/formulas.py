"""First-order formulas, and problems made of them.

An atomic formula is one of the engine's terms. Any other is a tuple `(connective, parts...)` or
`(quantifier, variable, body)`, so that no predicate can be taken for a connective.

Each symbol is named as TPTP spells it, quotes included. So every constant is an atom, and
Python's `==` compares terms.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, NamedTuple

from pylog.terms import Functor, Term, Var, atom, term_variables

Formula = Any
Symbol = Functor | str

NOT, AND, OR, IMPLIES, IFF, ALL, EXISTS = "~", "&", "|", "=>", "<=>", "!", "?"
QUANTIFIERS = ALL, EXISTS
TRUE, FALSE = (AND,), (OR,)


class Premise(NamedTuple):
    name: Hashable
    formula: Formula
    role: str = "axiom"


class Problem(NamedTuple):
    """Closed formulas. If there are several conjectures, all are to be proved."""

    premises: list[Premise]
    conjectures: list[Premise]
    name: str = "problem"

    def __repr__(self) -> str:
        given, asked = len(self.premises), len(self.conjectures)
        return f"<Problem {self.name}: {given} premises, {asked} to prove>"


def spelling(name: str, quote: str = "'") -> str:
    if quote == "'" and re.fullmatch(r"[a-z]\w*", name, re.ASCII):
        return atom(name)
    return atom(quote + name.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote)


def is_distinct_object(symbol: Symbol) -> bool:
    """Integers and strings: no two of them are equal."""
    return type(symbol) is str and (symbol[0] == '"' or symbol.lstrip("-").isdigit())


def symbol_of(term: Term) -> Symbol:
    return term[0] if type(term) is list else term  # type: ignore[no-any-return]


def arguments(term: Term) -> list[Term]:
    return term[1:] if type(term) is list else []


def subterms(term: Term) -> list[Term]:
    """Every occurrence, the term itself first."""
    found = [term]
    for each in found:
        if type(each) is list:
            found += each[1:]
    return found


def parts(formula: Formula) -> tuple[Formula, ...]:
    if type(formula) is not tuple:
        return ()
    return formula[2:] if formula[0] in QUANTIFIERS else formula[1:]


def atoms(formula: Formula) -> Iterator[Term]:
    pending = [formula]
    while pending:
        if type(formula := pending.pop()) is tuple:
            pending += reversed(parts(formula))
        else:
            yield formula


def symbols(formula: Formula) -> list[Symbol]:
    """Each occurrence of a predicate, a function or a constant."""
    terms = [term for each in atoms(formula) for term in subterms(each)]
    return [symbol_of(term) for term in terms if type(term) is not Var]


def free_variables(formula: Formula) -> list[Var]:
    if type(formula) is not tuple:
        return term_variables(formula)
    found = dict.fromkeys([var for part in parts(formula) for var in free_variables(part)])
    if formula[0] in QUANTIFIERS:
        found.pop(formula[1], None)
    return list(found)


def quantified(quantifier: str, variables: Iterable[Var], body: Formula) -> Formula:
    for var in reversed(list(variables)):
        body = quantifier, var, body
    return body


def joined(connective: str, items: list[Formula]) -> Formula:
    return items[0] if len(items) == 1 else (connective, *items)
