"""Accuracy and CPU time of rule learning: `python -m benchmarks.learning [PART...]`.

`tasks` runs `pylog learn` on the public tasks under PYLOG_CORPORA, and scores each printed theory
again in a fresh pylog and in SWI-Prolog. `foil` does so for FOIL alone, also with noisy labels.
`trees` compares ID3 with scikit-learn. `scaling` learns from n and from 10n examples.
"""

from __future__ import annotations

import json
import os
import resource
import sys
import tracemalloc
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from timeit import repeat

from benchmarks.processes import last_line, output_of
from benchmarks.report.markdown import table
from pylog import Engine, Term, ilp

ROOT = Path(__file__).resolve().parent.parent
TASKS = Path(os.environ.get("PYLOG_CORPORA", ROOT.parent / "shared" / "data")) / "ilp"
PYLOG = [sys.executable, "-m", "pylog"]
TIMEOUT = 600

CROSS_VALIDATED = ("trains", "mutagenesis", "alzheimer_amine", "zendo2", "iggp_rps")

# Aleph 5's accuracy and CPU seconds on the same folds, as recorded with the corpus.
ALEPH = {
    "mutagenesis": (161 / 188, 28.1),
    "alzheimer_amine": (501 / 686, 106.4),
    "zendo2": (1, 6.7),
    "iggp_rps": (1, 2.5),
    "trains": (9 / 10, 0.80),
    "trains1000": (1, 0.68),
    "kinship": (1, 0.41),
    "krk_illegal": (4985 / 5000, 0.69),
    "list_member": (1, 0.19),
    "list_length": (1, 0.23),
}

# Loads an Aleph file with its declarations as no-ops, and counts the right answers in one fold.
SCORER = """
:- op(500, fy, #), style_check(-discontiguous).
set(_, _).  mode(_, _).  modeh(_, _).  modeb(_, _).  determination(_, _).

is_right(Fold) :-
    example(Atom, Label, Fold),
    (   call_with_inference_limit(Atom, 1000000, Result), Result \\== inference_limit_exceeded
    ->  Label == 1
    ;   Label == -1
    ).
score(Fold-Theory) :-
    consult(Theory), aggregate_all(count, is_right(Fold), Count), unload_file(Theory),
    format("~d ", [Count]).
"""


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def rescored(program: list[str], background: Path, examples: Path, folds: list[dict]) -> int:
    with TemporaryDirectory() as folder:
        Path(folder, "scorer.pl").write_text(SCORER)
        pairs = []
        for fold in folds:
            theory = Path(folder, f"fold{fold['fold']}.pl")
            theory.write_text("\n".join(fold["theory"]) + "\n")
            pairs.append(f"{fold['fold']}-'{theory}'")
        files = ", ".join(f"'{file}'" for file in (Path(folder, "scorer.pl"), background, examples))
        goal = f"consult([{files}]), maplist(score, [{', '.join(pairs)}])"
        return sum(
            map(int, last_line(output_of([*program, "-g", goal, "-t", "halt"], TIMEOUT)).split())
        )


def run_task(name: str, *options: str, examples: Path | None = None) -> tuple[float, int, float]:
    """The accuracy, which both Prologs must confirm; the test examples; and the CPU seconds."""
    [background] = (TASKS / name).glob("*.b")
    examples = examples or TASKS / name / "folds.pl"
    split = ["--cv"] if name in CROSS_VALIDATED else ["--test-fold", "1"]
    command = [*PYLOG, "learn", str(background), "--examples", str(examples), *split, *options]
    before = children_seconds()
    result = json.loads(output_of([*command, "--format", "json"], TIMEOUT))
    seconds = children_seconds() - before
    total = sum(cell["count"] for cell in result["confusion"])
    again = [rescored(p, background, examples, result["folds"]) for p in (PYLOG, ["swipl"])]
    if again != [round(result["accuracy"] * total)] * 2:
        sys.exit(f"{name}: {result['accuracy']} of {total}, but pylog and SWI-Prolog count {again}")
    print(name, *options, f"{seconds:.2f} s", file=sys.stderr)
    return result["accuracy"], total, seconds


def tasks() -> str:
    rows = []
    for name, (their_accuracy, their_seconds) in ALEPH.items():
        accuracy, total, seconds = run_task(name)
        test = f"{total:,}, {'cross-validated' if name in CROSS_VALIDATED else 'held out'}"
        shares = f"{accuracy:.1%}", f"{their_accuracy:.1%}"
        rows.append([f"`{name}`", test, *shares, seconds, seconds / their_seconds])
    heading = "Task", "Test examples", "pylog", "Aleph", "pylog, s", "Time / Aleph's"
    before = children_seconds()
    goal = "forall(between(1, 300, _), (numlist(1, 100000, List), sum_list(List, _)))"
    output_of(["swipl", "-g", goal, "-t", "halt"], TIMEOUT)
    pace = f"builds and sums 300 lists of 100,000 integers in {children_seconds() - before:.1f} s"
    return f"{table(heading, rows)}\n\nIn the same run, SWI-Prolog {pace}."


