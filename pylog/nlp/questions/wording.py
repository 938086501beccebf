"""What the words of a question say that its logical form does not."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from pylog.nlp.english.morphology import is_common
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.errors import Unsupported
from pylog.nlp.questions.names import name_key
from pylog.nlp.questions.stems import forms_of

_REACH = 5  # words from a determiner to its noun
_INEXACT = frozenset(("least", "than", "over", "above", "more", "minimum"))
_NUMBER = r"[$£€]?\d[\d,.]*"
_A_WHILE = rf"(?: \w+){{0,2}} (?:{_NUMBER}|\w+) (?:second|minute|hour|day|week)s?\b"
# Shorthand that the grammar lacks, and the same in full.
_SHORTHAND = (
    (r"\bin the (\d{3})0'?s\b", r"between \g<1>0 and \g<1>9"),
    (r"\bfor each\b", "of each"),
    (r"(?<=\d)k\b", " thousand"),
    (r"\bboth (?=.* and )", ""),
    (r"\b(that|which|who|\w+s) only (\w+)\b", r"\1 \2 only"),
    (r"^((?:which|what|how many) .+?) (do(?:es)?|did) (.+?) (that .+?)\W*$", r"\1 \4 \2 \3?"),
    (r"\b(?:the )?most (?:often|frequently)\b", "the most times"),
    (r"\b(?:the )?least (?:often|frequently)\b", "the fewest times"),
    (r"\bhow often\b", "how many times"),
    (r"\btwice\b(?! as| the)", "2 times"),
    (r"\bmore than once\b", "at least 2 times"),
    (rf"\btake(s?)(?={_A_WHILE})", r"last\1"),
    (rf"\btook(?={_A_WHILE})", "lasted"),
    (r"\bmost recently\b", "last"),
    (r"\btop (\w+) (.+?) by\b", r"\1 highest \2 by"),
    (r"\btop (\d+|two|three|four|five|ten)\b", r"\1"),
    (rf"({_NUMBER})( \w+)? or (?:more|over|above|higher|greater)\b", r"at least \1\2"),
    (rf"({_NUMBER})( \w+)? or (?:fewer|less|under|below|lower)\b", r"at most \1\2"),
)
_TOTALS = re.compile(r"\b(?:how many|number|count|total|sum|average|mean|maximum|minimum)\b", re.I)
_SUPERLATIVE = re.compile(r"\b(?:most|least|top|the \w+est)\b", re.IGNORECASE)
_RELATIVE = re.compile(
    r"(?<!the )\b(?:(?:last|this|next) (?:year|month|week)|today|yesterday|tomorrow)\b",
    re.IGNORECASE,
)
_GROUPING = re.compile(r"\b(?:per|(?<!ed )by|grouped by) (\w+(?: \w+)?)\W*$", re.IGNORECASE)


class Cues(NamedTuple):
    """The form has one quantifier for "all the", "the" and "each", and for a bare plural."""

    words: Sequence[str]
    numbers: Mapping[Any, int]  # and where each starts

    def is_exact(self, number: Any) -> bool:
        """ "Has 4 doors" has the form of "has at least 4 doors"."""
        at = self.numbers.get(number)
        return at is not None and not _INEXACT & {*self.words[at - 1 : at], *self._after_or(at)}

    def _after_or(self, at: int) -> Iterator[str]:
        return (word for first, word in pairwise(self.words[at : at + 4]) if first == "or")

    def says(self, *words: str) -> bool:
        return any(word in self.words for word in words)

    def determines(self, determiner: str, noun: str | None) -> bool:
        starts = (at + 1 for at, word in enumerate(self.words) if word == determiner)
        near = (word for start in starts for word in self.words[start : start + _REACH])
        return noun is not None and any(noun.split("_")[-1] in forms_of([w]) for w in near)


def check_timeless(question: str, domain: Domain) -> None:
    found = _RELATIVE.search(question)
    if found and domain.has_moments and not domain.is_name(name_key(found[0])):
        raise Unsupported(f'"{found[0]}" depends on the day of asking: give a date', found[0])


def with_each(question: str, domain: Domain) -> str:
    """ "Total sales by region" and "per region" are "for each region"."""
    found = _GROUPING.search(question)
    is_ranked = _SUPERLATIVE.search(question)  # "the largest by area" is not for each area
    if found and (found[0].startswith("per ") if is_ranked else _TOTALS.search(question)):
        noun = found[1].lower().replace(" ", "_")
        is_named = any(domain.noun_senses(f"{word}_per_{noun}") for word in question.split())
        if any(domain.is_column_of(word, noun) for word in question.lower().split()):
            return f"{question[: found.start()]}of the {found[1]}"  # each has one "price per item"
        if domain.noun_senses(noun) and not is_named:
            return f"{question[: found.start()]}for each {question[found.start(1) :]}"
    return question


def _uncapitalised(phrase: str) -> str:
    first, space, rest = phrase.strip().partition(" ")
    return first.lower() + space + rest if is_common(first.lower()) else phrase


def paraphrases(question: str, may_be_noun: bool) -> Iterator[str]:
    """What else to try, if a question is not understood as it stands."""
    in_full = question
    for shorthand, full in _SHORTHAND:
        in_full = re.sub(shorthand, full, in_full, flags=re.IGNORECASE)
    if in_full != question:
        yield in_full
    if may_be_noun and not question.rstrip().endswith("!"):  # a noun phrase asks for itself
        yield from (
            f"What are {_uncapitalised(each)}" for each in dict.fromkeys([question, in_full])
        )
