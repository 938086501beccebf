"""The task that every reader produces, with its variables still in it.

An object is a `str`, and an atom is a tuple `(predicate, argument, ...)`. Conditions are in
negation normal form: only a `Literal` is ever negative.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from typing import Any, TypeVar

from pylog.api import Engine, Limits, Term
from pylog.api.jobs import run_job
from pylog.engine.machine import Machine

OBJECT = "object"  # the type of everything
EQUALS = "="

Value = TypeVar("Value")


class Parameter:
    """A variable, whose value has one of its types. With no types, conditions give it values."""

    __slots__ = ("name", "types")

    def __init__(self, name: str, types: tuple[str, ...] = ()) -> None:
        self.name, self.types = name, types

    def __str__(self) -> str:
        return self.name


Atom = tuple[Any, ...]
Binding = dict[Parameter, str]
Cost = Any  # an int, or an exact fraction


def ground(atom: Atom, binding: Binding) -> Atom:
    return tuple(map(binding.get, atom, atom))


def parameters_in(atom: Atom) -> list[Parameter]:
    return [part for part in atom if type(part) is Parameter]


def match(pattern: Atom, atom: Atom) -> Binding | None:
    """The binding that fits a pattern to an atom, in which None stands for any object."""
    if len(pattern) != len(atom):
        return None
    binding: Binding = {}
    for part, value in zip(pattern, atom, strict=True):
        if value is not None:
            expected = binding.setdefault(part, value) if type(part) is Parameter else part
            if expected != value:
                return None
    return binding


class Literal:
    __slots__ = ("atom", "positive")

    def __init__(self, atom: Atom, positive: bool = True) -> None:
        self.atom, self.positive = atom, positive


class Junction:
    """All of the parts if `conjunctive`, and otherwise any of them."""

    __slots__ = ("conjunctive", "parts")

    def __init__(self, conjunctive: bool, parts: Sequence[Condition]) -> None:
        self.conjunctive, self.parts = conjunctive, parts


class Quantified:
    """The body for all values if `conjunctive`, and otherwise for any."""

    __slots__ = ("body", "conjunctive", "parameters")

    def __init__(self, conjunctive: bool, parameters: list[Parameter], body: Condition) -> None:
        self.conjunctive, self.parameters, self.body = conjunctive, parameters, body


class Query:
    """A goal for the knowledge base. `solve` extends a binding to each solution's values."""

    __slots__ = ("parameters", "show", "solve")

    def __init__(
        self,
        parameters: list[Parameter],
        solve: Callable[[Binding], list[Atom]],
        show: Callable[[Binding], str],
    ) -> None:
        self.parameters, self.solve, self.show = parameters, solve, show


Condition = Literal | Junction | Quantified | Query
TRUE = Junction(True, ())


def conjuncts(condition: Condition) -> list[Condition]:
    if isinstance(condition, Junction) and condition.conjunctive:
        return [each for part in condition.parts for each in conjuncts(part)]
    return [condition]


def literals(condition: Condition) -> Iterator[Literal]:
    if isinstance(condition, Literal):
        yield condition
    elif isinstance(condition, Junction):
        for part in condition.parts:
            yield from literals(part)
    elif isinstance(condition, Quantified):
        yield from literals(condition.body)


def free_parameters(condition: Condition) -> list[Parameter]:
    if isinstance(condition, Literal):
        found = parameters_in(condition.atom)
    elif isinstance(condition, Junction):
        found = [each for part in condition.parts for each in free_parameters(part)]
    elif isinstance(condition, Quantified):
        found = [p for p in free_parameters(condition.body) if p not in condition.parameters]
    else:
        found = condition.parameters
    return list(dict.fromkeys(found))


class Effect:
    """For all values of the parameters for which the condition held: delete, and then add."""

    def __init__(self, parameters: Sequence[Parameter] = (), condition: Condition = TRUE) -> None:
        self.parameters, self.condition = parameters, condition
        self.add: list[Atom] = []
        self.delete: list[Atom] = []


class Schema:
    """What actions, methods and axioms share: a head, and the condition under which it applies."""

    def __init__(self, head: Atom, parameters: list[Parameter], precondition: Condition) -> None:
        self.head, self.parameters, self.precondition = head, parameters, precondition


class Action(Schema):
    """Its cost is the sum of `costs`: numbers, and atoms that `Task.value_of` knows."""

    effects: Sequence[Effect] = ()
    costs: Sequence[Cost | Atom] = ()


