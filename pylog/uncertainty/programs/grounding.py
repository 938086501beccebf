"""The ground program of some goals.

Goals are proved with tabling, as if every outcome of every choice held at once. A proof carries
the literals that it has relied on, and at its end they become the body of a ground rule. Only
what is certain prunes the search: plain Prolog that fails, or the negation of a certain goal.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Iterable
from contextlib import closing
from functools import cmp_to_key, partial
from itertools import product

from pylog.engine.checks import must_be_callable
from pylog.engine.database import add_arguments, functor_of
from pylog.engine.machine import Machine
from pylog.engine.modules import Procedure, qualify, strip_module
from pylog.terms import (
    COLON,
    COMMA,
    IF_THEN,
    NIL,
    SEMICOLON,
    SOFT_IF_THEN,
    Functor,
    Term,
    compare,
    compound,
    copy_term,
    deref,
    functor,
    is_compound,
    is_ground,
    list_items,
    make_list,
    new_var,
    term_variables,
    undo,
)
from pylog.terms.errors import Thrown
from pylog.terms.variant import variant_key
from pylog.uncertainty.bridge import text_of
from pylog.uncertainty.errors import ModelError, is_model_error
from pylog.uncertainty.programs.choices import chosen_atom, options
from pylog.uncertainty.programs.clauses import inhibitor_of
from pylog.uncertainty.programs.ground import Body, GroundProgram
from pylog.uncertainty.programs.tables import Paused, Table, released
from pylog.uncertainty.programs.treatments import (
    LIBRARY,
    check_defined,
    is_library,
    is_own,
    logical_procedure,
)

# The goals that remain of a proof are NIL, or `[_THEN, module, goal, rest]`.
_THEN = functor("then", 3)
_NOT, _FINDALL = functor("\\+", 1), functor("findall", 3)
_RESTATED = {("once", 1), ("ignore", 1), ("aggregate_all", 3), ("bagof", 3), ("setof", 3)}
_TRANSPARENT = ("apply", "problog")  # libraries whose helpers may come to uncertain goals
_POWERS = {"very": 2, "fairly": 0.5}
_STANDARD_ORDER = cmp_to_key(compare)

# The ways to go on: the goals that remain and the literals so far. Bindings last until the next.
Steps = Generator[tuple[Term, Body], None, None]
Prover = Callable[[str, Term, Term, Body], Steps]


class Grounding:
    def __init__(self, m: Machine) -> None:
        self.m = m
        self.program = GroundProgram()
        self._tables: dict[Hashable, Table] = {}
        self._provers: dict[tuple[str, Functor], Prover] = {}
        self._agenda: list[tuple[Table, Term, Steps]] = []  # a table, a head, and its proofs
        self._waiting: list[Paused] = []
        self._running: tuple[Table, Term]

    def instances(self, module: str, goal: Term) -> dict[int, Term]:
        """The atom of each instance of a goal that may hold, in order. A ground goal has one."""
        table = self._goal_table(module, goal)
        self._work()
        for proof in released(self._waiting):
            resume = self._negated if proof.goal[0] is _NOT else self._collected
            self._agenda.append((proof.owner, proof.head, resume(proof)))
            self._work()
        if not table.answers and is_ground(goal):
            return {self.program.atom((table.family, variant_key(goal))): goal}
        return dict(_in_order(table))

    # Tables

    def _work(self) -> None:
        tick = self.m.world.linker.tick
        while self._agenda:
            table, head, steps = self._agenda.pop()
            self._running, stack = (table, head), [steps]
            try:
                while stack:
                    tick()
                    if (step := next(stack[-1], None)) is None:
                        stack.pop()
                    elif step[0] is NIL:
                        self._answer(table, head, step[1])
                    else:
                        stack.append(self._prove(*step))
            finally:
                for unfinished in reversed(stack):
                    unfinished.close()

    def _answer(self, table: Table, head: Term, literals: Body) -> None:
        atom = self.program.atom((table.family, variant_key(head)))
        self.program.add_rule(atom, literals)
        if table.witness:
            self.program.add_rule(table.witness, literals)
        if atom not in table.answers:
            table.answers[atom] = copy_term(head)
            if table.power != 1:
                self.program.hedges[atom] = table.power
            for proof in table.consumers:
                self._feed(proof, [atom])

    def _feed(self, proof: Paused, atoms: list[int]) -> None:
        answers = ((copy_term(proof.table.answers[atom]), (atom,)) for atom in atoms)
        steps = self._matches(proof.goal, answers, proof.rest, proof.literals)
        self._agenda.append((proof.owner, proof.head, steps))

    def _table(self, family: Hashable, goal: Term, proofs: Callable[[Term], Steps]) -> Table:
        if (key := (family, variant_key(goal))) not in self._tables:
            self._tables[key], head = Table(family), copy_term(goal)
            self._agenda.append((self._tables[key], head, proofs(head)))
        return self._tables[key]

    def _goal_table(self, module: str, goal: Term, power: float = 1) -> Table:
        """The table of any goal, and not only of a predicate's."""
        table = self._table(
            (module, power), goal, lambda head: self._go([_THEN, module, head, NIL], ())
        )
        table.power, table.witness = power, self.program.atom(table)
        return table

    def _pause(self, table: Table, goal: Term, rest: Term, literals: Body) -> Paused:
        owner, head = self._running
        owner.needs.add(table)
        _, head, goal, rest = self.m.copy([_THEN, head, goal, rest])
        return Paused(owner, head, deref(goal), deref(rest), literals, table)

    def _consume(self, table: Table, goal: Term, rest: Term, literals: Body) -> Steps:
        table.consumers.append(proof := self._pause(table, goal, rest, literals))
        if table.answers:
            self._feed(proof, list(table.answers))
        yield from ()

    def _wait(self, table: Table, goal: Term, rest: Term, literals: Body) -> Steps:
        self._waiting.append(proof := self._pause(table, goal, rest, literals))
        proof.owner.waiting[proof] = None
        yield from ()

    # Goals

    def _prove(self, goals: Term, literals: Body) -> Steps:
        _, module, goal, rest = goals
        module, goal = strip_module(goal, module)
        key = module, functor_of(must_be_callable(goal))
        if key not in self._provers:
            self._provers[key] = self._prover(*key)
        return self._provers[key](module, goal, rest, literals)

    def _prover(self, module: str, name: Functor) -> Prover:
        procedure = logical_procedure(self.m, module, name)
        if procedure and not (procedure.meta or is_library(self.m, procedure.module)):
            return partial(self._by_rules, procedure)
        match name.name, name.arity:
            case ",", 2:
                return self._conjunction
            case ((";" | "->" | "*->"), 2):
                return self._branches
            case (("\\+" | "not"), 1) | ("forall", 2):
                return self._negation
            case "!", 0:
                raise ModelError("malformed", "a cut belongs in a predicate of plain Prolog")
            case "findall", 3:
                return partial(self._plain_or, self._findall)
            case "call", arity if arity:
                return self._call
            case "chosen", 4 if is_own(self.m, module, name):
                return self._chosen
            case "one_of", 3 if is_own(self.m, module, name):
                return self._one_of
            case (("very" | "fairly"), 1) if is_own(self.m, module, name):
                return self._hedged
            case "inhibited", 1 if is_own(self.m, module, name):
                return lambda *_: self._matches(NIL, (), NIL, ())
        if (name.name, name.arity) in _RESTATED:
            return partial(self._plain_or, self._restated)
        if procedure and (procedure.meta or procedure.module in _TRANSPARENT):
            return partial(self._plain_or, partial(self._by_rules, procedure))
        if isinstance(caller := self._running[0].family, Procedure):
            check_defined(self.m, module, name, caller)
        return self._plain

    def _go(self, goals: Term, literals: Body) -> Steps:
        yield goals, literals

    def _matches(
        self, term: Term, candidates: Iterable[tuple[Term, Body]], rest: Term, literals: Body
    ) -> Steps:
        m, mark = self.m, len(self.m.trail)
        for value, more in candidates:
            if m.unify(term, value) and m.wake():
                yield rest, literals + more
            undo(m.trail, mark)

    def _plain(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        with closing(self.m.solutions([COLON, module, goal])) as solutions:
            for _ in solutions:
                yield rest, literals

    def _plain_or(
        self, otherwise: Prover, module: str, goal: Term, rest: Term, literals: Body
    ) -> Steps:
        """Plain Prolog is quick, and keeps order and duplicates, so it is tried first."""
        variables, found, mark = make_list(term_variables(goal)), new_var(), len(self.m.trail)
        if self._certainly(module, [_FINDALL, variables, [COLON, module, goal], found]) is None:
            yield from otherwise(module, goal, rest, literals)
        else:
            solutions = [(each, ()) for each in list_items(deref(found))]
            yield from self._matches(variables, solutions, rest, literals)
            undo(self.m.trail, mark)

    def _certainly(self, module: str, goal: Term) -> bool | None:
        """Whether plain Prolog proves a goal; None if it comes to an uncertain one."""
        mark = len(self.m.trail)
        try:
            return self.m.once([COLON, module, goal])
        except Thrown as thrown:
            if not is_model_error(thrown, "uncertain_goal"):
                raise
        undo(self.m.trail, mark)
        return None

    def _restated(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        restatement, mark = new_var(), len(self.m.trail)
        self.m.once([COLON, LIBRARY, compound("restated", goal, restatement)])
        yield [_THEN, module, restatement, rest], literals
        undo(self.m.trail, mark)

    def _by_rules(
        self, procedure: Procedure, module: str, goal: Term, rest: Term, literals: Body
    ) -> Steps:
        if meta := procedure.meta:
            goal = [
                goal[0],
                *[qualify(module, a) if n in meta else a for n, a in enumerate(goal[1:])],
            ]
        table = self._table(procedure, goal, partial(self._clauses, procedure))
        return self._consume(table, goal, rest, literals)

    def _clauses(self, procedure: Procedure, head: Term) -> Steps:
        trail, module = self.m.trail, procedure.module
        arguments, mark = tuple(map(deref, head[1:])) if type(head) is list else (), len(trail)
        rest: Term = NIL
        if self.m.world.database.lookup(module, functor_of(inhibitor := inhibitor_of(head))):
            rest = [_THEN, module, [_NOT, inhibitor], NIL]
        for clause in list(procedure.store.select(arguments)):
            if (values := clause.match(arguments, trail)) is not None:
                yield [_THEN, module, copy_term(clause.body_in(module), values), rest], ()
            undo(trail, mark)

    def _conjunction(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        yield [_THEN, module, goal[1], [_THEN, module, goal[2], rest]], literals

    def _branches(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        left, right = (deref(goal[1]), goal[2]) if goal[0] is SEMICOLON else (goal, "fail")
        branches, mark = [left, right], len(self.m.trail)
        if is_compound(left, IF_THEN) and (holds := self._certainly(module, left[1])) is not None:
            branches = [left[2] if holds else right]
        elif is_compound(left, IF_THEN) and not is_ground(left[1]):
            text = f"the uncertain condition {text_of(left[1])} has no one first solution"
            raise ModelError("uncertain_goal", f"{text}: bind its variables, or use *->")
        elif is_compound(left, IF_THEN) or is_compound(left, SOFT_IF_THEN):
            branches = [[COMMA, *left[1:]], [COMMA, [_NOT, left[1]], right]]
        for branch in branches:
            yield [_THEN, module, branch, rest], literals
        undo(self.m.trail, mark)

    def _call(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        module, closure = strip_module(goal[1], module)
        yield [_THEN, module, add_arguments(must_be_callable(closure), goal[2:]), rest], literals

    def _chosen(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        yield rest, (*literals, chosen_atom(self.m, self.program, goal))

    def _one_of(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        outcomes = [(value, (atom,)) for value, atom in options(self.m, self.program, *goal[1:3])]
        return self._matches(goal[3], outcomes, rest, literals)

    def _hedged(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        table = self._goal_table(module, goal[1], _POWERS[goal[0].name])
        return self._consume(table, goal[1], rest, literals)

    def _negation(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        denied = goal[1] if len(goal) == 2 else [COMMA, goal[1], [_NOT, goal[2]]]
        return self._wait(self._goal_table(module, denied), [_NOT, denied], rest, literals)

    def _negated(self, proof: Paused) -> Steps:
        table = proof.table
        if table.is_complete and not table.answers:
            yield proof.rest, proof.literals
        elif table.witness not in self.program.certain:
            self.program.names[table.witness] = proof.goal[1]
            yield proof.rest, (*proof.literals, -table.witness)

    def _findall(self, module: str, goal: Term, rest: Term, literals: Body) -> Steps:
        return self._wait(self._goal_table(module, goal[2]), goal, rest, literals)

    def _collected(self, proof: Paused) -> Steps:
        """A list for each set of the solutions, which holds if they do and the others do not."""
        _, template, goal, result = proof.goal
        if not proof.table.is_complete:
            raise ModelError("negative_cycle", f"{text_of(goal)} collects its own solutions")
        cases: list[list[tuple[list[Term], int]]] = []
        for atom, answer in _in_order(proof.table):
            for _ in self._matches(goal, [(answer, ())], NIL, ()):
                cases.append([([copy_term(template)], atom)])
                cases[-1] += [([], -atom)] * (atom not in self.program.certain)
        lists = (
            (make_list([x for items, _ in case for x in items]), tuple(n for _, n in case))
            for case in product(*cases)
        )
        yield from self._matches(result, lists, proof.rest, proof.literals)


def _in_order(table: Table) -> list[tuple[int, Term]]:
    return sorted(table.answers.items(), key=lambda pair: _STANDARD_ORDER(pair[1]))
