"""Unifying terms, comparing them, and asking which is the more general."""

from __future__ import annotations

from pylog.engine.checks import check, must_be_atom
from pylog.engine.declarations import PURE, builtin
from pylog.engine.wakeups import unifier
from pylog.terms import (
    EQUALS,
    NIL,
    Term,
    Trail,
    Var,
    atom,
    compare,
    deref,
    make_list,
    term_variables,
    undo,
    unify,
)
from pylog.terms.attributes import attribute_chain, attributed_variables
from pylog.terms.errors import domain_error
from pylog.terms.unify import may_subsume, same_constant, unify_with_occurs_check
from pylog.terms.variant import is_variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pylog.engine.machine import Machine

_ORDERS = tuple(map(atom, "=><"))  # indexed by the result of `compare`


@builtin("=(+term, +term)", PURE, iso=True)
def unify_terms(m: Machine, a: Term, b: Term) -> bool:
    """Unify two terms."""
    return m.unify(a, b)


@builtin("\\=(+term, +term)", PURE, iso=True)
def not_unifiable(m: Machine, a: Term, b: Term) -> bool:
    """The terms do not unify."""
    mark = len(m.trail)
    unified = m.unify(a, b) and m.wake()
    undo(m.trail, mark)
    return not unified


@builtin("unify_with_occurs_check(+term, +term)", PURE, iso=True)
def unify_soundly(m: Machine, a: Term, b: Term) -> bool:
    """Unify two terms, but fail rather than make a cyclic term."""
    return unify_with_occurs_check(a, b, m.trail)


@builtin("==(+term, +term)", PURE, iso=True)
def identical(m: Machine, a: Term, b: Term) -> bool:
    """The terms are identical, variables included."""
    return compare(a, b) == 0


@builtin("\\==(+term, +term)", PURE, iso=True)
def not_identical(m: Machine, a: Term, b: Term) -> bool:
    """The terms are not identical."""
    return compare(a, b) != 0


@builtin("@<(+term, +term)", PURE, iso=True)
def before(m: Machine, a: Term, b: Term) -> bool:
    """The first term comes before the second in the standard order."""
    return compare(a, b) < 0


@builtin("@>(+term, +term)", PURE, iso=True)
def after(m: Machine, a: Term, b: Term) -> bool:
    """The first term comes after the second in the standard order."""
    return compare(a, b) > 0


@builtin("@=<(+term, +term)", PURE, iso=True)
def not_after(m: Machine, a: Term, b: Term) -> bool:
    """The first term does not come after the second in the standard order."""
    return compare(a, b) <= 0


@builtin("@>=(+term, +term)", PURE, iso=True)
def not_before(m: Machine, a: Term, b: Term) -> bool:
    """The first term does not come before the second in the standard order."""
    return compare(a, b) >= 0


@check("order")
def must_be_order(term: Term) -> Term:
    if term is NIL or must_be_atom(term) not in _ORDERS:
        raise domain_error("order", term)
    return term


@builtin("compare(-order, +term, +term)", PURE, iso=True)
def compare_terms(m: Machine, a: Term, b: Term) -> str:
    """`<`, `=` or `>`, as the terms stand in the standard order."""
    return _ORDERS[compare(a, b)]


@builtin("=@=(+term, +term)", PURE)
def variant(m: Machine, a: Term, b: Term) -> bool:
    """The terms are the same, attributes included, but for the names of their variables."""
    if m.world.linker.watching:
        return is_variant(a, b) and is_variant(_with_attributes(a), _with_attributes(b))
    return is_variant(a, b)


def _with_attributes(term: Term) -> Term:
    pairs = [[EQUALS, var, attribute_chain(var)] for var in attributed_variables(term)]
    return make_list(pairs, term)


@builtin("\\=@=(+term, +term)", PURE)
def not_variant(m: Machine, a: Term, b: Term) -> bool:
    """The terms differ in more than the names of their variables."""
    return not variant(m, a, b)


@builtin("same_term(+term, +term)", PURE)
def same_term(m: Machine, a: Term, b: Term) -> bool:
    """The terms are equal constants, one variable, or one compound in memory."""
    return a is b or (type(a) is not list and same_constant(a, b))


@builtin("?=(+term, +term)", PURE)
def decided(m: Machine, a: Term, b: Term) -> bool:
    """No later binding can change whether the terms are identical."""
    return not unifier(m, a, b)


@builtin("subsumes_term(+term, +term)", PURE, iso=True)
def subsumes_term(m: Machine, general: Term, specific: Term) -> bool:
    """Binding variables of the first term alone could make it the second. Binds nothing."""
    if not may_subsume(general, specific):
        return False
    trail = m.trail
    variables = term_variables(specific)
    mark = len(trail)
    result = unify(general, specific, trail) and m.wake() and _are_distinct_variables(variables)
    undo(trail, mark)
    return result


def _are_distinct_variables(terms: list[Var]) -> bool:
    return len({term for term in map(deref, terms) if type(term) is Var}) == len(terms)


@builtin("unifiable(+term, +term, -term)", PURE)
def unifiable(m: Machine, a: Term, b: Term) -> Term:
    """The `Var = Value` bindings that would unify the terms, last first. Binds nothing."""
    if m.world.flags["occurs_check"] != "false" and unifier(m, a, b) is None:
        return None
    mark = len(m.trail)
    unified = _unify_from_the_left(a, b, m.trail)
    bindings = [[EQUALS, var, var.ref] for var in reversed(m.trail[mark:])]
    undo(m.trail, mark)
    return make_list(bindings) if unified else None


def _unify_from_the_left(a: Term, b: Term, trail: Trail) -> bool:
    pending = [(a, b)]
    visited = set()
    while pending:
        a, b = map(deref, pending.pop())
        if type(a) is not list or type(b) is not list or a[0] is not b[0]:
            if not unify(a, b, trail):
                return False
        elif (id(a), id(b)) not in visited:
            visited.add((id(a), id(b)))
            pending += zip(a[:0:-1], b[:0:-1], strict=True)
    return True
