"""The order in which a body's literals run: filters as soon as possible, products last."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from pylog.engine.datalog.facts import Facts
from pylog.engine.datalog.relations import Source
from pylog.engine.datalog.rules import Atom, Literal, Variable, is_known, variables

_FILTER, _SEARCH_FACTS, _SEARCH, _SEARCH_GUARD, _SCAN = range(5)


def plan(
    body: Sequence[Literal],
    given: Iterable[Variable] = (),
    guard: Literal | None = None,
    size: Callable[[Source], int] = len,
) -> list[Literal]:
    """Choose greedily. Nothing moves past a literal that may raise, and ties keep their order."""
    bound, waiting, ordered = set(given), list(body), []

    def cost(literal: Literal) -> tuple[int, int]:
        if not isinstance(literal, Atom) or bound.issuperset(variables(literal.args)):
            return _FILTER, 0
        if not any(is_known(arg, bound) for arg in literal.args):
            return _SCAN, 0 if literal is guard else size(literal.source)
        if literal is guard:
            return _SEARCH_GUARD, 0
        # What is derived tends to fan out further than the facts that it comes from.
        return _SEARCH_FACTS if isinstance(literal.source, Facts) else _SEARCH, 0

    while waiting:
        barrier = next((i for i, each in enumerate(waiting) if each.may_raise), len(waiting))
        ready = [literal for literal in waiting[: barrier or 1] if literal.is_ready(bound)]
        if not ready:
            raise ValueError("a test or a negation has a variable that no atom binds")
        best = min(ready, key=cost)
        waiting.remove(best)
        ordered.append(best)
        bound.update(variables(best.args))
    return ordered
