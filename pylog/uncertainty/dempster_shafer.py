"""Dempster-Shafer evidence: probability that is given to sets of hypotheses, not to each one.

Masses are positive and sum to 1, and the empty set has none.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cmp_to_key
from math import fsum
from typing import Any

from pylog.api.inputs import expect
from pylog.engine.machine import Machine
from pylog.terms import PAIR, Term, compare, is_ground, make_list
from pylog.terms.variant import variant_key
from pylog.uncertainty.bridge import items_of, number_of, pairs_of, text_of
from pylog.uncertainty.errors import ModelError, number, predicate
from pylog.uncertainty.programs.ground import SLACK, check_probabilities

Hypotheses = frozenset[Hashable]
Given = str | Iterable[Hashable]  # a `str` is one hypothesis


def _hypotheses(given: Given) -> Hypotheses:
    return frozenset([given] if isinstance(given, str) else given)


class Masses(Mapping[Hypotheses, float]):
    """One source's evidence. `conflict` is the mass that combining it has had to discard."""

    def __init__(self, masses: Mapping[Any, float] | Iterable[tuple[Given, float]]) -> None:
        self.conflict = 0.0
        self._masses: dict[Hypotheses, float] = {}
        for given, mass in masses.items() if isinstance(masses, Mapping) else masses:
            check_probabilities([mass := number(mass, "a mass")])
            if mass:
                focus = _hypotheses(given)
                self._masses[focus] = self._masses.get(focus, 0.0) + mass
        if frozenset() in self._masses:
            raise ModelError("malformed", "the empty set cannot have a mass")
        if abs((total := fsum(self._masses.values())) - 1) > SLACK:
            advice = "; give what is unknown to the set of all hypotheses" * (total < 1)
            raise ModelError("sum", f"the masses sum to {total:.7g}, not 1{advice}")

    def __getitem__(self, given: Given) -> float:
        return self._masses[_hypotheses(given)]

    def __iter__(self) -> Iterator[Hypotheses]:
        return iter(self._masses)

    def __len__(self) -> int:
        return len(self._masses)

    def __repr__(self) -> str:
        return f"Masses({ {tuple(sorted(focus, key=str)): mass for focus, mass in self.items()} })"

    def belief(self, given: Given) -> float:
        """The mass that supports these hypotheses and no other."""
        asked = _hypotheses(given)
        return fsum(mass for focus, mass in self._masses.items() if focus <= asked)

    def plausibility(self, given: Given) -> float:
        """The mass that does not rule these hypotheses out."""
        asked = _hypotheses(given)
        return fsum(mass for focus, mass in self._masses.items() if focus & asked)

    def combine(self, other: Masses, poll: Callable[[], None] = lambda: None) -> Masses:
        """Dempster's rule, for two independent sources. Also written `a & b`."""
        expect(other, Masses, "other Masses")
        joint: dict[Hypotheses, float] = defaultdict(float)
        for first, mass in self._masses.items():
            poll()
            for second, other_mass in other._masses.items():
                joint[first & second] += mass * other_mass
        clash = joint.pop(frozenset(), 0.0)
        if not (agreement := fsum(joint.values())):
            raise ModelError("impossible_evidence", "the sources contradict each other totally")
        result = Masses({focus: mass / agreement for focus, mass in joint.items()})
        earlier = self.conflict + other.conflict - self.conflict * other.conflict
        result.conflict = earlier + (1 - earlier) * clash
        return result

    __and__ = combine


class _Frame:
    """The hypotheses that Prolog has named, which are ground terms."""

    def __init__(self, m: Machine) -> None:
        self.m = m
        self.terms: dict[Hashable, Term] = {}

    def keys(self, listed: Term) -> Hypotheses:
        if not is_ground(listed):
            raise ModelError("not_ground", f"the hypotheses {text_of(listed)} have a variable")
        terms = {variant_key(term): term for term in items_of(listed)}
        self.terms.update(terms.items())
        return frozenset(terms)

    def masses(self, pairs: Term) -> Masses:
        return Masses([(self.keys(key), number_of(self.m, mass)) for key, mass in pairs_of(pairs)])

    def pairs(self, masses: Masses) -> Term:
        def ordered(terms: Iterable[Term]) -> Term:
            return make_list(sorted(terms, key=cmp_to_key(compare)))

        return ordered(
            [PAIR, ordered(map(self.terms.get, focus)), mass] for focus, mass in masses.items()
        )


@predicate("mass_belief(+term, +term, -term)")
def mass_belief(m: Machine, masses: Term, hypotheses: Term) -> float:
    """Given a list of `Hypotheses-Mass`, the belief in a list of hypotheses."""
    frame = _Frame(m)
    return frame.masses(masses).belief(frame.keys(hypotheses))


@predicate("mass_plausibility(+term, +term, -term)")
def mass_plausibility(m: Machine, masses: Term, hypotheses: Term) -> float:
    """Given a list of `Hypotheses-Mass`, the plausibility of a list of hypotheses."""
    frame = _Frame(m)
    return frame.masses(masses).plausibility(frame.keys(hypotheses))


@predicate("combine_masses(+list, -term, -term)")
def combine_masses(m: Machine, sources: list[Term]) -> Term:
    """Dempster's combination of a list of sources, and the conflict between them."""
    if not sources:
        raise ModelError("malformed", "there is no source to combine")
    frame = _Frame(m)
    combined, *others = map(frame.masses, sources)
    for other in others:
        combined = combined.combine(other, m.poll)
    return frame.pairs(combined), combined.conflict
