"""What conditions and actions mean, read straight from the task, with no grounding.

A state is the set of the atoms that are true and could change. The validator and the hierarchical
planner both work on these. Variables with no value yet get one from the engine's joins.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from pylog.engine import datalog
from pylog.engine.datalog.joins import Pending, compile_join
from pylog.engine.datalog.relations import Columns, Lookup, Source
from pylog.planning.model import (
    EQUALS,
    Action,
    Atom,
    Binding,
    Condition,
    Junction,
    Literal,
    Parameter,
    Query,
    Task,
    conjuncts,
    ground,
)
from pylog.planning.rules import Bodies

State = frozenset[Atom]
_Join = Callable[[Atom], list[Atom]]


def _relation(atoms: Iterable[Atom], predicate: str, arity: int) -> datalog.Relation:
    rows = [atom[1:] for atom in atoms if atom[0] == predicate and len(atom) == arity + 1]
    return datalog.Relation(arity, rows)


class _Current(Source):
    """A predicate's rows in the state that is being matched."""

    def __init__(self, world: Semantics, predicate: str, arity: int) -> None:
        self.world, self.predicate, self.arity = world, predicate, arity
        self.state: State | None = None

    def rows(self) -> datalog.Relation:
        if self.state is not self.world.matching:
            self.state = self.world.matching
            self.relation = _relation(self.state, self.predicate, self.arity)
        return self.relation

    def lookup(self, keys: Columns, wanted: Columns) -> Lookup:
        return lambda key: self.rows().lookup(keys, wanted)(key)

    def __len__(self) -> int:
        return len(self.rows())


class Semantics:
    def __init__(self, task: Task, meter: datalog.Meter, poll: Callable[[], None]) -> None:
        self.task, self.meter, self.poll = task, meter, poll
        self.changing, self.derived = task.changing_predicates(), task.derived_predicates()
        self.fixed = {atom for atom in task.initial if atom[0] not in self.changing}
        self.matching: State = frozenset()
        self._sources: dict[tuple[str, int], Source] = {}
        self._bodies = Bodies(task, self._source)
        self._joins: dict[tuple[object, ...], _Join] = {}
        self.initial = self._closed(frozenset(task.initial - self.fixed))

    def holds(self, condition: Condition, state: State, binding: Binding) -> bool:
        if isinstance(condition, Literal):
            atom = ground(condition.atom, binding)
            true = atom[1] == atom[2] if atom[0] == EQUALS else atom in state or atom in self.fixed
            return true == condition.positive
        if isinstance(condition, Query):
            return bool(condition.solve(binding))
        self.poll()
        test = all if condition.conjunctive else any
        return test(
            self.holds(part, state, inner) for part, inner in self.parts(condition, binding)
        )

    def parts(self, condition: Condition, binding: Binding) -> Iterator[tuple[Condition, Binding]]:
        """The parts of a junction, or the instances of a quantified condition."""
        if isinstance(condition, Junction):
            yield from ((part, binding) for part in condition.parts)
        elif not isinstance(condition, Literal | Query):
            for inner in self.task.extensions(binding, condition.parameters):
                yield condition.body, inner

    def is_typed(self, binding: Binding) -> bool:
        return all(value in self.task.values(p.types) for p, value in binding.items() if p.types)

    def matches(
        self, parameters: Sequence[Parameter], condition: Condition, state: State, binding: Binding
    ) -> list[Binding]:
        """Each way to give values to the rest of the parameters that satisfies the condition."""
        wanted = [each for each in parameters if each not in binding]
        candidates = [binding]
        if wanted:
            key = condition, tuple(binding), tuple(wanted)
            if key not in self._joins:
                self._joins[key] = self._join(list(binding), wanted, condition)
            self.matching = state
            rows = self._joins[key](tuple(binding.values()))
            candidates = [binding | dict(zip(wanted, row, strict=True)) for row in rows]
        return [each for each in candidates if self.holds(condition, state, each)]

    def apply(self, action: Action, state: State, binding: Binding) -> State:
        add: set[Atom] = set()
        delete: set[Atom] = set()
        for effect in action.effects:
            for inner in self.matches(effect.parameters, effect.condition, state, binding):
                add.update(ground(atom, inner) for atom in effect.add)
                delete.update(ground(atom, inner) for atom in effect.delete)
        return self._closed(state - delete | add)

    def _closed(self, state: State) -> State:
        if self.derived:
            state = frozenset(atom for atom in state if atom[0] not in self.derived)
        for stratum in self.task.strata:
            while not state >= (
                heads := {
                    ground(axiom.head, binding)
                    for axiom in stratum
                    for binding in self.matches(axiom.parameters, axiom.precondition, state, {})
                }
            ):
                state |= heads
        return state

    def _source(self, predicate: str, arity: int) -> Source:
        if (key := (predicate, arity)) not in self._sources:
            changes = predicate in self.changing
            self._sources[key] = _Current(self, *key) if changes else _relation(self.fixed, *key)
        return self._sources[key]

    def _join(self, given: list[Parameter], wanted: list[Parameter], condition: Condition) -> _Join:
        inputs, outputs = datalog.Relation(len(given)), datalog.Relation(len(wanted))
        start = datalog.Atom(inputs, self._bodies.arguments(given))
        head = datalog.Atom(outputs, self._bodies.arguments(wanted))
        body = [start, *self._bodies.body(wanted, conjuncts(condition))]
        found: Pending = {}
        join = compile_join(datalog.Rule(head, body), found, start)

        def run(values: Atom) -> list[Atom]:
            found.clear()
            key, value = inputs.split(values)
            join(self.meter, key, {value})
            return sorted(row for group in found.items() for row in outputs.rows_of(*group))

        return run
