"""A grammar as the parser sees it, whatever file it came from."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence

from pylog.terms import Term, copy_term, functor

# The kinds of step, and what each has for its term.
WORD = "word"  # an atomic terminal
PATTERN = "pattern"  # a terminal that is a variable or a compound
CALL = "call"  # the arguments of a nonterminal, in a `bundle`
GOAL = "goal"  # Module:Goal, which reads no words
PROLOG = "prolog"  # a bundle of Module:Goal and its two lists; it runs outside the chart
CLOSURE = "closure"  # a bundle of Module:Body, for a body that is known only while parsing


def bundle(terms: Sequence[Term]) -> Term:
    """Several terms as one."""
    return [functor("bundle", len(terms)), *terms]


class Symbol:
    """A nonterminal. A hidden one, such as a disjunction, has no node in a tree."""

    __slots__ = ("hidden", "kept", "name", "rules")

    def __init__(self, name: str, arity: int = 0, hidden: bool = False) -> None:
        self.name = name
        self.hidden = hidden
        self.rules: list[Rule] = []
        # For each value that the chart holds, the argument that it is, or is a part of.
        self.kept = list(range(arity))


class Step:
    """A goal that `builds` is `T =.. [Name|Arguments]`, and only puts its arguments into T."""

    __slots__ = ("builds", "kind", "symbol", "term")

    def __init__(self, kind: str, term: Term, symbol: Symbol | None = None) -> None:
        self.kind = kind
        self.term = term
        self.symbol = symbol
        self.builds = False


class Rule:
    """One way to make a symbol, which it joins. Its terms are never bound.

    `terms` has the head's arguments and then each step's term. `kept` is the same without the
    arguments that the chart can ignore. Rules with one `likeness` can give the same tree, which
    then counts once.
    """

    __slots__ = ("kept", "likeness", "number", "probability", "steps", "symbol", "terms")

    def __init__(self, symbol: Symbol, arguments: Sequence[Term], steps: Iterable[Step]) -> None:
        self.symbol = symbol
        self.steps = list(steps)
        self.terms = self.kept = [bundle(arguments), *[step.term for step in self.steps]]
        self.likeness: Hashable = None
        self.probability = 1.0
        self.number = len(symbol.rules)
        symbol.rules.append(self)


def renamed(terms: Iterable[Term]) -> list[Term]:
    renaming: dict[Term, Term] = {}
    return [copy_term(term, renaming) for term in terms]


def reachable(start: Symbol) -> list[Symbol]:
    found, seen = [start], {start}
    for symbol in found:
        for rule in symbol.rules:
            for step in rule.steps:
                if step.symbol is not None and step.symbol not in seen:
                    seen.add(step.symbol)
                    found.append(step.symbol)
    return found


def least_lengths(symbols: list[Symbol]) -> dict[Symbol, int]:
    """A lower bound on the words of each symbol that can be completed at all."""
    least: dict[Symbol, int] = {}
    changed = True
    while changed:
        changed = False
        for symbol in reversed(symbols):
            for rule in symbol.rules:
                total = 0
                for step in rule.steps:
                    if step.symbol is None:
                        total += step.kind in (WORD, PATTERN)
                    elif step.symbol in least:
                        total += least[step.symbol]
                    else:
                        break
                else:
                    if total < least.get(symbol, total + 1):
                        least[symbol], changed = total, True
    return least
