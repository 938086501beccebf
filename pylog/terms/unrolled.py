"""Walks over small terms, unrolled for each arity.

A loop over a compound's arguments costs Python three times as much as the same steps written
out. So a walk is given as a template, and is written out for an arity when that is first met.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pylog.terms.types import CONS, Term, Var

MAX_UNROLLED_ARITY = 32


def unrolled(template: str, step: str, **names: Term) -> list[Callable[..., Term]]:
    """The list `walks` of functions `walk`, indexed by the length of a compound.

    In the template, `{xs}` and `{ys}` are lists of names, one for each argument, and `{steps}`
    is `step` repeated for each `{x}` and `{y}`. In a step, `{tail}` is true for the second of two
    arguments, where a walk can loop along a list. A wider compound causes an `IndexError`.
    """

    def first_call(size: int, *args: Term) -> Term:
        xs, ys = ([f"{letter}{i}" for i in range(1, size)] for letter in "xy")
        pairs = zip(xs, ys, strict=True)
        steps = "".join(step.format(x=x, y=y, tail=(size, x) == (3, "x2")) for x, y in pairs)
        defined: dict[str, Term] = {}
        exec(template.format(xs=", ".join(xs), ys=", ".join(ys), steps=steps), names, defined)
        walks[size] = defined["walk"]
        return walks[size](*args)

    walks: list[Callable[..., Term]] = [
        partial(first_call, size) for size in range(MAX_UNROLLED_ARITY + 2)
    ]
    names.update(walks=walks, Var=Var, CONS=CONS)
    return walks
