"""`pylog ask QUESTION`: answers in English from a knowledge base."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from pylog.api import PrologError
from pylog.api.output import json_line
from pylog.cli.command import CommandError, diagnose, limits_left, print_json
from pylog.cli.query import add_data_arguments, load_files

if TYPE_CHECKING:
    from pylog.nlp.questions import Questions


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("question", nargs="?", metavar="QUESTION", help="in English, or - to read one a line")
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
    from pylog.nlp.questions import Questions  # which --text need not wait for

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
    reply = questions.ask(question, limits=limits_left(arguments))
    proofs = questions.why(reply) if arguments.why else []
    for warning in reply.query.warnings:
        diagnose("warning", warning)
    if arguments.format == "json":
        fields: dict[str, object] = {
            "question": question,
            "answer": reply.answer,
            "goal": str(reply.query),
        }
        if reply.groups is not None:
            fields["groups"] = [[group, each] for group, each in reply.groups.items()]
        operators = questions.engine.world.database.module("user").operators
        try:
            line = json_line(fields, fields.values(), operators)
        except ValueError as fault:
            raise CommandError(fault) from None
        why = ", ".join(proof.to_json() for proof in proofs)
        print(f'{line[:-1]}, "why": [{why}]}}' if arguments.why else line)
    else:
        print(reply)
        if arguments.why:
            print(f"?- {reply.query}.", *proofs, sep="\n")
    return bool(reply)
