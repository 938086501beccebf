"""Tests of what kind of term something is."""

from __future__ import annotations

from fractions import Fraction

from pylog.engine.declarations import PURE, builtin
from pylog.terms import (
    CONS,
    NIL,
    NUMBER_TYPES,
    Blob,
    String,
    Term,
    Var,
    atom,
    deref,
    is_cyclic,
    is_ground,
    split_list,
)
from pylog.terms.lists import skip_list
from pylog.terms.walk import variable_occurrences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine


@builtin("var(+term)", PURE, iso=True)
def var(m: Machine, term: Term) -> bool:
    """The term is an unbound variable."""
    return type(term) is Var


@builtin("nonvar(+term)", PURE, iso=True)
def nonvar(m: Machine, term: Term) -> bool:
    """The term is not an unbound variable."""
    return type(term) is not Var


@builtin("atom(+term)", PURE, iso=True)
def atom_(m: Machine, term: Term) -> bool:
    """The term is an atom. `[]` is not one."""
    return type(term) is str


@builtin("number(+term)", PURE, iso=True)
def number(m: Machine, term: Term) -> bool:
    """The term is an integer, a rational or a float."""
    return type(term) in NUMBER_TYPES


@builtin("integer(+term)", PURE, iso=True)
def integer(m: Machine, term: Term) -> bool:
    """The term is an integer."""
    return type(term) is int


@builtin("float(+term)", PURE, iso=True)
def float_(m: Machine, term: Term) -> bool:
    """The term is a float."""
    return type(term) is float


@builtin("rational(+term)", PURE)
def rational(m: Machine, term: Term) -> bool:
    """The term is an integer or a rational."""
    return type(term) is int or type(term) is Fraction


@builtin("string(+term)", PURE)
def string(m: Machine, term: Term) -> bool:
    """The term is a string."""
    return type(term) is String


@builtin("atomic(+term)", PURE, iso=True)
def atomic(m: Machine, term: Term) -> bool:
    """The term is neither a variable nor a compound."""
    return type(term) is not Var and type(term) is not list


@builtin("compound(+term)", PURE, iso=True)
def compound(m: Machine, term: Term) -> bool:
    """The term is a compound."""
    return type(term) is list


@builtin("callable(+term)", PURE, iso=True)
def callable_(m: Machine, term: Term) -> bool:
    """The term is an atom or a compound."""
    return type(term) is str or type(term) is list


@builtin("is_list(+term)", PURE)
def is_list(m: Machine, term: Term) -> bool:
    """The term is a list that ends in `[]`."""
    return skip_list(term)[1] is NIL


@builtin("ground(+term)", PURE, iso=True)
def ground(m: Machine, term: Term) -> bool:
    """The term holds no unbound variable."""
    return is_ground(term)


@builtin("cyclic_term(+term)", PURE)
def cyclic_term(m: Machine, term: Term) -> bool:
    """The term contains itself, or has a part that does."""
    return is_cyclic(term)


@builtin("acyclic_term(+term)", PURE, iso=True)
def acyclic_term(m: Machine, term: Term) -> bool:
    """The term is finite."""
    return not is_cyclic(term)


@builtin("nonground(+term, -term)", PURE)
def nonground(m: Machine, term: Term) -> Var | None:
    """The first unbound variable in the term. Fails if there is none."""
    return next(variable_occurrences(term), None)


@builtin("blob(+term, -term)", PURE)
def blob(m: Machine, term: Term) -> str | None:
    """The term is an atom, `[]` or a handle such as a stream, and is of this kind."""
    if type(term) is str:
        return "text" if max(term, default="") <= "\xff" else "ucs_text"
    if term is NIL:
        return "reserved_symbol"
    return atom(term.kind) if isinstance(term, Blob) else None


@builtin("is_most_general_term(+term)", PURE)
def is_most_general_term(m: Machine, term: Term) -> bool:
    """The term is an atom, or a compound or a list of distinct variables."""
    if type(term) is not list:
        return type(term) is str or term is NIL
    parts, tail = split_list(term) if term[0] is CONS else (list(map(deref, term[1:])), NIL)
    return tail is NIL and len({part for part in parts if type(part) is Var}) == len(parts)
