"""Asks a knowledge base questions in English."""

from __future__ import annotations

import os
from collections.abc import Iterable
from time import monotonic
from typing import Any

from pylog.api import Engine, Limits, Term, Variable
from pylog.api.explanations import Explanation
from pylog.api.limits import checked_limits
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.entries import label, load_lexicon
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.results import ANSWER, GROUP, Query, Reply, written
from pylog.nlp.questions.schema import derive_words
from pylog.nlp.questions.terms import is_number, occurrences, substituted
from pylog.nlp.questions.translating import Translator


class Questions:
    """English questions about the predicates of `engine`.

    Its words and names are gathered now, and its facts are read when a question is asked.
    A `lexicon` file adds words, and adds its rules to the engine. `grammar` is an engine to parse
    in, which several instances may share.
    """

    def __init__(
        self,
        engine: Engine,
        lexicon: str | os.PathLike[str] | None = None,
        *,
        grammar: Engine | None = None,
    ) -> None:
        self.engine = engine
        self._domain = domain = Domain()
        derive_words(engine, domain)
        if lexicon is not None:
            load_lexicon(engine, domain, lexicon)
        self._grammar = Engine() if grammar is None else grammar
        self._translator = Translator(domain, self._grammar)

    def ask(self, question: str, *, limits: Limits | None = None) -> Reply:
        """Answer a question, or raise `ParseError` or `QuestionError` to say why not."""
        started, limits = monotonic(), checked_limits(limits) or self.engine.limits
        query = self.translate(question, limits=limits)
        if limits and limits.seconds:
            limits = limits._replace(seconds=max(started + limits.seconds - monotonic(), 1e-6))
        reply = self._reply(question, query, limits)
        if query.doubt and reply.answer in ("no", [], [0]):
            raise QuestionError(query.doubt)
        return reply

    def _reply(self, question: str, query: Query, limits: Limits | None) -> Reply:
        if query.is_yes_no:
            holds = self.engine.holds(_text(query), limits=limits)
            return Reply(question, "yes" if holds else "no", query)
        rows = self._rows(query, limits)
        if not query.is_grouped:
            return Reply(question, _sorted(self._name(thing) for (thing,) in rows), query)
        found: dict[Any, list[Any]] = {}
        for group, thing in rows:
            found.setdefault(self._name(group), []).append(self._name(thing))
        groups = {group: _sorted(found[group]) for group in _sorted(found)}
        return Reply(question, _sorted(x for each in found.values() for x in each), query, groups)

    def translate(self, question: str, *, limits: Limits | None = None) -> Query:
        """The goal for the likeliest reading that makes sense."""
        if not isinstance(question, str):
            raise TypeError(f"a question is a str, not {type(question).__name__}")
        usual, limits = self._grammar.limits, checked_limits(limits) or self.engine.limits
        self._grammar.limits = limits._replace(inferences=None) if limits else usual
        try:
            return self._translator.translate(question)
        finally:
            self._grammar.limits = usual

    def why(self, reply: Reply, *, limit: int = 10) -> list[Explanation]:
        """A proof for each of the first answers, or else the reason that there is none."""
        goal = str(reply.query)
        if reply.answer in ("no", []):
            found = [self.engine.why_not(goal)]
        elif reply.query.is_yes_no:
            found = [self.engine.why(goal)]
        else:
            things = {self._name(row[-1]): row[-1] for row in self._rows(reply.query)}
            names = [name for name in reply.answer[:limit] if name in things]
            found = [self.engine.why(goal, Answer=things[name]) for name in names]
        return [explanation for explanation in found if explanation is not None]

    def _rows(self, query: Query, limits: Limits | None = None) -> Iterable[tuple[Any, ...]]:
        if not query.is_grouped:
            return self.engine.rows(_text(query), limits=limits)
        return ((row.Group, row.Answer) for row in self.engine.query(_text(query), limits=limits))

    def _name(self, thing: Any) -> Any:
        if isinstance(thing, list):
            return tuple(map(self._name, thing))
        if isinstance(thing, Variable):
            raise QuestionError("the knowledge base says that this holds of anything at all")
        if not isinstance(thing, Term):
            return thing
        if thing.name in self._domain.labels:
            return thing.args[self._domain.labels[thing.name]]
        return label(thing) if thing.name in self._domain.compounds else thing


def _text(query: Query) -> str:
    """The goal, with only `Answer` and `Group` to report."""
    hidden = {
        x: Variable(f"_{x.name}") for x in occurrences(query.goal) if x not in (ANSWER, GROUP)
    }
    return written(substituted(query.goal, hidden))


def _sorted(names: Iterable[Any]) -> list[Any]:
    return sorted(
        {*names}, key=lambda name: (False, name) if is_number(name) else (True, str(name))
    )
