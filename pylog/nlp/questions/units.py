"""Converts an amount in a question to the unit that a header gives, as in `Duration (min)`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.stems import forms_of

# The spellings of each unit, and its size. No currency has a size.
_SIZES = {
    "time": {"second sec s": "1", "minute min": "60", "hour hr h": "3600", "day": "86400",
             "week": "604800", "month": "2629800", "year yr": "31557600"},
    "length": {"millimetre millimeter mm": "0.001", "centimetre centimeter cm": "0.01",
               "metre meter m": "1", "kilometre kilometer km": "1000", "inch": "0.0254",
               "foot ft": "0.3048", "yard": "0.9144", "mile mi": "1609.344"},
    "mass": {"milligram mg": "0.001", "gram g": "1", "kilogram kilo kg": "1000",
             "tonne": "1000000", "ounce oz": "28.349523125", "pound lb": "453.59237"},
    "volume": {"millilitre milliliter ml": "0.001", "litre liter l": "1"},
    "money": {"dollar usd $": "", "euro eur €": "", "pound gbp £": ""},
}  # fmt: skip
_UNITS = {
    quantity: {word: (unit.split()[0], size) for unit, size in of.items() for word in unit.split()}
    for quantity, of in _SIZES.items()
}


def unit_in(header: str) -> str | None:
    """The last word of `weight_kg`, `minutes` or `Price (EUR)`, if it is a unit."""
    words = re.findall(r"[a-z]+|[$€£]", header.lower())
    return unit_of(words[-1]) if words and (words[1:] or header.endswith("s")) else None


def is_money(unit: str) -> bool:
    return unit in _UNITS["money"]


def converted(number: Any, unit: str, wanted: Sequence[str]) -> Any:
    """In the first of the `wanted` units that measures the same thing, if any are wanted."""
    for other in wanted:
        for units in _UNITS.values():
            given = next((units[form] for form in forms_of([unit]) if form in units), None)
            if given is None or other not in units:
                continue
            if given == units[other]:
                return number
            if not given[1]:
                raise QuestionError(f"the amounts are in {units[other][0]}s, not {given[0]}s", unit)
            exact = Fraction(str(number)) * Fraction(given[1]) / Fraction(units[other][1])
            return int(exact) if exact.denominator == 1 else float(exact)
    if wanted and unit_of(unit):
        raise QuestionError(f'the amounts are in "{wanted[0]}", which is not like "{unit}"', unit)
    return number


def unit_of(word: str) -> str | None:
    """The unit that a word spells, if any."""
    return next((x for x in forms_of([word]) if any(x in of for of in _UNITS.values())), None)


def noun_for(unit: str) -> str | None:
    """The key of the columns whose headers have a unit of the same quantity."""
    known = unit_of(unit)
    return next((f"unit_of_{quantity}" for quantity, of in _UNITS.items() if known in of), None)


def is_doubtful(unit: str) -> bool:
    """Whether a bare number may well be in another unit. Prices and ages seldom are."""
    known = unit_of(unit)
    return known is not None and not is_money(known) and known not in ("year", "yr")
