"""Conditions as the bodies of rules for the engine's joins.

A body admits every binding that satisfies its condition, and may admit more. Callers test what
is left out of it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from operator import eq, ne

from pylog.engine import datalog
from pylog.engine.datalog.relations import Columns, Lookup, Source, Value, packer, unpacked
from pylog.engine.datalog.rules import Literal as Goal
from pylog.planning.model import EQUALS, Atom, Condition, Literal, Parameter, Query, Task


class _Solutions(Source):
    """The solutions of a query, found when a join asks for them."""

    def __init__(self, query: Query) -> None:
        self.query = query
        self.arity = len(query.parameters)

    def lookup(self, keys: Columns, wanted: Columns) -> Lookup:
        given, pack = [self.query.parameters[column] for column in keys], packer(wanted)

        def find(key: Value) -> set[Value]:
            binding = dict(zip(given, unpacked(key, len(keys)), strict=True))
            return set(map(pack, self.query.solve(binding)))

        return find

    def __len__(self) -> int:
        return 1


class Bodies:
    """`source(predicate, arity)` gives the rows of a predicate."""

    def __init__(self, task: Task, source: Callable[[str, int], Source]) -> None:
        self.task, self.source = task, source
        self.variables: dict[Parameter, datalog.Variable] = defaultdict(datalog.Variable)
        self.types: dict[tuple[str, ...], datalog.Relation] = {}

    def arguments(self, parts: Iterable[Parameter | str]) -> list[Value]:
        return [self.variables[part] if isinstance(part, Parameter) else part for part in parts]

    def atom(self, atom: Atom, negated: bool = False) -> datalog.Atom:
        return datalog.Atom(self.source(atom[0], len(atom) - 1), self.arguments(atom[1:]), negated)

    def body(self, parameters: Sequence[Parameter], parts: Sequence[Condition]) -> list[Goal]:
        """The positive literals, equalities and queries among the parts, and the types."""
        goals: list[Goal] = []
        queries: list[Goal] = []  # they run last, in the order written
        for part in parts:
            if isinstance(part, Query):
                arguments = self.arguments(part.parameters)
                queries.append(datalog.Atom(_Solutions(part), arguments, may_raise=True))
            elif isinstance(part, Literal) and part.atom[0] == EQUALS:
                goals.append(
                    datalog.Test(eq if part.positive else ne, self.arguments(part.atom[1:]))
                )
            elif isinstance(part, Literal) and part.positive:
                goals.append(self.atom(part.atom))
        return goals + [self.typed(each) for each in parameters if each.types] + queries

    def typed(self, parameter: Parameter) -> datalog.Atom:
        if (types := parameter.types) not in self.types:
            self.types[types] = datalog.Relation(1, zip(self.task.values(types)))
        return datalog.Atom(self.types[types], [self.variables[parameter]])
