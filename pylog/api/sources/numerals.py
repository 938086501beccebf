"""Numbers as people write them in a table: `1234.5`, `1,234.5`, `1.234,5`, `1 234,5`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection

MARKS = (".", ",")
EXACT_DIGITS = 15  # a float holds any integer of this many

# What tools write in place of a missing number.
MISSING = frozenset((
    "", "-", "–", "—", "?", "NA", "N/A", "n/a", "#N/A", "NULL", "null", "None", "NaN", "nan", "\\N",
))  # fmt: skip

_SIGNS = str.maketrans("−－٫．，’٬\xa0\u2009\u202f", "--..," + "'" * 5)
_DEBIT = re.compile(r"\((\d[^()]*)\)|(\d.*)-")  # as accounts write -12: (12) or 12-
_FOREIGN_DIGIT = re.compile(r"(?![0-9])\d")


def _numeral(mark: str, other: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?P<gap>[{other}' ])\d{{3}}(?:(?P=gap)\d{{3}})*"
    lakhs = r"[1-9]\d?(?:,\d\d)+,\d{3}|" if other == "," else ""
    whole = rf"(?:{lakhs}{grouped}|\d+|(?=[{mark}]\d))"
    return re.compile(rf"[-+]?(?:{whole}(?:[{mark}]\d+)?(?:[eE][-+]?\d+)?|[iI]nf(?:inity)?)", re.A)


NUMERAL = {".": _numeral(".", ","), ",": _numeral(",", ".")}
_BARE = {".": str.maketrans("", "", ",' "), ",": str.maketrans(",", ".", ".' ")}

# Numerals that are more likely names, which a number would not spell the same way.
_CODE = re.compile(
    r"""[-+]?0\d.*                # 007, 02139
    | \+\d{7,}                    # +442079460958
    | \+?\d+(?:\ \d+){2,}         # 612 345 678
    | \d{1,3}(?:\.\d{3}){3}       # 192.168.100.200
    | \d+E\d+                     # 12E345
    """,
    re.VERBOSE,
)
_DIALLING = re.compile(r"\+\d+")


def normalised(text: str) -> str:
    """ASCII digits, with the sign in front. Spaces made for grouping become apostrophes."""
    if not text.isascii():
        text = _FOREIGN_DIGIT.sub(lambda d: str(unicodedata.decimal(d[0])), text.translate(_SIGNS))
    if text.endswith((")", "-")) and (debit := _DEBIT.fullmatch(text)):
        return "-" + (debit[1] or debit[2])
    return text


def is_numeral(text: str) -> bool:
    return any(pattern.fullmatch(normalised(text)) for pattern in NUMERAL.values())


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


def bare(numeral: str, mark: str) -> str:
    """A numeral as Python writes it."""
    return numeral.translate(_BARE[mark])


def possible_marks(texts: Collection[str]) -> list[str]:
    """The decimal marks under which each of these texts is a quantity."""
    marks = [mark for mark in MARKS if all(map(NUMERAL[mark].fullmatch, texts))]
    if not marks or any(map(_CODE.fullmatch, texts)) or all(map(_DIALLING.fullmatch, texts)):
        return []
    return marks
