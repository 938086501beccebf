"""The networks beside scikit-learn, and the agents: `python -m benchmarks.neural [PART...]`.

The parts are `digits`, `hopfield` and `agents`. Each figure is over several seeds.
"""

from __future__ import annotations

import sys
import warnings
from runpy import run_path
from time import process_time

import numpy as np

from pylog import neural

SEEDS = range(5)


def digits() -> None:
    from sklearn.datasets import load_digits
    from sklearn.model_selection import train_test_split
    from sklearn.neural_network import MLPClassifier

    warnings.simplefilter("ignore")  # scikit-learn's, on reaching its last epoch
    X, y = load_digits(return_X_y=True)
    for hidden in (100,), (32,), (64, 32):
        figures: dict[str, list[tuple[float, float]]] = {}
        for seed in SEEDS:
            X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=seed)
            for name, model, divisor in [
                ("pylog", neural.MLPClassifier(hidden, seed=seed), 1),
                ("scikit-learn", MLPClassifier(hidden, random_state=seed), 1),
                ("scikit-learn, pixels / 16", MLPClassifier(hidden, random_state=seed), 16),
            ]:
                start = process_time()
                accuracy = model.fit(X_train / divisor, y_train).score(X_test / divisor, y_test)
                figures.setdefault(name, []).append((accuracy, process_time() - start))
        for name, runs in figures.items():
            accuracy, seconds = np.mean(runs, axis=0)
            print(f"digits {hidden} {name}: {accuracy:.1%} in {seconds:.2f} s")


def hopfield() -> None:
    for rule in "projection", "hebb":
        recalled = []
        for seed in range(100):
            random = np.random.default_rng(seed)
            patterns = random.choice([-1, 1], (8, 100))
            noise = random.permuted(np.tile([-1] * 10 + [1] * 90, (8, 1)), axis=1)
            found = neural.Hopfield(rule).fit(patterns).predict(patterns * noise)
            recalled += (found == patterns).all(axis=1).tolist()
        print(f"hopfield {rule}: {sum(recalled)} of {len(recalled)} patterns recalled exactly")


def agents() -> None:
    games = run_path("examples/neural/tic_tac_toe.py")["results"]
    lost = [count["lost"] / count.total() for count in map(games, SEEDS)]
    print("tic-tac-toe, games lost:", *[f"{share:.2%}" for share in lost])
    tagging = run_path("examples/neural/tagging.py")["results"]
    for expect in True, False:
        runs = [tagging(expect, seed) for seed in SEEDS]
        print(f"tagging, {expect=}, sentences/words:", *[f"{s:.0%}/{w:.0%}" for s, w in runs])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (digits, hopfield, agents)}
    for name in sys.argv[1:] or parts:
        parts[name]()
