"""Nodes as they are declared, and the checks that turn them into tables.

A table has an axis for each parent and then, for a chance node, one for its own states.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import product
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pylog.engine.datalog.components import components
from pylog.uncertainty.allowance import Allowance
from pylog.uncertainty.errors import NOWHERE, ModelError, Place, unknown

CHANCE, DECISION, UTILITY = "chance", "decision", "utility"
TOLERANCE = 0.0011  # lets 0.333 stand for a third; rows are then scaled to sum to 1

Table = NDArray[np.float64]
Names = str | Iterable[str]
Pattern = tuple[str | None, ...]  # a state of each parent, or None for any


class Row(NamedTuple):
    pattern: Pattern
    values: Sequence[float]
    place: Place = NOWHERE


class Declaration(NamedTuple):
    """Of rows that match the same states, the first counts."""

    kind: str
    name: str
    states: tuple[str, ...]
    parents: tuple[str, ...]
    rows: Sequence[Row]
    place: Place = NOWHERE


class Node(NamedTuple):
    """A decision has an empty table, and a utility has no states."""

    kind: str
    name: str
    states: tuple[str, ...]
    parents: tuple[str, ...]
    table: Table

    @property
    def scope(self) -> tuple[str, ...]:
        """The variable of each axis of the table."""
        return self.parents if self.kind == UTILITY else (*self.parents, self.name)

    def index_of(self, state: Any, place: Place = NOWHERE) -> int:
        """A number or a truth value also stands for the state that is spelt as it is."""
        for each in state, str(state), str(state).lower() if type(state) is bool else state:
            if each in self.states:
                return self.states.index(each)
        raise unknown("state", state, self.states, self.name, place)


def chance(
    name: str,
    states: Iterable[str],
    table: Sequence[float] | Mapping[Any, Sequence[float]],
    parents: Names = (),
) -> Declaration:
    """A random variable. With parents, `table` maps their states to its probabilities."""
    parents = listed(parents)
    rows = _rows(name, table if parents or isinstance(table, Mapping) else {(): table})
    return Declaration(CHANCE, name, tuple(states), parents, rows)


def decision(name: str, options: Iterable[str], observed: Names = ()) -> Declaration:
    """A choice that is made knowing the `observed` variables, and all that was known before."""
    return Declaration(DECISION, name, tuple(options), listed(observed), ())


def utility(name: str, table: Mapping[Any, float], parents: Names) -> Declaration:
    """One term of the total utility: a number for the states of its parents."""
    return Declaration(UTILITY, name, (), listed(parents), _rows(name, table))


def listed(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _rows(name: str, table: Any) -> list[Row]:
    if not isinstance(table, Mapping):
        text = f"the table of {name} must be a dict, from the states of its parents"
        raise ModelError("malformed", text)
    try:
        return [
            Row(key if isinstance(key, tuple) else (key,), [*map(float, np.atleast_1d(row))])
            for key, row in table.items()
        ]
    except (TypeError, ValueError):
        raise ModelError("malformed", f"each row of {name} must be numbers alone") from None


def numbers_in(text: str, place: Place) -> list[float]:
    """The numbers of a file's table, which commas or spaces part."""
    numbers = []
    for word in text.replace(",", " ").split():
        try:
            numbers.append(float(word))
        except ValueError:
            raise ModelError("syntax", f"expected a number, not {word!r}", place) from None
    return numbers


def situations(
    node: Declaration, parents: list[Declaration], numbers: int, place: Place
) -> list[Pattern]:
    """The rows of a table of so many numbers. The last parent's state changes fastest."""
    needed = prod(len(each.states) or 1 for each in (node, *parents))
    if numbers != needed:
        text = f"the table of {node.name} has {numbers} numbers, but needs {Decimal(needed):.9g}"
        raise ModelError("malformed", text, place)
    return list(product(*[parent.states for parent in parents]))


