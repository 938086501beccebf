"""Constraints on how often values occur: `all_different/1` and its stronger relatives."""

from __future__ import annotations

from collections import Counter

from pylog.constraints.fd import domains
from pylog.constraints.fd.matching import is_strongly_connected, viable_choices
from pylog.constraints.fd.solver import (
    ON_DOMAIN,
    ON_FIX,
    Inconsistent,
    Propagator,
    Solver,
    constraint,
)
from pylog.constraints.fd.variable import BIT_SPAN, Variable, list_term, variable_of, variables_of
from pylog.engine.checks import must_be_bound, must_be_integer
from pylog.terms import PAIR, Term, Undo, compound, deref, is_compound, list_items, make_list
from pylog.terms.errors import domain_error


class AllDifferent(Propagator):
    """Takes each value that is used away from the other variables."""

    __slots__ = ("unknown",)
    event = ON_FIX
    name = "all_different"

    def __init__(self, variables: list[Variable]) -> None:
        if len(set(variables)) < len(variables):
            raise Inconsistent
        self.variables = variables
        self.unknown = [variables]  # a cell, for the trail

    def run(self, s: Solver) -> None:
        before = self.unknown[0]
        used = [x.lo for x in before if x.lo == x.hi]
        if not used:
            return
        if len(set(used)) < len(used):
            raise Inconsistent
        s.trail.append(Undo(self.unknown, 0, before))
        self.unknown[0] = unknown = [x for x in before if x.lo != x.hi]
        for value in used:
            for x in unknown:
                if x.lo <= value <= x.hi:
                    x.remove(s, value)
        if len(unknown) <= 1:
            self.retire(s)

    def goal(self) -> Term:
        return compound(self.name, list_term(self.variables))


class AllDistinct(AllDifferent):
    """Also removes each value that no complete matching uses."""

    __slots__ = ()
    event = ON_DOMAIN
    costly = True
    name = "all_distinct"

    def run(self, s: Solver) -> None:
        before = None
        while before is not self.unknown[0] and self.ref is None:
            before = self.unknown[0]
            super().run(s)
        unknown = self.unknown[0]
        if len(unknown) > 2 and self.ref is None:
            base = min([x.lo for x in unknown])
            if max([x.hi for x in unknown]) - base <= BIT_SPAN:
                _match_bits(s, unknown, base)
            else:
                _match_scattered(s, unknown)
            if any(x.lo == x.hi for x in unknown):
                return
        s.at_fixpoint(self)


def _match_bits(s: Solver, variables: list[Variable], base: int) -> None:
    choices = [x.bits() << (x.lo - base) for x in variables]
    viable = viable_choices(choices)[0]
    if viable != choices:
        for x, old, new in zip(variables, choices, viable, strict=True):
            if new != old:
                x.become_bits(s, base, new)


def _match_scattered(s: Solver, variables: list[Variable]) -> None:
    """Number the values first. A variable with as many values as rivals can always be served."""
    scarce = [list(domains.values_of(x.domain())) for x in variables if x.size() < len(variables)]
    bits = {value: 1 << i for i, value in enumerate({v for values in scarce for v in values})}
    viable, loose = viable_choices([sum([bits[value] for value in values]) for values in scarce])
    kept = iter(viable)
    for x, allowed in [(x, next(kept) if x.size() < len(variables) else loose) for x in variables]:
        lost = [value for value, bit in bits.items() if not bit & allowed]
        x.restrict(s, domains.complement(domains.from_values(lost)))


class Circuit(AllDistinct):
    """Also fails unless every node can still reach every other."""

    __slots__ = ()
    name = "circuit"

    def run(self, s: Solver) -> None:
        super().run(s)
        successors = [domains.to_bits(1, x.domain()) for x in self.variables]
        if not is_strongly_connected(successors):
            raise Inconsistent


@constraint("all_different(+term)")
def all_different(s: Solver, terms: Term) -> None:
    """The variables have different values. It acts when one of them becomes known."""
    AllDifferent(variables_of(s, terms)).post(s)


@constraint("all_distinct(+term)")
def all_distinct(s: Solver, terms: Term) -> None:
    """The variables have different values. It removes every value that cannot be used."""
    AllDistinct(variables_of(s, terms)).post(s)


