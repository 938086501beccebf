"""A text that can be told more, and asked questions."""

from __future__ import annotations

import os
from contextlib import suppress
from copy import copy

from pylog.api import Limits, Term
from pylog.nlp.english import Discourse, English, ParseError, sentences
from pylog.nlp.entailment.forms import Form, Sentence
from pylog.nlp.entailment.inquiry import Finding, Inquiry
from pylog.nlp.errors import TextError, Undecided

_QUESTIONS = ("whether", "which", "how_many", "how_much")
_NO_QUESTION = Sentence("", "true", frozenset())


class Text:
    """Statements and rules in English. `limits`, by default the engine's, bound each question."""

    def __init__(
        self, text: str = "", english: English | None = None, *, limits: Limits | None = None
    ) -> None:
        self.english = english or English(tolerant=True)
        self.limits = limits or self.english.engine.limits or Limits()
        self._discourse = self.english.discourse()
        self._told: list[Sentence] = []
        self.tell(text)

    @property
    def sentences(self) -> list[str]:
        return [sentence.text for sentence in self._told]

    def load(self, path: str | os.PathLike[str]) -> None:
        """Tell the contents of a file."""
        with open(path, encoding="utf-8-sig") as file:
            self.tell(file.read(), os.fspath(path))

    def tell(self, text: str, file: str | None = None) -> None:
        """Add statements: one a line, if there are no full stops. After an error none is added."""
        discourse, told = copy(self._discourse), self._told[:]
        words_before = 0
        is_punctuated = any(mark in text for mark in ".!?")
        for sentence in sentences(text if is_punctuated else text.replace("\n", "\n\n")):
            try:
                told.append(_statement(_read(sentence, discourse), discourse, len(told)))
            except (ParseError, TextError) as fault:
                line = _line_of_word(text, words_before) if file else None
                raise TextError(f'in "{sentence}": {fault}', file, line) from fault
            words_before += len(sentence.split())
        self._discourse, self._told = discourse, told

    def ask(self, question: str) -> Finding:
        """Answer a question, or say whether a statement follows. The text is not changed."""
        return self._inquiry(self._told, _read(question, copy(self._discourse))).reply()

    def say(self, sentence: str) -> Finding | None:
        """A turn in a dialogue: answer a question, or accept a statement and return None.

        Later pronouns may refer to either. A statement that contradicts the text is refused.
        """
        discourse = copy(self._discourse)
        said = _read(sentence, discourse)
        reply = None
        if _act(said.form) in _QUESTIONS:
            reply = self._inquiry(self._told, said).reply()
        elif sentence.rstrip().endswith("?"):
            return self._inquiry(self._told, said).reply()
        else:
            told = [*self._told, _statement(said, discourse, len(self._told))]
            with suppress(Undecided):  # a clash that is hard to find is left to the questions
                self._inquiry(told, _NO_QUESTION).check()
            self._told = told
        self._discourse = discourse
        return reply

    def _inquiry(self, told: list[Sentence], question: Sentence) -> Inquiry:
        return Inquiry(told, question, self._gender, self.limits)

    def _gender(self, words: Form) -> str:
        [answer] = self.english.engine.query("once(english:gender(Words, Gender))", Words=words)
        return str(answer.Gender)


def _read(sentence: str, discourse: Discourse) -> Sentence:
    parse = discourse.parse(sentence)
    return Sentence(sentence, parse.best, parse.nouns)


def _act(form: Form) -> str | None:
    """Whether the form asks or commands; a noun such as `command(x)` does neither."""
    match form:
        case Term(name, (*_, Term())) if name in (*_QUESTIONS, "command"):
            return name
    return None


def _statement(sentence: Sentence, discourse: Discourse, place: int) -> Sentence:
    if act := _act(sentence.form):
        raise TextError(f"it is a {'command' if act == 'command' else 'question'}, not a statement")
    return sentence._replace(form=discourse.anchor(place) or sentence.form)


def _line_of_word(text: str, place: int) -> int:
    for number, line in enumerate(text.split("\n"), 1):
        if (place := place - len(line.split())) < 0:
            return number
    return 1
