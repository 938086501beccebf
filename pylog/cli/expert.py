"""`pylog expert FILE [GOAL]`: consult an expert system."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from pylog.api.jobs import run_job
from pylog.cli.command import (
    CommandError,
    add_draw_option,
    consult_files,
    file_name,
    halt_is_an_error,
    limits_left,
    load_engine,
    positive_integer,
    print_json,
    refuse_unused,
)
from pylog.knowledge import Conclusion, Firing, Knowledge
from pylog.knowledge.consulting.dialogue import Answers, Dialogue, command_in, how_text
from pylog.knowledge.consulting.findings import Findings
from pylog.knowledge.productions.agenda import STRATEGIES
from pylog.knowledge.productions.firing import DEFAULT_LIMIT


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=file_name, metavar="FILE", help="rules, frames and questions")
    add("goal", nargs="?", metavar="GOAL", help="by default, those of expert_goal/1")
    add("--answers", type=file_name, metavar="FILE", help="take the replies from a file")
    add("--how", action="store_true", help="show how each conclusion was reached")
    add_draw_option(parser, "how the first conclusion was reached")
    add("--forward", action="store_true", help="first fire the rules, and show each firing")
    add("--strategy", choices=STRATEGIES, help="which rule fires first; by default, order")
    add("--limit", type=positive_integer, metavar="N", help="an error after N firings")


def run(arguments: Namespace) -> bool:
    if not arguments.forward:
        refuse_unused(arguments, "--forward", "strategy", "limit")
    with halt_is_an_error(f"{arguments.file} called halt before there was a result"):
        return _run(Knowledge(load_engine(arguments, ())), arguments)


def _run(system: Knowledge, arguments: Namespace) -> bool:
    consult_files(system.engine, arguments, [arguments.file])
    if arguments.goal is not None or system.engine.holds("expert_goal(_)"):
        if arguments.forward:
            _fire(system, arguments)
        return _consult(system, arguments)
    if not arguments.forward:
        raise CommandError("give a goal, or declare an expert_goal/1, or fire the rules: --forward")
    refuse_unused(arguments, "a goal", "draw", "answers")
    return _fire(system, arguments)


def _fire(system: Knowledge, arguments: Namespace) -> bool:
    strategy, limit = arguments.strategy or "order", arguments.limit or DEFAULT_LIMIT
    show = _print_firing if arguments.format == "json" else print
    return bool(system.run(strategy, limit=limit, trace=show, limits=limits_left(arguments)))


def _consult(system: Knowledge, arguments: Namespace) -> bool:
    terminal = _Terminal()
    say = partial(print, file=sys.stderr)
    answers = arguments.answers and Answers({}, say).read(arguments.answers)
    asker = answers or Dialogue(terminal.read, say)
    conclusions = system.consult(arguments.goal, asker, limits=limits_left(arguments))
    if arguments.how or arguments.format == "json":
        for conclusion in conclusions:
            _print_conclusion(conclusion, arguments)
    if arguments.format == "text" and not (arguments.how and len(conclusions)):
        print(conclusions)
    if len(conclusions) and arguments.draw is not None:
        conclusions.draw(arguments.draw)
    if len(conclusions) and terminal.was_used and arguments.format == "text":
        _answer_how(run_job(system.engine, Findings), conclusions[0], terminal)
    return bool(conclusions)


class _Terminal:
    """Prompts go to standard error, so that standard output has only results."""

    was_used = False

    def read(self, prompt: str) -> str | None:
        self.was_used = True
        sys.stdout.flush()
        print(prompt, end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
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
        print(conclusion.how())
