"""From instances to bit sets, keeping only what can matter to the goal.

A literal is relevant if the goal, or an operator that makes a relevant literal true, needs it.
The condition of an effect is relevant both ways, since a plan may have to keep it from firing.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from pylog.planning.instantiation import Case, Instance, Instances
from pylog.planning.strips import Operator, Outcome, Strips


def encode(instances: Instances, backward: bool = False, prune: bool = True) -> Strips:
    """A `backward` search must be able to ask that an effect's condition be false."""
    everything = instances.operators, set(range(len(instances.atoms)))
    operators, needed = _relevant(instances) if prune else everything
    wanted_false = _conditions(instances, operators)
    if backward:
        wanted_false |= {~x for each in operators for case, _ in each[4] for x in case}
    atoms = {max(literal, ~literal) for literal in needed}
    paired = sorted(atom for atom in atoms if ~atom in wanted_false)
    literals = [*paired, *[~atom for atom in paired], *sorted(atoms.difference(paired))]
    return _Encoder(instances, literals, len(paired)).task(operators)


def _conditions(instances: Instances, operators: list[Instance]) -> set[int]:
    cases = [*instances.goal, *[each[2] for each in operators]]
    cases += [case for each in operators for case, _ in each[4]]
    cases += [case for stratum in instances.strata for case, _ in stratum]
    return set().union(*cases)


def _relevant(instances: Instances) -> tuple[list[Instance], set[int]]:
    makers: dict[int, list[int]] = defaultdict(list)
    for number, (_, _, _, made, changes) in enumerate(instances.operators):
        for literal in made + [x for _, then in changes for x in then] if changes else made:
            makers[literal].append(number)
    supports: dict[int, list[int]] = defaultdict(list)
    for stratum in instances.strata:
        for case, head in stratum:
            supports[head] += case
            supports[~head] += [~literal for literal in case]
    needed: set[int] = set()
    kept: set[int] = set()
    fresh: set[int] = set().union(*instances.goal)
    while fresh:
        needed |= fresh
        numbers = set().union(*[makers[literal] for literal in fresh]) - kept
        kept |= numbers
        fresh = set().union(*[supports[literal] for literal in fresh])
        for number in numbers:
            _, _, case, _, changes = instances.operators[number]
            fresh.update(case)
            for when, _ in changes:
                fresh.update(when, [~literal for literal in when])
        fresh -= needed
    return [instances.operators[number] for number in sorted(kept)], needed


class _Encoder:
    def __init__(self, instances: Instances, literals: list[int], paired: int) -> None:
        self.instances = instances
        facts = [(instances.atoms[max(x, ~x)], x >= 0) for x in literals]
        self.strips = Strips(facts, paired, instances.task.notation)
        self.bits = [0] * (2 * len(instances.atoms))  # by literal: negations count from the end
        for fact, literal in enumerate(literals):
            self.bits[literal] = 1 << fact

    def facts(self, literals: Iterable[int]) -> int:
        facts, bits = 0, self.bits
        for literal in literals:
            facts |= bits[literal]
        return facts

    def effect(self, made: list[int], overriding: Iterable[int] = ()) -> tuple[int, int]:
        """What is added and what is deleted, where adding an atom overrides deleting it."""
        add = delete = 0
        bits = self.bits
        for literal in made:
            if literal >= 0 or not (~literal in made or ~literal in overriding):
                add |= bits[literal]
                delete |= bits[~literal]
        return add, delete

    def operator(self, instance: Instance) -> Operator:
        self.instances.poll()
        name, cost, case, made, changes = instance
        operator = Operator(self.facts(case), *self.effect(made))
        operator.name, operator.cost, operator.conditional = name, cost, []
        for when, then in changes:
            outcome = Outcome(self.facts(when), *self.effect(then, made))
            if outcome.add or outcome.delete:
                operator.conditional.append(outcome)
        return operator

    def axiom(self, case: Case, head: int) -> Outcome:
        return Outcome(self.facts(case), self.bits[head], 0)

    def task(self, operators: list[Instance]) -> Strips:
        strips, instances = self.strips, self.instances
        # Bit sets are read from the top, so this tries operators in the order of their names.
        strips.operators = [self.operator(each) for each in reversed(operators)]
        strips.goals = [self.facts(case) for case in instances.goal]
        strata = [[self.axiom(*a) for a in each if self.bits[a[1]]] for each in instances.strata]
        strips.strata = [stratum for stratum in strata if stratum]
        strips.derived = self.facts(head for stratum in instances.strata for _, head in stratum)
        true = instances.task.initial
        initial = self.facts(n if atom in true else ~n for n, atom in enumerate(instances.atoms))
        strips.initial = strips.closed(initial)
        return strips
