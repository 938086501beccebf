"""From the tokens of a clause to its term, by operator precedence and without recursion.

The parser either wants an operand (`term` is None) or has one. Operators that wait for their
right operand are chained in `waiting`. An opening bracket saves that chain in `enclosing`, and
starts afresh. All of it is one loop, because a call for each token would double the time.
"""

from __future__ import annotations

from collections.abc import Iterator
from operator import length_hint

from pylog.syntax.errors import Malformed
from pylog.syntax.lexicon import (
    BAR,
    CLOSE,
    CONSTANT,
    FUNCTOR,
    NAME,
    NEGATIVE,
    OPEN,
    TEXT,
    VARIABLE,
    Lexicon,
    text_term,
)
from pylog.syntax.operators import (
    INFIX,
    MAX_PRIORITY,
    POSTFIX,
    UNDEFINED,
    Definitions,
    Operator,
)
from pylog.syntax.settings import Syntax
from pylog.syntax.tokens import END
from pylog.terms import CONS, CURLY, NIL, Term, Var, atom, compound, functor, make_list

# An operator, its left operand (None for a prefix operator), that operand's priority, the number
# of tokens after the operator, and the operators that wait further out.
Waiting = tuple[Operator, Term, int, int, "Waiting"] | None

# The places where a term can stand, each as the tokens that end it, the closing bracket first.
_CLAUSE = (END,)
_PARENTHESES = (")",)
_BRACES = ("}",)
_ARGUMENT = (")", ",")
_ELEMENT = ("]", ",", "|")
_TAIL = ("]", "|", ",")
_PLACES = {"(": _PARENTHESES, "{": _BRACES, "[": _ELEMENT}


class Misplaced(Exception):
    """A fault at the token that has `remaining` tokens after it."""

    def __init__(self, fault: Malformed, remaining: int) -> None:
        self.fault = fault
        self.remaining = remaining


def parse(
    tokens: list[str], lexicon: Lexicon, syntax: Syntax
) -> tuple[Term, dict[str, Var], set[str]]:
    """The term, its named variables, and the names that occur more than once."""
    stream = iter(tokens)
    try:
        return _parse(stream, lexicon, syntax)
    except Malformed as fault:
        raise Misplaced(fault, length_hint(stream)) from None


def _parse(
    stream: Iterator[str], lexicon: Lexicon, syntax: Syntax
) -> tuple[Term, dict[str, Var], set[str]]:
    operators = syntax.operators.definitions()
    variables: dict[str, Var] = {}
    repeated: set[str] = set()
    term: Term = None
    priority = 0
    waiting: Waiting = None
    place: tuple[str, ...] = _CLAUSE
    items: Term = None  # a list's elements so far, or a compound's name and arguments
    enclosing: Term = None

    for token in stream:
        if token in place:
            if waiting is not None:
                if term is None:
                    term, priority, waiting = _last_operand(waiting, operators, token)
                term = _reduce(term, priority, waiting, MAX_PRIORITY)[0]
                waiting = None
            priority = 0
            if term is None:
                term = _empty_brackets(place, items, token)
            elif token != place[0]:
                if place is _TAIL:
                    raise Malformed(atom("list_rest"))
                items.append(term)
                term = None
                if token == "|":
                    place = _TAIL
                continue
            elif place is _ARGUMENT:
                items[0] = functor(items[0], len(items))
                term = items + [term]  # noqa: RUF005 - unlike unpacking, leaves no spare capacity
            elif place is _ELEMENT:
                term = make_list(items, [CONS, term, NIL])
            elif place is _TAIL:
                term = make_list(items, term)
            elif place is _BRACES:
                term = [CURLY, term]
            elif place is _CLAUSE:
                return term, variables, repeated
            waiting, place, items, enclosing = enclosing
            continue

        kind, value = lexicon[token]
        if term is not None:
            # Only an infix or postfix operator can follow an operand.
            if kind <= NEGATIVE or kind == OPEN:
                entry = operators.get("-" if kind == NEGATIVE else value, UNDEFINED)
            else:
                entry = UNDEFINED
            operator = entry[POSTFIX] if kind == OPEN else entry[INFIX] or entry[POSTFIX]
            if operator is None:
                raise _unexpected(kind, token, place)
            if waiting is not None and waiting[0].priority <= operator.left:
                term, priority, waiting = _reduce(term, priority, waiting, operator.left)
            if operator is entry[INFIX] or kind == OPEN:
                waiting = (operator, term, priority, length_hint(stream), waiting)
                term = None
            else:
                term, priority = _apply_postfix(operator, term, priority), operator.priority
            if kind <= NAME:
                continue
            if term is not None:
                raise Malformed(atom("operator_expected"), len(token) - 1)
            # The operator was only the first part of the token.
            token = token[1:] if kind == NEGATIVE else token[-1]
            kind, value = lexicon[token]

        priority = 0
        if kind == VARIABLE:
            term = variables.get(token)
            if term is None:
                term = Var()
                term.ref = None
                if token != "_":
                    variables[token] = term
            else:
                repeated.add(token)
        elif kind == FUNCTOR:
            enclosing = (waiting, place, items, enclosing)
            waiting, place, items = None, _ARGUMENT, [value]
        elif kind <= NAME:
            if kind == NAME and value not in operators:
                term = value
            elif kind == BAR or token == END:
                raise _missing_term(token)
            elif kind == CLOSE:
                raise _unexpected(kind, token, place)
            else:
                term, priority, waiting = _operator_for_operand(
                    value, waiting, operators, length_hint(stream)
                )
                if term is value and kind != NAME:
                    raise _missing_term(token)
        elif kind in (CONSTANT, NEGATIVE):
            term = value
        elif kind == OPEN:
            enclosing = (waiting, place, items, enclosing)
            waiting, place, items = None, _PLACES[token], []
        elif kind == TEXT:
            term = text_term(value, syntax.double_quotes if token[0] == '"' else syntax.back_quotes)
        else:
            raise Malformed(atom("dicts_not_supported"), len(token) - 1)
    raise AssertionError("a clause ends in a full stop")


