"""Recursion that ends.

A theory is accepted if there is one input of the head that every recursive call moves down one
well-founded order. A step down is a literal that leads from one slot to another. Steps through
tables are safe if all of them together have no cycle. Any other step must have given a smaller
term, or a smaller natural number, in every call so far. If the target is tabled, tables may have
cycles, but its recursive clauses must make no new values.
"""

from __future__ import annotations

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import permutations

from pylog.engine.datalog.relations import Value
from pylog.ilp.background import Background
from pylog.ilp.language import INPUT, OUTPUT, Body, Mode, Schema
from pylog.ilp.values import is_smaller

Step = tuple[Schema, int, int]  # from one slot to another


class Termination:
    def __init__(self, background: Background, head: Mode) -> None:
        self._background, self._head = background, head
        self._verdicts: dict[frozenset[Step], bool] = {}
        self.met_a_cycle = False

    def is_sure(self, theory: Iterable[Body]) -> bool:
        recursive = [b for b in theory if any(lit.schema is self._head.schema for lit in b)]
        if self._background.is_tabled and any(map(self._makes_values, recursive)):
            return False
        return not recursive or any(self._descends(recursive, s) for s in self._head.slots(INPUT))

    def _makes_values(self, body: Body) -> bool:
        known = {slot for slot, role in enumerate(self._head.roles, 1) if role != OUTPUT}
        for literal in body:
            is_finite = literal.schema is self._head.schema or self._is_table(literal.schema)
            if not (is_finite or literal.negated or known.issuperset(literal.variables)):
                return True
            known.update(() if literal.negated else literal.variables)
        return False

    def _is_table(self, schema: Schema) -> bool:
        return self._background.table(schema) is not None

    def _descends(self, theory: list[Body], slot: int) -> bool:
        steps: set[Step] = set()
        for body in theory:
            below: dict[object, frozenset[Step]] = {slot + 1: frozenset()}
            for schema, arguments, negated in body:
                if schema is self._head.schema:
                    if negated or not below.get(arguments[slot]):
                        return False
                    steps |= below[arguments[slot]]
                elif not negated:
                    for a, b in permutations(range(schema.width), 2):
                        step = frozenset([(schema, a, b)])
                        is_new = arguments[a] in below and arguments[b] not in below
                        if is_new and self._is_well_founded(step):
                            below[arguments[b]] = below[arguments[a]] | step
        return self._is_well_founded(frozenset(steps))

    def _is_well_founded(self, steps: frozenset[Step]) -> bool:
        if steps not in self._verdicts:
            self._verdicts[steps] = self._check(steps)
        return self._verdicts[steps]

    def _check(self, steps: frozenset[Step]) -> bool:
        graph: TopologicalSorter[Value] = TopologicalSorter()
        edges = [
            (self._is_table(schema), row[a], row[b])
            for schema, a, b in steps
            for row in self._background.known_rows(schema)
        ]
        if not edges or not all(is_table for is_table, _, _ in edges):
            return bool(edges) and all(is_smaller(lower, upper) for _, upper, lower in edges)
        for _, upper, lower in edges:
            graph.add(upper, lower)
        try:
            graph.prepare()
        except CycleError:
            self.met_a_cycle = True
            return self._background.is_tabled
        return True
