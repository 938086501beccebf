"""`pylog infer FILE`: what a network, a probabilistic program or a fuzzy controller concludes."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from typing import Any

from pylog import uncertainty
from pylog.api import Engine
from pylog.cli.command import (
    CommandError,
    diagnose,
    halt_is_an_error,
    load_engine,
    positive_integer,
    print_json,
)
from pylog.uncertainty.errors import consistent
from pylog.uncertainty.fuzzy.control import METHODS

Fields = dict[str, Any]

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
    add("files", nargs="+", metavar="FILE", help="a BIF file, or Prolog files")
    add("--evidence", action="append", metavar="VAR=STATE", help="an observation, or an input")
    add("--query", action="append", metavar="VAR", help="ask for this variable or goal only")
    add("--model", choices=_OPTIONS, help="how to read Prolog files; graded reads :: as degrees")
    add("--samples", type=positive_integer, metavar="N", help="estimate a network by sampling")
    add("--seed", type=int, metavar="N", help="make the samples repeatable")
    add("--information", action="append", metavar="VAR", help="the value of observing this first")
    add("--method", choices=METHODS, metavar="NAME", help=f"to defuzzify: {', '.join(METHODS)}")
    add("--draw", metavar="FILE", help="the network (.svg or .dot) or the fuzzy sets (.svg)")


def run(arguments: Namespace) -> bool:
    engine = load_engine(arguments, ())
    if any(file.lower().endswith(".bif") for file in arguments.files):
        if len(arguments.files) > 1 or arguments.model not in (None, "network"):
            raise CommandError("a BIF file is a whole network: give it alone")
        _check_options(arguments, "network")
        network = uncertainty.read_bif(arguments.files[0], limits=engine.limits)
        fields = _ask_network(network, engine, arguments)
    else:
        with halt_is_an_error("the program called halt before there was a result"):
            fields = _ask_prolog(engine, arguments)
    (print_json if arguments.format == "json" else _print_text)(fields)
    return any(fields.get(name) for name in _LINES)


def _check_options(arguments: Namespace, model: str) -> None:
    for option in sorted(set().union(*_OPTIONS.values()).difference(_OPTIONS[model])):
        if getattr(arguments, option) is not None:
            raise CommandError(f"--{option} does not apply to a {model} model")


def _ask_prolog(engine: Engine, arguments: Namespace) -> Fields:
    for file in arguments.files:
        for warning in uncertainty.load_program(engine, file):
            diagnose("warning", warning)
    found = [kind for sign, kind in _SIGNS.items() if engine.holds(f"current_predicate({sign})")]
    model = arguments.model or [*found, "program"][0]
    _check_options(arguments, model)
    if model == "network":
        return _ask_network(uncertainty.network_of(engine), engine, arguments)
    if model == "controller":
        return _ask_controller(engine, arguments)
    if not (arguments.query or "program" in found):
        raise CommandError("nothing is asked: add query(Goal) to the program, or give --query")
    if model == "graded":
        return {"degrees": uncertainty.degrees(engine, arguments.query)}
    chances = uncertainty.probabilities(engine, arguments.query, _evidence(arguments, last=True))
    if arguments.format == "text":
        return {"probabilities": chances}
    return {"marginals": {goal: {"true": p, "false": 1 - p} for goal, p in chances.items()}}


def _evidence(arguments: Namespace, last: bool = False) -> dict[str, str]:
    """A network's state may have an `=` in it, and so may a program's goal."""
    pairs = []
    for text in arguments.evidence or ():
        name, equals, state = text.rpartition("=") if last else text.partition("=")
        if not equals:
            raise CommandError(f"--evidence takes VAR=STATE, such as rain=true, not {text}")
        pairs.append((name.strip(), state.strip()))
    return consistent(pairs)


def _ask_network(network: uncertainty.Network, engine: Engine, arguments: Namespace) -> Fields:
    evidence, limits = _evidence(arguments), engine.limits
    sampling = {"samples": arguments.samples, "seed": arguments.seed}
    posteriors = network.posteriors(evidence, arguments.query, limits=limits, **sampling)
    fields: Fields = {"marginals": posteriors}
    if (worth := posteriors.effective_samples) is not None:
        fields["effective_samples"] = worth
        if worth < _FEW_SAMPLES:
            diagnose("warning", f"the estimate is rough: its samples are worth only {worth:.0f}")
    if network.has_decisions:
        fields |= _strategy(network.best_strategy(evidence, limits=limits))
    for name in arguments.information or ():
        value = network.value_of_information(name, evidence=evidence, limits=limits)
        fields.setdefault("value_of_information", {})[name] = value
    if arguments.draw is not None:
        network.draw(arguments.draw, evidence, posteriors)
    return fields


def _strategy(strategy: uncertainty.Strategy) -> Fields:
    rules = [
        {"if": dict(zip(policy.observed, states, strict=True)), "decide": name, "option": option}
        for name, policy in strategy.policies.items()
        for states, option in policy.options.items()
    ]
    return {"strategy": rules, "expected_utility": strategy.expected_utility}


def _ask_controller(engine: Engine, arguments: Namespace) -> Fields:
    inputs = {}
    for name, text in _evidence(arguments).items():
        try:
            inputs[name] = float(text)
        except ValueError:
            raise CommandError(f"the input {name} is a number, not {text}") from None
    controller = uncertainty.fuzzy.controller_of(engine)
    inference = controller.infer(inputs, arguments.method or "centroid")
    if arguments.draw is not None:
        inference.draw(arguments.draw)
    return {"outputs": inference}


def _numbers(values: Mapping[str, float]) -> list[str]:
    return [f"{name}: {value:.8g}" for name, value in values.items()]


def _marginals(marginals: Mapping[str, Mapping[str, float]]) -> list[str]:
    return [
        f"{name}: " + ", ".join(f"{state} {p:.6g}" for state, p in distribution.items())
        for name, distribution in marginals.items()
    ]


def _rule(rule: Fields) -> str:
    condition = " and ".join(f"{name} = {state}" for name, state in rule["if"].items())
    return f"decide {rule['decide']} = {rule['option']}" + f" if {condition}" * bool(condition)


_LINES: dict[str, Any] = {
    "marginals": _marginals,
    "probabilities": _numbers,
    "degrees": _numbers,
    "outputs": _numbers,
    "strategy": lambda rules: map(_rule, rules),
    "expected_utility": lambda value: _numbers({"expected utility": value}),
    "value_of_information": lambda values: [f"value of observing {x}" for x in _numbers(values)],
}


def _print_text(fields: Fields) -> None:
    for name, lines in _LINES.items():
        if name in fields:
            for line in lines(fields[name]):
                print(line)
