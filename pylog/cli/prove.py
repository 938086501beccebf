"""`pylog prove FILE`: the status of a TPTP problem, and its proof."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from pylog import drawing
from pylog.api import Limits
from pylog.cli.command import CommandError, diagnose, print_json
from pylog.prover import InvalidProof, Problem, Result, check_proof, read_problem, solve
from pylog.prover.tptp import read_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a problem in TPTP's FOF or CNF")
    parser.add_argument("--check", metavar="PROOF", help="check a saved proof, and do not search")
    parser.add_argument("--draw", metavar="FILE", help="draw the proof: .svg or .dot")


def run(arguments: Namespace) -> bool:
    if arguments.draw is not None:
        try:
            drawing.checked_suffix(arguments.draw)
        except ValueError as fault:
            raise CommandError(fault) from None
    problem = read_problem(arguments.file, confined=arguments.safe)
    if arguments.check is not None:
        return _check(problem, arguments)
    memory = arguments.memory and max(1, int(arguments.memory * 2**20))
    result = solve(problem, limits=Limits(seconds=arguments.timeout, memory=memory))
    if result.proof:
        check_proof(problem, str(result.proof))
    if arguments.format == "json":
        _print_json(result)
    else:
        _print_text(result, os.path.basename(arguments.file))
    if arguments.draw is not None and result.proof:
        drawing.save(result.proof.tree(), arguments.draw)
    if not result.status.settled:
        raise CommandError("the search ended with neither a proof nor a model")
    return result.proof is not None


def _check(problem: Problem, arguments: Namespace) -> bool:
    try:
        steps = check_proof(problem, read_text(arguments.check), arguments.check)
    except InvalidProof as fault:
        diagnose("error", fault)
        steps = 0
    status = "Verified" if steps else "FailedVerified"
    if arguments.format == "json":
        print_json({"status": status, "steps": steps})
    else:
        print(f"% SZS status {status} for {os.path.basename(arguments.file)}")
    return steps > 0


def _print_text(result: Result, name: str) -> None:
    print(f"% SZS status {result.status} for {name}")
    if result.proof:
        print(f"% SZS output start CNFRefutation for {name}")
        print(result.proof)
        print(f"% SZS output end CNFRefutation for {name}")


def _print_json(result: Result) -> None:
    proof = result.proof and [line._asdict() for line in result.proof.lines()]
    print_json({"status": result.status, "proof": proof, "premises": result.premises})
