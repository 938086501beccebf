"""One-way matching of terms and of clauses. It binds no variable, so clauses may share them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import repeat

from pylog.prover.clauses import Literal, flipped, is_equation
from pylog.prover.formulas import subterms, symbol_of
from pylog.terms import Term, Var, is_ground

Substitution = dict[Var, Term]
Way = tuple[int, bool, Substitution]  # a literal's place, whether its sign is the same, and how

SUBSUMED = -1
FEATURE_BITS = 255
MAX_TRIES = 2000  # for one pair of clauses; to miss a redundancy is always safe


def match(pattern: Term, term: Term, found: Substitution) -> bool:
    if type(pattern) is not list:
        return found.setdefault(pattern, term) == term if type(pattern) is Var else pattern is term
    if type(term) is not list or pattern[0] is not term[0]:
        return False
    for place in range(1, len(pattern)):
        part, other = pattern[place], term[place]
        if type(part) is Var:
            if found.setdefault(part, other) != other:
                return False
        elif part is not other if type(part) is str else not match(part, other, found):
            return False
    return True


class Pattern:
    """A clause made ready for subsumption tests, with bit sets that rule most pairs out.

    `features` has a bit for each symbol under each predicate, and `signs` for each signed
    predicate. An instance keeps them all.
    """

    __slots__ = ("by_predicate", "features", "ground", "largest_first", "signs")

    def __init__(self, literals: list[Literal]) -> None:
        self.by_predicate: dict[Term, list[tuple[int, bool, Term]]] = {}
        features = signs = 0
        sizes = []
        for place, (positive, atom) in enumerate(literals):
            predicate = symbol_of(atom)
            forms = self.by_predicate.setdefault(predicate, [])
            forms.append((place, positive, atom))
            if is_equation(atom):
                forms.append((place, positive, flipped(atom)))
            signs |= 1 << (hash((predicate, positive)) & FEATURE_BITS)
            inner = [term for term in subterms(atom) if type(term) is not Var]
            for term in inner:
                features |= 1 << (hash((predicate, symbol_of(term))) & FEATURE_BITS)
            sizes.append((-len(inner), place))
        self.features, self.signs = features, signs
        self.ground = all(is_ground(atom) for _, atom in literals)
        self.largest_first = [literals[place] for _, place in sorted(sizes)]

    def simplifies(self, other: Pattern) -> int | None:
        """SUBSUMED if an instance of this clause is part of the other.

        If it would be but for the sign of one literal, that literal's place in the other, which
        resolution then removes. Otherwise None.
        """
        if self.features & ~other.features or len(self.largest_first) > len(other.largest_first):
            return None
        if (self.signs & ~other.signs).bit_count() > 1:
            return None
        choices = []
        opposed = False
        for positive, atom in self.largest_first:
            ways, agrees = [], False
            for place, sign, target in other.by_predicate.get(symbol_of(atom), ()):
                found: Substitution = {}
                if atom == target if self.ground else match(atom, target, found):
                    ways.append((place, sign is positive, found))
                    agrees = agrees or sign is positive
            if not agrees:
                if opposed or not ways:
                    return None
                opposed = True
            choices.append(ways)
        choices.sort(key=len)
        return _combine(choices, {}, 0, SUBSUMED, repeat(True, MAX_TRIES))


def _combine(
    choices: list[list[Way]], so_far: Substitution, used: int, cut: int, tries: Iterator[bool]
) -> int | None:
    """Take one way from each list: to different literals, and with at most one sign opposed."""
    if not choices:
        return cut
    if not next(tries, False):
        return None
    for place, agrees, found in choices[0]:
        if used >> place & 1 or not (agrees or cut == SUBSUMED):
            continue
        for var, value in found.items():
            if so_far.get(var, value) != value:
                break
        else:
            after = cut if agrees else place
            result = _combine(choices[1:], so_far | found, used | 1 << place, after, tries)
            if result is not None:
                return result
    return None
