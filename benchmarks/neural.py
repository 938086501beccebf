"""The networks beside scikit-learn, and the agents: `python -m benchmarks.neural`."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterator
from runpy import run_path
from time import process_time

import numpy as np
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from benchmarks.report.markdown import table
from pylog import neural

SEEDS = range(5)
Rows = Iterator[list[str]]


def digits() -> Rows:
    warnings.simplefilter("ignore")  # scikit-learn's, on reaching its last epoch
    X, y = load_digits(return_X_y=True)
    for hidden in (100,), (32,), (64, 32):
        runs = []
        for seed in SEEDS:
            X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=seed)
            for model, divisor in [
                (neural.MLPClassifier(hidden, seed=seed), 1),
                (MLPClassifier(hidden, random_state=seed), 1),
                (MLPClassifier(hidden, random_state=seed), 16),
            ]:
                start = process_time()
                accuracy = model.fit(X_train / divisor, y_train).score(X_test / divisor, y_test)
                runs.append((accuracy, process_time() - start))
        (accuracy, seconds), *peers = np.reshape(runs, (len(SEEDS), 3, 2)).mean(axis=0)
        raw, divided = (f"{a:.1%} in {s / seconds:.1f} times as long" for a, s in peers)
        yield [
            f"Digits, hidden `{hidden}`",
            f"{accuracy:.1%} in {seconds:.2f} s",
            f"scikit-learn: {raw}; with pixels divided by 16, {divided}",
        ]


def hopfield() -> Rows:
    counts = dict.fromkeys(["projection", "hebb"], 0)
    for seed in range(100):
        random = np.random.default_rng(seed)
        patterns = random.choice([-1, 1], (8, 100))
        noise = random.permuted(np.tile([-1] * 10 + [1] * 90, (8, 1)), axis=1)
        for rule in counts:
            found = neural.Hopfield(rule).fit(patterns).predict(patterns * noise)
            counts[rule] += (found == patterns).all(axis=1).sum()
    yield [
        "Hopfield: 8 random patterns of 100 units, 10 flipped; 100 seeds",
        f"{counts['projection']} of 800 recalled exactly",
        f"Hebb's rule: {counts['hebb']}",
    ]


def agents() -> Rows:
    games = run_path("examples/neural/tic_tac_toe.py")["results"]
    lost = max(count["lost"] / count.total() for count in map(games, SEEDS))
    yield ["Tic-tac-toe against random play", f"At most {lost:.2%} lost", ""]
    tagging = run_path("examples/neural/tagging.py")["results"]
    scores = [np.mean([tagging(expect, seed) for seed in SEEDS], 0) for expect in (True, False)]
    ours, without = (f"{s:.0%} of sentences, {w:.0%} of words" for s, w in scores)
    yield ["Tagging unseen sentences of the example's toy grammar", ours, f"No `expect`: {without}"]


if __name__ == "__main__":
    rows: list[list[str]] = []
    with threadpool_limits(1):
        for part in digits, hopfield, agents:
            print(part.__name__, file=sys.stderr)
            rows += part()
    print(table(["Task", "pylog", "Compared with"], rows))
