"""Recovering grammar rules from an engine's clauses, by following the two lists through them.

So the chart sees what `phrase/2` would run, after every expansion and in every module. A
predicate with a clause that cuts, pushes back or otherwise handles the lists stays Prolog.
"""

from __future__ import annotations

from collections.abc import Hashable

from pylog.engine.body import NOT
from pylog.engine.database import add_arguments
from pylog.engine.dcg import translate_body
from pylog.engine.modules import Procedure, strip_module
from pylog.engine.single_sided import conjuncts
from pylog.engine.world import World
from pylog.nlp.rules import (
    CALL,
    CLOSURE,
    GOAL,
    PATTERN,
    PROLOG,
    WORD,
    Rule,
    Step,
    Symbol,
    bundle,
    renamed,
)
from pylog.terms import (
    COLON,
    COMMA,
    EQUALS,
    IF_THEN,
    NIL,
    SEMICOLON,
    SOFT_IF_THEN,
    Term,
    Var,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    make_list,
    new_var,
    split_list,
    term_variables,
)
from pylog.terms.build import fresh_variables
from pylog.terms.variant import variant_key

_UNIV = functor("=..", 2)
_CONTROL = (COMMA, SEMICOLON, IF_THEN, SOFT_IF_THEN)


class _NotARule(Exception):
    """A clause does more with its lists than pass them along."""


