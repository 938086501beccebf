"""`pylog ask QUESTION`: answers in English from a knowledge base."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from pylog.api import PrologError
from pylog.api.conversion import to_text
from pylog.api.output import json_line
from pylog.cli.command import CommandError, diagnose, print_json
from pylog.cli.query import add_data_arguments, load_files
from pylog.nlp.questions import Questions


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("question", nargs="?", metavar="QUESTION", help="or - for each line of standard input")
    add("--kb", action="append", default=[], dest="files", metavar="FILE",
        help="a Prolog file or a data file; may be repeated")  # fmt: skip
    add("--text", action="append", default=[], dest="texts", metavar="FILE",
        help="statements and rules in English; may be repeated")  # fmt: skip
    add("--lexicon", metavar="FILE", help="what words mean in the knowledge base")
    add("--why", action="store_true", help="show how each answer was found")
    add_data_arguments(parser)


def run(arguments: Namespace) -> bool:
    if arguments.texts or (arguments.question is None and not arguments.files):
        return import_module("pylog.cli.text").run(arguments)  # type: ignore[no-any-return]
    if not arguments.files:
        raise CommandError("give a knowledge base with --kb FILE, or a text with --text FILE")
    if arguments.question is None:
        raise CommandError("give a question, or - to read questions from standard input")
    questions = Questions(load_files(arguments), arguments.lexicon)
    return answer_each(partial(_answer, questions, arguments), arguments)


def answer_each(answer: Callable[[str], bool], arguments: Namespace) -> bool:
    """Answer the question, or each line of input. Every line has a result, if only an error."""
    is_batch = arguments.question == "-"
    lines = (line.removeprefix("\ufeff").strip() for line in sys.stdin)
    found, faults = True, 0
    for question in filter(None, lines) if is_batch else [arguments.question]:
        try:
            found &= answer(question)
        except (PrologError, CommandError) as fault:
            faults += 1
            if arguments.format == "json":
                print_json({"question": question, "error": str(fault)})
            elif is_batch:
                print("error")
                diagnose("error", fault)
            if not is_batch:
                raise
        sys.stdout.flush()
    if faults:
        raise CommandError(f"there was an error in {faults} of the questions")
    return found


def _answer(questions: Questions, arguments: Namespace, question: str) -> bool:
    reply = questions.ask(question)
    proofs = questions.why(reply) if arguments.why else []
    if arguments.format == "json":
        fields = {"question": question, "answer": reply.answer, "goal": str(reply.query)}
        operators = questions.engine.world.database.module("user").operators
        try:
            line = json_line(fields, fields.values(), operators)
        except ValueError as fault:
            raise CommandError(fault) from None
        why = ", ".join(proof.to_json() for proof in proofs)
        print(f'{line[:-1]}, "why": [{why}]}}' if arguments.why else line)
    else:
        print(reply.answer if isinstance(reply.answer, str) else listing(reply.answer))
        if arguments.why:
            print(f"?- {reply.query}.", *proofs, sep="\n")
    return reply.answer != []


def listing(answers: list[Any]) -> str:
    return ", ".join(map(_shown, answers)) if answers else "none"


def _shown(value: Any) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    return str(value) if isinstance(value, str) or hasattr(value, "isoformat") else to_text(value)
