"""Random models, and their answers by brute force."""

from collections import defaultdict
from itertools import product
from math import prod
from random import Random

from pylog import Engine
from pylog.uncertainty import chance, decision, utility

LAYERS = ["ab", "cde", "fg"]  # of predicates, each of which negates only earlier layers
CONSTANTS = (1, 2)
ATOMS = [f"{name}({x})" for layer in LAYERS for name in layer for x in CONSTANTS]


def engine_with(text, **options):
    """An engine that has the library, and the text from line 2 on."""
    kb = Engine(**options)
    kb.consult_text(":- use_module(library(uncertainty)). :- style_check(-singleton).\n" + text)
    return kb


class Program:
    """Clauses `(heads, body)`: a head is `(probability, atom)` and a literal `(sign, atom)`."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        self.clauses, worlds = [], 1
        for level, layer in enumerate(LAYERS):
            for name in [*layer, *random.choices(layer, k=3)]:
                heads, body = self._clause(level, name)
                if heads[0][0] < 1:
                    growth = (len(heads) + 1) ** len(self._instances(heads, body))
                    if worlds * growth > 300:
                        heads, growth = [(1, heads[0][1])], 1
                    worlds *= growth
                self.clauses.append((heads, body))
        self.evidence = {atom: random.random() < 0.5 for atom in random.sample(ATOMS, seed % 3)}

    def _clause(self, level, name):
        random = self.random
        lower, same = "".join(LAYERS[:level]), LAYERS[level]
        body = []
        for _ in range(random.randint(1, 2) if level else 0):
            used = random.choice(lower + same)
            body.append((True, f"{used}({random.choice('XY12')})"))
        bound = [v for v in "XY" if any(v in atom for _, atom in body)] * 2 + ["1", "2"]
        if lower and random.random() < 0.4:
            body.append((False, f"{random.choice(lower)}({random.choice(bound)})"))
        names = [name, *random.choices(same, k=random.random() < 0.3)]
        if level and random.random() < 0.5:
            return [(1, f"{name}({random.choice(bound)})")], body
        odds = [random.randint(1, 9 // len(names)) / 10 for _ in names]
        return [(p, f"{n}({random.choice(bound)})") for p, n in zip(odds, names, strict=True)], body

    @staticmethod
    def _instances(heads, body):
        variables = [v for v in "XY" if any(v in atom for _, atom in body)]
        tables = [
            str.maketrans(dict(zip(variables, map(str, values), strict=True)))
            for values in product(CONSTANTS, repeat=len(variables))
        ]
        return [[[(x, a.translate(t)) for x, a in part] for part in (heads, body)] for t in tables]

    def text(self):
        lines = []
        for heads, body in self.clauses:
            head = "; ".join(f"{p}::{atom}" if p < 1 else atom for p, atom in heads)
            goals = ", ".join(atom if sign else f"\\+ {atom}" for sign, atom in body)
            lines.append(f"{head} :- {goals}." if body else f"{head}.")
        lines += [f"query({atom})." for atom in ATOMS]
        lines += [f"evidence({atom}, {str(v).lower()})." for atom, v in self.evidence.items()]
        return "\n".join(lines) + "\n"

    def enumerated(self):
        """The probability of each atom, or None if the evidence is impossible."""
        choices = []
        for heads, body in [each for clause in self.clauses for each in self._instances(*clause)]:
            rest = 1 - sum(p for p, _ in heads)
            choices.append([(p, (atom, body)) for p, atom in heads] + [(rest, None)] * (rest > 0))
        totals, total = dict.fromkeys(ATOMS, 0.0), 0.0
        for world in product(*choices):
            model = _stratified_model([rule for _, rule in world if rule])
            if all((atom in model) == value for atom, value in self.evidence.items()):
                total += (weight := prod(p for p, _ in world))
                for atom in model:
                    totals[atom] += weight
        return {atom: weight / total for atom, weight in totals.items()} if total else None


def _stratified_model(rules):
    model = set()
    for layer in LAYERS:
        while new := {
            head
            for head, body in rules
            if head[0] in layer and head not in model and all((a in model) == s for s, a in body)
        }:
            model |= new
    return model


def random_network(seed, size=7, decisions=0):
    """Declarations. Each decision observes the one before, and what that one observed."""
    random, states, nodes, known = Random(seed), {}, [], []
    deciding = random.sample(range(size), decisions)

    def situations(parents):
        return product(*[states[parent] for parent in parents])

    def distribution(count):
        weights = [
            random.choice([0, 1, 2, 5, 9]) if not decisions else random.random()
            for _ in range(count)
        ]
        weights[random.randrange(count)] += 1
        return [weight / sum(weights) for weight in weights]

    for number in range(size):
        name = f"v{number}"
        parents = random.sample(sorted(states), min(len(states), random.randint(0, 3)))
        states[name] = ["a", "b", "c"][: random.randint(2 if decisions else 1, 3)]
        if number in deciding:
            nodes.append(decision(name, states[name], known := sorted({*known, *parents[:1]})))
            known = [*known, name]
        else:
            table = {key: distribution(len(states[name])) for key in situations(parents)}
            nodes.append(chance(name, states[name], table, parents))
    for number, index in enumerate(deciding):
        parents = sorted({f"v{index}", *random.sample(sorted(states), 2)})
        table = {key: random.uniform(-50, 100) for key in situations(parents)}
        nodes.append(utility(f"u{number}", table, parents))
    return nodes


def _entry(node, world):
    key = tuple(world[parent] for parent in node.parents)
    values = next(row.values for row in node.rows if row.pattern == key)
    return values[node.states.index(world[node.name]) if node.states else 0]


def enumerated_posteriors(nodes, evidence):
    """None if the evidence is impossible."""
    totals = defaultdict(float)
    for states in product(*[[evidence[n.name]] if n.name in evidence else n.states for n in nodes]):
        world = {node.name: state for node, state in zip(nodes, states, strict=True)}
        weight = prod(_entry(node, world) for node in nodes)
        for key in [None, *world.items()]:
            totals[key] += weight
    if not totals[None]:
        return None
    hidden = [node for node in nodes if node.name not in evidence]
    return {n.name: {s: totals[n.name, s] / totals[None] for s in n.states} for n in hidden}


def expectimax(nodes, policies=None):
    """The expected utility of the best strategy, or of these policies, from the decision tree."""
    by_name = {node.name: node for node in nodes}
    seen = [name for n in nodes if n.kind == "decision" for name in (*n.parents, n.name)]
    order = list(dict.fromkeys(seen + [n.name for n in nodes if n.states]))

    def worth(world):
        if len(world) == len(order):
            weight = prod(_entry(n, world) for n in nodes if n.kind == "chance")
            return weight * sum(_entry(n, world) for n in nodes if n.kind == "utility")
        node = by_name[order[len(world)]]
        states = node.states
        if policies and node.kind == "decision":
            observed, options = policies[node.name]
            states = [options[tuple(world[name] for name in observed)]]
        combine = max if node.kind == "decision" else sum
        return combine(worth({**world, node.name: state}) for state in states)

    return worth({})
