"""`pylog ask --text`: answers by proof from an English text, and the dialogue."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from time import monotonic

from pylog.api import PrologError
from pylog.cli.ask import answer_each
from pylog.cli.command import CommandError, diagnose, limits_left, load_engine, print_json
from pylog.nlp import English
from pylog.nlp.english import sentences
from pylog.nlp.entailment import Finding, Text

GREETING = 'Tell me things, and ask me questions. Say "why" for the last reasons, and "bye" to end.'


def run(arguments: Namespace) -> bool:
    if arguments.files:
        raise CommandError("give either --kb or --text, not both")
    text = Text(english=English(load_engine(arguments, ()), arguments.lexicon, tolerant=True))
    for file in arguments.texts:
        text.load(file, limits=limits_left(arguments))
    if arguments.question is None:
        return _converse(text, arguments)
    return answer_each(partial(_answer, text, arguments), arguments)


def _answer(text: Text, arguments: Namespace, question: str) -> bool:
    reply = text.ask(question, limits=limits_left(arguments))
    _print_reply(question, reply, arguments)
    return bool(reply)


def _print_reply(question: str, reply: Finding, arguments: Namespace) -> None:
    if arguments.format == "json":
        print_json({"question": question, "answer": reply.answer} | _why(reply, arguments.why))
        return
    print(reply)
    if arguments.why:
        print(reply.why())


def _why(reply: Finding, wanted: bool = True) -> dict[str, object]:
    return {"why": reply.sentences, "assumptions": reply.assumptions} if wanted else {}


def _converse(text: Text, arguments: Namespace) -> bool:
    """A fault ends only its turn. In a script, it also sets the exit status."""
    last, faults = None, 0
    for sentence in _turns():
        word = sentence.lower().rstrip(".?!")
        if word in ("bye", "quit", "exit"):
            break
        try:
            if word == "why":
                _explain(last, arguments)
            elif (reply := _take_turn(text, sentence, arguments)) is not None:
                last = reply
        except (PrologError, CommandError) as fault:
            faults += 1
            if arguments.format == "json":
                print_json({"question": sentence, "error": str(fault)})
            else:
                diagnose("error", fault)
        sys.stdout.flush()
    if faults and not sys.stdin.isatty():
        raise CommandError(f"there was an error in {faults} of the sentences")
    return True


def _take_turn(text: Text, sentence: str, arguments: Namespace) -> Finding | None:
    arguments.started = monotonic()  # --timeout is for each turn: a user may stay for any time
    if (reply := text.say(sentence, limits=limits_left(arguments))) is not None:
        _print_reply(sentence, reply, arguments)
    elif arguments.format == "json":
        print_json({"statement": sentence})
    else:
        print("ok")
    return reply


def _explain(reply: Finding | None, arguments: Namespace) -> None:
    if reply is None:
        raise CommandError("there is no answer to explain yet")
    print_json(_why(reply)) if arguments.format == "json" else print(reply.why())


def _turns() -> Iterator[str]:
    for line in _typed_lines() if sys.stdin.isatty() else sys.stdin:
        yield from sentences(line)


def _typed_lines() -> Iterator[str]:
    from prompt_toolkit import PromptSession

    print(GREETING, file=sys.stderr)
    session: PromptSession[str] = PromptSession("> ")
    with suppress(EOFError):
        while True:
            yield session.prompt()
