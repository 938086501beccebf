"""Cuts a text into sentences, and a sentence into words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

_TITLE = r"(?:Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr)\."
_UNIT = r"k?g|km|cm|mm|mg|ml|mph|[ap]m|\ ?°[CF]?"
_WORD = re.compile(
    rf"""(?P<abbreviation>{_TITLE}|(?:[A-Za-z]\.){{2,}})
      | (?P<currency>[$£€])?(?P<number>(?<!\w)-?\d+(?:,\d{{3}})*(?:\.\d+)?)
        (?(currency)(?P<scale>k|m|bn|\ (?:thousand|million|billion))?|(?P<unit>{_UNIT})?)
        (?!\w|:\d|-\w)
      | (?P<speech>,\s*["“](?=[A-Z]))
      | (?P<word>(?:\#\ ?)?\w+(?:[-'&:]\w+)*(?:(?<=s)'(?!\w))?)
      | (?P<emoticon>(?<!\S)[:;]-?[()DP](?!\S)|[\u2600-\u27bf\ufe0f\u200d\U0001f300-\U0001faff])
      | (?P<mark>[.?!]+|[^\s"“”‘\ufeff])""",
    re.VERBOSE,
)
_END = re.compile(r"""[.?!]+["”]?(?=\s|$)|\n\s*\n""")
_UNFINISHED = re.compile(rf"\b{_TITLE}$")
_DOTTED_OR_QUOTED = re.compile(r"""(?:\b(?:[A-Za-z]\.){2,}|[?!]["”])$""")
_CLITIC = re.compile(r"(.+?)(n't|'s|'re|'m|'ve|'ll|'d|')", re.IGNORECASE)

_CLITICS = {"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "'": "'s"}
_BEFORE_NOT = {"wo": "will", "ca": "can", "sha": "shall"}
_SYMBOLS = {"$": "dollars", "£": "pounds", "€": "euros", "%": "percent", "&": "and"}
_SYMBOLS |= dict.fromkeys("()—–", ",")  # an aside, as between commas
_SYMBOLS |= {"k": "thousand", "m": "million", "bn": "billion", "°": "degrees"}
_NO_APOSTROPHE = re.compile(
    r"(?:ca|wo|do|does|did|is|are|was|were|has|have|had|could|would|should)n(?=t$)"
    r"|(?:what|that|there|where|who|he|she)(?=s$)|(?:you|they)(?=re$|ve$|ll$)|i(?=m$|ve$)"
)
_SHORTHAND = {"cannot": "can not", "gonna": "going to", "wanna": "want to", "gotta": "have to"}
_SHORTHAND |= {"pls": "please", "plz": "please", "thx": "thanks", "iff": "if and only if"}


class Token(NamedTuple):
    """A word as the grammar reads it, and as it was written at `column`, counting from 1."""

    text: str
    written: str
    column: int


def sentences(text: str) -> list[str]:
    """The sentences of a text. A blank line ends one too."""
    found, start = [], 0
    for end in _END.finditer(text):
        recent = text[max(start, end.end() - 12) : end.end()]
        goes_on = text[end.end() : end.end() + 2].strip()[:1].islower()
        if not (_UNFINISHED.search(recent) or (goes_on and _DOTTED_OR_QUOTED.search(recent))):
            found.append(text[start : end.end()])
            start = end.end()
    found.append(text[start:])
    return [" ".join(words) for part in found if (words := part.replace("\ufeff", "").split())]


def tokens(sentence: str) -> Iterator[Token]:
    """Words and marks, with contractions spelled out and "'s" as a word of its own."""
    for match in _WORD.finditer(sentence.replace("’", "'")):
        for text in _spelled_out(match):
            yield Token(text, sentence[match.start() : match.end()], match.start() + 1)


def _spelled_out(match: re.Match[str]) -> list[str]:
    if match["abbreviation"]:
        return [match[0].replace(".", "")]
    if number := match["number"]:
        after = [match[part] for part in ("scale", "unit", "currency") if match[part]]
        symbols = [part.strip().rstrip("CF") for part in after]
        return [number.replace(",", ""), *(_SYMBOLS.get(symbol, symbol) for symbol in symbols)]
    if match["speech"]:
        return [":"]
    if match["emoticon"]:
        return []
    if mark := match["mark"]:
        return ["?" if "?" in mark else _SYMBOLS.get(mark, mark[0])]
    word = match["word"].lstrip("# ")
    if shorthand := _SHORTHAND.get(word.lower()):
        return shorthand.split()
    if start := _NO_APOSTROPHE.match(word[0].lower() + word[1:]):
        word = f"{start[0]}'{word[start.end() :]}"
    if not (parts := _CLITIC.fullmatch(word)):
        return [word]
    stem, clitic = parts[1], parts[2].lower()
    if clitic == "n't":
        stem = _BEFORE_NOT.get(stem.lower(), stem)
    return [stem, _CLITICS.get(clitic, clitic)]
