"""A task from Prolog's `action/4`, `action/5` and `method/3`.

A condition is a fluent if an action changes it or the initial state mentions it. Any other is a
goal for the knowledge base. An object is the canonical text of a ground term. A compound argument
with variables becomes a new parameter and a unification, which joins the schema's one query.
"""

from __future__ import annotations

from collections.abc import Iterable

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
    is_ground,
    list_items,
    new_var,
    term_variables,
)
from pylog.terms.build import most_general_term
from pylog.terms.lists import skip_list

_NEGATIONS = (functor("\\+", 1), functor("not", 1))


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
        task.actions = [_Schema(self).action(*each) for each in actions]
        task.goal = _Schema(self).goal(goal)
        if tasks is not None:
            methods = self.answers("method", 3)
            _check_lists(methods, ("conditions", "subtasks"))
            task.methods = [_Schema(self).method(*each) for each in methods]
            task.network = _Schema(self).network(tasks)
            known = {signature(each[0]) for each in actions + methods}
            _check_tasks([tasks, *[each[2] for each in methods]], known)
        return task

    def is_fluent(self, term: Term) -> bool:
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

    def __init__(self, reader: PrologReader) -> None:
        self.reader, self.notation = reader, reader.notation
        self.parameters: dict[Var, Parameter] = {}
        self.shapes: list[Term] = []  # the unifications of compound arguments
        self.needs: list[Literal] = []
        self.goals: list[Term] = []
        self.denials: list[Term] = []

    def action(self, name: Term, needs: Term, add: Term, delete: Term, cost: Term = 1) -> Action:
        head, effect = self.atom(name), Effect()
        self.sort(needs)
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
        self.sort(needs)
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
        self.sort(goals)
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

    def sort(self, conditions: Term) -> None:
        for each in map(must_be_callable, list_items(conditions)):
            if signature(each) is CURLY:
                self.goals.append(each[1])
            elif signature(each) in _NEGATIONS and self.reader.is_fluent(each[1]):
                self.denials.append(deref(each[1]))
            elif self.reader.is_fluent(each):
                self.needs.append(Literal(self.atom(each)))
            else:
                self.goals.append(each)

    def condition(self, owner: Term, required: Iterable[Parameter] = ()) -> Condition:
        """The `required` parameters must end up with values, or the query raises an error."""
        goals = self.shapes + self.goals
        mentioned = term_variables([None, *goals])
        for variable in term_variables([None, *self.denials]):
            if variable in mentioned:
                self.argument(variable)
        loose = set(required).difference(*[parameters_in(each.atom) for each in self.needs])
        shared = {v: p for v, p in self.parameters.items() if v in mentioned or p in loose}
        query = [self.notation.query(owner, goals, shared)] if goals or shared else []
        return Junction(True, [*self.needs, *query, *map(self.denial, self.denials)])

    def denial(self, fact: Term) -> Condition:
        """`\\+ Fact`. Variables that occur nowhere else range over everything."""
        inner = _Schema(self.reader)
        inner.parameters = dict(self.parameters)
        body: Condition = Literal(inner.atom(fact), positive=False)
        if inner.shapes:
            misfit = compound("\\+", self.notation.conjunction(inner.shapes))
            shared = {
                v: inner.parameters[v] for v in term_variables(misfit) if v in inner.parameters
            }
            body = Junction(False, [body, self.notation.query(fact, [misfit], shared)])
        local = [p for v, p in inner.parameters.items() if v not in self.parameters]
        for parameter in local:
            parameter.types = (OBJECT,)
        return Quantified(True, local, body) if local else body
