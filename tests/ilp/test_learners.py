"""The relational learners find known definitions, and keep their promises."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import product
from random import Random
from time import monotonic

import pytest

from benchmarks.learning import generated_orders
from pylog import Engine, Limits, Term, ilp
from tests.shell import ROOT

EXAMPLES = ROOT / "examples" / "learning"
each_learner = pytest.mark.parametrize("learner", ["progol", "foil"])


def engine_with(program):
    engine = Engine()
    engine.consult_text(program)
    return engine


def split(atoms, is_true):
    atoms = list(atoms)
    return [a for a in atoms if is_true(*a.args)], [a for a in atoms if not is_true(*a.args)]


@each_learner
def test_ancestor_holds_of_another_family(learner):
    task = ilp.read_task(EXAMPLES / "ancestor.pl").with_settings(learner=learner, closed_world=True)
    other = engine_with(str(ilp.learn(task).theory))
    other.add_facts("parent", [(n, n + 1) for n in range(9)])
    assert set(other.rows("ancestor(A, B)")) == {(a, b) for b in range(10) for a in range(b)}


@each_learner
def test_member_without_modes(learner):
    lists = [list(items) for size in range(4) for items in product("abc", repeat=size)]
    atoms = [Term("has", item, items) for item in "abc" for items in lists]
    theory = ilp.fit(Engine(), *split(atoms, lambda item, items: item in items), learner=learner)
    assert theory.clauses == ["has(A, [A|_]).", "has(A, [_|B]) :- has(A, B)."]
    assert ilp.predict(theory, ["has(z, [u,v,w,x,y,z])", "has(z, [y])"]) == [True, False]


@each_learner
def test_a_recursion_that_follows_a_cycle_is_tabled(learner):
    engine = engine_with("edge(a,b). edge(b,c). edge(c,a). edge(c,d). edge(e,f).")
    atoms = [Term("reaches", *pair) for pair in product("abcdef", repeat=2)]
    examples = split(atoms, lambda x, y: (x in "abc" and y in "abcd") or x + y == "ef")
    plain = ilp.fit(engine, *examples, learner=learner, tabling=False)
    assert plain and all(clause.count("reaches") == 1 for clause in plain.program)
    ring = engine_with(str(ilp.fit(engine, *examples, learner=learner)))
    ring.add_facts("edge", [(n, (n + 1) % 20) for n in range(20)] + [(20, 0)])
    assert set(ring.rows("reaches(A, B)")) == set(product(range(21), range(20)))


def test_a_base_case_that_no_example_shows():
    die = Random(0)
    lists = [die.sample(range(99), die.randrange(7, 20)) for _ in range(12)]
    positives = [Term("final", items, items[-1]) for items in lists]
    negatives = [Term("final", items, die.choice(items[:-1])) for items in lists]
    theory = ilp.fit(Engine(), positives, negatives)
    assert theory.clauses == ["final([A], A).", "final([_|A], B) :- final(A, B)."]


def test_predictions_see_facts_that_are_added_later():
    engine = engine_with("ripe(a).")
    theory = ilp.fit(engine, ["sells(a)"], ["sells(b)"])
    assert theory.predict(["sells(c)"]) == [False]
    engine.add_fact("ripe", "c")
    assert theory.predict(["sells(c)"]) == [True]
    with pytest.raises(ilp.LearningError, match="about sells/1, unlike ripe"):
        theory.predict(["ripe(c)"])


def test_the_time_limit_covers_testing():
    engine = engine_with("slow(X) :- between(1, 20000, _), fail ; X == n1.")
    examples = [
        ilp.Example(Term("p", f"n{n}", n), n > 0, int(abs(n) > 1)) for n in range(-999, 9999)
    ]
    report = ilp.learn(ilp.Task(engine, tuple(examples)), test_fold=1, limits=Limits(seconds=0.3))
    assert report.is_sample and report.timed_out and 0 < report.confusion.total() < 9999


@each_learner
def test_rules_with_several_parts(learner):
    engine, positives, negatives = generated_orders(300)
    theory = ilp.fit(engine, positives[::2], negatives[::2], learner=learner)
    assert ilp.score(theory, positives[1::2], negatives[1::2]) == 1
    assert len(theory.clauses) == 2
    assert not engine.holds("current_predicate(held/1)")


@pytest.mark.parametrize("learner", ["foil", "auto"])
def test_noise_is_not_learned(learner):
    engine, positives, negatives = generated_orders(400)
    die, noisy = Random(1), ([], [])
    for label, examples in enumerate([positives, negatives]):
        for example in examples:
            noisy[label ^ (die.random() < 0.1)].append(example)
    assert ilp.fit(engine, *noisy, learner=learner).score(positives, negatives) == 1


def test_foil_sees_a_rare_negative_among_many():
    engine = Engine()
    engine.add_facts("ripe", [(n,) for n in range(101)])
    engine.add_facts("whole", [(n,) for n in range(6000) if n != 100])
    negatives = [Term("sells", n) for n in (101, 100, *range(102, 6000))]
    theory = ilp.fit(engine, [Term("sells", n) for n in range(100)], negatives, learner="foil")
    assert theory.clauses == ["sells(A) :- ripe(A), whole(A)."]


def test_negation():
    engine = Engine()
    engine.add_facts("bird", [(f"x{n}",) for n in range(20)])
    engine.add_facts("penguin", [(f"x{n}",) for n in range(6)])
    examples = split([Term("flies", f"x{n}") for n in range(30)], lambda x: 6 <= int(x[1:]) < 20)
    assert ilp.fit(engine, *examples).clauses == ["flies(A) :- bird(A), \\+ penguin(A)."]


@each_learner
def test_constants_and_thresholds(learner):
    task = ilp.read_task(EXAMPLES / "orders.b").with_settings(learner=learner, clauselength=5)
    [rule] = ilp.learn(task).theory.rules
    assert "kind(B, battery)" in rule.text and ">" in rule.text
    assert (rule.positives, rule.negatives) == (3, 0)


@each_learner
def test_constants_in_the_head(learner):
    engine = engine_with("fur(cat). fur(dog). fins(cod). fins(eel).")
    modes = ":- modeh(1, is_a(+beast, #class)), modeb(1, fur(+beast)), modeb(1, fins(+beast))."
    atoms = [Term("is_a", *p) for p in product(["cat", "dog", "cod", "eel"], ["mammal", "fish"])]
    examples = split(atoms, lambda beast, kind: (beast in "cat dog") == (kind == "mammal"))
    theory = ilp.fit(engine, *examples, modes=modes, learner=learner)
    assert theory.clauses == ["is_a(A, mammal) :- fur(A).", "is_a(A, fish) :- fins(A)."]


def test_background_may_loop_raise_or_be_python():
    engine = engine_with("loops(X) :- loops(X).  breaks(X) :- atom_length(X, foo).")

    @engine.predicate
    def is_short(word) -> bool:
        return len(word) < 3

    theory = ilp.fit(engine, ["ok(a)", "ok(be)"], ["ok(sea)", "ok(deep)"], inferences=1000)
    assert theory.clauses == ["ok(A) :- is_short(A)."]
    assert "loops(a) counts as false, as it passed 1,000 inferences" in theory.notes
    assert any(note.startswith("breaks(a) counts as false, as it raised") for note in theory.notes)


def test_says_why_nothing_was_learned():
    theory = ilp.fit(engine_with("q(z)."), ["p(a)"], ["p(b)"], negation=False)
    assert (theory.clauses, str(theory)) == ([], ":- dynamic(p/1).")
    assert "no background predicate says anything" in theory.notes[0]


def test_time_limit():
    engine, start = engine_with("loops(X) :- loops(X)."), monotonic()
    theory = ilp.fit(engine, ["p(a)"], ["p(b)"], inferences=10**12, limits=Limits(seconds=0.1))
    assert theory.timed_out and monotonic() - start < 5


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_folds_agree_on_any_executor(pool):
    task = ilp.read_task(EXAMPLES / "orders.b").with_folds(3)
    with pool(2) as executor:
        apart, together = ilp.cross_validate(task, executor=executor), ilp.cross_validate(task)
    assert [f.theory.clauses for f in apart.folds] == [f.theory.clauses for f in together.folds]
    assert apart.confusion == together.confusion and together.confusion.total() == 6


@pytest.mark.parametrize(
    ("positives", "settings", "message"),
    [
        ([], {}, "no positive examples"),
        (["p(_)"], {}, "no variables"),
        (["p(a)", "q(a)"], {}, "one predicate, not p/1 and q/1"),
        (["p(a)"], {"noise": -1}, "noise must be 0 or more"),
        (["p(a)"], {"nose": 1}, "unknown setting nose"),
        (["atom(a)"], {}, "atom/1 cannot be learned"),
        (["p(a)"], {"modes": "\n:- modeb(0, q(+t))."}, "modes:2.*a recall is"),
        (["p(a)"], {"modes": ":- modeb(1, +t)."}, "a mode is a goal"),
        (["p(a)"], {"modes": ":- modeb(1, q(+t))."}, "no modeh"),
    ],
)
def test_faults(positives, settings, message):
    with pytest.raises(ilp.LearningError, match=message):
        ilp.fit(Engine(), positives, **settings)


@pytest.mark.parametrize(
    ("name", "learner"),
    [
        *product(["kinship", "list_member", "list_length", "trains"], ["auto", "foil"]),
        *product(["zendo2", "iggp_rps"], ["auto"]),
    ],
)
def test_public_tasks(corpora, name, learner):
    [background] = (corpora / "ilp" / name).glob("*.b")
    task = ilp.read_task(background, examples=background.parent / "folds.pl")
    assert ilp.learn(task.with_settings(learner=learner), test_fold=1).accuracy == 1


@each_learner
def test_inferred_modes_compare_two_numbers(learner):
    ages = dict(zip("abcdefghijkl", Random(0).sample(range(90), 12), strict=True))
    (engine := Engine()).add_facts("age", ages.items())
    pairs = [Term("older", *pair) for pair in product(ages, ages)]
    examples = split(pairs, lambda a, b: ages[a] > ages[b])
    theory = ilp.fit(engine, *examples, learner=learner)
    assert theory.clauses == ["older(A, B) :- age(A, C), age(B, D), C > D."]


def test_inferred_modes_find_a_class_argument():
    legs = {"fish": 0, "bird": 2, "mammal": 4}
    animals = {f"{kind}{n}": kind for kind in legs for n in range(6)}
    (engine := Engine()).add_facts("legs", [(name, legs[kind]) for name, kind in animals.items()])
    pairs = [Term("class", *pair) for pair in product(animals, legs)]
    theory = ilp.fit(engine, *split(pairs, lambda name, kind: animals[name] == kind))
    assert set(theory.clauses) == {f"class(A, {kind}) :- legs(A, {n})." for kind, n in legs.items()}


def test_an_age_is_a_number_though_it_meets_the_ids():
    ages = Random(0).choices(range(80), k=60)
    (engine := Engine()).add_facts("age", enumerate(ages))
    examples = split([Term("old", n) for n in range(60)], lambda n: ages[n] > 50)
    theory = ilp.fit(engine, *examples)
    assert len(theory.clauses) == 1 and theory.score(*examples) == 1
