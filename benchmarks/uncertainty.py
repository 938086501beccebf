"""Times exact inference beside pgmpy, pyAgrum and ProbLog (the extra `peers`), in one process.

    python -m benchmarks.uncertainty networks FOLDER    # of BIF files, with a reference.json
    python -m benchmarks.uncertainty graphs

Times are the least CPU time of several runs. A wrong answer makes the exit status 1.
"""

# mypy: ignore-errors

import json
import sys
from argparse import ArgumentParser
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import geometric_mean
from time import process_time

from pylog import Engine, uncertainty

EDGES = 30
PATH = "path(X, Y) :- link(X, Y).\npath(X, Y) :- link(X, Z), path(Z, Y).\n"


def timed(work, runs):
    """The result, and the milliseconds that it took."""
    times = []
    while len(times) < runs and sum(times) < 3:
        start = process_time()
        result = work()
        times.append(process_time() - start)
    return result, 1000 * min(times)


def on_pyagrum(model, evidence, asked):
    import pyagrum

    solver = pyagrum.LazyPropagation(model)
    solver.setNumberOfThreads(1)
    solver.setEvidence(evidence)
    solver.makeInference()
    return [solver.posterior(name) for name in asked]


def on_pgmpy(model, evidence, asked):
    from pgmpy.inference import VariableElimination

    solver = VariableElimination(model)
    return [solver.query([name], evidence, show_progress=False) for name in asked]


def peer_models(network):
    """The same tables for pyAgrum and pgmpy."""
    import pyagrum
    from pgmpy.factors.discrete import TabularCPD
    from pgmpy.models import DiscreteBayesianNetwork

    agrum, pgm = pyagrum.BayesNet(), DiscreteBayesianNetwork(network.graph())
    for name, node in network.nodes.items():
        agrum.add(pyagrum.LabelizedVariable(name, "", list(node.states)))
        for parent in reversed(node.parents):
            agrum.addArc(parent, name)
        agrum.cpt(name).fillWith(node.table.ravel().tolist())
        names = {each: list(network.nodes[each].states) for each in node.scope}
        *sizes, size = node.table.shape
        columns = node.table.reshape(-1, size).T
        pgm.add_cpds(TabularCPD(name, size, columns, list(node.parents), sizes, names))
    return agrum, pgm


def networks(folder):
    """Each run starts from the tables, and so includes building the junction tree."""
    errors, ratios = [], []
    print(f"{'case':27} {'error':>7} {'pylog':>8} {'pyAgrum':>8} {'pgmpy':>8}  (ms)")
    for name, entry in json.loads((folder / "reference.json").read_text()).items():
        network = uncertainty.read_bif(folder / entry["file"])
        agrum, pgm = peer_models(network)
        for case in entry["cases"]:
            evidence, expected = case["evidence"], case["marginals"]
            found, ours = timed(partial(network.posteriors, evidence), 9)
            _, agrums = timed(partial(on_pyagrum, agrum, evidence, expected), 9)
            _, pgms = timed(partial(on_pgmpy, pgm, evidence, expected), 3)
            errors.append(
                max(abs(found[v][s] - p) for v in expected for s, p in expected[v].items())
            )
            ratios.append((ours / agrums, pgms / ours))
            label = f"{name} {case['name']}"
            print(f"{label:27} {errors[-1]:7.0e} {ours:8.2f} {agrums:8.2f} {pgms:8.2f}")
    slower, faster = zip(*ratios, strict=True)
    print(f"time over pyAgrum's: mean {geometric_mean(slower):.2f}, worst {max(slower):.2f}")
    print(f"speed over pgmpy's: mean {geometric_mean(faster):.1f}, worst {min(faster):.1f}")
    return max(errors) < 1e-6


def graph_program(kind, nodes, seed):
    """A random graph, with a route from its first node to its last."""
    random = Random(seed)
    edges = {(node, node + 1) for node in range(nodes - 1)}
    others = [pair for pair in combinations(range(nodes), 2) if pair not in edges]
    for a, b in random.sample(others, EDGES - len(edges)):
        edges.add((b, a) if kind == "directed" and random.random() < 0.5 else (a, b))
    facts = [f"{random.randint(1, 9) / 10}::edge({a}, {b}).\n" for a, b in sorted(edges)]
    links = "link(X, Y) :- edge(X, Y).\n" + "link(X, Y) :- edge(Y, X).\n" * (kind == "undirected")
    return "".join(facts) + links + PATH + f"query(path(0, {nodes - 1})).\n"


def on_pylog(text):
    engine = Engine()
    engine.consult_text(":- use_module(library(uncertainty)).\n" + text)
    return [*uncertainty.probabilities(engine).values()]


def on_problog(text, compiler):
    import problog

    source = problog.program.PrologString(text)
    return [*problog.get_evaluatable(compiler).create_from(source).evaluate().values()]


def graphs(kinds):
    """Each run starts from the text. ProbLog has the better of its two compilers to SDDs."""
    agree = True
    print(f"{'graph':27} {'pylog':>8} {'ProbLog':>8}  (ms)")
    for kind in kinds:
        ratios = []
        for seed, nodes in enumerate((15, 20, 25)):
            text = graph_program(kind, nodes, seed)
            found, ours = timed(partial(on_pylog, text), 5)
            runs = [timed(partial(on_problog, text, each), 5) for each in ("sdd", "fsdd")]
            expected, theirs = min(runs, key=lambda run: run[1])
            agree &= abs(found[0] - expected[0]) < 1e-9
            ratios.append(theirs / ours)
            print(f"{f'{kind}, {nodes} nodes':27} {ours:8.1f} {theirs:8.1f}", flush=True)
        print(f"speed over ProbLog's: mean {geometric_mean(ratios):.1f}, worst {min(ratios):.1f}")
    return agree


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("networks").add_argument("folder", type=Path)
    commands.add_parser("graphs").add_argument(
        "kinds", nargs="*", default=["acyclic", "directed", "undirected"]
    )
    arguments = parser.parse_args()
    right = graphs(arguments.kinds) if arguments.command == "graphs" else networks(arguments.folder)
    return 0 if right else 1


if __name__ == "__main__":
    sys.exit(main())
