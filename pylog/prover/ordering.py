"""The Knuth-Bendix ordering, with every symbol of weight 1, and its extension to literals.

Rare symbols, and those with many arguments, come first. Any predicate is above any equation.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from heapq import heapify, heappop, heappush

from pylog.prover.clauses import Clause, Literal, is_equation
from pylog.prover.formulas import Symbol, symbol_of, symbols
from pylog.terms import Term, Var, deref

MAX_NEIGHBOURS = 12  # beyond which a predicate is not worth tracking as it is eliminated

Layers = Callable[[list[Clause]], dict[Symbol, int]]


class Ordering:
    """If there are `layers`, atoms of different predicates compare by them, the lowest first."""

    def __init__(self, clauses: list[Clause], layers: Layers | None = None) -> None:
        uses = _uses(clauses)
        ranked = sorted(uses, key=lambda symbol: (getattr(symbol, "arity", 0), -uses[symbol]))
        self.rank: dict[Symbol, int] = {symbol: rank for rank, symbol in enumerate(ranked)}
        self.layers = layers(clauses) if layers else {}

    def greater(self, s: Term, t: Term) -> bool:
        """Whether every instance of s is above that of t. Bindings are followed."""
        s, t = deref(s), deref(t)
        if type(s) is Var or s is t:
            return False
        (weight, variables), (other_weight, other_variables) = _measure(s), _measure(t)
        if weight < other_weight:
            return False
        for var in other_variables:
            if var not in variables:
                return False
            variables.remove(var)
        if weight > other_weight:
            return True
        if symbol_of(s) is not symbol_of(t):
            return self.rank[symbol_of(s)] > self.rank[symbol_of(t)]
        for x, y in zip(s[1:], t[1:], strict=True):
            if not _same(x, y):
                return self.greater(x, y)
        return False

    def above(self, first: Literal, second: Literal) -> bool:
        a, b = first[1], second[1]
        if is_equation(a) or is_equation(b):
            return not is_equation(a) or (is_equation(b) and self._equation_above(first, second))
        if self.layers and symbol_of(a) is not symbol_of(b):
            return self.layers[symbol_of(a)] < self.layers[symbol_of(b)]
        return self.greater(a, b)

    def _equation_above(self, first: Literal, second: Literal) -> bool:
        """Compare the multisets {s, t} of an equation and {s, s, t, t} of its negation."""
        ours, theirs = (atom[1:] * (2 - positive) for positive, atom in (first, second))
        for term in ours[:]:
            if term in theirs:
                ours.remove(term)
                theirs.remove(term)
        return bool(ours) and all(any(self.greater(s, t) for s in ours) for t in theirs)

    def maximal(self, literals: list[Literal]) -> list[int]:
        places: list[int] = []
        for place, literal in enumerate(literals):
            if not any(self.above(literals[other], literal) for other in places):
                places = [other for other in places if not self.above(literal, literals[other])]
                places.append(place)
        return places

    def large_sides(self, equation: Term) -> list[int]:
        """The sides, 1 and 2, that are not below the other."""
        return [side for side in (1, 2) if not self.greater(equation[3 - side], equation[side])]


def _uses(clauses: list[Clause]) -> Counter[Symbol]:
    return Counter([symbol for clause in clauses for symbol in symbols(clause.formula())])


def by_rarity(clauses: list[Clause]) -> dict[Symbol, int]:
    """A defined predicate is rarer than those that define it, so this unfolds definitions."""
    return {symbol: -place for place, (symbol, _) in enumerate(_uses(clauses).most_common())}


def by_elimination(clauses: list[Clause]) -> dict[Symbol, int]:
    """Resolve first on the predicate that meets the fewest others, so that clauses stay narrow."""
    numbers: dict[Symbol, int] = {}
    neighbours: dict[int, set[int]] = {}
    for clause in clauses:
        met = [numbers.setdefault(symbol_of(atom), len(numbers)) for _, atom in clause.literals]
        for number in met:
            neighbours.setdefault(number, set()).update(met)
    queue = [(len(others), number) for number, others in neighbours.items()]
    heapify(queue)
    places: dict[int, int] = {}
    while queue:
        degree, number = heappop(queue)
        if number in places or degree != len(neighbours[number]):
            continue
        places[number] = len(places)
        for other in neighbours[number] - {number}:
            if degree <= MAX_NEIGHBOURS:
                neighbours[other] |= neighbours[number]
            neighbours[other].remove(number)
            heappush(queue, (len(neighbours[other]), other))
    return {symbol: places[number] for symbol, number in numbers.items()}


def _measure(term: Term) -> tuple[int, list[Var]]:
    """The number of symbols, and each occurrence of a variable."""
    found, variables = [term], []
    for each in found:
        while type(each) is Var:
            if each.ref is None:
                variables.append(each)
                break
            each = each.ref
        if type(each) is list:
            found += each[1:]
    return len(found), variables


def _same(s: Term, t: Term) -> bool:
    s, t = deref(s), deref(t)
    if type(s) is list and type(t) is list:
        return s[0] is t[0] and all(map(_same, s[1:], t[1:]))
    return s is t
