"""`aggregate_all/3`. It is a macro, so that its goal compiles inline, as that of `findall/3`."""

from __future__ import annotations

from pylog.engine.arithmetic import EVALUABLES
from pylog.engine.body import CALL, conjunction
from pylog.engine.declarations import PURE, builtin, macro
from pylog.engine.machine import Machine
from pylog.terms import (
    COLON,
    COMMA,
    IF_THEN,
    SEMICOLON,
    Blob,
    Term,
    compound,
    functor,
    is_compound,
    new_var,
)
from pylog.terms.build import fresh_variables

_OPERATORS = {functor("sum", 1): "+", functor("max", 1): "max", functor("min", 1): "min"}
_WITNESSED = (functor("max", 2), functor("min", 2))
_BAG = functor("bag", 1)
_WRAPPERS = (COLON, functor("^", 2))


class Tally(Blob):
    """A running result that outlives backtracking. Adding is pure, as a replay makes its own."""

    __slots__ = ("combine", "is_sum", "value")
    kind = "tally"

    def __init__(self, operator: str) -> None:
        self.combine = EVALUABLES[functor(operator, 2)].function
        self.is_sum = operator == "+"
        self.value: Term = 0 if self.is_sum else None


def _is_running(template: Term) -> bool:
    return type(template) is list and template[0] in _OPERATORS


def _private(name: str, *arguments: Term) -> Term:
    return [COLON, "aggregate", compound(name, *arguments)]


@macro("aggregate_all(+term, :goal, -term)", module="aggregate")
def aggregate_all(template: Term, goal: Term, result: Term) -> Term:
    """Summarise all the solutions of a goal: `count`, `sum(X)`, `max(X)`, `bag(X)` and so on.

    With no solutions, `max` and `min` fail.
    """
    if type(template) is list and template[0] in _WITNESSED:
        return _best_solution(template, goal, result)
    if is_compound(template, _BAG) and type(goal) is list and goal[0] not in _WRAPPERS:
        return compound("findall", template[1], goal, result)
    tally, expression, value, module, plain = fresh_variables(5)
    written = template[1] if _is_running(template) else expression  # the first compiles inline
    add = [COMMA, compound("is", value, written), [COMMA, _private("add", tally, value), "fail"]]
    running = [SEMICOLON, [COMMA, [CALL, goal], add], _private("total", tally, result)]
    collecting = [
        COMMA,
        compound("strip_module", goal, module, plain),
        _private("collect_all", template, [COLON, module, plain], result),
    ]
    start = _private("new_tally", template, tally, expression)
    return [SEMICOLON, [IF_THEN, start, running], collecting]


def _best_solution(template: Term, goal: Term, result: Term) -> Term:
    tally, name = new_var(), template[0].name
    offer = _private("offer", tally, name, template[1], template)
    search = conjunction([[CALL, goal], offer, "fail"])
    start = _private("new_tally", compound(name, 0), tally, new_var())
    return [COMMA, start, [SEMICOLON, search, _private("total", tally, result)]]


@builtin("new_tally(+term, -term, -term)", PURE, module="aggregate")
def new_tally(m: Machine, template: Term) -> tuple[Tally, Term] | None:
    """A tally and the expression to add to it, if the template asks for a running number."""
    if _is_running(template):
        return Tally(_OPERATORS[template[0]]), template[1]
    return (Tally("+"), 1) if template == "count" else None


@builtin("add(+term, +term)", PURE, module="aggregate")
def add(m: Machine, tally: Term, number: Term) -> bool:
    """Take one more number into a tally."""
    if type(tally) is not Tally:
        return False
    value = tally.value
    if tally.is_sum and type(number) is int and type(value) is int:
        tally.value = value + number
    else:
        tally.value = number if value is None else tally.combine(m, value, number)
    return True


@builtin("keep(+term, +term)", PURE, module="aggregate")
def keep(m: Machine, tally: Term, term: Term) -> bool:
    """Make a copy of the term the value of a tally."""
    if type(tally) is not Tally:
        return False
    tally.value = m.copy(term)
    return True


@builtin("total(+term, -term)", PURE, module="aggregate")
def total(m: Machine, tally: Term) -> Term:
    """The value of a tally. Fails if it has none."""
    return tally.value if type(tally) is Tally else None
