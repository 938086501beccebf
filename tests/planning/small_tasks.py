"""Random small tasks, and exhaustive searches of them that share no code with the planners.

A formula is an atom's name, or a tuple that starts with "not", "and" or "or".
"""

from itertools import combinations, count
from typing import NamedTuple

from pylog.planning import parse_pddl


class Action(NamedTuple):
    needs: tuple
    effects: list  # of (condition, add, delete)
    cost: int


def text(formula):
    if isinstance(formula, str):
        return f"({formula})"
    return f"({formula[0]} {' '.join(map(text, formula[1:]))})"


def holds(formula, state):
    if isinstance(formula, str):
        return formula in state
    values = [holds(part, state) for part in formula[1:]]
    return {"and": all(values), "or": any(values), "not": not any(values)}[formula[0]]


class SmallTask:
    """`kind` is "strips", "adl" or "axioms"."""

    def __init__(self, random, kind):
        self.random, self.kind = random, kind
        self.basic = [f"p{number}" for number in range(random.randint(4, 7))]
        self.atoms, self.axioms = list(self.basic), {}
        for name in ("d0", "d1") if kind == "axioms" else ():
            self.axioms[name] = self.formula(2)
            self.atoms.append(name)
        self.actions = {f"(a{number})": self.action() for number in range(random.randint(5, 10))}
        self.initial = self.closed(self.some(0, 3))
        self.goal = self.formula(random.randint(2, 4))

    def some(self, least, most):
        return set(self.random.sample(self.basic, self.random.randint(least, most)))

    def literal(self, atom):
        return ("not", atom) if self.random.random() < 0.25 else atom

    def formula(self, size):
        parts = [self.literal(atom) for atom in self.random.sample(self.atoms, size)]
        if self.kind != "strips" and self.random.random() < 0.3:
            parts.append(("or", *map(self.literal, self.random.sample(self.atoms, 2))))
        return "and", *parts

    def action(self):
        effects = [(("and",), self.some(1, 2), self.some(0, 3))]
        for _ in range(0 if self.kind == "strips" else self.random.randint(0, 2)):
            effects.append((self.formula(1), self.some(0, 1), self.some(0, 2)))
        return Action(self.formula(self.random.randint(0, 2)), effects, self.random.randint(0, 4))

    def task(self):
        sections = [f"(:predicates {' '.join(map(text, self.atoms))})"]
        sections += [f"(:derived ({name}) {text(body)})" for name, body in self.axioms.items()]
        for step, (needs, effects, cost) in self.actions.items():
            parts = [
                ("when", when, ("and", *sorted(add), *[("not", atom) for atom in sorted(delete)]))
                for when, add, delete in effects
            ]
            effect = f"(and {' '.join(map(text, parts))} (increase (total-cost) {cost}))"
            sections.append(f"(:action {step[1:-1]} :precondition {text(needs)} :effect {effect})")
        facts = " ".join(map(text, sorted(self.initial.intersection(self.basic))))
        problem = f"(:init {facts}) (:goal {text(self.goal)}) (:metric minimize (total-cost))"
        domain = "\n".join(sections)
        return parse_pddl(f"(define (domain d) {domain})", f"(define (problem p) {problem})")

    def closed(self, state):
        state = set(state).intersection(self.basic)
        for name, body in self.axioms.items():
            if holds(body, state):
                state.add(name)
        return frozenset(state)

    def after(self, actions, state):
        fired = [effect for each in actions for effect in each.effects if holds(effect[0], state)]
        deleted = state.difference(*[delete for _, _, delete in fired])
        return self.closed(deleted.union(*[add for _, add, _ in fired]))

    def applicable(self, state):
        return [action for action in self.actions.values() if holds(action.needs, state)]

    def accepts(self, steps):
        state = self.initial
        for action in map(self.actions.get, steps):
            if not holds(action.needs, state):
                return False
            state = self.after([action], state)
        return holds(self.goal, state)

    def least(self, moves):
        """The least cost of reaching the goal, by relaxing every edge until nothing changes."""
        costs, pending = {self.initial: 0}, [self.initial]
        for state in pending:
            for actions, cost in moves(state):
                after = self.after(actions, state)
                if costs[state] + cost < costs.get(after, float("inf")):
                    costs[after] = costs[state] + cost
                    pending.append(after)
        return min((c for state, c in costs.items() if holds(self.goal, state)), default=None)

    def least_cost(self):
        return self.least(lambda state: [([each], each.cost) for each in self.applicable(state)])

    def fewest_steps(self):
        return self.least(lambda state: [([each], 1) for each in self.applicable(state)])

    def fewest_levels(self):
        def moves(state):
            for size in count(1):
                groups = [g for g in combinations(self.applicable(state), size) if independent(g)]
                if not groups:
                    return
                yield from ((group, 1) for group in groups)

        return self.least(moves)


def independent(actions):
    return not any(harms(a, b) or harms(b, a) for a, b in combinations(actions, 2))


def harms(one, other):
    [(_, add, delete)], [(_, other_add, _)] = one.effects, other.effects
    undone = (delete - add) | {("not", atom) for atom in add}
    return not undone.isdisjoint([*other.needs[1:], *other_add])
