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
from collections.abc import Iterable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from timeit import repeat

from benchmarks.processes import last_line, output_of
from pylog import Engine, Term, ilp

ROOT = Path(__file__).resolve().parent.parent
TASKS = Path(os.environ.get("PYLOG_CORPORA", ROOT.parent / "shared" / "data")) / "ilp"
PYLOG = [sys.executable, "-m", "pylog"]
TIMEOUT = 600

CROSS_VALIDATED = ("trains", "mutagenesis", "alzheimer_amine", "zendo2", "iggp_rps")
HELD_OUT = ("trains1000", "kinship", "krk_illegal", "list_member", "list_length")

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


def run_task(name: str, *options: str, examples: Path | None = None) -> None:
    [background] = (TASKS / name).glob("*.b")
    examples = examples or TASKS / name / "folds.pl"
    split = ["--cv"] if name in CROSS_VALIDATED else ["--test-fold", "1"]
    command = [*PYLOG, "learn", str(background), "--examples", str(examples), *split, *options]
    before = children_seconds()
    result = json.loads(output_of([*command, "--format", "json"], TIMEOUT))
    seconds = children_seconds() - before
    total = sum(cell["count"] for cell in result["confusion"])
    again = [rescored(p, background, examples, result["folds"]) for p in (PYLOG, ["swipl"])]
    print(
        f"{name:16} {result['accuracy']:6.1%} {round(result['accuracy'] * total)}/{total}, "
        f"{seconds:.2f} s; again in pylog {again[0]}, in SWI-Prolog {again[1]}",
        flush=True,
    )


def tasks() -> None:
    before = children_seconds()
    goal = "forall(between(1, 300, _), (numlist(1, 100000, List), sum_list(List, _)))"
    output_of(["swipl", "-g", goal, "-t", "halt"], TIMEOUT)
    print(f"SWI-Prolog builds and sums 300 lists of 100,000 in {children_seconds() - before:.2f} s")
    for name in CROSS_VALIDATED + HELD_OUT:
        run_task(name)


def foil() -> None:
    for name in "kinship", "list_member", "trains", "krk_illegal":
        run_task(name, "--learner", "foil")
    print("With a tenth of the training labels flipped:")
    examples = ilp.read_task(
        TASKS / "krk_illegal/krk_illegal.b", TASKS / "krk_illegal/folds.pl"
    ).examples
    training = [at for at, example in enumerate(examples) if example.fold == 0]
    with TemporaryDirectory() as folder:
        for seed in range(3):
            flipped = set(Random(seed).sample(training, len(training) // 10))
            noisy = Path(folder, "noisy.pl")
            noisy.write_text("".join(
                f"example({atom}, {1 if is_positive != (at in flipped) else -1}, {fold}).\n"
                for at, (atom, is_positive, fold) in enumerate(examples)
            ))  # fmt: skip
            run_task("krk_illegal", "--learner", "foil", examples=noisy)


def trees() -> None:
    from sklearn import datasets
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    from sklearn.tree import DecisionTreeClassifier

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
        print(f"{name:14} ID3 {ours:.1%}; scikit-learn {sum(scores) / len(scores):.1%}", flush=True)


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


def scaling() -> None:
    """Each time is the best of three, with the collector off."""
    for learner in "progol", "foil":
        costs = [cost_of_learning(count, learner) for count in (2000, 20_000)]
        (time, memory), (more_time, more_memory) = costs
        print(
            f"{learner}: 2,000 examples {time:.2f} s, {memory / 2**20:.1f} MB; 20,000 take "
            f"{more_time / time:.1f} times the time and {more_memory / memory:.1f} times the memory"
        )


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
    for name in names:
        PARTS[name]()


if __name__ == "__main__":
    main(sys.argv[1:] or list(PARTS))
