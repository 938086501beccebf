"""Production rules beside CLIPS, on a three-way join: `python -m benchmarks.rules_vs_clips`.

Both are given the same rows from Python, in bulk, and must conclude the same facts.
CLIPS matches as facts arrive and pylog when the rules run, so the times include both.
"""

import argparse
import gc
import random
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import clips

from benchmarks.report.markdown import table
from pylog import Engine
from pylog.knowledge import Knowledge

PYLOG_RULE = """
    if order(O, C, P) and customer(C, City) and product(P, Depot) then ship(O, Depot, City)
"""
CLIPS_RULE = """
    (defrule ship (order ?o ?c ?p) (customer ?c ?city) (product ?p ?depot)
        => (assert (ship ?o ?depot ?city)))
"""
CHANGES = 1000


def tables(size):
    """Half of the facts are orders, and every order has a customer and a product."""
    dice, quarter = random.Random(0), size // 4
    return {
        "customer": [(n, f"city{dice.randrange(100)}") for n in range(quarter)],
        "product": [(n, f"depot{dice.randrange(100)}") for n in range(quarter)],
        "order": [(n, dice.randrange(quarter), dice.randrange(quarter)) for n in range(size // 2)],
    }


class Pylog:
    def __init__(self):
        self.system = Knowledge(Engine())
        self.system.add_rule(PYLOG_RULE)

    def add(self, name, rows):
        self.system.engine.add_facts(name, rows)

    def run(self):
        return len(self.system.run())

    def shipments(self):
        return set(self.system.engine.rows("ship(Order, Depot, City)"))


class Clips:
    def __init__(self):
        self.environment = clips.Environment()
        self.environment.build(CLIPS_RULE)

    def add(self, name, rows):
        facts = [f"({name} {' '.join(map(str, row))})" for row in rows]
        if len(facts) == 1:
            self.environment.assert_string(facts[0])
            return
        with TemporaryDirectory() as folder:  # much quicker than asserting them one by one
            path = Path(folder, "facts.clp")
            path.write_text("\n".join(facts), encoding="ascii")
            self.environment.load_facts(str(path))

    def run(self):
        return self.environment.run()

    def shipments(self):
        facts = self.environment.facts()
        return {(f[0], str(f[1]), str(f[2])) for f in facts if f.template.name == "ship"}


def measure(kind, data):
    """The seconds to load and run, the seconds for one more order, and the conclusions."""
    system = kind()
    gc.collect()
    start = process_time()
    for name, rows in data.items():
        system.add(name, rows)
    assert system.run() == len(data["order"])
    whole, times = process_time() - start, []
    for n in range(CHANGES):
        start = process_time()
        system.add("order", [(-1 - n, *data["order"][n % len(data["order"])][1:])])
        assert system.run() == 1
        times.append(process_time() - start)
    return whole, sorted(times)[CHANGES // 2], system.shipments()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--facts", type=int, nargs="+", default=[1000, 100_000])
    parser.add_argument("--repeat", type=int, default=5)
    arguments = parser.parse_args()
    rows = []
    for size in arguments.facts:
        data = tables(size)
        runs = [[measure(kind, data) for kind in (Pylog, Clips)] for _ in range(arguments.repeat)]
        ours, theirs = (min(each, key=lambda run: run[0]) for each in zip(*runs, strict=True))
        assert ours[2] == theirs[2]
        rows.append(
            [f"{size:,}", ours[0] * 1e3, ours[0] / theirs[0], ours[1] * 1e6, ours[1] / theirs[1]]
        )
    heading = ["Facts", "Load and run: ms", "pylog / CLIPS", "One more fact: µs", "pylog / CLIPS"]
    print(table(heading, rows))


if __name__ == "__main__":
    main()
