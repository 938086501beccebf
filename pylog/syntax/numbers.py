"""The syntax of numbers: radixes, character codes, digit groups, floats and rationals."""

from __future__ import annotations

import re
from fractions import Fraction
from math import inf, nan

from pylog.syntax.errors import Malformed
from pylog.syntax.quoting import read_escape
from pylog.terms import atom
from pylog.terms.numerals import parse_integer

Number = int | float | Fraction

_BASE_PREFIXES = {"0b": 2, "0o": 8, "0x": 16}
_FLOAT_TAIL = r"\.\d+(?:Inf\b|NaN\b|[eE][+-]?\d+)?|[eE][+-]?\d+"


def scan_number(text: str, start: int, natural_rationals: bool = False) -> tuple[Number, int]:
    """The number at `start`, where there is a digit, and the offset of its end."""
    prefix = text[start : start + 2]
    if prefix == "0'":
        return _character_code(text, start)
    if prefix in _BASE_PREFIXES:
        digits, end = _digit_groups(text, start + 2, _BASE_PREFIXES[prefix])
        if not digits:
            raise _illegal(start)
        return parse_integer(digits, _BASE_PREFIXES[prefix]), end

    digits, end = _digit_groups(text, start, 10)
    value = parse_integer(digits)
    follower = text[end : end + 1]
    if follower == "r" or (follower == "/" and natural_rationals):
        digits, after = _digit_groups(text, end + 1, 10)
        return (_rational(value, parse_integer(digits), start), after) if digits else (value, end)
    if len(digits) < end - start:  # digit groups make an integer or a rational, nothing else
        return value, end
    if follower == "'" and 2 <= value <= 36:
        digits, after = _digit_groups(text, end + 1, value)
        return (parse_integer(digits, value), after) if digits else (value, end)
    if follower in (".", "e", "E") and (tail := re.compile(_FLOAT_TAIL).match(text, end)):
        return _float(text[start : tail.end()], start), tail.end()
    return value, end


def _illegal(offset: int) -> Malformed:
    return Malformed(atom("illegal_number"), offset)


def _digit_groups(text: str, start: int, base: int) -> tuple[str, int]:
    """The digits at `start`, without their separators, and where they end."""
    if base < 10:
        digit = f"[0-{base - 1}]"
    else:
        digit = r"\d" if base == 10 else f"[0-9a-{chr(86 + base)}A-{chr(54 + base)}]"
    separator = r"_\s*| " if base <= 10 else r"_\s*"
    found = re.compile(f"{digit}+(?:(?:{separator}){digit}+)*").match(text, start)
    if found is None:
        return "", start
    return "".join(found[0].replace("_", "").split()), found.end()


def _character_code(text: str, start: int) -> tuple[int, int]:
    position = start + 2
    char = text[position : position + 1]
    if not char:
        raise _illegal(start)
    if text.startswith("''", position):
        return ord("'"), position + 2
    if char != "\\":
        return ord(char), position + 1
    if text.startswith(("\n", "c"), position + 1):  # continuations mean nothing here
        return ord(text[position + 1]), position + 2
    try:
        char, end = read_escape(text, position)
    except Malformed:
        raise _illegal(start) from None
    return ord(char), end


def _rational(numerator: int, denominator: int, offset: int) -> Number:
    if not denominator:
        raise _illegal(offset)
    value = Fraction(numerator, denominator)
    return value.numerator if value.denominator == 1 else value


def _float(text: str, offset: int) -> float:
    if text.endswith("Inf"):
        return inf
    if text.endswith("NaN"):
        if not 1 < float(text[:-3]) < 2:
            raise Malformed(atom("numeric constant out of range"), offset)
        return nan
    value = float(text)
    if value == inf:
        raise Malformed(atom("float_overflow"), offset)
    return value


def signed_number(text: str, natural_rationals: bool = False) -> Number:
    """The value of a text that is one number, with an optional sign, and nothing else."""
    if text.isdecimal():
        return parse_integer(text)
    start = 1 if text.startswith(("-", "+")) else 0
    whole, point, fraction = text[start:].partition(".")
    value: Number
    if whole.isdecimal() and (fraction.isdecimal() or not point):
        value = _float(text[start:], start) if point else parse_integer(whole)
    elif not whole[:1].isdecimal():
        raise _illegal(0)
    else:
        value, end = scan_number(text, start, natural_rationals)
        if end < len(text):
            raise _illegal(0)
    return -value if text[0] == "-" else value


def parse_number(text: str) -> Number | None:
    """The number that the whole text spells, as for `atom_number/2`, or None.

    `number_codes/2` differs only in that it skips leading white space, and raises an error.
    """
    if text[:1].isalpha():  # the usual failure, without the cost of an exception
        return None
    try:
        return signed_number(text)
    except Malformed:
        return None
