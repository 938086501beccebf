"""What a word may be: from the dictionary if it is there, and otherwise from its ending."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from pylog.nlp.english.dictionary import inflections, lemmas, usual_tag

UNUSUAL = 3  # the cost of a part of speech that is not the word's commonest
RARE = 10  # from this cost, an analysis is tried only for a sentence that has no other parse

_KINDS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_TAGS = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}
_FORMS = {
    "noun": ("sg", "pl"),
    "verb": ("base", "past", "en", "ing", "s"),
    "adjective": ("positive", "comparative", "superlative"),
    "adverb": ("positive", "comparative", "superlative"),
}
# Participles that are usually plain adjectives.
_STATES = frozenset(
    "tired bored interested excited worried scared married closed broken pleased surprised "  # noqa: SIM905
    "crowded confused frightened disappointed retired alleged lost gone".split()
)
_AS_ADJECTIVE = "adjective", "noun"  # "house prices" is likelier to be a compound
_ADJECTIVE_ENDING = re.compile(r"(?:ous|ful|ish|ive|able|ible|less|ic|al|y|ed|like|free)$")


class Analysis(NamedTuple):
    """`kind` is a part of speech, and `form` is one of its inflections."""

    kind: str
    lemma: str
    form: str
    cost: int


def analyses(word: str) -> list[Analysis]:
    """Each way to read a word in lower case as a noun, verb, adjective or adverb."""
    if word == "people":
        return [Analysis("noun", "person", "pl", 0)]
    known = list(_listed(word))
    usual = _TAGS.get(usual_tag(word)[:2])
    if not known:
        return [_ranked(guess, word, usual) for guess in _guessed(word)]
    kinds = {analysis.kind for analysis in known}
    ranked = [_ranked(analysis, word, usual) for analysis in known]
    for guess in _guessed(word):
        likely = guess.kind == usual or (guess.kind == "adjective" and word in _STATES)
        if guess.kind not in kinds and likely:
            ranked.append(guess._replace(cost=1))
        elif guess.kind == "verb" and kinds == {"noun"}:
            ranked.append(guess._replace(cost=RARE))
    return ranked


def is_common(word: str) -> bool:
    """Whether a word in lower case is more than a name."""
    return bool(lemmas(word))


def _ranked(analysis: Analysis, word: str, usual: str | None) -> Analysis:
    if usual is None or analysis.kind == usual:
        return analysis
    if analysis.kind == "adjective" and usual == "verb":
        return analysis._replace(cost=analysis.cost + (0 if word in _STATES else 2))
    is_unlikely = analysis.kind in ("noun", "adverb") or (analysis.kind, usual) == _AS_ADJECTIVE
    return analysis._replace(cost=analysis.cost + UNUSUAL + is_unlikely)


def _listed(word: str) -> Iterator[Analysis]:
    for code, spellings in lemmas(word).items():
        if kind := _KINDS.get(code):
            if kind == "noun" and word in spellings and usual_tag(word) == "NN":
                spellings = [word]  # "physics" is no plural
            inflected = any(lemma != word for lemma in spellings)
            if kind == "noun" and word.endswith("ves"):  # "leaves" is likelier of "leaf"
                spellings = sorted(spellings, key=lambda lemma: lemma.endswith("ve"))
            for place, lemma in enumerate(spellings):
                for form in _forms(word, lemma, code):
                    # "saw" and "found" are seldom verbs of their own, nor "glasses" a singular.
                    hidden = inflected and lemma == word and word != "lay"
                    cost = (RARE if kind == "verb" else 2) if hidden else min(place, 1)
                    yield Analysis(kind, lemma, form, cost + (form == "past" and word == lemma))


def _forms(word: str, lemma: str, code: str) -> list[str]:
    plain, *others = _FORMS[_KINDS[code]]
    spellings = dict(zip(others, inflections(lemma).get(code, ()), strict=False))
    if code == "verb" and (spellings.get("en") == [] or word.endswith("ed")):
        spellings["en"] = spellings.get("en", []) + spellings.get("past", [])
    if code == "noun":
        return [plain] if word == lemma else others
    forms = [form for form in others if word in spellings.get(form, ())]
    if word == lemma:
        return [plain, *forms]
    return forms or [guess.form for guess in _guessed(word) if guess.kind == _KINDS[code]]


def _guessed(word: str) -> Iterator[Analysis]:
    """The grammar chooses among these by the word's position."""
    if stem := without_s(word):
        yield Analysis("noun", stem, "pl", 0)
        yield Analysis("verb", stem, "s", 1)
        yield Analysis("noun", word, "sg", RARE)
    elif word.endswith("ed") and len(word) > 4:
        yield Analysis("verb", _stem(word[:-2]), "past", 0)
        yield Analysis("verb", _stem(word[:-2]), "en", 0)
        yield Analysis("adjective", word, "positive", 0 if "-" in word else 2)
    elif word.endswith("ing") and len(word) > 5:
        yield Analysis("verb", _stem(word[:-3]), "ing", 0)
        yield Analysis("noun", word, "sg", 3)
    elif word.endswith("ly") and len(word) > 4:
        yield Analysis("adverb", word, "positive", 0)
        yield Analysis("adjective", word, "positive", 2)
    else:
        yield Analysis("noun", word, "sg", 0)
        yield Analysis("verb", word, "base", 1)
        yield Analysis("adjective", word, "positive", 0 if _ADJECTIVE_ENDING.search(word) else 2)
        for ending, degree in ("er", "comparative"), ("est", "superlative"):
            if word.endswith(ending) and len(word) > 5:
                yield Analysis("adjective", _stem(word.removesuffix(ending)), degree, 1)


def without_s(word: str) -> str | None:
    """The stem of a regular plural, or None if the word does not look like one."""
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return None
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if re.search(r"(?:ss|[^aeo]us|sh|ch|x|zz)es$", word) else word[:-1]


def _stem(start: str) -> str:
    """Undo the change of spelling before -ed, -ing, -er and -est."""
    for listed in start, start + "e":
        if len(listed) > 3 and is_common(listed):
            return listed
    if start.endswith("i"):
        return start[:-1] + "y"
    if re.search(r"([bdgmnprt])\1$", start):
        return start[:-1]
    silent_e = r"(?:[cvu]|[^aeioulr]l|[iy][sz]|[^aeiou]at|^[^aeiou]+[aeiou][^aeiouwxy])$"
    return start + "e" if re.search(silent_e, start) else start


def regular_forms(kind: str, lemma: str) -> Iterator[tuple[str, str]]:
    """Spellings and inflections for a word that a user adds: the dictionary's, or regular ones."""
    plain, *others = _FORMS[kind]
    code = next(code for code, name in _KINDS.items() if name == kind)
    yield lemma, plain
    if listed := inflections(lemma).get(code):
        for word in {word for spellings in listed for word in spellings}:
            yield from ((word, form) for form in _forms(word, lemma, code) if form != plain)
        return
    soft = re.sub(r"(?<=[^aeiou])y$", "i", lemma)
    with_s = soft + "es" if re.search(r"(?:[sxz]|[cs]h)$", lemma) or soft != lemma else lemma + "s"
    endings = {"past": "ed", "en": "ed", "comparative": "er", "superlative": "est"}
    for form in others:
        if form in endings:
            yield soft.removesuffix("e") + endings[form], form
        else:
            yield (lemma.removesuffix("e") + "ing" if form == "ing" else with_s), form
