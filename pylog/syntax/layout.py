"""Laying a clause out over several lines, as `portray_clause/1` does.

Each part of the layout is a generator of text and of further parts, which `_flatten` runs from a
stack, so that a deeply nested body needs no recursion. A part starts at the column `indent`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping
from itertools import count

from pylog.syntax.characters import is_symbol
from pylog.syntax.cycles import factor_cycles
from pylog.syntax.operators import ARGUMENT_PRIORITY, MAX_PRIORITY, OperatorTable
from pylog.syntax.quick_writer import variable_name
from pylog.syntax.writer import format_term
from pylog.terms import (
    COLON,
    COMMA,
    CONS,
    CURLY,
    IF_THEN,
    NECK,
    NIL,
    SEMICOLON,
    SOFT_IF_THEN,
    Functor,
    Term,
    Var,
    deref,
    functor,
    is_compound,
    is_cyclic,
    split_list,
)
from pylog.terms.walk import is_small, variable_occurrences

Part = Iterator[Term]  # of `str` and `Part`

RIGHT_MARGIN = 78
STEP = 4
_NOT = functor("\\+", 1)
_MODULE = functor("module", 2)
_RULES = (NECK, functor("-->", 2), functor("=>", 2))
_DIRECTIVES = (functor(":-", 1), functor("?-", 1))
_CONDITIONALS = (IF_THEN, SOFT_IF_THEN)
_BRANCHES = (SEMICOLON, *_CONDITIONALS)
_CONTROL = (COMMA, *_BRANCHES)


def format_clause(
    clause: Term,
    operators: OperatorTable,
    goal_positions: Callable[[Functor], Container[int]] = lambda _: (),
    *,
    indent: int = 0,
    variable_names: Mapping[Var, str] | None = None,
    **options: Term,
) -> str:
    """A clause as source text, with its full stop and newline.

    `goal_positions` tells which arguments of a predicate, counted from 0, are goals. The other
    options are those of `format_term`.
    """
    clause = factor_cycles(clause, True) if is_cyclic(clause) else deref(clause)
    settings = {"quoted": True, "numbervars": True, "spacing": "next_argument", **options}
    settings |= {"variable_names": _names(clause, variable_names or {}), "fullstop": False}
    settings.pop("priority", None)
    text = " " * indent + _flatten(
        Layout(operators, goal_positions, settings).clause(clause, indent)
    )
    return text + (" .\n" if is_symbol(text[-1:]) else ".\n")


def _names(clause: Term, given: Mapping[Var, str]) -> dict[Var, str]:
    taken = set(given.values())
    fresh = (name for name in map(variable_name, count()) if name not in taken)
    exact = is_small(clause)  # in a large term, a shared subterm's variables are counted once
    return {
        var: given.get(var) or ("_" if occurrences == 1 and exact else next(fresh))
        for var, occurrences in Counter(variable_occurrences(clause)).items()
    }


def _flatten(part: Part) -> str:
    pieces, stack = [], [part]
    while stack:
        item = next(stack[-1], None)
        if item is None:
            stack.pop()
        elif type(item) is str:
            pieces.append(item)
        else:
            stack.append(item)
    return "".join(pieces)


def _newline(indent: int) -> str:
    return "\n" + " " * indent


def _is_any(term: Term, principals: Container[Functor]) -> bool:
    return type(term) is list and term[0] in principals


class Layout:
    def __init__(
        self,
        operators: OperatorTable,
        goal_positions: Callable[[Functor], Container[int]],
        settings: dict[str, Term],
    ) -> None:
        self.operators = operators
        self.goal_positions = goal_positions
        self.settings = settings

    def text(self, term: Term, priority: int = ARGUMENT_PRIORITY, **changes: Term) -> str:
        return format_term(term, self.operators, priority=priority, **(self.settings | changes))

    def clause(self, clause: Term, indent: int) -> Part:
        if is_compound(clause, NECK) and deref(clause[2]) == "true":
            yield self.text(clause[1], MAX_PRIORITY)
        elif _is_any(clause, _RULES):
            yield f"{self.text(clause[1], MAX_PRIORITY - 1)} {clause[0].name}"
            yield _newline(indent + STEP)
            yield self.body(clause[2], indent + STEP)
        elif _is_any(clause, _DIRECTIVES):
            yield f"{clause[0].name} "
            goal = deref(clause[1])
            layout = self.arguments_by_line if is_compound(goal, _MODULE) else self.body
            yield layout(goal, indent + 3)
        elif _is_any(clause, _CONTROL):
            yield self.body(clause, indent)
        else:
            yield self.text(clause, MAX_PRIORITY)

    def body(self, goal: Term, indent: int) -> Part:
        while is_compound(goal := deref(goal), COMMA):
            yield self.body(goal[1], indent)
            yield "," + _newline(indent)
            goal = goal[2]
        if _is_any(goal, _BRANCHES):
            yield self.block(goal, indent)
        elif is_compound(goal, _NOT):
            yield "\\+ "
            yield self.enclosed(deref(goal[1]), indent + 3)
        elif is_compound(goal, CURLY):
            yield self.bracketed("{", self.body(goal[1], indent + 2), "}", indent)
        elif is_compound(goal, COLON) and _is_any(deref(goal[2]), _CONTROL):
            yield f"{self.text(goal[1], 199)}:{_newline(indent)}"
            yield self.block(deref(goal[2]), indent)
        else:
            yield self.simple_goal(goal, indent)

    def bracketed(self, opening: str, inside: Part, closing: str, indent: int) -> Part:
        yield opening + " "
        yield inside
        yield _newline(indent) + closing

    def enclosed(self, goal: Term, indent: int) -> Part:
        """A goal that must read back as one argument."""
        if is_compound(goal, COMMA):
            return self.bracketed("(", self.body(goal, indent + 2), ")", indent)
        return self.body(goal, indent)

    def block(self, goal: Term, indent: int) -> Part:
        return self.bracketed("(  ", self.branches(goal, indent), ")", indent)

    def branches(self, goal: Term, indent: int) -> Part:
        while is_compound(goal, SEMICOLON):
            branch = deref(goal[1])
            if _is_any(branch, _CONDITIONALS):
                yield self.condition(branch, indent)
                branch = branch[2]
            yield self.body(branch, indent + STEP)
            yield _newline(indent) + ";".ljust(STEP)
            goal = deref(goal[2])
        while _is_any(goal, _CONDITIONALS):
            yield self.condition(goal, indent)
            goal = deref(goal[2])
        yield self.body(goal, indent + STEP)

    def condition(self, conditional: Term, indent: int) -> Part:
        yield self.body(conditional[1], indent + STEP)
        yield _newline(indent) + conditional[0].name.ljust(STEP)

    def simple_goal(self, goal: Term, indent: int) -> Part:
        if self.has_arguments(goal):
            goals = self.goal_positions(goal[0])
            if any(n in goals and _is_any(deref(a), _CONTROL) for n, a in enumerate(goal[1:])):
                return self.arguments_by_line(goal, indent)
        return self.argument(goal, indent)

    def has_arguments(self, term: Term) -> bool:
        """Whether the term is written as `name(Arguments)`."""
        if type(term) is not list or len(term) == 1 or term[0] in (CONS, CURLY):
            return False
        name, operators = term[0].name, self.operators
        if len(term) == 2:
            return not (operators.prefix(name) or operators.postfix(name))
        return len(term) > 3 or not operators.infix(name)

    def arguments_by_line(self, goal: Term, indent: int) -> Part:
        opening = self.text(goal[0].name) + "("
        indent += len(opening)
        goals = self.goal_positions(goal[0])
        for position, argument in enumerate(map(deref, goal[1:])):
            yield "," + _newline(indent) if position else opening
            if position in goals and _is_any(argument, _CONTROL):
                yield self.enclosed(argument, indent)
            elif goal[0] is _MODULE and is_compound(argument, CONS):
                yield self.elements(argument, indent)
            else:
                yield self.argument(argument, indent)
        yield ")"

    def argument(self, term: Term, indent: int) -> Part:
        is_list = is_compound(term, CONS)
        if (is_list or self.has_arguments(term)) and self.should_break(term, indent):
            return (self.elements if is_list else self.arguments_by_line)(term, indent)
        return iter((self.text(term),))

    def should_break(self, term: Term, indent: int) -> bool:
        """Spaces after commas do not count against the margin; beyond it, breaking is no help."""
        room = RIGHT_MARGIN - indent
        return room > 0 and (
            not is_small(term, room) or len(self.text(term, spacing="standard")) > room
        )

    def elements(self, cell: Term, indent: int) -> Part:
        items, tail = split_list(cell)
        yield "[ " + ("," + _newline(indent + 2)).join(map(self.text, items))
        if tail is not NIL:
            yield f"{_newline(indent)}| {self.text(tail)}"
        yield _newline(indent) + "]"
