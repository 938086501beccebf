"""The part of `library(random)` that is quicker in Python."""

from __future__ import annotations

from pylog.builtins.cost import afford_terms
from pylog.engine.arithmetic.impure import draw, generator
from pylog.engine.declarations import STATE, builtin
from pylog.engine.machine import Machine
from pylog.terms import Term, make_list

_SAMPLE_BYTES = 250  # a list cell, its integer, and its entry in the table of moves


@builtin("random_between(+integer, +integer, -term)", STATE, module="random")
def random_between(m: Machine, low: int, high: int) -> int | None:
    """A random integer from the first to the second, inclusive. Fails if there is none."""
    return low + draw(m, high - low + 1) if low <= high else None


@builtin("random_member(-term, +list)", STATE, module="random")
def random_member(m: Machine, items: list[Term]) -> Term:
    """A random element of a list. Fails for the empty list."""
    return generator(m).choice(items) if items else None


@builtin("shuffled(+list, -term)", STATE, module="random")
def shuffled(m: Machine, items: list[Term]) -> Term:
    """The list in a random order."""
    generator(m).shuffle(items)
    return make_list(items)


@builtin("sample(+count, +integer, -term)", STATE, module="random")
def sample(m: Machine, count: int, limit: int) -> Term:
    """So many different integers from 1 to the limit. Fails if there are too few."""
    if count > limit:
        return None
    afford_terms(m, count * _SAMPLE_BYTES)
    # The first steps of a shuffle. Random.sample refuses a range wider than a machine word.
    chosen = []
    moved: dict[int, int] = {}
    for last in range(limit, limit - count, -1):
        place = draw(m, last) + 1
        chosen.append(moved.get(place, place))
        moved[place] = moved.get(last, last)
    return make_list(chosen)
