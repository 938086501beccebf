"""Typed lists, conditions and effects, checked against what the files declare."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from pylog.engine.datalog.components import components
from pylog.planning.model import (
    EQUALS,
    OBJECT,
    TRUE,
    Atom,
    Condition,
    Cost,
    Effect,
    Junction,
    Literal,
    Parameter,
    Quantified,
)
from pylog.planning.pddl.syntax import (
    Group,
    Node,
    Word,
    fault,
    group,
    operands,
    placed,
    unknown,
    word,
)

Scope = dict[str, Parameter]
Declared = dict[str, list[Parameter]]
TOTAL_COST = "total-cost"

_NUMBER = re.compile(r"[0-9]{1,100}(\.[0-9]{0,100})?|\.[0-9]{1,100}")
_NUMERIC = ("<", ">", "<=", ">=", "increase", "decrease", "assign", "scale-up", "scale-down")
_NEEDS = dict.fromkeys(_NUMERIC, ":numeric-fluents") | {
    "preference": ":preferences",
    "probabilistic": ":probabilistic-effects",
    "oneof": ":non-deterministic",
}


def unsupported(node: Node, what: str, requirement: str) -> Exception:
    return fault(node, f"{what} needs the requirement {requirement}, which is not supported")


def typed_list(nodes: Sequence[Node]) -> Iterator[tuple[Word, list[Word]]]:
    """Each name of `a b - t c`, with its types: none, one, or those of an `either`."""
    names: list[Word] = []
    remaining = iter(nodes)
    for node in remaining:
        name = word(node, "a name")
        if name != "-" and not any(map(str.isalnum, name)):  # such as a typeset dash
            raise fault(name, f"expected a name or a plain dash, not {name}")
        if not name.startswith("-"):
            names.append(name)
            continue
        types = _types_after(name, remaining)
        yield from ((each, types) for each in names)
        names = []
    yield from ((each, []) for each in names)


def _types_after(dash: Word, remaining: Iterator[Node]) -> list[Word]:
    if dash != "-":  # written without a space: `?x -block`
        return [placed(Word(dash[1:]), dash.source, dash.offset + 1)]
    kind = next(remaining, None)
    if isinstance(kind, Word):
        return [kind]
    if kind is None or kind.keyword != "either" or len(kind) < 2:
        raise fault(dash, "expected a type or (either ...) after the dash")
    return [word(each, "a type") for each in kind[1:]]


def number(node: Node) -> Cost:
    if not _NUMBER.fullmatch(text := word(node, "a number")):
        raise fault(node, f"expected a number that is not negative, not {text}")
    value = Fraction(text)
    return value.numerator if value.denominator == 1 else value


class Vocabulary:
    """The declared names, and the formulas that can be made of them."""

    def __init__(self) -> None:
        self.supertypes: dict[str, list[str]] = {OBJECT: []}
        self.objects: dict[str, list[str]] = {}
        self.predicates: Declared = {EQUALS: [Parameter("_", (OBJECT,))] * 2}
        self.functions: Declared = {TOTAL_COST: []}
        self.tasks: Declared = {}  # actions among them
        self.derived: set[str] = set()
        self.misfits: list[tuple[Node, str]] = []  # not errors: published files have them
        self.ancestors = cache(self._ancestors)  # ask only once the types are declared

    def _ancestors(self, types: tuple[str, ...]) -> set[str]:
        return {kind for kinds in components(types, self.supertypes.__getitem__) for kind in kinds}

    def types(self, names: list[Word]) -> tuple[str, ...]:
        for name in names:
            if name not in self.supertypes:
                raise unknown(name, "type", self.supertypes)
        return tuple(map(str, names)) or (OBJECT,)

    def parameters(self, nodes: Sequence[Node], may_repeat: bool = False) -> list[Parameter]:
        found: list[Parameter] = []
        for name, types in typed_list(nodes):
            if not name.startswith("?"):
                raise fault(name, f"expected a variable, such as ?{name}, not {name}")
            if not may_repeat and any(each.name == name for each in found):
                raise fault(name, f"the parameter {name} is listed twice")
            found.append(Parameter(str(name), self.types(types)))
        return found

    def argument(self, node: Node, scope: Scope) -> Parameter | str:
        name = word(node, "an object or a variable")
        if name in scope:
            return scope[name]
        if name in self.objects:
            return str(name)
        if name.startswith("?"):
            raise unknown(name, "variable", scope)
        raise unknown(name, "object", self.objects)

    def call(self, node: Node, scope: Scope, kind: str, declared: Declared) -> Atom:
        node = group(node, f"a {kind} and its arguments")
        if not node.keyword:
            raise fault(node, f"expected the name of a {kind} after the bracket")
        if node[0] not in declared:
            if node[0] in _NEEDS:
                raise unsupported(node, node[0], _NEEDS[node[0]])
            raise unknown(node[0], kind, declared)
        node.source.poll()
        slots = declared[node[0]]
        arguments = [self.argument(each, scope) for each in operands(node, len(slots))]
        for name, argument, slot in zip(node[1:], arguments, slots, strict=True):
            if not self._may_be(argument, slot.types):
                wanted = " or ".join(slot.types)
                self.misfits.append((name, f"{name} is not of type {wanted}, as {node[0]} needs"))
        return str(node[0]), *arguments

    def _may_be(self, argument: Parameter | str, types: tuple[str, ...]) -> bool:
        """A variable fits if some type could be below both its own and the wanted ones."""
        if isinstance(argument, str):
            return not self.ancestors(tuple(self.objects[argument])).isdisjoint(types)
        lines = (self.ancestors((kind,)) for kind in (*argument.types, *types, *self.supertypes))
        return any(not (up.isdisjoint(types) or up.isdisjoint(argument.types)) for up in lines)

    def atom(self, node: Node, scope: Scope) -> Atom:
        return self.call(node, scope, "predicate", self.predicates)

    def basic_atom(self, node: Node, scope: Scope) -> Atom:
        """An atom that can be made true or false."""
        atom = self.atom(node, scope)
        if atom[0] == EQUALS or atom[0] in self.derived:
            raise fault(node, f"{atom[0]} is derived, and cannot be set")
        return atom

    def condition(self, node: Node, scope: Scope, positive: bool = True) -> Condition:
        node = group(node, "a condition")
        match node.keyword if node else "and":
            case "and" | "or" as keyword:
                parts = [self.condition(part, scope, positive) for part in node[1:]]
                return Junction((keyword == "and") == positive, parts)
            case "not":
                return self.condition(operands(node, 1)[0], scope, not positive)
            case "imply":
                premise, conclusion = operands(node, 2)
                unless = self.condition(premise, scope, not positive)
                return Junction(not positive, [unless, self.condition(conclusion, scope, positive)])
            case "forall" | "exists" as keyword:
                parameters, inner = self._quantifier(node, scope)
                body = self.condition(node[2], inner, positive)
                return Quantified((keyword == "forall") == positive, parameters, body)
            case "=" if any(isinstance(part, Group) for part in node):
                raise unsupported(node, "comparing functions", ":numeric-fluents")
        return Literal(self.atom(node, scope), positive)

    def _quantifier(self, node: Group, scope: Scope) -> tuple[list[Parameter], Scope]:
        parameters = self.parameters(group(operands(node, 2)[0], "variables"))
        return parameters, scope | scope_of(parameters)

    def effects(self, node: Node, scope: Scope) -> tuple[list[Effect], list[Cost | Atom]]:
        """An action's effects, the unconditional one first, and the parts of its cost."""
        effects = [Effect()]
        costs: list[Cost | Atom] = []

        def read(node: Node, scope: Scope, into: Effect) -> None:
            node = group(node, "an effect")
            match node.keyword if node else "and":
                case "and":
                    for part in node[1:]:
                        read(part, scope, into)
                case "forall":
                    parameters, inner = self._quantifier(node, scope)
                    effects.append(Effect([*into.parameters, *parameters], into.condition))
                    read(node[2], inner, effects[-1])
                case "when":
                    condition = self.condition(operands(node, 2)[0], scope)
                    if into.condition is not TRUE:
                        condition = Junction(True, [into.condition, condition])
                    effects.append(Effect(into.parameters, condition))
                    read(node[2], scope, effects[-1])
                case "not":
                    into.delete.append(self.basic_atom(operands(node, 1)[0], scope))
                case "increase" if node[1:2] in ([[TOTAL_COST]], [TOTAL_COST]):
                    if into is not effects[0]:
                        raise unsupported(node, "a cost under when or forall", ":numeric-fluents")
                    costs.append(self._cost(operands(node, 2)[1], scope))
                case _:
                    into.add.append(self.basic_atom(node, scope))

        read(node, scope, effects[0])
        return [effect for effect in effects if effect.add or effect.delete], costs

    def _cost(self, node: Node, scope: Scope) -> Cost | Atom:
        if isinstance(node, Word):
            return number(node)
        if node.keyword in ("+", "-", "*", "/", TOTAL_COST):
            raise unsupported(node, "arithmetic in a cost", ":numeric-fluents")
        return self.call(node, scope, "function", self.functions)


def scope_of(parameters: Sequence[Parameter]) -> Scope:
    return {each.name: each for each in parameters}


def properties(nodes: Sequence[Node], allowed: Sequence[str]) -> dict[str, Group]:
    """The values in `:key (value) ...`."""
    found: dict[str, Group] = {}
    remaining = iter(nodes)
    for node in remaining:
        key = word(node, f"one of {', '.join(allowed)}")
        if key not in allowed:
            raise unknown(key, "keyword", allowed)
        if key in found:
            raise fault(key, f"{key} is given twice")
        if (value := next(remaining, None)) is None:
            raise fault(key, f"{key} has no value")
        found[key] = group(value, f"the value of {key}")
    return found
