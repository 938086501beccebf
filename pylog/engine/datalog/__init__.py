"""Evaluating function-free tabled predicates a set at a time."""

from __future__ import annotations

from pylog.engine.modules import Procedure
from pylog.engine.world import World
from pylog.terms import Term


def evaluator_for(world: World, procedure: Procedure) -> Term:
    """An evaluator with `rows(m, args)`, or None if the predicate does not qualify."""
    return None
