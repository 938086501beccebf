"""Cutting text into words, and words to stems."""

from __future__ import annotations

import re
from unicodedata import normalize

from pylog.engine.declarations import PURE, builtin
from pylog.engine.machine import Machine
from pylog.syntax.numbers import signed_number
from pylog.terms import Term, atom, make_list

_TOKEN = re.compile(r"(-?[0-9]+)((?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)|([^\W_]+|\S)")
_LIGATURES = {"ß": "ss", "æ": "ae", "Æ": "AE"}

_PLURALS = "sses>ss ies>i ss>ss s"
_DOUBLE_SUFFIXES = """
    ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e ousli>ous
    ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive
    biliti>ble logi>log
"""
_SUFFIXES = "icate>ic ative alize>al iciti>ic ical>ic ful ness"
_ENDINGS = "al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize"


@builtin("tokenize_atom(+text, -term)", PURE, module="porter_stem")
def tokenize_atom(m: Machine, text: str) -> Term:
    """The words, numbers and punctuation marks of a text."""
    return make_list([_token(*parts) for parts in _TOKEN.findall(text)])


def _token(whole: str, fraction: str, word: str) -> Term:
    if word:
        return atom(word)
    return float(whole + fraction) if fraction else signed_number(whole, False)


@builtin("unaccent_atom(+text, -term)", PURE, module="porter_stem")
def unaccent_atom(m: Machine, text: str) -> str:
    """The text without the accents of Latin-1."""
    return atom("".join(map(_unaccented, text)))


def _unaccented(char: str) -> str:
    return _LIGATURES.get(char) or (normalize("NFD", char)[0] if "À" <= char <= "ÿ" else char)


@builtin("porter_stem(+text, -term)", PURE, module="porter_stem")
def porter_stem(m: Machine, text: str) -> str:
    """An English word's stem by Porter's algorithm, in lower case and without accents."""
    word = unaccent_atom(m, text.lower())
    if len(word) <= 2:
        return word
    word = _without_inflection(_replaced(word, _PLURALS, -1))
    if word.endswith("y") and "v" in _shape(word[:-1]):
        word = word[:-1] + "i"
    word = _replaced(_replaced(word, _DOUBLE_SUFFIXES, 0), _SUFFIXES, 0)
    if not word.endswith("ion") or word.endswith(("sion", "tion")):
        word = _replaced(word, _ENDINGS, 1)
    if word.endswith("e") and _measure(word[:-1]) > _is_short(word[:-1]):
        word = word[:-1]
    return atom(word[:-1] if word.endswith("ll") and _measure(word) > 1 else word)


def _shape(word: str) -> str:
    """`v` for each vowel, and `c` for each consonant."""
    kinds = [""]
    for letter in word:
        kinds.append("v" if letter in "aeiou" or (letter, kinds[-1]) == ("y", "c") else "c")
    return "".join(kinds)


def _measure(stem: str) -> int:
    return _shape(stem).count("vc")


def _is_short(stem: str) -> bool:
    return _shape(stem).endswith("cvc") and stem[-1] not in "wxy"


def _replaced(word: str, rules: str, above: int) -> str:
    """Apply the rule `suffix>replacement` of the longest suffix, if enough of the word is left."""
    pairs = [rule.partition(">")[::2] for rule in rules.split()]
    for suffix, replacement in sorted(pairs, key=lambda pair: -len(pair[0])):
        if word.endswith(suffix):
            stem = word.removesuffix(suffix)
            return stem + replacement if _measure(stem) > above else word
    return word


def _without_inflection(word: str) -> str:
    if word.endswith("eed"):
        return _replaced(word, "eed>ee", 0)
    stem = word.removesuffix("ed" if word.endswith("ed") else "ing")
    if stem == word or "v" not in _shape(stem):
        return word
    if stem[-2:] == 2 * stem[-1] and _shape(stem)[-1] == "c":
        return stem if stem[-1] in "lsz" else stem[:-1]
    is_cut = stem.endswith(("at", "bl", "iz")) or (_measure(stem) == 1 and _is_short(stem))
    return stem + "e" * is_cut
