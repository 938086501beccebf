"""The `pylog` command. It imports only what the chosen form of the command needs."""

from __future__ import annotations

import gc
import os
import sys

from pylog.engine.flags import default_tier

# Each is a module of this package, with `add_arguments(parser)` and `run(arguments)`.
COMMANDS = {
    "ask": "Answer a question in English from a knowledge base or a text",
    "compare": "Run goals on pylog and SWI-Prolog, and show any difference",
    "infer": "Print the posteriors of a Bayesian network or a probabilistic program",
    "expert": "Consult an expert system, which can say why and how",
    "learn": "Learn rules from examples",
    "parse": "Print the logical forms and parse trees of a sentence",
    "plan": "Find or check a plan for a task in PDDL, HDDL or Prolog",
    "prove": "Prove a problem in first-order logic, given in TPTP",
    "query": "Print the answers of a goal",
    "test": "Run plunit tests",
}

YOUNG_OBJECTS = 100_000  # between collections; terms are many, and seldom cyclic
MISUSED, INTERRUPTED = 2, 130  # exit statuses


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    gc.set_threshold(YOUNG_OBJECTS)
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115 (the caller has closed it)
    try:
        default_tier()
    except ValueError as fault:
        print(f"pylog: {fault}", file=sys.stderr)
        return MISUSED
    try:
        if arguments and arguments[0] in COMMANDS:
            from pylog.cli.command import run_command

            return run_command(arguments[0], COMMANDS[arguments[0]], arguments[1:])
        from pylog.cli.script import run_script

        return run_script(arguments, COMMANDS)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    finally:
        _flush_output()
        gc.freeze()  # so that Python does not spend its exit collecting the database


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:  # it has been reported; Python would try again at exit, with a traceback
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
