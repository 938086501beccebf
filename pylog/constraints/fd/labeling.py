"""Search. Each branch is one of the machine's own choicepoints, so cuts and errors just work."""

from __future__ import annotations

from collections.abc import Callable

from pylog.constraints.fd import domains
from pylog.constraints.fd.bounds import INF, SUP
from pylog.constraints.fd.nonlinear import TruncatedQuotient
from pylog.constraints.fd.reflection import peek
from pylog.constraints.fd.solver import MODULE, Inconsistent, Solver
from pylog.constraints.fd.variable import Variable, fd_items, variable_of
from pylog.engine.checks import must_be_integer
from pylog.engine.declarations import PURE, STATE, builtin, control
from pylog.engine.machine import Frame, Machine
from pylog.engine.wakeups import woken_goal
from pylog.terms import Term, Var, deref
from pylog.terms.errors import instantiation_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from random import Random

# The variable with the least key is next, and the leftmost of those.
_KEYS: dict[str, Callable[[Variable], Term]] = {
    "ff": Variable.size,
    "ffc": lambda x: (x.size(), -len(x.on_fix)),
    "min": lambda x: x.lo,
    "max": lambda x: -x.hi,
}

# What a branch does to its variable, given a value.
Decision = Callable[[Variable, Solver, int], None]


def _dice(option: Term) -> Random:
    """For `random_variable(Seed)` and `random_value(Seed)`."""
    from random import Random

    return Random(must_be_integer(deref(option[1])))


def _random_key(option: Term) -> Callable[[Variable], Term]:
    dice = _dice(option)
    return lambda _: dice.random()


def _at_most(x: Variable, s: Solver, value: int) -> None:
    x.narrow(s, INF, value)


def _above(x: Variable, s: Solver, value: int) -> None:
    x.narrow(s, value + 1, SUP)


class Search:
    """One call of `labeling/2`. The terms before `start`, in each method, are known integers."""

    __slots__ = ("branching", "descending", "dice", "incumbent", "k", "key", "m", "terms", "whole")

    def __init__(
        self, m: Machine, terms: list[Term], strategy: Term, incumbent: Term, k: Frame
    ) -> None:
        selection, order, self.branching, extent = map(deref, strategy[1:])
        self.key = _random_key(selection) if type(selection) is list else _KEYS.get(selection)
        self.dice = _dice(order) if type(order) is list else None
        self.descending = order == "down"
        self.whole = extent == "upto_ground"
        self.m, self.terms, self.incumbent, self.k = m, terms, incumbent, k

    def branch(self, start: int) -> Frame:
        """Choose a variable, leave a choicepoint for its other values, and try the first."""
        terms, m = self.terms, self.m
        while start < len(terms) and type(deref(terms[start])) is int:
            start += 1
        x = self._select(start) if start < len(terms) else None
        if x is None:
            return self.k
        if self.branching == "enum" and not self.dice:
            values = domains.values_of(x.domain(), self.descending)
            return _next_value((_next_value, len(m.trail), self, start, x, values))
        first, second, value = self._split(x)
        m.choices.append((_other_branch, len(m.trail), self, start, x, second, value))
        return self.decide(start, x, first, value)

    def _select(self, start: int) -> Variable | None:
        if self.key is None and self.whole:
            return peek(deref(self.terms[start]))
        unknown: list[Variable] = [
            var.attributes[MODULE]  # type: ignore[index]
            for term in self.terms[start:]
            if type(term.ref) is not int
            and type(var := term if term.ref is None else deref(term)) is Var
        ]
        if not self.whole:
            unknown = [x for x in unknown if x.live_propagators()]
        return min(unknown, key=self.key or (lambda _: 0), default=None)

    def _split(self, x: Variable) -> tuple[Decision, Decision, int]:
        if self.dice:
            drawn = self.dice.randint(x.lo, x.hi)
            value = domains.intersection(x.domain(), ((drawn, SUP),))[0][0]
            return Variable.fix, Variable.remove, value
        if self.branching == "step":
            return Variable.fix, Variable.remove, x.hi if self.descending else x.lo
        middle = min(TruncatedQuotient.quotient(x.lo + x.hi, 2), x.hi - 1)
        return (_above, _at_most, middle) if self.descending else (_at_most, _above, middle)

    def decide(self, start: int, x: Variable, decision: Decision, value: int) -> Frame:
        m = self.m
        m.world.linker.tick()
        s = Solver(m)
        try:
            decision(x, s, value)
            if self.incumbent != "none" and type(best := deref(self.incumbent[2])) is int:
                variable_of(s, self.incumbent[1]).narrow(s, INF, best - 1)
            s.propagate()
        except Inconsistent:
            return False
        goal = woken_goal(m)
        deeper = _deeper, self, start
        return deeper if goal is None else goal and m.call(goal, deeper)


def _deeper(frame: Frame) -> Frame:
    _, search, start = frame
    resumed = search.m.after_waking(frame)  # the last woken goal may have bound more
    return search.branch(start) if resumed is frame else resumed


def _other_branch(frame: Frame) -> Frame:
    _, _, search, start, x, decision, value = frame
    return search.decide(start, x, decision, value)


def _next_value(frame: Frame) -> Frame:
    _, _, search, start, x, values = frame
    value = next(values)
    if value != (x.lo if search.descending else x.hi):
        search.m.choices.append(frame)
    return search.decide(start, x, Variable.fix, value)


@builtin("must_be_finite(+term)", PURE, module=MODULE)
def must_be_finite(m: Machine, terms: Term) -> bool:
    """Raise unless this is a list of integers and of variables with finite domains."""
    if not all(peek(term).is_finite() for term in fd_items(terms) if type(term) is Var):
        raise instantiation_error()
    return True


@control("search(+list, +term, +term)", STATE, module=MODULE)
def search(m: Machine, terms: list[Term], strategy: Term, incumbent: Term, k: Frame) -> Frame:
    """Label variables by `strategy(Selection, Order, Branching, Extent)`.

    With `incumbent(Cost, Best)` in place of `none`, Cost stays below Best once that is set.
    """
    unknown = [term for term in terms if type(term) is Var]
    return Search(m, unknown, strategy, incumbent, k).branch(0)
