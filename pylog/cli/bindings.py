"""An answer in the form that SWI-Prolog's toplevel prints."""

from __future__ import annotations

from collections import Counter
from itertools import count, pairwise

from pylog.builtins.writing import term_text
from pylog.engine.machine import Machine
from pylog.engine.residue import shown_goals
from pylog.syntax import variable_name
from pylog.syntax.cycles import factor_cycles
from pylog.syntax.operators import ARGUMENT_PRIORITY
from pylog.terms import (
    EQUALS,
    Term,
    Var,
    compare,
    compound,
    deref,
    is_cyclic,
    list_items,
    make_list,
)
from pylog.terms.walk import variable_occurrences

RIGHT_OF_EQUALS = 699


def format_bindings(m: Machine, variables: dict[str, Var]) -> str:
    """`X = 1,\\nY = Z, Z = f(_)`, or `true`. Variables with one value share a line.

    Residual goals follow, one a line.
    """
    groups = _groups(variables)
    values = [value for _, value in groups]
    values, loops = _without_cycles(values + shown_goals(m, make_list(values)))
    values, goals = values[: len(groups)], values[len(groups) :]
    names: dict[Var, str] = {}
    for (aliases, _), value in zip(groups, values, strict=True):
        if type(value) is Var:
            names[value] = aliases[-1]
    unnamed_loops = [var for var in loops if var not in names]
    names |= {var: f"_S{number}" for number, var in enumerate(unnamed_loops, 1)}
    _name_the_rest([*values, *goals, *loops.values()], names, taken=set(variables))

    lines = []
    for (aliases, _), value in zip(groups, values, strict=True):
        sides = aliases
        if type(value) is not Var or value in loops:
            sides = [*aliases, _written(m, loops[value] if type(value) is Var else value, names)]
        lines.append(", ".join(f"{left} = {right}" for left, right in pairwise(sides)))
    lines += [_written(m, goal, names, ARGUMENT_PRIORITY) for goal in goals]
    text = ",\n".join(filter(None, lines)) or "true"
    where = [f"    {names[var]} = {_written(m, loops[var], names)}" for var in unnamed_loops]
    return text + ", % where\n" + ",\n".join(where) if where else text


def _groups(variables: dict[str, Var]) -> list[tuple[list[str], Term]]:
    groups: list[tuple[list[str], Term]] = []
    for name, var in variables.items():
        same = next((names for names, value in groups if compare(value, var) == 0), None)
        if same is None:
            groups.append(([name], deref(var)))
        else:
            same.append(name)
    return groups


def _without_cycles(values: list[Term]) -> tuple[list[Term], dict[Var, Term]]:
    """The values with a variable for each subterm that contains itself, and what those are."""
    together = make_list(values)
    if not is_cyclic(together):
        return values, {}
    _, template, substitutions = factor_cycles(together, numbered=False)
    return list_items(template), {var: value for _, var, value in list_items(substitutions)}


def _name_the_rest(values: list[Term], names: dict[Var, str], taken: set[str]) -> None:
    fresh = (name for n in count() if (name := f"_{variable_name(n)}") not in taken)
    for var, uses in Counter(variable_occurrences(make_list(values))).items():
        if var not in names:
            names[var] = "_" if uses == 1 else next(fresh)


def _written(
    m: Machine, value: Term, names: dict[Var, str], priority: int = RIGHT_OF_EQUALS
) -> str:
    naming = make_list([compound(EQUALS.name, name, var) for var, name in names.items()])
    options = [
        compound("priority", priority),
        compound("numbervars", "true"),
        compound("variable_names", naming),
    ]
    text = term_text(m, value, make_list(options, m.world.flags["answer_write_options"]))
    operators = m.world.database.module("user").operators
    is_operator = type(value) is str and value in operators.definitions()
    return f"({text})" if is_operator and not text.startswith("(") else text