def _reduce(term: Term, priority: int, waiting: Waiting, limit: int) -> tuple[Term, int, Waiting]:
    """Give an operand to the waiting operators whose priority is within the limit."""
    while waiting is not None and waiting[0].priority <= limit:
        operator, left, left_priority, remaining, waiting = waiting
        if priority > operator.right or left_priority > operator.left:
            raise Misplaced(Malformed(atom("operator_clash")), remaining)
        if left is None:
            term = [operator.functor, term]
        elif operator.fixity == INFIX:
            term = [operator.functor, left, term]
        else:  # `[]` or `{}` as a postfix operator: `a[1]` is `[]([1], a)`
            term = [functor(operator.name, 2), term, left]
        priority = operator.priority
    return term, priority, waiting


def _apply_postfix(operator: Operator, operand: Term, priority: int) -> Term:
    if priority > operator.left:
        raise Malformed(atom("operator_clash"))
    return [operator.functor, operand]


def _reinterpret(waiting: Waiting, operators: Definitions, limit: int) -> tuple[Term, int, Waiting]:
    """Make an operand of the last operator, which turns out to have none on its right.

    A prefix operator becomes an atom, and an infix one a postfix one if it can. The term is None
    if that is impossible, or if the operator's operand could have the priority `limit`.
    """
    if waiting is not None and waiting[0].right < limit:
        operator, left, _, _, outer = waiting
        if left is None:
            return operator.name, 0, outer
        if postfix := operators[operator.name][POSTFIX]:
            return [postfix.functor, left], postfix.priority, outer
    return None, 0, waiting


def _operator_for_operand(
    name: Term, waiting: Waiting, operators: Definitions, remaining: int
) -> tuple[Term, int, Waiting]:
    """Take an operator's name where an operand is due: as an operator if possible, or an atom."""
    prefix, infix, postfix = operators.get(name, UNDEFINED)
    if prefix:
        return None, 0, (prefix, None, 0, remaining, waiting)
    for operator in filter(None, (infix, postfix)):
        term, priority, waiting = _reinterpret(waiting, operators, operator.left)
        if term is not None:
            term, priority, waiting = _reduce(term, priority, waiting, operator.left)
            if operator is infix:
                return None, 0, (operator, term, priority, remaining, waiting)
            return _apply_postfix(operator, term, priority), operator.priority, waiting
    return name, 0, waiting


def _last_operand(
    waiting: Waiting, operators: Definitions, token: str
) -> tuple[Term, int, Waiting]:
    """The operand to use when a term ends just after an operator."""
    term, priority, waiting = _reinterpret(waiting, operators, MAX_PRIORITY + 1)
    if term is not None or waiting is None:
        return term, priority, waiting
    message = f"`{waiting[0].name}` needs a term after it"
    while waiting[-1] is not None:
        waiting = waiting[-1]
    if waiting[0].name in (",", ";"):
        raise Malformed(compound("punct", waiting[0].name, token or "."), 0, message)
    raise Malformed(atom("operator_balance"), 0, message)


def _empty_brackets(place: tuple[str, ...], items: Term, token: str) -> Term:
    """The term for a bracket that ends where a term is due, as in `f()`."""
    if token == place[0]:
        if place is _BRACES:
            return atom("{}")
        if place is _ELEMENT and not items:
            return NIL
        if place is _ARGUMENT and len(items) == 1:
            return [functor(items[0], 0)]
    raise _missing_term(token)


def _missing_term(token: str) -> Malformed:
    if token in (",", "|"):
        return Malformed(atom("quoted_punctuation"))
    return Malformed(atom("cannot_start_term" if token else "end_of_clause"))


def _unexpected(kind: int, token: str, place: tuple[str, ...]) -> Malformed:
    if kind != CLOSE:
        return Malformed(atom("operator_expected"))
    wanted = place[0]
    if token == END:
        return Malformed(atom("operator_expected"), 0, f"`{wanted}` is missing")
    message = f"`{wanted}` expected, not `{token}`" if wanted else f"`{token}` closes nothing"
    return Malformed(atom("cannot_start_term"), 0, message)
