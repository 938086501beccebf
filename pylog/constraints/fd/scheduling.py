"""Constraints that keep things apart: distances, `serialized/2` and `cumulative/2`."""

from __future__ import annotations

from collections import Counter
from itertools import accumulate, combinations, pairwise

from pylog.constraints.fd import domains
from pylog.constraints.fd.bounds import INF
from pylog.constraints.fd.solver import ON_FIX, Inconsistent, Propagator, Solver, constraint
from pylog.constraints.fd.variable import Variable, list_term, variable_of, variables_of
from pylog.engine.checks import must_be_integer
from pylog.terms import Term, compound, make_list
from pylog.terms.errors import instantiation_error


def _keep_clear(s: Solver, x: Variable, x_length: int, y: Variable, y_length: int) -> bool:
    """Stop two tasks from overlapping; return whether that is now certain."""
    settled = x.lo == x.hi or y.lo == y.hi
    for a, a_length, b, b_length in (x, x_length, y, y_length), (y, y_length, x, x_length):
        first, last = a.hi - b_length + 1, a.lo + a_length - 1  # where `b` meets `a` for sure
        if first <= last and first <= b.hi and b.lo <= last:
            b.restrict(s, domains.outside(first, last))
    return bool(settled or x.hi + x_length <= y.lo or y.hi + y_length <= x.lo)


class Distance(Propagator):
    """`abs(x - y) >= distance`."""

    __slots__ = ("distance",)
    relation = "#>="

    def __init__(self, x: Variable, y: Variable, distance: int) -> None:
        self.variables = x, y
        self.distance = distance

    def run(self, s: Solver) -> None:
        x, y = self.variables
        if _keep_clear(s, x, self.distance, y, self.distance):
            self.retire(s)

    def goal(self) -> Term:
        difference = compound("-", *[x.term for x in self.variables])
        return compound(self.relation, compound("abs", difference), self.distance)


class NotAtDistance(Distance):
    __slots__ = ()
    event = ON_FIX
    relation = "#\\="

    def run(self, s: Solver) -> None:
        x, y = self.variables
        if x.lo != x.hi:
            if y.lo != y.hi:
                return
            x, y = y, x
        self.retire(s)
        y.remove(s, x.lo - self.distance)
        y.remove(s, x.lo + self.distance)


class Disjoint(Propagator):
    """Two tasks of known lengths, one of which ends before the other starts."""

    __slots__ = ("lengths",)

    def __init__(self, x: Variable, x_length: int, y: Variable, y_length: int) -> None:
        if x is y and x_length and y_length:
            raise Inconsistent
        self.variables = x, y
        self.lengths = x_length, y_length

    def run(self, s: Solver) -> None:
        x, y = self.variables
        if _keep_clear(s, x, self.lengths[0], y, self.lengths[1]):
            self.retire(s)

    def goal(self) -> Term:
        return compound("serialized", list_term(self.variables), make_list(self.lengths))


@constraint("serialized(+term, +list)")
def serialized(s: Solver, starts: Term, durations: list[Term]) -> None:
    """Tasks with these starts and these integer durations do not overlap."""
    lengths = [must_be_integer(duration) for duration in durations]
    variables = variables_of(s, starts)
    if len(variables) != len(lengths) or min(lengths, default=0) < 0:
        raise Inconsistent
    for first, second in combinations(zip(variables, lengths, strict=True), 2):
        s.m.world.linker.tick()
        Disjoint(*first, *second).post(s)


class Cumulative(Propagator):
    """Adds up what each task uses wherever it must be running, and keeps others off the peaks."""

    __slots__ = ("limit", "tasks")
    costly = needs_domains = True

    def __init__(self, tasks: list[list[Variable]], limit: int) -> None:
        self.variables = [x for task in tasks for x in task]
        self.tasks, self.limit = tasks, limit

    def run(self, s: Solver) -> None:
        settled = all(x.lo == x.hi for x in self.variables)
        certain = [(start.hi, end.lo, use.lo) for start, _, end, use in self.tasks]
        profile = _profile(certain)
        if any(load > self.limit for _, _, load in profile):
            raise Inconsistent
        for (start, duration, end, use), (begins, ends, own) in zip(
            self.tasks, certain, strict=True
        ):
            for since, until, load in profile:
                if begins <= since and until <= ends:
                    use.narrow(s, INF, self.limit - load + own)
                elif load + own > self.limit and start.lo < until and since < end.hi:
                    start.restrict(s, domains.outside(since - duration.lo + 1, until - 1))
                    if start.hi < since:
                        end.narrow(s, INF, since)
        if settled:
            self.retire(s)

    def goal(self) -> Term:
        tasks = [compound("task", *[x.term for x in task], n) for n, task in enumerate(self.tasks)]
        return compound("cumulative", make_list(tasks), make_list([compound("limit", self.limit)]))


def _profile(parts: list[tuple[int, int, int]]) -> list[tuple[int, int, int]]:
    """The start, end and total load of each stretch of time in which anything is used."""
    changes: Counter[int] = Counter()
    for since, until, load in parts:
        if since < until:
            changes[since] += load
            changes[until] -= load
    times = sorted(changes)
    loads = accumulate([changes[time] for time in times])
    return [(*span, load) for span, load in zip(pairwise(times), loads, strict=False) if load]


@constraint("post_cumulative(+list, +integer)")
def post_cumulative(s: Solver, terms: list[Term], limit: int) -> None:
    """The resource limit of `cumulative/2`, for tasks whose ends follow from their durations."""
    tasks = [[variable_of(s, argument) for argument in term[1:5]] for term in terms]
    for start, _, end, use in tasks:
        if not (start.is_finite() and end.is_finite()):
            raise instantiation_error()
        use.narrow(s, 0, limit)
    Cumulative(tasks, limit).post(s)
