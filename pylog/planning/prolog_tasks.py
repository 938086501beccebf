"""A task from Prolog's `action/4`, `action/5` and `method/3`.

A condition is a fluent if an action changes it or the initial state mentions it. Any other is a
goal for the knowledge base. An object is the canonical text of a ground term. A compound argument
with variables becomes a new parameter and a unification, which joins the schema's one query.
A disjunction of fluents gives a schema for each side, so that either side may bind variables.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product
from math import prod

from pylog.engine.body import conjunction
from pylog.engine.checks import must_be_callable
from pylog.engine.machine import Machine
from pylog.planning.errors import PlanningError
from pylog.planning.model import (
    OBJECT,
    Action,
    Atom,
    Condition,
    Cost,
    Effect,
    Junction,
    Literal,
    Method,
    Parameter,
    Quantified,
    Task,
    parameters_in,
)
from pylog.planning.prolog_terms import PrologNotation, show, signature
from pylog.terms import (
    COLON,
    COMMA,
    CURLY,
    NIL,
    NUMBER_TYPES,
    Functor,
    Term,
    Var,
    compound,
    deref,
    functor,
    indicator,
    is_compound,
    is_ground,
    list_items,
    make_list,
    new_var,
    term_variables,
)
from pylog.terms.build import most_general_term
from pylog.terms.lists import skip_list

MOST_CASES = 1000  # of one action or method
MOST_DEPTH = 100  # of connectives, which are walked by recursion

_NEGATIONS = (functor("\\+", 1), functor("not", 1))
_OR, _FORALL = functor(";", 2), functor("forall", 2)
_ARROWS = (functor("->", 2), functor("*->", 2))
_CONNECTIVES = (*_NEGATIONS, COMMA, _OR, _FORALL)


class PrologReader:
    def __init__(self, m: Machine, module: str) -> None:
        self.m, self.module = m, module
        self.task = Task()
        self.notation = self.task.notation = PrologNotation(m.world, module)
        self.task.objects[OBJECT] = self.notation.terms
        self.task.value_of = self._cost
        self.fluents: set[Functor] = set()

    def is_defined(self, predicate: Functor) -> bool:
        head = [COLON, self.module, most_general_term(predicate)]
        return self.m.once(compound("predicate_property", head, "defined"))

    def answers(self, name: str, arity: int) -> list[Term]:
        """The arguments of each solution of a predicate, which need not exist."""
        if not self.is_defined(functor(name, arity)):
            return []
        goal = most_general_term(functor(name, arity))
        return [self.m.copy(goal)[1:] for _ in self.m.solutions([COLON, self.module, goal])]

    def stated(self, name: str) -> Term | None:
        """The list that `initial_state/1`, `goal_state/1` or `tasks/1` gives first, if any."""
        first = self.answers(name, 1)[:1]
        _check_lists([[name, *each] for each in first], ("argument",))
        return first[0][0] if first else None

    def read(self, initial: Term, goal: Term, tasks: Term | None) -> Task:
        task, facts = self.task, list_items(initial)
        actions = self.answers("action", 4) + self.answers("action", 5)
        if not actions:
            raise PlanningError("there are no actions: define action(Name, Needs, Add, Delete)")
        _check_lists(actions, ("conditions", "add list", "delete list"))
        effects = [fact for each in actions for part in each[2:4] for fact in list_items(part)]
        self.fluents = set(map(signature, facts + effects))
        task.initial = set(map(self.notation.ground_atom, facts))
        task.has_costs = any(len(each) == 5 for each in actions)
        task.actions = [_Schema(self).action(*each) for each in self._cases(actions)]
        task.goal = _Schema(self).goal(goal)
        if tasks is not None:
            methods = self.answers("method", 3)
            _check_lists(methods, ("conditions", "subtasks"))
            task.methods = [_Schema(self).method(*each) for each in self._cases(methods)]
            task.network = _Schema(self).network(tasks)
            known = {signature(each[0]) for each in actions + methods}
            _check_tasks([tasks, *[each[2] for each in methods]], known)
        return task

    def _cases(self, definitions: list[Term]) -> Iterator[Term]:
        """A copy of each definition for each choice among its disjunctions."""
        for name, conditions, *rest in definitions:
            for case in self._choices(name, list_items(conditions)):
                yield [name, make_list(case), *rest]

    def _choices(self, name: Term, conditions: list[Term]) -> list[list[Term]]:
        options = [self._sides(name, deref(each)) for each in conditions]
        if prod(map(len, options)) > MOST_CASES:
            raise PlanningError(f"the disjunctions of {show(name)} give over {MOST_CASES} cases")
        return [[each for side in sides for each in side] for sides in product(*options)]

    def _sides(self, name: Term, condition: Term) -> list[list[Term]]:
        if signature(condition) not in (COMMA, _OR) or not self.is_about_state(condition):
            return [[condition]]
        if condition[0] is COMMA:
            return self._choices(name, condition[1:])
        return [side for part in condition[1:] for side in self._choices(name, [part])]

    def is_about_state(self, term: Term, depth: int = 0) -> bool:
        """Whether a condition is a fluent, or has one under its connectives."""
        if depth > MOST_DEPTH:
            raise PlanningError(f"a condition is nested more than {MOST_DEPTH} deep")
        if type(term := deref(term)) is Var or signature(term) is CURLY:
            return False
        if signature(term) not in _CONNECTIVES or _is_if_then_else(term):
            return self._is_fluent(term)
        parts = [self.is_about_state(part, depth + 1) for part in term[1:]]
        return any(parts)

    def _is_fluent(self, term: Term) -> bool:
        if (predicate := signature(term)) in self.fluents:
            return True
        if self.is_defined(predicate):
            return False
        self.fluents.add(predicate)
        self.task.doubts.append(f"nothing adds or defines {show(indicator(predicate))}")
        return True

    def _cost(self, atom: Atom) -> Cost:
        cost = self.notation.terms[atom[1]]
        if type(cost) not in NUMBER_TYPES or not 0 <= cost < float("inf"):
            raise PlanningError(f"a cost must be a number that is not negative, not {atom[1]}")
        return cost


def _is_if_then_else(term: Term) -> bool:
    return term[0] is _OR and any(is_compound(deref(term[1]), arrow) for arrow in _ARROWS)


def _unjoined(test: Condition) -> Condition:
    """Joins do not look under a universal quantifier, so they take no values from this."""
    return test if isinstance(test, Literal) else Quantified(True, [], test)


def _check_lists(definitions: list[Term], parts: tuple[str, ...]) -> None:
    for name, *arguments in definitions:
        for part, argument in zip(parts, arguments, strict=False):
            if skip_list(argument)[1] is not NIL:
                text = f"the {part} of {show(name)} must be a list, not {show(argument)}"
                raise PlanningError(text)


def _check_tasks(lists: list[Term], known: set[Functor]) -> None:
    for each in lists:
        for predicate in map(signature, list_items(each)):
            if predicate not in known:
                raise PlanningError(f"no action or method is named {show(indicator(predicate))}")


class _Schema:
    """The translation of one action, method or goal."""

    def __init__(self, reader: PrologReader, outer: _Schema | None = None) -> None:
        self.reader, self.notation = reader, reader.notation
        self.parameters: dict[Var, Parameter] = dict(outer.parameters) if outer else {}
        self.shapes: list[Term] = []  # the unifications of compound arguments
        self.needs: list[Literal] = []
        self.goals: list[Term] = []
        self.tests: list[Term] = []  # negations and disjunctions about the state

    def action(self, name: Term, needs: Term, add: Term, delete: Term, cost: Term = 1) -> Action:
        head, effect = self.atom(name), Effect()
        self.sort(list_items(needs))
        effect.add, effect.delete = self.atoms(add), self.atoms(delete)
        if type(cost := deref(cost)) is list:
            self.goals.append(compound("is", value := new_var(), cost))
            cost = value
        costs = [("cost", self.argument(cost))]
        precondition = self.condition(name, self.parameters.values())
        action = Action(head, list(self.parameters.values()), precondition)
        action.effects, action.costs = [effect], costs
        return action

    def method(self, task: Term, needs: Term, subtasks: Term) -> Method:
        head = self.atom(task)
        self.sort(list_items(needs))
        atoms = self.atoms(subtasks)
        precondition = self.condition(task)
        method = Method(head, list(self.parameters.values()), precondition)
        method.name, method.subtasks = str(head[0]), atoms
        return method

    def network(self, tasks: Term) -> Method:
        method = self.method("root", NIL, tasks)
        method.head = ()
        return method

    def goal(self, goals: Term) -> Condition:
        """Its variables may take any values."""
        self.sort(list_items(goals))
        body = self.condition(goals)
        for parameter in self.parameters.values():
            parameter.types = (OBJECT,)
        return Quantified(False, list(self.parameters.values()), body) if self.parameters else body

    def argument(self, term: Term) -> Parameter | str:
        if is_ground(term := deref(term)):
            return self.notation.name_of(term)
        if type(term) is not Var:
            self.shapes.append(compound("=", whole := new_var(), term))
            term = whole
        return self.parameters.setdefault(term, Parameter("_"))

    def atom(self, term: Term) -> Atom:
        return self.notation.split(term, self.argument)

    def atoms(self, terms: Term) -> list[Atom]:
        return [self.atom(each) for each in list_items(terms)]

    def sort(self, conditions: Iterable[Term]) -> None:
        for each in map(must_be_callable, conditions):
            if not self.reader.is_about_state(each):
                self.goals.append(each[1] if signature(each) is CURLY else each)
            elif signature(each) is COMMA:
                self.sort(each[1:])
            elif signature(each) in _CONNECTIVES:
                self.tests.append(each)
            else:
                self.needs.append(Literal(self.atom(each)))

    def condition(self, owner: Term, required: Iterable[Parameter] = ()) -> Condition:
        """The `required` parameters must end up with values, or the query raises an error."""
        goals = self.shapes + self.goals
        mentioned = self._share_with_tests(goals)
        loose = set(required).difference(*[parameters_in(each.atom) for each in self.needs])
        shared = {v: p for v, p in self.parameters.items() if v in mentioned or p in loose}
        query = [self.notation.query(owner, goals, shared)] if goals or shared else []
        return Junction(True, [*self.needs, *query, *map(_unjoined, map(self.test, self.tests))])

    def _share_with_tests(self, goals: list[Term]) -> list[Var]:
        """Make a parameter of each variable that the goals give to a test. Returns all theirs."""
        mentioned: list[Var] = term_variables([None, *goals])
        for variable in term_variables([None, *self.tests]):
            if variable in mentioned:
                self.argument(variable)
        return mentioned

    def test(self, term: Term, positive: bool = True) -> Condition:
        """A condition that binds nothing: its variables that occur nowhere else are its own."""
        if (connective := signature(term := deref(term))) in _NEGATIONS:
            return self.test(term[1], not positive)
        if connective is _FORALL:
            return self.test([COMMA, term[1], compound("\\+", term[2])], not positive)
        if connective is _OR and self.reader.is_about_state(term):
            return Junction(not positive, [self.test(part, positive) for part in term[1:]])
        return _Schema(self.reader, self).solvable(term, positive)

    def solvable(self, term: Term, positive: bool) -> Condition:
        """That a conjunction has a solution, or that it has none."""
        given = set(self.parameters.values())
        self.sort([term])
        parts: list[Condition] = [Literal(each.atom, positive) for each in self.needs]
        if goals := self.shapes + self.goals:
            mentioned = self._share_with_tests(goals)
            shared = {v: p for v, p in self.parameters.items() if v in mentioned}
            self._meet_values(term, shared, given)
            goals = goals if positive else [compound("\\+", conjunction(goals))]
            parts.append(self.notation.query(term, goals, shared))
        parts += [self.test(each, positive) for each in self.tests]
        own = [each for each in self.parameters.values() if each not in given]
        for parameter in own:
            parameter.types = (OBJECT,)
        body = parts[0] if len(parts) == 1 else Junction(positive, parts)
        return Quantified(not positive, own, body) if own else body

    def _meet_values(
        self, owner: Term, shared: dict[Var, Parameter], given: set[Parameter]
    ) -> None:
        """Quantifiers range over the objects met so far, so meet those that only goals give."""
        matched = given.union(*[parameters_in(each.atom) for each in self.needs])
        loose = {v: p for v, p in shared.items() if p not in matched}
        if not loose.keys().isdisjoint(term_variables([None, *self.shapes])):
            raise PlanningError(f"in {show(owner)}, bind the parts of compound arguments first")
        if loose:
            self.notation.query(owner, self.goals, loose).solve({})
