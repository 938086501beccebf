"""The well-founded model of a program without variables.

Truth and falsity spread through the rules, each literal being visited once. When that stops, the
atoms that could only be derived from each other are false, and spreading goes on from those.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

Atom = Hashable
Rule = tuple[Atom, Sequence[Atom], Sequence[Atom]]  # head, positive goals, negated goals


def well_founded_model(rules: Sequence[Rule]) -> dict[Atom, bool]:
    """The truth of every atom that is not undefined."""
    return _Solver(rules).solve()


class _Solver:
    """Rules go by their numbers."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self.truth: dict[Atom, bool] = {}
        self.unproved = {n: len(rule[1]) + len(rule[2]) for n, rule in enumerate(rules)}
        self.chances = Counter(head for head, _, _ in rules)  # rules that have not failed
        # The rules that need each atom to be true, and those that need it to be false.
        self.needing: dict[tuple[Atom, bool], list[int]] = defaultdict(list)
        for number, (_, positive, negated) in enumerate(rules):
            for atom in positive:
                self.needing[atom, True].append(number)
            for atom in negated:
                self.needing[atom, False].append(number)

    def solve(self) -> dict[Atom, bool]:
        self.spread([(self.rules[n][0], True) for n, left in self.unproved.items() if not left])
        unknown = {*self.chances, *[atom for atom, _ in self.needing]}
        while unfounded := (unknown := unknown - self.truth.keys()) - self.derivable():
            self.spread([(atom, False) for atom in unfounded])
        return self.truth

    def spread(self, news: list[tuple[Atom, bool]]) -> None:
        for atom, value in news:
            if atom in self.truth:
                continue
            self.truth[atom] = value
            for number in self.needing.get((atom, value), ()):
                if number in self.unproved:
                    self.unproved[number] -= 1
                    if not self.unproved[number]:
                        news.append((self.rules[number][0], True))
            for number in self.needing.get((atom, not value), ()):
                if self.unproved.pop(number, None) is not None:
                    head = self.rules[number][0]
                    self.chances[head] -= 1
                    if not self.chances[head]:
                        news.append((head, False))

    def derivable(self) -> set[Atom]:
        """What would follow if every negation that is still open held."""
        rules, truth = self.rules, self.truth
        missing = {n: sum(atom not in truth for atom in rules[n][1]) for n in self.unproved}
        ready = [number for number, count in missing.items() if not count]
        found: set[Atom] = set()
        for number in ready:
            head = rules[number][0]
            if head in found or head in truth:
                continue
            found.add(head)
            for user in self.needing.get((head, True), ()):
                if user in missing:
                    missing[user] -= 1
                    if not missing[user]:
                        ready.append(user)
        return found
