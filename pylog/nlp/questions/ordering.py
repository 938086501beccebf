"""Orders steps into a Prolog goal, in the manner of Warren's planner for Chat-80.

The next goal is the one with the fewest expected solutions, given what is bound. A test or a
negation runs as soon as its variables are bound, and a goal that binds nothing of use runs once.
"""

from __future__ import annotations

from math import inf, prod
from typing import Any

from pylog.api import Term, Variable
from pylog.nlp.questions.domain import Domain
from pylog.nlp.questions.errors import QuestionError
from pylog.nlp.questions.simplifying import Steps
from pylog.nlp.questions.terms import (
    ANY,
    fresh,
    is_wildcard,
    joined,
    occurrences,
    operands,
    substituted,
    variables,
)

# Expected solutions of a rule: with every argument bound, with some, and with none.
CHECK, LOOKUP, SCAN = 0.5, 5, 1000
_READY = {"same": -1, "test": 0, "compute": 0.1, "not": 0.9, "or": 0.9, "aggregate": 1.5}
_UNBOUND = "nothing in the question says what to compare, to count or to rule out"

Variables = set[Variable]


def ordered(steps: Steps, wanted: Variables, domain: Domain) -> Any:
    planner = _Planner(domain)
    goal = planner.goal(steps, set(), wanted)
    return joined(",", [*planner.indexing, *operands(",", goal)])


class _Planner:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.indexing: list[Term] = []  # goals that run once, before all the others

    def goal(self, steps: Steps, bound: Variables, wanted: Variables, every: bool = False) -> Any:
        """`bound` have values already, and `wanted` are used afterwards.

        With `every`, each row counts, even if it binds nothing that is wanted.
        """
        goals: list[Any] = []
        given, bound, left, repeats = bound, set(bound), list(steps), False
        while left:
            step = left.pop(self._cheapest(left, bound, wanted))
            later = wanted | variables(left)
            if repeats and not every and _is_subquery(step):
                live = [x for x in _in_order(goals) if x in (later | variables(step)) - given]
                goals, repeats = _without_repeats(_tupled(live), joined(",", goals)), False
            is_whole = step.name == "row" if every else not (left or wanted)
            goals += operands(",", self._step(step, bound, later, is_whole))
            new = variables(step.args[-1] if step.name == "aggregate" else step) - bound
            if step.name in ("goal", "row", "or") and new & later:
                repeats |= _may_repeat(step, later | bound)
            if step.name == "or":
                bound |= variables(step.args[0]) & variables(step.args[1])
            elif step.name != "not":
                bound |= new
        return joined(",", goals)

    def _cheapest(self, steps: Steps, bound: Variables, wanted: Variables) -> int:
        costs = [
            self._cost(step, bound, wanted | variables(steps[:at] + steps[at + 1 :]))
            for at, step in enumerate(steps)
        ]
        if min(costs) == inf:
            raise QuestionError(_UNBOUND)
        return costs.index(min(costs))

    def _cost(self, step: Term, bound: Variables, shared: Variables) -> float:
        if step.name in ("goal", "row"):
            return self._solutions(step, bound)
        if step.name == "compute":
            return _READY["compute"] if variables(step.args[1]) <= bound else inf
        if step.name == "same":
            return -1 if any(variables(side) <= bound for side in step.args) else SCAN**4
        inputs = variables(step.args[:-1] if step.name == "aggregate" else step)
        inputs &= inputs if step.name == "test" else shared | bound
        if inputs <= bound:  # what depends on nothing is done first, and so only once
            return _READY[step.name] if inputs else -2
        return SCAN**3 if step.name == "or" else inf

    def _solutions(self, step: Term, bound: Variables) -> float:
        goal, arguments = step.args
        if step.name == "row" and _is_bound(arguments, bound):
            return CHECK
        if isinstance(goal, Term) and (known := self.domain.statistics.get(_functor(goal))):
            cells = zip(goal.args, known.distinct, strict=True)
            return known.rows / prod(max(n, 1) for cell, n in cells if _is_bound(cell, bound))
        given = [
            _is_bound(each, bound) for each in (goal.args if step.name == "row" else arguments)
        ]
        return CHECK if all(given) else LOOKUP if any(given) else SCAN

    def _step(self, step: Term, bound: Variables, later: Variables, is_whole: bool) -> Any:
        is_check = not is_whole and not (variables(step) - bound) & later
        match step:
            case Term("same", sides):
                return Term("=", sides)
            case Term("test" | "compute", (goal, *_)):
                return goal
            case Term("not", ([Term("same", sides)],)):
                return Term("\\=", sides)
            case Term("not", (block,)):
                return Term("\\+", self.goal(block, bound, set()))
            case Term("aggregate"):
                return self._aggregate(step, bound)
            case Term("or", blocks):
                goal = Term(";", tuple(self.goal(block, bound, later) for block in blocks))
            case Term("row", (goal, row)):
                if goal.name in self.domain.labels and row in later | bound:
                    cells = tuple(fresh() if is_wildcard(cell) else cell for cell in goal.args)
                    whole = Term(goal.name, cells)
                    same = Term("=", row, whole)
                    return same if row in bound else Term(",", whole, same)
                is_check &= not _is_bound(row, bound)  # a key has one row
            case Term(_, (goal, _)):
                pass
        return Term("once", goal) if is_check else goal

    def _grouped(
        self, block: Steps, bound: Variables, wanted: Variables, every: bool = False
    ) -> Any:
        """No index finds the rows of a month, so they are sorted into months once."""
        keys = [x for x in _in_order(block) if x in bound]
        others = variables([step for step in block if step.name != "compute"])
        inputs = variables([step.args[1] for step in block if step.name == "compute"])
        if not keys or not (others | inputs).isdisjoint(keys):
            return self.goal(block, bound, wanted, every)
        goal = self.goal(block, set(), wanted | {*keys}, every)
        key, values = _tupled(keys), _tupled([x for x in _in_order(block) if x in wanted])
        pairs, by_key, groups, index, group = (fresh() for _ in range(5))
        apart = {x: fresh() for x in variables(goal)}
        self.indexing += [
            Term("findall", *substituted([Term("-", key, values), goal], apart), pairs),
            Term("keysort", pairs, by_key),
            Term("group_pairs_by_key", by_key, groups),
            Term("list_to_assoc", groups, index),
        ]
        return Term(",", Term("get_assoc", key, index, group), Term("member", values, group))

    def _aggregate(self, step: Term, bound: Variables) -> Any:
        function, value, witnesses, block, result = step.args
        generators = [each for each in block if each.name not in ("test", "not")]
        if not variables(value) <= bound | variables(generators):
            raise QuestionError(_UNBOUND)
        if function in ("max", "min"):
            goal = self._grouped(block, bound, variables(value))
            return Term("aggregate_all", Term(function, value), goal, result)
        if isinstance(function, Term):
            goal = self.goal(block, bound, variables([value, witnesses]))
            if function.name == "best":
                return _best(function.args[0], witnesses, goal, result)
            return _ranking(function, value, Term("distinct", _tupled(witnesses), goal), result)
        match [each for each in generators if each.name not in ("or", "compute")]:
            case [Term("row", (_, row))] if row in witnesses:  # no row comes twice
                source = [self._grouped(block, bound, variables(value) - {row}, every=True)]
            case _:
                goal = self._grouped(block, bound, variables([value, witnesses]))
                source = [_tupled(witnesses), goal]
        if function in ("count", "sum"):
            template = "count" if function == "count" else Term("sum", value)
            return Term("aggregate_all", template, *source, result)
        values, total, size = fresh(), fresh(), fresh()
        goals = [
            Term("aggregate_all", Term("bag", value), *source, values),
            Term("\\==", values, []),
        ]
        if function == "total":
            return joined(",", [*goals, Term("sum_list", values, result)])
        goals += [Term("sum_list", values, total), Term("length", values, size)]
        return joined(",", [*goals, Term("is", result, Term("/", total, size))])


