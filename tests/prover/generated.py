"""Random formulas, and their truth in small models by direct evaluation."""

from itertools import product

from pylog import Term, Variable

PREDICATES = {"p": 1, "q": 1, "r": 2, "s": 0}
CONNECTIVES = {
    "not": lambda a: not a,
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "implies": lambda a, b: b or not a,
    "iff": lambda a, b: a == b,
}


def random_term(rng, variables, functions):
    if functions and rng.random() < 0.2:
        return Term("f", random_term(rng, variables, functions))
    return rng.choice([*variables, *variables, *variables, "a", "b"])


def random_formula(rng, depth, equality, functions, variables=()):
    if depth == 0 or rng.random() < 0.1:
        name = "=" if equality and rng.random() < 0.35 else rng.choice(list(PREDICATES))
        terms = [random_term(rng, variables, functions) for _ in range(PREDICATES.get(name, 2))]
        return Term(name, *terms) if terms else rng.choice(["s"] * 6 + ["true", "false"])
    name = rng.choice([*CONNECTIVES, "all", "all", "exists"])
    if name in ("all", "exists"):
        var = Variable(rng.choice("XYZ"))
        inner = random_formula(rng, depth - 1, equality, functions, (*variables, var))
        return Term(name, var, inner)
    count = 1 if name == "not" else 2
    return Term(
        name,
        *[random_formula(rng, depth - 1, equality, functions, variables) for _ in range(count)],
    )


def random_problem(rng):
    shape = rng.random() < 0.6, rng.random() < 0.5
    premises = [random_formula(rng, rng.randint(1, 4), *shape) for _ in range(rng.randint(0, 4))]
    return premises, random_formula(rng, rng.randint(1, 5), *shape)


def value(term, model, scope):
    if isinstance(term, Variable):
        return scope[term]
    name, args = (term, ()) if isinstance(term, str) else (term.name, term.args)
    row = tuple(value(each, model, scope) for each in args)
    return model.functions.get((name, len(row)), {}).get(row, 0)


def holds(formula, model, scope=None):
    scope = scope or {}
    name, args = (formula, ()) if isinstance(formula, str) else (formula.name, formula.args)
    if name in ("true", "false"):
        return name == "true"
    if name in ("all", "exists"):
        cases = (holds(args[1], model, {**scope, args[0]: each}) for each in range(model.size))
        return all(cases) if name == "all" else any(cases)
    if name in CONNECTIVES:
        return CONNECTIVES[name](*[holds(each, model, scope) for each in args])
    row = tuple(value(each, model, scope) for each in args)
    return row[0] == row[1] if name == "=" else row in model.predicates.get((name, len(row)), ())


def random_model(rng, kind):
    size = rng.randint(1, 3)

    def rows(arity):
        return product(range(size), repeat=arity)

    functions = {
        key: {row: rng.randrange(size) for row in rows(key[1])}
        for key in [("a", 0), ("b", 0), ("f", 1)]
    }
    predicates = {
        key: {row for row in rows(key[1]) if rng.random() < 0.5} for key in PREDICATES.items()
    }
    return kind(size, functions, predicates)


def is_countermodel(model, premises, conjecture):
    return not holds(conjecture, model) and all(holds(each, model) for each in premises)
