"""Goals and places in few words, at a cost that does not grow with the size of a term."""

from __future__ import annotations

import os
from collections import Counter

from pylog.engine.world import World
from pylog.syntax import format_term, variable_name
from pylog.terms import CONS, NECK, String, Term, Var, atom, deref, functor, is_compound

MAX_PARTS = 60  # arguments shown, over all levels
MAX_ITEMS = 10  # of a list
MAX_TEXT = 80
MAX_BITS = 256

_ELLIPSIS = atom("...")


def abbreviated(term: Term) -> Term:
    """A copy with `...` in place of its deepest parts. Unbound variables are shared with it."""
    root: Term = [None, term]
    cells, budget = [(root, 0)], MAX_PARTS  # with the number of list items before each
    for cell, items in cells:
        for position in range(1, len(cell)):
            part = deref(cell[position])
            if type(part) is not list:
                cell[position] = _short_constant(part)
                continue
            before = items + 1 if cell[0] is CONS and position == 2 else 0
            if budget <= 0 or before >= MAX_ITEMS:
                cell[position] = _ELLIPSIS
                continue
            if len(part) > MAX_PARTS:
                part = [functor(part[0].name, MAX_ITEMS + 1), *part[1 : MAX_ITEMS + 1], _ELLIPSIS]
            budget -= len(part) - 1
            cell[position] = part[:]
            cells.append((cell[position], before))
    return root[1]


def _short_constant(term: Term) -> Term:
    if type(term) is str and len(term) > MAX_TEXT:
        return atom(clipped(term, MAX_TEXT))
    if type(term) is String and len(term.text) > MAX_TEXT:
        return String(clipped(term.text, MAX_TEXT))
    if type(term) is int and term.bit_length() > MAX_BITS:
        return atom(f"<integer of {term.bit_length()} bits>")
    return term


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + "..."


def goal_text(world: World, goal: Term) -> str:
    """A goal as it stands now. Its variables are `A`, `B`..., or `_` if they occur once."""
    goal = abbreviated(goal)
    counts: Counter[Var] = Counter()
    pending = [goal]
    while pending:
        part = pending.pop()
        if type(part) is list:
            pending += part[:0:-1]
        elif type(part) is Var:
            counts[part] += 1
    names = dict.fromkeys(counts, "_")
    repeated = [variable for variable in counts if counts[variable] > 1]
    names |= {variable: variable_name(number) for number, variable in enumerate(repeated)}
    operators = world.database.module("user").operators
    options: Term = {"quoted": True, "spacing": "next_argument", "variable_names": names}
    parts = goal[1:] if is_compound(goal, NECK) else [goal]
    return " :- ".join(format_term(part, operators, **options) for part in parts)


def place_text(file: str, line: int | None) -> str:
    """`file:line`, from the working folder if the file is below it."""
    if os.path.isabs(file):
        file = file.removeprefix(os.path.join(os.getcwd(), ""))
    return f"{file}:{line}" if line else file
