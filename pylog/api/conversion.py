"""Between Python values and the engine's terms. Both ways keep sharing, at any depth."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from numbers import Rational
from sys import intern, modules

from pylog import terms
from pylog.api.values import NESTED, String, Term, Variable, parts_of
from pylog.syntax import STANDARD_OPERATORS, OperatorTable, format_term
from pylog.syntax.cycles import factor_cycles
from pylog.terms import CONS, NIL, PAIR, Blob, Var, deref, functor, make_list, new_var, split_list
from pylog.terms.fold import CyclicValue, fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_AT = functor("@", 1)
_DATE = functor("date", 3)
_DICT = functor("dict", 1)
_MAX_EXPONENT = 1_000_000
_CONSTANTS = {"none": None, "true": True, "false": False}
_CONSTANT_NAMES = {value: name for name, value in _CONSTANTS.items()}


def to_prolog(value: Any, variables: dict[str, Var]) -> terms.Term:
    """The term for a value. `variables` gives the variable of each name, and gains new ones."""
    if type(value) is str:
        return intern(value)
    if type(value) is int or type(value) is float:
        return value
    if type(value) not in NESTED:
        return _prolog_leaf(value, variables)
    parts = parts_of(value)
    if not any(map(NESTED.__contains__, map(type, parts))):
        return _prolog_branch(value, [_prolog_leaf(part, variables) for part in parts])
    return fold(value, NESTED, parts_of, lambda leaf: _prolog_leaf(leaf, variables), _prolog_branch)


def _prolog_branch(value: Any, parts: list[terms.Term]) -> terms.Term:
    if type(value) is Term:
        return [functor(value.name, len(parts)), *parts]
    if type(value) is list:
        return make_list(parts)
    if type(value) is tuple:
        return [functor("tuple", len(parts)), *parts]
    pairs = [[PAIR, *pair] for pair in zip(parts[::2], parts[1::2], strict=True)]
    return [_DICT, make_list(pairs)]


def _prolog_leaf(value: Any, variables: dict[str, Var]) -> terms.Term:
    if type(value) is str:
        return intern(value)
    if type(value) is int or isinstance(value, Blob):
        return value
    if value is None or type(value) is bool:
        return [_AT, _CONSTANT_NAMES[value]]
    if type(value).__name__ == "date" and is_a(value, "datetime", "date"):  # common in tables
        return [_DATE, value.year, value.month, value.day]
    if isinstance(value, str):
        text = str.__str__(value)  # an exact `str`, whatever a subclass would say
        return terms.String(text) if isinstance(value, String) else intern(text)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, Variable):
        return new_var() if value.name == "_" else variables.setdefault(value.name, new_var())
    if type(value) is Fraction:
        return value.numerator if value.denominator == 1 else value
    return to_prolog(_equivalent(value), variables)


def _equivalent(value: Any) -> Any:
    """The basic value that stands for one of another type."""
    if is_a(value, "enum", "Enum"):
        return value.value
    if is_a(value, "numpy", "generic", "ndarray"):
        return _from_numpy(value)
    if is_a(value, "datetime", "date", "time"):
        from pylog.api.dates import date_term

        return date_term(value) if value == value else None  # pandas' NaT is a datetime
    if is_a(value, "decimal", "Decimal"):
        return _from_decimal(value)
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, (list, range)):
        return list(value)
    if isinstance(value, (tuple, Mapping)):
        return tuple(value) if isinstance(value, tuple) else dict(value)
    raise _no_form(value)


def is_a(value: object, module: str, *kinds: str) -> bool:
    """`isinstance`, without importing the module: until someone has, it has no instances."""
    found = modules.get(module)
    return found is not None and isinstance(value, tuple([getattr(found, k, ()) for k in kinds]))


def _from_numpy(value: Any) -> Any:
    if value.ndim:
        return list(value)
    match value.dtype.kind:
        case "f":
            return float(value)
        case "b" | "i" | "u" | "U" | "O":
            return value.item()
        case "M":  # `item` gives a bare count for a unit that is finer than Python's
            item = value.item()
            moment = value.astype("datetime64[us]").item() if type(item) is int else item
            if type(moment) is not int:
                return moment
    raise _no_form(value)


def _from_decimal(value: Any) -> Fraction | float:
    if not value.is_finite():
        return float(value)
    if abs(value.adjusted()) > _MAX_EXPONENT:
        raise ValueError(f"the Decimal {value} has too many digits to be written out exactly")
    return Fraction(value)


def _no_form(value: object) -> TypeError:
    return TypeError(
        f"a value of type {type(value).__name__} has no Prolog form: use a str, a number, a bool, "
        "None, a date, a list, a tuple, a dict or a Term, or pass it whole as Opaque(value)"
    )


def to_python(term: terms.Term) -> Any:
    """The value of a term. A cyclic term becomes `@(Template, Substitutions)`, as when written."""
    while type(term) is Var and term.ref is not None:
        term = term.ref
    if type(term) is str or type(term) is int or type(term) is float:
        return term
    if type(term) is not list:
        return _python_leaf(term)
    try:
        parts = _prolog_parts(term)
        if list not in map(type, parts):
            return _python_branch(term, [_python_leaf(part) for part in parts])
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
    name = term[0].name
    if name == "tuple":
        return tuple(parts)
    value = Term(name, tuple(parts))
    if name == "date" or name == "time":
        from pylog.api.dates import date_value

        return date_value(value)
    return _dict_value(value) if term[0] is _DICT else value


def _dict_value(term: Term) -> Any:
    """The dict for `dict(Pairs)`, unless a dict would lose some of it."""
    [pairs] = term.args
    if type(pairs) is not list or not all(type(p) is Term and p.name == "-" for p in pairs):
        return term
    try:
        value = dict([pair.args for pair in pairs])
    except (TypeError, ValueError):  # a key that cannot be hashed, or not a pair
        return term
    return value if len(value) == len(pairs) else term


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
