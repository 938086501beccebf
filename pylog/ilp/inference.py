"""Types and modes for a task that does not declare them.

Argument positions that share a value have one type. A table's first column is an input, and so
is any other that picks out few rows. A column with few, much repeated values holds constants.
Numbers are compared with thresholds and with each other, and a relation that holds of many pairs
is only a test. An argument of the target with a few names, found nowhere else, is a class.
Nothing is known of a predicate with rules, so it takes any type, and is tried as a test and as a
function of all but its last argument.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from pylog.engine.datalog.relations import Value
from pylog.engine.modules import Procedure
from pylog.ilp.background import Background
from pylog.ilp.declarations import Declarations
from pylog.ilp.errors import LearningError
from pylog.ilp.language import (
    ABOVE,
    ANY_TYPE,
    AT_LEAST,
    AT_MOST,
    CONSTANT,
    EQUAL,
    INPUT,
    OUTPUT,
    Bias,
    Mode,
    flat_schema,
    schema_of,
)
from pylog.ilp.tasks import Signature, Task
from pylog.ilp.values import Structure, number_of
from pylog.terms import CONS, EQUALS, NIL, Functor, Term, functor, new_var

FEW_VALUES = 12  # in a column of constants
FEW_ROWS = 4  # on average, for a value of a column that may be an input
DENSE = 0.3  # of all pairs: a relation that holds of more is only used as a test
WIDEST_RECURSION = 4  # arguments
EXAMPLE_PREDICATES = (functor("pos", 1), functor("neg", 1), functor("example", 3))

Position = tuple[Functor, int]


def bias_of(task: Task, background: Background, examples: Sequence[Term]) -> Bias:
    declared, target = Declarations(task.engine), task.target
    heads = [mode for mode in declared.heads if mode.schema.functor is target]
    allowed = declared.allowed_in(target)
    if not declared.bodies:
        signatures = task.signatures or [Signature(p.name, p.arity) for p in allowed]
        return Survey(task, background, examples, signatures).bias(heads[0] if heads else None)
    if not heads:
        raise LearningError(f"there are body modes, but no modeh for the examples' {target}")
    bodies = [
        mode
        for mode in declared.bodies
        if not allowed or mode.schema.functor in allowed
        if mode.schema.functor is not target or mode.schema is heads[0].schema
    ]
    return Bias(heads[0], tuple(bodies))


class Survey:
    """The values at each argument position of the examples and the background's tables."""

    def __init__(
        self,
        task: Task,
        background: Background,
        examples: Sequence[Term],
        signatures: Sequence[Signature] = (),
    ) -> None:
        self.task, self.background, self.target = task, background, task.target
        self.is_listed = bool(signatures)
        listed = {functor(each.name, each.arity): each for each in signatures}
        self.head = listed.pop(self.target, Signature(self.target.name, self.target.arity))
        self.signatures = listed if signatures else dict(self._own_predicates())
        self.values: dict[Position, list[Value]] = {}
        self._add_rows(self.target, [example[1:] for example in examples])
        for predicate in self.signatures:
            found = background.engine.world.database.lookup("user", predicate)
            if isinstance(found, Procedure) and not found.store.rules:
                self._add_rows(predicate, [clause.args for clause in found.store.clauses()])
        self.types, self.domains = self._merged_types()

    def _own_predicates(self) -> Iterator[tuple[Functor, Signature]]:
        module = self.background.engine.world.database.module("user")
        for predicate in [*module.procedures, *module.foreign]:
            is_used = predicate in module.foreign or len(module.procedures[predicate].store)
            if is_used and predicate.arity and predicate not in (self.target, *EXAMPLE_PREDICATES):
                yield predicate, Signature(predicate.name, predicate.arity)

    def _add_rows(self, predicate: Functor, rows: Sequence[Sequence[Term]]) -> None:
        columns = [list(map(self.background.values.of, col)) for col in zip(*rows, strict=True)]
        if not any(None in column for column in columns):
            self.values.update({(predicate, at): column for at, column in enumerate(columns)})

    def _merged_types(self) -> tuple[dict[Position, str], dict[str, set[Value]]]:
        groups: list[tuple[set[Value], list[Position]]] = []
        for position, column in self.values.items():
            domain, positions = set(column), [position]
            if not self.task.columns:
                for group in [group for group in groups if not group[0].isdisjoint(domain)]:
                    groups.remove(group)
                    domain, positions = domain | group[0], positions + group[1]
            groups.append((domain, positions))
        types = {p: f"t{n}" for n, (_, positions) in enumerate(groups) for p in positions}
        return types, {f"t{n}": domain for n, (domain, _) in enumerate(groups)}

    def types_of(self, signature: Signature) -> tuple[str, ...]:
        if signature.types:
            return signature.types
        predicate = functor(signature.name, signature.arity)
        is_mixed = any(other.types for other in (self.head, *self.signatures.values()))
        found = {} if is_mixed else self.types
        return tuple(found.get((predicate, at), ANY_TYPE) for at in range(signature.arity))

    # Modes

    def bias(self, declared_head: Mode | None) -> Bias:
        name, arity, _, roles = self.head
        head = Mode(flat_schema(name, arity), roles or (INPUT,) * arity, self.types_of(self.head))
        if self.task.columns:
            head = head._replace(roles=(*head.roles[:-1], CONSTANT))
            return Bias(head, tuple(self._attribute_modes(head)))
        if declared_head and declared_head.schema is head.schema:
            head = head._replace(roles=declared_head.roles)
        modes = [mode for each in self.signatures.values() for mode in self._modes(each)]
        if not self.is_listed:
            modes += [*self._list_modes(head), *self._class_modes(head)]
            for kind, domain in self.domains.items():
                if self._is_measure(kind, domain):
                    modes += [*_comparisons(kind), Mode(ABOVE, (INPUT, INPUT), (kind, kind))]
        if (
            self.task.settings.recursion
            and CONSTANT not in head.roles
            and arity <= WIDEST_RECURSION
        ):
            modes.append(head)
        return Bias(head, tuple(modes))

    def _attribute_modes(self, head: Mode) -> Iterator[Mode]:
        for kind in head.types[:-1]:
            if any(number_of(value) is not None for value in self.domains[kind]):
                yield from _comparisons(kind)
            else:
                yield Mode(EQUAL, (INPUT, CONSTANT), (kind, kind))

    def _modes(self, signature: Signature) -> Iterator[Mode]:
        name, arity, _, roles = signature
        schema, types = flat_schema(name, arity), self.types_of(signature)
        if roles:
            yield Mode(schema, roles, types)
        elif (schema.functor, 0) not in self.values:
            yield Mode(schema, (INPUT,) * arity, types)
            if arity > 1:
                yield Mode(schema, (INPUT,) * (arity - 1) + (OUTPUT,), types)
        elif self._is_comparison(schema.functor):
            yield Mode(schema, (INPUT, INPUT), types)
        else:
            columns = [self.values[schema.functor, at] for at in range(arity)]
            rest = [
                CONSTANT if at and self._holds_constants(columns[at], types[at]) else OUTPUT
                for at in range(arity)
            ]
            for at, column in enumerate(columns):
                if not at or (rest[at] == OUTPUT and len(column) <= FEW_ROWS * len(set(column))):
                    yield Mode(schema, (*rest[:at], INPUT, *rest[at + 1 :]), types)
            if CONSTANT in rest:  # so that two things can be said to agree
                yield Mode(schema, (INPUT,) + (OUTPUT,) * (arity - 1), types)

    def _is_comparison(self, predicate: Functor) -> bool:
        kind = self.types[predicate, 0]
        if predicate.arity != 2 or self.types[predicate, 1] != kind:
            return False
        size = len(self.domains[kind])
        return size > FEW_ROWS and len(self.values[predicate, 0]) > DENSE * size**2

    def _holds_constants(self, column: list[Value], kind: str) -> bool:
        if self.is_listed or kind in self.types_of(self.head):
            return False
        return len(self.domains[kind]) <= FEW_VALUES and len(set(column)) < len(column)

    def _is_measure(self, kind: str, domain: set[Value]) -> bool:
        """Whether a type is of numbers, and they are not only the keys of tables."""
        numbers = list(map(number_of, domain))
        if None in numbers or len(domain) <= 2:
            return False
        keys = [self.types.get((predicate, 0)) for predicate in self.signatures]
        return kind not in keys or float in map(type, numbers) or self._has_attribute(kind)

    def _has_attribute(self, kind: str) -> bool:
        """Whether a table gives each key one value of a type: an age, say, that meets an id."""
        for (predicate, at), column in self.values.items():
            if at and predicate is not self.target and self.types[predicate, at] == kind:
                keys = self.values[predicate, 0]
                if len(set(column)) < len(set(keys)) == len(keys):
                    return True
        return False

    def _class_modes(self, head: Mode) -> Iterator[Mode]:
        uses = Counter(self.types.values())
        for at, kind in enumerate(head.types):
            names = self.domains[kind]
            is_repeated = len(self.values[self.target, at]) > FEW_ROWS * len(names)
            is_few = len(names) <= FEW_VALUES and all(type(name) is str for name in names)
            if uses[kind] == 1 and is_repeated and is_few:
                yield Mode(EQUAL, (INPUT, CONSTANT), (kind, kind))

    def _list_modes(self, head: Mode) -> Iterator[Mode]:
        split = schema_of([EQUALS, new_var(), [CONS, new_var(), new_var()]])
        for kind in dict.fromkeys(head.types):
            if any(type(v) is Structure and v.term[0] is CONS for v in self.domains[kind]):
                yield Mode(split, (INPUT, OUTPUT, OUTPUT), (kind, ANY_TYPE, kind))
                yield Mode(schema_of([EQUALS, new_var(), NIL]), (INPUT,), (kind,))


def _comparisons(kind: str) -> list[Mode]:
    return [Mode(schema, (INPUT, CONSTANT), (kind, kind)) for schema in (AT_MOST, AT_LEAST)]
