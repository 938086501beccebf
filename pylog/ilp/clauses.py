"""Clauses as one line of text each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from pylog import terms
from pylog.engine.single_sided import conjuncts
from pylog.syntax import format_term, variable_name
from pylog.terms import NECK, Var, deref, is_compound


def clause_text(clause: terms.Term, names: Mapping[Var, str] | None = None) -> str:
    """One line, with the standard operators only, so that any Prolog can read it."""
    goals = [clause[1], *conjuncts(clause[2])] if is_compound(clause, NECK) else [clause]
    options = {"priority": 999, "spacing": "next_argument", "quoted": True}
    shown = _variable_names(clause, names or {})
    head, *body = [_goal_text(deref(goal), variable_names=shown, **options) for goal in goals]
    text = f"{head} :- {', '.join(body)}" if body else head
    return text + ("." if text[-1].isalnum() or text[-1] in ")]'\"_" else " .")


def _goal_text(goal: terms.Term, **options: Any) -> str:
    """With room around a comparison, and after a negation."""
    if is_compound(goal, terms.functor("\\+", 1)):
        return f"\\+ {_goal_text(deref(goal[1]), **{**options, 'priority': 900})}"
    if type(goal) is list and len(goal) == 3 and goal[0].name in ("=", "\\=", "=<", ">=", "<", ">"):
        left, right = [format_term(side, **{**options, "priority": 699}) for side in goal[1:]]
        return f"{left} {goal[0].name} {right}"
    return format_term(goal, **options)


def _variable_names(clause: terms.Term, given: Mapping[Var, str]) -> dict[Var, str]:
    counts, pending = Counter[Var](), [clause]
    while pending:
        if type(part := deref(pending.pop())) is list:
            pending += part[:0:-1]
        elif type(part) is Var:
            counts[part] += 1
    shared = [variable for variable, count in counts.items() if count > 1]
    names = {variable: given.get(variable) or variable_name(n) for n, variable in enumerate(shared)}
    return {**dict.fromkeys(counts, "_"), **names}
