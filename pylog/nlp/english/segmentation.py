"""Cuts a text into sentences, and a sentence into words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from pylog.nlp.english.dictionary import lemmas, usual_tag

_TITLE = r"(?:Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr)\."
_SHORTENED = r"(?:Inc|Corp|Ltd|Co|Bros|Ave|Rd)\."
_UNIT = r"k?g|km|cm|mm|mg|ml|mph|[ap]m|\ ?°[CF]?"
_WORD = re.compile(
    rf"""(?P<abbreviation>{_TITLE}|{_SHORTENED}|(?:[A-Za-z]\.){{2,}}|[A-Z]\.(?=\s+[A-Z]))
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
_DOTTED_OR_QUOTED = re.compile(rf"""(?:\b(?:[A-Za-z]\.){{2,}}|\b{_SHORTENED}|[?!]["”])$""")
_INITIALS = re.compile(r"\b(?:([A-Z][a-z]+)\s+)?((?:[A-Z]\.\s+){1,3})(?=([A-Z][a-z]+))")
_SHORT_LINE = re.compile(r"\s*([^\n]{0,60}[\w:])[ \t\r]*\n(?=[ \t]*[A-Z])")
_JOINING_TAGS = ("CC", "DT", "IN", "MD", "PRP$", "TO", "WDT", "WP")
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
    """The sentences of a text. A blank line ends one too, and a heading is one."""
    found, start = [], 0
    initials = set(_stops_of_initials(text))
    for end in _END.finditer(text):
        if end.start() in initials:
            continue
        recent = text[max(start, end.end() - 12) : end.end()]
        goes_on = text[end.end() : end.end() + 2].strip()[:1].islower()
        if not (_UNFINISHED.search(recent) or (goes_on and _DOTTED_OR_QUOTED.search(recent))):
            found.append(text[start : end.end()])
            start = end.end()
    found.append(text[start:])
    parts = (each for part in found for each in _lines_apart(part.replace("\ufeff", "")))
    return [" ".join(words) for part in parts if (words := part.split())]


def _stops_of_initials(text: str) -> Iterator[int]:
    """As in "J. K. Rowling" and "John F. Kennedy", but not "All A are B. Tom is in Room C."."""
    for match in _INITIALS.finditer(text):
        before, letters, after = match.groups()
        is_middle = before and _is_name(before) and _is_name(after)
        if is_middle or (letters.count(".") > 1 and _is_name(after)):
            yield from (place for place in range(*match.span(2)) if text[place] == ".")


def _is_name(word: str) -> bool:
    is_common = usual_tag(word.lower()) and lemmas(word.lower())
    return usual_tag(word) in ("NNP", "") and not is_common


def _lines_apart(text: str) -> Iterator[str]:
    """A short line before a capital was not wrapped, so it ends there unless its words go on."""
    start = 0
    while line := _SHORT_LINE.match(text, start):
        words = line[1].lower().split()
        goes_on = words[-1] in ("then", "is", "are") or usual_tag(words[-1]) in _JOINING_TAGS
        if goes_on or words[0] in ("if", "when", "unless"):
            break
        yield line[1]
        start = line.end()
    yield text[start:]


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
