"""How true it is that all, some or most of a fuzzy set's elements are in another.

All is the least degree and some the greatest. Any other quantifier is a fuzzy set of proportions,
where the size of a set is the sum of its degrees.
"""

from __future__ import annotations

from math import fsum

from pylog.uncertainty.errors import ModelError, unknown
from pylog.uncertainty.fuzzy.sets import FuzzySet, falling, rising

PROPORTIONS = {"most": rising(0.3, 0.8), "few": falling(0.2, 0.7)}


def quantified(quantifier: str | FuzzySet, scope: FuzzySet, among: FuzzySet | None = None) -> float:
    """The truth of "Q of `among` are `scope`". By default, among those that `scope` lists."""
    elements = (among.elements if among else ()) or scope.elements
    if not elements:
        raise ModelError("malformed", "a quantifier needs a set that lists its elements")
    degrees = [(among(each) if among else 1.0, scope(each)) for each in elements]
    if quantifier == "all":
        return min(max(1 - member, holds) for member, holds in degrees)
    if quantifier == "some":
        return max(map(min, degrees))
    if isinstance(quantifier, str):
        if quantifier not in PROPORTIONS:
            raise unknown("quantifier", quantifier, ["all", "some", *PROPORTIONS], "fuzzy logic")
        quantifier = PROPORTIONS[quantifier]
    if not (size := fsum(member for member, _ in degrees)):
        raise ModelError("malformed", "an empty set has no proportions")
    return quantifier(fsum(map(min, degrees)) / size)