def checked_nodes(declarations: Iterable[Declaration], allowance: Allowance) -> dict[str, Node]:
    """The nodes by name, each after its parents. Decisions otherwise keep the order given."""
    declared: dict[str, Declaration] = {}
    for each in declarations:
        if not isinstance(each, Declaration):
            raise TypeError(f"a node comes from chance, decision or utility, unlike {each!r}")
        if declared.setdefault(each.name, each) is not each:
            raise ModelError("malformed", f"{each.name} is declared twice", each.place)
    for each in declared.values():
        _check_names(each, declared)
    nodes: dict[str, Node] = {}
    decisions = [name for name, each in declared.items() if each.kind == DECISION]
    for component in components([*decisions, *declared], lambda name: declared[name].parents):
        each = declared[component[0]]
        if len(component) > 1 or each.name in each.parents:
            raise _cycle(declared, component)
        parents = [nodes[parent] for parent in each.parents]
        table = np.empty(0) if each.kind == DECISION else _table(each, parents, allowance)
        nodes[each.name] = Node(each.kind, each.name, each.states, each.parents, table)
    return nodes


def _check_names(node: Declaration, declared: dict[str, Declaration]) -> None:
    if not node.states and node.kind != UTILITY:
        raise ModelError("malformed", f"{node.name} has no states", node.place)
    for role, names in (("state", node.states), ("parent", node.parents)):
        for name, count in Counter(names).most_common(1):
            if count > 1:
                raise ModelError(
                    "malformed", f"{node.name} has the {role} {name} twice", node.place
                )
    for parent in node.parents:
        if parent not in declared:
            raise unknown("variable", parent, declared, "the network", node.place)
        if declared[parent].kind == UTILITY:
            raise ModelError("malformed", f"the utility {parent} cannot be a parent", node.place)


def _cycle(declared: dict[str, Declaration], component: list[str]) -> ModelError:
    import networkx as nx

    arcs = [(parent, name) for name in component for parent in declared[name].parents]
    names = [parent for parent, _ in nx.find_cycle(nx.DiGraph(arcs), component[0])]
    text = "the network has a cycle: " + " -> ".join([*names, names[0]])
    return ModelError("cycle", text, declared[names[0]].place)


def _table(node: Declaration, parents: list[Node], allowance: Allowance) -> Table:
    shape = [*[len(parent.states) for parent in parents], len(node.states) or 1]
    allowance.require([shape], f"the table of {node.name}", place=node.place)
    table = np.full(shape, np.nan)
    seen = set()
    for row in reversed(node.rows):
        if row.pattern in seen:
            raise ModelError(
                "malformed", f"{_row_name(node, row.pattern)} is given twice", row.place
            )
        seen.add(row.pattern)
        table[_cells(node, row, parents)] = _values(node, row)
    if np.isnan(table).any():
        cell = np.unravel_index(np.isnan(table).argmax(), shape)
        missing = tuple(parent.states[index] for parent, index in zip(parents, cell, strict=False))
        raise ModelError("missing_row", f"{_row_name(node, missing)} is missing", node.place)
    return table[..., 0] if node.kind == UTILITY else table


def _cells(node: Declaration, row: Row, parents: list[Node]) -> tuple[int | slice, ...]:
    if len(row.pattern) != len(parents):
        text = (
            f"{_row_name(node, row.pattern)} needs a state for each of ({', '.join(node.parents)})"
        )
        raise ModelError("malformed", text, row.place)
    return tuple(
        slice(None) if state is None else parent.index_of(state, row.place)
        for parent, state in zip(parents, row.pattern, strict=True)
    )


def _values(node: Declaration, row: Row) -> Sequence[float]:
    values, total = row.values, sum(row.values)
    if node.kind == UTILITY and np.isfinite(total):
        return values
    if node.kind == UTILITY:
        kind, fault = "malformed", f"is {total}, which is not finite"
    elif len(values) != len(node.states):
        kind, fault = "malformed", f"has {len(values)} numbers for {len(node.states)} states"
    elif min(values) < 0:
        kind, fault = "probability", f"has the negative probability {min(values):g}"
    elif not abs(total - 1) <= TOLERANCE:
        kind, fault = "sum", f"sums to {total:.7g}, not 1"
    else:
        return [value / total for value in values]
    raise ModelError(kind, f"{_row_name(node, row.pattern)} {fault}", row.place)


def _row_name(node: Declaration, pattern: Pattern) -> str:
    states = ", ".join("_" if state is None else str(state) for state in pattern)
    return f"the row ({states}) of {node.name}" if pattern else f"the table of {node.name}"


def ancestry(nodes: Mapping[str, Node], names: Iterable[str]) -> list[Node]:
    """These nodes and their ancestors, parents first."""
    return [nodes[name] for [name] in components(names, lambda name: nodes[name].parents)]
