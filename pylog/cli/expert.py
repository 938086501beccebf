"""`pylog expert FILE [GOAL]`: consult an expert system."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from pylog.api.jobs import run_job
from pylog.cli.command import (
    CommandError,
    add_draw_option,
    halt_is_an_error,
    limits_left,
    load_engine,
    positive_integer,
    print_json,
)
from pylog.knowledge import Conclusion, Firing, Knowledge
from pylog.knowledge.consulting.dialogue import Answers, Dialogue, command_in, how_text
from pylog.knowledge.consulting.findings import Findings
from pylog.knowledge.productions.agenda import STRATEGIES
from pylog.knowledge.productions.firing import DEFAULT_LIMIT


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="rules, frames and questions")
    add("goal", nargs="?", metavar="GOAL", help="by default, those of expert_goal/1")
    add("--answers", metavar="FILE", help="take the replies from a file")
    add("--how", action="store_true", help="show how each conclusion was reached")
    add_draw_option(parser, "how the first conclusion was reached")
    add("--forward", action="store_true", help="first fire the rules, and show each firing")
    add("--strategy", choices=STRATEGIES, default="order", help="which rule fires first")
    add(
        "--limit",
        type=positive_integer,
        default=DEFAULT_LIMIT,
        metavar="N",
        help="the most rules to fire",
    )


def run(arguments: Namespace) -> bool:
    with halt_is_an_error(f"{arguments.file} called halt before there was a result"):
        return _run(Knowledge(load_engine(arguments, ())), arguments)


def _run(system: Knowledge, arguments: Namespace) -> bool:
    (engine := system.engine).consult(arguments.file)
    if arguments.forward:
        show = _print_firing if arguments.format == "json" else print
        fired = system.run(
            arguments.strategy, limit=arguments.limit, trace=show, limits=limits_left(arguments)
        )
        if arguments.goal is None and not engine.holds("expert_goal(_)"):
            if arguments.draw is not None:
                raise CommandError("--draw shows how a goal was reached: give a goal")
            return bool(fired)
    return _consult(system, arguments)


def _consult(system: Knowledge, arguments: Namespace) -> bool:
    terminal = _Terminal()
    say = partial(print, file=sys.stderr)
    answers = arguments.answers and Answers({}, say).read(arguments.answers)
    if arguments.goal is None and not system.engine.holds("expert_goal(_)"):
        raise CommandError("give a goal, or declare an expert_goal/1, or fire the rules: --forward")
    asker = answers or Dialogue(terminal.read, say)
    conclusions = system.consult(arguments.goal, asker, limits=limits_left(arguments))
    for conclusion in conclusions:
        _print_conclusion(conclusion, arguments)
    if not conclusions and arguments.format == "text":
        print("Nothing can be concluded.")
    if conclusions and arguments.draw is not None:
        conclusions[0].how().draw(arguments.draw)
    if conclusions and terminal.was_used and arguments.format == "text":
        _answer_how(run_job(system.engine, Findings), conclusions[0], terminal)
    return any(conclusion.certainty > 0 for conclusion in conclusions)


class _Terminal:
    """Prompts go to standard error, so that standard output has only results."""

    was_used = False

    def read(self, prompt: str) -> str | None:
        self.was_used = True
        sys.stdout.flush()
        print(prompt, end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if prompt and not (line and sys.stdin.isatty()):  # nothing has echoed it
            print(line.strip(), file=sys.stderr)
        return line.removeprefix("\ufeff") or None


def _answer_how(findings: Findings, first: Conclusion, terminal: _Terminal) -> None:
    prompt = "Ask how, or how FACT, or press Enter to finish: " if sys.stdin.isatty() else ""
    while (command := command_in(terminal.read(prompt) or ""))[0] == "how":
        print(how_text(findings, command[1] or first.text))


def _print_firing(firing: Firing) -> None:
    print_json({"rule": str(firing.rule), "facts": [str(fact) for fact in firing.facts]})


def _print_conclusion(conclusion: Conclusion, arguments: Namespace) -> None:
    if arguments.format == "json":
        how = {"how": conclusion.how().to_list()} if arguments.how else {}
        print_json({"conclusion": conclusion.text, "certainty": conclusion.certainty, **how})
    else:
        print(conclusion.how() if arguments.how else conclusion)
