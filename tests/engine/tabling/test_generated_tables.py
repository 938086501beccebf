"""Random programs with negation have their well-founded models, by brute force and by SWI."""

import os
import random
from itertools import product

import pytest

from pylog import Engine
from pylog.swi import compare

CONSTANTS = (1, 2, 3)
VARIABLES = "XYZ"
ARITIES = {"p": 1, "q": 2, "r": 1, "s": 2, "t": 0}
PROGRAMS = int(os.environ.get("PYLOG_TABLING_PROGRAMS", "40"))


def literal(rng, names, terms):
    name = rng.choice(names)
    return (name, *rng.choices(terms, k=ARITIES.get(name, 2)))


def random_rule(rng, name, layered):
    """A head, positive goals and negated goals. The positive goals bind every variable."""
    terms = [*VARIABLES, *VARIABLES, *CONSTANTS]
    names = [*ARITIES]
    level = names.index(name)
    callable_, negatable = (
        (names[: level + 1], ["e", *names[:level]]) if layered else (names, names)
    )
    positive = [literal(rng, [*callable_, "e", "e", "e"], terms) for _ in range(rng.randint(0, 2))]
    bound = [term for goal in positive for term in goal[1:]] or CONSTANTS
    negated = [literal(rng, negatable, bound) for _ in range(rng.choice((0, 0, 1, 1, 2)))]
    return literal(rng, [name], bound), positive, negated


def random_program(rng):
    edges = rng.sample(list(product(CONSTANTS, repeat=2)), rng.randint(2, 6))
    layered = rng.random() < 0.3
    rules = [random_rule(rng, name, layered) for name in ARITIES for _ in range(rng.randint(1, 4))]
    return [(("e", *edge), [], []) for edge in edges] + rules


def written(goal):
    return f"{goal[0]}({','.join(map(str, goal[1:]))})" if goal[1:] else goal[0]


def depends_on(rules, name, other):
    reached = [name]
    for each in reached:
        called = {g[0] for head, pos, neg in rules if head[0] == each for g in (*pos, *neg)}
        reached += called.difference(reached)
    return other in reached


def source(rules):
    """A negation is plain `\\+` where no table can be incomplete or undefined."""
    paradoxical = {h[0] for h, _, neg in rules for g in neg if depends_on(rules, g[0], h[0])}

    def negation(goal):
        is_plain = not any(depends_on(rules, goal[0], name) for name in paradoxical)
        return f"\\+ {written(goal)}" if is_plain else f"tnot({written(goal)})"

    lines = [f":- table {name}/{arity}." for name, arity in ARITIES.items()]
    for head, positive, negated in rules:
        body = [*map(written, positive), *map(negation, negated)]
        lines.append(f"{written(head)} :- {', '.join(body) or 'true'}.")
    return "\n".join(lines) + "\n"


def ground_rules(rules):
    for values in product(CONSTANTS, repeat=len(VARIABLES)):
        value = dict(zip(VARIABLES, values, strict=True))
        for head, *bodies in rules:
            goals = [{tuple(map(value.get, g, g)) for g in body} for body in bodies]
            yield tuple(map(value.get, head, head)), *goals


def consequences(rules, assumed):
    """The least model, if exactly the negations of what is not assumed hold."""
    model = set()
    while more := {h for h, pos, neg in rules if pos <= model and not neg & assumed} - model:
        model |= more
    return model


def alternating_fixpoint(rules):
    """For each atom that is not false, whether it is true."""
    rules, true = list(ground_rules(rules)), set()
    while (larger := consequences(rules, possible := consequences(rules, true))) != true:
        true = larger
    return {atom: atom in true for atom in possible}


def random_calls(rng):
    """Bound and open calls, in an order that decides which table leads each component."""
    calls = [(name, *VARIABLES[:arity]) for name, arity in ARITIES.items()]
    calls += [literal(rng, [*ARITIES], ["X", "Y", *CONSTANTS]) for _ in range(6)]
    return rng.sample(calls, len(calls))


def answers_in(model, call):
    found = set()
    for values in product(CONSTANTS, repeat=2):
        atom = tuple(map(dict(zip("XY", values, strict=True)).get, call, call))
        if atom in model:
            found.add((written(atom), model[atom]))
    return sorted(found)


def asking(call):
    return (
        f"call_delays({written(call)}, _D), term_to_atom({written(call)}, Atom), "
        "( _D == true -> Truth = true ; Truth = undefined )"
    )


@pytest.mark.parametrize("datalog", ["true", "false"])
def test_answers_are_the_well_founded_model(tier, datalog):
    for seed in range(PROGRAMS if tier == "stored" else PROGRAMS // 8):
        rng = random.Random(seed)
        rules = random_program(rng)
        model = alternating_fixpoint(rules)
        engine = Engine()
        engine.once(f"set_prolog_flag(datalog, {datalog})")
        engine.consult_text(source(rules))
        for call in random_calls(rng):
            found = sorted((a.Atom, a.Truth == "true") for a in engine.query(asking(call)))
            assert found == answers_in(model, call), f"seed {seed}: {written(call)}"


def test_swi_prolog_agrees(swipl):
    """Not for every seed: SWI-Prolog leaves some false answers undefined."""
    for seed in range(6):
        rng = random.Random(seed)
        text = source(random_program(rng))
        goals = " ; ".join(asking(call) for call in random_calls(rng))
        result = compare(goal=f"setof(Atom-Truth, X^Y^_D^({goals}), Found)", text=text)
        assert result.agree, f"seed {seed}\n{result}"