def foil() -> str:
    names = "kinship", "list_member", "trains", "krk_illegal"
    rows = [[f"`{name}`", f"{run_task(name, '--learner', 'foil')[0]:.1%}"] for name in names]
    noisy = "`krk_illegal` with a tenth of the training labels flipped: worst of three draws"
    return table(("FOIL alone", "Accuracy"), [*rows, [noisy, f"{min(noisy_accuracies()):.1%}"]])


def noisy_accuracies() -> Iterator[float]:
    folder = TASKS / "krk_illegal"
    examples = ilp.read_task(folder / "krk_illegal.b", examples=folder / "folds.pl").examples
    training = [at for at, example in enumerate(examples) if example.fold == 0]
    with TemporaryDirectory() as scratch:
        for seed in range(3):
            flipped = set(Random(seed).sample(training, len(training) // 10))
            noisy = Path(scratch, "noisy.pl")
            noisy.write_text("".join(
                f"example({atom}, {1 if is_positive != (at in flipped) else -1}, {fold}).\n"
                for at, (atom, is_positive, fold) in enumerate(examples)
            ))  # fmt: skip
            yield run_task("krk_illegal", "--learner", "foil", examples=noisy)[0]


def trees() -> str:
    from sklearn import datasets
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    from sklearn.tree import DecisionTreeClassifier

    results = []
    for name in "iris", "wine", "breast_cancer":
        data = getattr(datasets, f"load_{name}")()
        rows = [[*row, label] for row, label in zip(data.data, data.target, strict=True)]
        task = ilp.table_task(name, [*data.feature_names, "class"], rows).with_folds(10)
        split = PredefinedSplit([example.fold for example in task.examples])
        peers = [DecisionTreeClassifier(criterion="entropy", random_state=n) for n in range(10)]
        scores = [
            (cross_val_predict(peer, data.data, data.target, cv=split) == data.target).mean()
            for peer in peers
        ]
        ours = ilp.cross_validate(task).accuracy
        results.append([f"`{name}`", f"{ours:.1%}", f"{sum(scores) / len(scores):.1%}"])
    return table(("Table, over 10 folds", "ID3", "scikit-learn's entropy tree"), results)


def generated_orders(count: int) -> tuple[Engine, list[Term], list[Term]]:
    """An order is held if one item is heavy and electric, or if it has a liquid and a blade."""
    die, engine = Random(0), Engine()
    traits = ("heavy", "electric", "liquid", "blade", "boxed")
    examples: dict[bool, list[Term]] = {True: [], False: []}
    for order in range(count):
        items = [{trait for trait in traits if die.random() < 0.3} for _ in range(3)]
        for number, item in enumerate(items):
            engine.add_fact("contains", order, f"i{order}_{number}")
            for trait in item:
                engine.add_fact(trait, f"i{order}_{number}")
        is_held = any({"heavy", "electric"} <= item for item in items)
        examples[is_held or {"liquid", "blade"} <= set().union(*items)].append(Term("held", order))
    return engine, examples[True], examples[False]


def scaling() -> str:
    """Each time is the best of three, with the collector off."""
    rows = []
    for learner in "progol", "foil":
        costs = [cost_of_learning(count, learner) for count in (2000, 20_000)]
        (time, memory), (more_time, more_memory) = costs
        rows.append([f"`{learner}`", time, more_time / time, more_memory / memory])
    heading = "Learner", "2,000 generated examples, s", "20,000: times the time", "Times the memory"
    return table(heading, rows)


def cost_of_learning(count: int, learner: str) -> tuple[float, int]:
    task = generated_orders(count)
    seconds = min(
        repeat(lambda: ilp.fit(*task, learner=learner), timer=process_time, number=1, repeat=3)
    )
    tracemalloc.start()
    ilp.fit(*task, learner=learner)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak


PARTS = {part.__name__: part for part in (tasks, foil, trees, scaling)}


def main(names: Iterable[str]) -> None:
    if not set(names) <= set(PARTS):
        sys.exit(f"the parts are {', '.join(PARTS)}")
    print("\n\n".join(PARTS[name]() for name in names))


if __name__ == "__main__":
    main(sys.argv[1:] or list(PARTS))
