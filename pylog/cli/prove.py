"""`pylog prove FILE`: the status of a TPTP problem, and its proof."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from pylog.api.inputs import read_text
from pylog.cli.command import CommandError, add_draw_option, diagnose, limits_left, print_json
from pylog.prover import InvalidProof, Problem, Result, check_proof, solve
from pylog.prover.errors import ProverError
from pylog.prover.tptp import parse_problem, read_problem


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a problem in TPTP's FOF or CNF, or - for standard input")
    add("--check", metavar="PROOF", help="check a saved proof, and do not search")
    add_draw_option(parser, "the proof")


def run(arguments: Namespace) -> bool:
    if arguments.file == "-":
        problem = parse_problem(sys.stdin.read().removeprefix("\ufeff"), "stdin")
    else:
        problem = read_problem(arguments.file, confined=arguments.safe)
    if arguments.check is not None:
        return _check(problem, arguments)
    result = solve(problem, limits=limits_left(arguments))
    if result:
        check_proof(problem, str(result.proof))
    _print_json(result) if arguments.format == "json" else print(result)
    if result and arguments.draw is not None:
        result.draw(arguments.draw)
    if not result.status.settled:
        raise CommandError("the search ended with neither a proof nor a model")
    return bool(result)


def _check(problem: Problem, arguments: Namespace) -> bool:
    try:
        steps = check_proof(problem, read_text(arguments.check, ProverError), arguments.check)
    except InvalidProof as fault:
        diagnose("error", fault)
        steps = 0
    status = "Verified" if steps else "FailedVerified"
    if arguments.format == "json":
        print_json({"status": status, "steps": steps})
    else:
        print(f"% SZS status {status} for {problem.name}")
    return steps > 0


def _print_json(result: Result) -> None:
    proof = result.proof and [line._asdict() for line in result.proof.lines()]
    print_json({"status": result.status, "proof": proof, "premises": result.premises})
