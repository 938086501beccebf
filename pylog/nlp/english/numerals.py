"""Numbers, in digits and in words."""

from __future__ import annotations

import re
from collections.abc import Sequence

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: value for value, word in enumerate(_UNITS.split())}
_SMALL |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_DIGITS = re.compile(r"-?[0-9]{1,100}(\.[0-9]+)?")


def number_at(words: Sequence[str], start: int) -> tuple[int | float, int] | None:
    """The longest number that starts there, and where it ends."""
    if words[start] == "a" and words[start + 1 : start + 2] and words[start + 1] in _SCALES:
        first: int | float | None = 1
    else:
        first = _simple(words[start])
    if first is None:
        return None
    total, group, end = 0.0 if isinstance(first, float) else 0, first, start + 1
    while end < len(words):
        word, after_scale = words[end], words[end - 1] in _SCALES
        if word == "and" and after_scale and words[end + 1 :] and _simple(words[end + 1]):
            end += 1
            word = words[end]
        small = None if word[0].isdigit() else _simple(word)
        if (scale := _SCALES.get(word, 0)) >= 1000:
            total, group = total + group * scale, 0
        elif scale:
            group *= scale
        elif small and (after_scale or (small < 10 and words[end - 1] in _TENS.split())):
            group += small
        else:
            break
        end += 1
    value = total + group
    return (int(value) if end > start + 1 and value == int(value) else value), end


def _simple(word: str) -> int | float | None:
    if digits := _DIGITS.fullmatch(word):
        return float(word) if digits[1] else int(word)
    tens, _, units = word.partition("-")
    if units:
        return _SMALL[tens] + _SMALL[units] if tens in _SMALL and units in _SMALL else None
    return _SMALL.get(word)
