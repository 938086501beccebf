"""Evaluating a term that the compiler did not see. Arguments go from right to left, as in SWI."""

from __future__ import annotations

from fractions import Fraction
from sys import maxunicode

from pylog.engine.arithmetic.rounding import DIRECTIONS, redirect
from pylog.engine.arithmetic.table import EVALUABLES, Evaluable, Number, evaluable
from pylog.engine.checks import must_be_atom, wrong_type
from pylog.engine.guess import WrongGuess
from pylog.terms import CONS, NIL, Functor, String, Term, Var, compound, deref, functor, indicator
from pylog.terms.errors import Thrown, domain_error, error_with_message, type_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

# Below this depth a term is walked with an explicit stack. A fork counts for many levels,
# because recursion visits a shared subterm once for each path to it.
_RECURSION_DEPTH = 100
_FORK_DEPTH = 10
_POLL_INTERVAL = 10_000
_ROUND_TOWARD = functor("roundtoward", 2)


def evaluate(m: Machine, term: Term, guessing: bool = False, depth: int = 0) -> Number:
    """The value of an expression. When `guessing`, an impure function is a `WrongGuess`."""
    while type(term) is Var and term.ref is not None:
        term = term.ref
    if type(term) is not list:
        return term if type(term) is int or type(term) is float else _leaf(m, term, guessing)
    found = EVALUABLES.get(term[0])
    if found is not None and not found.special and depth < _RECURSION_DEPTH:
        if guessing and not found.pure:
            raise WrongGuess()
        if len(term) == 3:
            _, left, right = term
            while type(right) is Var and right.ref is not None:
                right = right.ref
            while type(left) is Var and left.ref is not None:
                left = left.ref
            depth += _FORK_DEPTH if type(left) is list and type(right) is list else 1
            if type(right) is not int:
                right = evaluate(m, right, guessing, depth)
            if type(left) is not int:
                left = evaluate(m, left, guessing, depth)
            return found.function(m, left, right)
        if len(term) == 2:
            return found.function(m, evaluate(m, term[1], guessing, depth + 1))
    return _Walk(m, guessing).value_of(term)


@evaluable("roundtoward", 2, special=True)
def round_toward(m: Machine, expression: Term, direction: Term) -> Number:
    return evaluate(m, compound("roundtoward", expression, direction))


def _lookup(function: Functor, guessing: bool) -> Evaluable:
    found = EVALUABLES.get(function)
    if found is None:
        raise type_error("evaluable", indicator(function))
    if guessing and not found.pure:
        raise WrongGuess()
    return found


def _leaf(m: Machine, term: Term, guessing: bool) -> Number:
    if type(term) is Fraction:
        return term
    if type(term) is str:
        return _lookup(functor(term, 0), guessing).function(m)
    if type(term) is String:
        if len(term.text) != 1:
            raise _not_one_character(term)
        return ord(term.text)
    raise wrong_type("evaluable", term)


def _code_in_list(cell: Term) -> int:
    item = deref(cell[1])
    if type(item) is str and len(item) == 1:
        item = ord(item)
    if type(item) is not int or not 0 <= item <= maxunicode:
        raise wrong_type("character", item)
    if deref(cell[2]) is not NIL:
        raise _not_one_character(cell)
    return item


def _not_one_character(text: Term) -> Thrown:
    return error_with_message(compound("type_error", NIL, text), '"x" must hold one character')


def _direction(term: Term) -> str:
    if (direction := must_be_atom(deref(term))) not in DIRECTIONS:
        raise domain_error("round", direction)
    return direction


class _Walk:
    """Evaluation without recursion, for terms that are deep, shared, cyclic or unusual."""

    def __init__(self, m: Machine, guessing: bool) -> None:
        self.m = m
        self.guessing = guessing
        self.values: list[Number] = []
        # (term, rounding direction, None) to visit; with a count of impure calls, to apply
        self.steps: list[tuple[Term, str | None, int | None]] = []
        self.open: set[int] = set()
        self.known: dict[tuple[int, str | None], Number] = {}
        self.impure_calls = 0

    def value_of(self, expression: Term) -> Number:
        self.steps.append((expression, None, None))
        count = 0
        while self.steps:
            count += 1
            if not count % _POLL_INTERVAL:
                self.m.poll()
            term, direction, impure_before = self.steps.pop()
            if impure_before is not None:
                self._apply(term, direction, impure_before)
            elif id(term := deref(term)) in self.open:
                formal = compound("type_error", "expression", expression)
                raise error_with_message(formal, "cyclic term")
            else:
                self._visit(term, direction)
        return self.values[0]

    def _visit(self, term: Term, direction: str | None) -> None:
        if type(term) is str:
            self.values.append(self._call(functor(term, 0), [], direction))
        elif type(term) is not list:
            self.values.append(evaluate(self.m, term))
        elif term[0] is CONS:
            self.values.append(_code_in_list(term))
        elif (id(term), direction) in self.known:
            self.values.append(self.known[id(term), direction])
        else:
            self.open.add(id(term))
            self.steps.append((term, direction, self.impure_calls))
            if term[0] is _ROUND_TOWARD:
                self.steps.append((term[1], _direction(term[2]), None))
            else:
                self.steps += [(argument, direction, None) for argument in term[1:]]

    def _apply(self, term: Term, direction: str | None, impure_before: int) -> None:
        self.open.remove(id(term))
        if term[0] is not _ROUND_TOWARD:
            operands = [self.values.pop() for _ in range(term[0].arity)]
            self.values.append(self._call(term[0], operands, direction))
        if self.impure_calls == impure_before:
            self.known[id(term), direction] = self.values[-1]

    def _call(self, function: Functor, operands: list[Number], direction: str | None) -> Number:
        found = _lookup(function, self.guessing)
        self.impure_calls += not found.pure
        result = found.function(self.m, *operands)
        return result if direction is None else redirect(direction, function, operands, result)
