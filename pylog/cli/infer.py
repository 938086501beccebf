"""`pylog infer FILE`: what a network, a probabilistic program or a fuzzy controller concludes."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from functools import partial
from typing import Any

from pylog import uncertainty
from pylog.api import Engine
from pylog.cli.command import (
    CommandError,
    add_draw_option,
    diagnose,
    file_name,
    halt_is_an_error,
    limits_left,
    load_engine,
    positive_integer,
    print_json,
    refuse_unused,
)
from pylog.uncertainty.errors import consistent, number
from pylog.uncertainty.fuzzy.control import METHODS
from pylog.uncertainty.results import Numbers

Report = tuple[dict[str, Any], list[object]]  # the fields of the JSON, and the results to print

_NETWORK_FORMATS = {".bif", ".xml", ".bifxml", ".xmlbif", ".xbif"}
_OTHER_FORMATS = {".net", ".dsc", ".dsl", ".xdsl", ".dne", ".uai", ".rds", ".rda", ".gz"}

# The options that each kind of model takes.
_OPTIONS = {
    "network": ("evidence", "query", "samples", "seed", "information", "draw"),
    "program": ("evidence", "query"),
    "graded": ("query",),
    "controller": ("evidence", "method", "draw"),
}
# What a Prolog file is taken for: the first of these that it defines.
_SIGNS = {
    "query/1": "program",
    "chance_node/4": "network",
    "decision_node/3": "network",
    "fuzzy_variable/3": "controller",
}
_FEW_SAMPLES = 100  # effective ones, below which an estimate deserves a warning


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    repeated = partial(add, action="append")
    add("files", nargs="+", type=file_name, metavar="FILE", help="BIF or XMLBIF, or Prolog files")
    repeated("--evidence", metavar="VAR=STATE", help="an observation or an input; may be repeated")
    repeated("--query", metavar="VAR", help="ask only for this variable or goal; may be repeated")
    add("--model", choices=_OPTIONS, help="how to read Prolog files; graded reads :: as degrees")
    add("--samples", type=positive_integer, metavar="N", help="estimate a network by sampling")
    add("--seed", type=int, metavar="N", help="make the samples repeatable")
    repeated("--information", metavar="VAR", help="the value of observing it; may be repeated")
    add("--method", choices=METHODS, metavar="NAME", help=f"to defuzzify: {', '.join(METHODS)}")
    add_draw_option(parser, "the network, or a controller's sets")


def run(arguments: Namespace) -> bool:
    suffixes = {os.path.splitext(file)[1].lower() for file in arguments.files}
    for suffix in suffixes & _OTHER_FORMATS:
        raise CommandError(f"a {suffix} file cannot be read: a network must be in BIF or XMLBIF")
    if suffixes & _NETWORK_FORMATS:
        if len(arguments.files) > 1 or arguments.model not in (None, "network"):
            raise CommandError("a BIF file is a whole network: give it alone")
        _check_options(arguments, "network")
        network = uncertainty.read_bif(arguments.files[0], limits=limits_left(arguments))
        fields, results = _ask_network(network, arguments)
    else:
        with halt_is_an_error("the program called halt before there was a result"):
            fields, results = _ask_prolog(load_engine(arguments, ()), arguments)
    if arguments.format == "json":
        print_json(fields)
    else:
        for result in filter(None, results):
            print(result)
    return any(results)


def _check_options(arguments: Namespace, model: str) -> None:
    for option in sorted(set().union(*_OPTIONS.values()).difference(_OPTIONS[model])):
        if getattr(arguments, option) is not None:
            raise CommandError(f"--{option} does not apply to a {model} model")


def _ask_prolog(engine: Engine, arguments: Namespace) -> Report:
    left = partial(limits_left, arguments)
    for file in arguments.files:
        for warning in uncertainty.load_program(engine, file, limits=left()):
            diagnose("warning", warning)
    found = [kind for sign, kind in _SIGNS.items() if engine.holds(f"current_predicate({sign})")]
    model = arguments.model or [*found, "program"][0]
    _check_options(arguments, model)
    if model == "network":
        return _ask_network(uncertainty.network_of(engine, limits=left()), arguments)
    if model == "controller":
        return _ask_controller(engine, arguments)
    if not (arguments.query or "program" in found):
        raise CommandError("nothing is asked: add query(Goal) to the program, or give --query")
    if model == "graded":
        degrees = uncertainty.degrees(engine, arguments.query, limits=left())
        return {"degrees": degrees}, [degrees]
    chances = uncertainty.probabilities(
        engine, arguments.query, _evidence(arguments, last=True), limits=left()
    )
    marginals = {goal: {"true": p, "false": 1 - p} for goal, p in chances.items()}
    return {"marginals": marginals}, [chances]


def _evidence(arguments: Namespace, last: bool = False) -> dict[str, str]:
    """A network's state may have an `=` in it, and so may a program's goal."""
    pairs = []
    for text in arguments.evidence or ():
        name, equals, state = text.rpartition("=") if last else text.partition("=")
        if not equals:
            raise CommandError(f"--evidence takes VAR=STATE, such as rain=true, not {text}")
        pairs.append((name.strip(), state.strip()))
    return consistent(pairs)


def _ask_network(network: uncertainty.Network, arguments: Namespace) -> Report:
    evidence, left = _evidence(arguments), partial(limits_left, arguments)
    if arguments.samples is None:
        refuse_unused(arguments, "--samples", "seed")
    sampling = {"samples": arguments.samples, "seed": arguments.seed}
    posteriors = network.posteriors(evidence, arguments.query, limits=left(), **sampling)
    fields: dict[str, Any] = {"marginals": posteriors}
    results: list[object] = [posteriors]
    if (worth := posteriors.effective_samples) is not None:
        fields["effective_samples"] = worth
        if worth < _FEW_SAMPLES:
            diagnose("warning", f"the estimate is rough: its samples are worth only {worth:.0f}")
    if network.has_decisions:
        results.append(best := network.best_strategy(evidence, limits=left()))
        rules = [{"if": seen, "decide": name, "option": each} for seen, name, each in best.rules()]
        fields |= {"strategy": rules, "expected_utility": best.expected_utility}
    for name in arguments.information or ():
        value = network.value_of_information(name, evidence=evidence, limits=left())
        fields.setdefault("value_of_information", {})[name] = value
        results.append(Numbers({f"value of observing {name}": value}))
    if arguments.draw is not None:
        network.draw(arguments.draw, evidence, posteriors)
    return fields, results


def _ask_controller(engine: Engine, arguments: Namespace) -> Report:
    inputs = {name: number(text, name) for name, text in _evidence(arguments).items()}
    left = partial(limits_left, arguments)
    controller = uncertainty.fuzzy.controller_of(engine, limits=left())
    inference = controller.infer(inputs, arguments.method or "centroid", limits=left())
    if arguments.draw is not None:
        inference.draw(arguments.draw)
    return {"outputs": inference}, [inference]