def _is_subquery(step: Term) -> bool:
    """Whether it is too dear to repeat for the same values."""
    if step.name == "not":
        return any(inner.name not in ("same", "test", "compute") for inner in step.args[0])
    return step.name == "aggregate"


def _may_repeat(step: Term, live: Variables) -> bool:
    """Whether it may give the same values more than once to the variables that matter."""
    if step.name == "row":
        return not _is_bound(step.args[1], live)
    goal = step.args[0]
    return step.name == "or" or not all(_is_bound(cell, live) for cell in getattr(goal, "args", ()))


def _without_repeats(template: Any, goal: Any) -> list[Term]:
    found, unique = fresh(), fresh()
    gather = Term("findall", template, goal, found)
    return [gather, Term("sort", found, unique), Term("member", template, unique)]


def _best(extreme: str, template: list[Any], goal: Term, result: list[Any]) -> Any:
    """The solutions whose first value is the highest or the lowest."""
    solutions, value, best = fresh(), fresh(), fresh()
    values = Term("member", [value, *[ANY] * len(template[1:])], solutions)
    goals = [
        Term("findall", template, goal, solutions),
        Term("aggregate_all", Term(extreme, value), values, best),
        Term("member", [best, *result[1:]], solutions),
    ]
    return joined(",", goals if is_wildcard(result[0]) else [*goals, Term("=", result[0], best)])


def _ranking(function: Term, value: Any, goal: Term, result: Any) -> Term:
    extreme, count = function.args
    ranked = Term("order_by", [Term("desc" if extreme == "max" else "asc", value)], goal)
    if function.name == "nth":
        return Term("findall", value, Term("call_nth", ranked, count), [result])
    values = fresh()
    first = Term("findall", value, Term("limit", count, ranked), values)
    return Term(",", first, Term("last", values, result))


def _functor(goal: Term) -> tuple[str, int]:
    return goal.name, len(goal.args)


def _is_bound(term: Any, bound: Variables) -> bool:
    return not is_wildcard(term) and variables(term) <= bound


def _in_order(term: Any) -> list[Variable]:
    return list(dict.fromkeys(occurrences(term)))


def _tupled(parts: list[Any]) -> Any:
    return parts[0] if len(parts) == 1 else parts