class RuleReader:
    """Reads each nonterminal once, when it is first mentioned."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._symbols: dict[Procedure, Symbol] = {}
        self._unread: list[Procedure] = []
        self._closures: dict[Hashable, Symbol] = {}

    def symbol_for_body(self, qualified: Term) -> Symbol:
        """A hidden symbol for `Module:Body`, which is also its one argument."""
        key = variant_key(qualified)
        if key not in self._closures:
            qualified, before, after = copy_term(qualified), new_var(), new_var()
            module, body = strip_module(qualified)
            goal = translate_body(body, before, after, module)
            try:
                steps = _Threading(self, module).whole(goal, before, after, [qualified])
            except _NotARule:
                steps = [_prolog_step(module, goal, before, after)]
            symbol = Symbol("phrase", 1, hidden=True)
            Rule(symbol, [qualified], steps)
            while self._unread:
                self._read(self._unread.pop())
            self._closures[key] = symbol
        return self._closures[key]

    def symbol_for_call(self, module: str, goal: Term) -> Symbol:
        found = self.world.resolve(module, goal[0])
        if type(found) is not Procedure or found.meta:
            symbol = Symbol(str(goal[0].name), len(goal) - 3)
            _leave_to_prolog(symbol, module, goal[0])
            return symbol
        if found not in self._symbols:
            self._symbols[found] = Symbol(str(goal[0].name), len(goal) - 3)
            self._unread.append(found)
        return self._symbols[found]

    def _read(self, procedure: Procedure) -> None:
        symbol = self._symbols[procedure]
        try:
            for clause in procedure.store.clauses():
                *arguments, before, after, body = renamed(
                    [*clause.args, clause.body_in(procedure.module)]
                )
                steps = _Threading(self, procedure.module).whole(body, before, after, arguments)
                Rule(symbol, arguments, steps)
        except _NotARule:
            symbol.rules.clear()
            _leave_to_prolog(symbol, procedure.module, procedure.functor)


def _leave_to_prolog(symbol: Symbol, module: str, predicate: Term) -> None:
    arguments = [new_var() for _ in range(predicate.arity)]
    Rule(symbol, arguments[:-2], [_prolog_step(module, [predicate, *arguments], *arguments[-2:])])


def _prolog_step(module: str, goal: Term, before: Var, after: Var) -> Step:
    """The step has lists of its own, so that no other step is given them."""
    renaming = {var: var for var in term_variables(goal)} | {before: new_var(), after: new_var()}
    return Step(PROLOG, copy_term(bundle([[COLON, module, goal], before, after]), renaming))


def _cuts(body: Term) -> bool:
    pending = [body]
    while pending:
        goal = strip_module(pending.pop())[1]
        if goal == "!":
            return True
        if type(goal) is list and goal[0] in _CONTROL:
            pending += goal[1:]
    return False


class _Threading:
    """One clause's body. Each method takes the list before a goal, and gives the list after."""

    def __init__(self, reader: RuleReader, module: str) -> None:
        self.reader = reader
        self.module = module
        self.lists: set[Var] = set()
        self.data: list[Term] = []  # all that must not mention a list

    def whole(self, body: Term, before: Term, after: Term, arguments: list[Term]) -> list[Step]:
        if _cuts(body):
            raise _NotARule
        steps: list[Step] = []
        rest = self._terminals(before, steps, set())
        if self._sequence(body, self.module, rest, steps, {rest}) is not after:
            raise _NotARule
        if not self.lists.isdisjoint(term_variables(bundle([*arguments, *self.data]))):
            raise _NotARule
        return steps

    def _terminals(self, term: Term, steps: list[Step], passed: set[Var]) -> Var:
        words, rest = split_list(term)
        if type(rest) is not Var or rest in passed:
            raise _NotARule
        self.lists.add(rest)
        for word in words:
            self._add(steps, Step(PATTERN if type(word) in (Var, list) else WORD, word))
        return rest

    def _add(self, steps: list[Step], step: Step) -> None:
        steps.append(step)
        self.data.append(step.term)

    def _sequence(self, body: Term, module: str, at: Var, steps: list[Step], past: set[Var]) -> Var:
        module, body = strip_module(body, module)
        for part in conjuncts(body):
            at = self._goal(*strip_module(part, module), at, steps, past)
            past = past | {at}
        return at

    def _goal(self, module: str, goal: Term, at: Var, steps: list[Step], past: set[Var]) -> Var:
        if is_compound(goal, COMMA):
            return self._sequence(goal, module, at, steps, past)
        if at not in term_variables(goal):
            if goal != "true":
                self._add(steps, _test(module, goal))
            return at
        if type(goal) is not list:
            raise _NotARule
        if goal[0] is EQUALS and (goal[1] is at or goal[2] is at):
            return self._terminals(goal[2] if goal[1] is at else goal[1], steps, past)
        if goal[0] in _CONTROL:
            return self._choice(module, goal, at, steps, past)
        if goal[0] is NOT:
            self._add(steps, _peek(module, goal, at))
            return at
        if len(goal) < 3 or goal[-2] is not at or type(goal[-1]) is not Var:
            raise _NotARule
        self._add(steps, self._call(module, goal))
        return self._terminals(goal[-1], steps, past)

    def _call(self, module: str, goal: Term) -> Step:
        name, arguments = goal[0].name, goal[1:-2]
        if name == "call" and arguments:
            inner, closure = strip_module(arguments[0], module)
            if type(closure) in (str, list) and not is_compound(closure, COLON):
                return self._call(inner, add_arguments(closure, goal[2:]))
            return Step(CLOSURE, bundle([[COLON, module, compound("call", *arguments)]]))
        if name == "phrase" and len(arguments) == 1:
            return Step(CLOSURE, bundle([[COLON, module, arguments[0]]]))
        return Step(CALL, bundle(arguments), self.reader.symbol_for_call(module, goal))

    def _choice(self, module: str, goal: Term, at: Var, steps: list[Step], past: set[Var]) -> Var:
        """A hidden symbol, with a rule for each branch."""
        branches: list[list[Step]] = []
        refusals: list[Step] = []  # that no earlier condition holds
        exits: set[Var] = set()
        for branch in _branches(goal):
            own, start = refusals[:], at
            if is_compound(branch, IF_THEN) or is_compound(branch, SOFT_IF_THEN):
                start = self._condition(module, branch, at, own, past)
                refusals.append(_peek(module, [NOT, branch[1]], at))
                branch = branch[2]
            exits.add(self._sequence(branch, module, start, own, past | {start}))
            branches.append(own)
        if len(exits) != 1:
            raise _NotARule
        shared = [var for var in term_variables(goal) if var not in self.lists]
        symbol = Symbol(";", len(shared), hidden=True)
        for own in branches:
            Rule(symbol, shared, own)
        steps.append(Step(CALL, bundle(shared), symbol))
        return exits.pop()

    def _condition(
        self, module: str, branch: Term, at: Var, steps: list[Step], past: set[Var]
    ) -> Var:
        if branch[0] is SOFT_IF_THEN:
            return self._sequence(branch[1], module, at, steps, past)
        after, once = self._sequence(branch[1], module, at, [], past), compound("once", branch[1])
        steps.append(
            _peek(module, once, at) if after is at else _prolog_step(module, once, at, after)
        )
        return after


def _branches(goal: Term) -> list[Term]:
    found = []
    while is_compound(goal, SEMICOLON):
        found.append(deref(goal[1]))
        goal = deref(goal[2])
    return [*found, goal]


def _peek(module: str, goal: Term, at: Var) -> Step:
    """A goal that looks at the words, and takes none."""
    after = new_var()
    return _prolog_step(module, [COMMA, goal, [EQUALS, after, at]], at, after)


def _test(module: str, goal: Term) -> Step:
    """`=` and `=..` become rules, so that they do not hide where the values flow."""
    if is_compound(goal, EQUALS):
        symbol, same = Symbol("=", 2, hidden=True), new_var()
        Rule(symbol, [same, same], [])
        return Step(CALL, bundle(goal[1:]), symbol)
    parts, tail = split_list(goal[2]) if is_compound(goal, _UNIV) else ([], None)
    if tail is NIL and parts:
        symbol, own = Symbol("=..", len(parts) + 1, hidden=True), fresh_variables(len(parts) + 1)
        step = Step(GOAL, [COLON, module, [_UNIV, own[0], make_list(own[1:])]])
        step.builds = True
        Rule(symbol, own, [step])
        return Step(CALL, bundle([goal[1], *parts]), symbol)
    return Step(GOAL, [COLON, module, goal])
