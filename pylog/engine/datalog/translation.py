"""Turns a procedure, and all that it calls, into function-free rules in the order written.

A disjunction gives a rule for each branch. A negation of anything but one call negates a new
predicate. Whatever has no such reading raises `Unsuitable`.
"""

from __future__ import annotations

from collections import Counter, defaultdict

from pylog.engine import clauses
from pylog.engine.body import BAR, CONNECTIVES, NOT
from pylog.engine.database import Definition, functor_of
from pylog.engine.datalog.facts import Facts
from pylog.engine.datalog.goals import BuiltinGoals
from pylog.engine.datalog.relations import Source, Value
from pylog.engine.datalog.rules import ANY, Atom, Literal, Rule, Variable
from pylog.engine.datalog.values import Unsuitable, encoded
from pylog.engine.declarations import BUILTINS, Builtin
from pylog.engine.modules import Procedure, strip_module
from pylog.terms import COMMA, IF_THEN, SEMICOLON, Term, Var, functor, is_compound
from pylog.terms.walk import term_variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.world import World

Goal = tuple[str, Term]  # with its module

TNOT = functor("tnot", 1)
NEGATIONS = frozenset((NOT, TNOT, functor("not", 1)))
SMALL_TABLE = 32  # so many facts are searched for variables, as in `same(X, X)`
MAX_BRANCHES = 64  # of one clause
MAX_LITERALS = 64  # of one rule
MAX_RULES = 1000  # beyond which planning every one costs more than indexing them


class Predicate(Source):
    """A source that is defined by rules. `analysis.py` sets the other attributes."""

    def __init__(self, arity: int, tabled: bool = False) -> None:
        self.arity = arity
        self.tabled = tabled
        self.rules: list[Rule] = []
        self.component: frozenset[Predicate] = frozenset()
        self.may_raise = False
        self.relational = False

    def callees(self) -> list[Predicate]:
        sources = [atom.source for rule in self.rules for atom in rule.atoms()]
        return [source for source in sources if isinstance(source, Predicate)]


class Translation:
    def __init__(self, world: World) -> None:
        self.world = world
        self.sources: dict[Procedure, Source] = {}
        self.waiting: list[tuple[Predicate, clauses.Clause]] = []
        self.rule_count = 0

    def run(self, procedure: Procedure) -> Source:
        root = self.source(procedure)
        for predicate, clause in self.waiting:
            self.define(
                predicate, list(clause.args), getattr(clause, "module", "user"), clause.body
            )
        return root

    def resolve(self, module: str, goal: Term) -> Definition:
        if type(goal) is not list and type(goal) is not str:
            raise Unsuitable
        if (found := self.world.resolve(module, functor_of(goal))) is None:
            raise Unsuitable
        return found

    def source(self, procedure: Procedure) -> Source:
        if procedure not in self.sources:
            self.sources[procedure] = self.new_source(procedure)
        return self.sources[procedure]

    def new_source(self, procedure: Procedure) -> Source:
        store, properties = procedure.store, procedure.properties
        if procedure.meta or "ssu" in properties or "det" in properties:
            raise Unsuitable
        if properties.get("tabled") not in (None, "true"):
            raise Unsuitable
        searched = store.clauses() if store.rules or len(store) <= SMALL_TABLE else []
        rules = [clause for clause in searched if clause.row is None]
        facts = Facts(procedure, set(rules))
        if not rules:
            return facts
        predicate = Predicate(facts.arity, "tabled" in properties)
        self.waiting += [(predicate, rule) for rule in rules]
        if len(rules) < len(store):
            args = [Variable() for _ in range(facts.arity)]
            predicate.rules.append(Rule(Atom(predicate, args), [Atom(facts, args)]))
        return predicate

    def define(self, predicate: Predicate, head: list[Term], module: str, body: Term) -> None:
        for goals in _branches(module, body):
            rule = _Branch(self, head, goals).rule(predicate)
            self.rule_count += 1
            if len(rule.body) > MAX_LITERALS or self.rule_count > MAX_RULES:
                raise Unsuitable
            predicate.rules.append(rule)


