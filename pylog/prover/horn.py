"""Function-free Horn clauses, decided by the evaluator that runs tabled Datalog.

Each rule ends in a test that records how its conclusion was first reached, and the proof is read
back from those records. The empty fact, `()`, is the contradiction.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pylog.engine import datalog
from pylog.engine.datalog.meter import BATCH
from pylog.prover.clauses import Clause, Fact, Literal, fact_of, is_function_free
from pylog.prover.formulas import Symbol, arguments, symbol_of
from pylog.terms import Term, Var, copy_term, term_variables


def is_datalog(clause: Clause) -> bool:
    heads = [atom for positive, atom in clause.literals if positive]
    body = [term for positive, atom in clause.literals if not positive for term in arguments(atom)]
    return (
        len(heads) <= 1
        and is_function_free(clause)
        and all(var in body for head in heads for var in term_variables(head))
    )


def refutation(clauses: list[Clause], poll: Callable[[], None]) -> Clause | None:
    """The empty clause, or None if the least model of the clauses satisfies them all."""
    chaining = _Chaining(clauses)
    try:
        datalog.Program(chaining.rules).run(_Polling(poll))
    except _Contradiction:
        return chaining.proof()
    return None


class _Contradiction(Exception):
    pass


class _Polling(datalog.Meter):
    def __init__(self, poll: Callable[[], None]) -> None:
        super().__init__()
        self.poll = poll

    def settle(self) -> None:
        self.left = BATCH
        self.poll()


class _Chaining:
    def __init__(self, clauses: list[Clause]) -> None:
        self.reasons: dict[Fact, tuple[Clause, dict[Var, Term]]] = {}
        self.rows: dict[Symbol, list[Fact]] = {}
        self.relations: dict[Symbol, datalog.Relation] = {}
        rules = []
        for clause in clauses:
            if len(clause.literals) == 1 and clause.literals[0][0]:
                fact = fact_of(clause.literals[0][1])
                self.reasons.setdefault(fact, (clause, {}))
                self.rows.setdefault(fact[0], []).append(fact[1:])
            else:
                rules.append(clause)
        self.rules = [self._rule(clause) for clause in rules]

    def _rule(self, clause: Clause) -> datalog.Rule:
        variables = clause.variables()
        own = {var: datalog.Variable() for var in variables}
        head = next((atom for positive, atom in clause.literals if positive), None)
        body = [self._atom(atom, own) for positive, atom in clause.literals if not positive]
        note = partial(self._note, clause, () if head is None else fact_of(head), variables)
        last = datalog.Test(note, own.values(), may_raise=True)
        goal = datalog.Atom(datalog.Relation(0), ()) if head is None else self._atom(head, own)
        return datalog.Rule(goal, [*body, last])

    def _atom(self, atom: Term, own: dict[Var, datalog.Variable]) -> datalog.Atom:
        predicate, terms = symbol_of(atom), arguments(atom)
        if predicate not in self.relations:
            self.relations[predicate] = datalog.Relation(len(terms), self.rows.get(predicate, ()))
        return datalog.Atom(self.relations[predicate], [own.get(term, term) for term in terms])

    def _note(self, clause: Clause, head: Fact, variables: list[Var], *values: Term) -> bool:
        binding = dict(zip(variables, values, strict=True))
        fact = tuple([binding.get(term, term) for term in head])
        if fact in self.reasons:
            return False
        self.reasons[fact] = clause, binding
        if not fact:
            raise _Contradiction
        return True

    def _instance(self, fact: Fact) -> list[Literal]:
        clause, binding = self.reasons[fact]
        return [(positive, copy_term(atom, binding)) for positive, atom in clause.literals]

    def proof(self) -> Clause:
        """Reasons are in the order found, so each rests on earlier ones."""
        needed: set[Fact] = {()}
        for fact in reversed(self.reasons):
            if fact in needed:
                needed.update(fact_of(atom) for _, atom in self._instance(fact))
        steps: dict[Fact, Clause] = {}
        for fact in [fact for fact in self.reasons if fact in needed]:
            step, literals = self.reasons[fact][0], self._instance(fact)
            for literal in [literal for literal in literals if not literal[0]]:
                literals = literals[:]
                literals.remove(literal)
                step = Clause(literals, "resolution", (step, steps[fact_of(literal[1])]))
            steps[fact] = step
        return steps[()]
