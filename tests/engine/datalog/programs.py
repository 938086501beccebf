"""Random stratified programs, and their meaning by trying every value for every variable."""

from dataclasses import dataclass
from itertools import product

from hypothesis import strategies as st

VARIABLES = "XYZW"
DOMAINS = (("1", "2", "3", "4"), ("a", "b", "c"), ("1", "1.0", "0.0", "-0.0"), ("1", "a", '"a"'))
STORED = {"e": 2, "f": 2, "n": 1, "t": 3}
STRATA = 3
COMPARISONS = {"<": float.__lt__, ">=": float.__ge__, "=:=": float.__eq__}


@dataclass(frozen=True)
class Goal:
    """A call, a test, or a connective whose `args` are goals."""

    name: str
    args: tuple

    def __str__(self):
        if self.name in ("\\+", "tnot"):
            return f"{self.name}(({self.args[0]}))"
        if self.name == "if":
            return "({} -> {} ; {})".format(*self.args)
        if not self.name.isalnum():
            return f"({self.args[0]} {self.name} {self.args[1]})"
        return f"{self.name}({','.join(self.args)})" if self.args else self.name

    def holds(self, values, model):
        name, args = self.name, self.args
        if name in ("\\+", "tnot"):
            return not args[0].holds(values, model)
        if name == "if":
            return args[1 if args[0].holds(values, model) else 2].holds(values, model)
        if name in ",;":
            return (all if name == "," else any)(goal.holds(values, model) for goal in args)
        row = tuple(values.get(arg, arg) for arg in args)
        if name in COMPARISONS:
            return COMPARISONS[name](*map(float, row))
        if name in ("=", "==", "\\=", "\\=="):
            return (row[0] == row[1]) != name.startswith("\\")
        if name == "integer":
            return row[0].isdigit()
        if "_" not in row:
            return row in model[name]
        return any(all(a in ("_", b) for a, b in zip(row, r, strict=True)) for r in model[name])


@dataclass
class Program:
    domain: tuple
    facts: dict
    arities: dict
    tabled: list
    strata: list  # of lists of (head, body)

    def __str__(self):
        lines = [f":- dynamic {name}/{arity}." for name, arity in STORED.items()]
        lines += [f":- table {name}/{self.arities[name]}." for name in self.tabled]
        lines += [f"{Goal(name, row)}." for name, rows in self.facts.items() for row in rows]
        for head, body in (rule for stratum in self.strata for rule in stratum):
            lines.append(f"{head} :- {', '.join(map(str, body))}.")
        return "\n".join([":- style_check(-singleton).", *lines, ""])

    def model(self):
        model = {name: set(self.facts.get(name, ())) for name in self.arities}
        assignments = [
            dict(zip(VARIABLES, values, strict=True))
            for values in product(self.domain, repeat=len(VARIABLES))
        ]
        for stratum in self.strata:
            while new := {
                (head.name, row)
                for head, body in stratum
                for values in assignments
                if (row := tuple(values.get(arg, arg) for arg in head.args)) not in model[head.name]
                and all(goal.holds(values, model) for goal in body)
            }:
                for name, row in new:
                    model[name].add(row)
        return model


class _Maker:
    """A `careless` one now and then puts goals in any order, or compares atoms as numbers."""

    def __init__(self, random, careless=False):
        self.random, self.careless = random, careless
        self.domain = random.choice(DOMAINS)
        self.arities = dict(STORED)
        self.tabled = []

    def program(self):
        rows = {name: list(product(self.domain, repeat=arity)) for name, arity in STORED.items()}
        facts = {
            name: self.random.choices(possible, k=self.random.randint(1, 2 + len(possible) // 3))
            for name, possible in rows.items()
        }
        strata = [self.stratum(level) for level in range(STRATA)]
        return Program(self.domain, facts, self.arities, self.tabled, strata)

    def stratum(self, level):
        lower, random = list(self.arities), self.random
        tabled = [f"{letter}{level}" for letter in "pq"[: random.randint(1, 2)]]
        helper = f"h{level}"  # it has no table, and is recursive only through those that do
        self.tabled += tabled
        self.arities |= {name: random.choice((0, 1, 2, 2, 2, 3)) for name in (*tabled, helper)}
        rules = [self.rule(helper, lower + tabled, lower) for _ in range(random.randint(1, 2))]
        for name in tabled:
            rules.append(self.rule(name, lower, lower))
            callees = [*lower, helper, *tabled * len(lower)]
            rules += [self.rule(name, callees, lower) for _ in range(random.randint(0, 2))]
            if self.arities[name] == 2 and random.random() < 0.5:
                rules.append(self.linear_rule(name, [n for n in lower if self.arities[n] == 2]))
        return rules

    def linear_rule(self, name, steps):
        names = self.random.sample([name, self.random.choice(steps)], 2)
        return Goal(name, ("X", "Z")), [Goal(names[0], ("X", "Y")), Goal(names[1], ("Y", "Z"))]

    def rule(self, name, callees, lower):
        body, bound = [], []
        for _ in range(self.random.randint(1, 3)):
            body.append(call := self.call(callees, VARIABLES))
            bound += [arg for arg in call.args if arg in VARIABLES]
            if self.random.random() < 0.4:
                body.append(self.test(bound, lower))
            if self.random.random() < 0.1:
                body.append(Goal("=", (variable := self.random.choice(VARIABLES), self.arg(bound))))
                bound.append(variable)
        if self.careless and self.random.random() < 0.3:
            self.random.shuffle(body)
        return self.call([name], bound), body

    def arg(self, variables):
        use_variable = variables and self.random.random() < 0.88
        return self.random.choice(variables if use_variable else self.domain)

    def call(self, names, variables):
        name = self.random.choice(names)
        return Goal(name, tuple(self.arg(variables) for _ in range(self.arities[name])))

    def test(self, bound, lower, depth=0):
        kind = self.random.choice(["\\+", "tnot", "call", "compare", "type", ";", ",", "if", "not"])
        if kind == "tnot" and (tabled := [name for name in lower if name in self.tabled]):
            return Goal("tnot", (self.call(tabled, bound),))
        if kind == "\\+":
            return Goal("\\+", (self.call(lower, [*bound, "_"]),))
        if kind == "type":
            return Goal("integer", (self.arg(bound),))
        if kind in (";", ",", "if", "not") and depth < 2:
            count = {"if": 3, "not": 1}.get(kind, 2)
            parts = tuple(self.test(bound, lower, depth + 1) for _ in range(count))
            return Goal("\\+" if kind == "not" else kind, parts)
        if kind == "call":
            return self.call(lower, bound)
        numeric = self.careless or "a" not in self.domain
        names = ["==", "\\=", "\\==", *(COMPARISONS if numeric else ())]
        return Goal(self.random.choice(names), (self.arg(bound), self.arg(bound)))


def programs(careless=False):
    return st.randoms(use_true_random=True).map(lambda random: _Maker(random, careless).program())
