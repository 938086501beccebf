"""Character classes. Every character outside ASCII behaves like some ASCII one, its stand-in."""

from __future__ import annotations

from functools import lru_cache

SYMBOL_CHARS = "#$&*+-./:<=>?@^~\\"

LOWER, UPPER, DIGIT, SYMBOL, SOLO, LAYOUT, ILLEGAL = "zZ9#! \0"
MARK = "_"  # continues a name; a name that starts with one is quoted


def stand_in(char: str) -> str:
    """The ASCII character that plays the same part in Prolog text."""
    if char < "\x80":
        return char
    if char.isidentifier():
        return UPPER if char.isupper() else LOWER
    if char.isdecimal():
        return DIGIT
    if char.isspace():
        return LAYOUT
    from unicodedata import category

    kind = category(char)
    if kind[0] in "SP":
        return SYMBOL
    if kind != "Cf" and (LOWER + char).isidentifier():  # newer Pythons let joiners into names
        return MARK
    return SOLO if kind in ("No", "Me", "Cf") else ILLEGAL


def ascii_shape(text: str) -> str:
    """The text with each character replaced by its stand-in."""
    if text.isascii():
        return text
    return text.translate({ord(char): stand_in(char) for char in set(text)})


def is_symbol(char: str) -> bool:
    return stand_in(char) in SYMBOL_CHARS


def is_alphanumeric(char: str) -> bool:
    char = stand_in(char)
    return char.isalnum() or char == MARK


@lru_cache(maxsize=4096)
def would_merge(last: str, first: str) -> bool:
    """Whether two characters, side by side, would not be the end of one token and the next."""
    if is_alphanumeric(last):
        return is_alphanumeric(first) or (first == "'" and last.isdigit())
    if is_symbol(last):
        return is_symbol(first)
    return last == first and last in "'\"`"
