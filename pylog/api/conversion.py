"""Between Python values and the engine's terms. Both ways keep sharing, at any depth."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from numbers import Integral, Rational
from sys import intern

from pylog import terms
from pylog.api.fold import CyclicValue, fold
from pylog.api.values import NESTED, String, Term, Variable, parts_of
from pylog.syntax import STANDARD_OPERATORS, OperatorTable, format_term
from pylog.syntax.cycles import factor_cycles
from pylog.terms import CONS, NIL, Blob, Var, deref, functor, make_list, new_var, split_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_AT = functor("@", 1)
_CONSTANTS = {"none": None, "true": True, "false": False}
_CONSTANT_NAMES = {value: name for name, value in _CONSTANTS.items()}


def to_prolog(value: Any, variables: dict[str, Var]) -> terms.Term:
    """The term for a value. `variables` gives the variable of each name, and gains new ones."""
    if type(value) is str:
        return intern(value)
    if type(value) is int:
        return value
    return fold(value, NESTED, parts_of, lambda leaf: _prolog_leaf(leaf, variables), _prolog_branch)


def _prolog_branch(value: Any, parts: list[terms.Term]) -> terms.Term:
    if type(value) is Term:
        return [functor(value.name, len(parts)), *parts]
    return make_list(parts)


def _prolog_leaf(value: Any, variables: dict[str, Var]) -> terms.Term:
    if type(value) is int or isinstance(value, Blob):
        return value
    if isinstance(value, str):
        text = str.__str__(value)  # an exact `str`, whatever a subclass would say
        return terms.String(text) if isinstance(value, String) else intern(text)
    if isinstance(value, float):
        return float(value)
    if value is None or isinstance(value, bool):
        return [_AT, _CONSTANT_NAMES[value]]
    if isinstance(value, Variable):
        return new_var() if value.name == "_" else variables.setdefault(value.name, new_var())
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Rational):
        return int(value.numerator) if value.denominator == 1 else Fraction(value)
    if isinstance(value, (list, tuple)):  # a subclass, such as a named tuple
        return to_prolog(list(value), variables)
    raise TypeError(
        f"a {type(value).__name__} has no Prolog form: "
        "use a str, a number, a list, a Term, a String, a Variable, a bool or None"
    )


def to_python(term: terms.Term) -> Any:
    """The value of a term. A cyclic term becomes `@(Template, Substitutions)`, as when written."""
    while type(term) is Var and term.ref is not None:
        term = term.ref
    if type(term) is str or type(term) is int:
        return term
    if type(term) is not list:
        return _python_leaf(term)
    try:
        return fold(term, (list,), _prolog_parts, _python_leaf, _python_branch)
    except CyclicValue:
        return to_python(factor_cycles(term, numbered=False))


def _prolog_parts(term: terms.Term) -> list[terms.Term]:
    """A compound's arguments; or all the elements of a list, and then its tail."""
    if term[0] is not CONS:
        return [deref(arg) for arg in term[1:]]
    items, tail = split_list(term)
    if terms.is_compound(tail, CONS):
        raise CyclicValue
    items.append(tail)
    return items


def _python_branch(term: terms.Term, parts: list[Any]) -> Any:
    if term[0] is CONS:
        tail = parts.pop()
        if type(tail) is list:
            return parts
        for item in reversed(parts):
            tail = Term(CONS.name, item, tail)
        return tail
    if term[0] is _AT and type(parts[0]) is str and parts[0] in _CONSTANTS:
        return _CONSTANTS[parts[0]]
    return Term(term[0].name, *parts)


def _python_leaf(term: terms.Term) -> Any:
    if type(term) is Var:
        return Variable(f"_G{terms.serial_of(term)}")
    if type(term) is terms.String:
        return String(term.text)
    return [] if term is NIL else term


def named_variables(parts: Sequence[terms.Term]) -> dict[str, Var]:
    """The variables in these terms, by the names that `to_python` gives them."""
    return {_python_leaf(var).name: var for var in terms.term_variables([None, *parts])}


def is_truth_value(term: terms.Term) -> bool:
    return terms.is_compound(term, _AT) and term[1] in ("true", "false")


def to_text(value: Any, operators: OperatorTable = STANDARD_OPERATORS, **options: Any) -> str:
    """A value as `writeq/1` shows it. The options are those of `format_term`."""
    variables: dict[str, Var] = {}
    term = to_prolog(value, variables)
    names = {var: name for name, var in variables.items()}
    return format_term(term, operators, quoted=True, variable_names=names, **options)
