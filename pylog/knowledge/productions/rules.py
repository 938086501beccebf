"""A production rule in normal form.

`or` is multiplied out, so the conditions are a list of alternatives, each a list of patterns,
goals and negations. A negation holds one such list, since `not (A or B)` is `not A and not B`.
"""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from pylog.engine.clauses import Clause
from pylog.engine.database import functor_of
from pylog.engine.world import World
from pylog.knowledge.errors import fault
from pylog.knowledge.facts import fact_table, is_goal
from pylog.knowledge.values import origin_of, text_of
from pylog.terms import (
    COMMA,
    CURLY,
    SEMICOLON,
    Term,
    Var,
    deref,
    functor,
    make_list,
    term_variables,
)
from pylog.terms.errors import Thrown

PRODUCTION = functor("production", 6)  # name, priority, conditions, actions, module and place
MAX_ALTERNATIVES = 1024
MAX_CONDITIONS = 64  # in one alternative: its join nests a loop for each

_AND, _OR = (functor("and", 2), COMMA), (functor("or", 2), SEMICOLON)
_NOT = (functor("not", 1), functor("\\+", 1))
_CF = functor("cf", 2)
_VERBS = {functor("believe", 1): "believe", functor("remove", 1): "remove", CURLY: "call"}


class Pattern(NamedTuple):
    term: Term


class Goal(NamedTuple):
    term: Term


class Negation(NamedTuple):
    conditions: list[Condition]


Condition = Pattern | Goal | Negation


class Action(NamedTuple):
    verb: str  # add, believe, remove, call, or weigh for a conclusion with a certainty factor
    term: Term
    written: Term


class Production:
    """Making one checks it, and declares the facts that it mentions."""

    def __init__(self, world: World, clause: Clause) -> None:
        name, self.priority, conditions, actions, self.module, place = clause.renamed_args()
        self.world, self.clause, self.name = world, clause, name
        self.origin = origin_of(place)
        if type(self.priority) not in (int, float):
            raise self.fault(f"a priority is a number, not {text_of(self.priority)}")
        self.actions = [self._action(each) for each in self._operands(actions, _AND)]
        self.alternatives = self._alternatives(conditions)
        self.shared = _shared_variables([*leaves(conditions), actions])
        for alternative in self.alternatives:
            self._check_variables(alternative)
            if self.is_forward and _size(alternative) > MAX_CONDITIONS:
                raise self.fault(f"it joins over {MAX_CONDITIONS} conditions; split it")

    @property
    def is_forward(self) -> bool:
        return all(action.verb != "weigh" for action in self.actions)

    @property
    def title(self) -> str:
        return f"rule {text_of(self.name)}"

    def fault(self, text: str, kind: str = "bad_rule") -> Thrown:
        return fault(kind, f"{self.title}: {text}", self.origin)

    def _operands(self, term: Term, operators: tuple[Term, ...]) -> list[Term]:
        return [self._callable(each) for each in _operands(term, operators)]

    def _callable(self, term: Term) -> Term:
        if type(term := deref(term)) not in (str, list):
            what = "a variable" if type(term) is Var else text_of(term)
            raise self.fault(f"expected a fact or a goal, not {what}")
        return term

    def _alternatives(self, term: Term) -> list[list[Condition]]:
        found: list[list[Condition]] = [[]]
        for part in self._operands(term, _AND):
            options = self._options(part)
            if len(found) * len(options) > MAX_ALTERNATIVES:
                raise self.fault(f"it has over {MAX_ALTERNATIVES} alternatives; split it")
            found = [before + option for before in found for option in options]
        return found

    def _options(self, term: Term) -> list[list[Condition]]:
        predicate = functor_of(term)
        if predicate in _OR:
            return [a for part in self._operands(term, _OR) for a in self._alternatives(part)]
        if predicate in _NOT:
            return [[Negation(each) for each in self._alternatives(term[1])]]
        if predicate is CURLY:
            return [[Goal(self._callable(term[1]))]]
        if predicate is _CF:
            raise self.fault("a certainty factor belongs to a conclusion, not to a condition")
        if is_goal(self.world, predicate, self.module):
            return [[Goal(term)]]
        fact_table(self.world, predicate)
        return [[Pattern(term)]]

    def _action(self, term: Term) -> Action:
        predicate, verb, written = functor_of(term), "add", term
        if predicate in _OR or predicate in _NOT:
            raise self.fault(f"`{predicate.name}` cannot be concluded; use remove(Fact) or cf -1")
        if predicate is _CF:
            if type(factor := deref(term[2])) not in (int, float) or not -1 <= factor <= 1:
                raise self.fault(f"a certainty factor is from -1 to 1, not {text_of(factor)}")
            verb, term = "weigh", self._callable(term[1])
        elif predicate in _VERBS:
            verb, term = _VERBS[predicate], self._callable(term[1])
        if verb != "call":
            fact_table(self.world, functor_of(term))
        return Action(verb, term, written)

    def _check_variables(self, conditions: list[Condition]) -> None:
        positive = [each.term for each in conditions if not isinstance(each, Negation)]
        bound = set(term_variables(make_list(positive)))
        for verb, term, _ in self.actions:
            if verb == "call":
                bound.update(term_variables(term))
            elif verb != "remove" and not bound.issuperset(term_variables(term)):
                raise self.fault(f"{text_of(term)} has a variable that no condition binds")


def _size(conditions: list[Condition]) -> int:
    """The most conditions in one join."""
    negated = [_size(each.conditions) for each in conditions if isinstance(each, Negation)]
    return len(conditions) - len(negated) + max(negated, default=0)


def _shared_variables(parts: list[Term]) -> set[Var]:
    """Those in more than one part. The values of a goal's other variables do not matter."""
    counts = Counter(variable for part in parts for variable in term_variables(part))
    return {variable for variable, count in counts.items() if count > 1}


def names_in(parts: list[Term]) -> dict[Var, str]:
    """A letter for each variable that joins two parts."""
    shared = _shared_variables(parts)
    variables = [each for each in term_variables(make_list(parts)) if each in shared]
    return {each: f"{chr(65 + n % 26)}{n // 26 or ''}" for n, each in enumerate(variables)}


def leaves(conditions: Term) -> list[Term]:
    """The patterns and goals, from left to right."""
    return _operands(conditions, (*_AND, *_OR, *_NOT))


def _operands(term: Term, operators: tuple[Term, ...]) -> list[Term]:
    found, pending = [], [term]
    while pending:
        if type(part := deref(pending.pop())) is list and part[0] in operators:
            pending += part[:0:-1]
        else:
            found.append(part)
    return found


def phrase_of(term: Term, names: dict[Var, str] | None = None, inside: str = "") -> str:
    """Conditions or a conclusion, as a rule spells them."""
    predicate = functor_of(term := deref(term))
    if predicate in _NOT:
        return f"not {phrase_of(term[1], names, 'not')}"
    if predicate is _CF:
        return f"{text_of(term[1], names)} cf {text_of(term[2])}"
    if predicate not in (*_AND, *_OR):
        return text_of(term, names)
    word, operators = ("and", _AND) if predicate in _AND else ("or", _OR)
    text = f" {word} ".join(phrase_of(each, names, word) for each in _operands(term, operators))
    return f"({text})" if inside in ("and", "not") else text