def _branches(module: str, body: Term) -> list[list[Goal]]:
    """The conjunctions of which a body is the disjunction."""
    done: list[list[Goal]] = []
    unfinished: list[tuple[list[Goal], list[Goal]]] = [([], [(module, body)])]
    while unfinished:
        goals, rest = unfinished.pop()
        while rest:
            module, goal = rest.pop()
            module, goal = strip_module(goal, module)
            if is_compound(goal, COMMA):
                rest += (module, goal[2]), (module, goal[1])
            elif is_compound(goal, IF_THEN):
                # Without the cut, this is right only if the condition binds nothing that is used.
                # As a negation it is refused unless its shared variables are bound already.
                rest += (module, goal[2]), (module, [NOT, [NOT, goal[1]]])
            elif is_compound(goal, SEMICOLON) or is_compound(goal, BAR):
                _, first, second = goal
                if is_compound(first, IF_THEN):
                    second = [COMMA, [NOT, first[1]], second]
                unfinished.append((goals.copy(), [*rest, (module, second)]))
                rest.append((module, first))
            else:
                goals.append((module, goal))
            if len(done) + len(unfinished) > MAX_BRANCHES or len(goals) > MAX_LITERALS:
                raise Unsuitable
        done.append(goals)
    return done


class _Branch:
    """One conjunction of a clause, on its way to being a rule."""

    def __init__(self, translation: Translation, head: list[Term], goals: list[Goal]) -> None:
        self.translation = translation
        self.head, self.goals = head, goals
        self.variables: dict[Var, Variable] = defaultdict(Variable)
        self.builtins = BuiltinGoals(translation.world, self.argument)
        parts = [[None, *head], *[goal for _, goal in goals]]
        self.uses = Counter(variable for part in parts for variable in term_variables(part))

    def rule(self, predicate: Predicate) -> Rule:
        body = [literal for goal in self.goals for literal in self.literals(*goal)]
        return Rule(Atom(predicate, map(self.argument, self.head)), body)

    def argument(self, term: Term) -> Value:
        if type(term) is list:
            raise Unsuitable
        return self.variables[term] if type(term) is Var else encoded(term)

    def literals(self, module: str, goal: Term) -> list[Literal]:
        if is_compound(goal, NOT):
            return [self.negation(module, goal[1])]
        found = self.translation.resolve(module, goal)
        args = _arguments(goal)
        if found.module == "system" and found.functor in NEGATIONS:
            return [self.negation(module, args[0], found.functor is TNOT)]
        if isinstance(found, Builtin):
            if BUILTINS["system"].get(found.functor) is not found:
                raise Unsuitable
            return self.builtins.literals(found, args)
        return [Atom(self.translation.source(found), map(self.argument, args))]

    def negation(self, module: str, goal: Term, tabled: bool = False) -> Atom:
        """Variables that occur outside it must have values by the time that it runs."""
        module, goal = strip_module(goal, module)
        mentioned, args = term_variables(goal), _arguments(goal)
        shared = [variable for variable in mentioned if self.uses[variable] > 1]
        found = self.called_procedure(module, goal)
        if tabled and (found is None or "tabled" not in found.properties or shared != mentioned):
            raise Unsuitable
        local = [arg for arg in args if type(arg) is Var and arg not in shared]
        if found is not None and len(local) == len(set(local)):
            values = [ANY if type(a) is Var and a in local else self.argument(a) for a in args]
            return Atom(self.translation.source(found), values, negated=True)
        inner = Predicate(len(shared))
        self.translation.define(inner, list(shared), module, goal)
        return Atom(inner, map(self.argument, shared), negated=True)

    def called_procedure(self, module: str, goal: Term) -> Procedure | None:
        if type(goal) is list and (goal[0] in CONNECTIVES or goal[0] in NEGATIONS):
            return None
        found = self.translation.resolve(module, goal)
        return found if isinstance(found, Procedure) else None


def _arguments(goal: Term) -> list[Term]:
    return goal[1:] if type(goal) is list else []
