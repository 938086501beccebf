"""Taking compounds apart, building them, copying them and changing them in place."""

from __future__ import annotations

import sys
from collections.abc import Iterable

from pylog.builtins.cost import afford_terms
from pylog.engine.checks import (
    must_be_atom,
    must_be_atomic,
    must_be_count,
    must_be_partial_list,
    wrong_type,
)
from pylog.engine.declarations import PURE, STATE, builtin, nondeterministic
from pylog.terms import (
    CONS,
    NIL,
    PAIR,
    Blob,
    Term,
    Undo,
    Var,
    copy_term,
    deref,
    functor,
    is_compound,
    list_items,
    make_list,
    split_list,
    term_variables,
)
from pylog.terms.build import ARGUMENT_BYTES, fresh_variables
from pylog.terms.errors import (
    domain_error,
    instantiation_error,
    representation_error,
    type_error,
)
from pylog.terms.walk import SMALL_TERM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_FUNCTOR_TYPES = ("atom", "atomic", "callable", "compound")


def _is_name(term: Term) -> bool:
    return type(term) is str or term is NIL or isinstance(term, Blob)


def _must_be_name(term: Term) -> Term:
    if not _is_name(term):
        raise wrong_type("atom", term)
    return term


def _skeleton(m: Machine, name: Term, arity: int) -> Term:
    if type(name) is not str:
        _must_be_name(name)
    if arity > SMALL_TERM:
        if arity > 2 * sys.maxsize + 1:
            raise representation_error("size_t")
        afford_terms(m, arity * ARGUMENT_BYTES)
    return [functor(name, arity), *fresh_variables(arity)]


@builtin("functor(?term, ?term, ?term)", PURE, iso=True)
def functor_of(m: Machine, term: Term, name: Term, arity: Term) -> tuple[Term, Term, int]:
    """The name and arity of a term. An unbound term is built from them, with fresh arguments."""
    if type(term) is list:
        if len(term) == 1:
            raise domain_error("compound_non_zero_arity", term)
        return term, term[0].name, len(term) - 1
    if type(term) is not Var:
        return term, term, 0
    must_be_atomic(name)
    return (_skeleton(m, name, arity) if must_be_count(arity) else name), name, arity


@builtin("functor(?term, ?term, ?term, ?atom)", PURE)
def typed_functor(
    m: Machine, term: Term, name: Term, arity: Term, kind: Term
) -> tuple[Term, Term, int, str] | None:
    """Like `functor/3`, with a type that tells `f` from `f()`.

    The type is `atom`, `atomic`, `compound` or `callable`.
    """
    if type(term) is Var:
        if type(kind) is not Var and kind not in _FUNCTOR_TYPES:
            raise domain_error("functor_type", kind)
        must_be_atomic(name)
        if must_be_count(arity) or (_is_name(name) and must_be_atom(kind) == "compound"):
            term = _skeleton(m, name, arity)
        else:
            term = name
    if type(term) is list:
        return term, term[0].name, len(term) - 1, kind if kind == "callable" else "compound"
    if _is_name(term):
        return term, term, 0, kind if kind == "callable" else "atom"
    return term, term, 0, "atomic"


@nondeterministic("arg(?term, +compound, -term)", PURE, iso=True)
def arg(m: Machine, position: Term, term: Term) -> Iterable[tuple[int, Term]]:
    """The argument of a compound at a position, counted from 1."""
    if type(position) is int and 0 < position < len(term):
        return ((position, term[position]),)
    if type(position) is Var:
        return ((index, term[index]) for index in range(1, len(term)))
    must_be_count(position)
    return ()


@builtin("=..(?term, ?term)", PURE, iso=True)
def univ(m: Machine, term: Term, parts: Term) -> tuple[Term, Term] | None:
    """The list of a term's name and arguments."""
    if type(term) is Var:
        return _from_parts(parts), parts
    if type(term) is list and len(term) == 1:
        raise domain_error("compound_non_zero_arity", term)
    items = [term[0].name, *term[1:]] if type(term) is list else [term]
    if type(parts) is Var:
        return term, make_list(items)
    return (term, parts) if _unify_in_order(m, items, parts) else None


