"""Finds the reading of a question that makes most sense, and its goal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from pylog.api import Engine, Term, Variable
from pylog.nlp.english import English, ParseError
from pylog.nlp.questions.alternatives import alternatives, among
from pylog.nlp.questions.choosing import Choice, check_unambiguous, choose
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.doubts import doubt_about
from pylog.nlp.questions.errors import QuestionError, Unsupported
from pylog.nlp.questions.forms import Asked, conditions_of
from pylog.nlp.questions.ordering import ordered
from pylog.nlp.questions.results import ANSWER, GROUP, Query
from pylog.nlp.questions.spellings import Spellings
from pylog.nlp.questions.steps import steps_of
from pylog.nlp.questions.terms import ANY, occurrences, substituted
from pylog.nlp.questions.wording import Cues, check_timeless, paraphrases, with_each

MAX_READINGS = 200
NATURAL = 1  # a reading that costs less is taken without a look at the later ones
LATER = 0.05  # the cost of each place further down the readings


class Translator:
    def __init__(self, domain: Domain, grammar: Engine) -> None:
        self._domain = domain
        self._spellings = spellings = Spellings(domain)
        self._english = English(grammar, spellings, tolerant=True)
        spellings.function_words = frozenset(w for (w,) in grammar.rows("english:function_word(W)"))

    def translate(self, question: str) -> Query:
        check_timeless(question, self._domain)
        asked, names = alternatives(question, self._domain)
        if names:
            return self._translated(asked, names)
        question = with_each(question, self._domain)
        try:
            return self._translated(question)
        except Unsupported:
            raise
        except (ParseError, QuestionError):
            first = self._english.words(question).words[0]
            may_be_noun = first not in self._spellings.function_words or first in ("the", "all")
            for other in paraphrases(question, may_be_noun):
                with suppress(ParseError, QuestionError):
                    return self._translated(other)
            raise

    def _translated(self, question: str, names: Sequence[str] = ()) -> Query:
        parse = self._english.parse(question)
        words = parse.words
        entries = ((word.args[0], word.args[2]) for word in words.entries(rare=False))
        numbers = {
            e.args[0]: words.words.index(first) for first, e in entries if e.name == "number"
        }
        cues = Cues([word.lower() for word in words.words], numbers)
        try:
            form, asked, choice = self._best_of(parse.each_reading(), cues, names)
        except Unsupported:
            raise
        except QuestionError as fault:
            try:
                form, asked, choice = self._best_of(parse.unlikely_readings(), cues, names)
            except QuestionError:
                raise fault from None
        check_unambiguous(asked.block, self._domain, choice)
        return self._query(form, asked, choice)

    def _best_of(
        self, readings: Iterator[Term], cues: Cues, names: Sequence[str]
    ) -> tuple[Term, Asked, Choice]:
        best: tuple[float, Term, Asked, Choice] | None = None
        faults: list[QuestionError] = []
        for place, form in enumerate(islice(readings, MAX_READINGS)):
            try:
                asked = conditions_of(among(form, names), self._domain, cues)
                choice = choose(asked.block, self._domain)
            except QuestionError as fault:
                if isinstance(fault, Unsupported) and best is None:
                    raise
                faults.append(fault)
                continue
            if best is None or choice.cost + place * LATER < best[0]:
                best = choice.cost + place * LATER, form, asked, choice
            if choice.cost < NATURAL:
                break
        if best is None:
            raise faults[0] if faults else QuestionError("the question has no reading")
        return best[1:]

    def _query(self, form: Term, asked: Asked, choice: Choice) -> Query:
        answer, group, block = asked
        wanted = {x: name for x, name in ((answer, ANSWER), (group, GROUP)) if x}
        steps, warnings = steps_of(block, choice, {*wanted})
        goal = ordered(steps, {*wanted}, self._domain)
        is_idle = all(step.name == "same" for step in steps)
        if wanted and (is_idle or not wanted.keys() <= {*occurrences(goal)}):
            raise QuestionError("it is not clear what is asked for")
        is_yes_no, goal = answer is None, _lettered(goal, wanted)
        doubt = doubt_about(choice, self._domain, is_yes_no)
        return Query(form, goal, is_yes_no, group is not None, warnings, doubt)


def _lettered(goal: Any, wanted: dict[Variable, Variable]) -> Any:
    found = list(occurrences(goal))
    names: dict[Variable, Any] = {x: ANY for x in found if found.count(x) == 1}
    shared = [x for x in dict.fromkeys(found) if x not in names and x not in wanted]
    for place, x in enumerate(shared):
        names[x] = Variable(chr(ord("A") + place % 26) + str(place // 26 or ""))
    return substituted(goal, names | wanted)
