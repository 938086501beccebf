"""Which atoms and instances can be reached if nothing is ever deleted.

Each action, effect and axiom becomes a rule, and the engine's evaluator finds the fixpoint a set
at a time. Universal conditions, and negations of what can change, are taken to be true.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import islice

from pylog.engine import datalog
from pylog.engine.datalog.rules import Literal as Goal
from pylog.engine.machine import Machine
from pylog.planning.errors import PlanningError
from pylog.planning.model import (
    EQUALS,
    TRUE,
    Action,
    Atom,
    Condition,
    Junction,
    Literal,
    Parameter,
    Quantified,
    Schema,
    Task,
    conjuncts,
    free_parameters,
)
from pylog.planning.rules import Bodies

PATIENCE = 50_000  # rows, after which no new object is expected
LONGEST = 1000  # characters in a new object; beyond that, terms are growing without end


class Unbounded(PlanningError):
    """The actions keep making new objects, so their instances cannot be listed."""


class _Meter(datalog.Meter):
    def __init__(self, m: Machine, objects: Collection[str]) -> None:
        super().__init__(m)
        self.objects, self.known = objects, len(objects)

    def settle(self) -> None:
        super().settle()
        new = list(islice(self.objects, self.known, None))
        if new and (self.spent > PATIENCE or max(map(len, new)) > LONGEST):
            raise Unbounded("the actions keep making new objects: bound them, or search forward")
        self.known = len(self.objects)


class Reachability:
    def __init__(self, task: Task, m: Machine) -> None:
        self.changing = task.changing_predicates()
        self.given: dict[tuple[str, int], list[Atom]] = {}
        for atom in task.initial:
            self.given.setdefault((atom[0], len(atom) - 1), []).append(atom[1:])
        self.relations: dict[tuple[str, int], datalog.Relation] = {}
        self.bodies = Bodies(task, self._relation)
        self.rules: list[datalog.Rule] = []
        self.found: dict[Schema, datalog.Relation] = {}
        for action in task.actions:
            self._add_action(action)
        for stratum in task.strata:
            for axiom in stratum:
                self._add_rule(axiom.head, [self._add_schema(axiom)])
        datalog.Program(self.rules).run(_Meter(m, task.values(())))

    def atoms(self) -> list[Atom]:
        """The reachable atoms of the predicates that can change, in order."""
        keys = [key for key in {*self.relations, *self.given} if key[0] in self.changing]
        return sorted([(key[0], *row) for key in keys for row in self._relation(*key)])

    def instances(self, schema: Schema) -> list[Atom]:
        """The values of its parameters, in order."""
        return sorted(self.found[schema])

    def _relation(self, predicate: str, arity: int) -> datalog.Relation:
        if (key := (predicate, arity)) not in self.relations:
            self.relations[key] = datalog.Relation(arity, self.given.get(key, ()))
        return self.relations[key]

    def _add_rule(self, head: Atom, body: list[Goal]) -> None:
        self.rules.append(datalog.Rule(self.bodies.atom(head), body))

    def _add_schema(self, schema: Schema) -> datalog.Atom:
        self.found[schema] = relation = datalog.Relation(len(schema.parameters))
        head = datalog.Atom(relation, self.bodies.arguments(schema.parameters))
        self.rules.append(datalog.Rule(head, self._body(schema.parameters, schema.precondition)))
        return head

    def _add_action(self, action: Action) -> None:
        applies = self._add_schema(action)
        for effect in action.effects:
            plain = effect.condition is TRUE and not effect.parameters
            rest = (
                [] if plain or not effect.add else self._body(effect.parameters, effect.condition)
            )
            for atom in effect.add:
                self._add_rule(atom, [applies, *rest])

    def _body(self, parameters: Sequence[Parameter], condition: Condition) -> list[Goal]:
        parts = conjuncts(condition)
        body = self.bodies.body(parameters, parts)
        for part in parts:
            if isinstance(part, Literal):
                if not (part.positive or part.atom[0] == EQUALS or part.atom[0] in self.changing):
                    body.append(self.bodies.atom(part.atom, negated=True))
            elif isinstance(part, Junction | Quantified) and not part.conjunctive:
                body.append(self._any_of(part))
        return body

    def _any_of(self, condition: Junction | Quantified) -> datalog.Atom:
        """A new relation, with a rule for each way to satisfy the condition."""
        free = free_parameters(condition)
        head = datalog.Atom(datalog.Relation(len(free)), self.bodies.arguments(free))
        if isinstance(condition, Quantified):
            bodies = [self._body(free + condition.parameters, condition.body)]
        else:
            bodies = [self._body(free, part) for part in condition.parts]
        self.rules += [datalog.Rule(head, body) for body in bodies]
        return head
