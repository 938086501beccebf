"""Between a task's objects, which are text, and the Prolog terms that they stand for."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any

from pylog.api.conversion import to_python, to_text
from pylog.engine.body import conjunction
from pylog.engine.checks import must_be_callable
from pylog.engine.world import World
from pylog.planning.errors import PlanningError
from pylog.planning.model import Atom, Binding, Notation, Parameter, Quantified, Query
from pylog.syntax import format_term, read_term_from_text
from pylog.terms import (
    COLON,
    Functor,
    Term,
    Var,
    compound,
    copy_term,
    deref,
    functor,
    is_ground,
    term_variables,
)
from pylog.terms.errors import Thrown

_STEP = re.compile(r"\((.+)\)")
_ARGUMENT = re.compile(r"""(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\S)+""")


def signature(term: Term) -> Functor:
    term = must_be_callable(deref(term))
    return functor(term, 0) if type(term) is str else term[0]


def show(term: Term) -> str:
    blanks = {variable: compound("$VAR", "_") for variable in term_variables(term)}
    return format_term(copy_term(term, blanks), quoted=True, numbervars=True)


class PrologNotation(Notation):
    def __init__(self, world: World, module: str) -> None:
        self.world, self.module = world, module
        self.terms: dict[str, Term] = {}  # every object met so far
        self.names: dict[str, Term] = {}  # of actions and fluents

    def name_of(self, term: Term) -> str:
        text = format_term(term, quoted=True, ignore_ops=True)
        if text not in self.terms:
            if not is_ground(term):
                raise PlanningError(f"{show(term)} has a variable where an object is needed")
            self.terms[text] = copy_term(term)
        return text

    def split(self, term: Term, argument: Callable[[Term], Parameter | str]) -> Atom:
        name = signature(term).name
        self.names[text := format_term(name, quoted=True)] = name
        return text, *map(argument, term[1:] if type(term := deref(term)) is list else ())

    def ground_atom(self, term: Term) -> Atom:
        if not is_ground(term):
            raise PlanningError(f"{show(term)} must have no variables")
        return self.split(term, self.name_of)

    def term(self, atom: Atom) -> Term:
        arguments = [copy_term(self.terms[name]) for name in atom[1:]]
        name = self.names[atom[0]]
        return [functor(name, len(arguments)), *arguments] if arguments else name

    def value(self, atom: Atom) -> Any:
        return to_python(self.term(atom))

    def atom(self, atom: Atom) -> str:
        name, *arguments = map(str, atom)
        if name in ("and", "or") and name not in self.names:
            return f"({(', ' if name == 'and' else ' ; ').join(arguments)})"
        return f"{name}({','.join(arguments)})" if arguments else name

    def negation(self, text: str) -> str:
        return f"\\+{text}"

    def quantified(self, condition: Quantified, binding: Binding) -> str:
        return self.condition(condition.body, binding)

    def step(self, action: Any) -> str:
        return action if isinstance(action, str) else to_text(action)

    def steps(self, text: str, file: str) -> list[Atom]:
        lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
        return [self._step(line, file, number) for number, line in lines if line[:1] not in ";"]

    def _step(self, line: str, file: str, number: int) -> Atom:
        """`(move a b)`, as it is printed, or `move(a, b)`."""
        try:
            if (step := _STEP.fullmatch(line)) and (parts := _ARGUMENT.findall(step[1])):
                line = f"{parts[0]}({', '.join(parts[1:])})" if parts[1:] else parts[0]
            return self.ground_atom(read_term_from_text(line).term)
        except (Thrown, PlanningError):
            raise PlanningError("expected a step, such as (move a b)", file, number, 1) from None

    def _solutions(self, goal: Term) -> closing[Generator[bool, None, None]]:
        return closing(self.world.machine.solutions([COLON, self.module, goal]))

    def query(self, owner: Term, goals: list[Term], shared: dict[Var, Parameter]) -> Query:
        """The goals, as a condition on the variables that they share with the rest of `owner`."""
        template = [
            functor("query", 2),
            conjunction(goals),
            [functor("v", len(shared)), *shared],
        ]

        def given(binding: Binding) -> dict[Var, Term]:
            return {v: copy_term(self.terms[binding[p]]) for v, p in shared.items() if p in binding}

        def solve(binding: Binding) -> list[Atom]:
            _, goal, values = copy_term(template, given(binding))
            rows = []
            with self._solutions(goal) as solutions:
                for _ in solutions:
                    if not is_ground(values):
                        raise PlanningError(
                            f"no condition of {show(owner)} binds all its variables"
                        )
                    rows.append(tuple(map(self.name_of, values[1:])))
            return rows

        def first_failing(binding: Binding) -> str:
            """The first goal that those before it cannot satisfy, with the values they gave."""
            renaming = given(binding)
            copies = [copy_term(goal, renaming) for goal in goals]
            text = "true"
            for count, goal in enumerate(copies):
                with self._solutions(conjunction(copies[:count])) as solutions:
                    text = next((show(goal) for _ in solutions), text)
            return text

        return Query(list(shared.values()), solve, first_failing)