def _unify_in_order(m: Machine, items: list[Term], cell: Term) -> bool:
    """Unify with a list. A tail that is no list is an error only if unification gets that far."""
    for done, item in enumerate(items):
        if not is_compound(cell, CONS):
            return m.unify(must_be_partial_list(cell), make_list(items[done:]))
        if not m.unify(cell[1], item):
            return False
        cell = deref(cell[2])
    return not is_compound(cell, CONS) and m.unify(must_be_partial_list(cell), NIL)


def _from_parts(parts: Term) -> Term:
    items, tail = split_list(parts)
    if not items:
        raise domain_error("non_empty_list", tail) if tail is NIL else wrong_type("list", tail)
    if len(items) == 1 and tail is NIL:
        return must_be_atomic(items[0])
    items[0] = functor(_must_be_name(items[0]), len(items) - 1)
    if tail is not NIL:
        raise instantiation_error() if type(tail) is Var else type_error("list", parts)
    return items


@builtin("compound_name_arity(?compound, ?term, ?term)", PURE)
def compound_name_arity(m: Machine, term: Term, name: Term, arity: Term) -> tuple[Term, Term, int]:
    """The name and arity of a compound, which may have no arguments."""
    if type(term) is Var:
        term = _skeleton(m, _must_be_name(name), must_be_count(arity))
    return term, term[0].name, len(term) - 1


@builtin("compound_name_arguments(?compound, ?term, ?term)", PURE)
def compound_name_arguments(
    m: Machine, term: Term, name: Term, arguments: Term
) -> tuple[Term, Term, Term]:
    """The name of a compound and the list of its arguments, which may be empty."""
    if type(term) is Var:
        items = list_items(arguments)
        return [functor(_must_be_name(name), len(items)), *items], name, arguments
    must_be_partial_list(split_list(arguments)[1])
    return term, term[0].name, make_list(term[1:])


@builtin("copy_term(+term, -term)", PURE, iso=True)
@builtin("duplicate_term(+term, -term)", PURE)
def copy(m: Machine, term: Term) -> Term:
    """A copy of the term with fresh variables, which keep the attributes of the old."""
    return m.copy(term)


@builtin("copy_term_nat(+term, -term)", PURE)
def copy_without_attributes(m: Machine, term: Term) -> Term:
    """A copy of the term with fresh variables that have no attributes."""
    return copy_term(term)


@builtin("copy_term(+term, +term, -term, -term)", PURE)
@builtin("copy_term_nat(+term, +term, -term, -term)", PURE)
def copy_renaming(m: Machine, renamed: Term, term: Term) -> tuple[Term, Term]:
    """Copies of both terms, in which only the variables of the first are fresh."""
    fresh = set(term_variables(renamed))
    kept = {var: var for var in term_variables(term) if var not in fresh}
    _, renamed, term = copy_term([PAIR, renamed, term], kept)
    return renamed, term


@builtin("setarg(+count, +nonvar, +term)", PURE)
def setarg(m: Machine, position: int, term: Term, value: Term) -> bool:
    """Replace an argument of a compound, until backtracking puts it back."""
    if type(term) is not list or not 0 < position < len(term):
        return False
    old = term[position]
    if type(old) is Var and type(deref(old)) is Var:
        return m.unify(old, value)
    m.trail.append(Undo(term, position, old))
    term[position] = value
    return True


@builtin("nb_setarg(+count, +nonvar, +term)", STATE)
def nb_setarg(m: Machine, position: int, term: Term, value: Term) -> bool:
    """Replace an argument of a compound by a copy of the value, which survives backtracking."""
    return nb_linkarg(m, position, term, value if type(value) is int else m.copy(value))


@builtin("nb_linkarg(+count, +nonvar, +term)", STATE)
def nb_linkarg(m: Machine, position: int, term: Term, value: Term) -> bool:
    """Like `nb_setarg/3`, without the copy: backtracking still undoes bindings in the value."""
    if type(term) is not list or not 0 < position < len(term):
        return False
    old, term[position] = term[position], value
    return type(old) is not Var or type(deref(old)) is not Var or m.unify(old, value)
