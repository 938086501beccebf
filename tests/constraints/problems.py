"""Random constraint problems, each as Prolog text and as a Python test for brute force."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations, pairwise, product
from operator import add, eq, ge, gt, le, lt, mul, ne, sub

NAMES = "ABCD"
RELATIONS = {"#=": eq, "#\\=": ne, "#<": lt, "#=<": le, "#>": gt, "#>=": ge}
CONNECTIVES = {"#/\\": min, "#\\/": max, "#\\": ne, "#==>": le, "#<==": ge, "#<==>": eq}


def quotient(x, y):
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


def power(x, y):
    """Undefined functions raise ZeroDivisionError, which makes their comparison false."""
    if y < 0 and abs(x) > 1:
        raise ZeroDivisionError
    return x ** abs(y)


LINEAR = {"({} + {})": add, "({} - {})": sub}
FUNCTIONS = LINEAR | {
    "({} * {})": mul,
    "min({}, {})": min,
    "max({}, {})": max,
    "abs({} - {})": lambda x, y: abs(x - y),
    "({} // {})": quotient,
    "({} div {})": lambda x, y: x // y,
    "({} mod {})": lambda x, y: x % y,
    "({} rem {})": lambda x, y: x - y * quotient(x, y),
    "({} /\\ {})": lambda x, y: x & y,
}


@dataclass
class Piece:
    """An expression, a list or a constraint, and its value under an assignment."""

    text: str
    value: object

    def __str__(self):
        return self.text


def built(template, function, *parts):
    return Piece(template.format(*parts), lambda env: function(*(p.value(env) for p in parts)))


def listed(parts):
    return built(f"[{', '.join(['{}'] * len(parts))}]", lambda *values: list(values), *parts)


def fixed(value):
    return Piece(f"({value})", lambda env: value)


def named(name):
    return Piece(name, lambda env: env[name])


def leaf(r):
    return named(r.choice(NAMES)) if r.random() < 0.75 else fixed(r.randint(-3, 5))


def leaves(r, count):
    return listed([named(n) if r.random() < 0.85 else leaf(r) for n in r.sample(NAMES, count)])


def expression(r, depth, functions):
    if not depth or r.random() < 0.3:
        return leaf(r)
    if r.random() < 0.2:
        return built("({} * {})", mul, fixed(r.randint(-3, 3)), expression(r, depth - 1, functions))
    if functions is FUNCTIONS and r.random() < 0.15:
        return built("({} ^ {})", power, leaf(r), leaf(r))
    operands = [expression(r, depth - 1, functions) for _ in range(2)]
    return built(*r.choice(list(functions.items())), *operands)


def comparison(r, functions=FUNCTIONS):
    name, test = r.choice([*RELATIONS.items(), ("#=", eq)])
    sides = [expression(r, depth, functions) for depth in r.sample([0, 1, 1, 2], 2)]
    defined = built(f"({{}} {name} {{}})", test, *sides)

    def holds(env):
        try:
            return defined.value(env)
        except ZeroDivisionError:
            return False

    return Piece(defined.text, holds)


def formula(r, depth=2):
    if not depth or r.random() < 0.2:
        return r.choice([comparison, comparison, comparison, membership, table])(r)
    if r.random() < 0.2:
        return built("(#\\ {})", lambda p: not p, formula(r, depth - 1))
    name, test = r.choice(list(CONNECTIVES.items()))
    return built(f"({{}} {name} {{}})", test, formula(r, depth - 1), formula(r, depth - 1))


def membership(r, name=None, values=None):
    values = values or r.sample(range(-3, 6), 4)
    domain = " \\/ ".join(f"({value})" for value in values)
    return built(f"({{}} in {domain})", values.__contains__, named(name or r.choice(NAMES)))


def table(r):
    rows = [[r.randint(-1, 4) for _ in range(2)] for _ in range(12)]
    return built(f"tuples_in([{{}}], {rows})", rows.__contains__, leaves(r, 2))


def is_circuit(successors):
    node, visited = 1, set()
    while 1 <= node <= len(successors) and node not in visited:
        visited.add(node)
        node = successors[node - 1]
    return node == 1 and len(visited) == len(successors)


def fits(starts, lengths, uses, limit):
    load = Counter()
    for start, length, use in zip(starts, lengths, uses, strict=True):
        load.update(dict.fromkeys(range(start, start + length), use))
    return min(lengths) > 0 and min(uses) >= 0 and max(load.values()) <= limit


def cumulative(r):
    def amounts():
        return [leaf(r) if r.random() < 0.2 else fixed(r.randint(1, 2)) for _ in range(3)]

    columns = [named(name) for name in r.sample(NAMES, 3)], amounts(), amounts()
    tasks = ", ".join("task({}, {}, _, {}, _)".format(*task) for task in zip(*columns, strict=True))
    test = built("", lambda *values: fits(*values, 3), *map(listed, columns))
    return Piece(f"[{', '.join(NAMES)}] ins -9..9, cumulative([{tasks}], [limit(3)])", test.value)


def global_constraint(r):
    def differ(values):
        return len(set(values)) == len(values)

    def counted(values, a, b, c):
        return Counter(values) == Counter({1: a, 2: b, 3: c}) and min(a, b, c) >= 0

    def apart(starts):
        tasks = combinations(zip(starts, [1, 2, 2], strict=True), 2)
        return all(a + m <= b or b + n <= a for (a, m), (b, n) in tasks)

    def is_at(index, items, value):
        return 1 <= index <= len(items) and items[index - 1] == value

    three, four = leaves(r, 3), leaves(r, 4)
    counts = [leaf(r) if r.random() < 0.4 else fixed(r.randint(0, 2)) for _ in range(2)]
    cardinality = "global_cardinality({}, [1-{}, 2-{}, 3-_])"
    return r.choice(
        [
            built("all_different({})", differ, three),
            built("all_distinct({})", differ, four),
            built("element({}, {}, {})", is_at, leaf(r), three, leaf(r)),
            built("sum({}, #=, {})", lambda xs, y: sum(xs) == y, three, leaf(r)),
            built("chain({}, #=<)", lambda xs: all(a <= b for a, b in pairwise(xs)), three),
            built("lex_chain([{}, {}])", le, three, leaves(r, 3)),
            built("circuit({})", is_circuit, four),
            built("serialized({}, [1, 2, 2])", apart, three),
            built(cardinality, lambda xs, a, b: counted(xs, a, b, 4 - a - b), four, *counts),
            table(r),
            cumulative(r),
        ]
    )


def unification(r):
    return built("{} = {}", eq, named(r.choice(NAMES)), leaf(r))


KINDS = {
    "linear": lambda r: comparison(r, LINEAR),
    "nonlinear": comparison,
    "reified": formula,
    "global": global_constraint,
}


class Problem:
    """Constraints of one kind, domains and perhaps a unification, posted in any order."""

    def __init__(self, r, kind):
        lowest = 0 if kind == "global" else -4
        self.domains = [sorted(r.sample(range(lowest, 6), r.randint(3, 5))) for _ in NAMES]
        self.constraints = [KINDS[kind](r) for _ in range(r.randint(1, 2))]
        if r.random() < 0.3:
            self.constraints.append(unification(r))
        ranges = [membership(r, *each) for each in zip(NAMES, self.domains, strict=True)]
        steps = ranges + self.constraints
        self.goal = ", ".join(map(str, r.sample(steps, len(steps))))
        self.strategy = [
            r.choice(["leftmost", "ff", "ffc", "min", "max"]),
            r.choice(["up", "down"]),
            r.choice(["step", "enum", "bisect"]),
        ]

    def query(self, options):
        """Binds `All` to the list of solutions."""
        row = f"[{', '.join(NAMES)}]"
        return f"findall({row}, ({self.goal}, labeling([{', '.join(options)}], {row})), All)"

    def solutions(self):
        """By brute force, in ascending order."""
        return [
            list(values)
            for values in product(*self.domains)
            if all(c.value(dict(zip(NAMES, values, strict=True))) for c in self.constraints)
        ]
