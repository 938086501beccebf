"""A short cut for the terms that programs usually write, several times as fast as `Writer`.

It recurses over small terms made of lists, braces, prefix and infix operations and compounds in
canonical form, and declines the rest. Whatever it writes, `Writer` writes the same.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat

from pylog.syntax.characters import would_merge
from pylog.syntax.operators import ARGUMENT_PRIORITY, MAX_PRIORITY
from pylog.syntax.quoting import quote_atom, quote_text
from pylog.terms import CONS, CURLY, NIL, String, Term, Var, deref, serial_of
from pylog.terms.numerals import float_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.syntax.operators import Definitions, Operator

    # The operators, `quoted`, the steps that are left, `numbervars` and `brace_terms`.
    Style = tuple[Definitions, bool, Iterator[None], bool, bool]

LONG_TEXT = 256
_MOST_COMPOUNDS = 200
_LARGE_INTEGER = 10**LONG_TEXT
_SPECIAL_NAMES = frozenset(("$VAR", "{}"))


class _Declined(Exception):
    pass


def variable_name(number: int) -> str:
    """The name of `'$VAR'(number)`: `A` to `Z`, then `A1` and so on."""
    if number < 0:
        return f"S_{-number}"
    suffix, letter = divmod(number, 26)
    return chr(ord("A") + letter) + (str(suffix) if suffix else "")


def quick_text(
    term: Term,
    operators: Definitions,
    quoted: bool,
    priority: int = MAX_PRIORITY,
    numbervars: bool = True,
    brace_terms: bool = True,
) -> str | None:
    """A dereferenced term as `write/1` or `writeq/1` shows it; None if it is large or unusual."""
    try:
        if type(term) is not list:
            return _leaf(term, quoted)
        style = operators, quoted, repeat(None, _MOST_COMPOUNDS), numbervars, brace_terms
        return _compound(term, priority, style)
    except (_Declined, StopIteration, RecursionError):
        return None


def _compound(term: Term, priority: int, style: Style) -> str:
    operators, quoted, steps, _, _ = style
    next(steps)
    if term[0] is CONS:
        opening, closing, parts = "[", "]", _elements(term, steps)
    elif (name := term[0].name) in _SPECIAL_NAMES or len(term) > LONG_TEXT:
        return _special(term, style)
    elif name in operators and len(term) <= 3:
        prefix, infix, postfix = operators[name]
        operator = infix if len(term) == 3 else prefix
        if len(term) < 2 or operator is None or postfix or name == ".":
            raise _Declined
        text = _infix(operator, term, style) if len(term) == 3 else _prefix(operator, term, style)
        return text if operator.priority <= priority else f"({text})"
    else:
        opening, closing, parts = _leaf(name, quoted) + "(", ")", term[1:]
    texts = []
    for part in parts:
        while type(part) is Var and part.ref is not None:
            part = part.ref
        if type(part) is list:
            texts.append(_compound(part, ARGUMENT_PRIORITY, style))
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


def _special(term: Term, style: Style) -> str:
    operators, quoted, _, numbervars, brace_terms = style
    if len(term) != 2 or term[0].name in operators:
        raise _Declined
    inner = deref(term[1])
    if term[0] is not CURLY:
        if numbervars and type(inner) is int and abs(inner) < 1 << 63:
            return variable_name(inner)
    elif brace_terms:
        is_leaf = type(inner) is not list
        return f"{{{_leaf(inner, quoted) if is_leaf else _compound(inner, MAX_PRIORITY, style)}}}"
    raise _Declined


def _prefix(operator: Operator, term: Term, style: Style) -> str:
    name, operand = _leaf(operator.name, style[1]), _operand(term[1], operator.right, style)
    if not name:
        raise _Declined
    is_spaced = would_merge(name[-1], operand[0]) or would_bind(operator.name, operand[0])
    return f"{name} {operand}" if is_spaced else name + operand


def would_bind(prefix: Term, first: str) -> bool:
    """Whether a prefix operator would become a functor, a dict's tag or a number's sign."""
    return first in "({" or (prefix == "-" and first.isdigit())


def _infix(operator: Operator, term: Term, style: Style) -> str:
    left, right = _operand(term[1], operator.left, style), _operand(term[2], operator.right, style)
    return f"{left}{_spaced(left[-1], operator.name, right[0], style[1])}{right}"


def _operand(term: Term, priority: int, style: Style) -> str:
    while type(term) is Var and term.ref is not None:
        term = term.ref
    if type(term) is list:
        return _compound(term, priority, style)
    if term in style[0] or term == "" or (type(term) is String and not style[1]):
        raise _Declined
    return _leaf(term, style[1])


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
