"""A text that can be told more, and asked questions."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from time import monotonic

from pylog.api import Limits, Term, Variable
from pylog.api.inputs import read_text
from pylog.api.jobs import run_job
from pylog.nlp.english import Discourse, English, ParseError, sentences
from pylog.nlp.entailment.forms import Form, Sentence, bound, parts, replaced
from pylog.nlp.entailment.inquiry import Finding, Inquiry
from pylog.nlp.errors import TextError, Undecided

_QUESTIONS = ("whether", "which", "how_many", "how_much")
_LIST_MARK = re.compile(r"^[ \t]*(?:[-*•]|\(?\d{1,3}[.)])[ \t]+", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*(?:%|#+(?!\S)).*", re.MULTILINE)
_LETTERS = ("x", "y", "z")
_FOR_HEADINGS = '. If it is a heading, start its line with "# "'
_NO_QUESTION = Sentence("", "true", frozenset())


class Text:
    """Statements and rules in English. `limits`, by default the engine's, bound each question.

    A method's own `limits` replace them, and cover the whole call.
    """

    def __init__(
        self, text: str = "", english: English | None = None, *, limits: Limits | None = None
    ) -> None:
        if not isinstance(limits, Limits | None):
            raise TypeError(f"limits= takes Limits, such as Limits(seconds=1), not {limits!r}")
        self.english = english or English(tolerant=True)
        self.limits = limits or self.english.engine.limits or Limits()
        self._discourse = self.english.discourse(rules=True)
        self._told: list[Sentence] = []
        self.tell(text)

    @property
    def sentences(self) -> list[str]:
        return [sentence.text for sentence in self._told]

    def load(self, path: str | os.PathLike[str], *, limits: Limits | None = None) -> None:
        """Tell the contents of a file."""
        self.tell(read_text(file := os.fspath(path), TextError), file, limits=limits)

    def tell(self, text: str, file: str | None = None, *, limits: Limits | None = None) -> None:
        """Add statements: one a line, if there are no full stops. After an error none is added."""
        if not isinstance(text, str):
            raise TypeError(f"a text is a str, not {type(text).__name__}: a file is for load()")
        if limits:
            return run_job(self.english.engine, lambda _: self.tell(text, file), limits)
        discourse, told = copy(self._discourse), self._told[:]
        for sentence, line in _numbered_sentences(text):
            try:
                told.append(_statement(_read(sentence, discourse), discourse, told))
            except (ParseError, TextError) as fault:
                advice = _FOR_HEADINGS if _is_heading(sentence, text) else ""
                raise TextError(
                    f'in "{sentence}": {fault}{advice}', file, line if file else None
                ) from fault
        self._discourse, self._told = discourse, told

    def ask(self, question: str, *, limits: Limits | None = None) -> Finding:
        """Answer a question, or say whether a statement follows. The text is not changed."""
        started = monotonic()
        asked = _read(question, copy(self._discourse), limits)
        return self._inquiry(self._told, asked, limits, started).reply()

    def say(self, sentence: str, *, limits: Limits | None = None) -> Finding | None:
        """A turn in a dialogue: answer a question, or accept a statement and return None.

        Later pronouns may refer to either. A statement that contradicts the text is refused.
        """
        started, discourse = monotonic(), copy(self._discourse)
        said = _read(sentence, discourse, limits)
        reply = None
        if _act(said.form) in _QUESTIONS:
            reply = self._inquiry(self._told, said, limits, started).reply()
        elif sentence.rstrip().endswith("?"):
            return self._inquiry(self._told, said, limits, started).reply()
        else:
            told = [*self._told, _statement(said, discourse, self._told)]
            with suppress(Undecided):  # a clash that is hard to find is left to the questions
                self._inquiry(told, _NO_QUESTION, limits, started).check()
            self._told = told
        self._discourse = discourse
        return reply

    def _inquiry(
        self, told: list[Sentence], question: Sentence, limits: Limits | None, started: float
    ) -> Inquiry:
        return Inquiry(told, question, self._gender, limits or self.limits, started)

    def _gender(self, words: Form) -> str:
        [answer] = self.english.engine.query("once(english:gender(Words, Gender))", Words=words)
        return str(answer.Gender)


def _read(sentence: str, discourse: Discourse, limits: Limits | None = None) -> Sentence:
    parse = discourse.parse(sentence, limits=limits)
    return Sentence(sentence, parse.best, parse.nouns)


def _is_heading(sentence: str, text: str) -> bool:
    return (sentence[-1].isalnum() or sentence[-1] == ":") and sentence != text.strip()


def _act(form: Form) -> str | None:
    """Whether the form asks or commands; a noun such as `command(x)` does neither."""
    match form:
        case Term(name, (*_, Term())) if name in (*_QUESTIONS, "command"):
            return name
    return None


def _statement(sentence: Sentence, discourse: Discourse, told: list[Sentence]) -> Sentence:
    if act := _act(sentence.form):
        raise TextError(f"it is a {'command' if act == 'command' else 'question'}, not a statement")
    return sentence._replace(form=_general(discourse.anchor(len(told)) or sentence.form, told))


def _general(form: Form, told: list[Sentence]) -> Form:
    """In a condition, X, Y and Z stand for anything, unless the text has used them as names."""
    match form:
        case Term("implies", (condition, _)) if letters := _letters(condition):
            letters -= {letter for sentence in told for letter in _letters(sentence.form)}
            variables = {letter: Variable(f"Any{letter}") for letter in sorted(letters)}
            return bound("all", variables.values(), replaced(form, variables))
    return form


def _letters(form: Form) -> set[str]:
    return {each for part in parts(form) for each in part.args if each in _LETTERS}


def _numbered_sentences(text: str) -> Iterator[tuple[str, int]]:
    """Each with its line. An item of a list is a sentence, and so is a line if no stop ends one."""
    text = _COMMENT.sub("", text)
    items = _LIST_MARK.split(text)
    items = items if len(items) > 2 else [text]
    lines = enumerate("".join(items).split("\n"), 1)
    line_of_word = [number for number, line in lines for _ in line.replace("\ufeff", "").split()]
    is_punctuated = any(mark in item for item in items for mark in ".!?")
    place = 0
    for item in items:
        for sentence in sentences(item if is_punctuated else item.replace("\n", "\n\n")):
            yield sentence, line_of_word[place]
            place += len(sentence.split())