@constraint("circuit(+term)")
def circuit(s: Solver, terms: Term) -> None:
    """Going from each position to the one that its variable names visits them all in one loop."""
    successors = variables_of(s, terms)
    for node, x in enumerate(successors, 1):
        x.narrow(s, 1, len(successors))
        if len(successors) > 1:
            x.remove(s, node)
    if len(successors) > 1:
        Circuit(successors).post(s)


class Cardinality(Propagator):
    """Each key is the value of as many variables as its count says."""

    __slots__ = ("counts", "items", "matching")
    event = ON_DOMAIN
    costly = True

    def __init__(self, items: list[Variable], counts: dict[int, Variable], matching: bool) -> None:
        self.variables = [*items, *counts.values()]
        self.items, self.counts, self.matching = items, counts, matching

    def run(self, s: Solver) -> None:
        counts = self.counts
        used = Counter([x.lo for x in self.items if x.lo == x.hi])
        unknown = [x for x in self.items if x.lo != x.hi]
        takers = {key: [x for x in unknown if key in x] for key in counts}
        for key, count in counts.items():
            count.narrow(s, used[key], used[key] + len(takers[key]))
        spare = len(self.items) - sum([count.lo for count in counts.values()])
        excess = sum([count.hi for count in counts.values()]) - len(self.items)
        for count, lo, hi in [(count, count.lo, count.hi) for count in counts.values()]:
            count.narrow(s, hi - excess, lo + spare)
        if self in s.queue:  # a count may be an item too, so what was read above is out of date
            return
        if not unknown:
            self.retire(s)
        for key, count in counts.items():
            if count.hi == used[key]:
                for x in takers[key]:
                    x.remove(s, key)
            elif count.lo == used[key] + len(takers[key]):
                for x in takers[key]:
                    x.fix(s, key)
        if self.matching and unknown and self not in s.queue:
            self._respect_maxima(s, unknown, used)
            if self not in s.queue:
                self._respect_minima(s, unknown, used)

    def _respect_maxima(self, s: Solver, unknown: list[Variable], used: Counter[int]) -> None:
        """Match each variable to a place, where a key has a place for each use that is left."""
        places, start = {}, 0
        for key, count in self.counts.items():
            places[key] = ((1 << (count.hi - used[key])) - 1) << start
            start += count.hi - used[key]
        choices = [sum([places[key] for key in domains.values_of(x.domain())]) for x in unknown]
        for x, old, new in zip(unknown, choices, viable_choices(choices)[0], strict=True):
            if new != old:
                x.restrict(s, domains.from_values([key for key in places if places[key] & new]))

    def _respect_minima(self, s: Solver, unknown: list[Variable], used: Counter[int]) -> None:
        """Match each use that is still needed to a variable, which must serve unless loose."""
        needed = [key for key, count in self.counts.items() for _ in range(count.lo - used[key])]
        takers = {k: sum([1 << i for i, x in enumerate(unknown) if k in x]) for k in set(needed)}
        viable, loose = viable_choices([takers[key] for key in needed])
        servers = dict(zip(needed, viable, strict=True))
        for i, x in enumerate(unknown):
            if not loose >> i & 1:
                x.restrict(s, domains.from_values([k for k in servers if servers[k] >> i & 1]))

    def goal(self) -> Term:
        pairs = make_list([[PAIR, key, count.term] for key, count in self.counts.items()])
        return compound("global_cardinality", list_term(self.items), pairs)


@constraint("post_cardinality(+term, +term, +bool)")
def post_cardinality(s: Solver, terms: Term, pairs: Term, matching: bool) -> None:
    """`global_cardinality/2`, with or without the pruning that needs a matching."""
    items = variables_of(s, terms)
    counts = {}
    for pair in list_items(pairs):
        if not is_compound(must_be_bound(pair), PAIR):
            raise domain_error("gcc_pair", pair)
        key = must_be_integer(deref(pair[1]))
        if key in counts:
            raise domain_error("gcc_unique_key_pairs", pairs)
        counts[key] = variable_of(s, pair[2])
    if not counts:
        raise Inconsistent
    keys = domains.from_values(counts)
    for x in items:
        x.restrict(s, keys)
    Cardinality(items, counts, matching).post(s)
