"""After random changes, matches equal Prolog's own answers, and labels equal brute force."""

import random
from itertools import combinations
from time import process_time

import pytest

from pylog import Term
from pylog.knowledge import Knowledge, KnowledgeError

VALUES = ["a", "1", "1.0", "2", "f(1)", "f(a)"]


def conditions(dice, bound, depth):
    """The same conditions twice: for a rule, and as a Prolog goal."""
    ours, theirs = [], []
    for _ in range(dice.randint(1, 3 - depth)):
        roll = dice.random()
        if roll < 0.3 and depth < 2:
            inner, goal = conditions(dice, set(bound), depth + 1)
            ours.append(f"not ({inner})"), theirs.append(f"\\+ ({goal})")
            continue
        known = sorted(bound)
        if roll < 0.42 and known:
            text = f"{dice.choice(known)} {dice.choice(['@<', '==', '@>='])} {dice.choice(known)}"
        elif roll < 0.5 and known:
            text = f"member(W, [{dice.choice(known)}, a])"
            bound.add("W")
        else:
            args = dice.choices(["X", "Y", "Z", "X", "Y", "f(X)", "a", "1"], k=2)
            text = dice.choice([f"p({args[0]}, {args[1]})", f"q({args[0]}, {args[1]})", "r(X)"])
            bound.update(name for name in "XYZ" if name in text)
        ours.append(text), theirs.append(text)
    return " and ".join(ours), ", ".join(theirs)


@pytest.mark.parametrize("seed", range(10))
def test_incremental_matching_equals_prolog(system, seed):
    dice, kb, goals = random.Random(seed), system(":- dynamic p/2, q/2, r/1."), {}
    for _ in range(40):
        if len(goals) < 3 or dice.random() < 0.1:
            name, bound = dice.randrange(4), set()
            text, goal = conditions(dice, bound, 0)
            seen = f"seen([{', '.join(sorted(bound))}])"
            kb.add_rule(f"rule {name} if {text} then {seen}")
            goals[name] = f"{goal}, Seen = {seen}"
        for _ in range(dice.randint(1, 4)):
            x, y = dice.choices(VALUES, k=2)
            fact = dice.choice([f"p({x}, {y})", f"q({x}, {y})", f"r({x})"])
            kb.engine.holds(f"retract({fact}) -> true ; assertz({fact})")
        if dice.random() < 0.1:
            kb = Knowledge(kb.engine.fork())
        found = {(f.rule, str(f).split("=> ")[1].replace(" ", "")) for f in kb.conflict_set()}
        assert found == {(n, str(a.Seen)) for n, g in goals.items() for a in kb.engine.query(g)}


NODES = list("abcdefg")


def subsets(items):
    return [set(each) for size in range(len(items) + 1) for each in combinations(items, size)]


def stable_sets(justifications, premises):
    def closure(guess):
        found = set(premises)
        for _ in range(len(NODES) + 1):
            found |= {
                n for n, ins, outs in justifications if found >= {*ins} and not guess & {*outs}
            }
        return found

    closures = [(guess, closure(guess)) for guess in subsets(NODES)]
    return [found for guess, found in closures if found - {"contradiction"} == guess]


def random_justification(dice, nodes=NODES):
    return dice.choice(nodes), *[dice.sample(NODES, dice.choice([0, 1, 1, 2])) for _ in "io"]


@pytest.mark.parametrize("seed", range(8))
def test_labels_equal_brute_force(system, seed):
    dice, justifications, premises = random.Random(seed), [], set()
    kb = system(":- dynamic a/0, b/0, c/0, d/0, e/0, f/0, g/0.")
    for _ in range(40):
        roll, node = dice.random(), dice.choice(NODES)
        if roll < 0.5:
            justifications.append(random_justification(dice))
            kb.engine.add_fact("justification", *justifications[-1])
        elif roll < 0.7 and justifications:
            gone = dice.choice(justifications)
            justifications = [each for each in justifications if each != gone]
            kb.engine.remove_facts("justification", *gone)
        else:
            premises ^= {node}
            change = "assume" if node in premises else "withdraw"
            kb.engine.holds(
                f"catch({change}({node}), error(knowledge_error(odd_loop, _), _), true)"
            )
        if dice.random() < 0.1:
            kb = Knowledge(kb.engine.fork())
        if expected := stable_sets(justifications, premises):
            assert set(filter(kb.believes, NODES)) in expected
        else:
            with pytest.raises(KnowledgeError, match="odd loop"):
                kb.believes("a")
        found = [{*each} | premises for each in kb.belief_sets()]
        assert sorted(map(sorted, found)) == sorted(map(sorted, expected))


@pytest.mark.parametrize("seed", range(12))
def test_repairs_equal_brute_force(system, seed):
    dice, kb, leaves = random.Random(seed), system(), NODES[:4]
    premises = set(dice.sample(leaves, 2))
    justifications = []
    for place, node in [*enumerate(NODES[4:], 4), (7, "contradiction")] * 2:
        listed = dice.sample(NODES[:place], 2)
        justifications.append((node, listed[: (cut := dice.randint(1, 2))], listed[cut:]))
    kb.engine.add_facts("justification", justifications)
    for each in premises:
        kb.assume(each)
    good = [
        s
        for s in subsets(leaves)
        if "contradiction" not in stable_sets(justifications, premises ^ s)[0]
    ]
    minimal = [sorted(s) for s in good if not any(other < s for other in good)]
    assert sorted(sorted(c.args[0] for c in repair) for repair in kb.repairs()) == sorted(minimal)
    assert kb.resolve_contradictions() != kb.believes("contradiction")


def test_a_change_costs_the_same_in_a_large_memory(system):
    def cost(size):
        kb = system("""
            if state(X, on) and link(X, Y) and item(Y) and not broken(Y) then believe(live(Y)).
        """)
        kb.engine.add_facts("state", [(n, "on") for n in range(size)])
        kb.engine.add_facts("link", [(n, n) for n in range(size)])
        kb.engine.add_facts("item", [(n,) for n in range(size)])
        times = []
        for n in range(40):
            start = process_time()
            kb.assume(Term("broken", n)), kb.withdraw(Term("item", n))
            kb.withdraw(Term("broken", n)), kb.assume(Term("item", n))
            assert kb.run()
            times.append(process_time() - start)
        return sorted(times)[20]

    assert cost(2000) < 3 * cost(40)
