"""The argument checks that signatures name.

Each takes a dereferenced term, and returns its Python value or raises SWI-Prolog's error.
The check `term` accepts anything. A subject adds checks of its own with `@check`.
"""

from __future__ import annotations

from collections.abc import Callable

from pylog.terms import NIL, NUMBER_TYPES, Term, Var, list_items, split_list
from pylog.terms.errors import (
    Thrown,
    domain_error,
    instantiation_error,
    type_error,
    uninstantiation_error,
)
from pylog.terms.text import (
    atomic_text_of,
    is_character,
    is_code,
    list_text_of,
    strict_text_of,
    text_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Check = TypeVar("Check", bound=Callable[[Term], Term])

CHECKS: dict[str, Callable[[Term], Term]] = {}


def check(name: str) -> Callable[[Check], Check]:
    def register(function: Check) -> Check:
        if CHECKS.setdefault(name, function) is not function:
            raise ValueError(f"the check {name} is declared twice")
        return function

    return register


def wrong_type(expected: str, term: Term) -> Thrown:
    """The error for a dereferenced term that is unbound, or not of the expected type."""
    return instantiation_error() if type(term) is Var else type_error(expected, term)


@check("nonvar")
def must_be_bound(term: Term) -> Term:
    if type(term) is Var:
        raise instantiation_error()
    return term


@check("var")
def must_be_unbound(term: Term) -> Var:
    if type(term) is not Var:
        raise uninstantiation_error(term)
    return term


@check("atom")
def must_be_atom(term: Term) -> str:
    if type(term) is not str:
        raise wrong_type("atom", term)
    return term


@check("atomic")
def must_be_atomic(term: Term) -> Term:
    if type(term) is Var or type(term) is list:
        raise wrong_type("atomic", term)
    return term


@check("integer")
def must_be_integer(term: Term) -> int:
    if type(term) is not int:
        raise wrong_type("integer", term)
    return term


@check("count")
def must_be_count(term: Term) -> int:
    if (term if type(term) is int else must_be_integer(term)) < 0:
        raise domain_error("not_less_than_zero", term)
    return term  # type: ignore[no-any-return]


@check("number")
def must_be_number(term: Term) -> Term:
    if type(term) not in NUMBER_TYPES:
        raise wrong_type("number", term)
    return term


@check("bool")
def must_be_bool(term: Term) -> bool:
    if type(term) is not str or term not in ("true", "false", "on", "off"):
        raise wrong_type("bool", term)
    return term in ("true", "on")


@check("compound")
def must_be_compound(term: Term) -> Term:
    if type(term) is not list:
        raise wrong_type("compound", term)
    return term


@check("callable")
def must_be_callable(term: Term) -> Term:
    if type(term) is not str and type(term) is not list:
        raise wrong_type("callable", term)
    return term


@check("list")
def must_be_list(term: Term) -> list[Term]:
    return list_items(term)


@check("partial_list")
def must_be_partial_list(term: Term) -> Term:
    tail = split_list(term)[1]
    if tail is not NIL and type(tail) is not Var:
        raise type_error("list", term)
    return term


@check("character")
def must_be_character(term: Term) -> str:
    if not is_character(term):
        raise wrong_type("character", term)
    return term  # type: ignore[no-any-return]


@check("code")
def must_be_code(term: Term) -> int:
    if not is_code(must_be_integer(term)) or 0xD800 <= term <= 0xDFFF:
        raise type_error("character_code", term)
    return term  # type: ignore[no-any-return]


check("text")(text_of)
check("strict_text")(strict_text_of)
check("atomic_text")(atomic_text_of)
check("list_text")(list_text_of)
