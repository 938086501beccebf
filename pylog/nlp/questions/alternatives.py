"""Questions that offer their answers: "Who is older, Al or Bo?" asks for the oldest of them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pylog.api import Term
from pylog.nlp.english.morphology import analyses, regular_forms
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.names import name_key
from pylog.nlp.questions.terms import joined

_LONGEST = 500  # characters: the grammar refuses more, and the patterns would be slow
_NAMES = r"(?P<firsts>.+?),? or (?P<last>.+?)"
_TRAILING = rf"(?P<asked>(?:who|which|what)\b[^,:?]*?)(?:[,:?]| [-\u2013\u2014]) +{_NAMES}"
_PARTITIVE = r"(?:who|which) of (?P<firsts>.+?),? (?:and|or) (?P<last>.+?) (?P<verb>is|was|has|had)"
_INVERTED = rf"(?P<verb>is|was) {_NAMES} (?P<rest>(?:the )?(?:more |less )?\w+)"
_SUPERLATIVES = {"more": "most", "less": "least", "fewer": "fewest", "better": "best",
                 "worse": "worst", "further": "farthest"}  # fmt: skip


def alternatives(question: str, domain: Domain) -> tuple[str, list[str]]:
    """The question without its alternatives, and those. There may be none."""
    text = " ".join(question.split()).rstrip(" ?.")
    shapes = (_TRAILING, rf"{_PARTITIVE} (?P<rest>.+)", _INVERTED) if len(text) < _LONGEST else ()
    for found in filter(None, (re.fullmatch(shape, text, re.IGNORECASE) for shape in shapes)):
        parts = found.groupdict()
        asked = parts.get("asked") or f"Which {parts['verb'].lower()} {parts['rest']}"
        listed = (*parts["firsts"].split(","), parts["last"])
        names = [name_key(name).removeprefix("the ") for name in listed]
        if ranked := _ranking(asked.split()):
            return f"{ranked}?", names
        if "asked" in parts and _are_answers(names, asked.split(), domain):
            return f"{asked}?", names
    return question, []


def among(form: Term, names: Sequence[str]) -> Term:
    """The question, with only these for its answers and for the rivals of its superlative."""
    if not names:
        return form
    if form.name != "which":
        raise QuestionError('a choice needs "who" or "which"')
    answer, body = form.args
    options = joined("or", [Term("==", answer, name) for name in names])
    return Term("which", answer, Term("and", options, body))


def _are_answers(names: list[str], words: list[str], domain: Domain) -> bool:
    """They are not in "Who lives in York, Bath or Leeds?", where they carry on a list."""
    tails = filter(domain.is_name, (name_key(" ".join(words[at:])) for at in range(len(words))))
    return domain.is_name(names[0]) and not any(domain.are_peers(x, names[0]) for x in tails)


def _ranking(words: list[str]) -> str | None:
    """With a superlative for a comparative that has no "than"."""
    for at, word in enumerate(words) if "than" not in words else ():
        if superlative := _superlative(word.lower()):
            start = at - (words[at - 1] in ("a", "an", "the"))
            return " ".join([*words[:start], "the", superlative, *words[at + 1 :]])
    return None


def _superlative(comparative: str) -> str | None:
    lemmas = (each.lemma for each in analyses(comparative) if each.form == "comparative")
    forms = (each for lemma in lemmas for each in sorted(regular_forms("adjective", lemma)))
    regular = (spelling for spelling, form in forms if form == "superlative")
    return _SUPERLATIVES.get(comparative) or next(regular, None)
