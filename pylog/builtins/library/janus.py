"""Calling Python from Prolog, with the calls and the data conversion of SWI-Prolog's janus."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from fractions import Fraction
from importlib import import_module

from pylog.builtins.options import choice, option_values
from pylog.engine.callbacks import Opaque, each_solution, prolog_exception
from pylog.engine.checks import must_be_atom, wrong_type
from pylog.engine.declarations import HOST, PURE, builtin, control
from pylog.engine.machine import Frame, Machine
from pylog.syntax import format_term
from pylog.terms import (
    COLON,
    COMMA,
    CONS,
    CURLY,
    EQUALS,
    NIL,
    NUMBER_TYPES,
    PAIR,
    String,
    Term,
    Var,
    atom,
    compound,
    deref,
    functor,
    is_compound,
    is_cyclic,
    list_items,
    make_list,
)  # fmt: skip
from pylog.terms.errors import domain_error, instantiation_error, representation_error
from pylog.terms.fold import fold
from pylog.terms.text import chars_of, codes_of, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CONSTANTS = {"none": None, "true": True, "false": False}
_TEXT_FORMS: dict[str, Callable[[str], Term]] = {
    "atom": atom, "string": String, "codes": codes_of, "chars": chars_of,
}  # fmt: skip


@builtin("py_call(+term)", HOST, module="janus")
def py_call_for_effect(m: Machine, call: Term) -> bool:
    """Call Python, and ignore the result."""
    _in_python(lambda: _evaluate(m, call))
    return True


@builtin("py_call(+term, -term)", HOST, module="janus")
def py_call(m: Machine, call: Term, options: Term = NIL) -> Term:
    """Evaluate a chain such as `math:sqrt(2)` or `Object:method(key=1):attribute` in Python."""
    convert = _Results(options).term
    return _in_python(lambda: convert(_evaluate(m, call)))


@builtin("py_call(+term, -term, +term)", HOST, module="janus")
def py_call_with_options(m: Machine, call: Term, options: Term) -> Term:
    """As `py_call/2`, with the options `py_object(Bool)` and `py_string_as(Type)`."""
    return py_call(m, call, options)


@control("py_iter(+term, -term)", HOST, module="janus")
def py_iter(m: Machine, call: Term, value: Term, k: Frame) -> Frame:
    """Give each item of a Python iterable in turn, taking it only when it is needed."""
    return py_iter_with_options(m, call, value, NIL, k)


@control("py_iter(+term, -term, +term)", HOST, module="janus")
def py_iter_with_options(m: Machine, call: Term, value: Term, options: Term, k: Frame) -> Frame:
    """As `py_iter/2`, with the options of `py_call/3`."""
    convert = _Results(options).term
    items = _in_python(lambda: iter(_evaluate(m, call)))
    # The program may hold the iterator and go on with it later, so it is not closed.
    converted = (convert(item) for item in items)
    return each_solution(m, converted, lambda term: m.unify(value, term), k)


@builtin("py_setattr(+term, +atom, +term)", HOST, module="janus")
def py_setattr(m: Machine, target: Term, name: str, value: Term) -> bool:
    """Set an attribute of a Python object or module."""
    _in_python(lambda: setattr(_evaluate(m, target), name, _value(m, _acyclic(value))))
    return True


@builtin("py_is_object(+term)", PURE, module="janus")
def py_is_object(m: Machine, term: Term) -> bool:
    """True if the term is a reference to a Python object."""
    return type(term) is Opaque


def _in_python(action: Callable[[], Any]) -> Any:
    try:
        return action()
    except Exception as raised:
        raise prolog_exception(raised) from None


# From Prolog to Python


def _acyclic(term: Term) -> Term:
    if is_cyclic(term):
        raise representation_error("cyclic_term")
    return term


def _evaluate(m: Machine, call: Term) -> Any:
    first, *steps = _operands(_acyclic(call), COLON)
    if type(first) is Opaque:
        target = first.value
    elif type(first) is str:
        target = import_module(first)
    else:
        target = _step(m, builtins, first)
    for step in steps:
        target = _step(m, target, step)
    return target


def _operands(term: Term, operator: Term) -> list[Term]:
    """The dereferenced operands of a chain of one operator, from left to right."""
    found, pending = [], [term]
    while pending:
        term = deref(pending.pop())
        if is_compound(term, operator):
            pending += term[2], term[1]
        else:
            found.append(term)
    return found


def _step(m: Machine, target: Any, step: Term) -> Any:
    if type(step) is str:
        return getattr(target, step)
    if type(step) is not list or type(step[0].name) is not str:
        raise wrong_type("py_callable", step)
    args, keywords = [], {}
    for arg in map(deref, step[1:]):
        if is_compound(arg, EQUALS):
            keywords[must_be_atom(deref(arg[1]))] = _value(m, arg[2])
        else:
            args.append(_value(m, arg))
    return getattr(target, step[0].name)(*args, **keywords)


def _value(m: Machine, term: Term) -> Any:
    return fold(deref(term), (list,), _parts, _leaf, lambda node, parts: _container(m, node, parts))


def _parts(term: Term) -> list[Term]:
    """The terms inside a compound that are converted in their turn."""
    if term[0] is CONS:
        return list_items(term)
    if term[0] is CURLY:
        pairs = _operands(term[1], COMMA)
        if not all(is_compound(pair, COLON) for pair in pairs):
            raise domain_error("py_term", term)
        return [deref(part) for pair in pairs for part in pair[1:]]
    return [deref(arg) for arg in term[1:]] if term[0].name in ("-", "py", "py_set") else []


def _leaf(term: Term) -> Any:
    if type(term) is str or type(term) in NUMBER_TYPES:
        return term
    if type(term) is String:
        return term.text
    if type(term) is Opaque:
        return term.value
    if term is NIL:
        return []
    raise instantiation_error() if type(term) is Var else domain_error("py_term", term)


def _container(m: Machine, term: Term, parts: list[Any]) -> Any:
    if term[0] is CONS:
        return parts
    if term[0].name == "-":
        return tuple(parts)
    match term[0].name, *map(deref, term[1:]):
        case "{}", _:
            return dict(zip(parts[::2], parts[1::2], strict=True))
        case "py", inside if inside == "{}" or is_compound(inside, CURLY):
            return {} if inside == "{}" else parts[0]
        case "py_set", _ if type(parts[0]) is list:
            return set(parts[0])
        case "@", str(name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case "eval", call:
            return _evaluate(m, call)
        case "string", text:
            return text_of(text)
        case "#", shown:
            operators = m.world.database.module("user").operators
            return format_term(shown, operators, quoted=type(shown) is list)
    raise domain_error("py_term", term)


# From Python to Prolog


class _Results:
    """Converts results as the options of a call ask."""

    def __init__(self, options: Term) -> None:
        given = option_values(options)
        as_object = choice(given.get("py_object", "false"), "bool", ("true", "false")) == "true"
        self._containers = (tuple,) if as_object else (tuple, list, dict, set, frozenset)
        self._as_object = as_object
        form = choice(given.get("py_string_as", "atom"), "py_string_as", _TEXT_FORMS)
        self._text = _TEXT_FORMS[form]

    def term(self, value: Any) -> Term:
        return fold(value, self._containers, _items, self._leaf, _compound)

    def _leaf(self, value: Any) -> Term:
        if value is None or type(value) is bool:
            return compound("@", str(value).lower())
        if self._as_object and type(value) not in (int, float, str):
            return Opaque(value)
        if isinstance(value, Enum):
            return atom(value.name)
        if isinstance(value, str):
            return self._text(str.__str__(value))
        if isinstance(value, Fraction):
            return value.numerator if value.denominator == 1 else Fraction(value)
        if isinstance(value, (int, float)):
            return int(value) if isinstance(value, int) else float(value)
        if isinstance(value, (tuple, dict)):
            return self.term(tuple(value) if isinstance(value, tuple) else dict(value))
        return self.term(list(value)) if isinstance(value, (Sequence, Iterator)) else Opaque(value)


def _items(value: Any) -> list[Any]:
    return [part for item in value.items() for part in item] if type(value) is dict else list(value)


def _compound(value: Any, parts: list[Term]) -> Term:
    if type(value) is list:
        return make_list(parts)
    if type(value) is tuple:
        return [functor(PAIR.name, len(parts)), *parts]
    if type(value) is not dict:
        return compound("py_set", make_list(parts))
    if not parts:
        return compound("py", "{}")
    *pairs, body = [[COLON, *pair] for pair in zip(parts[::2], parts[1::2], strict=True)]
    for pair in reversed(pairs):
        body = [COMMA, pair, body]
    return [CURLY, body]
