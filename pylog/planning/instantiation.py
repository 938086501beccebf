"""Reachable instances of actions and axioms, with no variable, quantifier or disjunction left.

Atoms that can change are numbered. A literal is that number, or `~number` for its negation, and
a case is a tuple of literals that must all hold. A condition becomes a list of cases, any of
which will do, and an action gets a copy for each. Where cases would multiply, a disjunction
becomes a derived atom of its own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from pylog.engine.machine import Machine
from pylog.planning.errors import PlanningError
from pylog.planning.model import (
    EQUALS,
    TRUE,
    Action,
    Atom,
    Binding,
    Condition,
    Cost,
    Junction,
    Literal,
    Query,
    Schema,
    Task,
    conjuncts,
    ground,
)
from pylog.planning.reachability import Reachability

Case = tuple[int, ...]
Change = tuple[Case, list[int]]  # if the case holds, these literals become true
Instance = tuple[Atom, Cost, Case, list[int], list[Change]]  # name, cost, if, then, and changes
Derivation = tuple[Case, int]

ALWAYS: list[Case] = [()]
MAX_CASES = 16


def instantiate(task: Task, m: Machine, backward: bool, poll: Callable[[], None]) -> Instances:
    """The instances for a forward search, or for a `backward` one, which cannot follow axioms."""
    if backward and task.strata:
        derived = ", ".join(sorted(task.derived_predicates()))
        users = "graphplan, regression and the planning graph"
        raise PlanningError(f"{users} do not support :derived-predicates ({derived})")
    return Instances(task, Reachability(task, m), not backward, poll)


class Instances:
    """With `may_derive` false, no derived atom is made up, however many cases that takes."""

    def __init__(
        self, task: Task, reachable: Reachability, may_derive: bool, poll: Callable[[], None]
    ) -> None:
        self.task, self.reachable, self.may_derive, self.poll = task, reachable, may_derive, poll
        deleted = {a[0] for each in task.actions for e in each.effects for a in e.delete}
        self.atoms = [a for a in reachable.atoms() if a[0] in deleted or a not in task.initial]
        self.numbers = {atom: number for number, atom in enumerate(self.atoms)}
        self.strata: list[list[Derivation]] = []
        self.unpriced: Atom | None = None  # the first instance whose cost has no value
        for stratum in task.strata:
            self._begin_stratum()
            for axiom in stratum:
                self._add_axiom(axiom)
        self._begin_stratum()
        actions = sorted(task.actions, key=lambda action: action.head[0])
        self.operators = [each for action in actions for each in self._operators(action)]
        self.goal = self.cases(task.goal, {})

    def _begin_stratum(self) -> None:
        self.strata.append([])
        self.disjunctions: dict[tuple[Case, ...], int] = {}

    def _add_axiom(self, axiom: Schema) -> None:
        for binding, cases in self._applications(axiom):
            head = self.numbers[ground(axiom.head, binding)]
            self.strata[-1] += [(case, head) for case in cases]

    def _applications(self, schema: Schema) -> Iterator[tuple[Binding, list[Case]]]:
        """Each reachable binding, and what the joins have left open of its precondition."""
        needed, rest = [], []
        for part in conjuncts(schema.precondition):
            if isinstance(part, Literal) and part.atom[0] not in self.reachable.changing:
                continue
            if isinstance(part, Literal) and part.positive:
                needed.append(part.atom)
            elif not isinstance(part, Query):
                rest.append(part)
        others = Junction(True, rest)
        for values in self.reachable.instances(schema):
            self.poll()
            binding = dict(zip(schema.parameters, values, strict=True))
            cases = [tuple(self._numbered(needed, binding))]
            yield binding, self._all([cases, self.cases(others, binding)]) if rest else cases

    def _numbered(self, atoms: list[Atom], binding: Binding) -> list[int]:
        """The numbers of those atoms that can change."""
        number, value = self.numbers.get, binding.get
        return [n for atom in atoms if (n := number(tuple(map(value, atom, atom)))) is not None]

    def _operators(self, action: Action) -> Iterator[Instance]:
        plain = [e for e in action.effects if e.condition is TRUE and not e.parameters]
        others = [effect for effect in action.effects if effect not in plain]
        add, delete = [a for e in plain for a in e.add], [a for e in plain for a in e.delete]
        for binding, cases in self._applications(action):
            if not cases:
                continue
            if (cost := self.task.cost(action, binding)) is None:
                self.unpriced = self.unpriced or ground(action.head, binding)
                continue
            made = self._made(add, delete, binding)
            changes: list[Change] = []
            for effect in others:
                for inner in self.task.extensions(binding, effect.parameters):
                    if when := self.cases(effect.condition, inner):
                        then = self._made(effect.add, effect.delete, inner)
                        if when == ALWAYS:
                            made += then
                        elif then:
                            changes += [(case, then) for case in when]
            for case in cases:
                yield ground(action.head, binding), cost, case, made, changes

    def _made(self, add: list[Atom], delete: list[Atom], binding: Binding) -> list[int]:
        return self._numbered(add, binding) + [~n for n in self._numbered(delete, binding)]

    def cases(self, condition: Condition, binding: Binding) -> list[Case]:
        if isinstance(condition, Literal):
            atom = ground(condition.atom, binding)
            if (number := self.numbers.get(atom)) is not None:
                return [(number if condition.positive else ~number,)]
            true = atom[1] == atom[2] if atom[0] == EQUALS else atom in self.task.initial
            return ALWAYS if true == condition.positive else []
        if isinstance(condition, Query):
            return ALWAYS if condition.solve(binding) else []
        parts: Iterable[list[Case]]
        if isinstance(condition, Junction):
            parts = (self.cases(part, binding) for part in condition.parts)
        else:
            parts = self._for_each(
                condition.body, self.task.extensions(binding, condition.parameters)
            )
        return self._all(parts) if condition.conjunctive else self._any(parts)

    def _for_each(self, body: Condition, bindings: Iterable[Binding]) -> Iterator[list[Case]]:
        for binding in bindings:
            self.poll()
            yield self.cases(body, binding)

    def _any(self, parts: Iterable[list[Case]]) -> list[Case]:
        cases: list[Case] = []
        for part in parts:
            if part == ALWAYS:
                return ALWAYS
            cases += part
        return list(dict.fromkeys(cases))

    def _all(self, parts: Iterable[list[Case]]) -> list[Case]:
        common: list[int] = []
        cases = ALWAYS
        for part in parts:
            if not part:
                return []
            if len(part) == 1:
                common += part[0]
            elif self.may_derive and len(cases) * len(part) > MAX_CASES:
                common.append(self._derived(part))
            else:
                cases = [each for case in cases for each in self._joined(case, part)]
        return self._joined(tuple(common), cases) if common else cases

    def _joined(self, case: Case, others: list[Case]) -> list[Case]:
        self.poll()
        unions = [dict.fromkeys(case + other) for other in others]
        return [tuple(union) for union in unions if not any(~each in union for each in union)]

    def _derived(self, cases: list[Case]) -> int:
        if (key := tuple(cases)) not in self.disjunctions:
            self.disjunctions[key] = number = len(self.atoms)
            self.atoms.append(("or", str(number)))
            self.strata[-1] += [(case, number) for case in cases]
        return self.disjunctions[key]