class Method(Schema):
    """One way to carry out the task in its head. Sets of its subtasks are bit sets."""

    name = ""
    subtasks: Sequence[Atom] = ()  # in an order that is allowed
    before: Sequence[int] | None = None  # what each waits for, if there are other orders too

    def is_finished(self, done: int) -> bool:
        return done.bit_count() == len(self.subtasks)

    def ready(self, done: int) -> list[int]:
        """The places of the subtasks that may come next."""
        if self.before is None:
            return [done.bit_length()]
        return [at for at, needs in enumerate(self.before) if not (done >> at & 1 or needs & ~done)]


def step_text(atom: Atom) -> str:
    """As in the competitions' plan format."""
    return f"({' '.join(map(str, atom))})"


class Notation:
    """How a task's own language, here PDDL, writes things."""

    def atom(self, atom: Atom) -> str:
        return step_text(atom)

    def step(self, action: Term | str) -> str:
        """A line of a plan, from what `value` gives or from the line itself."""
        if isinstance(action, Term):
            return step_text((action.name, *action.args))
        return action if "(" in action else step_text((action,))

    def steps(self, text: str, file: str) -> list[Atom]:
        from pylog.planning.pddl.plans import parse_plan

        return parse_plan(text, file)

    def value(self, atom: Atom) -> Any:
        """An action as a Python value: a `Term`, or a `str` if it has no arguments."""
        return Term(*atom) if len(atom) > 1 else atom[0]

    def negation(self, text: str) -> str:
        return f"(not {text})"

    def condition(self, condition: Condition, binding: Binding) -> str:
        if isinstance(condition, Literal):
            text = self.atom(ground(condition.atom, binding))
            return text if condition.positive else self.negation(text)
        if isinstance(condition, Query):
            return condition.show(binding)
        if isinstance(condition, Quantified):
            return self.quantified(condition, binding)
        parts = [self.condition(part, binding) for part in condition.parts]
        return self.atom(("and" if condition.conjunctive else "or", *parts))

    def quantified(self, condition: Quantified, binding: Binding) -> str:
        word = "forall" if condition.conjunctive else "exists"
        body = self.condition(condition.body, binding)
        return self.atom((word, self.atom(tuple(condition.parameters)), body))


class Task:
    """A domain and a problem together."""

    def __init__(self) -> None:
        self.objects: dict[str, dict[str, Any]] = {OBJECT: {}}  # by type, as ordered sets
        self.actions: list[Action] = []
        self.strata: list[list[Schema]] = []  # axioms; each negates only the heads of earlier ones
        self.methods: list[Method] = []
        self.initial: set[Atom] = set()
        self.goal: Condition = TRUE
        self.network: Method | None = None  # the tasks to carry out, if it is hierarchical
        self.has_costs = False  # if not, each action costs 1
        self.value_of: Callable[[Atom], Cost | None] = lambda atom: None
        self.notation = Notation()
        self.doubts: list[str] = []  # likely slips, to mention if there is no plan
        self.warnings: list[str] = []  # about the files, each with its place
        self.engine: Engine | None = None  # which answers its queries

    def __repr__(self) -> str:
        return f"<planning task: {len(self.actions)} actions, {len(self.initial)} initial facts>"

    def run(self, job: Callable[[Machine], Value], limits: Limits | None) -> Value:
        """Work on the task as one query of its engine, so that limits apply."""
        return run_job(self.engine or Engine(), job, limits)

    def values(self, types: tuple[str, ...]) -> Collection[str]:
        if len(types) > 1:
            return {name: None for each in types for name in self.objects[each]}
        return self.objects[types[0] if types else OBJECT]

    def extensions(self, binding: Binding, parameters: Sequence[Parameter]) -> Iterator[Binding]:
        """The binding with each choice of values for some more parameters."""
        for values in product(*[sorted(self.values(each.types)) for each in parameters]):
            yield binding | dict(zip(parameters, values, strict=True))

    def cost(self, action: Action, binding: Binding) -> Cost | None:
        """None if a function has no value, and the action therefore does not apply."""
        if not self.has_costs:
            return 1
        parts = [self.value_of(ground(c, binding)) if type(c) is tuple else c for c in action.costs]
        return None if None in parts else sum(parts)  # type: ignore[arg-type]

    def is_partly_ordered(self) -> bool:
        return any(each and each.before for each in (self.network, *self.methods))

    def derived_predicates(self) -> set[str]:
        return {axiom.head[0] for stratum in self.strata for axiom in stratum}

    def changing_predicates(self) -> set[str]:
        effects = [effect for action in self.actions for effect in action.effects]
        changed = {atom[0] for effect in effects for atom in effect.add + effect.delete}
        return changed | self.derived_predicates()
