"""Conditions as compiled joins.

Each pattern and goal has a *witness*: the clause or the solution that satisfies it. A goal takes
the witnesses before it as inputs, so a plan may reorder patterns freely, yet never calls a goal
on values that an earlier pattern or goal would have refused. Negations are tried last.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from pylog.engine.datalog import ANY, Atom, Meter, Relation, Rule, Test, Variable
from pylog.engine.datalog.joins import compile_join
from pylog.engine.datalog.relations import Row, Value
from pylog.engine.datalog.rules import Literal
from pylog.knowledge.facts import WorkingMemory
from pylog.knowledge.productions.goals import Call
from pylog.knowledge.productions.rules import Condition, Goal, Negation, Pattern, Production
from pylog.terms import Term, Var, term_variables

Query = Callable[[Row], list[Row]]


class _Found(Exception):
    """Ends a join at its first row."""


def compile_query(
    meter: Meter,
    given: Sequence[Value],
    literals: Iterable[Literal],
    wanted: Sequence[Value],
    first_only: bool = False,
) -> Query:
    """A function from a row of `given` to the rows of `wanted`, which has every witness."""
    found: list[Row] = []

    def collect(*row: Value) -> None:
        """As a last test that always fails, it keeps the join from building sets of its own."""
        found.append(row)
        if first_only:
            raise _Found

    start = Atom(Relation(len(given) + 1), [*given, ANY])
    body = [*literals, Test(collect, wanted, may_raise=True)]
    join = compile_join(Rule(Atom(Relation(1), [None]), body), {}, start)
    is_single, nothing = len(given) == 1, set[Value]()

    def query(row: Row) -> list[Row]:
        nonlocal found
        rows = found = []
        try:  # noqa: SIM105 (quicker than `suppress`)
            join(meter, row[0] if is_single else row, nothing)
        except _Found:
            pass
        found = []
        return rows

    return query


class Conjunction:
    """A list of conditions. `scope` has the variables that are bound by its end.

    `outer` has those that it takes from the conditions around it, if it is a negation.
    """

    def __init__(
        self,
        facts: WorkingMemory,
        meter: Meter,
        rule: Production,
        conditions: list[Condition],
        outer: dict[Var, Variable],
    ) -> None:
        self.meter, self.outer, self.scope = meter, outer, outer.copy()
        self.literals: list[Literal] = []
        self.patterns: list[tuple[Term, Atom]] = []
        self.witnesses: list[Variable] = []
        self.negations: list[Conjunction] = []
        for condition in conditions:
            match condition:
                case Pattern(term):
                    atom = Atom(facts.memory(term, rule.origin), self._bind(term_variables(term)))
                    self.patterns.append((term, atom))
                    self.literals.append(atom)
                case Goal(term):
                    self._add_goal(rule, term)
                case Negation(inner):
                    self.negations.append(Conjunction(facts, meter, rule, inner, self.scope.copy()))
        self._solutions: Query | None = None

    def _bind(self, variables: list[Var]) -> list[Variable]:
        """A new witness, and the join's variable for each of these."""
        self.witnesses.append(Variable())
        return [self.witnesses[-1], *[self.scope.setdefault(v, Variable()) for v in variables]]

    def _add_goal(self, rule: Production, goal: Term) -> None:
        inputs = [each for each in term_variables(goal) if each in self.scope]
        outputs = [each for each in term_variables(goal) if each not in self.scope]
        outputs = [each for each in outputs if each in rule.shared]
        given = [*[self.scope[each] for each in inputs], *self.witnesses]
        self.literals += Call(rule, goal, inputs, outputs).literals(given, self._bind(outputs))

    def levels(self) -> Iterator[list[Conjunction]]:
        """This conjunction and each negation within it, after those that enclose it."""
        yield [self]
        for negation in self.negations:
            for path in negation.levels():
                yield [self, *path]

    def allows(self, values: Row) -> bool:
        """Whether every negation holds, given the values of `scope`."""
        return not any(each.has_solution(values[: len(each.outer)]) for each in self.negations)

    def has_solution(self, outer: Row) -> bool:
        if self._solutions is None:
            given, wanted = list(self.outer.values()), [*self.scope.values(), *self.witnesses]
            self._solutions = compile_query(
                self.meter, given, self.literals, wanted, first_only=not self.negations
            )
        return any(map(self.allows, self._solutions(outer)))
