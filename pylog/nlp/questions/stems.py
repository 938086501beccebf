"""The words in a predicate's name or a header, and the words that they come from."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from pylog.nlp.english.dictionary import lemmas
from pylog.nlp.english.morphology import analyses
from pylog.nlp.questions.common_words import ACTIONS, PEOPLE
from pylog.nlp.questions.names import name_key

_ACTION = re.compile(r"(.{3,}?)(?:ation|ion|ment|ure|ance|al)")
_UNDERGOER = re.compile(r"(.{3,})ee")
_DOER = re.compile(r"(.{3,})[eo]r")


def words_of(name: str) -> list[str]:
    """Of `unit_price`, `UnitPrice` or `Unit price (EUR)`."""
    return name_key(re.sub(r"(?<=[a-z])(?=[A-Z])|[(\[].*[)\]]", " ", name)).split() or [name]


def forms_of(words: Sequence[str]) -> list[str]:
    """The lemmas under which the grammar may give a phrase."""
    phrase = "_".join(words)
    return [phrase, *lemmas_of(phrase)]


@lru_cache(maxsize=4096)
def lemmas_of(word: str) -> tuple[str, ...]:
    """What a word, or words joined by `_`, may be an inflection of."""
    words = word.split("_")
    found = [
        "_".join([*words[:place], analysis.lemma, *words[place + 1 :]])
        for place, kind in ((0, "verb"), (len(words) - 1, "noun"))
        for analysis in (analyses(words[place]) if words[place] else ())
        if analysis.kind == kind
    ]
    return tuple(lemma for lemma in dict.fromkeys(found) if lemma != word)


def verbs_of_doer(noun: str) -> list[str]:
    """A manager manages, an advisor advises, and a winner wins."""
    return _verbs(_DOER.fullmatch(noun))


def verbs_of_undergoer(noun: str) -> list[str]:
    """Things are assigned to an assignee."""
    return _verbs(_UNDERGOER.fullmatch(noun))


def is_person(noun: str) -> bool:
    forms = forms_of([noun])
    return any(x in PEOPLE or verbs_of_doer(x) or verbs_of_undergoer(x) for x in forms)


def verbs_of_action(word: str) -> list[str]:
    """A departure is to depart, a sale to sell, and "hired" to hire."""
    found = []
    for form in forms_of([word]):
        found += [*filter(_is_verb, [form]), *_verbs(_ACTION.fullmatch(form))]
    found += [verb for form in (word, *lemmas_of(word), *found) for verb in ACTIONS.get(form, ())]
    return list(dict.fromkeys(found))


def is_participle(word: str) -> bool:
    return any(each.form in ("past", "en") for each in analyses(word))


def _verbs(derived: re.Match[str] | None) -> list[str]:
    if derived is None:
        return []
    stem = derived[1]
    stems = stem + "e", stem, stem[:-1] if stem[-1] == stem[-2] else stem + stem[-1]
    return list(filter(_is_verb, stems))


def _is_verb(word: str) -> bool:
    return word in lemmas(word).get("verb", ())
