"""A short cut for the terms that programs usually write, several times as fast as `Writer`.

It recurses over small terms made of lists, infix operations and compounds in canonical form, and
declines the rest. Whatever it writes, `Writer` writes the same.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat

from pylog.syntax.characters import would_merge
from pylog.syntax.operators import ARGUMENT_PRIORITY, MAX_PRIORITY
from pylog.syntax.quoting import quote_atom, quote_text
from pylog.terms import CONS, NIL, String, Term, Var, serial_of
from pylog.terms.numerals import float_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.syntax.operators import Definitions, Operator

LONG_TEXT = 256
_MOST_COMPOUNDS = 200
_LARGE_INTEGER = 10**LONG_TEXT
_SPECIAL_NAMES = frozenset(("$VAR", "{}"))


class _Declined(Exception):
    pass


def quick_text(
    term: Term, operators: Definitions, quoted: bool, priority: int = MAX_PRIORITY
) -> str | None:
    """A dereferenced term as `write/1` or `writeq/1` shows it; None if it is large or unusual."""
    try:
        if type(term) is not list:
            return _leaf(term, quoted)
        return _compound(term, priority, operators, quoted, repeat(None, _MOST_COMPOUNDS))
    except (_Declined, StopIteration, RecursionError):
        return None


def _compound(
    term: Term, priority: int, operators: Definitions, quoted: bool, steps: Iterator[None]
) -> str:
    next(steps)
    if term[0] is CONS:
        opening, closing, parts = "[", "]", _elements(term, steps)
    elif (name := term[0].name) in _SPECIAL_NAMES or len(term) > LONG_TEXT:
        raise _Declined
    elif name in operators and len(term) <= 3:
        _, infix, postfix = operators[name]
        if len(term) < 3 or infix is None or postfix or name == ".":
            raise _Declined
        text = _infix(infix, term, operators, quoted, steps)
        return text if infix.priority <= priority else f"({text})"
    else:
        opening, closing, parts = _leaf(name, quoted) + "(", ")", term[1:]
    texts = []
    for part in parts:
        while type(part) is Var and part.ref is not None:
            part = part.ref
        if type(part) is list:
            texts.append(_compound(part, ARGUMENT_PRIORITY, operators, quoted, steps))
        else:
            texts.append(_leaf(part, quoted))
    return f"{opening}{','.join(texts)}{closing}"


def _elements(cell: Term, steps: Iterator[None]) -> list[Term]:
    items = []
    for _ in steps:
        _, item, cell = cell
        items.append(item)
        while type(cell) is Var:
            cell = cell.ref
        if cell is NIL:
            return items
        if type(cell) is not list or cell[0] is not CONS:
            break
    raise _Declined


def _infix(
    operator: Operator, term: Term, operators: Definitions, quoted: bool, steps: Iterator[None]
) -> str:
    left = _operand(term[1], operator.left, operators, quoted, steps)
    right = _operand(term[2], operator.right, operators, quoted, steps)
    return f"{left}{_spaced(left[-1], operator.name, right[0], quoted)}{right}"


def _operand(
    term: Term, priority: int, operators: Definitions, quoted: bool, steps: Iterator[None]
) -> str:
    while type(term) is Var and term.ref is not None:
        term = term.ref
    if type(term) is list:
        return _compound(term, priority, operators, quoted, steps)
    if term in operators or term == "" or (type(term) is String and not quoted):
        raise _Declined
    return _leaf(term, quoted)


@lru_cache(maxsize=4096)
def _spaced(before: str, name: Term, after: str, quoted: bool) -> str:
    """An infix operator, with the spaces that it needs between these two characters."""
    if name in (",", "|"):
        return str(name)
    if not (text := _leaf(name, quoted)):
        raise _Declined
    if would_merge(before, text[0]):
        return f" {text} "
    return f"{text} " if would_merge(text[-1], after) else text


def _leaf(term: Term, quoted: bool) -> str:
    kind = type(term)
    if kind is str:
        if len(term) <= LONG_TEXT:
            return _quoted_atom(term) if quoted else term
    elif kind is int:
        if abs(term) < _LARGE_INTEGER:
            return f"{term}"
    elif term is NIL:
        return "[]"
    elif kind is float:
        return float_text(term)
    elif kind is Var:
        return f"_{serial_of(term)}"
    elif kind is String and len(term.text) <= LONG_TEXT and term.text.isprintable():
        return quote_text(term.text, '"') if quoted else term.text
    raise _Declined


@lru_cache(maxsize=4096)
def _quoted_atom(name: str) -> str:
    if not (name.isascii() and name.isprintable()):  # options decide how it is shown
        raise _Declined
    return quote_atom(name)
