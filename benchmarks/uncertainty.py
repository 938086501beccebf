"""Exact inference beside pgmpy, pyAgrum and ProbLog: `python -m benchmarks.uncertainty`.

It needs the extra `peers`, and BIF files with a reference.json in PYLOG_CORPORA/bayes.
Times are the least CPU time of several runs, in one process. A wrong answer is an error.
"""

# mypy: ignore-errors

import json
import os
import sys
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import geometric_mean
from time import process_time

from benchmarks.report.markdown import figure, table
from pylog import Engine, uncertainty

CORPORA = Path(os.environ.get("PYLOG_CORPORA", "../shared/data"))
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


def row(work, peer, ours, theirs):
    ratios = [a / b for a, b in zip(theirs, ours, strict=True)]
    print(work, peer, file=sys.stderr)
    times = f"{figure(min(ours))} to {figure(max(ours))}"
    return [work, peer, times, geometric_mean(ratios), min(ratios)]


def networks(folder):
    """Each run starts from the tables, and so includes building the junction tree."""
    ours, agrums, pgms = [], [], []
    for entry in json.loads((folder / "reference.json").read_text()).values():
        network = uncertainty.read_bif(folder / entry["file"])
        agrum, pgm = peer_models(network)
        for case in entry["cases"]:
            evidence, expected = case["evidence"], case["marginals"]
            found, time = timed(partial(network.posteriors, evidence), 9)
            assert all(
                abs(found[v][s] - p) < 1e-9 for v in expected for s, p in expected[v].items()
            )
            ours.append(time)
            agrums.append(timed(partial(on_pyagrum, agrum, evidence, expected), 9)[1])
            pgms.append(timed(partial(on_pgmpy, pgm, evidence, expected), 3)[1])
    work = f"All posteriors of a network, in {len(ours)} cases"
    return [row(work, "pgmpy", ours, pgms), row(work, "pyAgrum", ours, agrums)]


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


def graphs(kind):
    """Each run starts from the text. ProbLog has the better of its two compilers to SDDs."""
    ours, theirs = [], []
    for seed, nodes in enumerate((15, 20, 25)):
        text = graph_program(kind, nodes, seed)
        found, time = timed(partial(on_pylog, text), 5)
        runs = [timed(partial(on_problog, text, each), 5) for each in ("sdd", "fsdd")]
        expected, best = min(runs, key=lambda run: run[1])
        assert abs(found[0] - expected[0]) < 1e-9
        ours.append(time)
        theirs.append(best)
    return row(f"Reachability over {EDGES} uncertain edges, {kind}", "ProbLog", ours, theirs)


if __name__ == "__main__":
    rows = [*networks(CORPORA / "bayes"), *map(graphs, ("acyclic", "directed", "undirected"))]
    print(table(["Work", "Peer", "pylog ms", "Times as fast", "At worst"], rows))
