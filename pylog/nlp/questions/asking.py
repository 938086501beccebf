"""Asks a knowledge base questions in English."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pylog.api import Engine, Term, Variable
from pylog.api.conversion import to_prolog
from pylog.api.explanations import Explanation
from pylog.nlp.english import English, ParseError
from pylog.nlp.questions.choosing import Choice, choose
from pylog.nlp.questions.conditions import Block
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.entries import label, load_lexicon
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.forms import conditions_of
from pylog.nlp.questions.ordering import ordered
from pylog.nlp.questions.schema import derive_words
from pylog.nlp.questions.steps import steps_of
from pylog.nlp.questions.terms import ANY, is_number, occurrences, substituted
from pylog.syntax import STANDARD_OPERATORS, format_term
from pylog.terms import term_variables

ANSWER = Variable("Answer")
MAX_READINGS = 200
NATURAL = 1  # a reading that costs less is taken without a look at the later ones
LATER = 0.05  # the cost of each place further down the readings


@dataclass(frozen=True)
class Query:
    """What a question was taken to mean: a logical form, and a goal that binds `Answer`."""

    form: Term
    goal: Any
    is_yes_no: bool

    def __str__(self) -> str:
        return _written(self.goal)


@dataclass(frozen=True)
class Reply:
    """`answer` is "yes", "no", or a sorted list of names or numbers."""

    question: str
    answer: str | list[Any]
    query: Query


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
        parser = Engine() if grammar is None else grammar
        self._english = English(parser, domain.spellings, tolerant=True)
        domain.function_words = frozenset(w for (w,) in parser.rows("english:function_word(W)"))
        if grammar is None:
            parser.limits = engine.limits

    def ask(self, question: str) -> Reply:
        """Answer a question, or raise `ParseError` or `QuestionError` to say why not."""
        query = self.translate(question)
        if query.is_yes_no:
            return Reply(question, "yes" if self.engine.holds(_text(query)) else "no", query)
        return Reply(question, sorted(self._solutions(query), key=_standard_order), query)

    def translate(self, question: str) -> Query:
        """The goal for the likeliest reading that makes sense."""
        try:
            return self._translated(question)
        except (ParseError, QuestionError):
            first = self._english.words(question).words[0]
            may_be_noun = first not in self._domain.function_words or first in ("the", "all")
            if may_be_noun and not question.rstrip().endswith("!"):
                with suppress(ParseError, QuestionError):  # a noun phrase alone asks for itself
                    return self._translated(f"What are {question}")
            raise

    def _translated(self, question: str) -> Query:
        parse = self._english.parse(question)
        entries = (word.args[2] for word in self._english.words(question).entries(rare=False))
        numbers = [entry.args[0] for entry in entries if entry.name == "number"]
        try:
            return self._best_of(parse.each_reading(), numbers)
        except QuestionError:
            with suppress(QuestionError):
                return self._best_of(parse.unlikely_readings(), numbers)
            raise

    def _best_of(self, readings: Iterator[Term], numbers: list[Any]) -> Query:
        best: tuple[float, Term, Variable | None, Block, Choice] | None = None
        faults: list[QuestionError] = []
        for place, form in enumerate(islice(readings, MAX_READINGS)):
            try:
                answer, block = conditions_of(form, self._domain, numbers)
                choice = choose(block, self._domain)
            except QuestionError as fault:
                faults.append(fault)
                continue
            if best is None or choice.cost + place * LATER < best[0]:
                best = choice.cost + place * LATER, form, answer, block, choice
            if choice.cost < NATURAL:
                break
        if best is None:
            raise faults[0] if faults else QuestionError("the question has no reading")
        return self._query(*best[1:])

    def _query(self, form: Term, answer: Variable | None, block: Block, choice: Choice) -> Query:
        steps = steps_of(block, choice, answer)
        goal = ordered(steps, answer, self._domain)
        is_idle = all(step.name == "same" for step in steps)
        if answer is not None and (is_idle or answer not in occurrences(goal)):
            raise QuestionError("it is not clear what is asked for")
        return Query(form, _lettered(goal, answer), answer is None)

    def why(self, reply: Reply, limit: int = 10) -> list[Explanation]:
        """A proof for each of the first answers, or else the reason that there is none."""
        goal = str(reply.query)
        if reply.answer in ("no", []):
            found = [self.engine.why_not(goal)]
        elif reply.query.is_yes_no:
            found = [self.engine.why(goal)]
        else:
            things = self._solutions(reply.query)
            names = [name for name in reply.answer[:limit] if name in things]
            found = [self.engine.why(goal, Answer=things[name]) for name in names]
        return [explanation for explanation in found if explanation is not None]

    def _solutions(self, query: Query) -> dict[Any, Any]:
        """The things that answer a question, by their names."""
        things = (thing for (thing,) in self.engine.rows(_text(query)))
        return {self._name(thing): thing for thing in things}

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


def _lettered(goal: Any, answer: Variable | None) -> Any:
    found = list(occurrences(goal))
    names: dict[Variable, Any] = {x: ANY for x in found if found.count(x) == 1}
    shared = [x for x in dict.fromkeys(found) if x not in names and x != answer]
    for place, x in enumerate(shared):
        names[x] = Variable(chr(ord("A") + place % 26) + str(place // 26 or ""))
    return substituted(goal, names | ({answer: ANSWER} if answer else {}))


def _text(query: Query) -> str:
    """The goal, with only `Answer` to report."""
    hidden = {x: Variable(f"_{x.name}") for x in occurrences(query.goal) if x != ANSWER}
    return _written(substituted(query.goal, hidden))


def _written(goal: Any) -> str:
    named: dict[str, Any] = {}
    term = to_prolog(goal, named)
    names = dict.fromkeys(term_variables(term), "_") | {x: name for name, x in named.items()}
    return format_term(
        term, STANDARD_OPERATORS, quoted=True, spacing="next_argument", variable_names=names
    )


def _standard_order(value: Any) -> tuple[bool, Any]:
    return (False, value) if is_number(value) else (True, str(value))
