"""ID3 and candidate elimination."""

from itertools import product
from random import Random

import pytest

from pylog import Term, ilp


def includes(general, other):
    return all(a is ... or a == b for a, b in zip(general, other, strict=True))


@pytest.mark.parametrize("seed", range(200))
def test_boundaries_equal_brute_force(seed):
    die = Random(seed)
    domains = ["abc"[: die.randint(2, 3)] for _ in range(die.randint(1, 4))]
    space = list(product(*[[..., *domain] for domain in domains]))
    concept = tuple(die.choice([..., ..., domain[0]]) for domain in domains)
    rows = [tuple(map(die.choice, domains)) for _ in range(die.randint(0, 8))]
    labels = [includes(concept, row) != (die.random() < 0.05) for row in rows]
    positives = [("a",) * len(domains), *[r for r, b in zip(rows, labels, strict=True) if b]]
    negatives = [row for row, label in zip(rows, labels, strict=True) if not label]
    fitting = [
        h
        for h in space
        if all(includes(h, row) for row in positives)
        and not any(includes(h, row) for row in negatives)
    ]
    found = ilp.candidate_elimination(positives, negatives)
    assert found.specific == [h for h in fitting if sum(includes(h, o) for o in fitting) == 1]
    general = [h for h in fitting if sum(includes(o, h) for o in fitting) == 1]
    assert sorted(found.general, key=str) == sorted(general, key=str)
    for row in product(*domains) if fitting else ():
        votes = {includes(h, row) for h in fitting}
        assert found.classify(row) == (votes.pop() if len(votes) == 1 else None)


def test_candidates_on_a_table():
    rows = [("red", "big", "yes"), ("red", "small", "yes"), ("blue", "big", "no")]
    task = ilp.table_task("buy", ["colour", "size", "buy"], rows)
    theory = ilp.learn(task.with_settings(learner="candidates")).theory
    assert theory.notes == ["most general: buy(red, _, yes)."]
    assert theory.predict(["buy(red, tiny)", "buy(green, big)"]) == ["yes", "no"]


@pytest.mark.parametrize("learner", ["id3", "foil"])
def test_three_classes(learner):
    rows = [(("low", "mid", "high")[n // 10], n, "xy"[n % 2]) for n in range(30)]
    task = ilp.table_task("band", ["band", "level", "junk"], rows, target="band")
    theory = ilp.learn(task.with_settings(learner=learner)).theory
    assert theory.predict([Term("band", n, "x") for n in (-5, 14.5, 99)]) == ["low", "mid", "high"]
    assert "Junk" not in "".join(theory.clauses[:-1])


@pytest.mark.parametrize("learner", ["id3", "foil", "progol"])
def test_missing_numbers(learner):
    rows = [(n, "big" if n > 12 else "small") for n in range(20)] + [(None, "small")]
    report = ilp.learn(ilp.table_task("t", ["n", "size"], rows).with_settings(learner=learner))
    assert report.accuracy == 1
    assert report.theory.clauses[0].startswith("t(N, big) :- number(N), N >")


def test_pruning_drops_the_exceptions():
    rows = [(n, (n >= 60) != (n in (7, 31, 83))) for n in range(100)]
    task = ilp.table_task("t", ["n", "class"], rows)
    pruned, whole = ilp.learn(task), ilp.learn(task.with_settings(prune=False))
    assert (pruned.accuracy, whole.accuracy) == (0.97, 1)
    assert len(pruned.theory.clauses) == 2


@pytest.mark.parametrize("names", [120, 50])
def test_a_column_of_names_is_not_split_on(names):
    die = Random(0)
    rows = [(f"p{n % names}", die.randrange(100), die.choice("xy")) for n in range(120)]
    rows = [(*row, "ill" if row[1] > 49 and row[2] == "x" else "well") for row in rows]
    theory = ilp.learn(ilp.table_task("t", ["name", "n", "kind", "class"], rows)).theory
    unseen = ["t(new, 90, x)", "t(new, 90, y)", "t(new, 9, x)"]
    assert theory.predict(unseen) == ["ill", "well", "well"]


def test_a_missing_number_that_is_only_in_the_test_fold():
    rows = [(None, "small")] + [(n, "big" if n > 12 else "small") for n in [*range(9), 20, 21] * 4]
    task = ilp.table_task("t", ["n", "size"], rows).with_folds(3)
    assert ilp.learn(task, test_fold=1).accuracy == ilp.cross_validate(task).accuracy == 1


def test_a_target_of_measurements_is_questioned():
    rows = [(n % 2, n / 7) for n in range(30)]
    assert "price has 30 values" in ilp.table_task("t", ["kind", "price"], rows).notes[0]
    assert not ilp.table_task("t", ["kind", "price"], rows, target="kind").notes


def test_faulty_rows():
    assert not ilp.candidate_elimination([("a", 1)], [("a", 1)])
    with pytest.raises(ilp.LearningError, match="same number of values"):
        ilp.candidate_elimination([("a", 1)], [("b",)])
    with pytest.raises(TypeError, match="a row as a list"):
        ilp.table_task("t", ["a", "b"], [{"a": 1, "b": 2}])
